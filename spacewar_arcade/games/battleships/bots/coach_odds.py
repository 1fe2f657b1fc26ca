"""The odds that the coach shows, which must hold however many ships are hurt at once.

It lists the ways in which ships can lie under all the hits together. In each, the unhurt ships are
weighed one at a time in the water that is left. A berth is one place where a ship could lie, and
`Berths` explains the matrices that list them.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spacewar_arcade.games.battleships.bots.berths import Berths, Numbers, berths_of
from spacewar_arcade.games.battleships.bots.odds import UNSURE, heeding_sonar, square_odds
from spacewar_arcade.games.battleships.rules.chart import Chart, Mark

_WORK = 4e7  # About this many multiplications are allowed, so a huge sea keeps fewer ways.
_FEWEST_WAYS = 40
_MOST_WAYS = 600
_FAINT = 0.001  # A square that is not proved empty keeps at least this chance.


class _Ways(NamedTuple):
    """Holds ways to explain the hits. Each array has a row for each way."""

    taken: NDArray[np.float32]  # This is 1 on the squares of the ships that were laid.
    barred: NDArray[np.float32]  # This is above 0 on those, and on squares too close to them.
    unhurt: Numbers  # This counts the ships of each kind that are still to be laid.
    weight: Numbers


def _even_sample(weight: Numbers, most: float) -> tuple[NDArray[np.intp], Numbers]:
    """Picks at most about `most` ways. Returns their rows, and new weights for all the ways.

    A heavy way is always kept. A light one that is kept gains the weight of its lost neighbours.
    """
    chance = np.minimum(1, most * weight / weight.sum())
    # A way is kept where the rounded running total of the chances goes up by one.
    running_total = np.floor(chance.cumsum() + 0.5)
    kept = np.diff(running_total, prepend=0).nonzero()[0]
    return kept, weight / chance


def _explain_hits(
    berths: Berths, under_hits: list[NDArray[np.intp]], hits: list[int], ways: _Ways, room: Numbers
) -> tuple[_Ways, bool]:
    """Lays a ship under each hit in turn. Returns the ways, and whether all of them were kept.

    `under_hits` lists the berths that cover each hit, and `room` counts the free berths by kind.
    """
    most_ways = np.clip(_WORK / berths.hull.size, _FEWEST_WAYS, _MOST_WAYS)
    is_complete = True
    fewest_berths_first = sorted(zip(hits, under_hits, strict=True), key=lambda pair: len(pair[1]))
    for hit, rows in fewest_berths_first:
        # A way that already covers this hit goes on as it is. Every other way branches, once for
        # each berth under the hit that is clear and for which it has a ship left.
        # `is_clear` has a row for each way, and a column for each of those berths.
        kinds = berths.kind_of_berth[rows]
        covering = ways.taken[:, hit].nonzero()[0]
        is_clear = ways.barred @ berths.hull[rows].T == 0
        branching, choice = (is_clear & (ways.unhurt[:, kinds] > 0)).nonzero()
        # A branch weighs more, the more such ships are left and the fewer berths they have.
        gain = ways.unhurt[branching, kinds[choice]] / room[kinds[choice]]
        weight = np.concatenate([ways.weight[branching] * gain, ways.weight[covering]])

        kept = np.arange(len(weight))
        if len(weight) > most_ways:
            kept, weight = _even_sample(weight, most_ways)
            is_complete = False

        # The branches come first, and each gets the ship that it has laid.
        parents = np.concatenate([branching, covering])[kept]
        kept_branches = kept[kept < len(branching)]
        laid = rows[choice[kept_branches]]
        ways = _Ways(ways.taken[parents], ways.barred[parents], ways.unhurt[parents], weight[kept])
        ways.taken[: len(laid)] += berths.hull[laid]
        ways.barred[: len(laid)] += berths.hull[laid] + berths.around[laid]
        ways.unhurt[: len(laid)] -= berths.is_of_kind[laid]
    return ways, is_complete


def coach_odds(chart: Chart) -> Numbers:
    """Returns the chance of a hit on each square, row by row.

    It is 0 only where no ship can lie, and 1 only where one must.
    """
    berths = berths_of(chart.sea)
    marks = np.array(list(chart.marks))
    is_open = marks == Mark.OPEN.value
    is_hit = marks == Mark.HIT.value
    afloat = berths.count_by_kind(chart.afloat).astype(float)

    # A legal berth lies on open and hit squares alone, and has no hit beside it. One that is hit
    # from end to end would have been sunk.
    hits_covered = berths.hull @ is_hit
    blocked_squares = berths.hull @ ~(is_open | is_hit)
    hits_beside = berths.around @ is_hit
    has_ship_left = afloat[berths.kind_of_berth] > 0
    is_unblocked = (blocked_squares == 0) & (hits_beside == 0)
    is_legal = is_unblocked & (hits_covered < berths.length) & has_ship_left
    is_unhurt = is_legal & (hits_covered == 0)
    # This counts the berths of each kind where an unhurt ship can lie. It is divided by.
    room = np.maximum(1, berths.is_of_kind[is_unhurt].sum(axis=0))

    hits = is_hit.nonzero()[0].tolist()
    under_hits = [(is_legal * berths.hull[:, hit]).nonzero()[0] for hit in hits]
    empty_sea = np.zeros((1, chart.sea.size), np.float32)
    nothing_laid = _Ways(taken=empty_sea, barred=empty_sea, unhurt=afloat[None], weight=np.ones(1))
    ways, is_complete = _explain_hits(berths, under_hits, hits, nothing_laid, room)

    odds = _odds_over_ways(berths, ways, is_unhurt, room)
    if odds is None:  # The sample held only dead ends.
        odds = square_odds(chart)
        is_complete = False
    if not is_complete:  # A sample proves nothing about a square that a legal berth covers.
        odds = odds.clip(_FAINT, UNSURE) * berths.hull[is_legal].any(axis=0)
    return heeding_sonar(chart, np.asarray(odds.clip(0, 1) * is_open))


def _odds_over_ways(
    berths: Berths, ways: _Ways, is_unhurt: NDArray[np.bool_], room: Numbers
) -> Numbers | None:
    """Returns each square's mean chance over the ways, or None if none leaves room for the rest."""
    # These have a row for each berth in which an unhurt ship can lie.
    hull = berths.hull[is_unhurt]
    of_kind = berths.is_of_kind[is_unhurt]

    # A way counts for more, the more berths it leaves free for the unhurt ships.
    is_free = ways.barred @ hull.T == 0  # Ways by those berths.
    room_left = is_free @ of_kind  # Ways by kinds.
    weight = ways.weight * ((room_left / room) ** ways.unhurt).prod(axis=1)
    if not weight.any():
        return None

    # In each way, the unhurt ships are spread evenly over those berths.
    share_by_kind = ways.unhurt / np.maximum(1, room_left)
    shares = is_free * share_by_kind[:, berths.kind_of_berth[is_unhurt]]
    others = shares.astype(np.float32) @ hull  # Ways by squares.
    # Ships that are weighed one at a time can add up to a false certainty.
    has_several = ways.unhurt.sum(axis=1)[:, None] > 1
    others = np.where(has_several, others.clip(0, UNSURE), others)
    return np.asarray(weight / weight.sum() @ (ways.taken + others))
