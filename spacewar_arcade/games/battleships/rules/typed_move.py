"""Reads what a player types: a square such as B7, a salvo's squares, or a ship's two ends."""

import re

from spacewar_arcade.engine.rules import IllegalMove
from spacewar_arcade.games.battleships.rules.fleet_placement import FleetPlacement
from spacewar_arcade.games.battleships.rules.moves import Fire, Sonar, Volley
from spacewar_arcade.games.battleships.rules.observation import Observation
from spacewar_arcade.games.battleships.rules.refusals import (
    check_targets,
    explain_clash,
)
from spacewar_arcade.games.battleships.rules.sea import Berth, Cell, Heading, Sea
from spacewar_arcade.i18n import msg

_SQUARE = re.compile(
    r"([A-Za-z])[\s–-]*([0-9]{1,2})(?![0-9])|([0-9]{1,2})[\s–-]*([A-Za-z])(?![A-Za-z])"
)
_SEPARATORS = re.compile(r"[\s,;.–-]*")


def read_squares(text: str, sea: Sea) -> list[Cell]:
    """Reads squares written as B7, b-7 or 7B. Like all readers here, it raises IllegalMove."""
    squares = _SQUARE.findall(text)
    if not squares or not _SEPARATORS.fullmatch(_SQUARE.sub("", text)):
        raise IllegalMove(msg("A square is a letter and a number, such as B3."))
    cells = []
    for letter_first, number_last, number_first, letter_last in squares:
        letter = letter_first or letter_last
        number = number_first or number_last
        cell = Cell(row=ord(letter.upper()) - ord("A"), column=int(number))
        if not sea.contains(cell):
            last = Cell(sea.rows - 1, sea.columns - 1)
            raise IllegalMove(msg("The sea runs from A-0 to {square}.", square=str(last)))
        cells.append(cell)
    return cells


def read_shots(text: str, seen: Observation) -> Fire | Volley:
    cells = read_squares(text, seen.sea)
    check_targets(seen.target, cells, due=seen.volley if seen.blind else 1)
    return Volley(tuple(cells)) if seen.blind else Fire(cells[0])


def read_sweep(text: str, seen: Observation) -> Sonar:
    middle, *others = read_squares(text, seen.sea)
    if others:
        raise IllegalMove(msg("Type the square in the middle of the sweep, such as B3."))
    return Sonar(middle)


def read_berth(text: str, placement: FleetPlacement, ship: int) -> Berth:
    """Reads a ship's stern, and any square that its bow points toward."""
    cells = read_squares(text, placement.sea)
    if len(cells) != 2 or cells[0] == cells[1]:
        raise IllegalMove(msg("Type where the ship starts and a square that it points to: B0 B3."))
    stern, ahead = cells
    if stern.row == ahead.row:
        heading = Heading.EAST if ahead.column > stern.column else Heading.WEST
    elif stern.column == ahead.column:
        heading = Heading.SOUTH if ahead.row > stern.row else Heading.NORTH
    else:
        raise IllegalMove(msg("Ships lie along a row or a column, never diagonally."))
    berth = Berth(*stern, heading)
    if clash := placement.sea.clash(ship, berth, placement.berths):
        raise IllegalMove(explain_clash(placement.fleet, clash))
    return berth
