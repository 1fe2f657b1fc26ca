"""Final Hope's two loops, both in A minor. Notes are semitones from A4."""

import numpy as np

from scripts.assets.audio.loops import Bar, Loop, hertz
from scripts.assets.audio.synth import Samples, noise, shaped, tone

AM, F, C, G, DM, E = (
    (-12, -9, -5),
    (-16, -12, -9),
    (-9, -5, -2),
    (-14, -10, -7),
    (-19, -16, -12),
    (-17, -13, -10),
)
TUNE: list[Bar] = [
    [(7, 1.5), (3, 0.5), (0, 2)],
    [(3, 1), (5, 1), (8, 1.5), (7, 0.5)],
    [(7, 1.5), (3, 0.5), (10, 2)],
    [(5, 3), (2, 1)],
    [(7, 1.5), (3, 0.5), (12, 2)],
    [(12, 1), (10, 1), (8, 1), (7, 1)],
    [(5, 1.5), (7, 0.5), (8, 1), (5, 1)],
    [(7, 2), (2, 1), (-1, 1)],
]
CHORDS = (AM, F, C, G, AM, F, DM, E)


def theme() -> Samples:
    loop = Loop(8, 72)
    for bar, chord in enumerate(CHORDS):
        loop.pad(bar, chord, 0.07)
        bass = tone(4 * loop.beat, hertz(chord[0] - 12), bright=0.25)
        loop.add(4 * bar, 0.3, shaped(bass, 0.6, 0.03))
        for n, step in enumerate((0, 2, 1, 2, 0, 2, 1, 2)):
            pluck = shaped(tone(0.6, hertz(chord[step] + 12 * (n % 4 == 2)), bright=0.3), 7)
            loop.add(4 * bar + n / 2, 0.09, pluck, 2)
        loop.sing(bar, TUNE[bar], 0.24, 0.22, 1.6)
    return loop.samples


def chase() -> Samples:
    """Eight bars of pulse, then the theme's tune over it."""
    loop = Loop(16, 126)
    kick, hat = shaped(tone(0.2, 140, 38), 16), shaped(np.diff(noise(0.06, 9000)), 70)
    snare = shaped(noise(0.18, 3500), 22) + 0.4 * shaped(tone(0.18, 190, 150), 30)
    for bar in range(16):
        chord, start = CHORDS[bar % 8], 4 * bar
        loop.pad(bar, chord, 0.04)
        for n in range(8):
            bass = tone(0.22, hertz(chord[0] - 12 + 12 * (n in (3, 6))), bright=0.6)
            loop.add(start + n / 2, 0.2, shaped(bass, 8))
            loop.add(start + n / 2, 0.13 if n % 2 else 0.05, hat)
        for n in range(4):
            loop.add(start + n, 0.5, kick)
            loop.add(start + n, 0.26 * (n % 2) * (bar >= 4), snare)
        for n in range(16):
            note = chord[(0, 1, 2, 1, 2, 0)[n % 6]] + 12 * (n % 8 > 4)
            pluck = shaped(tone(0.2, hertz(note), bright=0.3 + 0.04 * (bar % 8)), 20)
            loop.add(start + n / 4, 0.09, pluck, 1)
        if bar % 8 == 7:
            for n in range(4):
                loop.add(start + 3 + n / 4, 0.08 + 0.04 * n, snare)
        if bar >= 8:
            loop.sing(bar, TUNE[bar - 8], 0.17, 0.45, 2)
    return loop.samples
