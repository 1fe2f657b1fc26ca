"""The compiled search. Importing it compiles it, or loads it from numba's cache.

It works as Appel and Jacobson's search does, with bounds to skip what cannot be good enough. `rack`
values every set of tiles that a move could keep. `starts` lists the squares where a move can begin,
with the most that it can score. `moves` spells words from those, the most promising first. `dtypes`
explains the records and the terms.

The functions here are those that Python calls. An argument that is one record comes as an array of
one.
"""

import numba

from spacewar_arcade.games.words.search import dtypes
from spacewar_arcade.games.words.search.kernel import board as boards
from spacewar_arcade.games.words.search.kernel import moves, playouts, rack
from spacewar_arcade.games.words.search.kernel.tools import Array, entry

_GAME = numba.from_dtype(dtypes.GAME)[::1]
_NODES = numba.from_dtype(dtypes.NODE)[::1]
_BOARD = numba.from_dtype(dtypes.BOARD)[::1]
_WORK = numba.from_dtype(dtypes.WORK)[::1]
_PREFIXES = numba.from_dtype(dtypes.PREFIX)[::1]
_MOVES = numba.from_dtype(dtypes.MOVE)[::1]
_FUTURE = numba.from_dtype(dtypes.FUTURE)[::1]
_OUTCOMES = numba.from_dtype(dtypes.OUTCOME)[::1]
_SEARCH = _GAME, _NODES, _BOARD, _WORK, _PREFIXES, _MOVES


@entry(_GAME, _NODES, _BOARD)
def update_allowed(game: Array, nodes: Array, board: Array) -> None:
    boards.update_all_allowed(game[0], nodes, board[0])


@entry(_GAME, _NODES, _BOARD, _MOVES, numba.int64)
def lay(game: Array, nodes: Array, board: Array, among: Array, index: int) -> None:
    boards.lay(game[0], nodes, board[0], among[index])


@entry(_GAME, _WORK, numba.float64)
def take_rack(game: Array, work: Array, out_worth: float) -> None:
    rack.take_rack(game[0], work[0], out_worth)


@entry(*_SEARCH, numba.boolean, numba.int64)
def search(
    game: Array,
    nodes: Array,
    board: Array,
    work: Array,
    prefixes: Array,
    out: Array,
    is_new: bool,
    effort: int,
) -> bool:
    return moves.search(game[0], nodes, board[0], work[0], prefixes, out, is_new, effort)


@entry(*_SEARCH, _FUTURE, numba.int8[:, ::1], _OUTCOMES, numba.int64)
def play_forward(
    game: Array,
    nodes: Array,
    board: Array,
    work: Array,
    prefixes: Array,
    out: Array,
    future: Array,
    deals: Array,
    outcomes: Array,
    effort: int,
) -> int:
    """Plays each deal on a copy of `board[0]`, within that effort. Returns how many it played."""
    work[0].effort = 0
    for n in range(len(deals)):
        if work[0].effort > effort:
            return n
        board[1] = board[0]
        bag = playouts.deal(game[0], future[0], deals[n])
        playouts.play_on(
            game[0], nodes, board[1], work[0], prefixes, out, future[0], bag, outcomes[n]
        )
    return len(deals)
