"""Scaled desktops. pyglet reads the scale once, so each window has a process of its own."""

import json
import os
import subprocess
import sys

import pytest

from spacewar_arcade.storage.home import Home
from tests.helpers import ROOT
from tests.support.display import virtual_display

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs an X server")
OPEN_AND_CLOSE = """
import json, os, pathlib, sys
from tests.support.driver import Driver
driver = Driver(pathlib.Path(os.environ["SPACEWAR_ARCADE_HOME"]))
exec(sys.argv[1])
print(json.dumps([*driver.window.get_location(), *driver.window.get_framebuffer_size()]))
driver.send("on_close")
"""


@pytest.fixture
def opened():
    """Gives the window's left, top, width and height on a 1920x1080 desktop, in pixels."""
    with virtual_display(1920, 1080) as name:
        env = os.environ | {"DISPLAY": name, "PYTHONPATH": str(ROOT)}

        def opened(percent, steps=""):
            resources = ["RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER"]
            dpi = f"Xft.dpi: {96 * percent // 100}"
            subprocess.run(["xprop", "-root", "-f", *resources, dpi], env=env, check=True)
            command = [sys.executable, "-c", OPEN_AND_CLOSE, steps]
            return json.loads(subprocess.check_output(command, env=env))

        yield opened


@pytest.mark.parametrize(
    ("percent", "size"), [(100, [1280, 800]), (150, [1896, 930]), (250, [1880, 830])]
)
@pytest.mark.slow
def test_the_window_opens_whole_and_centred(opened, percent, size):
    assert opened(percent) == [(1920 - size[0]) // 2, (1080 - size[1]) // 2, *size]
    assert Home().display.values.width == 1280  # for when a larger desktop is back


@pytest.mark.slow
def test_a_size_outlasts_restarts_and_full_screen(opened):
    resized = opened(125, "driver.resize(1251, 751)")[2:]
    assert resized == [1251, 751]
    assert opened(125, "driver.press('F11', 'F11')")[2:] == resized
    assert opened(125)[2:] == resized
