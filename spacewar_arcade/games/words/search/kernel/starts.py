"""Finds the squares on which a move can start, and the most that one from there can score.

Every move covers an anchor, an empty square beside a tile, and belongs to the first that it covers.
"""

from spacewar_arcade.games.words.search.dtypes import BLANK, DOWNS, EMPTY, LINE, NEVER, NO_CROSSING
from spacewar_arcade.games.words.search.kernel.board import run_start
from spacewar_arcade.games.words.search.kernel.tools import Record, inner


@inner
def _is_anchor(game: Record, board: Record, place: int) -> bool:
    if not board.tiles:
        return bool(place % DOWNS == (game.size // 2 + 1) * LINE + game.size // 2)
    is_beside = board.letter[place - 1] != EMPTY or board.letter[place + 1] != EMPTY
    return bool(is_beside or board.crossing[place] != NO_CROSSING)


@inner
def list_starts(game: Record, board: Record, work: Record) -> None:
    work.starts = 0
    for line in range(2 * game.size):
        first, free = (line >= game.size) * DOWNS + (line % game.size + 1) * LINE, 0
        for place in range(first, first + game.size):
            if not game.word_factor[place] or board.letter[place] != EMPTY:
                free = 0
            elif not _is_anchor(game, board, place):
                free += 1
            else:
                if board.allowed[place] & work.reach[work.whole]:
                    for lead in range(min(free, work.held - 1) + 1):
                        _bound(game, board, work, place - lead, lead)
                free = 0


@inner
def _dearest_that_fits(game: Record, work: Record, allowed: int) -> int:
    for n in range(work.held):
        tile = work.dearest[n]
        if tile == BLANK or allowed >> tile & 1:
            return int(game.value[tile])
    return 0


@inner
def _bound(game: Record, board: Record, work: Record, start: int, lead: int) -> None:
    """As if the dearest tiles lay on the best squares, whatever they spelt."""
    place, laid, lying, crossings, times, promise = start, 0, 0, 0, 1, NEVER
    for before in range(run_start(board, start), start):
        lying += board.points[before]
    while laid < work.held and board.allowed[place] & work.reach[work.whole]:
        factor, at = game.letter_factor[place], laid
        while at and work.factors[at - 1] < factor:
            work.factors[at] = work.factors[at - 1]
            at -= 1
        work.factors[at] = factor
        times *= game.word_factor[place]
        if board.crossing[place] != NO_CROSSING:
            own = factor * _dearest_that_fits(game, work, board.allowed[place])
            crossings += (board.crossing[place] + own) * game.word_factor[place] + game.word_bonus
        laid, place = laid + 1, place + 1
        while board.letter[place] != EMPTY:
            lying, place = lying + board.points[place], place + 1
        # One tile that makes words both ways counts as a move across.
        is_double = laid == 1 and start >= DOWNS and board.crossing[start] != NO_CROSSING
        if laid <= lead or is_double:
            work.most[start, laid] = NEVER
            continue
        points = lying
        for n in range(laid):
            points += work.factors[n] * game.value[work.dearest[n]]
        bonus = game.word_bonus + game.rack_bonus * (laid == game.rack_size)
        work.most[start, laid] = points * times + crossings + bonus
        promise = max(promise, work.most[start, laid] + work.best_worth[0, laid])
    work.effort += laid
    if promise > work.bar:
        work.lead[start], work.room[start], work.promise[start] = lead, laid, promise
        work.waiting[work.starts] = start
        work.starts += 1


@inner
def next_start(work: Record) -> int:
    """The most promising, or 0. Those that cannot beat the bar are dropped."""
    kept, best, most = 0, 0, work.bar
    for n in range(work.starts):
        start = work.waiting[n]
        if work.promise[start] > work.bar:
            work.waiting[kept] = start
            if work.promise[start] > most:
                best, most = kept, work.promise[start]
            kept += 1
    work.starts = max(0, kept - 1)
    if not kept:
        return 0
    start = work.waiting[best]
    work.waiting[best] = work.waiting[kept - 1]
    return int(start)
