"""The tab that paints terrain and starts."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from arcade import Rect

from spacewar_arcade.games.spacewar.content.maps import SIZES
from spacewar_arcade.games.spacewar.drawing.scenery import terrain_look
from spacewar_arcade.games.spacewar.labels import (
    explain_terrain,
    labelled,
)
from spacewar_arcade.games.spacewar.rules.data.terrain import OPEN, Terrain
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.views.editor.tab import Tab
from spacewar_arcade.i18n import Message, _, msg, number
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.widgets import (
    Centre,
    Icon,
    Label,
    Painted,
    Switch,
    Tile,
    Widget,
    rows_of,
)

if TYPE_CHECKING:
    from spacewar_arcade.games.spacewar.views.editor.screen import Editor

_STARTS = "1234"


def _paint_swatch(kind: Terrain, canvas: Canvas, rect: Rect) -> None:
    if kind.picture:
        canvas.picture(kind.picture, rect)
    else:
        icon, colour = terrain_look(kind)
        canvas.icon(icon, (rect.x, rect.y), rect.height * 0.7, colour)


class MapTab(Tab):
    title, prompt = (
        msg("Map"),
        msg("Choose a brush, and paint on the field. A right click clears a hex."),
    )
    mirrored = False

    def __init__(self, editor: "Editor") -> None:
        super().__init__(editor)
        self.brush = next((kind.symbol for kind in self.design.theme.terrain.values()), OPEN)

    def pick(self, place: Hex, joins: bool) -> Message | None:
        return self.design.paint(place, self.brush, self.mirrored, joins)

    def page(self) -> Sequence[Widget | None]:
        design, stepper = self.design, self.editor.stepper
        brushes: dict[str, tuple[Widget, str]] = {
            OPEN: (Centre(Icon("hex", size=26), 26), _("Open field"))
        }
        for kind in design.theme.terrain.values():
            brushes[kind.symbol] = (
                Painted(partial(_paint_swatch, kind)),
                labelled(kind.name, explain_terrain(kind)),
            )
        for side in _STARTS * (not design.mission):
            brushes[side] = (
                Label(number(int(side)), BODY.strong, align="centre"),
                _("A start for side {number}", number=int(side)),
            )
        tiles: list[Widget] = [
            Tile(
                f"brush-{symbol}",
                partial(self.setter("brush"), symbol),
                face.sized(height=36),
                selected=symbol == self.brush,
                pad=3,
                tip=about,
            ).growing()
            for symbol, (face, about) in brushes.items()
        ]
        rows, columns, ends = len(design.grid), len(design.grid[0]), (SIZES[0], SIZES[-1])
        return [
            *rows_of(tiles, 4, gap=4),
            Label(brushes[self.brush][1], SMALL, "muted"),
            Switch(
                "mirror", self.mirrored, self.setter("mirrored"), _("Paint the opposite hex too")
            )
            if rows % 2
            else None,
            stepper("rows", _("Rows"), rows, ends, lambda n: design.resize(n, columns)),
            stepper("columns", _("Columns"), columns, ends, partial(design.resize, rows)),
        ]
