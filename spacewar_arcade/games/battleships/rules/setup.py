"""What shapes a match: the fleet, the mode, and what is known of the players' habits."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from spacewar_arcade.games.battleships.rules.fleet import Fleet
from spacewar_arcade.games.battleships.rules.sea import Layout, Sea


class Mode(StrEnum):
    CLASSIC = "classic"
    BLITZ = "blitz"
    SALVO = "salvo"


@dataclass(frozen=True)
class Setup:
    fleet_id: str
    fleet: Fleet
    mode: Mode = Mode.CLASSIC
    close_pack: bool = False
    # By seat, the layouts that its player showed at the end of earlier games, oldest first.
    habits: tuple[tuple[Layout, ...], ...] = ((), ())
    practice: bool = False  # seat 0 alone fires, at a fleet laid out at random

    @cached_property
    def sea(self) -> Sea:
        return self.fleet.sea(self.close_pack)
