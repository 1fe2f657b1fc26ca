"""Deals the unseen tiles, with an eye to what the other player's last move gave away.

Random leaves are drawn for the tiles that the other player kept. Each is weighed by how good the
last move would have been with it, and the likelier leaves are dealt more often.
"""

import math

import numpy as np

from spacewar_arcade.engine.background import Steps
from spacewar_arcade.games.words.rules.board import rack_faces
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.search.dtypes import Records
from spacewar_arcade.games.words.search.searcher import Searcher

_MOST_TILES = 200  # of a larger bag, a sample stands for the whole
_LEAVES = 500  # that are weighed as what the other player may have kept
_EFFORT = 1_500_000  # for weighing them
_REGRET_SCALE = 4.0  # a move this many points worse than the best is e times less likely
_LEAST_WEIGHT = 0.01  # people overlook things, so no leave is ruled out


def make_deals(
    seen: Observation, searcher: Searcher, luck: np.random.Generator, count: int
) -> Steps[Records]:
    """Returns rows of the unseen tiles, each in an order to deal: the other racks, then the bag."""
    unseen = "".join(luck.permutation(list(seen.unseen))[:_MOST_TILES])
    # A deal is the tiles sorted by a row of random keys. The shape is (deals, unseen tiles).
    keys = luck.random((count, len(unseen)))
    kept = _tiles_kept_by_rival(seen)
    if 0 < kept < len(unseen):
        shuffles = luck.random((_LEAVES, len(unseen))).argsort(axis=1)
        # Each row is one random leave: `kept` different indexes into `unseen`.
        leaves = shuffles[:, :kept]
        weights = yield from _weights(seen, searcher, unseen, leaves)
        chosen = luck.choice(len(weights), count, p=weights / weights.sum())
        # The lowest key puts the tiles of a likely leave first, and so on the rival's rack.
        np.put_along_axis(keys, leaves[chosen], values=-1, axis=1)
    tiles = np.array(searcher.encode_tiles(unseen), np.int8)
    return tiles[keys.argsort(axis=1)]


def _tiles_kept_by_rival(seen: Observation) -> int:
    """Counts the tiles that the only rival kept from a word just played. Otherwise it is 0."""
    if len(seen.playing) != 2 or not seen.turns:
        return 0
    last = seen.turns[-1]
    if last.seat == seen.seat or not last.tiles:
        return 0
    return seen.rules.rack_size - len(last.tiles)


def _weights(seen: Observation, searcher: Searcher, unseen: str, leaves: Records) -> Steps[Records]:
    """Weighs each leave. One that allowed a much better move than the last is unlikely."""
    last = seen.turns[-1]
    limit = searcher.effort + _EFFORT
    weights = []
    board = searcher.encode_board(seen.board.minus(last.tiles))
    laid = rack_faces(last.tiles)
    for indexes in leaves.tolist():
        leave = "".join(unseen[index] for index in indexes)
        worth_by_part = searcher.set_rack(laid + leave)
        equity = last.score + worth_by_part[searcher.part_for(leave)]
        better = yield from searcher.best_moves(board, count=1, above=equity)
        regret = better.found["equity"][0] - equity if len(better) else 0
        weights.append(math.exp(-regret / _REGRET_SCALE) + _LEAST_WEIGHT)
        yield
        if searcher.effort > limit:
            break
    return np.array(weights)
