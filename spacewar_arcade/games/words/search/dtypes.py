"""The numpy record types that Python and the kernel, the compiled search, share.

A "place" is a square's index in one long array: all rows, then all columns, each closed by a hole.
So the kernel knows only words that run one way. A tile is its letter's number, or BLANK on a rack.
A "part" is a selection of the rack's tiles that a move could leave, given as one number. A move's
"equity" is its score plus the worth of that part. A "mask" has a bit for each letter.
"""

from typing import Any

import numpy as np

from spacewar_arcade.games.words.rules.letters import LARGEST_RACK, LONGEST_WORD

TILE_KINDS = 64  # the length of a table by tile
BLANK = 63
LETTER_MASK = 63  # It takes a letter out of packed tiles, without its AS_BLANK.
AS_BLANK = 64  # added to a letter that a blank stands for
TILE_BITS = 7  # a move's tiles are one number, the first lowest
LINE = LONGEST_WORD + 1  # the places of one row or column
DOWNS = LINE * LINE  # where the columns begin
PLACES = 2 * DOWNS
EMPTY = -1
NO_CROSSING = -1
PARTS = 2**LARGEST_RACK
LENGTHS = LARGEST_RACK + 1  # the length of a table by a count of tiles
NEVER = -1e18  # an equity below that of any move
_SEATS = 4
_BAG = 256


def _record(*numbers: str, **arrays: tuple[str, int | tuple[int, ...]]) -> np.dtype[np.void]:
    """Makes a record type of whole `numbers`, and of `arrays` that each give a type and shape."""
    fields: list[Any] = [(name, "i8", ()) for name in numbers]
    fields += [(name, kind, shape) for name, (kind, shape) in arrays.items()]
    return np.dtype(fields, align=True)


# The rules, which no search changes.
GAME = _record(
    "size",
    "rack_size",
    "every_letter",  # the mask of the alphabet
    "vocabulary",  # the highest grade of word that may be played
    "word_bonus",
    "rack_bonus",
    "scoring_method",
    "exchange_penalty",
    "exchange_needs",
    stuck_penalty=("f8", ()),  # for not playing out
    value=("i8", TILE_KINDS),
    letter_factor=("i1", PLACES),
    word_factor=("i1", PLACES),  # 0 on a hole
    is_vowel=("i1", TILE_KINDS),
    # The terms of `Leaves`
    copy_term=("f8", (TILE_KINDS, LENGTHS)),
    company_term=("f8", TILE_KINDS),
    pair_term=("f8", (TILE_KINDS, TILE_KINDS)),
    balance_term=("f8", (LENGTHS, LENGTHS)),
)
BOARD = _record(
    "tiles",
    letter=("i1", PLACES),
    points=("i2", PLACES),
    crossing=("i2", PLACES),  # the points of the tiles that a tile here would join, the other way
    allowed=("i8", PLACES),  # a bit for each letter that makes a word with those
)
# A node of the lexicon. `follows` is the mask of the next letters, and `first` the index of its
# first child. `lengths` has a bit for each distance from it at which a word ends.
NODE = np.dtype([("follows", "i8"), ("first", "i4"), ("lengths", "u2"), ("grade", "u2")])
# A move: where it starts, how many tiles it lays, those tiles, and the part that is left.
MOVE = _record("place", "count", "tiles", "left", "score", equity=("f8", ()))
# The beginning of a word that the rack can spell. `onward` has a bit for each next letter.
PREFIX = np.dtype(
    [("onward", "i8"), ("tiles", "i8"), ("node", "i4"), ("left", "i2"), ("lengths", "u2")]
)
# The scratch space of one search.
WORK = _record(
    "held",  # how many tiles the rack has
    "blanks",  # how many of them are blanks
    "whole",  # the number of the part that is the whole rack; part 0 is nothing
    "keep",  # how many of the best moves are wanted, or 0 for all
    "found",  # moves so far
    "starts",  # how many are in `waiting`
    "levels",  # the length of the longest prefixes so far
    "effort",  # steps of work so far
    bar=("f8", ()),  # the equity that a move must beat
    # The rack
    rack=("i1", LARGEST_RACK),
    count=("i1", TILE_KINDS),  # of each tile
    step=("i8", TILE_KINDS),  # what a tile takes from a part's number
    by_points=("i1", LARGEST_RACK),  # the rack, with the most points first
    # By part
    real=("i8", PARTS),  # the mask of its letters
    reach=("i8", PARTS),  # the mask of those that it can lay, which with a blank is all
    size=("i1", PARTS),
    vowels=("i1", PARTS),
    spent_blanks=("i1", PARTS),  # the rack's blanks that are not in it
    company=("f8", PARTS),  # the sum of its tiles' `company_term`
    worth=("f8", PARTS),
    best_worth=("f8", (LENGTHS + 1, LENGTHS)),  # by the least blanks laid, and the tiles laid
    level_ends=("i8", LENGTHS + 1),  # in the prefixes, by their length
    # The starts, which are the places where a move's first tile can go
    waiting=("i2", PLACES),  # those that are still to be searched
    bound=("f8", PLACES),  # the most equity that a move from there can have
    lead=("i1", PLACES),  # the tiles before the anchor
    room=("i1", PLACES),  # the most tiles that can be laid
    most=("f8", (PLACES, LENGTHS)),  # the highest possible score, by the tiles laid
    factors=("i8", LENGTHS),  # the letter factors of one start, with the largest first
    # The start that is being searched, by the tiles laid
    slot=("i8", LENGTHS),  # the place of the next tile
    length=("i8", LENGTHS),  # of the word
    fixed=("i8", LENGTHS),  # the score that does not depend on which tiles are laid
    times=("i8", LENGTHS),  # the word's factor
    wanted=("i8", LENGTHS + 1),  # the word lengths that may beat the bar, by the blanks laid
    # The stack of the depth-first search
    node=("i8", LENGTHS),
    left=("i8", LENGTHS),  # the part that is still on the rack
    untried=("i8", LENGTHS),  # the mask of the letters still to try
    # The word that is being scored, by tile
    laid=("i8", LENGTHS),  # the letter
    weight=("i8", LENGTHS),  # how many times its points count
)
# A game that is played forward. Seat 0 has just moved, and draws from the front of the bag.
FUTURE = _record(
    "seats",
    "bag_size",
    "turns",  # how many to play at most
    "returned",  # how many tiles seat 0 has just exchanged
    "passes",  # in a row so far
    "front",  # The tiles still in `bag` are those from `front` up to `back`.
    "back",
    # How each game starts
    first_worth=("f8", ()),  # of the tiles that seat 0 kept
    first_sizes=("i8", _SEATS),
    first_rack=("i1", LARGEST_RACK),  # what was kept, then what is returned
    # The game that is being played
    sizes=("i8", _SEATS),
    racks=("i1", (_SEATS, LARGEST_RACK)),
    bag=("i1", _BAG),
    kept_worth=("f8", _SEATS),
)
# How a game that was played forward ended. `gain` is by seat.
OUTCOME = _record("tiles_left", "scored", "turns", gain=("f8", _SEATS))


def place_of(row: int, column: int, down: bool = False) -> int:
    if down:
        return DOWNS + (column + 1) * LINE + row
    return (row + 1) * LINE + column


def square_of(place: int) -> tuple[int, int]:
    line, along = divmod(place % DOWNS, LINE)
    return (along, line - 1) if place >= DOWNS else (line - 1, along)
