"""Plays a game forward, with every seat taking its move of most equity."""

from spacewar_arcade.games.words.search.dtypes import NEVER
from spacewar_arcade.games.words.search.kernel.board import lay
from spacewar_arcade.games.words.search.kernel.moves import search
from spacewar_arcade.games.words.search.kernel.rack import IN_PLAY, take_rack
from spacewar_arcade.games.words.search.kernel.tools import Array, Record, inner


@inner
def _rack_value(game: Record, future: Record, seat: int) -> int:
    total = 0
    for n in range(future.sizes[seat]):
        total += game.value[future.racks[seat, n]]
    return total


@inner
def _draw(game: Record, future: Record, seat: int, bag: int) -> int:
    """From an end of its own, so that a seat's luck is the same after each candidate."""
    while bag and future.sizes[seat] < game.rack_size:
        at = future.back - 1 if seat else future.front
        future.front, future.back = future.front + (seat == 0), future.back - (seat != 0)
        future.racks[seat, future.sizes[seat]] = future.bag[at]
        future.sizes[seat] += 1
        bag -= 1
    return bag


@inner
def _exchange(future: Record, seat: int, returned: int) -> None:
    """The last tiles of a rack, with the middle of the bag."""
    first = (future.front + future.back - returned) // 2
    for n in range(returned):
        own, tile = future.sizes[seat] - 1 - n, future.bag[first + n]
        future.bag[first + n] = future.racks[seat, own]
        future.racks[seat, own] = tile


@inner
def _keep_first(work: Record, future: Record, seat: int, part: int) -> None:
    """Orders a rack so that a part of it comes first."""
    front, back = 0, work.held
    for n in range(work.held):
        tile = work.rack[n]
        if part // work.step[tile] % (work.count[tile] + 1):
            part -= work.step[tile]
            future.racks[seat, front] = tile
            front += 1
        else:
            back -= 1
            future.racks[seat, back] = tile


@inner
def deal(game: Record, future: Record, tiles: Array) -> int:
    """`tiles` are the other racks and then the bag, or enough of it. Returns the bag's size."""
    dealt = 0
    for seat in range(future.seats):
        future.sizes[seat], future.kept_worth[seat] = future.first_sizes[seat], 0
        for n in range(future.sizes[seat]):
            future.racks[seat, n] = tiles[dealt + n] if seat else future.first_rack[n]
        dealt += future.sizes[seat] * (seat != 0)
    future.front, future.back = 0, len(tiles) - dealt
    for n in range(future.back):
        future.bag[n] = tiles[dealt + n]
    future.kept_worth[0] = future.first_worth
    _exchange(future, 0, future.returned)
    return _draw(game, future, 0, future.bag_size)


@inner
def play_on(
    game: Record,
    nodes: Array,
    board: Record,
    work: Record,
    prefixes: Array,
    out: Array,
    future: Record,
    bag: int,
    outcome: Record,
) -> None:
    seat, passes, turns = 0, future.passes, 0
    while future.sizes[seat] and passes < future.seats and turns < future.turns:
        seat, turns = (seat + 1) % future.seats, turns + 1
        others = 0
        for other in range(future.seats):
            others += _rack_value(game, future, other) * (other != seat)
        work.held, work.keep, work.bar, kept = future.sizes[seat], 1, NEVER, -1
        for n in range(work.held):
            work.rack[n] = future.racks[seat, n]
        take_rack(game, work, IN_PLAY if bag else game.scoring_method * others / (future.seats - 1))
        for part in range(work.whole * (bag >= max(game.exchange_needs, work.held))):
            if work.worth[part] - game.exchange_penalty > work.bar:
                work.bar, kept = work.worth[part] - game.exchange_penalty, part
        search(game, nodes, board, work, prefixes, out, True, 1 << 60)
        passes = 0 if work.found or kept >= 0 else passes + 1
        if work.found:
            kept = out[0].left
            _keep_first(work, future, seat, kept)
            future.sizes[seat] = work.size[kept]
            outcome.gain[seat] += out[0].score
            outcome.scored += out[0].score
            future.kept_worth[seat] = work.worth[kept] * (bag > 0)
            bag = _draw(game, future, seat, bag)
            if turns < future.turns:
                lay(game, nodes, board, out[0])
        elif kept >= 0:
            _keep_first(work, future, seat, kept)
            _exchange(future, seat, work.held - work.size[kept])
            outcome.gain[seat] -= game.exchange_penalty
            future.kept_worth[seat] = work.worth[kept]
    is_over, outcome.turns = not future.sizes[seat] or passes >= future.seats, turns
    for other in range(future.seats):
        stuck = _rack_value(game, future, other)
        outcome.gain[other] += -stuck if is_over else future.kept_worth[other]
        outcome.gain[seat] += stuck * (not future.sizes[seat]) * (game.scoring_method - 1)
        outcome.tiles_left += future.sizes[other] * (not is_over)
    outcome.tiles_left += bag * (not is_over)
