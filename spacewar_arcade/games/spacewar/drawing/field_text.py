"""Writes figures and short words on the field."""

import math

from arcade import XYWH

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.ui.render import fonts
from spacewar_arcade.ui.render.canvas import XY, Canvas


def _set_text(canvas: Canvas, text: str, size: float) -> fonts.Block:
    return fonts.set_text(text, max(6, round(size * canvas.scale)), True, math.inf, 1)


def text_width(canvas: Canvas, text: str, size: float) -> float:
    """Returns how wide `write` makes that text, in points."""
    return _set_text(canvas, text, size).width / canvas.scale


def write(canvas: Canvas, text: str, at: XY, size: float, colour: RGB, alpha: float = 1) -> None:
    """Writes figures on the field. `size` is in points, with any font setting already in it."""
    block = _set_text(canvas, text, size)
    # Ships may share a hex, so their figures stay out of the record of texts that must not overlap.
    with canvas.untranscribed():
        canvas.text(block, XYWH(*at, 1, 1), colour, "centre", alpha=alpha)
