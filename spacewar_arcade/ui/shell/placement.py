"""Where the window goes on the desktop, and how large it is there."""

import math
import sys
from dataclasses import dataclass

import pyglet

from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.settings import SMALLEST_WINDOW
from spacewar_arcade.ui import internals

Size = tuple[int, int]
_MARGINS = (16, 100)  # These points are left for the window's frame and for a task bar.
_REMADE_WITHIN = 0.3  # X11 has made the window anew within this many seconds.


@dataclass(frozen=True)
class Desktop:
    """Converts our points to the system's units, which are pixels except on macOS."""

    corner: Size
    size: Size
    scale: float  # A point has this many of the system's units.

    @classmethod
    def of_user(cls) -> "Desktop":
        screen = pyglet.display.get_display().get_default_screen()
        scale = 1.0 if sys.platform == "darwin" else screen.get_scale()
        return cls((screen.x, screen.y), (screen.width, screen.height), scale)

    def fit(self, points: Size) -> Size:
        """Returns that size, or the largest that the desktop has room for."""
        width = min(points[0], int(self.size[0] / self.scale) - _MARGINS[0])
        height = min(points[1], int(self.size[1] / self.scale) - _MARGINS[1])
        return width, height

    def in_units(self, points: Size) -> Size:
        return int(points[0] * self.scale), int(points[1] * self.scale)

    def for_set_size(self, points: Size) -> Size:
        """Returns what to give `set_size`, which pyglet scales on Windows but not on X11."""
        return self.in_units(points) if sys.platform == "linux" else points

    def centred(self, points: Size) -> Size:
        width, height = self.in_units(points)
        left = self.corner[0] + (self.size[0] - width) // 2
        top = self.corner[1] + (self.size[1] - height) // 2
        return left, top


def size_in_points(window: pyglet.window.Window) -> Size:
    """Returns the size rounded up. pyglet rounds down, which would shrink it at each restart."""
    width, height = (
        math.ceil(round(pixels / window.scale, 3)) for pixels in window.get_framebuffer_size()
    )
    return width, height


class WindowPlacement:
    """Keeps a window's size and screen mode in step with the settings."""

    def __init__(self, window: pyglet.window.Window, home: Home) -> None:
        self.desktop = Desktop.of_user()
        self._window = window
        self._home = home

    @property
    def stored_size(self) -> Size:
        display = self._home.display.values
        return display.width, display.height

    @property
    def wanted_size(self) -> Size:
        return self.desktop.fit(self.stored_size)

    def appear(self) -> None:
        window = self._window
        desktop = self.desktop
        window.set_minimum_size(*desktop.in_units(desktop.fit(SMALLEST_WINDOW)))
        window.set_location(*desktop.centred(self.wanted_size))
        window.set_visible(True)
        if self._home.display.values.full_screen:
            window.set_fullscreen(True)

    def switch_screen_mode(self) -> None:
        window = self._window
        is_full = self._home.display.values.full_screen
        window.set_fullscreen(is_full)
        if not is_full:
            window.set_size(*self.desktop.for_set_size(self.wanted_size))
        # On X11 the window is made anew and misses F11's release, so the next press would be lost.
        pyglet.clock.schedule_once(lambda _dt: internals.forget_held_keys(window), _REMADE_WITHIN)

    def size_settings(self) -> dict[str, object]:
        """Returns the size to save if the player has changed it, but not one that was forced."""
        if self._window.fullscreen:
            return {}
        size = size_in_points(self._window)
        if size == self.wanted_size:
            return {}
        width, height = size
        least_width, least_height = SMALLEST_WINDOW
        return {"width": max(width, least_width), "height": max(height, least_height)}
