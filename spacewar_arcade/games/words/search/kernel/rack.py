"""The parts of a rack: what each is worth when it is kept, and the most that it can gain when laid.

A part is a selection of the rack's tiles. `dtypes` explains the fields of `work`.
"""

from spacewar_arcade.games.words.search.dtypes import (
    BLANK,
    IN_PLAY,
    LENGTHS,
    LETTER_KEYS,
    NEVER,
    OPEN,
    THROUGH_TILES,
    TILE_KINDS,
    WordIndex,
)
from spacewar_arcade.games.words.search.kernel.bit_masks import lowest_bit, without_lowest_bit
from spacewar_arcade.games.words.search.kernel.index import may_spell
from spacewar_arcade.games.words.search.kernel.jit import Record, inlined, inner


@inner
def fill_part_tables(game: Record, work: Record, out_worth: float) -> None:
    """Fills in the tables of all parts of `work.rack`.

    With the bag empty, kept tiles only cost. A part's number has a digit for each kind of tile,
    which says how many of it are kept. `work.step` has what one of each digit is worth.
    """
    kinds = _count_tiles(work)
    _set_empty_part(work)
    in_play = out_worth == IN_PLAY
    step = 1
    while kinds:  # The blank comes last.
        tile = lowest_bit(kinds)
        kinds ^= 1 << tile
        work.step[tile] = step
        for copy in range(1, work.count[tile] + 1):
            for part in range(copy * step, (copy + 1) * step):
                _extend_part(game, work, part, tile, copy, in_play)
        step *= work.count[tile] + 1
    work.whole = step - 1
    # These terms depend on a part as a whole, so they cannot be added a tile at a time.
    for part in range(1, step):
        if in_play:
            size = work.size[part]
            vowels = work.vowels[part]
            balance = game.balance_term[vowels, size - vowels - work.blanks_in[part]]
            work.worth[part] += work.company[part] * (size - 1) + balance
        else:
            work.worth[part] -= game.stuck_penalty
    work.worth[0] = max(0.0, out_worth)  # IN_PLAY is negative, and so gives 0.


@inlined
def _count_tiles(work: Record) -> int:
    """Fills in `work.count`, and returns the mask of the kinds of tile on the rack."""
    for tile in range(TILE_KINDS):
        work.count[tile] = 0
    kinds = 0
    for n in range(work.held):
        work.count[work.rack[n]] += 1
        kinds |= 1 << work.rack[n]
    work.blanks = work.count[BLANK]
    return kinds


@inlined
def _set_empty_part(work: Record) -> None:
    work.blanks_in[0] = 0
    work.letters_in[0] = 0
    work.reach[0] = 0
    work.key[0] = 0
    work.size[0] = 0
    work.vowels[0] = 0
    work.points[0] = 0
    work.dearest[0] = 0
    work.worth[0] = 0
    work.company[0] = 0


@inlined
def _extend_part(
    game: Record, work: Record, part: int, tile: int, copy: int, in_play: bool
) -> None:
    """Fills in a part's entries from those of the part that has one such tile less."""
    less = part - work.step[tile]
    if tile == BLANK:
        work.letters_in[part] = work.letters_in[less]
        work.reach[part] = game.every_letter
        work.blanks_in[part] = copy
    else:
        work.letters_in[part] = work.letters_in[less] | 1 << tile
        work.reach[part] = work.letters_in[part]
        work.blanks_in[part] = 0
    work.key[part] = work.key[less] + LETTER_KEYS[tile]
    work.size[part] = work.size[less] + 1
    work.vowels[part] = work.vowels[less] + game.is_vowel[tile]
    work.points[part] = work.points[less] + game.value[tile]
    work.dearest[part] = max(work.dearest[less], game.value[tile])
    work.company[part] = work.company[less] + game.company_term[tile]
    term = game.copy_term[tile, copy] if in_play else -game.scoring_method * game.value[tile]
    # The first copy of a tile makes a pair with each other letter of the part.
    others = work.letters_in[less] if in_play and copy == 1 else 0
    while others:
        term += game.pair_term[tile, lowest_bit(others)]
        others = without_lowest_bit(others)
    work.worth[part] = work.worth[less] + term


@inner
def group_parts(index: WordIndex, work: Record) -> None:
    """Lists the parts by their size for each kind of span, with the best of each list."""
    for kind in (THROUGH_TILES, OPEN):
        for size in range(LENGTHS):
            work.part_count[kind, size] = 0
            work.best_gain[kind, size] = NEVER
            work.most_points[kind, size] = 0
            work.most_dearest[kind, size] = 0
    for part in range(1, work.whole + 1):
        _list_part(work, THROUGH_TILES, part)
        section = index.sections[work.size[part]]
        if may_spell(index, section, work.key[part], work.blanks_in[part]):
            _list_part(work, OPEN, part)


@inlined
def _list_part(work: Record, kind: int, part: int) -> None:
    size = work.size[part]
    work.parts[kind, size, work.part_count[kind, size]] = part
    work.part_count[kind, size] += 1
    gain = work.points[part] + work.worth[work.whole - part]
    work.best_gain[kind, size] = max(work.best_gain[kind, size], gain)
    work.most_points[kind, size] = max(work.most_points[kind, size], work.points[part])
    work.most_dearest[kind, size] = max(work.most_dearest[kind, size], work.dearest[part])
