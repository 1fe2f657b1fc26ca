"""How the Mods screen shows a fleet."""

from arcade import Rect

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.battleships.content.fleets import KIND, read_fleet
from spacewar_arcade.games.battleships.views.board import example_sea
from spacewar_arcade.ui.content_preview import ContentPreview, Painter
from spacewar_arcade.ui.render.canvas import Canvas


def _preview(library: Library, name: str) -> Painter:
    view = example_sea(read_fleet(library, name))

    def paint(canvas: Canvas, rect: Rect) -> None:
        view.place(rect)
        view.paint(canvas)

    return paint


FLEET_PREVIEW = ContentPreview(kind=KIND, preview=_preview, option="fleet")
