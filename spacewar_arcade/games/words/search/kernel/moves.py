"""Spells the words from one start, and keeps those that beat the bar."""

from spacewar_arcade.games.words.search.dtypes import (
    AS_BLANK,
    BLANK,
    EMPTY,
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
    inner,
    lowest_bit,
)

_TO_BEGIN = 1000  # the effort that a rack and a board take before any word is tried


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
    """For about that much effort. Returns whether it is done."""
    effort += work.effort
    if is_new:
        work.found = 0
        work.effort += _TO_BEGIN
        weigh_parts(work)
        begin_prefixes(nodes, work, prefixes)
        list_starts(game, board, work)
    while work.effort <= effort:
        start = next_start(work)
        if not start:
            return True
        _spell(game, nodes, board, work, prefixes, out, start)
    return False


@inner
def _measure(game: Record, board: Record, work: Record, start: int) -> None:
    """For each count of tiles: the word's length, and what the board adds to its score."""
    first, place, lying, crossings, times = run_start(board, start), start, 0, 0, 1
    for before in range(first, start):
        lying += board.points[before]
    for blanks in range(work.blanks + 2):
        work.wanted[blanks] = 0
    for laid in range(1, work.room[start] + 1):
        work.slot[laid - 1] = place
        times *= game.word_factor[place]
        if board.crossing[place] != NO_CROSSING:
            crossings += board.crossing[place] * game.word_factor[place] + game.word_bonus
        place += 1
        while board.letter[place] != EMPTY:
            lying, place = lying + board.points[place], place + 1
        bonus = game.word_bonus + game.rack_bonus * (laid == game.rack_size)
        work.length[laid], work.times[laid] = place - first, times
        work.fixed[laid] = lying * times + crossings + bonus
        for blanks in range(work.blanks + 1):
            may_win = work.most[start, laid] + work.best_worth[blanks, laid] > work.bar
            work.wanted[blanks] |= may_win << (place - first)


@inner
def _spell(
    game: Record, nodes: Array, board: Record, work: Record, prefixes: Array, out: Array, start: int
) -> None:
    _measure(game, board, work, start)
    lead, room = int(work.lead[start]), int(work.room[start])
    while work.levels < lead:
        add_prefixes(nodes, work, prefixes)
    allowed, effort = board.allowed[work.slot[lead]], 0
    if not lead:
        root = prefixes[0]
        root.node = walk(nodes, board, ROOT, run_start(board, start))
    for index in range(work.level_ends[lead], work.level_ends[lead + 1]):
        prefix = prefixes[index]
        wanted = work.wanted[work.spent_blanks[prefix.left]]
        if lead and not (prefix.onward & allowed and prefix.lengths << lead & wanted):
            continue
        laid, node, left, tiles = lead, int(prefix.node), int(prefix.left), prefix.tiles
        untried = nodes[node].follows & allowed & _of_use(work, left)
        while untried or laid > lead:
            if not untried:
                laid -= 1
                node, left, untried = work.node[laid], work.left[laid], work.untried[laid]
                continue
            letter = lowest_bit(untried)
            untried &= untried - 1
            effort += 1
            reached = walk(nodes, board, child(nodes, node, letter), work.slot[laid] + 1)
            rest = without(work, left, letter)
            ends = work.wanted[work.spent_blanks[rest]] >> work.length[laid + 1]
            ends &= nodes[reached].lengths
            if not ends:
                continue
            tiles = tiles & ((1 << TILE_BITS * laid) - 1) | letter << TILE_BITS * laid
            if ends & 1 and nodes[reached].grade <= game.vocabulary:
                _score(game, board, work, out, laid + 1, tiles, rest)
            if ends > 1 and laid + 1 < room:
                onward = nodes[reached].follows & board.allowed[work.slot[laid + 1]]
                onward &= _of_use(work, rest)
                if onward:
                    work.node[laid], work.left[laid], work.untried[laid] = node, left, untried
                    laid, node, left, untried = laid + 1, reached, rest, onward
    work.effort += effort + (work.level_ends[lead + 1] - work.level_ends[lead]) // 8
    prefixes[0].node = ROOT


@inner
def _of_use(work: Record, part: int) -> int:
    """The letters that it can lay and still beat the bar."""
    return int(work.reach[part] if work.wanted[work.spent_blanks[part] + 1] else work.real[part])


@inner
def _score(
    game: Record, board: Record, work: Record, out: Array, laid: int, tiles: int, left: int
) -> None:
    """A word, with its blanks in every way that the rack allows."""
    score = most = work.fixed[laid]
    for n in range(laid):
        place, letter = work.slot[n], tiles >> TILE_BITS * n & BLANK
        crossing = game.word_factor[place] * (board.crossing[place] != NO_CROSSING)
        work.weight[n] = game.letter_factor[place] * (work.times[laid] + crossing)
        work.laid[n] = letter
        score += work.weight[n] * game.value[letter]
        most += work.weight[n] * max(game.value[letter], game.value[BLANK])
    least = work.spent_blanks[left]
    if most + work.best_worth[least, laid] <= work.bar:
        return
    blanks = 0  # a bit a tile
    while blanks < 1 << laid:
        if count_bits(blanks) >= least:
            _try_blanks(game, work, out, laid, tiles, score, blanks)
        if not work.blanks:
            return
        blanks += 1 if count_bits(blanks) < work.blanks else blanks & -blanks


@inner
def _try_blanks(
    game: Record, work: Record, out: Array, laid: int, tiles: int, score: int, blanks: int
) -> None:
    left, fits = work.whole, True
    work.effort += 2
    for n in range(laid):
        tile = work.laid[n]
        if blanks >> n & 1:
            score += work.weight[n] * (game.value[BLANK] - game.value[tile])
            tiles |= AS_BLANK << TILE_BITS * n
            tile = BLANK
        else:
            fits = fits and work.real[left] >> tile & 1 != 0
        if not fits:
            return
        left -= work.step[tile]
    if score + work.worth[left] > work.bar:
        _keep(work, out, laid, tiles, left, score)


@inner
def _keep(work: Record, out: Array, laid: int, tiles: int, left: int, score: int) -> None:
    """All moves, or the best `work.keep`. One that finds no room is still counted."""
    at = work.found
    if work.keep and at == work.keep:
        at = _worst(work, out)
    else:
        work.found += 1
    if at < len(out):
        move = out[at]
        move.place, move.count, move.tiles, move.left = work.slot[0], laid, tiles, left
        move.score, move.equity = score, score + work.worth[left]
    if work.found == work.keep:
        work.bar = out[_worst(work, out)].equity


@inner
def _worst(work: Record, out: Array) -> int:
    worst = 0
    for n in range(1, work.found):
        if out[n].equity <= out[worst].equity:
            worst = n
    return worst
