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
    for sign in "".join(rows):
        if sign not in _FILLED + _EMPTY:
            raise Fault(msg("draw with “X” and “.”, not with “{sign}”", sign=sign))
    return rows


def check_spaces(drawn: str) -> None:
    """Spaces are ignored, so a ship in which they stand for water or a new row is refused."""
    if _spaces_have_meaning(drawn):
        raise Fault(msg("draw water with “.” and end a row with “/”, not with spaces"))


def _spaces_have_meaning(drawn: str) -> bool:
    rows = rows_of(drawn)
    words = drawn.split()
    if len(rows) == 1:  # In “XXX X..” the space ends a row, but “X X X” is just spaced out.
        return len(words) > 1 and all(len(word) > 1 for word in words)
    if len({len(row) for row in rows}) <= 1:  # Rows of one length are whole without spaces.
        return False
    lines = [line.rstrip() for line in drawn.split("\n") if line.strip()]
    indents = {len(line) - len(line.lstrip()) for line in lines}
    if len(indents) > 1:
        return True
    is_spaced_out = all(len(word) == 1 for word in words)
    has_gaps = any(" " in line.strip() for line in lines if "/" not in line)
    return has_gaps and not is_spaced_out


def filled_cells(drawn: str) -> tuple[Cell, ...]:
    """Returns the squares that a drawing fills."""
    cells = []
    for row, signs in enumerate(rows_of(drawn)):
        cells += [Cell(row, column) for column, sign in enumerate(signs) if sign in _FILLED]
    return tuple(cells)


def shape_of(drawn: str) -> Shape:
    """Returns a ship's squares, counted from the top one of its leftmost column."""
    cells = sorted(filled_cells(drawn), key=lambda cell: (cell.column, cell.row))
    # The list grows while it is walked, until it holds all that is joined to the first square.
    joined = cells[:1]
    for row, column in joined:
        beside = (cell for cell in cells if abs(cell.row - row) + abs(cell.column - column) == 1)
        joined += [cell for cell in beside if cell not in joined]
    if not cells or len(joined) < len(cells):
        raise Fault(msg("a ship’s squares must be joined by their sides"))
    return tuple((row - cells[0].row, column - cells[0].column) for row, column in cells)
