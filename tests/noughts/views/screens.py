"""The board. The setup form, the result and the replay's controls are the shell's."""

from functools import partial

from spacewar_arcade.i18n import _
from spacewar_arcade.ui.match.screens import MatchScreens
from spacewar_arcade.ui.match.view import MatchView
from spacewar_arcade.ui.widgets import Button, Centre, Column, Row, Strip, Widget

from ..game import GAME
from ..info import NoughtsOptions
from ..rules import State

MARKS = {None: "", 0: "X", 1: "O"}


class Board(MatchView[int, int, State]):
    def _square(self, square: int) -> Widget:
        mark = MARKS[self.seen.marks[square]]
        return Button(f"square-{square}", mark, partial(self.play, square)).sized(88, 88)

    def build_table(self) -> Widget:
        rows = (Row(*map(self._square, range(first, first + 3))) for first in (0, 3, 6))
        prompt = self.refusal or _("{mark} is to move.", mark=MARKS[self.seen.turn])
        return Column(Centre(Column(*rows), 280).growing(), self.footer(Strip(prompt, [])), gap=0)


class NoughtsScreens(MatchScreens[NoughtsOptions, int, int, State]):
    game, play = GAME, Board


SCREENS = NoughtsScreens()
