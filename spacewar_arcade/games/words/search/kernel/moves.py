"""Spells the words from each start, and keeps those that beat the bar: the equity to reach.

When only the best moves are wanted, the bar rises as they are found, and more and more of the
search is skipped. `starts` explains starts and anchors, and `dtypes` the records and other terms. A
move's tiles are packed into one number, and sets of letters are masks of bits.
"""

from spacewar_arcade.games.words.search.dtypes import (
    AS_BLANK,
    BLANK,
    EMPTY,
    LETTER_MASK,
    NO_CROSSING,
    TILE_BITS,
)
from spacewar_arcade.games.words.search.kernel.board import run_start, walk
from spacewar_arcade.games.words.search.kernel.rack import (
    add_prefixes,
    begin_prefixes,
    weigh_parts,
    without,
)
from spacewar_arcade.games.words.search.kernel.starts import list_starts, next_start
from spacewar_arcade.games.words.search.kernel.tools import (
    ROOT,
    Array,
    Record,
    child,
    count_bits,
    has_bit,
    inner,
    lowest_bit,
    without_lowest_bit,
)

_START_EFFORT = 1000  # the effort that a rack and a board take before any word is tried
_PREFIXES_A_STEP = 8  # Looking at this many prefixes is about one step of effort.


@inner
def search(
    game: Record,
    nodes: Array,
    board: Record,
    work: Record,
    prefixes: Array,
    out: Array,
    is_new: bool,
    effort: int,
) -> bool:
    """Searches for about that much effort. Returns whether the search is done."""
    stop_at = work.effort + effort
    if is_new:
        work.found = 0
        work.effort += _START_EFFORT
        weigh_parts(work)
        begin_prefixes(nodes, work, prefixes)
        list_starts(game, board, work)
    while work.effort <= stop_at:
        start = next_start(work)
        if not start:
            return True
        _spell(game, nodes, board, work, prefixes, out, start)
    return False


@inner
def _measure(game: Record, board: Record, work: Record, start: int) -> None:
    """Notes for each count of tiles the word's length, and what the board adds to its score.

    It also fills `work.wanted`: for each count of blanks, the lengths that may beat the bar.
    """
    first = run_start(board, start)
    place = start
    lying = 0  # the points of the word's tiles that are on the board already
    crossings = 0  # the points of the crossing words, without the new tiles
    times = 1  # the product of the word factors so far
    for before in range(first, start):
        lying += board.points[before]
    # `_useful_letters` asks about one more blank than the rack has.
    for blanks in range(work.blanks + 2):
        work.wanted[blanks] = 0
    for laid in range(1, work.room[start] + 1):
        work.slot[laid - 1] = place
        times *= game.word_factor[place]
        if board.crossing[place] != NO_CROSSING:
            crossings += board.crossing[place] * game.word_factor[place] + game.word_bonus
        place += 1
        while board.letter[place] != EMPTY:
            lying += board.points[place]
            place += 1
        bonus = game.word_bonus
        if laid == game.rack_size:
            bonus += game.rack_bonus
        work.length[laid] = place - first
        work.times[laid] = times
        work.fixed[laid] = lying * times + crossings + bonus
        for blanks in range(work.blanks + 1):
            if work.most[start, laid] + work.best_worth[blanks, laid] > work.bar:
                work.wanted[blanks] |= 1 << (place - first)


