"""Reads islands and ships' shapes, as they are drawn in a fleet's file."""

import re

from spacewar_arcade.games.battleships.rules.sea import Cell, Shape
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.faults import Fault

_FILLED = "xX#"
_EMPTY = ".~-_"


def rows_of(drawn: str) -> list[str]:
    """Splits a drawing into rows without spaces. A slash may stand for a new line."""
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
        is_solid = any(len(word) > 1 for word in drawn.split())  # “X X X” is not solid.
        has_gaps = is_solid and any(" " in line.strip() for line in lines if "/" not in line)
        is_ragged = len(set(map(len, rows))) > 1
        has_meaning = is_ragged and (len(indents) > 1 or has_gaps)
    if has_meaning:
        raise Fault(msg("draw water with “.” and end a row with “/”, not with spaces"))


def filled(drawn: str) -> tuple[Cell, ...]:
    """Returns the squares that a drawing fills."""
    rows = enumerate(rows_of(drawn))
    return tuple(Cell(y, x) for y, row in rows for x, sign in enumerate(row) if sign in _FILLED)


def shape_of(drawn: str) -> Shape:
    """Returns a ship's squares, counted from the top one of its leftmost column."""
    cells = sorted(filled(drawn), key=lambda cell: (cell.column, cell.row))
    # The list grows while it is walked, until it holds all that is joined to the first square.
    joined = cells[:1]
    for row, column in joined:
        beside = (cell for cell in cells if abs(cell.row - row) + abs(cell.column - column) == 1)
        joined += [cell for cell in beside if cell not in joined]
    if not cells or len(joined) < len(cells):
        raise Fault(msg("a ship’s squares must be joined by their sides"))
    return tuple((row - cells[0].row, column - cells[0].column) for row, column in cells)
