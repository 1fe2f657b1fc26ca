import gc
import os
import subprocess
import sys
import zipfile
from random import Random

import pytest
from hypothesis import settings

from spacewar_arcade import i18n
from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.background import WORKER
from spacewar_arcade.engine.bot_process import end_idle_processes
from spacewar_arcade.storage.folders import Folders
from spacewar_arcade.storage.home import Home
from tests.helpers import ROOT
from tests.support.disk import Disk
from tests.support.display import virtual_display
from tests.support.systems import OWN_SYSTEM, SYSTEMS

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True, scope="module")
def lasting_objects_frozen():
    """Spares the garbage collector all that earlier tests imported, as the game's start does."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The user's home, for this test alone."""
    folder = tmp_path / "home"
    monkeypatch.setenv("SPACEWAR_ARCADE_HOME", str(folder))
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    monkeypatch.setenv("PYGLET_AUDIO", "silent")
    monkeypatch.setenv("LANGUAGE", "en")
    yield folder
    i18n.use(i18n.Language())
    i18n.forget_match_texts()
    end_idle_processes()
    WORKER.stop()  # Starting the program switches it on.
    WORKER.is_on = False


@pytest.fixture
def home(folder):
    return Home(Folders.under(folder))


@pytest.fixture
def write(folder):
    def write(name, content):
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def disk(monkeypatch):
    return Disk(monkeypatch)


@pytest.fixture
def library(home):
    return Library.of(home.folders)


@pytest.fixture(scope="session")
def display():
    with virtual_display() as name:
        os.environ["DISPLAY"] = name
        yield name


@pytest.fixture(scope="session")
def installed_wheel(tmp_path_factory):
    """The folder into which a freshly built wheel was unpacked."""
    built, site = tmp_path_factory.mktemp("wheel"), tmp_path_factory.mktemp("site")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", built]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(built.glob("*.whl"))) as wheel:
        wheel.extractall(site)
    return site


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("keyboard"):
        metafunc.parametrize("system", SYSTEMS)


def pytest_collection_modifyitems(items):
    for item in items:
        if "display" in item.fixturenames:
            item.add_marker("window")


@pytest.fixture
def system():
    return OWN_SYSTEM


@pytest.fixture
def launch(display, folder, monkeypatch, system):
    """Opens the real window. Launching again closes it first, as a restart would."""
    from tests.support.driver import Driver

    monkeypatch.setattr("secrets.randbits", Random(1).getrandbits)  # the seeds of new matches
    opened = []

    def launch(**settings):
        while opened:
            opened.pop().close()
        opened.append(Driver(folder, system, **settings))
        return opened[0]

    yield launch
    for driver in opened:
        driver.close()


@pytest.fixture
def run(capsys):
    """Runs the command line; gives its exit code, output and errors."""
    from spacewar_arcade.cli import main

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return (stop.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def no_system_fonts(monkeypatch):
    monkeypatch.setattr(
        "spacewar_arcade.content.appearance.system_fonts.best_for", lambda *_wanted: None
    )
