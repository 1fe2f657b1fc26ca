"""Dialogs that any screen can open."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from spacewar_arcade.content.shelf import Shelf
from spacewar_arcade.i18n import Message, _, join, msg
from spacewar_arcade.storage.problems import InputError, Problem, ProblemError
from spacewar_arcade.ui.desktop import open_folder
from spacewar_arcade.ui.render.fonts import HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Dialog, Screen
from spacewar_arcade.ui.widgets import (
    Button,
    Label,
    Panel,
    Row,
    Scroll,
    TextBuffer,
    TextField,
    Widget,
)


def frame(dialog: Dialog, title: object, *body: Widget | None) -> Panel:
    """Returns a dialog's panel, with a title and a button that closes it."""
    close = Button("close", "", dialog.back, icon="cross", small=True).named(_("Close"))
    return Panel(Row(Label(title, HEADING).growing(), close), *body, gap=1.5 * GAP)


def _question_panel(
    dialog: Dialog,
    title: object,
    body: Widget,
    yes: object,
    agree: Callable[[], None],
    no: object = None,
    **yes_style: Any,
) -> Widget:
    if no is None:
        no = _("Cancel")
    answers = (
        Button("no", no, dialog.back).growing(),
        Button("yes", yes, agree, primary=True, **yes_style).growing(),
    )
    return Panel(Label(title, HEADING), body, Row(*answers, align="fill"), gap=2 * GAP, pad=3 * GAP)


class Question(Dialog):
    """Asks yes or no. Enter answers no, unless `harmless` says that yes loses nothing.

    `yes` and `no` are the buttons' texts. Yes calls `action`, and no calls `otherwise`.
    """

    def __init__(
        self,
        title: object,
        text: object,
        yes: object,
        action: Callable[[], object],
        *,
        harmless: bool = False,
        otherwise: Callable[[], object] = lambda: None,
        no: object = None,
    ) -> None:
        super().__init__()
        self._title = title
        self._text = text
        self._yes = yes
        self._action = action
        self._otherwise = otherwise
        self._no = no
        self.layer.focus_key = "yes" if harmless else "no"

    def back(self) -> None:
        self.close()
        self._otherwise()

    def _agree(self) -> None:
        self.close()
        self._action()

    def build(self) -> Widget:
        text = Scroll("text", Label(self._text, ink="muted"))
        return _question_panel(self, self._title, text, self._yes, self._agree, self._no)


class Announcement(Dialog):
    """Tells something that is too long or too important for a passing notice."""

    def __init__(self, title: object, text: object) -> None:
        super().__init__()
        self._title = title
        self._text = text
        self.layer.focus_key = "go-on"

    def build(self) -> Widget:
        text = Scroll("text", Label(self._text, ink="muted", verbatim=True))
        return frame(
            self, self._title, text, Button("go-on", _("Continue"), self.close, primary=True)
        )


class UnsavedQuestion(Question):
    """Asks before quitting while writes are still failing."""

    def __init__(self, unsaved: Sequence[Message], leave: Callable[[], object]) -> None:
        text = _(
            "This could not be saved, and would be lost: {names}. The disk may be full. "
            "For as long as the game stays open, it keeps trying.",
            names=join(unsaved),
        )
        super().__init__(msg("Quit without saving?"), text, msg("Quit"), leave)


def ask_before_losing(screen: Screen, what: Message, leave: Callable[[], object]) -> None:
    if not isinstance(screen.top, Question):
        screen.open(Question(msg("Leave without saving?"), what, msg("Leave"), leave))


def tell_exported(screen: Screen, text: Message, folder: Path) -> None:
    show = partial(open_folder, screen.window, folder)
    yes = msg("Open the folder")
    screen.open(Question(msg("Exported"), text, yes, show, harmless=True, no=msg("Close")))


class ProblemsDialog(Dialog):
    """Lists problems in files. `remedy` is the text and the action of a button that helps."""

    width = 640

    def __init__(
        self,
        title: object,
        problems: Sequence[Problem],
        remedy: tuple[object, Callable[[], object]] | None = None,
    ) -> None:
        super().__init__()
        self._remedy = remedy
        self._title = title
        self.problems = problems

    def build(self) -> Widget:
        lines = (Label(problem, SMALL, verbatim=True) for problem in self.problems)
        return frame(
            self,
            self._title,
            Scroll("problems", *lines),
            Button("remedy", *self._remedy) if self._remedy else None,
        )


class NameDialog(Dialog):
    """Asks for a line of text. Escape cancels."""

    def __init__(
        self,
        title: object,
        text: str,
        yes: object,
        action: Callable[[str], object],
        most: int = 32,
        is_secret: bool = False,
    ) -> None:
        super().__init__()
        self.typed = TextBuffer(text, most, is_secret=is_secret)
        self.layer.focus_key = "name"
        self._title = title
        self._yes = yes
        self._action = action

    def _agree(self) -> None:
        if name := " ".join(self.typed.text.split()):
            self.close()
            self._action(name)
        else:
            self.screen.window.speaker.interface("refuse")

    def build(self) -> Widget:
        why_not = None if self.typed.text.strip() else _("Type a name first.")
        name = TextField("name", self.typed, self._agree)
        return _question_panel(self, self._title, name, self._yes, self._agree, why_not=why_not)


def tell_failure(screen: Screen, error: ProblemError | InputError) -> None:
    if isinstance(error, ProblemError):
        screen.open(ProblemsDialog(msg("This cannot be opened"), error.problems))
    else:
        screen.window.speaker.interface("refuse")
        screen.window.notices.add(msg("This cannot be opened: {reason}.", reason=error.message))
        screen.window.redraw()


def attempt(screen: Screen, action: Callable[[], object]) -> None:
    """Does the action, and tells the player if it fails over a faulty file or a wrong name."""
    try:
        action()
    except (ProblemError, InputError) as error:
        tell_failure(screen, error)


def enter(screen: Screen, make: Callable[[], Screen]) -> None:
    """Shows the screen that `make` returns, or tells the player why it cannot be made."""
    attempt(screen, lambda: screen.window.show(make()))


def broken_button(screen: Screen, shelf: Shelf[Any], text: object, title: object) -> Widget | None:
    """Returns a button that lists the shelf's faulty files, or None if there are none."""
    if not shelf.broken:
        return None
    dialog = ProblemsDialog(title, shelf.problems)
    return Button("broken", text, lambda: screen.open(dialog), icon="warning", small=True)
