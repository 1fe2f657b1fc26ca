"""What a package's view may ask of the arcade."""

from pathlib import Path
from typing import Any

from spacewar_arcade.ui.packaged.view_host import running_host
from spacewar_arcade.ui.widgets import window


def asset(name: str) -> Path:
    """Finds a file in the package's `data` folder, or the one with which a mod replaces it."""
    path = window().library.find(name)
    if path is None:
        raise FileNotFoundError(name)
    return path


def play_sound(name: str) -> None:
    """Plays a sound at the volume of the player's settings."""
    window().speaker.effect(name)


def chosen_variant() -> Any:
    """Returns the variant of the real-time game that is being played."""
    return running_host().variant


def finish(points: int, *, won: bool = False) -> None:
    """Ends the real-time game that is being played, and stores its score."""
    running_host().finish(int(points), won)
