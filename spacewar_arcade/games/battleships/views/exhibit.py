"""A fleet in the Mods screen."""

from random import Random

from arcade import Rect

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.battleships.content.fleets import KIND, read_fleet
from spacewar_arcade.games.battleships.drawing import painting
from spacewar_arcade.games.battleships.drawing.grid import Grid
from spacewar_arcade.games.battleships.rules.packing import fits, random_layout
from spacewar_arcade.games.battleships.views.board import SeaView
from spacewar_arcade.ui.exhibit import Exhibit, Painter
from spacewar_arcade.ui.render.canvas import Canvas


def _preview(library: Library, name: str) -> Painter:
    fleet = read_fleet(library, name)
    sea = fleet.sea(not fits(fleet.sea()))
    layout = random_layout(sea, Random(0))

    def paint_sea(canvas: Canvas, grid: Grid) -> None:
        painting.paint_water(canvas, grid)
        painting.paint_ships(canvas, grid, fleet, layout)

    def paint(canvas: Canvas, rect: Rect) -> None:
        view = SeaView(sea, paint_sea)
        view.place(rect)
        view.paint(canvas)

    return paint


EXHIBIT = Exhibit(KIND, _preview, "fleet")
