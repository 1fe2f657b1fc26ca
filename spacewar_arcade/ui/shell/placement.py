"""Where the window goes on the desktop, and how large it is there."""

import math
import sys
from dataclasses import dataclass

import pyglet

from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.settings import SMALLEST_WINDOW
from spacewar_arcade.ui import internals

Size = tuple[int, int]
_MARGINS = (16, 100)  # points: the frame, and a task bar beside a centred window
_REMADE_WITHIN = 0.3  # seconds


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


class Placement:
    """Keeps a window's size and screen mode in step with the settings."""

    def __init__(self, window: pyglet.window.Window, home: Home) -> None:
        self.desktop = Desktop.of_user()
        self._window, self._home = window, home

    @property
    def wanted_size(self) -> Size:
        computer = self._home.computer.values
        return self.desktop.fit((computer.width, computer.height))

    def appear(self) -> None:
        window, desktop = self._window, self.desktop
        window.set_minimum_size(*desktop.in_units(desktop.fit(SMALLEST_WINDOW)))
        window.set_location(*desktop.centred(self.wanted_size))
        window.set_visible(True)
        if self._home.computer.values.full_screen:
            window.set_fullscreen(True)

    def switch_screen_mode(self) -> None:
        window, is_full = self._window, self._home.computer.values.full_screen
        window.set_fullscreen(is_full)
        if not is_full:
            window.set_size(*self.desktop.for_set_size(self.wanted_size))
        # On X11 the window is made anew and misses F11's release, so the next press would be lost.
        pyglet.clock.schedule_once(lambda _dt: internals.forget_held_keys(window), _REMADE_WITHIN)

    def size_settings(self) -> dict[str, object]:
        """Only the player's own resizing counts, not what a small desktop forced."""
        if self._window.fullscreen or (size := size_in_points(self._window)) == self.wanted_size:
            return {}
        width, height = map(max, size, SMALLEST_WINDOW)
        return {"width": width, "height": height}
