"""Loads what the launcher needs on a second thread, while the first waits for OpenGL."""

import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from datetime import date
from importlib import import_module

from spacewar_arcade import i18n
from spacewar_arcade.content.appearance.skins import load_skin
from spacewar_arcade.content.library import Library
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import ProblemError

_MODULES = (
    "spacewar_arcade.app.launcher.screen",
    "spacewar_arcade.app.crash_recovery",
    "spacewar_arcade.engine.background",
    "icu4py.breakers",
)
# After each call of OpenGL, the first thread waits up to this many seconds for the interpreter.
_SWITCH_INTERVAL = 0.0001


def _load(home: Home) -> None:
    for module in _MODULES:
        import_module(module)
    # A language's catalog and its formats are read when they are first used.
    str(i18n.Message("Play"))
    i18n.number(0)
    i18n.current().format(date.today())
    # Each step of reading a skin is remembered. The window tells of any problem with it.
    with suppress(ProblemError):
        load_skin(Library(), home.personal.values.skin)


@contextmanager
def preloading(home: Home) -> Iterator[None]:
    """Loads while the block runs, and raises afterwards what the loading raised."""
    usual_interval = sys.getswitchinterval()
    sys.setswitchinterval(_SWITCH_INTERVAL)
    try:
        with ThreadPoolExecutor(1) as thread:
            loading = thread.submit(_load, home)
            yield
            loading.result()
    finally:
        sys.setswitchinterval(usual_interval)
