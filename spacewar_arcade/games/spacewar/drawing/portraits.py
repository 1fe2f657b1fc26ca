"""Pictures of ships for panels and menus."""

import math

from arcade import XYWH, Rect

from spacewar_arcade.games.spacewar.rules.data.theme import Race, Theme
from spacewar_arcade.games.spacewar.rules.observation import SeenShip
from spacewar_arcade.ui.render.canvas import Canvas, blend, inset
from spacewar_arcade.ui.render.textures import PIXEL_ART
from spacewar_arcade.ui.widgets import Painted, Widget

_MOST_IN_CLUSTER = 5


def looks_of(theme: Theme, ship: SeenShip) -> Race:
    """Returns the ship's race, with the picture of the latest status that has one for it."""
    race = theme.race(ship.identity.race)
    for status in reversed(ship.outfit.statuses):
        if picture := theme.abilities[status.ability].ship_picture:
            return race.model_copy(update={"picture": picture, "cloaked_picture": None})
    return race


def portrait(theme: Theme, choice: str, size: float | None = None, faded: bool = False) -> Widget:
    """Shows a race's ship on its theme's ground, or a cluster of a random group's ships."""

    def paint(canvas: Canvas, rect: Rect) -> None:
        plate = _paint_plate(canvas, rect, theme)
        if choice in theme.groups:
            _paint_group(canvas, plate, theme, choice)
        else:
            _paint_race(canvas, plate, theme.race(choice), faded)

    return Painted(paint).sized(size, size)


def ship_portrait(theme: Theme, ship: SeenShip, size: float, faded: bool = False) -> Widget:
    """Shows a ship of a battle as it looks now."""

    def paint(canvas: Canvas, rect: Rect) -> None:
        _paint_race(canvas, _paint_plate(canvas, rect, theme), looks_of(theme, ship), faded)

    return Painted(paint).sized(size, size)


def _paint_plate(canvas: Canvas, rect: Rect, theme: Theme) -> Rect:
    side = min(rect.width, rect.height)
    plate = XYWH(rect.x, rect.y, side, side)
    board = theme.board
    canvas.box(plate, blend(board.ground, board.grid, 0.16), side * 0.2, foot=board.ground)
    return plate


def _paint_race(canvas: Canvas, plate: Rect, race: Race, faded: bool) -> None:
    if race.plate:
        canvas.box(plate, race.plate, radius=plate.width * 0.2, alpha=0.4 if faded else 1)
    margin = 0.17 if is_pixel_art(canvas, race.picture) else 0.05
    canvas.picture(race.picture, inset(plate, plate.width * margin), alpha=0.3 if faded else 1)


def _paint_group(canvas: Canvas, plate: Rect, theme: Theme, group: str) -> None:
    """Paints a ring of the group's ships around a question mark. Pixel art is too small for it."""
    side = plate.width
    middle = (plate.x, plate.y)
    pictures = [theme.race(race).picture for race in theme.races_in(group)]
    shown = [picture for picture in pictures if not is_pixel_art(canvas, picture)]
    shown = shown[:_MOST_IN_CLUSTER]
    for index, picture in enumerate(shown):
        angle = 2 * math.pi * index / len(shown) + 1  # The first is at the upper left.
        x = plate.x - math.sin(angle) * side * 0.27
        y = plate.y + math.cos(angle) * side * 0.27
        canvas.picture(picture, XYWH(x, y, side * 0.38, side * 0.38), alpha=0.8)
    canvas.disc(middle, side * 0.19, theme.board.ground, alpha=0.9)
    canvas.icon("help", middle, side * (0.3 if shown else 0.6), theme.board.ink)


def is_pixel_art(canvas: Canvas, picture: str) -> bool:
    return max(canvas.textures.size(picture)) <= PIXEL_ART
