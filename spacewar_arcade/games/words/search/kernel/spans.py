"""Lists the spans that a move could fill, each with the most equity that such a move can have.

Every move covers an anchor, an empty square beside a tile, and belongs to the first that it covers.
`dtypes` explains the records and the other terms.
"""

from spacewar_arcade.games.words.search.dtypes import (
    BLANK,
    DOWNS,
    EMPTY,
    LETTER_KEYS,
    LINE,
    LINES,
    NEVER,
    NO_CROSSING,
    OPEN,
    THROUGH_TILES,
)
from spacewar_arcade.games.words.search.kernel.bit_masks import (
    has_bit,
    lowest_bit,
    without_lowest_bit,
)
from spacewar_arcade.games.words.search.kernel.board import run_start
from spacewar_arcade.games.words.search.kernel.jit import Array, Record, inlined, inner

# A round searches the spans whose bounds are in this top share of the range of all that are left.
_ROUND_SHARE = 0.3
_SPANS_A_STEP = 4  # Listing this many is about one step of effort.


@inlined
def _anchors_of(game: Record, board: Record, line: int) -> int:
    """Returns a bit for each anchor of a line. The first move must cover the centre."""
    if board.tiles:
        return int(board.anchors[line])
    middle = game.size // 2
    return 1 << middle if line % LINE == middle + 1 else 0


@inner
def list_spans(game: Record, board: Record, work: Record, spans: Array) -> None:
    work.spans = 0
    for line in range(LINES):
        anchors = _anchors_of(game, board, line)
        _weigh_crossings(game, board, work, line, anchors)
        last_anchor = line * LINE - 1
        while anchors:
            anchor = line * LINE + lowest_bit(anchors)
            anchors = without_lowest_bit(anchors)
            if board.allowed[anchor] & work.reach[work.whole]:
                _list_spans_from(game, board, work, spans, anchor, anchor)
                # A move may also begin on the open squares just before its anchor.
                start = anchor - 1
                earliest = max(last_anchor + 1, anchor - work.held + 1)
                while start >= earliest and _is_open(game, board, start):
                    _list_spans_from(game, board, work, spans, start, anchor)
                    start -= 1
            last_anchor = anchor
    work.postponed = work.spans
    work.effort += work.spans // _SPANS_A_STEP


@inlined
def _is_open(game: Record, board: Record, place: int) -> bool:
    return bool(board.letter[place] == EMPTY and game.word_factor[place])


@inlined
def _weigh_crossings(game: Record, board: Record, work: Record, line: int, anchors: int) -> None:
    """Notes the most that the crossing word at each anchor of a line can score."""
    while anchors:
        along = lowest_bit(anchors)
        anchors = without_lowest_bit(anchors)
        place = line * LINE + along
        if board.crossing[place] != NO_CROSSING:
            points = _most_points_that_fit(game, work, board.allowed[place])
            new = game.letter_factor[place] * points
            score = (board.crossing[place] + new) * game.word_factor[place]
            work.best_crossing[along] = score + game.word_bonus


@inlined
def _most_points_that_fit(game: Record, work: Record, allowed: int) -> int:
    most = 0
    for n in range(work.held):
        tile = work.rack[n]
        fits = has_bit(allowed | 1 << BLANK, tile)
        most = max(most, game.value[tile] * fits)
    return most


@inlined
def _list_spans_from(
    game: Record, board: Record, work: Record, spans: Array, start: int, anchor: int
) -> None:
    """Lists the spans in which the first new tile goes on `start`."""
    first = run_start(board, start)
    line_start = start - start % LINE
    reach = work.reach[work.whole]
    key = 0
    lying = 0  # the points of the word's tiles that are on the board already
    crossings = 0  # the most that the crossing words can score
    times = 1
    letter_premiums = 0
    for before in range(first, start):
        key += LETTER_KEYS[board.letter[before]]
        lying += board.points[before]
    place = start
    for laid in range(1, work.held + 1):
        if not board.allowed[place] & reach:
            return
        times *= game.word_factor[place]
        letter_premiums += game.letter_factor[place] - 1
        if board.crossing[place] != NO_CROSSING:
            crossings += work.best_crossing[place - line_start]
        place += 1
        while board.letter[place] != EMPTY:
            key += LETTER_KEYS[board.letter[place]]
            lying += board.points[place]
            place += 1
        # One tile that makes words both ways counts as a move across.
        is_double = laid == 1 and start >= DOWNS and board.crossing[start] != NO_CROSSING
        if place <= anchor or is_double:
            continue
        base = lying * times + crossings + game.word_bonus
        if laid == game.rack_size:
            base += game.rack_bonus
        premium = letter_premiums * times
        kind = OPEN if place - first == laid else THROUGH_TILES
        bound = base + work.best_gain[kind, laid]  # This counts the part's points once.
        bound += (times - 1) * work.most_points[kind, laid]
        bound += premium * work.most_dearest[kind, laid]
        if bound > work.bar and work.part_count[kind, laid]:
            span = spans[work.spans]
            span.key = key
            span.anchor_letters = board.allowed[anchor]
            span.base = base
            span.times = times
            span.premium = premium
            span.first = first
            span.length = place - first
            span.laid = laid
            span.bound = bound
            work.waiting[work.spans] = work.spans
            work.spans += 1


@inner
def begin_round(work: Record, spans: Array) -> None:
    """Drops the spans that cannot beat the bar, and moves the most promising to the end.

    This is much quicker than sorting them all, since the first rounds raise the bar above most.
    """
    kept = 0
    highest = NEVER
    lowest = -NEVER
    for n in range(work.spans):
        number = work.waiting[n]
        bound = spans[number].bound
        work.waiting[kept] = number
        kept += bound > work.bar
        highest = max(highest, bound)
        lowest = min(lowest, bound)
    work.spans = kept
    work.postponed = 0
    if not work.keep:  # All moves are wanted, so their order does not matter.
        return
    threshold = highest - _ROUND_SHARE * (highest - max(lowest, work.bar))
    postponed = 0
    for n in range(kept):
        number = work.waiting[n]
        work.waiting[n] = work.waiting[postponed]
        work.waiting[postponed] = number
        postponed += spans[number].bound < threshold
    work.postponed = postponed
