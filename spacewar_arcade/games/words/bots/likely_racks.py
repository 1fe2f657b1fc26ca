"""Deals the unseen tiles, with an eye to what the other player's last move gave away."""

import math

import numpy as np

from spacewar_arcade.engine.background import Steps
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.search.searcher import Searcher
from spacewar_arcade.games.words.search.tables import Records

_MOST_TILES = 200  # of a larger bag, a sample stands for the whole
_LEAVES = 500  # that are weighed as what the other player may have kept
_EFFORT = 3_000_000  # for weighing them
_SLIP = 4.0  # a move this much worse than the best is e times less likely
_ANYWAY = 0.01  # people overlook things, so no leave is ruled out


def deals(
    seen: Observation, searcher: Searcher, luck: np.random.Generator, count: int
) -> Steps[Records]:
    """Returns rows of the unseen tiles, each in an order to deal: the other racks, then the bag."""
    unseen = "".join(luck.permutation(list(seen.unseen))[:_MOST_TILES])
    # A deal is the tiles sorted by a row of random keys.
    keys = luck.random((count, len(unseen)))
    last = seen.turns[-1] if seen.turns else None
    kept = seen.rules.rack_size - len(last.tiles) if last and last.tiles else 0
    is_one_rival = len(seen.playing) == 2
    if is_one_rival and last and last.seat != seen.seat and 0 < kept < len(unseen):
        # Each row is one random leave: `kept` different indexes into `unseen`.
        leaves = luck.random((_LEAVES, len(unseen))).argsort(axis=1)[:, :kept]
        weights = yield from _weights(seen, searcher, unseen, leaves)
        chosen = luck.choice(len(weights), count, p=weights / weights.sum())
        # The lowest key puts the tiles of a likely leave first, and so on the rival's rack.
        np.put_along_axis(keys, leaves[chosen], -1, axis=1)
    return np.array(searcher.encoded(unseen), np.int8)[keys.argsort(axis=1)]


def _weights(seen: Observation, searcher: Searcher, unseen: str, leaves: Records) -> Steps[Records]:
    """Weighs each leave. One that allowed a much better move than the last is unlikely."""
    last = seen.turns[-1]
    limit = searcher.effort + _EFFORT
    weights = []
    board = searcher.board(seen.board.minus(last.tiles))
    laid = "".join(tile.on_rack for tile in last.tiles)
    for indexes in leaves.tolist():
        leave = "".join(unseen[index] for index in indexes)
        equity = last.score + searcher.take(laid + leave)[searcher.part_for(leave)]
        better = yield from searcher.best(board, 1, equity)
        regret = better.found["equity"][0] - equity if len(better) else 0
        weights.append(math.exp(-regret / _SLIP) + _ANYWAY)
        yield
        if searcher.effort > limit:
            break
    return np.array(weights)
