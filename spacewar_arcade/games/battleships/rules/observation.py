"""A match as one seat may know it."""

from dataclasses import dataclass

from spacewar_arcade.engine.rules import Outcome, Seat
from spacewar_arcade.games.battleships.rules.chart import Chart, Mark
from spacewar_arcade.games.battleships.rules.fleet import Fleet
from spacewar_arcade.games.battleships.rules.sea import Layout, Sea
from spacewar_arcade.games.battleships.rules.setup import Daily, Mode, Variant


@dataclass(frozen=True)
class Observation:
    """Tuples are by seat: `charts[0]` is the sea in which seat 0's ships lie."""

    seat: Seat
    fleet_id: str
    fleet: Fleet
    mode: Mode
    charts: tuple[Chart, ...]
    layouts: tuple[Layout | None, ...]  # None where hidden, or not laid out yet
    turn: Seat | None  # None until both fleets are out
    shots_left: int  # in this turn; a hit in blitz adds one
    assisted: tuple[bool, ...]
    enemy_habits: tuple[Layout, ...]
    outcome: Outcome | None
    blind: bool = False
    sonar: bool = False
    daily: Daily | None = None

    @property
    def variant(self) -> Variant:
        return Variant(self.fleet_id, self.mode, self.sea.close_pack, self.blind, self.sonar)

    @property
    def may_sweep(self) -> bool:
        return self.sonar and not self.target.sweep

    @property
    def volley(self) -> int:
        """How many squares a blind salvo must have."""
        return min(self.shots_left, self.target.marks.count(Mark.OPEN))

    @property
    def sea(self) -> Sea:
        return self.charts[0].sea

    @property
    def deploying(self) -> bool:
        return self.turn is None

    @property
    def target(self) -> Chart:
        """The enemy's sea."""
        return self.charts[self.seat == 0]
