"""Turns the path of a stroke into lines. A point is a complex number."""

import cmath
import re
from itertools import pairwise

from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.faults import Fault

SIZE = (120, 100)
_NUMBER_COUNTS = {"M": 2, "L": 2, "Q": 4, "O": 3, "Z": 0}  # how many follow each command
_CURVE_PIECES = 12  # Curves and circles are drawn as straight pieces.
_CIRCLE_PIECES = 36
_CIRCLE_START = -0.3  # of a turn, which is near the top, where a hand would begin
_LONGEST_QUOTE = 40  # characters of a path in a message


def trace(path: str) -> list[list[complex]]:
    """Returns a path's lines, each as its points. Raises Fault if it cannot be drawn."""
    lines: list[list[complex]] = []
    # Each step begins at a letter, which is its command.
    for step in re.split(r"(?=[A-Za-z])", path.replace(",", " ").strip()):
        if not step:
            continue
        command = step[0]
        numbers = _checked_numbers(step, is_first=not lines)
        # The numbers pair up as x and y, and a circle's radius is left over.
        points = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=False)]
        if command == "O":
            lines.append(_circle(centre=points[0], radius=numbers[2]))
        elif command == "M":
            lines.append(points)
        elif command == "Q":
            lines[-1] += _curve(start=lines[-1][-1], pull=points[0], end=points[1])
        elif command == "L":
            lines[-1] += points
        else:  # Z closes the line.
            lines[-1].append(lines[-1][0])
    if not any(map(length, lines)):
        raise Fault(msg("this path draws nothing"))
    return lines


def _circle(centre: complex, radius: float) -> list[complex]:
    turns = [n / _CIRCLE_PIECES + _CIRCLE_START for n in range(_CIRCLE_PIECES + 1)]
    return [centre + cmath.rect(radius, cmath.tau * turn) for turn in turns]


def _curve(start: complex, pull: complex, end: complex) -> list[complex]:
    """Returns the points of a quadratic Bézier curve, after its start."""
    shares = [n / _CURVE_PIECES for n in range(1, _CURVE_PIECES + 1)]
    return [(1 - t) ** 2 * start + 2 * t * (1 - t) * pull + t * t * end for t in shares]


def length(line: list[complex]) -> float:
    return sum(abs(end - start) for start, end in pairwise(line))


def _is_in_range(number: str) -> bool:
    if not re.fullmatch(r"[0-9]{1,3}(\.[0-9]*)?", number):
        return False
    return float(number) <= max(SIZE)


def _checked_numbers(step: str, is_first: bool) -> list[float]:
    command = step[0]
    written = step[1:].split()
    has_no_start = is_first and command not in "MO"
    are_in_range = all(map(_is_in_range, written))
    if len(written) != _NUMBER_COUNTS.get(command) or has_no_start or not are_in_range:
        why = msg(
            "“{step}” cannot be drawn; write M x y, L x y, Q cx cy x y, O x y radius or Z, with "
            "numbers from 0 to {limit}",
            step=step.strip()[:_LONGEST_QUOTE],
            limit=max(SIZE),
        )
        raise Fault(why)
    return list(map(float, written))
