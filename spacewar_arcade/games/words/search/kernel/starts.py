"""Finds the squares on which a move can start, and the most that one from there can score.

Every move covers an anchor, an empty square beside a tile, and belongs to the first that it covers.
Its start is the square of its first tile, and its lead the count of its tiles before the anchor.
`dtypes` explains the records and the other terms.
"""

from spacewar_arcade.games.words.search.dtypes import BLANK, DOWNS, EMPTY, LINE, NEVER, NO_CROSSING
from spacewar_arcade.games.words.search.kernel.board import run_start
from spacewar_arcade.games.words.search.kernel.tools import Record, has_bit, inner


@inner
def _is_anchor(game: Record, board: Record, place: int) -> bool:
    if not board.tiles:
        middle = game.size // 2
        centre = (middle + 1) * LINE + middle
        return bool(place % DOWNS == centre)
    is_beside = board.letter[place - 1] != EMPTY or board.letter[place + 1] != EMPTY
    return bool(is_beside or board.crossing[place] != NO_CROSSING)


@inner
def list_starts(game: Record, board: Record, work: Record) -> None:
    work.starts = 0
    for line in range(2 * game.size):  # the rows, and then the columns
        first = (line % game.size + 1) * LINE
        if line >= game.size:
            first += DOWNS
        free = 0  # the empty squares just before this one that are no anchors
        for place in range(first, first + game.size):
            if not game.word_factor[place] or board.letter[place] != EMPTY:
                free = 0
            elif not _is_anchor(game, board, place):
                free += 1
            else:
                if board.allowed[place] & work.reach[work.whole]:
                    for lead in range(min(free, work.held - 1) + 1):
                        _list_start(game, board, work, place - lead, lead)
                free = 0


@inner
def _most_points_that_fit(game: Record, work: Record, allowed: int) -> int:
    for n in range(work.held):
        tile = work.by_points[n]
        if tile == BLANK or has_bit(allowed, tile):
            return int(game.value[tile])
    return 0


@inner
def _insert_factor(work: Record, count: int, factor: int) -> None:
    """Adds a factor to the first `count` of `work.factors`, which keep the largest first."""
    at = count
    while at and work.factors[at - 1] < factor:
        work.factors[at] = work.factors[at - 1]
        at -= 1
    work.factors[at] = factor


@inner
def _list_start(game: Record, board: Record, work: Record, start: int, lead: int) -> None:
    """Lists a start with the most that it could score, were the best tiles best placed."""
    place = start
    laid = 0
    lying = 0  # the points of the word's tiles that are on the board already
    crossings = 0  # the most that the crossing words can score
    times = 1
    bound = NEVER
    for before in range(run_start(board, start), start):
        lying += board.points[before]
    while laid < work.held and board.allowed[place] & work.reach[work.whole]:
        factor = game.letter_factor[place]
        _insert_factor(work, laid, factor)
        times *= game.word_factor[place]
        if board.crossing[place] != NO_CROSSING:
            new = factor * _most_points_that_fit(game, work, board.allowed[place])
            crossings += (board.crossing[place] + new) * game.word_factor[place] + game.word_bonus
        laid += 1
        place += 1
        while board.letter[place] != EMPTY:
            lying += board.points[place]
            place += 1
        # One tile that makes words both ways counts as a move across.
        is_double = laid == 1 and start >= DOWNS and board.crossing[start] != NO_CROSSING
        if laid <= lead or is_double:
            work.most[start, laid] = NEVER
            continue
        points = lying
        for n in range(laid):
            points += work.factors[n] * game.value[work.by_points[n]]
        bonus = game.word_bonus
        if laid == game.rack_size:
            bonus += game.rack_bonus
        work.most[start, laid] = points * times + crossings + bonus
        bound = max(bound, work.most[start, laid] + work.best_worth[0, laid])
    work.effort += laid
    if bound > work.bar:
        work.lead[start] = lead
        work.room[start] = laid
        work.bound[start] = bound
        work.waiting[work.starts] = start
        work.starts += 1


@inner
def next_start(work: Record) -> int:
    """Takes the most promising start, or returns 0. Those below the bar are dropped."""
    kept = 0
    best = 0
    most = work.bar
    for n in range(work.starts):
        start = work.waiting[n]
        if work.bound[start] > work.bar:
            work.waiting[kept] = start
            if work.bound[start] > most:
                best = kept
                most = work.bound[start]
            kept += 1
    if not kept:
        work.starts = 0
        return 0
    # The last start fills the gap that the best one leaves.
    work.starts = kept - 1
    start = work.waiting[best]
    work.waiting[best] = work.waiting[kept - 1]
    return int(start)
