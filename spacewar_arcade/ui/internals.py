"""Everything that relies on private or undocumented parts of Arcade and pyglet.

tests/ui/test_internals.py fails when an upgrade moves one of them.
"""

import sys
from typing import Any

from spacewar_arcade.partial_imports import import_without, standing_in_for

# pyglet goes on without what it cannot import. Looking for these runs other programs, slowly.
UNUSED_CODECS = ("pyglet.media.codecs.ffmpeg_lib", "pyglet.image.codecs.gdkpixbuf2")
# No screen of ours uses these parts of Arcade and of its widgets.
LATE_PARTS = {
    "arcade": (
        "experimental",
        "paths",
        "perf_graph",
        "physics_engines",
        "pymunk_physics_engine",
        "scene",
        "shape_list",
        "sound",
        "text",
        "tilemap",
    ),
    "arcade.gui": (
        "constructs",
        "mixins",
        "view",
        "widgets.buttons",
        "widgets.dropdown",
        "widgets.image",
        "widgets.layout",
        "widgets.slider",
        "widgets.text",
        "widgets.toggle",
    ),
}
# Arcade and pyglet import these for hit boxes, Tiled maps and graphics tablets.
LATE_MODULES = (
    "pymunk",
    "pymunk.autogeometry",
    "pytiled_parser",
    "pyglet.input.linux.x11_xinput",
    "pyglet.input.linux.x11_xinput_tablet",
)
# These files have the same names on every Linux. pyglet would run a program to find each.
_LINUX_LIBRARIES = {
    "GL": "libGL.so.1",
    "X11": "libX11.so.6",
    "Xext": "libXext.so.6",
    "Xinerama": "libXinerama.so.1",
    "Xrandr": "libXrandr.so.2",
    "Xrender": "libXrender.so.1",
    "Xxf86vm": "libXxf86vm.so.1",
}


def configure_libraries() -> None:
    """Imports Arcade so that it starts and draws quickly. Nothing may have imported it before."""
    if "arcade" in sys.modules:
        return
    import pyglet.lib

    pyglet.options.debug_gl = False  # Otherwise each call of OpenGL is checked for errors.
    sys.modules.update(dict.fromkeys(UNUSED_CODECS))  # type: ignore[arg-type]
    if sys.platform == "linux":
        loader: Any = pyglet.lib.loader
        search = loader.find_library
        loader.find_library = lambda name: _LINUX_LIBRARIES.get(name) or search(name)
    with standing_in_for(LATE_MODULES):
        for package, parts in LATE_PARTS.items():
            import_without(package, parts)


class TakesFileDrops:
    """A mixin that lets a window take dropped files. Arcade does not pass that option on."""

    def _create(self) -> None:
        self._file_drops = True
        super()._create()  # type: ignore[misc]


# The letters of a US keyboard, by the numbers that each system has for those keys.
# Windows numbers each row of keys in order, from these scan codes on.
_ROWS = {0x10: "qwertyuiop", 0x1E: "asdfghjkl", 0x2C: "zxcvbnm"}
_SCAN_CODES = {
    code: ord(letter) for first, row in _ROWS.items() for code, letter in enumerate(row, first)
}
# X11 has the same numbers, but 8 higher.
_X11_CODES = {code + 8: place for code, place in _SCAN_CODES.items()}
# On macOS a key's number is its index in this text, where a space is a key with no letter.
_MAC_KEYS = "asdfhgzxcv bqweryt             ou ip lj k    nm"
_MAC_CODES = {code: ord(letter) for code, letter in enumerate(_MAC_KEYS) if letter != " "}
# X11 and macOS tell a key's place only along with its event, so it is learnt as keys are pressed.
_learnt_symbols: dict[int, int] = {}
FIRST_NAMELESS_KEY = 1 << 32  # From here on, pyglet numbers keys with no symbol, such as ö.


