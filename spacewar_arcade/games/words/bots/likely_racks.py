"""Deals the unseen tiles, with an eye to what the other player's last move gave away."""

import math
from collections.abc import Generator

import numpy as np

from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.search.searcher import Searcher
from spacewar_arcade.games.words.search.tables import Records

_MOST_TILES = 200  # of a larger bag, a sample stands for the whole
_LEAVES = 500
_EFFORT = 3_000_000
_SLIP = 4.0  # a move this much worse than the best is e times less likely
_ANYWAY = 0.01  # people overlook things, so no leave is ruled out


def deals(
    seen: Observation, searcher: Searcher, luck: np.random.Generator, count: int
) -> Generator[None, None, Records]:
    """Orders of the unseen tiles: the racks of the seats to follow, and then the bag."""
    unseen = "".join(luck.permutation(list(seen.unseen))[:_MOST_TILES])
    keys = luck.random((count, len(unseen)))
    last = seen.turns[-1] if seen.turns else None
    kept = seen.rules.rack_size - len(last.tiles) if last and last.tiles else 0
    if len(seen.playing) == 2 and 0 < kept < len(unseen) and seen.turns[-1].seat != seen.seat:
        leaves = luck.random((_LEAVES, len(unseen))).argsort(axis=1)[:, :kept]
        weights = yield from _weights(seen, searcher, unseen, leaves)
        chosen = luck.choice(len(weights), count, p=weights / weights.sum())
        np.put_along_axis(keys, leaves[chosen], -1, axis=1)
    return np.array(searcher.encoded(unseen), np.int8)[keys.argsort(axis=1)]


def _weights(
    seen: Observation, searcher: Searcher, unseen: str, leaves: Records
) -> Generator[None, None, Records]:
    """With a leave that allowed a much better move, that move would have been played."""
    last, limit, weights = seen.turns[-1], searcher.effort + _EFFORT, []
    board = searcher.board(seen.board.minus(last.tiles))
    laid = "".join(tile.on_rack for tile in last.tiles)
    for leave in ("".join(unseen[n] for n in own) for own in leaves.tolist()):
        equity = last.score + searcher.take(laid + leave)[searcher.part_for(leave)]
        better = yield from searcher.best(board, 1, equity)
        regret = better.found["equity"][0] - equity if len(better) else 0
        weights.append(math.exp(-regret / _SLIP) + _ANYWAY)
        yield
        if searcher.effort > limit:
            break
    return np.array(weights)
