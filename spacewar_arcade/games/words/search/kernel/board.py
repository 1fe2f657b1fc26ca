"""Lays tiles on the kernel's board, and keeps track of the letters that each square allows.

The board holds each square twice, in its row and in its column. `dtypes` explains the terms.
"""

from spacewar_arcade.games.words.search.dtypes import (
    AS_BLANK,
    BLANK,
    DOWNS,
    EMPTY,
    LETTER_MASK,
    LINE,
    NO_CROSSING,
    PLACES,
    TILE_BITS,
)
from spacewar_arcade.games.words.search.kernel.tools import (
    DEAD,
    ROOT,
    Array,
    Record,
    child,
    inner,
    lowest_bit,
    without_lowest_bit,
)


@inner
def transposed(place: int) -> int:
    """Returns the same square's place in the other half of the array: rows for columns."""
    other_half = DOWNS - (place & DOWNS)
    line = place % DOWNS // LINE - 1  # Each half begins with a line of holes.
    along = place % LINE
    return other_half + (along + 1) * LINE + line


@inner
def run_start(board: Record, place: int) -> int:
    """Returns where the tiles begin that lie just before a place."""
    while board.letter[place - 1] != EMPTY:
        place -= 1
    return place


@inner
def walk(nodes: Array, board: Record, node: int, place: int) -> int:
    """Follows the lexicon from a node over the tiles that lie from that place on."""
    while node != DEAD and board.letter[place] != EMPTY:
        node = child(nodes, node, board.letter[place])
        place += 1
    return node


@inner
def _update_allowed(game: Record, nodes: Array, board: Record, place: int) -> None:
    """Works out which letters fit an empty square along this line, for moves that cross it."""
    if not game.word_factor[place] or board.letter[place] != EMPTY:
        return
    first = run_start(board, place)
    last = place
    points = 0
    while board.letter[last + 1] != EMPTY:
        last += 1
    for other in range(first, last + 1):
        points += board.points[other]
    allowed = game.every_letter
    if first < last:  # There are tiles beside it, with which a letter must make a word.
        node = walk(nodes, board, ROOT, first)
        allowed = 0
        untried = nodes[node].follows
        while untried:
            letter = lowest_bit(untried)
            untried = without_lowest_bit(untried)
            end = walk(nodes, board, child(nodes, node, letter), place + 1)
            if nodes[end].grade <= game.vocabulary:
                allowed |= 1 << letter
    board.allowed[transposed(place)] = allowed
    board.crossing[transposed(place)] = points if first < last else NO_CROSSING


@inner
def update_all_allowed(game: Record, nodes: Array, board: Record) -> None:
    for place in range(LINE, PLACES):
        _update_allowed(game, nodes, board, place)


@inner
def _update_ends(game: Record, nodes: Array, board: Record, place: int) -> None:
    """Updates the empty squares at both ends of the run of tiles through a place."""
    _update_allowed(game, nodes, board, run_start(board, place) - 1)
    while board.letter[place] != EMPTY:
        place += 1
    _update_allowed(game, nodes, board, place)


@inner
def lay(game: Record, nodes: Array, board: Record, move: Record) -> None:
    place = move.place
    for n in range(move.count):
        while board.letter[place] != EMPTY:
            place += 1
        tile = move.tiles >> (TILE_BITS * n)
        letter = tile & LETTER_MASK
        points = game.value[BLANK if tile & AS_BLANK else letter]
        for way in (place, transposed(place)):
            board.letter[way] = letter
            board.points[way] = points
        _update_ends(game, nodes, board, transposed(place))
    if move.count:
        _update_ends(game, nodes, board, place)
    board.tiles += move.count
