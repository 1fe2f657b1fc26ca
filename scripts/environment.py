"""Makes the project's `.venv` from the locked requirements. Standard library only.

It must run on whichever Python a computer has, also one that the game cannot use.
"""

from __future__ import annotations

import hashlib
import importlib.util
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import venv
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
SUPPORTED = ("3.13", "3.12", "3.11")  # as `requires-python` has it, the best first
_NO_PYTHON = (
    "Spacewar Arcade needs Python 3.11, 3.12 or 3.13. This computer has none of them, and none "
    "could be fetched. Connect to the internet and try again, or install Python 3.13 from "
    "python.org. It can stand beside your other Python."
)
# Some of the libraries have no wheels for Windows' other Pythons.
WINDOWS_PLATFORM = "win-amd64"
_NO_PYTHON_FOR_WINDOWS = (
    "On Windows, Spacewar Arcade needs the 64-bit (x86-64) Python 3.11, 3.12 or 3.13, because "
    "some of its libraries are not made for the ARM64 or 32-bit one. None was found, and none "
    'could be fetched. Install Python 3.13 from python.org with "Windows installer (64-bit)", '
    "which also runs on Windows 11 on Arm, and try again. It can stand beside your other Python. "
    "The game cannot run on a 32-bit Windows."
)
_NO_WHEEL = (
    "The library {package} has no ready-made package (wheel) for this system, {platform}, and "
    "building it here failed. Your internet connection is not the cause. There are wheels for "
    "64-bit Windows and Linux on x86-64, and for recent macOS. Elsewhere, install a C compiler "
    "and Python's headers, and try again. On Debian, Ubuntu or Raspberry Pi OS: "
    "sudo apt install build-essential python3-dev"
)
_DESCRIBE_PYTHON = "import sys, sysconfig; print(sysconfig.get_platform(), sys.executable)"


def say(text: str) -> None:
    # Standard output belongs to the command being run, which may be printing JSON.
    print(text, file=sys.stderr, flush=True)


def _answer(*command: str) -> str | None:
    """What it prints, if it works."""
    try:
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()
    except (OSError, subprocess.CalledProcessError):
        return None


def _is_windows() -> bool:
    return sysconfig.get_platform().startswith("win")


def _is_usable(platform: str) -> bool:
    """Windows seldom has a compiler, so there only a Python with wheels will do."""
    return platform == WINDOWS_PLATFORM or not platform.startswith("win")


def _usable_python(*command: str) -> str | None:
    """The path of the Python that a command starts, if it runs and the game can use it."""
    platform, _space, path = (_answer(*command, "-c", _DESCRIBE_PYTHON) or "").partition(" ")
    if path and _is_usable(platform):
        return path
    return None


def _installed_python() -> str | None:
    for version in SUPPORTED:
        # Asked for a bare version, Windows' launcher may prefer the Python for Arm.
        for command in ([f"python{version}"], ["py", f"-{version}"], ["py", f"-V:{version}"]):
            python = _usable_python(*command)
            if python:
                return python
    return None


def _fetched_python() -> str | None:
    """By uv, which comes from the package index for the moment if it is missing."""
    say(f"The game cannot use this Python. Fetching Python {SUPPORTED[0]} (first use only)...")
    wanted = SUPPORTED[0]
    if _is_windows():
        wanted = f"cpython-{wanted}-windows-x86_64-none"
    with tempfile.TemporaryDirectory() as scratch:
        if not shutil.which("uv"):
            _answer(
                sys.executable, "-m", "pip", "install", "--retries=1", "--target", scratch, "uv"
            )
        uv = shutil.which("uv") or shutil.which("uv", path=str(Path(scratch, "bin"))) or "uv"
        find = (uv, "python", "find", "--system", "--no-project", wanted)
        if not _answer(*find):
            _answer(uv, "python", "install", "--no-bin", "--no-registry", wanted)
        found = _answer(*find)
    return _usable_python(found) if found else None


def _move_to_a_supported_python() -> None:
    version = ".".join(map(str, sys.version_info[:2]))
    is_usable = _is_usable(sysconfig.get_platform())
    if version in SUPPORTED and is_usable:
        return
    python = _installed_python() or _fetched_python()
    if python:
        sys.exit(subprocess.call([python, *sys.argv]))
    sys.exit(_NO_PYTHON if is_usable else _NO_PYTHON_FOR_WINDOWS)


