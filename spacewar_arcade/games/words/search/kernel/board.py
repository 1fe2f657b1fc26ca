"""Lays tiles on the kernel's board, and keeps track of the letters that each square allows."""

from spacewar_arcade.games.words.search.dtypes import (
    AS_BLANK,
    BLANK,
    DOWNS,
    EMPTY,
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
)


@inner
def twin(place: int) -> int:
    """Returns the same square's place in the other half of the array: rows for columns."""
    return (DOWNS - (place & DOWNS)) + (place % LINE + 1) * LINE + place % DOWNS // LINE - 1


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
def _mend(game: Record, nodes: Array, board: Record, place: int) -> None:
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
    if first < last:
        node = walk(nodes, board, ROOT, first)
        allowed = 0
        untried = nodes[node].follows
        while untried:
            letter = lowest_bit(untried)
            untried &= untried - 1
            end = walk(nodes, board, child(nodes, node, letter), place + 1)
            if nodes[end].grade <= game.vocabulary:
                allowed |= 1 << letter
    board.allowed[twin(place)] = allowed
    board.crossing[twin(place)] = points if first < last else NO_CROSSING


@inner
def mend_all(game: Record, nodes: Array, board: Record) -> None:
    for place in range(LINE, PLACES):
        _mend(game, nodes, board, place)


@inner
def _mend_ends(game: Record, nodes: Array, board: Record, place: int) -> None:
    _mend(game, nodes, board, run_start(board, place) - 1)
    while board.letter[place] != EMPTY:
        place += 1
    _mend(game, nodes, board, place)


@inner
def lay(game: Record, nodes: Array, board: Record, move: Record) -> None:
    place = move.place
    for n in range(move.count):
        while board.letter[place] != EMPTY:
            place += 1
        tile = move.tiles >> TILE_BITS * n
        points = game.value[BLANK if tile & AS_BLANK else tile & BLANK]
        for way in (place, twin(place)):
            board.letter[way] = tile & BLANK
            board.points[way] = points
        _mend_ends(game, nodes, board, twin(place))
    if move.count:
        _mend_ends(game, nodes, board, place)
    board.tiles += move.count
