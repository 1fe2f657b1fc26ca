"""The tab that paints terrain and starts."""

from collections.abc import Sequence
from functools import partial

from arcade import Rect

from spacewar_arcade.games.spacewar.content.maps import SIZES
from spacewar_arcade.games.spacewar.content.scenario_document import ScenarioDocument
from spacewar_arcade.games.spacewar.drawing.scenery import terrain_look
from spacewar_arcade.games.spacewar.rules.data.terrain import OPEN, Terrain
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.views.editor.tab import EditorTab
from spacewar_arcade.games.spacewar.wording.explanations import explain_terrain
from spacewar_arcade.games.spacewar.wording.labels import labelled
from spacewar_arcade.i18n import Message, _, msg, number
from spacewar_arcade.ui.editor import EditorScreen
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.widgets import (
    CardButton,
    Centre,
    Icon,
    Label,
    Painted,
    Switch,
    Widget,
    rows_of,
)

_SIDES = 4  # that can be given a start


def _paint_swatch(kind: Terrain, canvas: Canvas, rect: Rect) -> None:
    if kind.picture:
        canvas.picture(kind.picture, rect)
    else:
        icon, colour = terrain_look(kind)
        canvas.icon(icon, (rect.x, rect.y), rect.height * 0.7, colour)


class MapTab(EditorTab):
    title = msg("Map")
    prompt = msg("Choose a brush, and paint on the field. A right click clears a hex.")
    mirrored = False

    def __init__(self, editor: EditorScreen[ScenarioDocument]) -> None:
        super().__init__(editor)
        self.brush = next((kind.symbol for kind in self.document.theme.terrain.values()), OPEN)

    def pick(self, place: Hex, joins: bool) -> Message | None:
        return self.document.paint(place, self.brush, self.mirrored, joins)

    def _brushes(self) -> dict[str, tuple[Widget, str]]:
        """Returns each brush's face and description, by the symbol that it paints."""
        brushes: dict[str, tuple[Widget, str]] = {
            OPEN: (Centre(Icon("hex", size=26), 26), _("Open field"))
        }
        for kind in self.document.theme.terrain.values():
            about = labelled(kind.name, explain_terrain(self.document.theme, kind))
            brushes[kind.symbol] = (Painted(partial(_paint_swatch, kind)), about)
        if not self.document.mission:  # A mission places its ships one by one.
            for side in range(1, _SIDES + 1):
                face = Label(number(side), BODY.strong, align="centre")
                brushes[str(side)] = (face, _("A start for side {number}", number=side))
        return brushes

    def page(self) -> Sequence[Widget | None]:
        document = self.document
        stepper = self.editor.stepper
        brushes = self._brushes()
        tiles: list[Widget] = [
            CardButton(
                f"brush-{symbol}",
                partial(self.setter("brush"), symbol),
                face.sized(height=36),
                selected=symbol == self.brush,
                pad=3,
                tip=about,
            ).growing()
            for symbol, (face, about) in brushes.items()
        ]
        rows = len(document.grid)
        columns = len(document.grid[0])
        ends = (SIZES[0], SIZES[-1])
        _face, about_brush = brushes[self.brush]
        mirror = Switch(
            "mirror", self.mirrored, self.setter("mirrored"), _("Paint the opposite hex too")
        )
        has_a_middle = rows % 2 == 1
        return [
            *rows_of(tiles, 4, gap=4),
            Label(about_brush, SMALL, "muted"),
            mirror if has_a_middle else None,
            stepper("rows", _("Rows"), rows, ends, lambda n: document.resize(n, columns)),
            stepper("columns", _("Columns"), columns, ends, partial(document.resize, rows)),
        ]
