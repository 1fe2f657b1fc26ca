"""Importing this restarts the running script inside `.venv`, unless the game is importable."""

import importlib.util
import sys
from pathlib import Path

import environment

if not all(importlib.util.find_spec(name) for name in ("spacewar_arcade", "arcade", "pydantic")):
    if Path(sys.prefix) == environment.VENV:
        sys.exit(f"{environment.VENV} is incomplete. Delete it and try again.")
    environment.prepare("requirements.txt")
    environment.run(*sys.argv)
