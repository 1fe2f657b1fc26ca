"""Plays a game forward, with every seat taking its move of most equity.

`dtypes` explains the records and the terms. An argument `bag` is the number of tiles in the bag.
"""

from spacewar_arcade.games.words.search.dtypes import IN_PLAY, NEVER, Scratch, WordIndex
from spacewar_arcade.games.words.search.kernel.board import lay
from spacewar_arcade.games.words.search.kernel.moves import UNLIMITED_EFFORT, search
from spacewar_arcade.games.words.search.kernel.rack import take_rack
from spacewar_arcade.games.words.search.kernel.tools import Array, Record, inner


@inner
def _rack_value(game: Record, future: Record, seat: int) -> int:
    total = 0
    for n in range(future.sizes[seat]):
        total += game.value[future.racks[seat, n]]
    return total


@inner
def _draw(game: Record, future: Record, seat: int, bag: int) -> int:
    """Fills a rack, and returns the bag's size.

    Seat 0 draws from the front and the rest from the back, so luck is alike for each candidate.
    """
    while bag and future.sizes[seat] < game.rack_size:
        if seat == 0:
            at = future.front
            future.front += 1
        else:
            future.back -= 1
            at = future.back
        future.racks[seat, future.sizes[seat]] = future.bag[at]
        future.sizes[seat] += 1
        bag -= 1
    return bag


@inner
def _exchange(future: Record, seat: int, returned: int) -> None:
    """Swaps the last tiles of a rack with tiles from the middle of the bag."""
    first = (future.front + future.back - returned) // 2
    for n in range(returned):
        slot = future.sizes[seat] - 1 - n
        tile = future.bag[first + n]
        future.bag[first + n] = future.racks[seat, slot]
        future.racks[seat, slot] = tile


@inner
def _keep_first(work: Record, future: Record, seat: int, part: int) -> None:
    """Orders a rack so that a part of it comes first."""
    front = 0
    back = work.held
    for n in range(work.held):
        tile = work.rack[n]
        copies_in_part = part // work.step[tile] % (work.count[tile] + 1)
        if copies_in_part:
            part -= work.step[tile]
            future.racks[seat, front] = tile
            front += 1
        else:
            back -= 1
            future.racks[seat, back] = tile


@inner
def deal(game: Record, future: Record, tiles: Array) -> int:
    """Deals `tiles` to the other racks and then into the bag. Returns the bag's size."""
    dealt = 0
    for seat in range(future.seats):
        future.sizes[seat] = future.first_sizes[seat]
        future.kept_worth[seat] = 0
        for n in range(future.sizes[seat]):
            future.racks[seat, n] = tiles[dealt + n] if seat else future.first_rack[n]
        if seat != 0:
            dealt += future.sizes[seat]
    future.front = 0
    future.back = len(tiles) - dealt
    for n in range(future.back):
        future.bag[n] = tiles[dealt + n]
    future.kept_worth[0] = future.first_worth
    _exchange(future, 0, future.returned)
    return _draw(game, future, 0, future.bag_size)


@inner
def _take_rack_of(game: Record, work: Record, future: Record, seat: int, bag: int) -> None:
    """Gets a search ready for the one best move of a seat."""
    others = 0
    for other in range(future.seats):
        if other != seat:
            others += _rack_value(game, future, other)
    work.held = future.sizes[seat]
    work.keep = 1
    work.bar = NEVER
    for n in range(work.held):
        work.rack[n] = future.racks[seat, n]
    out_worth = IN_PLAY if bag else game.scoring_method * others / (future.seats - 1)
    take_rack(game, work, out_worth)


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
    game: Record, future: Record, outcome: Record, last_seat: int, bag: int, passes: int
) -> None:
    """Adds what the racks cost at the game's end, or what they are worth if it goes on."""
    is_out = future.sizes[last_seat] == 0
    if is_out or passes >= future.seats:
        for seat in range(future.seats):
            stuck = _rack_value(game, future, seat)
            outcome.gain[seat] -= stuck
            if is_out and game.scoring_method == 2:
                outcome.gain[last_seat] += stuck
    else:
        outcome.tiles_left += bag
        for seat in range(future.seats):
            outcome.gain[seat] += future.kept_worth[seat]
            outcome.tiles_left += future.sizes[seat]


@inner
def play_on(
    game: Record,
    nodes: Array,
    index: WordIndex,
    board: Record,
    scratch: Scratch,
    future: Record,
    bag: int,
    outcome: Record,
) -> None:
    """Plays one game for `future.turns` turns or to its end, and fills in its outcome."""
    work = scratch.work[0]
    out = scratch.out
    seat = 0
    passes = future.passes
    turns = 0
    while future.sizes[seat] and passes < future.seats and turns < future.turns:
        seat = (seat + 1) % future.seats
        turns += 1
        _take_rack_of(game, work, future, seat, bag)
        kept = _best_exchange(game, work, bag)
        search(game, index, board, scratch, is_new=True, effort=UNLIMITED_EFFORT)
        passes = 0 if work.found or kept >= 0 else passes + 1
        if work.found:
            kept = out[0].left
            _keep_first(work, future, seat, kept)
            future.sizes[seat] = work.size[kept]
            outcome.gain[seat] += out[0].score
            outcome.scored += out[0].score
            future.kept_worth[seat] = work.worth[kept] if bag else 0.0
            bag = _draw(game, future, seat, bag)
            if turns < future.turns:
                lay(game, nodes, board, out[0])
        elif kept >= 0:
            _keep_first(work, future, seat, kept)
            _exchange(future, seat, work.held - work.size[kept])
            outcome.gain[seat] -= game.exchange_penalty
            future.kept_worth[seat] = work.worth[kept]
    outcome.turns = turns
    _count_racks(game, future, outcome, seat, bag, passes)
