"""Where things are at a moment of a turn, from its record."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.events import Flight, ProjectileFlight
from spacewar_arcade.games.spacewar.rules.geometry.field import Point, along, direction, field_of
from spacewar_arcade.games.spacewar.rules.movement import point_at


class Cue(NamedTuple):
    """A sound or an effect, and the tick on which it is due."""

    tick: float
    show: Callable[[], object]


def ship_at(theme: Theme, flight: Flight, tick: float) -> Point | None:
    centres = field_of(theme.rules.field).centres
    if flight.start and flight.end:
        return point_at(theme, centres[flight.start], centres[flight.end], flight.jumps, tick)
    return None


def length_of(path: Sequence[Point]) -> float:
    return sum(math.dist(*leg) for leg in pairwise(path))


def first_part(path: Sequence[Point], length: float) -> list[Point]:
    """Returns the path as far as that length along it."""
    *full_legs, last_leg = pairwise(path)
    part = [path[0]]
    for start, end in full_legs:
        if length <= math.dist(start, end):
            last_leg = (start, end)
            break
        part.append(end)
        length -= math.dist(start, end)
    start, end = last_leg
    return [*part, along(start, direction(start, end), length)]


def share_lobbed(theme: Theme, shell: ProjectileFlight, tick: float) -> float:
    """Returns how much of its arc a lobbed shell has flown. It comes down as the turn ends."""
    launch = theme.weapons[shell.weapon].tick - 1
    return (tick - launch) / (theme.rules.turn.ticks - launch)


def flown_by(theme: Theme, projectile: ProjectileFlight, tick: float) -> list[Point]:
    """Returns a projectile's path up to that tick. It is empty before the launch."""
    launch = theme.weapons[projectile.weapon].tick - 1
    if tick <= launch or projectile.end_tick == launch:
        return []
    share = min(1, (tick - launch) / (projectile.end_tick - launch))
    return first_part(projectile.path, length_of(projectile.path) * share)
