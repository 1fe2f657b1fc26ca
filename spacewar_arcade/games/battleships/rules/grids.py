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
