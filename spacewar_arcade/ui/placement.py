"""Where the window goes on the desktop, and how large it is there."""

import math
import sys
from dataclasses import dataclass

import pyglet

Size = tuple[int, int]
_MARGINS = (16, 100)  # points: the frame, and a task bar beside a centred window


@dataclass(frozen=True)
class Desktop:
    """Settings and layout are in points. The system counts pixels, except on macOS."""

    corner: Size
    size: Size
    scale: float  # the system's units to a point

    @classmethod
    def of_user(cls) -> "Desktop":
        screen = pyglet.display.get_display().get_default_screen()
        scale = 1.0 if sys.platform == "darwin" else screen.get_scale()
        return cls((screen.x, screen.y), (screen.width, screen.height), scale)

    def fit(self, points: Size) -> Size:
        width, height = (
            min(wanted, int(room / self.scale) - margin)
            for wanted, room, margin in zip(points, self.size, _MARGINS, strict=True)
        )
        return width, height

    def in_units(self, points: Size) -> Size:
        return int(points[0] * self.scale), int(points[1] * self.scale)

    def for_set_size(self, points: Size) -> Size:
        """pyglet scales what `set_size` is given on Windows, but not on X11."""
        return self.in_units(points) if sys.platform == "linux" else points

    def centred(self, points: Size) -> Size:
        left, top = (
            start + (room - taken) // 2
            for start, room, taken in zip(
                self.corner, self.size, self.in_units(points), strict=True
            )
        )
        return left, top


def size_in_points(window: pyglet.window.Window) -> Size:
    """Rounded up: pyglet rounds down both ways, so its size shrinks with each restart."""
    width, height = (
        math.ceil(round(pixels / window.scale, 3)) for pixels in window.get_framebuffer_size()
    )
    return width, height
