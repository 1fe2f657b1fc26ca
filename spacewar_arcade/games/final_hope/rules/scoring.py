"""The score of a finished level."""

import math
from dataclasses import dataclass

from spacewar_arcade.games.final_hope.rules.controls import TICKS_A_SECOND
from spacewar_arcade.games.final_hope.rules.levels.model import MEDALS, Level, Medal
from spacewar_arcade.games.final_hope.rules.world import World


@dataclass(frozen=True)
class ScoreItem:
    amount: float
    each: int

    @property
    def points(self) -> int:
        return round(self.amount * self.each)


@dataclass(frozen=True)
class Score:
    delivered: ScoreItem
    spare: ScoreItem
    seconds: ScoreItem
    medal: Medal | None

    @property
    def total(self) -> int:
        return self.delivered.points + self.spare.points + self.seconds.points


def shown_seconds_left(world: World) -> float:
    """Returns the seconds left, rounded down to a tenth as the timer shows them."""
    return world.ticks_left * 10 // TICKS_A_SECOND / 10


def medal_for(level: Level, seconds_left: float) -> Medal | None:
    for medal in MEDALS:
        if level.medals and seconds_left >= getattr(level.medals, medal):
            return medal
    return None


def score(world: World) -> Score:
    rules = world.rules
    seconds = shown_seconds_left(world)
    spare = math.floor(world.power + 1e-6)  # Rounding errors must not cost a whole unit.
    return Score(
        delivered=ScoreItem(round(world.delivered), rules.delivered_points),
        spare=ScoreItem(spare, rules.spare_points),
        seconds=ScoreItem(seconds, rules.second_points),
        medal=medal_for(world.level_map.level, seconds),
    )