@inner
def _spell(
    game: Record, nodes: Array, board: Record, work: Record, prefixes: Array, out: Array, start: int
) -> None:
    """Tries every word from one start, depth first.

    The tiles before the anchor come from the shared prefixes. `work.node`, `work.left` and
    `work.untried` are the stack, by the number of tiles laid. `untried` has a bit for each letter.
    """
    _measure(game, board, work, start)
    lead = int(work.lead[start])  # the tiles before the anchor
    room = int(work.room[start])  # the most tiles that can be laid
    while work.levels < lead:
        add_prefixes(nodes, work, prefixes)
    allowed = board.allowed[work.slot[lead]]
    effort = 0
    if not lead:  # The word may begin with tiles that are on the board.
        root = prefixes[0]
        root.node = walk(nodes, board, ROOT, run_start(board, start))
    for index in range(work.level_ends[lead], work.level_ends[lead + 1]):
        prefix = prefixes[index]
        wanted = work.wanted[work.spent_blanks[prefix.left]]
        # A prefix must be able to go on at the anchor, and to end at a length that is wanted.
        next_letters = prefix.onward & allowed
        wanted_lengths = (prefix.lengths << lead) & wanted
        if lead and not (next_letters and wanted_lengths):
            continue
        laid = lead
        node = int(prefix.node)
        left = int(prefix.left)
        tiles = prefix.tiles
        untried = nodes[node].follows & allowed & _useful_letters(work, left)
        while untried or laid > lead:
            if not untried:  # Go back by one tile.
                laid -= 1
                node = work.node[laid]
                left = work.left[laid]
                untried = work.untried[laid]
                continue
            letter = lowest_bit(untried)
            untried = without_lowest_bit(untried)
            effort += 1
            reached = walk(nodes, board, child(nodes, node, letter), work.slot[laid] + 1)
            rest = without(work, left, letter)
            # `ends` has a bit for each distance from here at which a word may beat the bar.
            ends = work.wanted[work.spent_blanks[rest]] >> work.length[laid + 1]
            ends &= nodes[reached].lengths
            if not ends:
                continue
            # The letter replaces whatever was tried at this depth and beyond.
            shift = TILE_BITS * laid
            earlier_tiles = tiles & ((1 << shift) - 1)
            tiles = earlier_tiles | (letter << shift)
            may_end_here = ends & 1
            if may_end_here and nodes[reached].grade <= game.vocabulary:
                _score(game, board, work, out, laid + 1, tiles, rest)
            may_end_later = ends > 1
            if may_end_later and laid + 1 < room:
                onward = nodes[reached].follows & board.allowed[work.slot[laid + 1]]
                onward &= _useful_letters(work, rest)
                if onward:  # Go on to the next tile.
                    work.node[laid] = node
                    work.left[laid] = left
                    work.untried[laid] = untried
                    laid += 1
                    node = reached
                    left = rest
                    untried = onward
    prefix_count = work.level_ends[lead + 1] - work.level_ends[lead]
    work.effort += effort + prefix_count // _PREFIXES_A_STEP
    prefixes[0].node = ROOT  # The empty prefix is shared, and may have been moved above.


@inner
def _useful_letters(work: Record, part: int) -> int:
    """Returns the mask of the letters that a part can lay and still beat the bar."""
    if work.wanted[work.spent_blanks[part] + 1]:  # Laying one more blank may still pay.
        return int(work.reach[part])
    return int(work.real[part])


@inner
def _score(
    game: Record, board: Record, work: Record, out: Array, laid: int, tiles: int, left: int
) -> None:
    """Scores a word, with its blanks in every way that the rack allows."""
    score = work.fixed[laid]  # without blanks
    most = score  # with a blank wherever that scores more
    for n in range(laid):
        place = work.slot[n]
        letter = (tiles >> (TILE_BITS * n)) & LETTER_MASK
        crossing = 0
        if board.crossing[place] != NO_CROSSING:
            crossing = game.word_factor[place]
        work.weight[n] = game.letter_factor[place] * (work.times[laid] + crossing)
        work.laid[n] = letter
        score += work.weight[n] * game.value[letter]
        most += work.weight[n] * max(game.value[letter], game.value[BLANK])
    fewest_blanks = work.spent_blanks[left]
    if most + work.best_worth[fewest_blanks, laid] <= work.bar:
        return
    blank_mask = 0  # has a bit for each tile that is a blank
    while blank_mask < (1 << laid):
        if count_bits(blank_mask) >= fewest_blanks:
            _try_blanks(game, work, out, laid, tiles, score, blank_mask)
        if not work.blanks:
            return
        if count_bits(blank_mask) < work.blanks:
            blank_mask += 1
        else:  # Any smaller step would give a mask with more blanks than the rack has.
            blank_mask += 1 << lowest_bit(blank_mask)


@inner
def _try_blanks(
    game: Record, work: Record, out: Array, laid: int, tiles: int, score: int, blank_mask: int
) -> None:
    """Keeps a word with blanks at those bits, if the rack has its tiles and it beats the bar."""
    left = work.whole
    work.effort += 2
    for n in range(laid):
        tile = work.laid[n]
        if has_bit(blank_mask, n):
            score += work.weight[n] * (game.value[BLANK] - game.value[tile])
            tiles |= AS_BLANK << (TILE_BITS * n)
            tile = BLANK
        elif not has_bit(work.real[left], tile):  # The rack has no more of that letter.
            return
        left -= work.step[tile]
    if score + work.worth[left] > work.bar:
        _keep(work, out, laid, tiles, left, score)


@inner
def _keep(work: Record, out: Array, laid: int, tiles: int, left: int, score: int) -> None:
    """Stores a move, among all or the best `work.keep`. One that finds no room is counted."""
    at = work.found
    if work.keep and at == work.keep:
        at = _worst(work, out)
    else:
        work.found += 1
    if at < len(out):
        move = out[at]
        move.place = work.slot[0]
        move.count = laid
        move.tiles = tiles
        move.left = left
        move.score = score
        move.equity = score + work.worth[left]
    if work.found == work.keep:
        work.bar = out[_worst(work, out)].equity


@inner
def _worst(work: Record, out: Array) -> int:
    worst = 0
    for n in range(1, work.found):
        if out[n].equity <= out[worst].equity:
            worst = n
    return worst
