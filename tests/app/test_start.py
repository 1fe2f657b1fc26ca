import json
import os
import re
import subprocess
import sys
import time

import pytest

from tests.support.display import virtual_display

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs an X server")

WITHOUT_LIBRARY = """
import ctypes, sys
load = ctypes.CDLL.__init__
def refuse(self, name, *args, **kwargs):
    if sys.argv[1] in str(name):
        raise OSError(f"{name}: cannot open shared object file")
    load(self, name, *args, **kwargs)
ctypes.CDLL.__init__ = refuse
from spacewar_arcade.cli import main
main([])
"""


def refusal(*arguments, **environment):
    command = [sys.executable, *(arguments or ("-m", "spacewar_arcade"))]
    env = {key: value for key, value in (os.environ | environment).items() if value}
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1), done.stderr
    return done.stderr


def test_no_display():
    assert "no display" in refusal(DISPLAY="", PYGLET_AUDIO="")


UNTIL_THE_SECOND_FRAME = """
import sys
from spacewar_arcade.ui import internals
internals.configure_libraries()
from spacewar_arcade.cli import main
from spacewar_arcade.ui.shell.game_window import GameWindow

def flip(window):
    print("pyglet.media" in sys.modules)
    if window.frames_drawn == 2:
        window.quit()
GameWindow.flip = flip
main([])
"""


@pytest.mark.slow
def test_the_sound_device_is_opened_after_the_first_frame_and_without_chatter(display, monkeypatch):
    monkeypatch.delenv("PYGLET_AUDIO")
    monkeypatch.setenv("PULSE_SERVER", "unix:/nonexistent")  # The test must make no sound.
    monkeypatch.setenv("ALSA_CONFIG_PATH", os.devnull)
    monkeypatch.setenv("ALSOFT_DRIVERS", "alsa")
    command = [sys.executable, "-c", UNTIL_THE_SECOND_FRAME]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (done.stdout.split(), done.stderr) == (["False", "True"], "")


def test_old_opengl(display):
    assert "needs OpenGL 3.3" in refusal(MESA_GL_VERSION_OVERRIDE="2.1")


def test_no_opengl_at_all():
    with virtual_display(900, 600, "-extension", "GLX") as plain:
        assert "needs OpenGL 3.3" in refusal(DISPLAY=plain)


@pytest.mark.parametrize("name", ["libGL", "libX11"])
def test_a_missing_library(display, name):
    assert "apt install" in refusal("-c", WITHOUT_LIBRARY, name)


@pytest.mark.slow
def test_a_built_wheel_plays_a_turn_with_real_key_presses(installed_wheel, folder):
    site = installed_wheel
    command = [sys.executable, "-m", "spacewar_arcade"]
    paths = subprocess.check_output([*command, "paths", "--json"], cwd=site)
    assert json.loads(paths)["built_in"] == str(site / "spacewar_arcade" / "_data")

    (folder / "saves/spacewar").mkdir(parents=True)  # or Enter leads to the tutorial

    def is_saved(text):
        return any(text in path.read_text("utf-8") for path in folder.glob("saves/**/*.json"))

    with virtual_display(1400, 900) as name:
        env = os.environ | {"DISPLAY": name}
        game = subprocess.Popen(command, cwd=site, env=env, stderr=subprocess.PIPE, text=True)

        def xdotool(*words):
            subprocess.run(
                ["xdotool", *words], env=env, check=True, timeout=60, capture_output=True
            )

        def press_until(keys, done):
            for _ in range(100):
                xdotool("key", *keys.split())
                time.sleep(0.3)
                if done():
                    return
            pytest.fail(f"{keys} led nowhere")

        try:
            xdotool("search", "--sync", "--onlyvisible", "--name", "Spacewar Arcade", "windowfocus")
            press_until("Return", lambda: is_saved('"tally"'))
            press_until("3 Return", lambda: is_saved('"flights"'))
            press_until("q", lambda: game.poll() is not None)
        finally:
            game.kill()
        assert (game.wait(), game.communicate()[1]) == (0, "")


FIRST_FRAME = """
import sys
from spacewar_arcade import cli
from spacewar_arcade.app import start

def opened(*arguments, open_window=start.open_window):
    window = open_window(*arguments)
    window.flip = lambda: (print(*sys.modules), window.close())
    return window

start.open_window = opened
cli.main([])
"""


def test_the_launcher_waits_for_no_library_that_it_does_not_use(display):
    loaded = subprocess.check_output([sys.executable, "-c", FIRST_FRAME], text=True, timeout=60)
    assert "spacewar_arcade.app.launcher" in loaded.split()
    assert not {"numpy", "typer", "rich", "websockets"} & set(loaded.split())
    assert not {"pymunk", "pyglet.text", "spacewar_arcade.net.protocol"} & set(loaded.split())
    of_games = {
        name.split(".")[3] for name in loaded.split() if re.match(r".*\.games\.\w+\.", name)
    }
    assert of_games == {"info", "options"}
    assert "spacewar_arcade.engine.packaged.loading" not in loaded.split()
