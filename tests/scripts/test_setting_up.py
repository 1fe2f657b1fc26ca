"""Setting up on systems that are simulated, with a folder of wheels in place of the index."""

import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from scripts import environment
from tests.helpers import ROOT


def add_wheel(index, name, tag):
    with zipfile.ZipFile(index / f"{name}-1.0-{tag}.whl", "w") as wheel:
        about = f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n"
        wheel.writestr(f"{name}-1.0.dist-info/METADATA", about)
        wheel.writestr(f"{name}-1.0.dist-info/WHEEL", f"Wheel-Version: 1.0\nTag: {tag}\n")


@pytest.fixture
def index(tmp_path, monkeypatch):
    pytest.importorskip("pip")
    index = tmp_path / "index"
    index.mkdir()
    (tmp_path / "requirements.txt").write_text("physics==1.0\n", "utf-8")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", index.as_uri())
    monkeypatch.setattr(environment, "ROOT", tmp_path)
    monkeypatch.setattr(environment, "VENV", tmp_path / ".venv")
    monkeypatch.setattr(environment, "PYTHON", Path(sys.executable))
    monkeypatch.setattr("venv.create", lambda *_where, **_how: None)
    return index


def refusal():
    with pytest.raises(SystemExit) as stop:
        environment.prepare("requirements.txt")
    return stop.value.code


@pytest.mark.slow
def test_a_library_with_no_wheel_is_named(index):
    add_wheel(index, "packaging", "py3-none-any")
    add_wheel(index, "physics", "py3-none-another_system")
    said = refusal()
    assert "The library physics has no ready-made package (wheel) for this system" in said
    assert "Connect to the internet" not in said


@pytest.mark.slow
def test_with_no_index_the_internet_is_blamed(index):
    assert "Connect to the internet" in refusal()


@pytest.fixture
def windows(monkeypatch, tmp_path):
    """Gives the programs that were started, on a Windows where only these commands answer."""

    def windows(platform, answers):
        started = []

        def answer(*command):
            line = " ".join(command)
            return next((said for start, said in answers.items() if line.startswith(start)), None)

        monkeypatch.setattr(environment, "PYTHON", tmp_path / "none")
        monkeypatch.setattr(environment, "_answer", answer)
        monkeypatch.setattr("sysconfig.get_platform", lambda: platform)
        monkeypatch.setattr("shutil.which", lambda name, **_where: name)
        monkeypatch.setattr("subprocess.call", lambda command: started.append(command[0]))
        monkeypatch.setattr("venv.create", lambda *_where, **_how: pytest.fail("it has no wheels"))
        return started

    return windows


@pytest.mark.parametrize("platform", ["win-arm64", "win32"])
def test_windows_moves_to_an_installed_python_that_has_wheels(windows, platform):
    own = f"{platform} C:/own/python.exe"
    started = windows(platform, {"py -3.13": own, "py -3.12": "win-amd64 C:/A B/python.exe"})
    refusal()
    assert started == ["C:/A B/python.exe"]


def test_windows_on_arm_fetches_a_python_that_has_wheels(windows):
    find = "uv python find --system --no-project cpython-3.13-windows-x86_64-none"
    started = windows("win-arm64", {find: "C:/x64.exe", "C:/x64.exe": "win-amd64 C:/x64.exe"})
    refusal()
    assert started == ["C:/x64.exe"]


@pytest.mark.parametrize("platform", ["win-arm64", "win32"])
def test_windows_is_told_which_python_to_install(windows, platform):
    started = windows(platform, {"py -3.13": f"{platform} C:/own/python.exe"})
    assert "Windows installer (64-bit)" in refusal()
    assert not started


@pytest.mark.skipif(sys.platform != "win32", reason="needs cmd.exe")
@pytest.mark.parametrize(
    ("code", "arguments", "waits"), [(3, [], True), (0, [], False), (3, ["check"], False)]
)
def test_a_double_clicked_window_stays_open_after_an_error(write, code, arguments, waits):
    script = write("script.py", f"raise SystemExit({code})")
    command = ["cmd", "/c", ROOT / "scripts/with_python.cmd", script, *arguments]
    done = subprocess.run(command, input=b"\r\n", capture_output=True)
    assert done.returncode == code
    assert bool(done.stdout.strip()) == waits  # "Press any key", in the system's language
