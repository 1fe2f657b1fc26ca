"""The moves of a game so far, as its side panel lists them."""

from collections.abc import Callable, Sequence
from functools import partial

from spacewar_arcade import i18n
from spacewar_arcade.games.words.rules.rule_file import RuleFile
from spacewar_arcade.games.words.rules.state import Turn
from spacewar_arcade.games.words.views import panels
from spacewar_arcade.i18n import _, number
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.render.look import look
from spacewar_arcade.ui.widgets import CardButton, Label, Widget
from spacewar_arcade.ui.widgets.base import window

_MOVES_SHOWN = 100


class _MoveFace(Widget):
    """Shows one move. It outlives a rebuild, and is laid out only when it is painted or read."""

    def __init__(self, turn: Turn, rules: RuleFile, name: str) -> None:
        super().__init__()
        self.turn = turn
        total = panels.figure(number(turn.total), "text", digits=3.5)
        self._row = panels.move_row(turn, rules, name, total)

    def natural_width(self) -> float:
        return self._row.wanted_width()

    def natural_height(self, width: float) -> float:
        return self._row.wanted_height(width)

    def _placed_row(self) -> Widget:
        if self._row.rect != self.rect:
            self._row.place(self.rect)
        return self._row

    @property
    def read_parts(self) -> Sequence[Widget]:
        return [self._placed_row()]

    def paint(self, canvas: Canvas) -> None:
        self._placed_row().paint(canvas)


class MoveList:
    """Keeps each move's face, so that a late turn is as quick to show as an early one."""

    def __init__(self, choose: Callable[[int], object]) -> None:
        self._choose = choose
        self._faces: dict[int, _MoveFace] = {}
        self._made_for: object = None

    def rows(
        self, turns: Sequence[Turn], rules: RuleFile, names: Sequence[str], chosen: int | None
    ) -> list[Widget]:
        """Returns a row for each of the last moves, the latest first."""
        if not turns:
            return [Label(_("No move yet."), SMALL, "muted")]
        made_for = names, look(), i18n.current(), window().reloads
        # Someone who translates on the screen changes texts within one language.
        if made_for != self._made_for or i18n.current().is_tracing:
            self._made_for = made_for
            self._faces.clear()
        rows: list[Widget] = []
        for index, turn in reversed(list(enumerate(turns))[-_MOVES_SHOWN:]):
            face = self._faces.get(index)
            if face is None or face.turn != turn:
                face = _MoveFace(turn, rules, names[turn.seat])
                self._faces[index] = face
            choose = partial(self._choose, index)
            rows.append(CardButton(f"move-{index}", choose, face, selected=index == chosen, pad=5))
        return rows
