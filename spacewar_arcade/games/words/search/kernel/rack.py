"""The parts of a rack that can be left, what they are worth, and the words that it can begin.

A part is a selection of the rack's tiles. `dtypes` explains the fields of `work`.
"""

from spacewar_arcade.games.words.search.dtypes import BLANK, LENGTHS, NEVER, TILE_BITS
from spacewar_arcade.games.words.search.kernel.tools import (
    ROOT,
    Array,
    Record,
    child,
    inner,
    lowest_bit,
    without_lowest_bit,
)

IN_PLAY = -1.0  # in place of what playing out is worth, while there are tiles to draw


@inner
def take_rack(game: Record, work: Record, out_worth: float) -> None:
    """Fills in the tables of all parts of `work.rack`.

    With the bag empty, kept tiles only cost. A part's number has a digit for each kind of tile,
    which says how many of it are kept. `work.step` has the place value of each digit.
    """
    _count_and_sort(game, work)
    _set_empty_part(work)
    in_play = out_worth == IN_PLAY
    step = 1
    for tile in range(BLANK + 1):  # so the blank comes last
        work.step[tile] = step
        for copy in range(1, work.count[tile] + 1):
            for part in range(copy * step, (copy + 1) * step):
                _grow(game, work, part, tile, copy, in_play)
        step *= work.count[tile] + 1
    work.whole = step - 1
    # These terms depend on a part as a whole, so they cannot be added a tile at a time.
    for part in range(1, step):
        if in_play:
            size = work.size[part]
            vowels = work.vowels[part]
            kept_blanks = work.blanks - work.spent_blanks[part]
            balance = game.balance_term[vowels, size - vowels - kept_blanks]
            work.worth[part] += work.company[part] * (size - 1) + balance
        else:
            work.worth[part] -= game.stuck_penalty
    work.worth[0] = max(0.0, out_worth)  # IN_PLAY is negative, and so gives 0.


@inner
def _count_and_sort(game: Record, work: Record) -> None:
    for tile in range(BLANK + 1):
        work.count[tile] = 0
    for n in range(work.held):
        # This is an insertion sort into `work.by_points`, with the most points first.
        tile = work.rack[n]
        at = n
        work.count[tile] += 1
        while at and game.value[work.by_points[at - 1]] < game.value[tile]:
            work.by_points[at] = work.by_points[at - 1]
            at -= 1
        work.by_points[at] = tile
    work.blanks = work.count[BLANK]


@inner
def _set_empty_part(work: Record) -> None:
    work.spent_blanks[0] = work.blanks
    work.real[0] = 0
    work.reach[0] = 0
    work.size[0] = 0
    work.vowels[0] = 0
    work.worth[0] = 0
    work.company[0] = 0


@inner
def _grow(game: Record, work: Record, part: int, tile: int, copy: int, in_play: bool) -> None:
    """Fills in a part's entries from those of the part that has one such tile less."""
    less = part - work.step[tile]
    if tile == BLANK:
        work.real[part] = work.real[less]
        work.reach[part] = game.every_letter
        work.spent_blanks[part] = work.spent_blanks[less] - 1
    else:
        work.real[part] = work.real[less] | 1 << tile
        work.reach[part] = work.real[part]
        work.spent_blanks[part] = work.spent_blanks[less]
    work.size[part] = work.size[less] + 1
    work.vowels[part] = work.vowels[less] + game.is_vowel[tile]
    work.company[part] = work.company[less] + game.company_term[tile]
    term = game.copy_term[tile, copy] if in_play else -game.scoring_method * game.value[tile]
    # The first copy of a tile makes a pair with each other letter of the part.
    others = work.real[less] if in_play and copy == 1 else 0
    while others:
        term += game.pair_term[tile, lowest_bit(others)]
        others = without_lowest_bit(others)
    work.worth[part] = work.worth[less] + term


@inner
def weigh_parts(work: Record) -> None:
    """Notes the best leave for each count of tiles laid, and of blanks among them at least."""
    for blanks in range(work.blanks + 2):
        for laid in range(LENGTHS):
            work.best_worth[blanks, laid] = NEVER
    for part in range(work.whole):
        laid = work.held - work.size[part]
        for blanks in range(work.spent_blanks[part] + 1):
            work.best_worth[blanks, laid] = max(work.best_worth[blanks, laid], work.worth[part])


@inner
def without(work: Record, part: int, letter: int) -> int:
    """Returns the part that is left after a letter. A blank is spent only if it must be."""
    has_letter = (work.real[part] >> letter) & 1
    tile = letter if has_letter else BLANK
    return int(part - work.step[tile])


@inner
def begin_prefixes(nodes: Array, work: Record, prefixes: Array) -> None:
    root = prefixes[0]
    root.node = ROOT
    root.left = work.whole
    root.tiles = 0
    root.onward = nodes[ROOT].follows & work.reach[work.whole]
    work.level_ends[0] = 0
    work.level_ends[1] = 1
    work.levels = 0


@inner
def add_prefixes(nodes: Array, work: Record, prefixes: Array) -> None:
    """Adds the prefixes that are one tile longer than the longest. All anchors share them."""
    level = work.levels
    end = work.level_ends[level + 1]
    for index in range(work.level_ends[level], end):
        shorter = prefixes[index]
        untried = shorter.onward
        while untried:
            letter = lowest_bit(untried)
            untried = without_lowest_bit(untried)
            node = child(nodes, shorter.node, letter)
            left = without(work, shorter.left, letter)
            onward = nodes[node].follows & work.reach[left]
            if onward:
                longer = prefixes[end]
                longer.node = node
                longer.left = left
                longer.onward = onward
                longer.lengths = nodes[node].lengths
                longer.tiles = shorter.tiles | (letter << (TILE_BITS * level))
                end += 1
    work.effort += end - work.level_ends[level + 1]
    work.level_ends[level + 2] = end
    work.levels = level + 1
