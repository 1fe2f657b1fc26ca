"""Opens the window, or says plainly why it cannot.

Much is imported only once the window is open, since `preloading` loads it while the system is busy.
"""

import gc
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from spacewar_arcade.app.preloading import preloading
from spacewar_arcade.content.library import Library
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import InputError
from spacewar_arcade.storage.terminal import quiet_libraries
from spacewar_arcade.ui import internals

if TYPE_CHECKING:
    from spacewar_arcade.ui.screen import Screen
    from spacewar_arcade.ui.shell.game_window import GameWindow


def run(
    home: Home,
    library: Library,
    game_id: str | None = None,
    flags: Mapping[str, object] | None = None,
    seed: int | None = None,
) -> None:
    def begin(window: "GameWindow") -> None:
        if game_id:
            from spacewar_arcade.app.screens import SCREENS

            SCREENS[game_id].open(window, flags or {}, seed)
        else:
            window.go_home()

    _run(home, library, begin)


def run_with(home: Home, library: Library, opener: str, *arguments: object) -> None:
    """Opens the window and calls the function of this package that `opener` names.

    It is given by name because importing it needs a display.
    """
    _run(home, library, lambda window: resolve_name(f"{__package__}.{opener}")(window, *arguments))


def _run(home: Home, library: Library, begin: Callable[["GameWindow"], object]) -> None:
    """Opens the window, lets `begin` show the first screen, and runs until it is closed."""
    with _without_garbage_collection():
        window = open_window(home, library)
    from spacewar_arcade.engine.background import WORKER

    try:
        import pyglet

        from spacewar_arcade.app.crash_recovery import CrashHandler

        if sys.platform == "darwin":
            internals.mend_cocoa(window)
        WORKER.is_on = True
        begin(window)
        crash_handler = CrashHandler(window)
        window.rescue = crash_handler
        pyglet.app.run(internals.loop_interval(pyglet.app.event_loop))
        if crash_handler.fatal:
            raise crash_handler.fatal
    finally:
        window.close()
        WORKER.stop()


def open_window(home: Home, library: Library) -> "GameWindow":
    try:
        with quiet_libraries():
            internals.configure_libraries()
            from spacewar_arcade.app.live_reload import LiveReload
            from spacewar_arcade.ui.shell.game_window import GameWindow

            window = GameWindow(home, library, _make_launcher, LiveReload, preloading(home))
    except Exception as error:
        if advice := _advice_for(error):
            raise InputError(advice) from error
        raise
    from spacewar_arcade.games.registry import installed

    for problem in home.problems:
        home.tell(msg("A setting was ignored. {problem}", problem=problem))
    for why in installed().left_out:
        home.tell(why)
    return window


def _make_launcher() -> "Screen":
    from spacewar_arcade.app.launcher.screen import Launcher

    return Launcher()


def _advice_for(error: Exception) -> Message | None:
    # Classes are compared by name, because importing them can fail in the very same way.
    kinds = {kind.__name__ for kind in type(error).__mro__}
    if "NoSuchDisplayException" in kinds:
        return msg(
            "Spacewar Arcade cannot open a window: there is no display. Start it from a desktop "
            "session, or set DISPLAY. The commands sim, check and show need none."
        )
    if kinds & {
        "NoOpenGLException",
        "NoSuchConfigException",
        "ContextException",
        "ConfigException",
        "GLXInfoException",
        "MissingFunctionException",
    }:
        return msg(
            "Spacewar Arcade needs OpenGL 3.3, which this display does not offer. Update the "
            "graphics driver. On Debian or Ubuntu: sudo apt install libgl1-mesa-dri"
        )
    if isinstance(error, ImportError):
        return msg(
            "Spacewar Arcade cannot load a system library: {reason} Install it and try again. "
            "On Debian or Ubuntu: sudo apt install libgl1 libgl1-mesa-dri libfontconfig1",
            reason=str(error).rstrip(".") + ".",
        )
    return None


@contextmanager
def _without_garbage_collection() -> Iterator[None]:
    """Keeps the garbage collector from ever looking through what is made here, which lasts."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
