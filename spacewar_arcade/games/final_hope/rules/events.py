"""The things that can happen in a tick, for the screen to show and to sound."""

from dataclasses import dataclass
from typing import Literal

from pymunk import Vec2d

from spacewar_arcade.games.final_hope.rules.levels.model import Boost

Happening = Literal[
    "spark",
    "run",
    "bump",
    "crash",
    "shove",
    "break",
    "theft",
    "zap",
    "well-empty",
    "won",
    "lost",
    "lit",
    "dark",
    "dive",
    "blast",
    "strike",
    "opened",
    "dash",
    "throw",
    "burst",
    "draw",
    "drop",
    "surge",
    "ready",
    "not-ready",
    "no-well",
]


@dataclass(frozen=True)
class WorldEvent:
    what: Happening | Boost
    at: Vec2d
    amount: float = 0  # This is power, seconds, a burst's radius or a broken wall's number.
