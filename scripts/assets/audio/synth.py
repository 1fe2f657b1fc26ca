"""Tones, noise and envelopes."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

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
