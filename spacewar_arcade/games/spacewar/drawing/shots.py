"""How weapons look and sound."""

from collections.abc import Sequence
from typing import Any

from arcade import XYWH

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.spacewar.rules.data.standard import KIND_DEFAULTS
from spacewar_arcade.games.spacewar.rules.data.theme import Board, Theme
from spacewar_arcade.games.spacewar.rules.data.weapons import Weapon
from spacewar_arcade.ui.render.canvas import WHITE, XY, Canvas, blend


def colours_of(theme: Theme, race: str, weapon: Weapon) -> Sequence[RGB]:
    """Returns the weapon's own colours, or else its race's, or else the theme's."""
    key = KIND_DEFAULTS[weapon.kind].key
    found: Any = weapon.colours or getattr(theme.race(race), key) or getattr(theme, key)
    return found if isinstance(found[0], tuple) else [found]


def sound_of(theme: Theme, weapon: Weapon) -> str:
    usual: str = getattr(theme.sounds, KIND_DEFAULTS[weapon.kind].key)
    return usual if weapon.sound is None else weapon.sound


def emitter_of(weapon: Weapon) -> str:
    return weapon.emitter or KIND_DEFAULTS[weapon.kind].emitter


def paint_beam(
    canvas: Canvas,
    board: Board,
    weapon: Weapon,
    ends: tuple[XY, XY],
    unit: float,
    colour: RGB,
    alpha: float = 1,
) -> None:
    """Paints one pulse. `unit` is the width of a hex."""
    width = unit * 0.053 * min(weapon.width, 16) ** 0.5
    if not board.retro:
        # A black beam needs a pale halo to show at all.
        halo = colour if max(colour) > 140 else blend(colour, board.ink, 0.3)
        canvas.line(*ends, width * 2, halo, alpha=0.3 * alpha, soft=width * 2.5, glow=True)
    canvas.line(*ends, width, colour, alpha=min(1, 1.5 * alpha))
    if not board.retro and max(colour) > 140:
        canvas.line(*ends, width * 0.3, WHITE, alpha=0.7 * alpha**2)


def paint_projectile(
    canvas: Canvas, board: Board, weapon: Weapon, at: XY, unit: float, colour: RGB, angle: float = 0
) -> None:
    unit *= (min(weapon.size, 16) / 3) ** 0.7
    if weapon.picture:
        canvas.picture(weapon.picture, XYWH(*at, unit * 0.36, unit * 0.36), angle=angle)
        return
    canvas.disc(at, unit * 0.11, colour)
    if not board.retro:
        canvas.disc(at, unit * 0.17, colour, alpha=0.8, soft=unit * 0.2, glow=True)
        canvas.disc(at, unit * 0.06, WHITE)
