"""The odds that the coach shows, which must hold however many ships are hurt at once.

It lists the ways in which ships can lie under all the hits together. In each, the unhurt ships are
weighed one at a time in the water that is left.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spacewar_arcade.games.battleships.bots.berths import Berths, Numbers, berths_of
from spacewar_arcade.games.battleships.bots.odds import UNSURE, heeding_sonar, square_odds
from spacewar_arcade.games.battleships.rules.chart import Chart, Mark

_WORK = 4e7  # in multiplications, about: a huge sea gets fewer ways
_FEWEST_WAYS, _MOST_WAYS = 40, 600
_FAINT = 0.001  # what cannot be proved is not impossible


class _Ways(NamedTuple):
    """A row for each way to explain the hits."""

    taken: NDArray[np.float32]  # by square
    barred: NDArray[np.float32]  # by square: taken, or too close
    unhurt: Numbers  # ships left, by kind
    weight: Numbers


def _explain(
    berths: Berths, under_hits: list[NDArray[np.intp]], hits: list[int], ways: _Ways, room: Numbers
) -> tuple[_Ways, bool]:
    """Lays a ship under each hit in turn. Also tells whether every way was kept."""
    most, complete = np.clip(_WORK / berths.hull.size, _FEWEST_WAYS, _MOST_WAYS), True
    for hit, rows in sorted(zip(hits, under_hits, strict=True), key=lambda pair: len(pair[1])):
        kinds, done = berths.kind[rows], ways.taken[:, hit].nonzero()[0]
        clear = ways.barred @ berths.hull[rows].T == 0
        way, choice = (clear & (ways.unhurt[:, kinds] > 0)).nonzero()
        gain = ways.unhurt[way, kinds[choice]] / room[kinds[choice]]
        weight = np.concatenate([ways.weight[way] * gain, ways.weight[done]])
        kept = np.arange(len(weight))
        if len(weight) > most:  # an even sample, in which a light way stands for its neighbours
            chance = np.minimum(1, most * weight / weight.sum())
            kept = np.diff(np.floor(chance.cumsum() + 0.5), prepend=0).nonzero()[0]
            weight, complete = weight / chance, False
        parents, laid = np.concatenate([way, done])[kept], rows[choice[kept[kept < len(way)]]]
        ways = _Ways(ways.taken[parents], ways.barred[parents], ways.unhurt[parents], weight[kept])
        ways.taken[: len(laid)] += berths.hull[laid]
        ways.barred[: len(laid)] += berths.hull[laid] + berths.around[laid]
        ways.unhurt[: len(laid)] -= berths.of_kind[laid]
    return ways, complete


def coach_odds(chart: Chart) -> Numbers:
    """By square, row by row: 0 only where no ship can lie, and 1 only where one must."""
    berths, marks = berths_of(chart.sea), np.array(list(chart.marks))
    is_open, is_hit = marks == Mark.OPEN.value, marks == Mark.HIT.value
    kinds = berths.of_kind.shape[1]
    afloat = np.bincount([berths.kinds[n] for n in chart.afloat], minlength=kinds).astype(float)
    covered = berths.hull @ is_hit
    # A berth that is hit from end to end would have been sunk.
    legal = (berths.hull @ ~(is_open | is_hit) + berths.around @ is_hit == 0) & (
        (covered < berths.length) & (afloat[berths.kind] > 0)
    )
    hits, calm = is_hit.nonzero()[0].tolist(), legal & (covered == 0)
    hull, of_kind = berths.hull[calm], berths.of_kind[calm]
    room = np.maximum(1, of_kind.sum(axis=0))
    water = np.zeros((1, chart.sea.size), np.float32)
    under_hits = [(legal * berths.hull[:, hit]).nonzero()[0] for hit in hits]
    ways, complete = _explain(
        berths, under_hits, hits, _Ways(water, water, afloat[None], np.ones(1)), room
    )
    free = ways.barred @ hull.T == 0
    left = free @ of_kind
    weight = ways.weight * ((left / room) ** ways.unhurt).prod(axis=1)
    if weight.any():
        shares = free * (ways.unhurt / np.maximum(1, left))[:, berths.kind[calm]]
        others = shares.astype(np.float32) @ hull
        # Ships that are weighed apart can add up to a certainty that is none.
        others = np.where(ways.unhurt.sum(axis=1)[:, None] > 1, others.clip(0, UNSURE), others)
        odds = weight / weight.sum() @ (ways.taken + others)
    else:  # the sample held only dead ends
        odds, complete = square_odds(chart), False
    if not complete:
        odds = odds.clip(_FAINT, UNSURE) * berths.hull[legal].any(axis=0)
    return heeding_sonar(chart, np.asarray(odds.clip(0, 1) * is_open))
