"""Hangman's sounds: soft, since a whole class may be playing."""

from collections.abc import Iterator

import numpy as np

from scripts.assets.audio.synth import Samples, clock, mix, noise, shaped, tone, tune


def _marimba(pitch: float) -> Samples:
    return shaped(tone(0.35, pitch) + 0.25 * shaped(tone(0.35, 4 * pitch), 30), 11)


def _scratch(seconds: float, strokes: float, cutoff: float) -> Samples:
    hiss = noise(seconds, cutoff) - 0.6 * noise(seconds, cutoff / 5)
    return shaped(hiss * np.sin(np.pi * strokes * clock(seconds) / seconds) ** 2, 1.5)


def sounds() -> Iterator[tuple[str, float, Samples]]:
    effects = {
        "right": (0.45, tune((3, 10), 0.08, _marimba)),
        "wrong": (0.4, mix((0, tune((-12, -14), 0.11, _marimba)), (0.1, _scratch(0.5, 3, 4200)))),
        "solved": (0.5, tune((3, 7, 10, 15, 19), 0.075, _marimba)),
        "count": (0.3, shaped(tone(0.12, 1568, bright=0.2), 28)),
        "hint": (0.35, tune((14, 17, 22), 0.06)),
        "over": (0.45, tune((3, 2, 0, -2, -9), 0.17, _marimba)),
        "wipe": (0.22, _scratch(0.42, 2, 900)),
    }
    for name, (level, sound) in effects.items():
        yield f"assets/sounds/hangman/{name}.wav", level, sound
