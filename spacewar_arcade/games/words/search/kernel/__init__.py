"""The compiled search. Importing it compiles it, or loads it from numba's cache.

`rack` values every part of the rack. `spans` lists the stretches that a word could fill, with the
most that it can gain there. `moves` takes the most promising first, and asks `index` which words
each part spells with the tiles that lie there. `dtypes` explains the records and the terms.

The functions here are those that Python calls. An argument that is one record comes as an array of
one.
"""

from typing import Any

import numba

from spacewar_arcade.games.words.search import dtypes
from spacewar_arcade.games.words.search.dtypes import EndgameTree, Scratch, WordIndex
from spacewar_arcade.games.words.search.kernel import board as boards
from spacewar_arcade.games.words.search.kernel import endgame_moves, endgames, moves, playouts, rack
from spacewar_arcade.games.words.search.kernel import index as indexes
from spacewar_arcade.games.words.search.kernel.jit import Array, entry

_GAME = numba.from_dtype(dtypes.GAME)[::1]
_NODES = numba.from_dtype(dtypes.NODE)[::1]
_BOARD = numba.from_dtype(dtypes.BOARD)[::1]
_WORK = numba.from_dtype(dtypes.WORK)[::1]
_SPANS = numba.from_dtype(dtypes.SPAN)[::1]
_SECTIONS = numba.from_dtype(dtypes.SECTION)[::1]
_MOVES = numba.from_dtype(dtypes.MOVE)[::1]
_PLAYOUT = numba.from_dtype(dtypes.PLAYOUT)[::1]
_OUTCOMES = numba.from_dtype(dtypes.OUTCOME)[::1]
_TYPES: Any = numba.types  # Its classes have no annotations.
_BYTES = _TYPES.ByteArray(numba.uint8, 1, "C")
_INDEX = _TYPES.NamedTuple(
    [_SECTIONS, numba.int64[::1], numba.int32[::1], numba.uint32[::1], numba.uint8[::1]], WordIndex
)
_SCRATCH = _TYPES.NamedTuple([_WORK, _SPANS, numba.int32[::1], _MOVES], Scratch)
_TREE = _TYPES.NamedTuple(
    [
        numba.from_dtype(dtypes.ENDGAME_RUN)[::1],
        numba.from_dtype(dtypes.POSITION)[::1],
        _BOARD,
        _MOVES,
        numba.from_dtype(dtypes.KNOWN_POSITION)[::1],
    ],
    EndgameTree,
)

slot_of = indexes.slot_of  # It works on numpy's arrays too.


@entry(_INDEX, numba.uint8[:, ::1])
def add_to_filters(index: WordIndex, words: Array) -> None:
    for n in range(len(words)):
        indexes.add_to_filters(index, words[n])


@entry(_GAME, _NODES, _BOARD, _BYTES)
def set_up(game: Array, nodes: Array, board: Array, squares: bytearray) -> None:
    boards.set_up(game[0], nodes, board[0], squares)


@entry(_GAME, _NODES, _BOARD, _MOVES, numba.int64)
def lay(game: Array, nodes: Array, board: Array, among: Array, index: int) -> None:
    boards.lay(game[0], nodes, board[0], among[index])


@entry(_GAME, _WORK, _BYTES, numba.float64)
def set_rack(game: Array, work: Array, tiles: bytearray, out_worth: float) -> int:
    """Returns how many parts the rack has."""
    work[0].held = len(tiles)
    for n in range(len(tiles)):
        work[0].rack[n] = tiles[n]
    rack.fill_part_tables(game[0], work[0], out_worth)
    return int(work[0].whole + 1)


@entry(_GAME, _INDEX, _BOARD, _SCRATCH, numba.boolean, numba.int64, numba.float64, numba.int64)
def search(
    game: Array,
    index: WordIndex,
    board: Array,
    scratch: Scratch,
    is_new: bool,
    keep: int,
    bar: float,
    effort: int,
) -> bool:
    """Looks for the `keep` best moves with more equity than `bar`. Returns whether it is done."""
    if is_new:
        scratch.work[0].keep = keep
        scratch.work[0].bar = bar
    return moves.search(game[0], index, board[0], scratch, is_new, effort)


@entry(
    _GAME, _NODES, _INDEX, _BOARD, _SCRATCH, _PLAYOUT, numba.int8[:, ::1], _OUTCOMES, numba.int64
)
def play_forward(
    game: Array,
    nodes: Array,
    index: WordIndex,
    board: Array,
    scratch: Scratch,
    playout: Array,
    deals: Array,
    outcomes: Array,
    effort: int,
) -> int:
    """Plays each deal on a copy of `board[0]`, within that effort. Returns how many it played."""
    work = scratch.work[0]
    work.effort = 0
    for n in range(len(deals)):
        if work.effort > effort:
            return n
        board[1] = board[0]
        bag = playouts.deal(game[0], playout[0], deals[n])
        playouts.play_game(game[0], nodes, index, board[1], scratch, playout[0], bag, outcomes[n])
    return len(deals)


@entry(_GAME, _NODES, _INDEX, _SCRATCH, _TREE, numba.int64)
def search_endgame(
    game: Array, nodes: Array, index: WordIndex, scratch: Scratch, tree: EndgameTree, effort: int
) -> bool:
    return endgames.search_on(game[0], nodes, index, scratch, tree, effort)


@entry(_WORK, _MOVES)
def value_leaves_that_play_out(work: Array, found: Array) -> None:
    endgame_moves.value_leaves_that_play_out(work[0], found)
