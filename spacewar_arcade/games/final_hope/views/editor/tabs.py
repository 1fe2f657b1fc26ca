"""The editor's three pages: the ground, the things on it, and the goal."""

from collections.abc import Callable
from functools import partial

from arcade import Rect

from spacewar_arcade.games.final_hope.content.level_document import LevelDocument
from spacewar_arcade.games.final_hope.content.level_draft import LevelDraft
from spacewar_arcade.games.final_hope.drawing.inks import picture
from spacewar_arcade.games.final_hope.drawing.minimap import ground_ink
from spacewar_arcade.games.final_hope.result_words import medal_name
from spacewar_arcade.games.final_hope.rules.levels.model import (
    MEDALS,
    MOST_QUOTA,
    MOST_SECONDS,
    Medal,
    Medals,
    StormFront,
)
from spacewar_arcade.games.final_hope.rules.levels.surfaces import (
    LONGEST_SIDE,
    SHORTEST_SIDE,
    Surface,
)
from spacewar_arcade.games.final_hope.views.editor.board import Pen
from spacewar_arcade.games.final_hope.views.editor.tools import (
    ROUTED,
    EditorTools,
    ground_names,
    thing_names,
)
from spacewar_arcade.i18n import _, pgettext
from spacewar_arcade.ui.editor import EditorScreen
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.render.look import Ink
from spacewar_arcade.ui.widgets import (
    Button,
    CardButton,
    Choice,
    Icon,
    Label,
    Painted,
    Panel,
    Picture,
    Row,
    Switch,
    TextBuffer,
    TextField,
    Widget,
    field,
    rows_of,
)

_ICONS = {"start": "person", "eraser": "cross"}
_PICTURES = {"outpost": "relay", "hunter": "drone"}  # These things look like another.


def _sample(thing: str) -> Widget:
    if thing in _ICONS:
        return Icon(_ICONS[thing], "text", 18)
    return Picture(picture(_PICTURES.get(thing, thing)))


def _storm_sides() -> dict[str, str]:
    return {
        "": pgettext("storm", "None"),
        "west": pgettext("storm", "From the left"),
        "east": pgettext("storm", "From the right"),
        "north": pgettext("storm", "From above"),
        "south": pgettext("storm", "From below"),
    }


