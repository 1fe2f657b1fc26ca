"""How likely each square is to hide a ship. `hard` fires by it.

It is a quick estimate: ships are weighed one at a time, which suits a shooter who finishes each
ship that it hits. Arrays have a row for each theory of the enemy's habits.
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
_FAINT = 1e-4
_MOST_PAIRED = 2000  # With more berths than this, comparing them in pairs is too slow.
UNSURE = 0.95  # A square that is not proved to hold a ship gets at most this chance.
# Each mark has a cost. Summed over a berth, the costs count its hits, or exceed any ship's length
# if no ship can lie there.
_COST = np.full(256, 100, np.float32)
_COST[[ord(Mark.OPEN), ord(Mark.HIT)]] = 0, 1


def square_odds(chart: Chart, habits: tuple[Layout, ...] = ()) -> Numbers:
    """Returns the chance of a hit on each square, row by row, with 0 where no shot is allowed."""
    return heeding_sonar(chart, _by_berths(chart, habits))


def heeding_sonar(chart: Chart, odds: Numbers) -> Numbers:
    """Rescales the odds so that the swept squares hold just as many ships as the sonar heard."""
    area, unfound = chart.unexplained
    inside = np.zeros(len(odds), bool)
    inside[[row * chart.sea.columns + column for row, column in area]] = True
    if unfound <= 0:
        return odds
    expected = odds[inside].sum()
    if not expected:
        return odds
    outside_scale = np.clip((odds.sum() - unfound) / (odds.sum() - expected + _TINY), 0.01, 1)
    scaled = np.minimum(UNSURE, odds * np.where(inside, unfound / expected, outside_scale))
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
    ships = np.bincount(
        [berths.kind_of_ship[ship] for ship in chart.afloat], minlength=berths.is_of_kind.shape[1]
    )
    apart = np.asarray(~berths.around[:, cost == 1].any(axis=1))
    unhurt = known.chances * (apart & (covered == 0))
    room = unhurt @ berths.is_of_kind + _TINY
    # Each theory is trusted as far as it explains this game's misses, wrecks and hits.
    trust = known.trust
    if habits:
        sunk = [berths.row(ship, wreck) for ship, wreck in enumerate(chart.wrecks) if wreck]
        trust = trust * (room**ships).prod(axis=1) * known.chances[:, sunk].prod(axis=1)
    return _Evidence(cost, covered, apart, ships, unhurt, room, trust)


def _leaving_room(
    berths: Berths, rows: NDArray[np.intp], chances: Numbers, ships: NDArray[np.intp]
) -> Numbers:
    """Returns, for a ship in each of those berths, the chance that the others are clear of it."""
    if len(berths.kind_of_berth) > _MOST_PAIRED:
        return np.ones(len(rows))
    room = berths.compatible[rows] @ (chances[:, None] * berths.is_of_kind).astype(np.float32)
    return np.asarray(((room + _FAINT) ** (ships - berths.is_of_kind[rows])).prod(axis=1))


def berth_odds(chart: Chart, habits: tuple[Layout, ...]) -> tuple[Numbers, NDArray[np.intp]]:
    """Returns each berth's chance for a ship of its kind, and the ships afloat by kind.

    It holds only while no ship is hurt.
    """
    berths = berths_of(chart.sea)
    evidence = _gather_evidence(chart, habits)
    chances = (
        evidence.trust
        @ (evidence.unhurt / evidence.room[:, berths.kind_of_berth])
        / evidence.trust.sum()
    )
    rows = (chances * evidence.ships[berths.kind_of_berth]).nonzero()[0]
    fitting = chances[rows] * _leaving_room(berths, rows, chances, evidence.ships)
    chances[rows] = (
        fitting / (fitting @ berths.is_of_kind[rows] + _TINY)[berths.kind_of_berth[rows]]
    )
    return chances, evidence.ships


def _by_berths(chart: Chart, habits: tuple[Layout, ...]) -> Numbers:
    berths = berths_of(chart.sea)
    known = theories(chart.sea, habits)
    cost, covered, apart, ships, unhurt, room, trust = _gather_evidence(chart, habits)
    hits = (cost == 1).nonzero()[0]

    def unhurt_odds(count: Numbers) -> Numbers:
        """Spreads `count` unhurt ships of each kind over the squares."""
        by_berth = trust / trust.sum() @ (unhurt * (count / room)[:, berths.kind_of_berth])
        return np.asarray(np.minimum(1, by_berth.astype(np.float32) @ berths.hull))

    if not len(hits):
        return unhurt_odds(ships.astype(float))
    # A berth that is hit from end to end would have been sunk.
    hurt = (apart & (covered > 0) & (covered < berths.length)).nonzero()[0]
    weight = known.chances[:, hurt] * (ships / room)[:, berths.kind_of_berth[hurt]]
    weight *= _ONE_SHIP ** covered[hurt]
    if not chart.sea.close_pack:  # Where ships may touch, another can be hurt as well.
        weight *= _leaving_room(berths, hurt, unhurt[0] / room[0, berths.kind_of_berth], ships)
    trust = trust * weight.sum(axis=1) + 1e-300
    # Exactly one ship lies under each hit. The others need water that it neither takes nor touches.
    under = berths.hull[hurt][:, hits]
    weight /= (weight @ under) @ under.T / covered[hurt] + _TINY
    others = unhurt_odds(np.maximum(_TINY, ships - weight @ berths.is_of_kind[hurt]))
    found = trust / trust.sum() @ weight
    taken = found @ berths.hull[hurt]
    touched = found @ berths.around[hurt]
    odds = taken + others * np.maximum(_TINY, 1 - taken - touched)
    return np.asarray(np.minimum(1, odds) * (cost == 0))
