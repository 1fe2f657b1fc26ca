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
    LINES,
    NO_CROSSING,
    NO_TILE,
    PLACES,
    TILE_BITS,
)
from spacewar_arcade.games.words.search.kernel.bit_masks import lowest_bit, without_lowest_bit
from spacewar_arcade.games.words.search.kernel.graph import DEAD, ROOT, child
from spacewar_arcade.games.words.search.kernel.jit import Array, Record, inlined, inner


@inlined
def transposed(place: int) -> int:
    """Returns the same square's place in the other half of the array: rows for columns."""
    other_half = DOWNS if place < DOWNS else 0
    line = place % DOWNS // LINE - 1  # Each half begins with a line of holes.
    along = place % LINE
    return other_half + (along + 1) * LINE + line


@inlined
def run_start(board: Record, place: int) -> int:
    """Returns where the tiles begin that lie just before a place."""
    while board.letter[place - 1] != EMPTY:
        place -= 1
    return place


@inlined
def walk(nodes: Array, board: Record, node: int, place: int) -> int:
    """Follows the lexicon from a node over the tiles that lie from that place on."""
    while node != DEAD and board.letter[place] != EMPTY:
        node = child(nodes, node, board.letter[place])
        place += 1
    return node


@inner
def _update_allowed(game: Record, nodes: Array, board: Record, place: int) -> None:
    """Works out which letters join the tiles beside an empty square, for moves that cross them."""
    if not game.word_factor[place]:
        return
    first = run_start(board, place)
    last = place
    points = 0
    while board.letter[last + 1] != EMPTY:
        last += 1
    for other in range(first, last + 1):
        points += board.points[other]
    node = walk(nodes, board, ROOT, first)
    allowed = 0
    untried = nodes[node].follows
    while untried:
        letter = lowest_bit(untried)
        untried = without_lowest_bit(untried)
        end = walk(nodes, board, child(nodes, node, letter), place + 1)
        if nodes[end].grade <= game.vocabulary:
            allowed |= 1 << letter
    crossed = transposed(place)
    board.allowed[crossed] = allowed
    board.crossing[crossed] = points
    for way in (place, crossed):
        board.anchors[way // LINE] |= 1 << (way % LINE)


@inner
def _put(game: Record, board: Record, place: int, tile: int) -> None:
    letter = tile & LETTER_MASK
    points = game.value[BLANK if tile & AS_BLANK else letter]
    for way in (place, transposed(place)):
        board.letter[way] = letter
        board.points[way] = points
        board.allowed[way] = 1 << letter
        board.anchors[way // LINE] &= ~(1 << (way % LINE))
    board.tiles += 1


@inner
def set_up(game: Record, nodes: Array, board: Record, squares: Array) -> None:
    """Fills in a new board. `squares` has each row's tiles in turn, with NO_TILE for none."""
    board.tiles = 0
    for line in range(LINES):
        board.anchors[line] = 0
    for place in range(PLACES):
        board.letter[place] = EMPTY
        board.points[place] = 0
        board.crossing[place] = NO_CROSSING
        board.allowed[place] = game.every_letter if game.word_factor[place] else 0
    for row in range(game.size):
        for column in range(game.size):
            tile = squares[row * game.size + column]
            if tile != NO_TILE:
                _put(game, board, (row + 1) * LINE + column, tile)
    for place in range(LINE, PLACES):
        starts_a_run = board.letter[place] != EMPTY and board.letter[place - 1] == EMPTY
        if starts_a_run:
            _update_ends(game, nodes, board, place)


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
        _put(game, board, place, move.tiles >> (TILE_BITS * n))
        _update_ends(game, nodes, board, transposed(place))
    if move.count:
        _update_ends(game, nodes, board, place)
