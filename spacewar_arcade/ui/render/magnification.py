"""Shares the chosen size of text between magnifying the whole layout and enlarging its type.

Modestly larger text only enlarges the type, so that boards keep their room. Beyond that the whole
layout is magnified, with its icons and controls, until it has no points to spare. The type takes
what is still missing.
"""

import math
from dataclasses import dataclass
from functools import lru_cache

from spacewar_arcade.storage.settings import SMALLEST_WINDOW

ROOMY = (1024, 640)  # Beyond this size the layout is magnified, not extended.
MODEST_FONT_SCALE = 1.3
# Every screen is checked in this many points with type of this scale: 200% at 1280x800.
_TIGHTEST_AREA = (800, 500)
_MOST_FONT_SCALE = 1.5625
_LEAST_ZOOM = 0.1  # A minimised window has no size, and the zoom is divided by.


@dataclass(frozen=True)
class Magnification:
    zoom: float  # This many of the window's units make one point of the layout.
    font_scale: float
    most_font_size: int  # The window has room for text of up to this many percent.


@lru_cache(maxsize=4)
def magnification(size: tuple[int, int], bar_height: float, font_size: int) -> Magnification:
    """Returns how a window of that size shows text of `font_size` percent, or as much as fits."""
    window_width, window_height = size

    def zoom_to_fit(area: tuple[int, int], bar: float) -> float:
        width, height = area
        return max(_LEAST_ZOOM, min(window_width / width, window_height / (height + bar)))

    # Between the smallest size and the roomy one, the usual zoom stays at 1.
    shrunk = min(zoom_to_fit(SMALLEST_WINDOW, bar_height), 1)
    usual_zoom = max(shrunk, zoom_to_fit(ROOMY, 0))
    most_zoom = zoom_to_fit(_TIGHTEST_AREA, bar_height)
    most_percent = 100 * _MOST_FONT_SCALE * most_zoom / usual_zoom
    most_font_size = math.floor(round(most_percent, 6))  # Rounding keeps 199.999… from being 199.

    text_scale = min(font_size, most_font_size) / 100
    if text_scale <= MODEST_FONT_SCALE:
        return Magnification(usual_zoom, text_scale, most_font_size)
    zoom = min(usual_zoom * text_scale / MODEST_FONT_SCALE, most_zoom)
    return Magnification(zoom, usual_zoom * text_scale / zoom, most_font_size)
