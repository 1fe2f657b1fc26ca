"""How likely each square is to hide a ship. `hard` fires by it.

It is a quick estimate: ships are weighed one at a time, which suits a shooter who finishes each
ship that it hits. Arrays have a row for each theory of the enemy's habits.

A berth is one place where a ship could lie. `Berths` explains the matrices that list them.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spacewar_arcade.games.battleships.bots.berths import Berths, Numbers, berths_of
from spacewar_arcade.games.battleships.bots.habits import theories
from spacewar_arcade.games.battleships.rules.chart import Chart, Mark
from spacewar_arcade.games.battleships.rules.sea import Layout

_ONE_SHIP = 12.0  # Two hits in line are this much likelier to be one ship than two.
_TINY = 1e-12  # This keeps divisors above zero.
_LEAST_TRUST = 1e-300  # This keeps the total trust above zero if no theory explains the hits.
_FAINT = 1e-4  # This much room is always left for another ship.
_LEAST_OUTSIDE_SCALE = 0.01  # A square outside the sonar's sweep keeps this share of its chance.
_MOST_PAIRED = 2000  # With more berths than this, comparing them in pairs is too slow.
UNSURE = 0.95  # A square that is not proved to hold a ship gets at most this chance.
# Each mark has a cost. Summed over a berth, the costs count its hits, or exceed any ship's length
# if no ship can lie there.
_OPEN_COST = 0
_HIT_COST = 1
_BLOCKED_COST = 100
_COST = np.full(256, _BLOCKED_COST, np.float32)  # It is looked up by the byte of a mark.
_COST[ord(Mark.OPEN)] = _OPEN_COST
_COST[ord(Mark.HIT)] = _HIT_COST


def square_odds(chart: Chart, habits: tuple[Layout, ...] = ()) -> Numbers:
    """Returns the chance of a hit on each square, row by row, with 0 where no shot is allowed."""
    return heeding_sonar(chart, _odds_without_sonar(chart, habits))


def heeding_sonar(chart: Chart, odds: Numbers) -> Numbers:
    """Rescales the odds so that the swept squares hold just as many ships as the sonar heard."""
    area, unfound = chart.unexplained_echoes
    inside = np.zeros(len(odds), bool)
    inside[[chart.sea.index_of(cell) for cell in area]] = True
    if unfound <= 0:
        return odds
    expected = odds[inside].sum()
    if not expected:
        return odds
    # What the swept squares gain, the others lose, but none of them is ruled out.
    left_outside = odds.sum() - unfound
    expected_outside = odds.sum() - expected + _TINY
    outside_scale = np.clip(left_outside / expected_outside, _LEAST_OUTSIDE_SCALE, 1)
    scale = np.where(inside, unfound / expected, outside_scale)
    scaled = np.minimum(UNSURE, odds * scale)
    # If there are no more possible squares than echoes, each of them holds a ship.
    is_forced = inside & (odds > 0) & (np.count_nonzero(odds[inside]) <= unfound)
    return np.where(is_forced | (odds == 1), 1, scaled)


class _Evidence(NamedTuple):
    """Holds what a chart says about each square, berth, kind of ship and theory."""

    cost: NDArray[np.float32]  # This is the cost of each square's mark.
    covered: NDArray[np.float32]  # This is the sum of those costs over each berth.
    apart: NDArray[np.bool_]  # This says of each berth whether no hit lies beside it.
    ships: NDArray[np.intp]  # This counts the ships afloat of each kind.
    unhurt: Numbers  # Theories by berths: the chance, or 0 if no unhurt ship can lie there.
    room: Numbers  # Theories by kinds: the sum of those chances.
    trust: Numbers  # This has a weight for each theory.


def _gather_evidence(chart: Chart, habits: tuple[Layout, ...]) -> _Evidence:
    berths = berths_of(chart.sea)
    known = theories(chart.sea, habits)
    cost = _COST[np.frombuffer(chart.marks.encode(), np.uint8)]
    covered = berths.hull @ cost
    ships = berths.count_by_kind(chart.afloat)
    apart = np.asarray(~berths.around[:, cost == _HIT_COST].any(axis=1))
    unhurt = known.chances * (apart & (covered == 0))
    room = unhurt @ berths.is_of_kind + _TINY
    # Each theory is trusted as far as it explains this game's misses, wrecks and hits.
    trust = known.trust
    if habits:
        sunk = [berths.row(ship, wreck) for ship, wreck in enumerate(chart.wrecks) if wreck]
        chance_of_misses = (room**ships).prod(axis=1)
        chance_of_wrecks = known.chances[:, sunk].prod(axis=1)
        trust = trust * chance_of_misses * chance_of_wrecks
    return _Evidence(
        cost=cost, covered=covered, apart=apart, ships=ships, unhurt=unhurt, room=room, trust=trust
    )


def _chance_of_room_for_others(
    berths: Berths, rows: NDArray[np.intp], chances: Numbers, ships: NDArray[np.intp]
) -> Numbers:
    """Returns, for a ship in each of those berths, the chance that the others are clear of it."""
    if len(berths.kind_of_berth) > _MOST_PAIRED:
        return np.ones(len(rows))
    # Berths by kinds: each berth's chance, in the column of its own kind.
    chances_by_kind = (chances[:, None] * berths.is_of_kind).astype(np.float32)
    # Those berths by kinds: the chance that one ship of the kind is clear of the berth.
    room = berths.compatible[rows] @ chances_by_kind
    other_ships = ships - berths.is_of_kind[rows]
    return np.asarray(((room + _FAINT) ** other_ships).prod(axis=1))


def berth_odds(chart: Chart, habits: tuple[Layout, ...]) -> tuple[Numbers, NDArray[np.intp]]:
    """Returns each berth's chance for a ship of its kind, and the ships afloat by kind.

    It holds only while no ship is hurt.
    """
    berths = berths_of(chart.sea)
    evidence = _gather_evidence(chart, habits)
    by_theory = evidence.unhurt / evidence.room[:, berths.kind_of_berth]
    chances = evidence.trust @ by_theory / evidence.trust.sum()
    # A possible berth is likelier if it leaves room for the other ships.
    rows = (chances * evidence.ships[berths.kind_of_berth]).nonzero()[0]
    fitting = chances[rows] * _chance_of_room_for_others(berths, rows, chances, evidence.ships)
    total_by_kind = fitting @ berths.is_of_kind[rows] + _TINY
    chances[rows] = fitting / total_by_kind[berths.kind_of_berth[rows]]
    return chances, evidence.ships


def _unhurt_odds(berths: Berths, evidence: _Evidence, trust: Numbers, count: Numbers) -> Numbers:
    """Returns each square's chance to hold an unhurt ship, given their `count` by kind."""
    by_theory = evidence.unhurt * (count / evidence.room)[:, berths.kind_of_berth]
    by_berth = trust / trust.sum() @ by_theory
    return np.asarray(np.minimum(1, by_berth.astype(np.float32) @ berths.hull))


