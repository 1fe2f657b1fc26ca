"""If one of these fails after an upgrade of Arcade or pyglet, mend ui/internals.py."""

import inspect
import sys
from pathlib import Path

import pytest

from spacewar_arcade.ui import internals


def test_the_private_names_that_we_use_are_still_there(launch):
    import arcade
    import pyglet

    window = launch().window
    base = pyglet.window.BaseWindow
    assert "self._create()" in inspect.getsource(base.__init__), "pyglet's Window._create has moved"
    assert "_file_drops" in inspect.getsource(base), "pyglet's Window._file_drops has moved"
    assert hasattr(arcade.Window, "_dispatch_frame"), "Arcade's Window._dispatch_frame has moved"
    assert sys.platform != "linux" or hasattr(window, "pressed_keys"), "pressed_keys has moved"
    for module in internals.UNUSED_CODECS:
        path = Path(pyglet.__file__).parents[1].joinpath(*module.split("."))
        assert path.is_dir() or path.with_suffix(".py").is_file(), f"{module} has moved"


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("window/xlib/__init__.py", "def _event_text_symbol("),
        ("window/xlib/__init__.py", "self._window ="),
        ("window/cocoa/pyglet_view.py", "def getSymbol("),
        ("app/cocoa.py", "class _AppDelegate_Implementation"),
        ("app/cocoa.py", "_AppDelegate = "),
        ("app/cocoa.py", "class CocoaAlternateEventLoop"),
        ("libs/win32/winkey.py", "keymap = "),
        ("media/drivers/silent/adaptation.py", "class SilentDriver"),
    ],
)
def test_the_names_of_each_system_are_still_there(file, name):
    """They are looked for in the source, since another system's modules cannot be imported."""
    import pyglet

    assert name in (Path(pyglet.__file__).parent / file).read_text("utf-8")
