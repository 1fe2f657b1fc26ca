"""Makes the project's `.venv` from the locked requirements. Standard library only.

It must run on whichever Python a computer has, also one that the game cannot use.
"""

from __future__ import annotations

import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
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


def say(text: str) -> None:
    # Standard output belongs to the command being run, which may be printing JSON.
    print(text, file=sys.stderr, flush=True)


def _answer(*command: str) -> str | None:
    """What it prints, if it works."""
    try:
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()
    except (OSError, subprocess.CalledProcessError):
        return None


def _installed_python() -> str | None:
    commands = (own for v in SUPPORTED for own in ([f"python{v}"], ["py", f"-{v}"]))
    found = (_answer(*command, "-c", "import sys; print(sys.executable)") for command in commands)
    return next(filter(None, found), None)


def _fetched_python() -> str | None:
    """By uv, which comes from the package index for the moment if it is missing."""
    say(f"This Python is too old or too new. Fetching Python {SUPPORTED[0]} (first use only)...")
    with tempfile.TemporaryDirectory() as scratch:
        if not shutil.which("uv"):
            _answer(
                sys.executable, "-m", "pip", "install", "--retries=1", "--target", scratch, "uv"
            )
        uv = shutil.which("uv") or shutil.which("uv", path=str(Path(scratch, "bin"))) or "uv"
        find = (uv, "python", "find", "--system", "--no-project", SUPPORTED[0])
        if not _answer(*find):
            _answer(uv, "python", "install", "--no-bin", "--no-registry", SUPPORTED[0])
        return _answer(*find)


def _move_to_a_supported_python() -> None:
    if ".".join(map(str, sys.version_info[:2])) not in SUPPORTED:
        python = _installed_python() or _fetched_python()
        sys.exit(subprocess.call([python, *sys.argv]) if python else _NO_PYTHON)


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
        sys.exit(f"Could not install {requirements}. Connect to the internet and try again.")
    except OSError as error:
        sys.exit(f"Could not make the environment in {VENV}: {error}")
    _stamp(requirements).write_text(_digest(requirements), "utf-8")


def run(*arguments: str) -> NoReturn:
    """Becomes the environment's Python."""
    command = [str(PYTHON), *arguments]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)
