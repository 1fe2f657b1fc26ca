"""Finds the isolated parts of a text, each of which has a direction of its own."""

import re
import unicodedata
from typing import NamedTuple

from spacewar_arcade.i18n import ISOLATE_END

_LEFT_TO_RIGHT = "\u2066"
_RIGHT_TO_LEFT = "\u2067"
_SIGN = re.compile("[\u2066-\u2069]")
_DEEPEST = 20  # Isolates that lie within more than this many others are ignored.
STAND_IN = "\ufffc"  # To the text around it, an isolate is one letter with no direction.


class Isolate(NamedTuple):
    start: int  # This is the place of its opening sign.
    end: int  # This is the place of its closing sign, or the end of the text.

    def inside(self, text: str) -> str:
        return text[self.start + 1 : self.end]

    def is_rtl(self, text: str) -> bool:
        """Says whether it reads from the right. Its sign may leave that to its first letter."""
        if text[self.start] in (_LEFT_TO_RIGHT, _RIGHT_TO_LEFT):
            return text[self.start] == _RIGHT_TO_LEFT
        inside = self.inside(text)
        # A list of names has no letters of its own, so it goes by the first name.
        for letter in outside(inside) + inside:
            direction = unicodedata.bidirectional(letter)
            if direction in ("L", "R", "AL"):
                return direction != "L"
        return False


def outermost(text: str) -> list[Isolate]:
    found = []
    starts: list[int] = []
    for sign in _SIGN.finditer(text):
        if sign[0] != ISOLATE_END:
            starts.append(sign.start())
        elif starts:
            start = starts.pop()
            if not starts:
                found.append(Isolate(start, sign.start()))
        if len(starts) > _DEEPEST:
            return []
    if starts:
        found.append(Isolate(starts[0], len(text)))
    return found


def outside(text: str) -> str:
    """Returns the text with a stand-in for each isolate."""
    for isolate in reversed(outermost(text)):
        text = text[: isolate.start] + STAND_IN + text[isolate.end + 1 :]
    return text


def without_signs(text: str) -> str:
    return _SIGN.sub("", text)


def carried_over(lines: list[str]) -> list[str]:
    """Opens an isolate again on each line that it goes on to, since lines are ordered singly."""
    result = []
    still_open: list[str] = []
    for line in lines:
        result.append("".join(still_open[:_DEEPEST]) + line)
        for sign in _SIGN.findall(line):
            if sign != ISOLATE_END:
                still_open.append(sign)
            elif still_open:
                still_open.pop()
    return result
