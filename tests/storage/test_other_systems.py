"""What Windows and macOS do differently with files and languages."""

import os
import plistlib
import threading
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from spacewar_arcade.content.appearance.typefaces import BOLD, Fonts
from spacewar_arcade.content.translation.languages import load_language
from spacewar_arcade.storage.files import write_atomically


@pytest.fixture
def no_variables(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)


def pretend(monkeypatch, platform):
    name = "spacewar_arcade.content.translation.codes.sys"
    monkeypatch.setattr(name, SimpleNamespace(platform=platform))


def test_a_save_waits_for_a_scanner_to_let_go(write, monkeypatch):
    path, refusals, replace = write("save.json", "old"), [32, 5], os.replace

    def busy(*paths):
        if refusals:
            error = PermissionError()
            error.winerror = refusals.pop()
            raise error
        replace(*paths)

    monkeypatch.setattr(Path, "replace", busy)
    write_atomically(path, b"new")
    assert (path.read_text("utf-8"), list(path.parent.iterdir())) == ("new", [path])


def test_a_file_is_replaced_while_another_has_it_open(write):
    path = write("save.json", "old")
    with path.open() as scanner:
        threading.Timer(0.1, scanner.close).start()
        write_atomically(path, b"new")
    assert path.read_text("utf-8") == "new"


@pytest.mark.parametrize(("number", "code"), [(0x0C07, "de_AT"), (0x080A, "es_MX"), (0x0411, "en")])
def test_windows_names_its_language_by_number(library, monkeypatch, no_variables, number, code):
    pretend(monkeypatch, "win32")
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: number)
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(kernel32=kernel), raising=False)
    assert load_language(library, "auto").code == code


def test_a_mac_keeps_its_languages_in_a_file(library, monkeypatch, no_variables, tmp_path):
    pretend(monkeypatch, "darwin")
    assert load_language(library, "auto").code == "en"
    (folder := tmp_path / "Library/Preferences").mkdir(parents=True)
    stored = plistlib.dumps({"AppleLanguages": ["ja-JP", "fr-CA"]}, fmt=plistlib.FMT_BINARY)
    (folder / ".GlobalPreferences.plist").write_bytes(stored)
    assert load_language(library, "auto").code == "fr_CA"


def test_a_mod_is_replaced_while_it_is_watched_and_its_font_is_in_use(
    launch, run, tmp_path, folder
):
    font = tmp_path / "lettered/assets/fonts/own.otf"
    font.parent.mkdir(parents=True)
    font.write_bytes(BOLD.read_bytes())
    assert run("install", tmp_path / "lettered")[0] == 0
    driver = launch()
    driver.window.workshop.is_watching = True
    driver.picture()
    driver.wait(0.1)
    assert Fonts.of(driver.window.library).brought_for("遊") is None  # which read them all
    held = [file.path for file in psutil.Process().open_files()]
    held += [mapped.path for mapped in getattr(psutil.Process(), "memory_maps", list)()]
    watched = driver.window.workshop._watcher._folders
    assert folder / "mods" in watched
    assert not any(
        Path(path).is_relative_to(folder / "mods/lettered") for path in (*held, *watched)
    )
    assert run("install", tmp_path / "lettered", "--force")[0] == 0
