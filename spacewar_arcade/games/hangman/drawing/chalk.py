"""Turns strokes into grains of chalk, in the order in which a hand would lay them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from spacewar_arcade.games.hangman.content.pictures import Stroke
from spacewar_arcade.games.hangman.content.stroke_paths import trace

# Each row is one grain: x, y, its size, and four numbers for its premultiplied colour.
Grains = NDArray[np.float32]
_Points = NDArray[np.complex128]
_DENSITY = 18  # grains to a square unit
_SHADING_GAP = 1.25
_SLANT = np.exp(0.9j)  # Multiplying a point by this turns it by 0.9 radians.


@lru_cache(maxsize=256)
def grains(strokes: tuple[Stroke, ...]) -> Grains:
    rng = np.random.default_rng(len(strokes))
    laid = [np.zeros((0, 7))]
    for stroke in strokes:
        lines = [np.array(line) for line in trace(stroke.path)]
        laid += [_lay(line, stroke, rng, width=stroke.width, pressure=1) for line in lines]
        if stroke.shade:
            for line in lines:
                for hatch in _shading(line):
                    laid.append(_lay(hatch, stroke, rng, width=0.95, pressure=0.5))
    return np.vstack(laid).astype(np.float32)


def _lay(
    line: _Points, stroke: Stroke, rng: np.random.Generator, *, width: float, pressure: float
) -> NDArray[np.float64]:
    """Scatters grains along a line, whose points are complex numbers."""
    along = np.concatenate(([0], np.cumsum(np.abs(np.diff(line)))))  # the distance to each point
    count = int((along[-1] + width) * width * _DENSITY * pressure) + 1
    way = np.linspace(0, along[-1], count)  # the distance to each grain
    # The hand wobbles, and presses harder and softer.
    phase = rng.uniform(0, 6, 3)
    wobble = 0.13 * (np.sin(way / 2.3 + phase[0]) + 1j * np.sin(way / 3.1 + phase[1]))
    # Each grain falls at a random point of a disc as wide as the line.
    scatter = width / 2 * np.sqrt(rng.random(count)) * np.exp(2j * np.pi * rng.random(count))
    at = np.interp(way, along, line) + wobble + scatter
    alpha = rng.uniform(0.45, 1, count) * (0.86 + 0.14 * np.sin(way / 1.7 + phase[2]))
    alpha *= 0.45 + 0.55 * pressure
    colour = np.outer(alpha, [*np.divide(stroke.colour, 255), 1])
    # Each grain has a random size. The columns are those of `Grains`.
    return np.column_stack((at.real, at.imag, rng.uniform(0.4, 0.8, count), colour))


def _shading(outline: _Points) -> Iterator[_Points]:
    """Yields slanted lines that fill a shape."""
    # The shape is turned, cut by level lines, and the cuts are turned back.
    start = outline * _SLANT
    end = np.roll(start, -1)
    for level in np.arange(start.imag.min() + 0.5, start.imag.max(), _SHADING_GAP):
        cut = (start.imag < level) != (end.imag < level)
        starts = start[cut]
        edges = end[cut] - starts
        crossings = np.sort((starts + edges * (level - starts.imag) / edges.imag).real)
        # From left to right, the level enters the shape at one crossing and leaves at the next.
        for pair in crossings.reshape(-1, 2):
            yield (pair + 1j * level) / _SLANT


def between(parts: Sequence[Grains], start: float, end: float) -> Grains:
    """Returns the grains from one count of parts to another. The counts need not be whole."""
    pieces = [
        part[round(len(part) * max(0, start - n)) : round(len(part) * min(1, end - n))]
        for n, part in enumerate(parts)
        if start - 1 < n < end
    ]
    return np.vstack([np.zeros((0, 7), np.float32), *pieces])
