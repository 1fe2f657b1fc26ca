"""The class register, in which the teacher marks pupils absent."""

from collections.abc import Callable, Sequence
from functools import partial

from spacewar_arcade.games.hangman.lessons.rules import SOMEONE_MUST_STAY
from spacewar_arcade.games.hangman.lessons.state import Pupil
from spacewar_arcade.i18n import _, counted
from spacewar_arcade.ui.dialogs.common import frame
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.render.look import look
from spacewar_arcade.ui.screen import Dialog
from spacewar_arcade.ui.widgets import Button, CardButton, Icon, Label, Row, Scroll, Widget, rows_of


class RegisterDialog(Dialog):
    width = 860

    def __init__(
        self,
        pupils: Sequence[Pupil],
        absent: Sequence[str],
        change: Callable[[tuple[str, ...]], object],
    ) -> None:
        """`change` is told the names of all who are absent, after each click."""
        super().__init__()
        self._names = sorted((pupil.name for pupil in pupils), key=str.casefold)
        self._absent = set(absent) & set(self._names)
        self._change = change
        self.layer.focus_key = "here-0"

    @property
    def _present(self) -> int:
        return len(self._names) - len(self._absent)

    def _toggle(self, name: str) -> None:
        self._absent ^= {name}
        self._change(tuple(sorted(self._absent)))
        self.screen.refresh()

    def _tile(self, index: int, name: str) -> Widget:
        is_absent = name in self._absent
        face = Row(
            Icon("cross", "warning") if is_absent else Icon("check", "good"),
            Label(name, verbatim=True).growing(),
            gap=6,
        )
        why_not = SOMEONE_MUST_STAY if self._present == 1 and not is_absent else None
        toggle = partial(self._toggle, name)
        tile = CardButton(f"here-{index}", toggle, face, selected=is_absent, pad=6, why_not=why_not)
        state = _("Absent") if is_absent else _("Present")
        return tile.named(_("{name}, {text}", name=name, text=state)).growing()

    def build(self) -> Widget:
        tiles = [self._tile(index, name) for index, name in enumerate(self._names)]
        across = 3 if look().is_text_large else 4
        count = counted("{done} of {total} here", total=len(self._names), done=self._present)
        return frame(
            self,
            _("Who is here?"),
            Scroll("pupils", *rows_of(tiles, across, align="fill", gap=6), gap=6),
            Row(
                Label(count, SMALL, "muted").growing(),
                Button("done", _("Done"), self.close, primary=True),
            ),
        )
