"""Tries every order in a puzzle, by the real rules."""

from collections import Counter
from random import Random

from spacewar_arcade.games.spacewar.rules import goals
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE, SELF_DESTRUCT
from spacewar_arcade.games.spacewar.rules.observation import observe
from spacewar_arcade.games.spacewar.rules.state import Order
from spacewar_arcade.games.spacewar.rules.turns import RULES


def every_order(seen):
    for action in (*seen.weapons(), HOLD_FIRE, SELF_DESTRUCT):
        helm = seen.helm(action)
        is_aimed = helm.weapon and helm.weapon.is_aimed
        for place in [] if seen.why_not(action) else [*helm.flights, *helm.jumps]:
            for target in helm.targets(place) if is_aimed else [None]:
                yield Order(place, action, target)


def _essence(state):
    """Without what decides nothing, so that orders which come to the same are followed once."""
    ships = [(s.position, s.shields, s.cloaked, s.tally.taken, s.tally.uses) for s in state.ships]
    return repr((ships, state.grid, state.wear, state.mines, state.progress))


def solve(state):
    """The share of all orders that win, and some winning lines, each with its medals."""
    if (is_won := goals.is_won(state)) is not None:
        return is_won, [((), goals.medals(state.setup.mission, state.progress))] * is_won
    counts, reached = Counter(), {}
    for order in every_order(observe(state, 0)):
        after = RULES.play(state, 0, order, Random(0))[0]
        essence = goals.is_won(after) is not False and _essence(after)
        counts[essence] += 1
        reached.setdefault(essence, (order, after))
    share, lines = 0, []
    for essence, (order, after) in reached.items():
        part, rest = solve(after)
        share += part * counts[essence] / counts.total()
        lines += [((order, *orders), medals) for orders, medals in rest]
    return share, lines


def winning_order(state):
    """In a puzzle of one turn."""
    orders = every_order(observe(state, 0))
    return next(one for one in orders if goals.is_won(RULES.play(state, 0, one, Random(0))[0]))
