from spacewar_arcade.api import HUMAN, Library, Match
from spacewar_arcade.games.battleships.api import Berth, Cell, Deploy, Fire, Heading, make_setup
from spacewar_arcade.games.battleships.game import GAME as BATTLESHIPS

# Along rows A, C, E, G and I from the left edge; the right half of the sea is empty.
ROWS = tuple(Berth(row, 0, Heading.EAST) for row in (0, 2, 4, 6, 8))
HULLS = [berth.cells(length) for berth, length in zip(ROWS, (5, 4, 3, 3, 2), strict=True)]
WATER = [Cell(row, column) for row in range(10) for column in range(6, 10)]


def new_match(seed=1, **options):
    return Match(BATTLESHIPS, make_setup(Library(), **options), (HUMAN, HUMAN), seed)


def battle(**options):
    """Both fleets lie in ROWS, and seat 0 starts."""
    for seed in range(50):
        match = new_match(seed, **options)
        match.play(0, Deploy(ROWS))
        match.play(1, Deploy(ROWS))
        if match.to_act == {0}:
            return match
    raise AssertionError("seat 0 never starts")


def fire(match, *cells):
    """Returns who fired each."""
    seats = []
    for cell in cells:
        seats.append(min(match.to_act))
        match.play(seats[-1], Fire(cell))
    return seats
