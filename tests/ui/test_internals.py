"""If one of these fails after an upgrade of Arcade or pyglet, mend ui/internals.py."""

import inspect
import subprocess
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


ALL_OF_ARCADE = """
import sys
from spacewar_arcade.ui import internals
from spacewar_arcade.partial_imports import LateName, StandIn

internals.configure_libraries()
import arcade, arcade.gui
from PIL import Image

assert "arcade.text" not in sys.modules
for package in (arcade, arcade.gui):
    for name in package.__all__:
        assert not isinstance(getattr(package, name), LateName | StandIn), name
assert arcade.Text is arcade.text.Text
assert arcade.hitbox.algo_detailed.calculate(Image.radial_gradient("L").convert("RGBA"))
print(*sorted(
    name for name, module in list(sys.modules.items())
    if name.startswith(("arcade", "pyglet")) and module
    and any(isinstance(value, LateName | StandIn) for value in vars(module).values())
))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="one of the modules is Linux's")
def test_a_game_can_use_all_of_arcade_though_the_start_leaves_parts_out(display):
    command = [sys.executable, "-c", ALL_OF_ARCADE]
    with_stand_ins = subprocess.check_output(command, text=True, timeout=60).split()
    # These only call what stands in, or name it in an annotation.
    expected = ["arcade.hitbox.pymunk", "arcade.types", "pyglet.input", "pyglet.input.linux"]
    assert with_stand_ins == expected


AFTER_A_QUICK_START = """
import sys
from spacewar_arcade import cli

cli._load_pydantic_quickly()
print("importlib.metadata" in sys.modules)
import pydantic
from importlib.metadata import version

print(version("pydantic") == pydantic.VERSION, pydantic.TypeAdapter(int).validate_python("3"))
"""


@pytest.mark.parametrize(("disabled", "is_read"), [("1", "False"), ("only-this-plugin", "True")])
def test_pydantic_reads_the_list_of_packages_only_for_plugins(monkeypatch, disabled, is_read):
    monkeypatch.setenv("PYDANTIC_DISABLE_PLUGINS", disabled)
    command = [sys.executable, "-c", AFTER_A_QUICK_START]
    assert subprocess.check_output(command, text=True, timeout=60).split() == [is_read, "True", "3"]
