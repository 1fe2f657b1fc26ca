"""Fills each span with the words that the rack can spell, and keeps those that beat the bar.

The bar is the equity to reach. When only the best moves are wanted, it rises as they are found, and
more and more of the search is skipped. `dtypes` explains the records and the other terms.
"""

from spacewar_arcade.games.words.search.dtypes import (
    AS_BLANK,
    BLANK,
    EMPTY,
    NO_CROSSING,
    OPEN,
    THROUGH_TILES,
    TILE_BITS,
    Scratch,
    WordIndex,
)
from spacewar_arcade.games.words.search.kernel.bit_masks import count_bits, has_bit
from spacewar_arcade.games.words.search.kernel.index import forget_lookups, look_up, may_spell
from spacewar_arcade.games.words.search.kernel.jit import Array, Record, inlined, inner
from spacewar_arcade.games.words.search.kernel.rack import group_parts
from spacewar_arcade.games.words.search.kernel.spans import begin_round, list_spans

UNLIMITED_EFFORT = 1 << 60
_START_EFFORT = 100  # the effort that a board takes before any span is listed
_PARTS_A_STEP = 4  # Looking at this many parts is about one step of effort.


@inner
def search(
    game: Record, index: WordIndex, board: Record, scratch: Scratch, is_new: bool, effort: int
) -> bool:
    """Searches for about that much effort. Returns whether the search is done."""
    work = scratch.work[0]
    stop_at = work.effort + effort
    forget_lookups(work)
    if is_new:
        work.found = 0
        work.effort += _START_EFFORT + work.whole
        group_parts(index, work)
        list_spans(game, board, work, scratch.spans)
    while work.spans:
        if work.spans == work.postponed:
            begin_round(work, scratch.spans)
            continue
        work.spans -= 1
        span = scratch.spans[work.waiting[work.spans]]
        if span.bound > work.bar:
            _fill_span(game, index, board, scratch, span)
        if work.effort > stop_at:
            return False
    return True


@inlined
def _bound(work: Record, span: Record, part: int) -> float:
    """Returns the most equity that laying a part in a span can have."""
    score = span.base + span.times * work.points[part] + span.premium * work.dearest[part]
    return float(score + work.worth[work.whole - part])


@inlined
def _pick_hopeful(index: WordIndex, work: Record, span: Record) -> int:
    """Lists the parts that may spell a word in a span and beat the bar. Returns their count.

    Each part is written down, and stays only if it passes. An `if` would be several times slower,
    since the processor could not foresee it.
    """
    kind = OPEN if span.length == span.laid else THROUGH_TILES
    work.effort += 1 + work.part_count[kind, span.laid] // _PARTS_A_STEP
    promising = 0
    for n in range(work.part_count[kind, span.laid]):
        part = work.parts[kind, span.laid, n]
        work.hopeful[promising] = part
        fits_anchor = work.reach[part] & span.anchor_letters != 0
        promising += fits_anchor & (_bound(work, span, part) > work.bar)
    if kind == OPEN:
        return promising
    section = index.sections[span.length]
    hopeful = 0
    for n in range(promising):
        part = work.hopeful[n]
        work.hopeful[hopeful] = part
        hopeful += may_spell(index, section, span.key + work.key[part], work.blanks_in[part])
    return hopeful


@inlined
def _fill_span(
    game: Record, index: WordIndex, board: Record, scratch: Scratch, span: Record
) -> None:
    work = scratch.work[0]
    is_measured = False
    for n in range(_pick_hopeful(index, work, span)):
        part = work.hopeful[n]
        if _bound(work, span, part) <= work.bar:
            continue
        key = span.key + work.key[part]
        blanks = work.blanks_in[part]
        start, end = look_up(game, index, work, scratch.words, span.length, key, blanks)
        work.effort += end - start
        for listed in range(start, end):
            word = scratch.words[listed]
            if _fits(game, index, board, span, word):
                if not is_measured:
                    _weigh_squares(game, board, work, span)
                    is_measured = True
                _score(game, index, work, scratch.out, span, part, word)


