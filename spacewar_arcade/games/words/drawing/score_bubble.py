"""Paints the bubble that shows a word's score."""

from arcade import XYWH, Rect

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.ui.render import fonts
from spacewar_arcade.ui.render.canvas import BLACK, Canvas, inset
from spacewar_arcade.ui.render.look import look

_PADDING = 7  # on each side of a score
_ICON_ROOM = 14


def paint_score(
    canvas: Canvas, spot: Rect, text: str, icon: str, ink: RGB, alpha: float = 1
) -> None:
    """Paints a score in a rounded bubble, centred on `spot`. An empty `icon` is none."""
    block = look().typeset(text, fonts.SMALL.strong)
    height = block.height / look().scale + 6
    width = block.width / look().scale + 2 * _PADDING
    if icon:
        width += _ICON_ROOM
    rect = XYWH(spot.x, spot.y, width, height)
    shadow = rect.move(0, -2)
    canvas.box(shadow, BLACK, height / 2, alpha=0.5 * alpha, soft=3)
    canvas.box(rect, ink, height / 2, alpha=alpha)
    written = look().skin.on_accent
    if icon:
        canvas.icon(icon, (rect.left + 13, rect.y), 12, written, alpha)
    with canvas.untranscribed():  # The bubble covers labels on purpose, so that is no overlap.
        canvas.text(block, inset(rect, _PADDING, 0), written, "right", alpha=alpha)
