"""Finds the parts of a picture that differ between two lists of what is drawn in it."""

import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import TypeAlias

Box: TypeAlias = tuple[int, int, int, int]  # left, bottom, right, top, in pixels
# A texture, whether it is an outline, a clip, and a quad's values or a function that draws.
Stroke: TypeAlias = tuple[Hashable, bool, Box | None, tuple[float, ...] | Callable[[], None]]

EVERYWHERE: Box = (0, 0, 32767, 32767)
_PASS_COST = 16_000  # pixels that take as long to paint as one more box does to set up
_MOST_BOXES = 16


def shared(a: Box, b: Box) -> Box:
    return max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3])


def area(box: Box) -> int:
    return max(0, box[2] - box[0]) * max(0, box[3] - box[1])


def bounds(stroke: Stroke) -> Box:
    _texture, _is_hollow, clip, values = stroke
    if callable(values):
        return clip or EVERYWHERE
    x, y, across, down, angle, _radius, _width, soft = values[:8]
    across, down = abs(across) + soft + 1, abs(down) + soft + 1
    if angle:
        cos, sin = abs(math.cos(angle)), abs(math.sin(angle))
        across, down = across * cos + down * sin, across * sin + down * cos
    box = int(x - across), int(y - down), int(x + across) + 1, int(y + down) + 1
    return shared(box, clip) if clip else box


def _touched(stroke: Stroke) -> Iterator[Box]:
    _texture, is_hollow, clip, values = stroke
    if not is_hollow or callable(values):
        yield bounds(stroke)
        return
    left, bottom, right, top = bounds((None, False, None, values))
    rim = int(0.3 * values[5] + values[6] + 2 * values[7]) + 4
    for side in (
        (left, bottom, right, bottom + rim),
        (left, top - rim, right, top),
        (left, bottom, left + rim, top),
        (right - rim, bottom, right, top),
    ):
        yield shared(side, clip or EVERYWHERE)


def damage(before: Sequence[Stroke], now: Sequence[Stroke], whole: Box) -> list[Box]:
    if before == now:
        return []
    old, new = Counter(before), Counter(now)
    changed = {stroke for stroke, _count in old.items() ^ new.items()}
    if [one for one in before if one not in changed] != [one for one in now if one not in changed]:
        return [whole]  # the same strokes in another order
    boxes: list[Box] = []
    touched = {shared(box, whole) for stroke in changed for box in _touched(stroke)}
    for box in sorted(filter(area, touched), key=lambda box: (-area(box), box)):
        _take_in(boxes, box)
    return boxes if sum(map(area, boxes)) < 0.8 * area(whole) else [whole]


def _take_in(boxes: list[Box], box: Box) -> None:
    """Joins it to the one with which it wastes least, if that is cheaper than a box of its own."""

    def joined(other: Box) -> Box:
        return (
            min(box[0], other[0]),
            min(box[1], other[1]),
            max(box[2], other[2]),
            max(box[3], other[3]),
        )

    wastes = [area(joined(other)) - area(other) - area(box) for other in boxes]
    if boxes and (min(wastes) < _PASS_COST or len(boxes) == _MOST_BOXES):
        nearest = wastes.index(min(wastes))
        boxes[nearest] = joined(boxes[nearest])
    else:
        boxes.append(box)
