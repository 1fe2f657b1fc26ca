"""The numpy record types that Python and the kernel, the compiled search, share.

A "place" is a square's index in one long array: all rows, then all columns, each closed by a hole.
So the kernel knows only words that run one way. A tile is its letter's number, or BLANK on a rack.
A "part" is a selection of the rack's tiles, given as one number. A move lays one part and leaves
another, and its "equity" is its score plus the worth of what it leaves. A "span" is a stretch of a
line that a word could fill. A "mask" has a bit for each letter. A "key" stands for some letters in
any order, and is the sum of their `LETTER_KEYS`.
"""

import math
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from spacewar_arcade.games.words.rules.letters import LARGEST_BOARD, LARGEST_RACK

Records = NDArray[Any]

TILE_KINDS = 64  # the length of a table by tile
BLANK = 63
LETTER_MASK = 63  # It takes a letter out of packed tiles, without its AS_BLANK.
AS_BLANK = 64  # added to a letter that a blank stands for
TILE_BITS = 7  # a move's tiles are one number, the first lowest
LINE = LARGEST_BOARD + 1  # the places of one row or column
LINES = 2 * LINE  # The rows and the columns each begin with a line of holes.
DOWNS = LINE * LINE  # where the columns begin
PLACES = 2 * DOWNS
EMPTY = -1
NO_TILE = 127  # stands for EMPTY in the bytes that a board is set up from
NO_CROSSING = -1
PARTS = 2**LARGEST_RACK
LENGTHS = LARGEST_RACK + 1  # the length of a table by a count of tiles
NEVER = -1e18  # an equity below that of any move
IN_PLAY = -1.0  # in place of what playing out is worth, while there are tiles to draw
MOST_SPANS = PLACES * LARGEST_RACK
FILTERS = 3  # for each length of word: those for no, one and two blanks
MEMOS = 256  # how many lookups of words a search remembers at most
ROOM_FOR_MEMOS = 2**16  # the words that those may have found
_MOST_PARTS_OF_A_SIZE = math.comb(LARGEST_RACK, LARGEST_RACK // 2)
_SEATS = 4
_BAG = 256

# There are two lists of the parts of each size, for the two kinds of span.
THROUGH_TILES = 0  # A span with tiles in it may take any part.
OPEN = 1  # One without takes only those that spell a word by themselves.

# With 58 bits each, the sum for the longest word still fits in a signed number. A blank's is 0.
LETTER_KEYS = np.array([Random(letter).getrandbits(58) for letter in range(BLANK)] + [0])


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
    # This has a bit for each letter that makes a word with those. Under a tile it has that letter.
    allowed=("i8", PLACES),
    anchors=("i4", LINES),  # a bit for each empty square of a line that has a tile beside it
)
# A node of the lexicon's graph. `follows` is the mask of the next letters, and `first` the index of
# its first child.
NODE = np.dtype([("follows", "i8"), ("first", "i4"), ("grade", "i4")])
# The words of one length, and where they lie in the arrays of a `WordIndex`.
SECTION = _record(
    "words",  # how many there are
    "first_word",  # in `checks`
    "first_letter",
    "buckets",  # how many there are
    "first_bucket",
    filter_start=("i8", FILTERS),
    filter_size=("i8", FILTERS),
)


class WordIndex(NamedTuple):
    """Finds the words that some letters spell. `kernel/index.py` says how."""

    sections: Records  # by the length of their words
    filters: NDArray[np.int64]
    buckets: NDArray[np.int32]  # the number of each one's first word, within its section
    checks: NDArray[np.uint32]  # the low bits of each word's key
    letters: NDArray[np.uint8]  # each word's letters, and then its grade


