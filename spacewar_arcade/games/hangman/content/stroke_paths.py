"""Turns the path of a stroke into lines. A point is a complex number."""

import cmath
import re
from itertools import pairwise

from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.faults import Fault

SIZE = (120, 100)
_NUMBERS = {"M": 2, "L": 2, "Q": 4, "O": 3, "Z": 0}
_CURVE, _CIRCLE = 12, 36  # straight pieces


def trace(path: str) -> list[list[complex]]:
    """Raises Fault for a path that cannot be drawn."""
    lines: list[list[complex]] = []
    for step in re.split(r"(?=[A-Za-z])", path.replace(",", " ").strip()):
        if not step:
            continue
        command, numbers = step[0], _numbers(step, is_first=not lines)
        points = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=False)]
        if command == "O":
            turns = (2 * cmath.pi * (n / _CIRCLE - 0.3) for n in range(_CIRCLE + 1))
            lines.append([points[0] + cmath.rect(numbers[2], turn) for turn in turns])
        elif command == "M":
            lines.append(points)
        elif command == "Q":
            start, (pull, end) = lines[-1][-1], points
            shares = (n / _CURVE for n in range(1, _CURVE + 1))
            lines[-1] += [
                (1 - t) ** 2 * start + 2 * t * (1 - t) * pull + t * t * end for t in shares
            ]
        else:
            lines[-1] += points or lines[-1][:1]
    if not any(map(length, lines)):
        raise Fault(msg("this path draws nothing"))
    return lines


def length(line: list[complex]) -> float:
    return sum(abs(b - a) for a, b in pairwise(line))


def _numbers(step: str, is_first: bool) -> list[float]:
    command, written = step[0], step[1:].split()
    if (
        len(written) != _NUMBERS.get(command)
        or (is_first and command not in "MO")
        or not all(re.fullmatch(r"[0-9]{1,3}(\.[0-9]*)?", number) for number in written)
        or any(float(number) > max(SIZE) for number in written)
    ):
        why = msg(
            "“{step}” cannot be drawn; write M x y, L x y, Q cx cy x y, O x y radius or Z, with "
            "numbers from 0 to {limit}",
            step=step.strip()[:40],
            limit=max(SIZE),
        )
        raise Fault(why)
    return list(map(float, written))
