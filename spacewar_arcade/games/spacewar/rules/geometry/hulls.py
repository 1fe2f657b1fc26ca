"""What a shot has to touch: a ship's box or, for pixel-perfect hits, the shape of its picture."""

import math
import re
from functools import lru_cache
from typing import NamedTuple

from spacewar_arcade.games.spacewar.rules.geometry.field import Point

Mask = tuple[str, ...]  # square, pointing up, with # where the ship is


class Box(NamedTuple):
    """A rectangle, given by its centre relative to the ship's and by half of each side."""

    x: float
    y: float
    half_width: float
    half_height: float


Hull = tuple[Box, ...]


def square(side: float) -> Hull:
    return (Box(0, 0, side / 2, side / 2),)


def _turned_clockwise(mask: Mask) -> Mask:
    """Makes a row of each column, read from the bottom up."""
    return tuple("".join(column) for column in zip(*reversed(mask), strict=True))


@lru_cache(maxsize=128)
def shaped(mask: Mask, side: float, quarter_turns: int) -> Hull:
    """Turns a mask into a hull, with one box for each unbroken run of cells in a row."""
    for _ in range(quarter_turns):
        mask = _turned_clockwise(mask)
    cell = side / len(mask)
    boxes = []
    for row, line in enumerate(mask):
        y = (row + 0.5) * cell - side / 2
        for run in re.finditer("#+", line):
            x = (run.start() + run.end()) / 2 * cell - side / 2
            width = len(run.group()) * cell
            boxes.append(Box(x, y, half_width=width / 2, half_height=cell / 2))
    return tuple(boxes)


def hull_of(mask: Mask | None, side: float, quarter_turns: int) -> Hull:
    return shaped(mask, side, quarter_turns) if mask else square(side)


def touches(hull: Hull, at: Point, other: Point, side: float) -> bool:
    """Whether a square of that side overlaps the hull. Meeting edge to edge is no overlap."""
    x = other.x - at.x
    y = other.y - at.y
    half = side / 2
    for box in hull:
        if abs(x - box.x) < box.half_width + half and abs(y - box.y) < box.half_height + half:
            return True
    return False


def beam_length(hull: Hull, at: Point, start: Point, way: Point, width: float) -> float:
    """Returns how far a beam runs before it meets the hull, or infinity if it never does."""
    nearest = math.inf
    for box in hull:
        # The beam is inside the box where it is between its sides on both axes at once.
        enter = 0.0
        leave = math.inf
        # Each axis has the offset to the box, the beam's step, and half the box's size. The box
        # is grown by the beam's width, so that the beam can be taken as a line.
        x_axis = (at.x + box.x - start.x, way.x, box.half_width + abs(way.y) * width / 2)
        y_axis = (at.y + box.y - start.y, way.y, box.half_height + abs(way.x) * width / 2)
        for offset, step, half in (x_axis, y_axis):
            if step:
                near, far = sorted(((offset - half) / step, (offset + half) / step))
                enter = max(enter, near)
                leave = min(leave, far)
            elif abs(offset) >= half:  # It runs parallel to these sides, and outside them.
                leave = -1.0
        if enter < leave:
            nearest = min(nearest, enter)
    return nearest
