"""Values a position in which the bag is empty and both racks are known.

It is negamax with alpha-beta pruning and a table of known positions. Every line goes to the end of
the game, but a run may try only the likeliest moves at each depth. A result is proved if no move
that was left out could change it. `tree.line` is the stack, so that a search can stop and go on.
`dtypes` explains the records and the terms.
"""

from random import Random

import numpy as np

from spacewar_arcade.games.words.rules.letters import LARGEST_RACK
from spacewar_arcade.games.words.search.dtypes import (
    AS_BLANK,
    BLANK,
    DOWNS,
    LENGTHS,
    LETTER_MASK,
    PROVED,
    TILE_BITS,
    TILE_KINDS,
    UNBOUNDED,
    EndgameTree,
    Scratch,
    WordIndex,
)
from spacewar_arcade.games.words.search.kernel.board import lay
from spacewar_arcade.games.words.search.kernel.endgame_moves import (
    bring_best_to_front,
    list_other_moves,
    promote,
    top_score_playing_out,
)
from spacewar_arcade.games.words.search.kernel.jit import Array, Record, inlined, inner

_POSITION_EFFORT = 20
_MOST_SORTED = 64  # Moves after these seldom matter, so they are tried in any order.
# These equities put first the position's best move so far, and then that of the last position at
# the same depth, since one reply often answers many moves.
_KNOWN_BEST = 2e18
_LAST_BEST = 1e18
# A hash has a random factor for each square, for each slot of two racks, and for the two streaks.
_RACKS = DOWNS
_PASSES = _RACKS + 2 * LENGTHS
_SCORELESS = _PASSES + 1
_FACTORS = np.array([Random(n).getrandbits(64) for n in range(_SCORELESS + 1)], np.uint64)


@inner
def search_on(
    game: Record, nodes: Array, index: WordIndex, scratch: Scratch, tree: EndgameTree, effort: int
) -> bool:
    """Searches for about that much effort. Returns whether `tree.line[0]` has its value."""
    work = scratch.work[0]
    run = tree.run[0]
    stop_at = work.effort + effort
    while work.effort <= stop_at:
        position = tree.line[run.depth]
        if not position.is_listed:
            work.effort += _POSITION_EFFORT
            _begin(game, index, scratch, tree)
        has_untried = position.tried < position.width + position.may_pass
        if has_untried and position.value < position.beta:
            _try_next(game, nodes, scratch, tree)
            continue
        _remember(tree, position)
        if run.depth == 0:
            return True
        run.depth -= 1
        _apply_result(tree, tree.line[run.depth], position)
    return False


@inlined
def _points(game: Record, rack: Array, held: int) -> int:
    total = 0
    for n in range(held):
        total += game.value[rack[n]]
    return total


@inlined
def _hash_term(number: int, slot: int) -> np.uint64:
    term: np.uint64 = np.uint64(number) * _FACTORS[slot]
    return term


@inlined
def _hash_of(board: Record, position: Record) -> np.uint64:
    total = _hash_term(position.passes + 1, _PASSES) + _hash_term(position.scoreless, _SCORELESS)
    for place in range(DOWNS):
        total += _hash_term(board.letter[place] + 1 + TILE_KINDS * board.points[place], place)
    for n in range(position.held):
        total += _hash_term(position.rack[n] + 1, _RACKS + n)
    for n in range(position.other_held):
        total += _hash_term(position.other_rack[n] + 1, _RACKS + LENGTHS + n)
    return total


@inlined
def _entry_for(tree: EndgameTree, position: Record) -> Record:
    return tree.known[(position.hash >> np.uint64(32)) % np.uint64(len(tree.known))]


@inlined
def _recall(tree: EndgameTree, position: Record) -> bool:
    """Gives a position its value from the table, if that knows enough. Returns whether it did."""
    known = _entry_for(tree, position)
    if known.hash != position.hash or known.run < tree.run[0].number:
        return False
    if known.least >= position.beta or known.least == known.most:
        position.value = known.least
    elif known.most <= position.alpha:
        position.value = known.most
    else:
        return False
    position.is_proved = known.run == PROVED
    position.hash = 0
    return True


@inlined
def _remember(tree: EndgameTree, position: Record) -> None:
    if not position.hash:
        return
    known = _entry_for(tree, position)
    known.hash = position.hash
    known.run = PROVED if position.is_proved else tree.run[0].number
    known.least = position.value if position.value > position.alpha else -UNBOUNDED
    known.most = position.value if position.value < position.beta else UNBOUNDED
    known.best_place = position.best_place
    known.best_tiles = position.best_tiles


