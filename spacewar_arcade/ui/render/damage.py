"""Finds the parts of a picture that differ between two lists of what is drawn in it."""

import math
import struct
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import TypeAlias

Box: TypeAlias = tuple[int, int, int, int]  # These are left, bottom, right and top, in pixels.
# A stroke is one thing that is drawn. It has a texture, whether it is an outline, a clip, and
# either a packed quad or a function that draws.
Stroke: TypeAlias = tuple[Hashable, bool, Box | None, bytes | Callable[[], None]]

QUAD = struct.Struct("16f")
EVERYWHERE: Box = (0, 0, 32767, 32767)
_PASS_COST = 12_000  # Setting up one more box takes as long as painting this many pixels.
_MOST_BOXES = 24


def shared(a: Box, b: Box) -> Box:
    """Returns the overlap of two boxes."""
    a_left, a_bottom, a_right, a_top = a
    b_left, b_bottom, b_right, b_top = b
    return max(a_left, b_left), max(a_bottom, b_bottom), min(a_right, b_right), min(a_top, b_top)


def area(box: Box) -> int:
    left, bottom, right, top = box
    return (right - left) * (top - bottom) if left < right and bottom < top else 0


def bounds(stroke: Stroke) -> Box:
    """Returns a box that holds all that a stroke draws."""
    _texture, _is_hollow, clip, quad = stroke
    if callable(quad):
        return clip or EVERYWHERE
    x, y, across, down, angle, _radius, _width, soft = QUAD.unpack(quad)[:8]
    # These are half the width and height, with room for the soft edge.
    across = abs(across) + soft + 1
    down = abs(down) + soft + 1
    if angle:  # A turned quad needs a larger upright box.
        cos = abs(math.cos(angle))
        sin = abs(math.sin(angle))
        across, down = across * cos + down * sin, across * sin + down * cos
    box = int(x - across), int(y - down), int(x + across) + 1, int(y + down) + 1
    return shared(box, clip) if clip else box


def touched(stroke: Stroke) -> Iterator[Box]:
    """Yields the boxes that a stroke draws in: the four sides of an outline, or else its bounds."""
    _texture, is_hollow, clip, quad = stroke
    if not is_hollow or callable(quad):
        yield bounds(stroke)
        return
    unclipped: Stroke = (None, False, None, quad)
    left, bottom, right, top = bounds(unclipped)
    radius, width, soft = QUAD.unpack(quad)[5:8]
    # A rounded corner reaches inward by about 0.3 of its radius, which is 1 - cos 45°.
    rim = int(0.3 * radius + width + 2 * soft) + 4
    for side in (
        (left, bottom, right, bottom + rim),
        (left, top - rim, right, top),
        (left, bottom, left + rim, top),
        (right - rim, bottom, right, top),
    ):
        yield shared(side, clip or EVERYWHERE)


def differences(before: Sequence[Stroke], now: Sequence[Stroke]) -> set[Stroke]:
    """Returns the strokes without which the two lists would be the same."""
    if before == now:
        return set()
    changed = set(before).symmetric_difference(now)
    while True:
        old = [stroke for stroke in before if stroke not in changed]
        new = [stroke for stroke in now if stroke not in changed]
        if old == new:
            return changed
        # The same strokes come another number of times, or else in another order.
        recounted = Counter(old).items() ^ Counter(new).items()
        if recounted:
            changed.update(stroke for stroke, _count in recounted)
            continue
        for was, became in zip(old, new, strict=True):
            if was != became:
                changed.update((was, became))


def gathered(parts: Iterable[Box], whole: Box) -> list[Box]:
    """Returns a few boxes that cover all the parts."""
    boxes: list[Box] = []
    visible = {shared(part, whole) for part in parts}
    for box in sorted(visible, key=area, reverse=True):
        if area(box) and not _is_covered(box, boxes):
            _add_box(boxes, box)
    if sum(map(area, boxes)) >= area(whole):
        return [whole]
    return boxes


def in_groups_apart(boxes: Iterable[Box]) -> list[list[Box]]:
    """Sorts boxes into a few groups, in each of which no two overlap."""
    groups: list[list[Box]] = []
    for box in boxes:
        for group in groups:
            if not any(area(shared(box, other)) for other in group):
                group.append(box)
                break
        else:
            groups.append([box])
    return groups


def _is_covered(box: Box, others: Iterable[Box]) -> bool:
    """Says whether the box lies wholly in one of the others."""
    left, bottom, right, top = box
    return any(
        x0 <= left and y0 <= bottom and x1 >= right and y1 >= top for x0, y0, x1, y1 in others
    )


def _add_box(boxes: list[Box], box: Box) -> None:
    """Joins a box to the one with which it wastes least, or adds it if that is cheaper."""
    left, bottom, right, top = box
    joined = [
        (min(left, x0), min(bottom, y0), max(right, x1), max(top, y1)) for x0, y0, x1, y1 in boxes
    ]
    growths = [area(both) - area(other) for both, other in zip(joined, boxes, strict=True)]
    if boxes and (min(growths) - area(box) < _PASS_COST or len(boxes) == _MOST_BOXES):
        nearest = growths.index(min(growths))
        boxes[nearest] = joined[nearest]
    else:
        boxes.append(box)
