"""Gets the kernel ready. The first time it is compiled, which a window must not wait for."""

import importlib
import multiprocessing
import sys
import threading
import time
from collections.abc import Generator
from functools import cache
from types import ModuleType

from spacewar_arcade.games.words.search import windows_runtime

_NAME = f"{__package__}.kernel"
_QUICK_SWITCHES = 0.0002  # seconds for which loading may keep the window from drawing
_loader: threading.Thread | None = None


@cache
def kernel() -> ModuleType:
    """Waits for it."""
    windows_runtime.add_to_search_path()
    return importlib.import_module(_NAME)


def is_loading() -> bool:
    return bool(_loader and _loader.is_alive())


def start() -> None:
    """For a window. From now on `loaded` yields until the kernel is there."""
    global _loader
    if not (_loader or _NAME in sys.modules):
        _loader = threading.Thread(target=_load, daemon=True)
        _loader.start()


class _NotCached(Exception):
    pass


def _load_from_cache() -> bool:
    windows_runtime.add_to_search_path()
    from numba.core import event

    class Refusal(event.Listener):
        def on_start(self, _event: object) -> None:
            raise _NotCached

        def on_end(self, _event: object) -> None:
            pass

    try:
        with event.install_listener("numba:compile", Refusal()):
            return bool(kernel())
    except _NotCached:
        return False


def _load() -> None:
    usual = sys.getswitchinterval()
    sys.setswitchinterval(_QUICK_SWITCHES)
    try:
        if not _load_from_cache():
            # In a process of its own the compiler takes no time from the window, and ends with it.
            compiler = multiprocessing.get_context("spawn").Process(target=kernel, daemon=True)
            compiler.start()
            compiler.join()
            kernel()  # If the cache could not be written, this thread has to compile it again.
    finally:
        sys.setswitchinterval(usual)


def loaded() -> Generator[None, None, None]:
    while is_loading():
        time.sleep(0.002)
        yield
