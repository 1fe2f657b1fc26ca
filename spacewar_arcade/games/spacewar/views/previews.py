"""What the Mods screen shows of SpaceWar's content."""

from functools import partial

from arcade import Rect

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.spacewar.campaign import run as runs
from spacewar_arcade.games.spacewar.campaign.reader import read_campaign
from spacewar_arcade.games.spacewar.content.maps import read_map
from spacewar_arcade.games.spacewar.content.missions import read_mission
from spacewar_arcade.games.spacewar.content.parts import theme_around
from spacewar_arcade.games.spacewar.drawing.layouts import paint_preview
from spacewar_arcade.games.spacewar.views import gallery
from spacewar_arcade.games.spacewar.views.campaign.sector_map import SectorMap
from spacewar_arcade.games.spacewar.views.editor.screen import open_editor
from spacewar_arcade.i18n import msg
from spacewar_arcade.ui.content_preview import ContentPreview, Painter
from spacewar_arcade.ui.render.canvas import Canvas


def _map(library: Library, name: str) -> Painter:
    _theme_id, theme = theme_around(library, name)
    grid = read_map(library, name, theme).rows
    return partial(paint_preview, theme.sized_for(grid), grid, None)


def _mission(library: Library, name: str) -> Painter:
    found = read_mission(library, name)
    return partial(paint_preview, found.theme, found.grid, found.mission)


def _campaign(library: Library, name: str) -> Painter:
    run = runs.begin(read_campaign(library, name), seed=1)
    sector = SectorMap(run, chosen=None, choose=lambda spot: None)

    def paint(canvas: Canvas, rect: Rect) -> None:
        sector.place(rect)
        sector.paint(canvas)

    return paint


PREVIEWS = (
    gallery.PREVIEW,
    ContentPreview("map", _map, option="map", tool_title=msg("Edit"), tool=open_editor),
    ContentPreview("mission", _mission, option="mission", tool_title=msg("Edit"), tool=open_editor),
    ContentPreview("campaign", _campaign, option="campaign"),
)
