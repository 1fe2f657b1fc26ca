"""Synthesises every sound, or those of the games named.

A module of audio/ has `sounds()`, which yields each file's path, peak level and samples.
"""

import sys
import wave
from importlib import import_module
from pathlib import Path

import numpy as np

from scripts.assets.audio.synth import RATE, Samples
from scripts.environment import ROOT
from spacewar_arcade.games.registry import GAMES


def save(path: Path, level: float, sound: Samples) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes((sound / np.abs(sound).max() * level * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    for part in sys.argv[1:] or ["arcade", *GAMES]:
        for name, level, sound in import_module(
            f"scripts.assets.audio.{part.replace('-', '_')}"
        ).sounds():
            save(ROOT / name, level, sound)