def install_debian_packages(*packages: str) -> None:
    """Installs whichever of the packages are missing. Does nothing on other systems."""
    if not (shutil.which("apt-get") and shutil.which("dpkg-query")):
        return
    missing = [name for name in packages if not _is_installed(name)]
    if not missing:
        return
    say(f"Installing missing system packages with apt-get: {' '.join(missing)}")
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    if os.geteuid() != 0:
        apt.insert(0, "sudo")
    try:
        subprocess.run([*apt, "update"], stdout=sys.stderr, check=False)
        subprocess.run([*apt, "install", "-y", *missing], stdout=sys.stderr, check=True)
    except (OSError, subprocess.CalledProcessError):
        sys.exit(f"That failed. As root, run: apt-get install {' '.join(missing)}")


def _is_installed(package: str) -> bool:
    query = ["dpkg-query", "-W", "-f=${Status}", package]
    return "ok installed" in subprocess.run(query, capture_output=True, text=True).stdout


def can_make_environment() -> bool:
    """Debian's Python comes without the part that puts pip into a new environment."""
    return any(importlib.util.find_spec(name) for name in ("ensurepip", "pip"))


def _stamp(requirements: str) -> Path:
    return VENV / f"{requirements}.installed"


def _digest(requirements: str) -> str:
    return hashlib.sha256((ROOT / requirements).read_bytes() + bytes(ROOT)).hexdigest()


def _is_current(requirements: str) -> bool:
    stamp = _stamp(requirements)
    return stamp.exists() and stamp.read_text("utf-8") == _digest(requirements)


def _why_not_installed(pip: list[str], requirements: str) -> str:
    """pip fails alike with no network and with no wheel, so it is asked two more questions."""
    trial = [*pip, "install", "--dry-run", "--ignore-installed", "--no-deps", "--retries=1"]
    # This package has one wheel for all systems.
    if _answer(*trial, "packaging") is None:
        return f"Could not install {requirements}. Connect to the internet and try again."
    only_wheels = [*trial, "--only-binary=:all:", "-r", str(ROOT / requirements)]
    errors = subprocess.run(only_wheels, capture_output=True, text=True, errors="replace").stderr
    missing = re.search(r"No matching distribution found for ([\w.-]+)", errors)
    if missing:
        return _NO_WHEEL.format(package=missing[1], platform=sysconfig.get_platform())
    return f"Could not install {requirements}. The lines above say why."


def prepare(requirements: str) -> None:
    """Brings `.venv` up to date with a lock file; quick when it already is."""
    # The development requirements hold the game's own, at the same versions.
    covering = "requirements-dev.txt" if requirements == "requirements.txt" else requirements
    if PYTHON.exists() and any(map(_is_current, (requirements, covering))):
        return
    _move_to_a_supported_python()
    if not can_make_environment():
        sys.exit("This Python has no pip. On Debian or Ubuntu: sudo apt install python3-venv")
    say(f"Installing {requirements} into .venv (first use only)...")
    has_own_pip = importlib.util.find_spec("ensurepip") is not None
    pip = (
        [str(PYTHON), "-m", "pip"]
        if has_own_pip
        else [sys.executable, "-m", "pip", "--python", str(PYTHON)]
    )
    try:
        venv.create(VENV, with_pip=has_own_pip, symlinks=os.name != "nt")
        for what in (["-r", str(ROOT / requirements)], ["--no-deps", "-e", str(ROOT)]):
            command = [*pip, "install", "--quiet", "--disable-pip-version-check", *what]
            subprocess.run(command, stdout=sys.stderr, check=True)
    except subprocess.CalledProcessError:
        sys.exit(_why_not_installed(pip, requirements))
    except OSError as error:
        sys.exit(f"Could not make the environment in {VENV}: {error}")
    _stamp(requirements).write_text(_digest(requirements), "utf-8")


def run(*arguments: str) -> NoReturn:
    """Becomes the environment's Python."""
    command = [str(PYTHON), *arguments]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)
