"""How likely each square is to hide a ship. `hard` fires by it.

It is a quick estimate: ships are weighed one at a time, which suits a shooter who finishes each
ship that it hits. Arrays have a row for each theory of the enemy's habits.
"""

import numpy as np

from spacewar_arcade.games.battleships.bots.berths import Numbers, berths_of
from spacewar_arcade.games.battleships.bots.habits import theories
from spacewar_arcade.games.battleships.rules.chart import Chart, Mark
from spacewar_arcade.games.battleships.rules.sea import Layout

_ONE_SHIP = 12.0  # how much likelier it is that two hits in line are one ship than two
_TINY = 1e-12
# By mark. Summed over a berth, it counts the hits, or exceeds any length if no ship can lie there.
_COST = np.full(256, 100, np.float32)
_COST[[ord(Mark.OPEN), ord(Mark.HIT)]] = 0, 1


def square_odds(chart: Chart, habits: tuple[Layout, ...] = ()) -> Numbers:
    """The chance of a hit on each square, row by row; 0 where no shot is allowed."""
    berths, known = berths_of(chart.sea), theories(chart.sea, habits)
    cost = _COST[np.frombuffer(chart.marks.encode(), np.uint8)]
    covered, hits = berths.hull @ cost, (cost == 1).nonzero()[0]
    ships = np.bincount([berths.kinds[n] for n in chart.afloat], minlength=berths.of_kind.shape[1])
    apart = ~berths.around[:, hits].any(axis=1)
    unhurt = known.chances * (apart & (covered == 0))
    room = unhurt @ berths.of_kind + _TINY
    # Each theory is trusted as far as it explains this game's misses, wrecks and hits.
    trust = known.trust
    if habits:
        sunk = [berths.row(ship, wreck) for ship, wreck in enumerate(chart.wrecks) if wreck]
        trust = trust * (room**ships).prod(axis=1) * known.chances[:, sunk].prod(axis=1)

    def unhurt_odds(count: Numbers) -> Numbers:
        by_berth = trust / trust.sum() @ (unhurt * (count / room)[:, berths.kind])
        return np.asarray(np.minimum(1, by_berth.astype(np.float32) @ berths.hull))

    if not len(hits):
        return unhurt_odds(ships.astype(float))
    # A berth that is hit from end to end would have been sunk.
    hurt = (apart & (covered > 0) & (covered < berths.length)).nonzero()[0]
    weight = known.chances[:, hurt] * (ships / room)[:, berths.kind[hurt]]
    weight *= _ONE_SHIP ** covered[hurt]
    trust = trust * weight.sum(axis=1) + 1e-300
    # Exactly one ship lies under each hit. The others need water that it neither takes nor touches.
    under = berths.hull[hurt][:, hits]
    weight /= (weight @ under) @ under.T / covered[hurt] + _TINY
    others = unhurt_odds(np.maximum(_TINY, ships - weight @ berths.of_kind[hurt]))
    found = trust / trust.sum() @ weight
    taken, touched = found @ berths.hull[hurt], found @ berths.around[hurt]
    odds = taken + others * np.maximum(_TINY, 1 - taken - touched)
    return np.asarray(np.minimum(1, odds) * (cost == 0))
