"""The numpy record types that Python and the kernel share.

A "place" is a square's index in one long array: all rows, then all columns, each closed by a hole.
So the kernel knows only words that run one way. A tile is its letter's number, or BLANK on a rack.
A "part" is a selection of the rack's tiles that a move could leave, given as one number.
"""

from typing import Any

import numpy as np

from spacewar_arcade.games.words.rules.letters import LARGEST_RACK, LONGEST_WORD

BLANK = 63
AS_BLANK = 64  # added to a letter that a blank stands for
TILE_BITS = 7  # a move's tiles are one number, the first lowest
LINE = LONGEST_WORD + 1
DOWNS = LINE * LINE  # where the columns begin
PLACES = 2 * DOWNS
EMPTY = NO_CROSSING = -1
PARTS = 2**LARGEST_RACK
LENGTHS = LARGEST_RACK + 1
NEVER = -1e18


def _record(*numbers: str, **arrays: tuple[str, int | tuple[int, ...]]) -> np.dtype[np.void]:
    """Makes a record type of whole `numbers`, and of `arrays` that each give a type and shape."""
    fields: list[Any] = [(name, "i8", ()) for name in numbers]
    fields += [(name, kind, shape) for name, (kind, shape) in arrays.items()]
    return np.dtype(fields, align=True)


# The rules, which no search changes.
GAME = _record(
    *("size", "rack_size", "every_letter", "vocabulary", "word_bonus", "rack_bonus"),
    *("scoring_method", "exchange_penalty", "exchange_needs"),
    stuck_penalty=("f8", ()),  # for not playing out
    value=("i8", 64),
    letter_factor=("i1", PLACES),
    word_factor=("i1", PLACES),  # 0 on a hole
    is_vowel=("i1", 64),
    # The terms of `Leaves`
    copy_term=("f8", (64, LENGTHS)),
    company_term=("f8", 64),
    pair_term=("f8", (64, 64)),
    balance_term=("f8", (LENGTHS, LENGTHS)),
)
BOARD = _record(
    "tiles",
    letter=("i1", PLACES),
    points=("i2", PLACES),
    crossing=("i2", PLACES),  # the points of the tiles that a tile here would join, the other way
    allowed=("i8", PLACES),  # a bit for each letter that makes a word with those
)
# A node of the lexicon. `lengths` has a bit for each distance from it at which a word ends.
NODE = np.dtype([("follows", "i8"), ("first", "i4"), ("lengths", "u2"), ("grade", "u2")])
# A move: where it starts, how many tiles it lays, those tiles, and the part that is left.
MOVE = _record("place", "count", "tiles", "left", "score", equity=("f8", ()))
# The beginning of a word that the rack can spell. `onward` has a bit for each next letter.
PREFIX = np.dtype(
    [("onward", "i8"), ("tiles", "i8"), ("node", "i4"), ("left", "i2"), ("lengths", "u2")]
)
# The scratch space of one search.
WORK = _record(
    # The rack. Each part of it that can be left has a number: 0 is nothing, and `whole` all.
    *("held", "blanks", "whole"),
    # The search
    *("keep", "found", "starts", "levels", "effort"),
    bar=("f8", ()),  # the equity that a move must beat
    rack=("i1", LARGEST_RACK),
    count=("i1", 64),
    step=("i8", 64),  # what a tile takes from a part's number
    dearest=("i1", LARGEST_RACK),
    real=("i8", PARTS),  # the letters in each part
    reach=("i8", PARTS),  # those that it can lay
    size=("i1", PARTS),
    vowels=("i1", PARTS),
    spent_blanks=("i1", PARTS),
    company=("f8", PARTS),
    worth=("f8", PARTS),
    best_worth=("f8", (LENGTHS + 1, LENGTHS)),  # by the least blanks laid, and the tiles laid
    level_ends=("i8", LENGTHS + 1),  # in the prefixes, by their length
    # The places where a move can start, with the most that it can score by the tiles laid
    waiting=("i2", PLACES),
    promise=("f8", PLACES),
    lead=("i1", PLACES),  # the tiles before the anchor
    room=("i1", PLACES),
    most=("f8", (PLACES, LENGTHS)),
    factors=("i8", LENGTHS),
    # The start that is being searched, by the tiles laid
    slot=("i8", LENGTHS),
    length=("i8", LENGTHS),
    fixed=("i8", LENGTHS),
    times=("i8", LENGTHS),
    wanted=("i8", LENGTHS + 1),  # the word lengths that may beat the bar, by the blanks laid
    node=("i8", LENGTHS),
    left=("i8", LENGTHS),
    untried=("i8", LENGTHS),
    laid=("i8", LENGTHS),
    weight=("i8", LENGTHS),
    taken=("i1", 64),
)
# A game that is played forward. Seat 0 has just moved, and draws from the front of the bag.
FUTURE = _record(
    *("seats", "bag_size", "turns", "returned", "passes", "front", "back"),
    first_worth=("f8", ()),
    first_sizes=("i8", 4),
    first_rack=("i1", LARGEST_RACK),  # what was kept, then what is returned
    sizes=("i8", 4),
    racks=("i1", (4, LARGEST_RACK)),
    bag=("i1", 256),
    kept_worth=("f8", 4),
)
# How a game that was played forward ended. `gain` is by seat.
OUTCOME = _record("tiles_left", "scored", "turns", gain=("f8", 4))


def place_of(row: int, column: int, down: bool = False) -> int:
    if down:
        return DOWNS + (column + 1) * LINE + row
    return (row + 1) * LINE + column


def square_of(place: int) -> tuple[int, int]:
    line, along = divmod(place % DOWNS, LINE)
    return (along, line - 1) if place >= DOWNS else (line - 1, along)
