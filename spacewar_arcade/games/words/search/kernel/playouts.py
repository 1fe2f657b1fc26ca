"""Plays a game forward, with every seat taking its move of most equity.

`dtypes` explains the records and the terms. An argument `bag` is the number of tiles in the bag.
"""

from spacewar_arcade.games.words.rules.rule_file import GAINS_RACKS
from spacewar_arcade.games.words.search.dtypes import IN_PLAY, NEVER, Scratch, WordIndex
from spacewar_arcade.games.words.search.kernel.board import lay
from spacewar_arcade.games.words.search.kernel.jit import Array, Record, inner
from spacewar_arcade.games.words.search.kernel.moves import UNLIMITED_EFFORT, search
from spacewar_arcade.games.words.search.kernel.rack import fill_part_tables


@inner
def _rack_value(game: Record, playout: Record, seat: int) -> int:
    total = 0
    for n in range(playout.sizes[seat]):
        total += game.value[playout.racks[seat, n]]
    return total


@inner
def _draw(game: Record, playout: Record, seat: int, bag: int) -> int:
    """Fills a rack, and returns the bag's size.

    Seat 0 draws from the front and the rest from the back, so luck is alike for each candidate.
    """
    while bag and playout.sizes[seat] < game.rack_size:
        if seat == 0:
            at = playout.front
            playout.front += 1
        else:
            playout.back -= 1
            at = playout.back
        playout.racks[seat, playout.sizes[seat]] = playout.bag[at]
        playout.sizes[seat] += 1
        bag -= 1
    return bag


@inner
def _exchange(playout: Record, seat: int, returned: int) -> None:
    """Swaps the last tiles of a rack with tiles from the middle of the bag."""
    first = (playout.front + playout.back - returned) // 2
    for n in range(returned):
        slot = playout.sizes[seat] - 1 - n
        tile = playout.bag[first + n]
        playout.bag[first + n] = playout.racks[seat, slot]
        playout.racks[seat, slot] = tile


@inner
def _put_part_first(work: Record, playout: Record, seat: int, part: int) -> None:
    """Orders a rack so that a part of it comes first."""
    front = 0
    back = work.held
    for n in range(work.held):
        tile = work.rack[n]
        copies_in_part = part // work.step[tile] % (work.count[tile] + 1)
        if copies_in_part:
            part -= work.step[tile]
            playout.racks[seat, front] = tile
            front += 1
        else:
            back -= 1
            playout.racks[seat, back] = tile


@inner
def deal(game: Record, playout: Record, tiles: Array) -> int:
    """Deals `tiles` to the other racks and then into the bag. Returns the bag's size."""
    dealt = 0
    for seat in range(playout.seats):
        playout.sizes[seat] = playout.first_sizes[seat]
        playout.kept_worth[seat] = 0
        for n in range(playout.sizes[seat]):
            playout.racks[seat, n] = tiles[dealt + n] if seat else playout.first_rack[n]
        if seat != 0:
            dealt += playout.sizes[seat]
    playout.front = 0
    playout.back = len(tiles) - dealt
    for n in range(playout.back):
        playout.bag[n] = tiles[dealt + n]
    playout.kept_worth[0] = playout.first_worth
    _exchange(playout, 0, playout.returned)
    return _draw(game, playout, 0, playout.bag_size)


@inner
def _prepare_search(game: Record, work: Record, playout: Record, seat: int, bag: int) -> None:
    """Gets a search ready for the one best move of a seat."""
    others = 0
    for other in range(playout.seats):
        if other != seat:
            others += _rack_value(game, playout, other)
    work.held = playout.sizes[seat]
    work.keep = 1
    work.bar = NEVER
    for n in range(work.held):
        work.rack[n] = playout.racks[seat, n]
    out_worth = IN_PLAY if bag else game.scoring_method * others / (playout.seats - 1)
    fill_part_tables(game, work, out_worth)


@inner
def _best_exchange(game: Record, work: Record, bag: int) -> int:
    """Returns the part to keep in an exchange, or -1. Its worth becomes the bar for a move."""
    kept = -1
    if bag >= max(game.exchange_needs, work.held):
        for part in range(work.whole):
            if work.worth[part] - game.exchange_penalty > work.bar:
                work.bar = work.worth[part] - game.exchange_penalty
                kept = part
    return kept


@inner
def _count_racks(
    game: Record, playout: Record, outcome: Record, last_seat: int, bag: int, passes: int
) -> None:
    """Adds what the racks cost at the game's end, or what they are worth if it goes on."""
    is_out = playout.sizes[last_seat] == 0
    if is_out or passes >= playout.seats:
        for seat in range(playout.seats):
            stuck = _rack_value(game, playout, seat)
            outcome.gain[seat] -= stuck
            if is_out and game.scoring_method == GAINS_RACKS:
                outcome.gain[last_seat] += stuck
    else:
        outcome.tiles_left += bag
        for seat in range(playout.seats):
            outcome.gain[seat] += playout.kept_worth[seat]
            outcome.tiles_left += playout.sizes[seat]


@inner
def play_game(
    game: Record,
    nodes: Array,
    index: WordIndex,
    board: Record,
    scratch: Scratch,
    playout: Record,
    bag: int,
    outcome: Record,
) -> None:
    """Plays one game for `playout.turns` turns or to its end, and fills in its outcome."""
    work = scratch.work[0]
    out = scratch.out
    seat = 0
    passes = playout.passes
    turns = 0
    while playout.sizes[seat] and passes < playout.seats and turns < playout.turns:
        seat = (seat + 1) % playout.seats
        turns += 1
        _prepare_search(game, work, playout, seat, bag)
        kept = _best_exchange(game, work, bag)
        search(game, index, board, scratch, is_new=True, effort=UNLIMITED_EFFORT)
        passes = 0 if work.found or kept >= 0 else passes + 1
        if work.found:
            kept = out[0].left
            _put_part_first(work, playout, seat, kept)
            playout.sizes[seat] = work.size[kept]
            outcome.gain[seat] += out[0].score
            outcome.scored += out[0].score
            playout.kept_worth[seat] = work.worth[kept] if bag else 0.0
            bag = _draw(game, playout, seat, bag)
            if turns < playout.turns:
                lay(game, nodes, board, out[0])
        elif kept >= 0:
            _put_part_first(work, playout, seat, kept)
            _exchange(playout, seat, work.held - work.size[kept])
            outcome.gain[seat] -= game.exchange_penalty
            playout.kept_worth[seat] = work.worth[kept]
    outcome.turns = turns
    _count_racks(game, playout, outcome, seat, bag, passes)