class LevelTabs:
    def __init__(
        self,
        editor: EditorScreen[LevelDocument],
        tools: EditorTools,
        pen: Pen,
        change: Callable[[Callable[[LevelDraft], LevelDraft]], None],
    ) -> None:
        self._editor = editor
        self._tools = tools
        self._pen = pen
        self._change = change

    @property
    def _draft(self) -> LevelDraft:
        return self._editor.document.state

    def _set_tool(self, name: str, value: object) -> None:
        setattr(self._tools, name, value)
        self._tools.is_routing = False
        self._editor.changed()

    def _set_key(self, key: str, value: object) -> None:
        self._change(lambda draft: draft.but(**{key: value}))

    def _resize(self, width: int, height: int) -> None:
        self._change(lambda draft: draft.resized(width, height))

    def _ground_tile(self, kind: Surface, name: str) -> Widget:
        def paint_swatch(canvas: Canvas, rect: Rect) -> None:
            canvas.box(rect, ground_ink(self._draft.level, kind), 4)

        return CardButton(
            f"ground-{kind.name.lower()}",
            partial(self._set_tool, "ground", kind),
            Row(Painted(paint_swatch).sized(16, 16), Label(name, SMALL.strong).growing(), gap=5),
            selected=kind == self._tools.ground,
            pad=6,
        ).growing()

    def _keep_pen_down(self, stays_down: bool) -> None:
        self._pen.stays_down = stays_down
        self._pen.last_click = None
        self._editor.focus("board")

    def ground(self) -> list[Widget | None]:
        stepper = self._editor.stepper
        height, width = self._draft.pixels.shape
        scale = self._draft.level.scale
        ends = int(SHORTEST_SIDE / scale) + 1, int(LONGEST_SIDE / scale)
        tiles = [self._ground_tile(kind, name) for kind, name in ground_names().items()]
        set_brush = partial(self._set_tool, "width")
        set_width = partial(self._resize, height=height)
        set_height = partial(self._resize, width)
        return [
            *rows_of(tiles, 2, align="fill", gap=4),
            Switch("lines", self._pen.stays_down, self._keep_pen_down, _("Draw lines")),
            stepper("brush", _("Brush"), self._tools.width, (4, 80), set_brush, step=4),
            stepper("width", pgettext("of a level", "Width"), width, ends, set_width, step=50),
            stepper("height", pgettext("of a level", "Height"), height, ends, set_height, step=50),
        ]

    def _thing_tile(self, thing: str, name: str) -> Widget:
        return CardButton(
            f"thing-{thing}",
            partial(self._set_tool, "thing", thing),
            Row(_sample(thing).sized(22, 22), Label(name, SMALL.strong).growing(), gap=4),
            selected=thing == self._tools.thing,
            pad=6,
        ).growing()

    def things(self) -> list[Widget | None]:
        tools = self._tools
        rows: list[Widget | None] = []
        if tools.thing == "well":
            set_power = partial(self._set_tool, "power")
            stepper = self._editor.stepper
            rows.append(stepper("power", _("Power"), tools.power, (10, 1000), set_power, step=10))
        if tools.thing in ROUTED and tools.is_routing:
            end_route = partial(self._set_tool, "thing", tools.thing)
            rows.append(Button("done", _("End this route"), end_route, icon="check", small=True))
        tiles = [self._thing_tile(thing, name) for thing, name in thing_names().items()]
        return [*rows, *rows_of(tiles, 2, align="fill", gap=4)]

    def _medal_seconds(self) -> dict[str, float]:
        medals = self._draft.level.medals
        if medals is None:
            return dict.fromkeys(MEDALS, 0)
        return dict(medals)

    def _set_medal(self, medal: Medal, seconds: int) -> None:
        """Sets a medal's seconds. The others give way, so that a better one never asks for less."""
        medals = self._medal_seconds()
        rank = MEDALS.index(medal)
        for better in MEDALS[:rank]:
            medals[better] = max(medals[better], seconds)
        for worse in MEDALS[rank + 1 :]:
            medals[worse] = min(medals[worse], seconds)
        medals[medal] = seconds
        self._set_key("medals", Medals(**medals))

    def _medal_stepper(self, medal: Medal) -> Widget:
        seconds = int(self._medal_seconds()[medal])
        change = partial(self._set_medal, medal)
        return self._editor.stepper(medal, medal_name(medal), seconds, (0, MOST_SECONDS), change)

    def _set_storm(self, side: str) -> None:
        storm = self._draft.level.storm or StormFront()
        self._set_key("storm", storm.model_copy(update={"side": side}) if side else None)

    def _marked(self, key: str, row: Widget) -> Widget:
        """Frames the row that sets a key of the level, while a finding is about that key."""
        for finding in self._draft.findings:
            if finding.where == (key,):
                ink: Ink = "danger" if finding.severity == "error" else "warning"
                return Panel(Row(Icon("warning", ink), row.growing()), pad=4, edge=ink)
        return row

    def goal(self, name: TextBuffer, suggest: Callable[[], None]) -> list[Widget | None]:
        stepper = self._editor.stepper
        level = self._draft.level
        fault = self._editor.document.check()
        set_quota = partial(self._set_key, "quota")
        quota = stepper("quota", _("Quota"), level.quota, (1, MOST_QUOTA), set_quota, step=10)
        gold, *lesser_medals = map(self._medal_stepper, MEDALS)
        set_time = partial(self._set_key, "time")
        storm_side = level.storm.side if level.storm else ""
        return [
            TextField("name", name, submit=lambda: None).named(_("Its name")),
            self._marked("quota", quota),
            Button("suggest", _("Suggest the times"), suggest, icon="bot", why_not=fault),
            stepper("time", _("Timer"), level.time, (1, MOST_SECONDS), set_time, step=5),
            self._marked("medals", gold),
            *lesser_medals,
            field(_("Storm"), Choice("storm", _storm_sides(), storm_side, self._set_storm)),
        ]
