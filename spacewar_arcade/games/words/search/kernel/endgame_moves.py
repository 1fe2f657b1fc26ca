"""Lists the moves of a position in an endgame, and guesses which of them are best.

A listed move's `equity` is only that guess. `dtypes` explains the records and the terms.
"""

from spacewar_arcade.games.words.search.dtypes import NEVER, Scratch, WordIndex
from spacewar_arcade.games.words.search.kernel.jit import Array, Record, inlined, inner
from spacewar_arcade.games.words.search.kernel.moves import UNLIMITED_EFFORT, search
from spacewar_arcade.games.words.search.kernel.rack import fill_part_tables

_BELOW_ANY_MOVE = NEVER / 2  # a bar that shuts out only the parts that are worth NEVER
# A leave that could be played out is guessed from the score for that, and from its usual worth.
_PLAY_OUT_WEIGHT = 0.7
_MOVES_A_STEP = 8  # Looking at this many moves is about one step of effort.


@inner
def top_score_playing_out(
    game: Record, index: WordIndex, board: Record, scratch: Scratch, position: Record
) -> int:
    """Sets the position's rack. Returns the most that laying all of it scores, or else -1."""
    work = scratch.work[0]
    work.held = position.held
    for n in range(position.held):
        work.rack[n] = position.rack[n]
    fill_part_tables(game, work, 0.0)
    for part in range(1, work.whole + 1):
        work.worth[part] = NEVER
    work.keep = 1
    work.bar = _BELOW_ANY_MOVE
    search(game, index, board, scratch, True, UNLIMITED_EFFORT)
    return int(scratch.out[0].score) if work.found else -1


@inner
def list_other_moves(
    game: Record, index: WordIndex, board: Record, scratch: Scratch, moves: Array
) -> int:
    """Lists the moves of the rack just set that keep a tile. Returns how many there are.

    Any for which `moves` has no room are only counted.
    """
    work = scratch.work[0]
    work.worth[0] = NEVER
    for part in range(1, work.whole + 1):
        work.worth[part] = -game.scoring_method * work.points[part] - game.stuck_penalty
    work.keep = 0
    work.bar = _BELOW_ANY_MOVE
    into_moves = Scratch(scratch.work, scratch.spans, scratch.words, moves)
    search(game, index, board, into_moves, True, UNLIMITED_EFFORT)
    value_leaves_that_play_out(work, moves[: min(work.found, len(moves))])
    return int(work.found)


@inner
def value_leaves_that_play_out(work: Record, moves: Array) -> None:
    """Raises the equity of each move whose leave another lays, since that may go out next turn."""
    for part in range(work.whole + 1):
        work.next_out[part] = NEVER
    for n in range(len(moves)):
        laid = work.whole - moves[n].left
        work.next_out[laid] = max(work.next_out[laid], moves[n].score)
    for n in range(len(moves)):
        left = moves[n].left
        if work.next_out[left] != NEVER:
            gain = work.next_out[left] - work.worth[left]
            moves[n].equity += _PLAY_OUT_WEIGHT * gain


@inlined
def promote(moves: Array, place: int, tiles: int, equity: float) -> None:
    """Gives a move that equity, if it is among these."""
    for n in range(len(moves)):
        if moves[n].tiles == tiles and moves[n].place == place:
            moves[n].equity = equity


@inlined
def bring_best_to_front(work: Record, moves: Array, spare: Array) -> None:
    best = 0
    for n in range(1, len(moves)):
        if moves[n].equity > moves[best].equity:
            best = n
    spare[0] = moves[0]
    moves[0] = moves[best]
    moves[best] = spare[0]
    work.effort += len(moves) // _MOVES_A_STEP
