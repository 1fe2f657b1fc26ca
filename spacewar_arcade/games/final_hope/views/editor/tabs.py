"""The editor's three pages: the ground, the things on it, and the goal."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from arcade import Rect

from spacewar_arcade.games.final_hope.drawing.inks import medal_name, picture
from spacewar_arcade.games.final_hope.drawing.minimap import ground_ink
from spacewar_arcade.games.final_hope.rules.levels.model import MEDALS, Medal, Medals, StormFront
from spacewar_arcade.games.final_hope.rules.levels.surfaces import SIDES, Surface
from spacewar_arcade.games.final_hope.views.editor.tools import ROUTED, ground_names, thing_names
from spacewar_arcade.i18n import _, pgettext
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.widgets import (
    Button,
    Choice,
    Icon,
    Label,
    Painted,
    Picture,
    Row,
    TextField,
    Tile,
    Widget,
    field,
    rows_of,
)

if TYPE_CHECKING:
    from spacewar_arcade.games.final_hope.views.editor.screen import LevelEditor


def _picker(editor: "LevelEditor", tool: str) -> Callable[[object], None]:
    def pick(value: object) -> None:
        vars(editor.tools).update({tool: value, "is_routing": False})
        editor.changed()

    return pick


def ground(editor: "LevelEditor") -> list[Widget | None]:
    tools, level, (height, width) = editor.tools, editor.draft.level, editor.draft.pixels.shape

    def tile(kind: Surface, name: str) -> Widget:
        def swatch(canvas: Canvas, rect: Rect) -> None:
            canvas.box(rect, ground_ink(level, kind), 4)

        face = Row(Painted(swatch).sized(16, 16), Label(name, SMALL.strong).growing(), gap=5)
        pick = partial(_picker(editor, "ground"), kind)
        return Tile(f"ground-{kind.name.lower()}", pick, face, selected=kind == tools.ground, pad=6)

    def resize(width: int, height: int) -> None:
        editor.change(lambda draft: draft.resized(width, height))

    ends = int(SIDES[0] / level.scale) + 1, int(SIDES[1] / level.scale)
    return [
        *rows_of([tile(*one).growing() for one in ground_names().items()], 2, align="fill", gap=4),
        editor.stepper("brush", _("Brush"), tools.width, (4, 80), _picker(editor, "width"), 4),
        editor.stepper(
            "width", pgettext("of a level", "Width"), width, ends, lambda n: resize(n, height), 50
        ),
        editor.stepper(
            "height", pgettext("of a level", "Height"), height, ends, lambda n: resize(width, n), 50
        ),
    ]


def things(editor: "LevelEditor") -> list[Widget | None]:
    tools, pick = editor.tools, _picker(editor, "thing")

    def sample(thing: str) -> Widget:
        if icon := {"start": "person", "eraser": "cross"}.get(thing):
            return Icon(icon, "text", 18)
        return Picture(picture({"outpost": "relay", "hunter": "drone"}.get(thing, thing)))

    tiles = [
        Tile(
            f"thing-{own}",
            partial(pick, own),
            Row(sample(own).sized(22, 22), Label(name, SMALL.strong).growing(), gap=4),
            selected=own == tools.thing,
            pad=6,
        ).growing()
        for own, name in thing_names().items()
    ]
    power = editor.stepper(
        "power", _("Power"), tools.power, (10, 1000), _picker(editor, "power"), 10
    )
    done = Button("done", _("End this route"), partial(pick, tools.thing), icon="check", small=True)
    return [
        power if tools.thing == "well" else None,
        done if tools.thing in ROUTED and tools.is_routing else None,
        *rows_of(tiles, 2, align="fill", gap=4),
    ]


def goal(editor: "LevelEditor") -> list[Widget | None]:
    level = editor.draft.level
    medals = dict(level.medals or dict.fromkeys(MEDALS, 0))

    def put(key: str, value: object) -> None:
        editor.change(lambda draft: draft.but(**{key: value}))

    def set_medal(medal: Medal, seconds: int) -> None:
        """The others give way."""
        rank = MEDALS.index(medal)
        kept = ((max if n < rank else min)(medals[own], seconds) for n, own in enumerate(MEDALS))
        put("medals", Medals(**dict(zip(MEDALS, kept, strict=True)) | {medal: seconds}))

    def set_storm(side: Any) -> None:
        put(
            "storm",
            (level.storm or StormFront()).model_copy(update={"side": side}) if side else None,
        )

    sides = {
        "": pgettext("storm", "None"),
        "west": pgettext("storm", "From the left"),
        "east": pgettext("storm", "From the right"),
        "north": pgettext("storm", "From above"),
        "south": pgettext("storm", "From below"),
    }
    return [
        TextField("name", editor.name, lambda: None),
        editor.stepper("quota", _("Quota"), level.quota, (1, 100_000), partial(put, "quota"), 10),
        Button("suggest", _("Suggest the times"), editor.suggest, icon="bot", why_not=editor.fault),
        editor.stepper("time", _("Timer"), level.time, (1, 3600), partial(put, "time"), 5),
        *(
            editor.stepper(
                own, medal_name(own), int(medals[own]), (0, 3600), partial(set_medal, own)
            )
            for own in MEDALS
        ),
        field(
            _("Storm"), Choice("storm", sides, level.storm.side if level.storm else "", set_storm)
        ),
    ]
