"""A plate for each of the runner's tools, with its key and whether it is ready."""

import math
from collections.abc import Mapping
from functools import partial

from arcade import LBWH, Rect

from spacewar_arcade.games.final_hope.drawing import inks
from spacewar_arcade.games.final_hope.drawing.gauges import paint_plate
from spacewar_arcade.games.final_hope.drawing.labels import tool_verb
from spacewar_arcade.games.final_hope.rules.gear import Gear, Tool, ToolName
from spacewar_arcade.i18n import _, number
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.render.look import look
from spacewar_arcade.ui.widgets import Painted, Row, Space, Widget
from spacewar_arcade.ui.widgets.display import paint_bar

_ICON_ROOM = 42  # The icon takes this many points at the left of a plate.
_MARGIN = 10
_BAR_GAP = 3


def tool_gauges(gear: Gear, key_names: Mapping[ToolName, str]) -> Widget | None:
    plates = []
    for name, key_name in key_names.items():
        words_width = look().width_of(f"{key_name}  00", SMALL.strong)
        width = _ICON_ROOM + max(64, words_width) + _MARGIN
        height = 24 + 18 * look().font_scale
        plate = Painted(partial(_paint_tool, gear.tools[name], name, key_name)).sized(width, height)
        plates.append(plate.named(_("{name}, {text}", name=tool_verb(name), text=key_name)))
    return Row(*plates, Space(), gap=4) if plates else None


def _paint_tool(tool: Tool, name: ToolName, key_name: str, canvas: Canvas, rect: Rect) -> None:
    """Paints a tool's plate: lit and outlined if it is ready, and otherwise dim, with a count."""
    skin = look().skin
    ink = look().accent if tool.is_ready else skin.muted
    paint_plate(canvas, rect, ink if tool.is_ready else None)
    line = LBWH(
        rect.left + _ICON_ROOM,
        rect.bottom + 15,
        rect.width - _ICON_ROOM - _MARGIN,
        rect.height - 19,
    )
    _paint_stock(canvas, LBWH(line.left, rect.bottom + 8, line.width, 6), tool)
    icon_at = rect.left + _ICON_ROOM / 2 + 1, rect.y
    icon_alpha = 1 if tool.is_ready else 0.5
    canvas.icon(inks.tool_icon(name), icon_at, size=26, colour=ink, alpha=icon_alpha)
    key_ink = skin.text if tool.is_ready else skin.muted
    canvas.text(look().typeset(key_name, SMALL.strong), line, key_ink, verbatim=True)
    if not tool.is_ready:
        seconds = number(math.ceil(tool.seconds_until_ready))
        canvas.text(look().typeset(seconds, SMALL.strong), line, skin.text, "right")


def _paint_stock(canvas: Canvas, room: Rect, tool: Tool) -> None:
    """Paints a bar for each use, which fills as that use returns."""
    skin = look().skin
    width = (room.width + _BAR_GAP) / tool.most - _BAR_GAP
    for use in range(tool.most):
        bar = LBWH(room.left + use * (width + _BAR_GAP), room.bottom, width, room.height)
        share = min(1, max(0, tool.stock - use))
        paint_bar(canvas, bar, share, look().accent if share == 1 else skin.text, skin.muted)
