"""How weapons look and sound."""

from collections.abc import Sequence
from typing import Any

from arcade import XYWH

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.spacewar.rules.data.standard import KIND_DEFAULTS
from spacewar_arcade.games.spacewar.rules.data.theme import FieldLook, Theme
from spacewar_arcade.games.spacewar.rules.data.weapons import Weapon
from spacewar_arcade.ui.render.canvas import WHITE, XY, Canvas, blend

_LARGEST_DRAWN = 16  # A wider beam or a larger projectile, in field units, looks no bigger.
_BEAM_WIDTH = 0.053  # A beam that is one field unit wide is drawn this many hexes wide.
_USUAL_SIZE = 3  # This is the standard torpedo's, in field units.
_DARK = 140  # A colour is dark if none of its red, green and blue is above this.


def colours_of(theme: Theme, race: str, weapon: Weapon) -> Sequence[RGB]:
    """Returns the weapon's own colours, or else its race's, or else the theme's."""
    key = KIND_DEFAULTS[weapon.kind].key
    found: Any = weapon.colours or getattr(theme.race(race), key) or getattr(theme, key)
    is_one_colour = isinstance(found[0], int)  # A torpedo has one, where a beam has a list.
    return [found] if is_one_colour else found


def plate_colour(theme: Theme, race: str, weapon: Weapon) -> RGB:
    """Returns the weapon's first colour, made pale enough for a dark icon to show on it."""
    colour = colours_of(theme, race, weapon)[0]
    return colour if max(colour) > _DARK else blend(colour, theme.board.ink, 0.6)


def sound_of(theme: Theme, weapon: Weapon) -> str:
    usual: str = getattr(theme.sounds, KIND_DEFAULTS[weapon.kind].key)
    return usual if weapon.sound is None else weapon.sound


def emitter_of(weapon: Weapon) -> str:
    return weapon.emitter or KIND_DEFAULTS[weapon.kind].emitter


def paint_beam(
    canvas: Canvas,
    board: FieldLook,
    weapon: Weapon,
    ends: tuple[XY, XY],
    hex_width: float,
    colour: RGB,
    alpha: float = 1,
) -> None:
    """Paints one pulse: a halo, the beam itself, and a white core."""
    # The look grows more slowly than the width, so that a wide beam does not hide the field.
    width = hex_width * _BEAM_WIDTH * min(weapon.width, _LARGEST_DRAWN) ** 0.5
    is_bright = max(colour) > _DARK
    if not board.retro:
        # A black beam needs a pale halo to show at all.
        halo = colour if is_bright else blend(colour, board.ink, 0.3)
        canvas.line(*ends, width * 2, halo, alpha=0.3 * alpha, soft=width * 2.5, glow=True)
    canvas.line(*ends, width, colour, alpha=min(1, 1.5 * alpha))
    if not board.retro and is_bright:
        canvas.line(*ends, width * 0.3, WHITE, alpha=0.7 * alpha**2)


def paint_projectile(
    canvas: Canvas,
    board: FieldLook,
    weapon: Weapon,
    at: XY,
    hex_width: float,
    colour: RGB,
    angle: float = 0,
) -> None:
    """Paints the weapon's picture, or else a glowing dot with a white core."""
    # As with beams, the look grows more slowly than the size.
    scale = hex_width * (min(weapon.size, _LARGEST_DRAWN) / _USUAL_SIZE) ** 0.7
    if weapon.picture:
        canvas.picture(weapon.picture, XYWH(*at, scale * 0.36, scale * 0.36), angle=angle)
        return
    canvas.disc(at, scale * 0.11, colour)
    if not board.retro:
        canvas.disc(at, scale * 0.17, colour, alpha=0.8, soft=scale * 0.2, glow=True)
        canvas.disc(at, scale * 0.06, WHITE)
