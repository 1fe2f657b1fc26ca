"""The points of the compass, for currents and headings. North is up."""

import cmath
import math

from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.geometry.field import ROW, Point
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


def points_toward(theme: Theme, heading: Point, bearing: str) -> bool:
    """Compares the two as players see them, in regular hexes."""
    field = theme.rules.field
    (across, down), _name = BEARINGS[bearing]
    wanted = complex(across, down * ROW)
    actual = complex(heading.x / field.hex_width, heading.y / field.hex_height * ROW)
    return actual != 0 and abs(cmath.phase(actual / wanted)) < _LEEWAY
