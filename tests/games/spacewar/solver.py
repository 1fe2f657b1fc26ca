"""Tries every order in a puzzle, by the real rules, and measures how hard it is."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from spacewar_arcade.games.spacewar.rules import goals
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE, SELF_DESTRUCT
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, distance
from spacewar_arcade.games.spacewar.rules.onlooker import observe
from spacewar_arcade.games.spacewar.rules.state import Order
from spacewar_arcade.games.spacewar.rules.turns import RULES


@dataclass(frozen=True)
class Solution:
    share: float  # the chance that orders picked at random win
    obvious: float  # the chance of a player who always picks among the orders that look best now
    lines: list  # some winning lists of orders, each with its medals


def every_order(seen):
    for action in (*seen.weapons(), HOLD_FIRE, SELF_DESTRUCT):
        if seen.why_not(action):
            continue
        helm = seen.helm(action)
        is_aimed = helm.weapon and helm.weapon.is_aimed
        for place in [*helm.flights, *helm.jumps]:
            for target in helm.targets(place) if is_aimed else [None]:
                yield Order(place, action, target)


def _played(state, order):
    return RULES.play(state, 0, order, Random(0))[0]


def results_of(state):
    """Yields every order with the state that it leads to."""
    for order in every_order(observe(state, 0)):
        yield order, _played(state, order)


def _essence(state):
    """Leaves out what decides nothing, so that orders which come to the same are followed once."""
    if goals.is_won(state) is False:
        return "lost"
    if goals.is_won(state):
        return repr(goals.medals(state.setup.mission, state.progress))
    ships = [
        (ship.position, ship.shields, ship.cloaked, ship.outfit, ship.tally.taken, ship.tally.uses)
        for ship in state.ships
    ]
    return repr((state.turn, ships, state.grid, state.wear, state.mines, state.progress))


def _appeal(state):
    """Ranks a turn's result as someone would who reads the preview and looks no further.

    A win comes first and a loss last. Between them count kills, damage done, damage taken, and
    then the way that is left to the star.
    """
    if (is_won := goals.is_won(state)) is not None:
        return (1,) if is_won else (-1,)
    mission = state.setup.mission
    own = [ship for ship in state.seated_ships if ship.identity.side == mission.own_side]
    enemies = [ship for ship in state.seated_ships if ship.identity.side != mission.own_side]
    stars = [Hex(*goal.reaches) for goal in mission.win if goal.reaches]
    return (
        0,
        sum(ship.is_lost for ship in enemies),
        -sum(max(0, ship.shields) for ship in enemies),
        sum(ship.shields for ship in own),
        -sum(distance(own[0].position.at, star) for star in stars),
    )


def solve(state, solved=None):
    """`solved` has the solutions so far, by essence, since many lines meet again."""
    solved = {} if solved is None else solved
    if (is_won := goals.is_won(state)) is not None:
        if not is_won:
            return Solution(0, 0, [])
        return Solution(1, 1, [((), goals.medals(state.setup.mission, state.progress))])
    counts = Counter()
    reached = {}
    for order, after in results_of(state):
        essence = _essence(after)
        counts[essence] += 1
        reached.setdefault(essence, (order, after))
    appeals = {essence: _appeal(after) for essence, (_order, after) in reached.items()}
    best = max(appeals.values())
    obvious_orders = sum(counts[essence] for essence in appeals if appeals[essence] == best)
    share = 0
    obvious = 0
    lines = []
    for essence, (order, after) in reached.items():
        if essence not in solved:
            solved[essence] = solve(after, solved)
        rest = solved[essence]
        share += rest.share * counts[essence] / counts.total()
        if appeals[essence] == best:
            obvious += rest.obvious * counts[essence] / obvious_orders
        lines += [((order, *orders), medals) for orders, medals in rest.lines]
    return Solution(share, obvious, lines)


def winning_order(state):
    """Returns an order that wins a puzzle of one turn."""
    return next(order for order, after in results_of(state) if goals.is_won(after))
