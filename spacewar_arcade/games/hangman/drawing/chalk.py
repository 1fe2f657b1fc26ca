"""Turns strokes into grains of chalk, in the order in which a hand would lay them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.hangman.content.pictures import Stroke
from spacewar_arcade.games.hangman.content.stroke_paths import trace

# Each row is one grain: x, y, its size, and its premultiplied red, green, blue and alpha.
Grains = NDArray[np.float32]
_GRAIN_COLUMNS = 7
PLACE = slice(0, 2)  # the columns of x and y
GRAIN_SIZE = 2  # the column of the size
_Points = NDArray[np.complex128]  # A point is x + yj.

# Lengths are in the units of a stroke's path.
_DENSITY = 18  # grains to a square unit
_GRAIN_SIZES = (0.4, 0.8)
_GRAIN_ALPHAS = (0.45, 1)
_LIGHTEST_TOUCH = 0.45  # the share of its alpha that a grain keeps with no pressure at all
# The hand wobbles, and presses harder and softer, in three waves along the line. Their lengths
# (for each radian) differ, so that they form no pattern.
_WOBBLE = 0.13
_WOBBLE_X_WAVE = 2.3
_WOBBLE_Y_WAVE = 3.1
_PRESSURE_SWING = 0.14
_PRESSURE_WAVE = 1.7
_SHADING_GAP = 1.25
_SHADING_WIDTH = 0.95
_SHADING_PRESSURE = 0.5
_SLANT = np.exp(0.9j)  # Multiplying a point by this turns it by 0.9 radians.


@lru_cache(maxsize=256)
def grains(strokes: tuple[Stroke, ...]) -> Grains:
    rng = np.random.default_rng(len(strokes))
    laid = [np.zeros((0, _GRAIN_COLUMNS))]
    for stroke in strokes:
        lines = [np.array(line) for line in trace(stroke.path)]
        laid += [
            _scatter_along(line, stroke, rng, width=stroke.width, pressure=1) for line in lines
        ]
        if stroke.shade:
            for hatch in chain.from_iterable(map(_shading, lines)):
                laid.append(_scatter_along(hatch, stroke, rng, _SHADING_WIDTH, _SHADING_PRESSURE))
    return np.vstack(laid).astype(np.float32)


def _scatter_along(
    line: _Points, stroke: Stroke, rng: np.random.Generator, width: float, pressure: float
) -> NDArray[np.float64]:
    """Scatters grains along a line, whose points are complex numbers."""
    piece_lengths = np.abs(np.diff(line))
    point_distances = np.concatenate(([0], np.cumsum(piece_lengths)))
    length = point_distances[-1]
    count = int((length + width) * width * _DENSITY * pressure) + 1
    x_phase, y_phase, pressure_phase = rng.uniform(0, 6, 3)  # in radians

    # From here on, each array has an entry for each grain.
    distances = np.linspace(0, length, count)
    on_the_line = np.interp(distances, point_distances, line)
    wobble_x = np.sin(distances / _WOBBLE_X_WAVE + x_phase)
    wobble_y = np.sin(distances / _WOBBLE_Y_WAVE + y_phase)
    wobble = _WOBBLE * (wobble_x + 1j * wobble_y)
    places = on_the_line + wobble + _points_in_a_disc(width / 2, count, rng)

    swing = _PRESSURE_SWING * np.sin(distances / _PRESSURE_WAVE + pressure_phase)
    alphas = rng.uniform(*_GRAIN_ALPHAS, count) * (1 - _PRESSURE_SWING + swing)
    alphas *= _LIGHTEST_TOUCH + (1 - _LIGHTEST_TOUCH) * pressure
    sizes = rng.uniform(*_GRAIN_SIZES, count)
    return np.column_stack((places.real, places.imag, sizes, premultiplied(stroke.colour, alphas)))


def _points_in_a_disc(radius: float, count: int, rng: np.random.Generator) -> _Points:
    distances = radius * np.sqrt(rng.random(count))  # The root spreads them evenly over the area.
    directions = np.exp(2j * np.pi * rng.random(count))
    points: _Points = distances * directions
    return points


def premultiplied(colour: RGB, alphas: NDArray[np.float64]) -> NDArray[np.float64]:
    """Returns the four colour columns of `Grains`, with a row for each alpha."""
    opaque = [*np.divide(colour, 255), 1]
    return np.outer(alphas, opaque)


def _shading(outline: _Points) -> Iterator[_Points]:
    """Yields slanted lines that fill a shape."""
    # The shape is turned, cut by level lines, and the cuts are turned back.
    starts = outline * _SLANT  # of each edge of the shape
    ends = np.roll(starts, -1)
    for level in np.arange(starts.imag.min() + 0.5, starts.imag.max(), _SHADING_GAP):
        is_cut = (starts.imag < level) != (ends.imag < level)
        cut_starts = starts[is_cut]
        cut_edges = ends[is_cut] - cut_starts
        crossings = cut_starts + cut_edges * (level - cut_starts.imag) / cut_edges.imag
        # From left to right, the level enters the shape at one crossing and leaves at the next.
        for entry_and_exit in np.sort(crossings.real).reshape(-1, 2):
            yield (entry_and_exit + 1j * level) / _SLANT


def grains_between(parts: Sequence[Grains], start: float, end: float) -> Grains:
    """Returns the grains from one count of parts to another. The counts need not be whole."""
    pieces = [np.zeros((0, _GRAIN_COLUMNS), np.float32)]
    for index, part in enumerate(parts):
        from_share = max(0, start - index)
        to_share = min(1, end - index)
        if from_share < to_share:
            pieces.append(part[round(len(part) * from_share) : round(len(part) * to_share)])
    return np.vstack(pieces)
