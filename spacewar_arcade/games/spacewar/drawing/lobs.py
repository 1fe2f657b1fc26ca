"""A lobbed shell goes over everything to one hex, so it is drawn as an arc that ends in a ring."""

import math
from itertools import pairwise

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.spacewar.drawing.chart import part_way
from spacewar_arcade.games.spacewar.rules.data.weapons import Weapon
from spacewar_arcade.ui.render.canvas import XY, Canvas

_BULGE = 0.18  # The arc's height, as a share of its length.
_SEGMENTS = 20
_RING_RADIUS = 0.34  # hexes


def flies_in_an_arc(weapon: Weapon | None) -> bool:
    """Whether all that it does happens at the hex aimed at, and nothing along the way."""
    if weapon is None or weapon.damage or not weapon.effects:
        return False
    return all(effect.aimed for effect in weapon.all_effects)


def point_on_arc(start: XY, end: XY, share: float) -> XY:
    """Returns a shell's place after that share of its flight. The arc bends upward."""
    start_x, start_y = start
    end_x, end_y = end
    across = end_x - start_x
    up = end_y - start_y
    lift = math.copysign(4 * _BULGE * share * (1 - share), across)
    x, y = part_way(start, end, share)
    return x - up * lift, y + across * lift


def paint_lob(
    canvas: Canvas, start: XY, end: XY, hex_width: float, colour: RGB, strength: float
) -> None:
    radius = hex_width * _RING_RADIUS
    points = [point_on_arc(start, end, step / _SEGMENTS) for step in range(_SEGMENTS + 1)]
    for near, far in pairwise(points):
        canvas.line(near, far, 1 + strength, colour, alpha=strength)
    canvas.disc(start, 2 + hex_width * 0.03, colour, alpha=strength)
    # The ring says where it lands, so it stays clear when the arc is faint.
    canvas.disc(end, radius, colour, alpha=min(1, 2 * strength), stroke=2.5)
