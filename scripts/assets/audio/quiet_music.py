"""The loops of the launcher, of SpaceWar, and of its Age of Sail."""

from scripts.assets.audio.loops import Bar, Loop
from scripts.assets.audio.synth import Samples


def launcher() -> Samples:
    """In D major. The tune comes in the second half."""
    d, bm, g, a = (-19, -12, -3), (-22, -15, -7), (-26, -14, -10), (-24, -12, -8)
    tune: list[Bar] = [
        [(9, 1.5), (7, 0.5), (5, 2)],
        [(None, 1), (2, 1), (5, 1), (9, 1)],
        [(10, 1.5), (9, 0.5), (5, 2)],
        [(7, 3), (None, 1)],
        [(9, 1), (12, 1), (14, 2)],
        [(12, 1.5), (9, 0.5), (5, 2)],
        [(2, 1), (5, 1), (10, 1), (9, 1)],
        [(7, 2), (4, 2)],
    ]
    loop = Loop(16, 84)
    for bar, chord in enumerate((d, bm, g, a) * 4):
        loop.calm(bar, chord, (0, 1, 2, 1) if bar % 8 < 4 else (0, 2, 1, 2, 0, 1))
        loop.sing(bar, tune[bar - 8] if bar >= 8 else (), 0.13, 0.15, 1.8)
    return loop.samples


def spacewar() -> Samples:
    """In E minor, slow and sparse, so that one can think over it."""
    em, c, am, bm, g = (
        (-17, -10, -2),
        (-21, -14, -5),
        (-24, -12, -9),
        (-22, -15, -7),
        (-26, -14, -7),
    )
    calls: dict[int, Bar] = {
        2: [(2, 3), (7, 1)],
        3: [(5, 4)],
        6: [(10, 2), (9, 1), (5, 1)],
        7: [(2, 4)],
        10: [(7, 1.5), (10, 0.5), (14, 2)],
        11: [(12, 4)],
        14: [(9, 2), (5, 2)],
        15: [(4, 3)],
    }
    loop = Loop(16, 64)
    for bar, chord in enumerate((em, em, c, g, em, am, c, bm, em, g, c, am, em, c, bm, bm)):
        loop.calm(bar, chord, (0, 2) if bar % 4 < 3 else (0, 1, 2))
        loop.sing(bar, calls.get(bar, ()), 0.11, 0.1, 0.9)
    return loop.samples


def shanty() -> Samples:
    """In D Dorian, rolling in threes."""
    dm, c, f, g = (-19, -12, -4), (-21, -14, -5), (-16, -9, 0), (-26, -14, -10)
    long, short = 4 / 3, 2 / 3
    tune: list[Bar] = [
        [(5, long), (8, short), (12, long), (10, short)],
        [(7, long), (3, short), (7, 2)],
        [(8, long), (10, short), (12, long), (15, short)],
        [(14, long), (10, short), (12, 2)],
        [(12, long), (8, short), (5, long), (8, short)],
        [(10, long), (7, short), (3, 2)],
        [(5, long), (7, short), (10, long), (7, short)],
        [(5, 4)],
    ]
    loop = Loop(16, 88)
    for bar, chord in enumerate((dm, c, f, g, dm, c, g, dm) * 2):
        loop.calm(bar, chord, (0, 1, 2, 0, 2, 1))
        loop.sing(bar, tune[bar - 8] if bar >= 8 else (), 0.11, 0.4, 1.4)
    return loop.samples
