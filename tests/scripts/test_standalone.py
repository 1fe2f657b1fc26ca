"""The stand-alone build's recipe, run on what PyInstaller would find on other systems."""

import runpy
import sys
from importlib import metadata
from pathlib import Path
from types import SimpleNamespace

import pytest
from ruamel.yaml import YAML

from scripts.standalone import licences
from tests.helpers import ROOT


@pytest.fixture
def build(monkeypatch, tmp_path):
    """Gives the bundled libraries' sources by their places, and the options of a Mac's app."""

    def build(platform, binaries, datas=()):
        found = SimpleNamespace(pure=[], scripts=[], binaries=binaries, datas=list(datas))
        app = {}
        pyinstaller = {
            "SPECPATH": str(ROOT / "scripts/standalone"),
            "workpath": str(tmp_path),
            "Analysis": lambda *_scripts, **_options: found,
            "COLLECT": lambda *_parts, name: SimpleNamespace(name=str(tmp_path / name)),
            "BUNDLE": lambda *_parts, **options: app.update(options),
            **dict.fromkeys(("PYZ", "EXE", "Tree"), lambda *_parts, **_options: None),
        }
        with monkeypatch.context() as patch:
            patch.setattr(sys, "platform", platform)
            patch.setattr(sys, "path", list(sys.path))
            patch.setattr(licences, "gather", lambda *_what: None)
            patch.setattr("PIL.Image.Image.save", lambda *_where: None)
            runpy.run_path(str(ROOT / "scripts/standalone/game.spec"), pyinstaller)
        return {place: source for place, source, _kind in found.binaries + found.datas}, app

    return build


def test_windows_gets_no_library_from_the_system_that_built_it(build, monkeypatch):
    runtime = ("msvcp140.dll", "vcruntime140.dll", "vcruntime140_1.dll")
    files = [SimpleNamespace(name=name, locate=lambda: "the package") for name in runtime]
    monkeypatch.setattr(metadata, "files", {"msvc-runtime": files}.get)
    names = ("MSVCP140.dll", "VCOMP140.DLL", "ucrtbase.dll", "api-ms-win-crt-math-l1-1-0.dll")
    collected = [(name, f"C:/Windows/System32/{name}", "BINARY") for name in names]
    bundled, _app = build("win32", [*collected, ("python313.dll", "Python", "BINARY")])
    assert bundled == {"python313.dll": "Python", **dict.fromkeys(runtime, "the package")}


def test_a_mac_gets_no_ffmpeg(build):
    ffmpeg = "arcade/lib/libavcodec.58.dylib"
    binaries = [(ffmpeg, "Arcade", "BINARY"), ("libssl.3.dylib", "OpenSSL", "BINARY")]
    bundled, _app = build("darwin", binaries, [("libavcodec.58.dylib", ffmpeg, "SYMLINK")])
    assert bundled == {"libssl.3.dylib": "OpenSSL"}


def test_a_mac_can_ask_for_the_local_network(build):
    _bundled, app = build("darwin", [])
    assert app["bundle_identifier"] == "spacewar-arcade.game"
    assert "host and join" in app["info_plist"]["NSLocalNetworkUsageDescription"]
    assert app["info_plist"]["NSBonjourServices"] == ["_spacewar._tcp"]


def test_homebrews_libraries_bring_their_licences(write, tmp_path, monkeypatch):
    monkeypatch.setattr(licences, "_of_packages", lambda _sources: [])
    libraries = []
    for formula in ("openssl@3/3.6.0", "sqlite/3.50.4", "xz/5.8.1"):
        write(f"Cellar/{formula}/INSTALL_RECEIPT.json", "{}")
        libraries.append(str(write(f"Cellar/{formula}/lib/library.dylib", "")))
    write("Cellar/openssl@3/3.6.0/LICENSE.txt", "Apache")
    with pytest.raises(SystemExit, match=r"No licence was found for: xz-5\.8\.1$"):
        licences.gather(libraries, tmp_path / "out")
    write("Cellar/xz/5.8.1/COPYING", "0BSD")
    licences.gather(libraries, tmp_path / "out")
    assert (tmp_path / "out/openssl@3-3.6.0/LICENSE.txt").read_text("utf-8") == "Apache"
    assert (tmp_path / "out/xz-5.8.1/COPYING").read_text("utf-8") == "0BSD"


def test_a_package_brings_every_licence_that_it_declares(write, folder, tmp_path, monkeypatch):
    names = ("voice.py", "voice-1.dist-info/licenses/NOTICE", "voice-1.dist-info/licenses/mpl.txt")
    module, *_texts = [write(name, "") for name in names]
    write("voice-1.dist-info/METADATA", "Name: voice\nVersion: 1\n")
    write("voice-1.dist-info/RECORD", "\n".join(names))
    package = metadata.Distribution.at(folder / "voice-1.dist-info")
    monkeypatch.setattr(metadata, "distributions", lambda: [package])
    licences.gather([str(module)], tmp_path / "out")
    assert {path.name for path in (tmp_path / "out/voice-1").iterdir()} == {"NOTICE", "mpl.txt"}


def test_the_workflow_asks_for_no_runner_that_is_being_retired():
    workflow = YAML().load(Path(ROOT, ".github/workflows/test-and-build.yml"))
    systems = workflow["jobs"]["test-and-build"]["strategy"]["matrix"]["os"]
    (linux,) = (name for name in systems if name.startswith("ubuntu"))
    assert linux >= "ubuntu-24.04"
