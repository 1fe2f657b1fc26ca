from collections import Counter
from dataclasses import replace
from random import Random

from spacewar_arcade.games.spacewar.options import BOTS
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, distance
from spacewar_arcade.games.spacewar.rules.state import Action
from spacewar_arcade.games.spacewar.rules.turns import RULES
from tests.helpers import ship, state_of


def orders(state):
    rng = Random(1)
    return [BOTS["classic"](RULES.observe(state, 0), rng) for _ in range(900)]


def test_it_picks_evenly_always_moves_and_aims_near_its_enemy():
    given = orders(state_of(ship("plain", (1, 1)), ship("plain", (9, 6), speed=4)))
    counts = Counter(order.action for order in given)
    assert set(counts) == {Action.NONE, Action.PHASERS, Action.TORPEDO}
    assert all(250 < count < 350 for count in counts.values())
    assert {distance(Hex(1, 1), order.destination) for order in given} == {1, 2}
    assert {distance(Hex(9, 6), order.target) for order in given if order.target} == {0, 1, 2}


def test_it_fires_anywhere_at_a_cloaked_enemy_and_jumps_half_the_time():
    state = state_of(ship("jumper", (1, 1)), ship("ghost", (9, 6)))
    given = orders(replace(state, ships=(state.ships[0], replace(state.ships[1], cloaked=True))))
    assert len({order.target for order in given}) > 130
    idle = [distance(Hex(1, 1), o.destination) > 2 for o in given if o.action == Action.NONE]
    assert 0.38 < sum(idle) / len(idle) < 0.58