@inner
def _begin(game: Record, index: WordIndex, scratch: Scratch, tree: EndgameTree) -> None:
    """Values the deepest position at once if it can, or else lists the moves to try."""
    run = tree.run[0]
    position = tree.line[run.depth]
    board = tree.boards[run.depth]
    position.is_listed = True
    position.is_proved = True
    position.value = -UNBOUNDED
    position.hash = 0
    position.moves = 0
    position.width = 0
    position.may_pass = False
    position.tried = 0
    other_points = _points(game, position.other_rack, position.other_held)
    if position.passes >= 2 or position.scoreless >= run.most_scoreless:  # The game is over.
        position.value = other_points - _points(game, position.rack, position.held)
        return
    position.hash = _hash_of(board, position)
    if _recall(tree, position):
        return
    # Of the moves that play out only the best counts, and it often settles the position.
    out_score = top_score_playing_out(game, index, board, scratch, position)
    width = run.widths[run.depth]
    if out_score >= 0:
        position.value = out_score + game.scoring_method * other_points
        if position.value >= position.beta:
            return
        if width == 1:
            position.is_proved = False
            return
    room = tree.moves[position.first_move :]
    count = list_other_moves(game, index, board, scratch, room)
    position.moves = min(count, len(room))
    position.width = min(width, position.moves)
    position.may_pass = width > 1 or position.passes > 0 or position.moves == 0
    position.is_proved = position.width == count and position.may_pass
    moves = room[: position.moves]
    if width > 1:
        promote(moves, position.best_place, position.best_tiles, _LAST_BEST)
    known = _entry_for(tree, position)
    if known.hash == position.hash:
        promote(moves, known.best_place, known.best_tiles, _KNOWN_BEST)


@inlined
def _swap_racks(position: Record, after: Record) -> None:
    after.held = position.other_held
    after.other_held = position.held
    for n in range(LARGEST_RACK):
        after.rack[n] = position.other_rack[n]
        after.other_rack[n] = position.rack[n]


@inlined
def _remove_laid_tiles(after: Record, move: Record) -> None:
    """Takes a move's tiles off the rack of the player who made it. The rest stay in order."""
    for n in range(move.count):
        laid = move.tiles >> (TILE_BITS * n)
        tile = BLANK if laid & AS_BLANK else laid & LETTER_MASK
        slot = 0
        while after.other_rack[slot] != tile:
            slot += 1
        after.other_held -= 1
        for later in range(slot, after.other_held):
            after.other_rack[later] = after.other_rack[later + 1]


@inner
def _try_next(game: Record, nodes: Array, scratch: Scratch, tree: EndgameTree) -> None:
    """Plays the deepest position's next move, which is a pass once no others are left to try."""
    run = tree.run[0]
    position = tree.line[run.depth]
    after = tree.line[run.depth + 1]
    tree.boards[run.depth + 1] = tree.boards[run.depth]
    after.first_move = position.first_move + position.moves
    _swap_racks(position, after)
    if position.tried < position.width:
        untried = tree.moves[position.first_move + position.tried : after.first_move]
        if position.tried < _MOST_SORTED:
            bring_best_to_front(scratch.work[0], untried, scratch.out)
        lay(game, nodes, tree.boards[run.depth + 1], untried[0])
        _remove_laid_tiles(after, untried[0])
        position.score = untried[0].score
        after.passes = 0
    else:
        position.score = 0
        after.passes = position.passes + 1
    after.scoreless = 0 if position.score else position.scoreless + 1
    # The other player's gain is this one's loss, so the bounds change places.
    after.alpha = position.score - position.beta
    after.beta = position.score - max(position.alpha, position.value)
    after.is_listed = False
    run.depth += 1


@inlined
def _apply_result(tree: EndgameTree, position: Record, after: Record) -> None:
    value = position.score - after.value
    if value > position.value:
        position.value = value
        if position.tried < position.width:
            move = tree.moves[position.first_move + position.tried]
            position.best_place = move.place
            position.best_tiles = move.tiles
    if value >= position.beta:  # This move is enough, whatever the others are worth.
        position.is_proved = after.is_proved
    elif not after.is_proved:
        position.is_proved = False
    position.tried += 1
