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

_ONE_SHIP = 12.0  # how much likelier it is that two hits in line are one ship than two
_TINY, _FAINT = 1e-12, 1e-4
_MOST_PAIRED = 2000  # berths
UNSURE = 0.95  # what cannot be proved is not certain
# By mark. Summed over a berth, it counts the hits, or exceeds any length if no ship can lie there.
_COST = np.full(256, 100, np.float32)
_COST[[ord(Mark.OPEN), ord(Mark.HIT)]] = 0, 1


def square_odds(chart: Chart, habits: tuple[Layout, ...] = ()) -> Numbers:
    """The chance of a hit on each square, row by row; 0 where no shot is allowed."""
    return heeding_sonar(chart, _by_berths(chart, habits))


def heeding_sonar(chart: Chart, odds: Numbers) -> Numbers:
    """The swept squares hold what the sonar has left unexplained, and the others the rest."""
    area, left = chart.unexplained
    inside = np.zeros(len(odds), bool)
    inside[[row * chart.sea.columns + column for row, column in area]] = True
    if not (left > 0 and (expected := odds[inside].sum())):
        return odds
    rest = np.clip((odds.sum() - left) / (odds.sum() - expected + _TINY), 0.01, 1)
    scaled = np.minimum(UNSURE, odds * np.where(inside, left / expected, rest))
    is_forced = inside & (odds > 0) & (np.count_nonzero(odds[inside]) <= left)
    return np.where(is_forced | (odds == 1), 1, scaled)


class _Water(NamedTuple):
    cost: NDArray[np.float32]  # by square
    covered: NDArray[np.float32]  # by berth
    apart: NDArray[np.bool_]  # by berth: whether no hit lies beside it
    ships: NDArray[np.intp]  # afloat, by kind
    unhurt: Numbers
    room: Numbers
    trust: Numbers


def _survey(chart: Chart, habits: tuple[Layout, ...]) -> _Water:
    berths, known = berths_of(chart.sea), theories(chart.sea, habits)
    cost = _COST[np.frombuffer(chart.marks.encode(), np.uint8)]
    covered = berths.hull @ cost
    ships = np.bincount([berths.kinds[n] for n in chart.afloat], minlength=berths.of_kind.shape[1])
    apart = np.asarray(~berths.around[:, cost == 1].any(axis=1))
    unhurt = known.chances * (apart & (covered == 0))
    room = unhurt @ berths.of_kind + _TINY
    # Each theory is trusted as far as it explains this game's misses, wrecks and hits.
    trust = known.trust
    if habits:
        sunk = [berths.row(ship, wreck) for ship, wreck in enumerate(chart.wrecks) if wreck]
        trust = trust * (room**ships).prod(axis=1) * known.chances[:, sunk].prod(axis=1)
    return _Water(cost, covered, apart, ships, unhurt, room, trust)


def _leaving_room(
    berths: Berths, rows: NDArray[np.intp], chances: Numbers, ships: NDArray[np.intp]
) -> Numbers:
    """For a ship in each of those berths, the chance that every other one is out of its way."""
    if len(berths.kind) > _MOST_PAIRED:
        return np.ones(len(rows))
    room = berths.compatible[rows] @ (chances[:, None] * berths.of_kind).astype(np.float32)
    return np.asarray(((room + _FAINT) ** (ships - berths.of_kind[rows])).prod(axis=1))


def berth_odds(chart: Chart, habits: tuple[Layout, ...]) -> tuple[Numbers, NDArray[np.intp]]:
    """While no ship is hurt: each berth's chance for a ship of its kind, and the ships by kind."""
    berths, water = berths_of(chart.sea), _survey(chart, habits)
    chances = water.trust @ (water.unhurt / water.room[:, berths.kind]) / water.trust.sum()
    rows = (chances * water.ships[berths.kind]).nonzero()[0]
    fitting = chances[rows] * _leaving_room(berths, rows, chances, water.ships)
    chances[rows] = fitting / (fitting @ berths.of_kind[rows] + _TINY)[berths.kind[rows]]
    return chances, water.ships


def _by_berths(chart: Chart, habits: tuple[Layout, ...]) -> Numbers:
    berths, known = berths_of(chart.sea), theories(chart.sea, habits)
    cost, covered, apart, ships, unhurt, room, trust = _survey(chart, habits)
    hits = (cost == 1).nonzero()[0]

    def unhurt_odds(count: Numbers) -> Numbers:
        by_berth = trust / trust.sum() @ (unhurt * (count / room)[:, berths.kind])
        return np.asarray(np.minimum(1, by_berth.astype(np.float32) @ berths.hull))

    if not len(hits):
        return unhurt_odds(ships.astype(float))
    # A berth that is hit from end to end would have been sunk.
    hurt = (apart & (covered > 0) & (covered < berths.length)).nonzero()[0]
    weight = known.chances[:, hurt] * (ships / room)[:, berths.kind[hurt]]
    weight *= _ONE_SHIP ** covered[hurt]
    if not chart.sea.close_pack:  # where ships may touch, another can be hurt as well
        weight *= _leaving_room(berths, hurt, unhurt[0] / room[0, berths.kind], ships)
    trust = trust * weight.sum(axis=1) + 1e-300
    # Exactly one ship lies under each hit. The others need water that it neither takes nor touches.
    under = berths.hull[hurt][:, hits]
    weight /= (weight @ under) @ under.T / covered[hurt] + _TINY
    others = unhurt_odds(np.maximum(_TINY, ships - weight @ berths.of_kind[hurt]))
    found = trust / trust.sum() @ weight
    taken, touched = found @ berths.hull[hurt], found @ berths.around[hurt]
    odds = taken + others * np.maximum(_TINY, 1 - taken - touched)
    return np.asarray(np.minimum(1, odds) * (cost == 0))
