"""A match as one seat may know it."""

from dataclasses import dataclass

from spacewar_arcade.engine.rules import Outcome, Seat
from spacewar_arcade.games.battleships.rules.chart import Chart, Mark
from spacewar_arcade.games.battleships.rules.fleet import Fleet
from spacewar_arcade.games.battleships.rules.sea import Layout, Sea
from spacewar_arcade.games.battleships.rules.setup import BattleVariant, Daily, Mode


@dataclass(frozen=True)
class Observation:
    """Tuples are by seat: `charts[0]` is the sea in which seat 0's ships lie."""

    seat: Seat
    fleet_id: str
    fleet: Fleet
    mode: Mode
    charts: tuple[Chart, ...]
    layouts: tuple[Layout | None, ...]  # A layout is None if hidden, or not laid out yet.
    turn: Seat | None  # It is None until both fleets are out.
    shots_left: int  # These are left in this turn. A hit in blitz adds one.
    assisted: tuple[bool, ...]
    enemy_habits: tuple[Layout, ...]
    outcome: Outcome | None
    blind: bool = False
    sonar: bool = False
    daily: Daily | None = None

    @property
    def variant(self) -> BattleVariant:
        return BattleVariant(self.fleet_id, self.mode, self.sea.close_pack, self.blind, self.sonar)

    @property
    def may_sweep(self) -> bool:
        return self.sonar and not self.target.sweep

    @property
    def volley(self) -> int:
        """Returns how many squares a blind salvo must have."""
        return min(self.shots_left, self.target.marks.count(Mark.OPEN))

    @property
    def sea(self) -> Sea:
        return self.charts[0].sea

    @property
    def deploying(self) -> bool:
        return self.turn is None

    @property
    def target(self) -> Chart:
        """Returns the chart of the enemy's sea."""
        return self.charts[1] if self.seat == 0 else self.charts[0]
