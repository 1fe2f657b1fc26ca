"""Islands and ships' shapes, as they are drawn in a fleet's file."""

import re

from spacewar_arcade.games.battleships.rules.sea import Cell, Shape
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.faults import Fault

_FILLED, _EMPTY = "xX#", ".~-_"


def rows_of(drawn: str) -> list[str]:
    """A slash may stand for a new line."""
    rows = ["".join(row.split()) for row in re.split("[\n/]", drawn) if row.strip()]
    if odd := next((sign for sign in "".join(rows) if sign not in _FILLED + _EMPTY), None):
        raise Fault(msg("draw with “X” and “.”, not with “{sign}”", sign=odd))
    return rows


def check_spaces(drawn: str) -> None:
    """Spaces are ignored, so a ship in which they stand for water or a new row is refused."""
    rows = rows_of(drawn)
    lines = [line.rstrip() for line in drawn.split("\n") if line.strip()]
    if len(rows) == 1:
        words = drawn.split()
        has_meaning = len(words) > 1 and all(len(word) > 1 for word in words)
    else:
        indents = {len(line) - len(line.lstrip()) for line in lines}
        is_solid = any(len(word) > 1 for word in drawn.split())  # and not spaced out, as “X X X”
        has_gaps = is_solid and any(" " in line.strip() for line in lines if "/" not in line)
        is_ragged = len(set(map(len, rows))) > 1
        has_meaning = is_ragged and (len(indents) > 1 or has_gaps)
    if has_meaning:
        raise Fault(msg("draw water with “.” and end a row with “/”, not with spaces"))


def filled(drawn: str) -> tuple[Cell, ...]:
    rows = enumerate(rows_of(drawn))
    return tuple(Cell(y, x) for y, row in rows for x, sign in enumerate(row) if sign in _FILLED)


def shape_of(drawn: str) -> Shape:
    cells = sorted(filled(drawn), key=lambda cell: cell[::-1])
    joined = cells[:1]
    for row, column in joined:
        beside = (c for c in cells if abs(c.row - row) + abs(c.column - column) == 1)
        joined += [cell for cell in beside if cell not in joined]
    if not cells or len(joined) < len(cells):
        raise Fault(msg("a ship’s squares must be joined by their sides"))
    return tuple((row - cells[0].row, column - cells[0].column) for row, column in cells)