# A move: where it starts, how many tiles it lays, those tiles, and the part that is left.
MOVE = _record("place", "count", "tiles", "left", "score", equity=("f8", ()))
# A part scores at most `base`, and `times` its points, and `premium` times its dearest tile's.
SPAN = _record(
    "key",  # of the tiles that lie in it
    "anchor_letters",  # the mask of those that fit its first anchor
    "base",
    "times",
    "premium",
    first=("i2", ()),  # its first place
    length=("i2", ()),
    laid=("i2", ()),  # how many tiles a move lays in it
    bound=("f8", ()),  # the most equity that such a move can have
)
# The scratch space of one search.
WORK = _record(
    "held",  # how many tiles the rack has
    "blanks",  # how many of them are blanks
    "whole",  # the number of the part that is the whole rack; part 0 is nothing
    "keep",  # how many of the best moves are wanted, or 0 for all
    "found",  # moves so far
    "spans",  # how many are in `waiting`
    "postponed",  # how many of those, which come first, are left for a later round
    "listed",  # how many words the memos have
    "fixed_score",  # the score in the span being searched that does not depend on the tiles laid
    "effort",  # steps of work so far
    bar=("f8", ()),  # the equity that a move must beat
    # The rack
    rack=("i1", LARGEST_RACK),
    count=("i1", TILE_KINDS),  # of each tile
    step=("i8", TILE_KINDS),  # what a tile adds to a part's number
    # By part
    letters_in=("i8", PARTS),  # the mask of its letters
    reach=("i8", PARTS),  # the mask of those that it can lay, which with a blank is all
    key=("i8", PARTS),
    size=("i1", PARTS),
    vowels=("i1", PARTS),
    blanks_in=("i1", PARTS),
    points=("i2", PARTS),
    dearest=("i2", PARTS),  # the points of its dearest tile
    company=("f8", PARTS),  # the sum of its tiles' `company_term`
    worth=("f8", PARTS),  # when it is kept
    next_out=("f8", PARTS),  # the top score for laying it, in an endgame
    # The parts that a move can lay, by the kind of span and by their size
    parts=("i2", (2, LENGTHS, _MOST_PARTS_OF_A_SIZE)),
    part_count=("i8", (2, LENGTHS)),
    best_gain=("f8", (2, LENGTHS)),  # the most that one's points and what it leaves come to
    most_points=("i8", (2, LENGTHS)),
    most_dearest=("i8", (2, LENGTHS)),
    # The line whose spans are being listed, by square
    best_crossing=("i8", LINE),  # the most that a crossing word can score
    waiting=("i2", MOST_SPANS),  # the spans that are still to be searched
    # The span that is being searched
    hopeful=("i2", _MOST_PARTS_OF_A_SIZE + 1),  # the parts that may beat the bar in it
    offset=("i8", LENGTHS),  # of each new tile in the word
    weight=("i8", LENGTHS),  # how many times its points count
    # The stack for choosing letters for the blanks
    chosen_key=("i8", LENGTHS),
    untried=("i8", LENGTHS),  # the mask of the letters still to try
    # The lookups that are remembered: what was asked, and where the words are listed
    memo_key=("i8", MEMOS),
    memo_start=("i4", MEMOS),
    memo_end=("i4", MEMOS),
)


class Scratch(NamedTuple):
    """Holds what a search writes. A thread needs its own."""

    work: Records  # one WORK
    spans: Records
    words: NDArray[np.int32]  # those that were looked up, each as its place in `letters`
    out: Records  # the moves that were found


# A game that is played forward. Seat 0 has just moved, and draws from the front of the bag.
PLAYOUT = _record(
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

# The search of an endgame. A value is what the player to move gains on the other by the end.
DEEPEST = 4 * LARGEST_RACK + 2  # Each tile of both racks may be laid alone, and each after a pass.
UNBOUNDED = 2**60  # more than any value
PROVED = 2**30  # in place of the number of a run, for a result that left no line of play out
# One position on the line of play that is being searched.
POSITION = _record(
    "held",  # how many tiles the player to move has
    "other_held",
    "passes",  # in a row so far
    "scoreless",  # turns in a row so far
    "alpha",  # Only a value between these two need be exact.
    "beta",
    "is_listed",  # whether its moves have been listed yet
    "first_move",  # in the tree's `moves`
    "moves",  # how many it has there
    "width",  # how many of those are to be tried
    "may_pass",
    "tried",  # so far
    "score",  # of the move that is being tried
    "value",  # the best so far
    "is_proved",
    "best_place",  # These two are the best move, and stay as a hint for the next position here.
    "best_tiles",
    hash=("u8", ()),  # 0 if the result need not be remembered
    rack=("i1", LARGEST_RACK),  # in the order of the tiles' numbers
    other_rack=("i1", LARGEST_RACK),
)
# What is known of a position that has been searched: its value is from `least` to `most`.
KNOWN_POSITION = _record("run", "least", "most", "best_place", "best_tiles", hash=("u8", ()))
ENDGAME_RUN = _record(
    "number",
    "depth",  # of the position that is being searched
    "most_scoreless",  # the turns in a row without a score that end the game
    widths=("i8", DEEPEST),  # how many moves to try, by depth
)


class EndgameTree(NamedTuple):
    run: Records  # one ENDGAME_RUN
    line: Records  # a POSITION for each depth
    boards: Records  # one for each depth
    moves: Records  # those of each depth, end to end
    known: Records  # a hash table of KNOWN_POSITION


def place_of(row: int, column: int, down: bool = False) -> int:
    if down:
        return DOWNS + (column + 1) * LINE + row
    return (row + 1) * LINE + column


def square_of(place: int) -> tuple[int, int]:
    line, along = divmod(place % DOWNS, LINE)
    if place >= DOWNS:
        return along, line - 1
    return line - 1, along