def _odds_without_sonar(chart: Chart, habits: tuple[Layout, ...]) -> Numbers:
    """Returns the chance of a hit on each square, without heeding the sonar."""
    berths = berths_of(chart.sea)
    known = theories(chart.sea, habits)
    evidence = _gather_evidence(chart, habits)
    ships = evidence.ships
    covered = evidence.covered
    hits = (evidence.cost == _HIT_COST).nonzero()[0]
    if not len(hits):
        return _unhurt_odds(berths, evidence, evidence.trust, ships.astype(float))

    # These are the berths where a hurt ship can lie. One hit from end to end would have been sunk.
    hurt = (evidence.apart & (covered > 0) & (covered < berths.length)).nonzero()[0]
    # Theories by those berths: how likely a ship is to lie there.
    ships_per_room = ships / evidence.room  # Theories by kinds.
    weight = known.chances[:, hurt] * ships_per_room[:, berths.kind_of_berth[hurt]]
    weight *= _ONE_SHIP ** covered[hurt]
    if not chart.sea.close_pack:  # Where ships may touch, another can be hurt as well.
        # The first theory is that ships lie anywhere.
        anywhere = evidence.unhurt[0] / evidence.room[0, berths.kind_of_berth]
        weight *= _chance_of_room_for_others(berths, hurt, anywhere, ships)
    trust = evidence.trust * weight.sum(axis=1) + _LEAST_TRUST

    # Exactly one ship lies under each hit, so a berth's weight is divided by the mean total
    # weight on the hits that it covers.
    covers_hit = berths.hull[hurt][:, hits]  # Those berths by hits.
    weight_on_hit = weight @ covers_hit  # Theories by hits.
    mean_weight_on_its_hits = weight_on_hit @ covers_hit.T / covered[hurt]
    weight /= mean_weight_on_its_hits + _TINY
    chance_by_berth = trust / trust.sum() @ weight

    # The other ships need water that the hurt ones neither take nor touch.
    unhurt_count = np.maximum(_TINY, ships - weight @ berths.is_of_kind[hurt])
    others = _unhurt_odds(berths, evidence, trust, unhurt_count)
    taken = chance_by_berth @ berths.hull[hurt]
    touched = chance_by_berth @ berths.around[hurt]
    odds = taken + others * np.maximum(_TINY, 1 - taken - touched)
    return np.asarray(np.minimum(1, odds) * (evidence.cost == _OPEN_COST))
