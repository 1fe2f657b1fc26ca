"""The ways in which a turn could have gone, for all that one seat knew when it gave its order."""

import math
from collections.abc import Mapping
from dataclasses import replace
from itertools import product
from random import Random

from spacewar_arcade.engine.background import Steps
from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.games.spacewar.bots.levels import NORMAL
from spacewar_arcade.games.spacewar.rules.onlooker import observe
from spacewar_arcade.games.spacewar.rules.state import Order, State
from spacewar_arcade.games.spacewar.rules.turns import RULES

_MOST_COMBINATIONS = 27  # of shown plans; from more, this many are drawn
# Secret orders are made up this many times in all, shared among the ships that give them.
_GUESSES = 16
_FEWEST_GUESSES = 3  # for each ship


def could_have_happened(state: State, seat: Seat) -> Steps[list[State]]:
    """Takes a state with a turn's real orders, and returns others that are all as likely.

    A ship that shows plans follows each of them. For an enemy with a secret order, `normal` chooses
    afresh, and nothing is kept of what it really did.
    """
    luck = Random(state.turn)
    seen = observe(state, seat)
    secret = [
        ship.seat
        for ship in seen.enemies
        if state.orders[ship.seat] and not (ship.order or ship.identity.plans)
    ]
    guesses = [state]
    if secret:
        guesses = []
        for _guess in range(max(_FEWEST_GUESSES, _GUESSES // len(secret))):
            guesses.append((yield from _chosen_afresh(state, secret, luck)))
    combinations = _combinations(state, luck)
    # Each combination comes up equally often, and the guesses are dealt out among them.
    combinations *= math.ceil(len(guesses) / len(combinations))
    return [
        _with_orders(guesses[number % len(guesses)], plans)
        for number, plans in enumerate(combinations)
    ]


def _with_orders(state: State, changes: Mapping[Seat, Order | None]) -> State:
    orders = (changes.get(seat, order) for seat, order in enumerate(state.orders))
    return replace(state, orders=tuple(orders))


def _chosen_afresh(state: State, ships: list[Seat], luck: Random) -> Steps[State]:
    state = _with_orders(state, dict.fromkeys(ships))
    while due := RULES.to_act(state):
        seen = observe(state, min(due))
        assert seen.me
        order = yield from NORMAL(seen, luck)
        state = _with_orders(state, {seen.me.seat: order})
    return state


def _combinations(state: State, luck: Random) -> list[dict[Seat, Order]]:
    """Returns the ways to pick one plan for each ship that has several."""
    choices = {
        seat: order.plans for seat, order in enumerate(state.orders) if order and order.alternatives
    }
    if math.prod(map(len, choices.values())) <= _MOST_COMBINATIONS:
        return [dict(zip(choices, plans, strict=True)) for plans in product(*choices.values())]
    return [
        {seat: luck.choice(plans) for seat, plans in choices.items()}
        for _draw in range(_MOST_COMBINATIONS)
    ]
