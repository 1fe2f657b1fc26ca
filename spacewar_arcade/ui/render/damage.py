"""Finds the parts of a picture that differ between two lists of what is drawn in it."""

import math
import struct
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import TypeAlias

Box: TypeAlias = tuple[int, int, int, int]  # left, bottom, right, top, in pixels
# A texture, whether it is an outline, a clip, and a packed quad or a function that draws.
Stroke: TypeAlias = tuple[Hashable, bool, Box | None, bytes | Callable[[], None]]

QUAD = struct.Struct("16f")
EVERYWHERE: Box = (0, 0, 32767, 32767)
_PASS_COST = 12_000  # pixels that take as long to paint as one more box does to set up
_MOST_BOXES = 24


def shared(a: Box, b: Box) -> Box:
    return max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3])


def area(box: Box) -> int:
    left, bottom, right, top = box
    return (right - left) * (top - bottom) if left < right and bottom < top else 0


def bounds(stroke: Stroke) -> Box:
    _texture, _is_hollow, clip, quad = stroke
    if callable(quad):
        return clip or EVERYWHERE
    x, y, across, down, angle, _radius, _width, soft = QUAD.unpack(quad)[:8]
    across, down = abs(across) + soft + 1, abs(down) + soft + 1
    if angle:
        cos, sin = abs(math.cos(angle)), abs(math.sin(angle))
        across, down = across * cos + down * sin, across * sin + down * cos
    box = int(x - across), int(y - down), int(x + across) + 1, int(y + down) + 1
    return shared(box, clip) if clip else box


def touched(stroke: Stroke) -> Iterator[Box]:
    _texture, is_hollow, clip, quad = stroke
    if not is_hollow or callable(quad):
        yield bounds(stroke)
        return
    left, bottom, right, top = bounds((None, False, None, quad))
    radius, width, soft = QUAD.unpack(quad)[5:8]
    rim = int(0.3 * radius + width + 2 * soft) + 4
    for side in (
        (left, bottom, right, bottom + rim),
        (left, top - rim, right, top),
        (left, bottom, left + rim, top),
        (right - rim, bottom, right, top),
    ):
        yield shared(side, clip or EVERYWHERE)


def differences(before: Sequence[Stroke], now: Sequence[Stroke]) -> set[Stroke]:
    """Without these, the two lists are the same."""
    if before == now:
        return set()
    changed = set(before).symmetric_difference(now)
    while True:
        old, new = ([one for one in some if one not in changed] for some in (before, now))
        if old == new:
            return changed
        # The same strokes come in another order, or another number of times.
        counts = Counter(old).items() ^ Counter(new).items()
        moved = (one for pair in zip(old, new, strict=False) if pair[0] != pair[1] for one in pair)
        changed.update([stroke for stroke, _count in counts] or moved)


def gathered(parts: Iterable[Box], whole: Box) -> list[Box]:
    """A few boxes that cover them all."""
    boxes: list[Box] = []
    for box in sorted({shared(part, whole) for part in parts}, key=area, reverse=True):
        left, bottom, right, top = box
        for x0, y0, x1, y1 in boxes:
            if x0 <= left and y0 <= bottom and x1 >= right and y1 >= top:
                break
        else:
            if area(box):
                _take_in(boxes, box)
    return boxes if sum(map(area, boxes)) < area(whole) else [whole]


def _take_in(boxes: list[Box], box: Box) -> None:
    """Joins it to the one with which it wastes least, if that is cheaper than a box of its own."""
    left, bottom, right, top = box
    joined = [
        (min(left, x0), min(bottom, y0), max(right, x1), max(top, y1)) for x0, y0, x1, y1 in boxes
    ]
    gains = [area(both) - area(one) for both, one in zip(joined, boxes, strict=True)]
    if boxes and (min(gains) - area(box) < _PASS_COST or len(boxes) == _MOST_BOXES):
        nearest = gains.index(min(gains))
        boxes[nearest] = joined[nearest]
    else:
        boxes.append(box)
