"""Directions as players see them: the points of the compass, and a ship's arcs. North is up."""

import cmath
import math

from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.geometry.field import ROW, Hex, Point, field_of
from spacewar_arcade.games.spacewar.rules.geometry.paths import ARCS
from spacewar_arcade.i18n import pmsg

_LEEWAY = math.radians(45.5)  # A heading counts for a bearing that it misses by less than this.

# Each way is given in hexes across and rows down, with its name.
BEARINGS = {
    "east": ((1, 0), pmsg("bearing", "east")),
    "north-east": ((0.5, -1), pmsg("bearing", "north-east")),
    "north": ((0, -1), pmsg("bearing", "north")),
    "north-west": ((-0.5, -1), pmsg("bearing", "north-west")),
    "west": ((-1, 0), pmsg("bearing", "west")),
    "south-west": ((-0.5, 1), pmsg("bearing", "south-west")),
    "south": ((0, 1), pmsg("bearing", "south")),
    "south-east": ((0.5, 1), pmsg("bearing", "south-east")),
}


def way_toward(theme: Theme, bearing: str) -> Point:
    (across, down), _name = BEARINGS[bearing]
    return Point(across * theme.rules.field.hex_width, down * theme.rules.field.hex_height)


def _as_seen(theme: Theme, way: Point) -> complex:
    """Stretches a direction from field units to regular hexes."""
    field = theme.rules.field
    return complex(way.x / field.hex_width, way.y / field.hex_height * ROW)


def _way_between(theme: Theme, start: Hex, end: Hex) -> complex:
    centres = field_of(theme.rules.field).centres
    return _as_seen(theme, centres[end]) - _as_seen(theme, centres[start])


def _agree(actual: complex, wanted: complex) -> bool:
    return actual != 0 and wanted != 0 and abs(cmath.phase(actual / wanted)) < _LEEWAY


def points_toward(theme: Theme, heading: Point, bearing: str) -> bool:
    (across, down), _name = BEARINGS[bearing]
    return _agree(_as_seen(theme, heading), complex(across, down * ROW))


def bearing_toward(theme: Theme, start: Hex, end: Hex) -> str:
    """Returns the bearing that comes nearest to the way from one hex to another."""
    way = _way_between(theme, start, end)

    def angle_off(bearing: str) -> float:
        (across, down), _name = BEARINGS[bearing]
        return abs(cmath.phase(way / complex(across, down * ROW)))

    return min(BEARINGS, key=angle_off)


def arcs_toward(theme: Theme, at: Hex, heading: Point, other: Hex) -> list[str]:
    """Returns the arcs of a ship, and the bearings from it, in which another hex lies."""
    way = _way_between(theme, at, other)
    ahead = _as_seen(theme, heading)
    middles = {arc: ahead * turn for arc, turn in ARCS.items()}
    for bearing, ((across, down), _name) in BEARINGS.items():
        middles[bearing] = complex(across, down * ROW)
    return [name for name, middle in middles.items() if _agree(way, middle)]


def is_on_far_side(theme: Theme, source: Hex, middle: Hex, other: Hex) -> bool:
    return _agree(_way_between(theme, middle, other), _way_between(theme, source, middle))
