"""How likely each square is to hide a ship. `hard` fires by it, and the coach shows it.

It is an estimate: ships are weighed one at a time, not as whole layouts.
"""

import numpy as np

from spacewar_arcade.games.battleships.berths import Numbers, berths_of
from spacewar_arcade.games.battleships.chart import Chart, Mark
from spacewar_arcade.games.battleships.habits import theories
from spacewar_arcade.games.battleships.sea import Layout

_BLOCKED = 100  # more than any ship has hits
_ONE_SHIP = 12.0  # how much likelier it is that two hits in line are one ship than two
_TINY = 1e-12
_COST = np.full(256, _BLOCKED, np.float32)
_COST[[ord(Mark.OPEN), ord(Mark.HIT)]] = 0, 1


def berth_odds(chart: Chart, habits: tuple[Layout, ...] = ()) -> Numbers:
    """For each row of the sea's `Berths`, the chance that a ship afloat lies there."""
    berths, known = berths_of(chart.sea), theories(chart.sea, habits)
    cost = _COST[np.frombuffer(chart.marks.encode(), np.uint8)]
    covered = berths.hull @ cost
    ships = np.bincount([berths.kinds[n] for n in chart.afloat], minlength=berths.of_kind.shape[1])
    unhurt = known.chances * (covered == 0)
    hurt = None
    if Mark.HIT in chart.marks:
        hits = (cost == 1).nonzero()[0]
        apart = ~berths.around[:, hits].any(axis=1)
        unhurt *= apart
        # A berth that is hit from end to end would have been sunk.
        hurt = (apart & (covered > 0) & (covered < berths.length)).nonzero()[0]
    room = unhurt @ berths.of_kind + _TINY
    # Each theory is trusted as far as it explains this game's misses, wrecks and hits.
    trust = known.trust
    if habits:
        sunk = [berths.row(ship, wreck) for ship, wreck in enumerate(chart.wrecks) if wreck]
        trust = trust * (room**ships).prod(axis=1) * known.chances[:, sunk].prod(axis=1)
    if hurt is None:
        return np.asarray(trust / trust.sum() @ (unhurt * (ships / room)[:, berths.kind]))
    weight = known.chances[:, hurt] * (ships / room)[:, berths.kind[hurt]]
    weight *= _ONE_SHIP ** covered[hurt]
    trust = trust * weight.sum(axis=1) + 1e-300
    # Exactly one ship lies under each hit; the ships that do not are shared out as before.
    under = berths.hull[hurt][:, hits]
    weight /= (weight @ under) @ under.T / covered[hurt] + _TINY
    others = np.maximum(0, ships - weight @ berths.of_kind[hurt])
    odds = unhurt * (others / room)[:, berths.kind]
    odds[:, hurt] = weight
    return np.asarray(trust / trust.sum() @ odds)


def square_sums(chart: Chart, by_berth: Numbers) -> Numbers:
    """Row by row; nothing for a square that cannot be fired at."""
    sums = by_berth.astype(np.float32) @ berths_of(chart.sea).hull
    return np.asarray(sums * (np.frombuffer(chart.marks.encode(), np.uint8) == ord(Mark.OPEN)))


def square_odds(chart: Chart) -> Numbers:
    """The chance of a hit on each square, row by row."""
    return np.minimum(1, square_sums(chart, berth_odds(chart)))