def _symbol_for_place(place: int | None, symbol: int | None, is_known: bool) -> int | None:
    """Returns a key's symbol, and remembers it for the key's place.

    A place is named by the letter that it has on a US keyboard. If pyglet does not know the key's
    own letter, as in Russian or Greek, the place's letter stands in.
    """
    if place is None:
        return symbol
    _learnt_symbols[place] = symbol if symbol and is_known else place
    return _learnt_symbols[place]


def symbols_by_place() -> dict[int, int]:
    """Returns the symbol that each place has under the player's layout, as far as it is known."""
    if sys.platform != "win32":
        return _learnt_symbols
    import ctypes

    from pyglet.libs.win32.winkey import keymap

    scan_code_to_virtual_key = 1  # Windows calls this MAPVK_VSC_TO_VK.
    symbols = {}
    for scan_code, place in _SCAN_CODES.items():
        virtual_key = ctypes.windll.user32.MapVirtualKeyW(scan_code, scan_code_to_virtual_key)
        symbols[place] = keymap.get(virtual_key, place)
    return symbols


class KnowsLayouts:
    """A mixin that learns a window's keyboard layout on X11, which alone calls this method."""

    def _event_text_symbol(self, event: Any) -> tuple[str | None, int | None]:
        # Under the pointer the event is for an inner window, and the input method drops accents.
        event.xkey.window = self._window  # type: ignore[attr-defined]
        text, symbol = super()._event_text_symbol(event)  # type: ignore[misc]
        place = _X11_CODES.get(event.xkey.keycode)
        return text, _symbol_for_place(place, symbol, is_known=(symbol or 0) < FIRST_NAMELESS_KEY)


def mend_cocoa(window: Any) -> None:
    """Patches pyglet on macOS, so that keys get their places and Quit asks the window first."""
    from pyglet.app import cocoa
    from pyglet.window.cocoa import pyglet_view

    view: Any = pyglet_view
    symbol_of = view.getSymbol

    def placed_symbol(event: Any) -> int | None:
        symbol = symbol_of(event)
        place = _MAC_CODES.get(event.keyCode())
        return _symbol_for_place(place, symbol, is_known=symbol is not None)

    def applicationShouldTerminate_(_delegate: Any, _sender: Any) -> int:
        window.quit()
        return int(window.closed)

    view.getSymbol = placed_symbol
    delegate: Any = cocoa._AppDelegate_Implementation._AppDelegate
    # The signature is Objective-C's: the method returns a number, and takes an object.
    delegate.method("Q@")(applicationShouldTerminate_)


def loop_interval(loop: object) -> float | None:
    """Returns the interval to run pyglet's loop at, or None for its default.

    On M1 Macs the loop is a timer, which with no interval fires 10,000 times a second.
    """
    return 1 / 120 if type(loop).__name__ == "CocoaAlternateEventLoop" else None


def clock_interval(seconds: float, loop: object) -> float:
    """Returns what to ask of pyglet's clock, to be called every so many seconds.

    The clock counts from each call. On a timer, the tick that is due then comes a hair too
    early half of the time, and the call waits for the next one. So we ask for half a tick less.
    """
    tick = loop_interval(loop)
    if tick is None:
        return seconds
    return seconds - tick / 2


def forget_held_keys(window: Any) -> None:
    """Clears pyglet's set of held keys, which only X11 has."""
    getattr(window, "pressed_keys", set()).clear()


def stop_frames(window: Any) -> None:
    """Takes a closed window's frames off the clock, where Arcade leaves them."""
    import pyglet

    pyglet.clock.unschedule(window._dispatch_frame)


def is_silent_driver(driver: object) -> bool:
    """Says whether this is the stand-in that pyglet uses when there is no sound device."""
    return "silent" in type(driver).__module__


MAC_WINDOW_CLASS = "PygletWindow"


def native_handle(window: Any) -> int:
    """Returns what Windows or macOS knows the window by. On Linux, accesskit needs nothing."""
    if sys.platform == "win32":
        return int(window._hwnd)
    if sys.platform == "darwin":
        return int(window._nswindow.ptr.value)
    return 0
