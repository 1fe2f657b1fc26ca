#!/usr/bin/env python3
"""Synthesises every sound in assets/sounds/ and in the themes."""

import wave
from collections.abc import Callable, Sequence
from pathlib import Path

import bootstrap  # noqa: F401

import numpy as np
from numpy.typing import NDArray

from environment import ROOT

RATE = 22_050
Samples = NDArray[np.float64]


def clock(seconds: float) -> Samples:
    return np.arange(int(seconds * RATE)) / RATE


def tone(
    seconds: float, start: float, end: float = 0, bright: float = 0, wobble: float = 0
) -> Samples:
    """A pitch that glides from `start` to `end` hertz. `bright` adds overtones."""
    time = clock(seconds)
    pitch = start * ((end or start) / start) ** (time / seconds)
    phase = 2 * np.pi * np.cumsum(pitch * (1 + 0.04 * bool(wobble) * np.sin(wobble * time))) / RATE
    return np.asarray(sum(bright ** (n - 1) * np.sin(n * phase) for n in range(1, 6)))


def square(seconds: float, start: float, end: float = 0) -> Samples:
    return np.sign(tone(seconds, start, end))


def noise(seconds: float, cutoff: float) -> Samples:
    white = np.random.default_rng(int(cutoff)).normal(size=len(clock(seconds)))
    pitches = np.fft.rfftfreq(len(white), 1 / RATE)
    soft = np.fft.irfft(np.fft.rfft(white) / (1 + (pitches / cutoff) ** 2), len(white))
    return np.asarray(soft / np.abs(soft).max())


def shaped(sound: Samples, decay: float, attack: float = 0.004) -> Samples:
    time = np.arange(len(sound)) / RATE
    closing = np.minimum(1, time[::-1] / 0.02)
    return np.asarray(sound * np.minimum(1, time / attack) * np.exp(-decay * time) * closing)


def mix(*parts: tuple[float, Samples]) -> Samples:
    """Each part starts that many seconds in."""
    whole = np.zeros(max(int(start * RATE) + len(part) for start, part in parts))
    for start, part in parts:
        whole[int(start * RATE) : int(start * RATE) + len(part)] += part
    return whole


def bell(pitch: float) -> Samples:
    return shaped(tone(0.7, pitch, bright=0.35), 5)


def beep(pitch: float) -> Samples:
    return shaped(square(0.11, pitch), 2)


def tune(notes: Sequence[int], gap: float, voice: Callable[[float], Samples] = bell) -> Samples:
    """Notes are semitones from A4."""
    return mix(*((gap * n, voice(440 * 2 ** (note / 12))) for n, note in enumerate(notes)))


def sounds() -> dict[str, tuple[float, Samples]]:
    """Each with its peak level."""
    rumble = shaped(noise(1.5, 260), 2.6) + 0.5 * shaped(tone(1.5, 90, 28), 3)
    return {
        "click": (0.35, shaped(tone(0.07, 880, 660, 0.2), 50)),
        "move": (0.18, shaped(tone(0.04, 1320), 80)),
        "confirm": (0.4, mix((0, shaped(tone(0.1, 660), 25)), (0.06, shaped(tone(0.16, 990), 22)))),
        "refuse": (0.35, mix(*((at, shaped(tone(0.09, 170, 140, 0.6), 18)) for at in (0, 0.1)))),
        "shutter": (
            0.4,
            mix((0, shaped(noise(0.05, 5000), 70)), (0.07, shaped(noise(0.08, 3000), 50))),
        ),
        "phasers": (0.45, shaped(tone(0.5, 1500, 420, 0.6, 260) + 0.3 * noise(0.5, 4000), 4)),
        "torpedo": (0.5, shaped(tone(0.45, 520, 110, 0.4) + 0.6 * noise(0.45, 1200), 7)),
        "hit": (0.6, shaped(noise(0.3, 1500) + 0.6 * tone(0.3, 210, 70), 14)),
        "intercept": (0.45, shaped(noise(0.22, 4200) + 0.5 * tone(0.22, 1200, 500), 20)),
        "collision": (0.65, shaped(noise(0.45, 600) + 0.3 * tone(0.45, 97, bright=0.8), 9)),
        "explosion": (0.85, rumble + 0.5 * shaped(noise(1.5, 2400), 9)),
        "cloak": (0.3, shaped(tone(0.7, 900, 220, 0.2, 70), 3, 0.12)),
        "jump": (0.4, shaped(tone(0.4, 140, 2200, 0.4, 150), 4, 0.15)),
        "regeneration": (0.25, tune((10, 14, 17), 0.06)),
        "engines": (0.25, shaped(noise(1.3, 200) + 0.25 * tone(1.3, 55, 75, 0.5), 2, 0.3)),
        "victory": (0.5, tune((-2, 2, 5, 10, 5, 10, 14), 0.12)),
        "defeat": (0.45, tune((0, -2, -5, -9), 0.24)),
        "fanfare": (
            0.55,
            mix((0, tune((-2, -2, -2, 2, 5), 0.13)), (0.8, tune((2, 5, 10, 14), 0.02))),
        ),
    }


def theme_sounds() -> dict[str, dict[str, tuple[float, Samples]]]:
    bubbles = ((0.07 * n, shaped(tone(0.12, 200 + 70 * n, 520 + 120 * n), 22)) for n in range(4))
    return {
        "lantern-deep": {
            "song": (0.45, shaped(tone(0.7, 380, 820, 0.35, 45), 3, 0.03)),
            "bubble": (0.5, mix(*bubbles)),
        },
        "pocket": {
            "zap": (0.2, shaped(square(0.25, 1800, 900), 3)),
            "pew": (0.2, shaped(square(0.2, 700, 200), 4)),
            "tick": (0.2, shaped(square(0.06, 300), 10)),
            "crunch": (0.28, shaped(np.sign(noise(0.6, 700)), 5)),
            "warble": (0.16, tune((15, 8, 15, 8), 0.11, beep)),
            "blip": (0.12, beep(1047)),
            "win": (0.2, tune((3, 7, 10, 15, 10, 15), 0.12, beep)),
            "lose": (0.2, tune((3, 2, 1, -9), 0.18, beep)),
        },
    }


def save(path: Path, level: float, sound: Samples) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes((sound / np.abs(sound).max() * level * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    for name, (level, sound) in sounds().items():
        save(ROOT / "assets" / "sounds" / f"{name}.wav", level, sound)
    for theme, own in theme_sounds().items():
        for name, (level, sound) in own.items():
            save(ROOT / "themes" / theme / "sounds" / f"{name}.wav", level, sound)
