"""Lets a move be typed, such as 8H QUIZ or B7."""

from collections.abc import Callable
from typing import Generic

from spacewar_arcade.engine.rules import IllegalMove, MoveT
from spacewar_arcade.i18n import Message, _, pgettext
from spacewar_arcade.ui.dialogs.common import frame
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.screen import Dialog
from spacewar_arcade.ui.widgets import Button, Label, Scroll, TextBuffer, TextField, Widget

# Each of these opens the dialog, since the slash needs Shift on many keyboards.
TYPING_KEYS = ("/", ",")
_LONGEST_MOVE = 100  # characters


def typing_help() -> tuple[str, str]:
    """Returns the line for a game's list of keys."""
    return " ".join(TYPING_KEYS), _("Type a move")


def typing_button(open_dialog: Callable[[], object], why_not: object = None) -> Button:
    tip = _("Type a move")
    return Button("type-move", "", open_dialog, icon="edit", small=True, why_not=why_not, tip=tip)


class TypedMoveDialog(Dialog, Generic[MoveT]):
    """`read` turns the text into a move or raises IllegalMove, and `play` is given that move."""

    dimming = 0.3  # The board stays readable.
    reads_writing = True

    def __init__(
        self, explanation: object, read: Callable[[str], MoveT], play: Callable[[MoveT], object]
    ) -> None:
        super().__init__()
        self.typed = TextBuffer("", _LONGEST_MOVE)
        self.layer.focus_key = "move"
        self._explanation = explanation
        self._read = read
        self._play = play
        self._refusal: Message | None = None

    def _submit(self) -> None:
        try:
            move = self._read(self.typed.text)
        except IllegalMove as error:
            self._refuse(error.reason)
            return
        self.close()
        self._play(move)

    def _refuse(self, reason: Message) -> None:
        self._refusal = reason
        self.layer.focus_key = "move"
        self.screen.window.narrator.announce(reason)
        self.screen.window.speaker.interface("refuse")
        self.screen.refresh()

    def build(self) -> Widget:
        field = TextField("move", self.typed, self._submit).named(pgettext("typed", "Move"))
        note = Label(self._explanation, SMALL, "muted")
        if self._refusal:
            note = Label(self._refusal, SMALL, "danger", verbatim=True)
        play = Button("play-it", pgettext("typed", "Play it"), self._submit, primary=True)
        return frame(self, _("Type a move"), field, Scroll("note", note), play)
