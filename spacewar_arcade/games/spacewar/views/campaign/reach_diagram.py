"""A small field around a ship, on which the hexes that a weapon or an ability reaches are lit."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from arcade import XYWH, Rect

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.spacewar.rules.data.abilities import Ability
from spacewar_arcade.games.spacewar.rules.data.checks import GROUPS, Check, Crowd
from spacewar_arcade.games.spacewar.rules.data.effects import Effect
from spacewar_arcade.games.spacewar.rules.data.references import effects_in, parts_in
from spacewar_arcade.games.spacewar.rules.data.weapons import Weapon
from spacewar_arcade.games.spacewar.rules.geometry.field import ROW
from spacewar_arcade.games.spacewar.rules.geometry.paths import ARCS
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.look import look
from spacewar_arcade.ui.widgets import Painted, Widget

_RADIUS = 7  # hexes that are shown around the ship
_LEAST_RADIUS = 3
_POINTING_RIGHT = -math.pi / 2


@dataclass(frozen=True)
class Reach:
    """The hexes from `least` to `most` away. With `arcs`, only those that lie that way."""

    most: int
    least: int = 0
    arcs: tuple[str, ...] = ()

    def covers(self, offset: complex, hexes: int) -> bool:
        bearings = [offset / ARCS[arc] for arc in self.arcs]
        is_in_arc = not bearings or any(off.real >= abs(off.imag) for off in bearings)
        return self.least <= hexes <= self.most and is_in_arc


def _reach_of_effects(effects: Iterable[Effect]) -> Reach:
    """Returns how far from their ship they work. What merely follows a hit has no reach."""
    reach = Reach(most=0)
    for effect in effects:
        if effect.to in (None, "self") or effect.around == "other":
            continue
        narrowed = _narrowed(Reach(_RADIUS), effect.checks)
        if effect.within is not None:
            narrowed = Reach(effect.within)
        elif effect.to not in GROUPS and narrowed == Reach(_RADIUS):
            continue
        if narrowed.most > reach.most:
            reach = narrowed
    return reach


def _narrowed(reach: Reach, checks: Iterable[Check]) -> Reach:
    for check in checks:
        if check.away:
            return Reach(reach.most, least=check.away)
        for denied in check.unless:
            if denied.away:
                return Reach(denied.away - 1)
    return reach


def reach_of(part: Weapon | Ability) -> Reach:
    if isinstance(part, Weapon):
        if part.is_aimed:
            return Reach(part.range or _RADIUS, arcs=part.arcs)
        return _reach_of_effects(part.effects)
    if crowds := [crowd.within for _keys, crowd in parts_in(part, Crowd)]:
        return Reach(max(crowds))
    if any(trigger.after == "collision" for trigger in part.triggers):
        return Reach(most=1)
    return _reach_of_effects(effects_in(part))


def _paint(reach: Reach, picture: str, colour: RGB, canvas: Canvas, rect: Rect) -> None:
    radius = max(_LEAST_RADIUS, min(_RADIUS, reach.most + 1))
    width = min(rect.width, rect.height / ROW) / (2 * radius + 1)
    lit = []
    unlit = []
    # `q` and `r` are axial coordinates. The ship points to the right, and y grows downward.
    for q in range(-radius, radius + 1):
        for r in range(max(-radius, -radius - q), min(radius, radius - q) + 1):
            offset = complex(q + r / 2, r * ROW)
            at = (rect.x + offset.real * width, rect.y - offset.imag * width)
            if reach.covers(offset, hexes=max(abs(q), abs(r), abs(q + r))):
                lit.append(at)
            else:
                unlit.append(at)
    canvas.hexagons(unlit, width * 0.86, look().colour("muted"), alpha=0.2)
    canvas.hexagons(lit, width * 0.86, colour, alpha=0.75)
    size = max(width * 1.3, rect.height * 0.2)
    canvas.picture(picture, XYWH(rect.x, rect.y, size, size), angle=_POINTING_RIGHT)


def reach_diagram(
    part: Weapon | Ability, ship_picture: str, colour: RGB, size: float
) -> Widget | None:
    """Returns None for what works on the ship alone."""
    reach = reach_of(part)
    if not reach.most:
        return None
    diagram = Painted(lambda canvas, rect: _paint(reach, ship_picture, colour, canvas, rect))
    return diagram.sized(size, size)
