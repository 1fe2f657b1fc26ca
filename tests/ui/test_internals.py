"""If one of these fails after an upgrade of Arcade or pyglet, mend ui/internals.py."""

import inspect
import sys
from pathlib import Path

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