@inlined
def _fits(game: Record, index: WordIndex, board: Record, span: Record, word: int) -> bool:
    """Tells whether a word may be played, and each square of the span allows its letter."""
    fits = 1
    for n in range(span.length):
        fits &= board.allowed[span.first + n] >> index.letters[word + n]
    return bool(fits and index.letters[word + span.length] <= game.vocabulary)


@inlined
def _weigh_squares(game: Record, board: Record, work: Record, span: Record) -> None:
    """Notes where a span's new tiles go and how often each counts, and what the board adds."""
    fixed = game.word_bonus
    if span.laid == game.rack_size:
        fixed += game.rack_bonus
    laid = 0
    for offset in range(span.length):
        place = span.first + offset
        if board.letter[place] != EMPTY:
            fixed += board.points[place] * span.times
            continue
        times = span.times
        if board.crossing[place] != NO_CROSSING:
            fixed += board.crossing[place] * game.word_factor[place] + game.word_bonus
            times += game.word_factor[place]
        work.offset[laid] = offset
        work.weight[laid] = game.letter_factor[place] * times
        laid += 1
    work.fixed_score = fixed


@inlined
def _score(
    game: Record, index: WordIndex, work: Record, out: Array, span: Record, part: int, word: int
) -> None:
    """Scores a word that fits, with the part's blanks in every way that spells it."""
    work.effort += 1
    most = work.fixed_score
    lacking = 0  # has a bit for each new tile that only a blank can be
    for n in range(span.laid):
        letter = index.letters[word + work.offset[n]]
        is_held = has_bit(work.letters_in[part], letter)
        most += work.weight[n] * max(game.value[letter] * is_held, game.value[BLANK])
        lacking |= int(not is_held) << n
    if most + work.worth[work.whole - part] <= work.bar:
        return
    spare_blanks = work.blanks_in[part] - count_bits(lacking)
    if spare_blanks == 0:
        _try_blanks(game, index, work, out, span, part, word, lacking)
    elif spare_blanks > 0:
        # A spare blank stands for a letter that the part has too, but not often enough.
        held = ((1 << span.laid) - 1) & ~lacking
        chosen = held
        while chosen:
            if count_bits(chosen) == spare_blanks:
                _try_blanks(game, index, work, out, span, part, word, lacking | chosen)
            chosen = (chosen - 1) & held  # This steps through all subsets of `held`.


@inner
def _try_blanks(
    game: Record,
    index: WordIndex,
    work: Record,
    out: Array,
    span: Record,
    part: int,
    word: int,
    blank_mask: int,
) -> None:
    """Keeps a word with blanks at those bits, if the part has the rest and it beats the bar."""
    work.effort += 1
    unused = part
    tiles = 0
    score = work.fixed_score
    for n in range(span.laid):
        letter = index.letters[word + work.offset[n]]
        if has_bit(blank_mask, n):
            score += work.weight[n] * game.value[BLANK]
            tiles |= (letter | AS_BLANK) << (TILE_BITS * n)
        elif has_bit(work.letters_in[unused], letter):
            unused -= work.step[letter]
            score += work.weight[n] * game.value[letter]
            tiles |= letter << (TILE_BITS * n)
        else:
            return
    left = work.whole - part
    if score + work.worth[left] > work.bar:
        _keep_move(work, out, span, tiles, left, score)


@inlined
def _keep_move(work: Record, out: Array, span: Record, tiles: int, left: int, score: int) -> None:
    """Stores a move, among all or the best `work.keep`. One that finds no room is counted."""
    at = work.found
    if work.keep and at == work.keep:
        at = _worst_move(work, out)
    else:
        work.found += 1
    if at < len(out):
        move = out[at]
        move.place = span.first + work.offset[0]
        move.count = span.laid
        move.tiles = tiles
        move.left = left
        move.score = score
        move.equity = score + work.worth[left]
    if work.found == work.keep:
        work.bar = out[_worst_move(work, out)].equity


@inlined
def _worst_move(work: Record, out: Array) -> int:
    worst = 0
    for n in range(1, work.found):
        if out[n].equity <= out[worst].equity:
            worst = n
    return worst
