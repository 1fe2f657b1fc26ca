"""What shapes a match: the fleet, the mode, and what is known of the players' habits."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from functools import cached_property
from random import Random
from typing import NamedTuple

from spacewar_arcade.games.battleships.rules.chart import Chart
from spacewar_arcade.games.battleships.rules.fleet import Fleet
from spacewar_arcade.games.battleships.rules.packing import random_layout
from spacewar_arcade.games.battleships.rules.sea import Layout, Sea


class Mode(StrEnum):
    CLASSIC = "classic"
    BLITZ = "blitz"
    SALVO = "salvo"


class BattleVariant(NamedTuple):
    """Names one way to play. Only results of the same variant are compared."""

    fleet_id: str
    mode: Mode
    close_pack: bool
    blind: bool = False
    sonar: bool = False

    def __str__(self) -> str:
        parts = [self.fleet_id, str(self.mode)]
        if self.close_pack:
            parts.append("close-pack")
        if self.blind:
            parts.append("blind")
        if self.sonar:
            parts.append("sonar")
        return "/".join(parts)


@dataclass(frozen=True)
class Daily:
    day: date
    par: int  # The coach needed this many shots.

    def shots_ahead(self, chart: Chart) -> int:
        """Returns how many shots fewer than the coach's have fallen on the day's sea."""
        return self.par - len(chart.shots)


@dataclass(frozen=True)
class Setup:
    fleet_id: str
    fleet: Fleet
    mode: Mode = Mode.CLASSIC
    close_pack: bool = False
    # By seat, the layouts that its player showed at the end of earlier games, oldest first.
    habits: tuple[tuple[Layout, ...], ...] = ((), ())
    practice: bool = False  # Seat 0 alone fires, at a fleet laid out at random.
    blind: bool = False  # A salvo is marked first, and fired together.
    sonar: bool = False
    daily: Daily | None = None  # This is a practice whose layout follows from the day.

    @cached_property
    def sea(self) -> Sea:
        return self.fleet.sea(self.close_pack)


def daily_layout(sea: Sea, day: date) -> Layout:
    return random_layout(sea, Random(f"battleships/{day}"))
