"""Synthesises every sound, or those of the games named.

A module of audio/ has `sounds()`, which yields each file's path, peak level and samples.
"""

import sys
from importlib import import_module
from pathlib import Path

import numpy as np
import soundfile

from scripts.assets.audio.synth import RATE, Samples
from scripts.environment import ROOT
from spacewar_arcade.games.registry import GAMES

_USUAL, _SOFTEST = -17, -25  # decibels
_HIGHEST_PEAK = 0.7


def loudness(sound: Samples, rate: int) -> float:
    """That of its loudest tenth of a second, in decibels below full scale."""
    energy, window = np.cumsum(np.pad(sound, (1, rate // 10)) ** 2), rate // 10
    return float(10 * np.log10((energy[window:] - energy[:-window]).max() / window))


def evened(sound: Samples, level: float) -> Samples:
    """Halfway from that peak level to the usual loudness, so that no sound startles or is lost."""
    sound = sound / np.abs(sound).max() * level
    own = loudness(sound, RATE)
    gain = 10 ** ((max(_SOFTEST, (own + _USUAL) / 2) - own) / 20)
    return np.asarray(sound * min(gain, _HIGHEST_PEAK / level))


def save(path: Path, level: float, sound: Samples) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix == ".wav":
        soundfile.write(path, evened(sound, level), RATE, "PCM_16")
        return
    # Vorbis blurs a file's two ends, so a loop begins and ends where its wave is at rest.
    start = np.convolve(np.abs(sound[: RATE // 4]), np.ones(5), "valid").argmin() + 2
    music = np.roll(sound, -start) / np.abs(sound).max() * level
    with soundfile.SoundFile(path, "w", RATE, 1, compression_level=0.3) as file:
        for second in range(0, len(music), RATE):  # the encoder cannot take much at once
            file.write(music[second : second + RATE])


if __name__ == "__main__":
    for part in sys.argv[1:] or ["arcade", *GAMES]:
        for name, level, sound in import_module(
            f"scripts.assets.audio.{part.replace('-', '_')}"
        ).sounds():
            save(ROOT / name, level, sound)
