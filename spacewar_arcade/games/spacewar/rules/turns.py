"""Gives the engine SpaceWar's rules: starting, checking orders, running turns and observing."""

import math
from dataclasses import replace
from random import Random

from spacewar_arcade.engine.rules import IllegalMove, Outcome, Rules, Seat
from spacewar_arcade.games.spacewar.rules import goals
from spacewar_arcade.games.spacewar.rules.data.mission import NO_PILOT
from spacewar_arcade.games.spacewar.rules.deployment import deploy
from spacewar_arcade.games.spacewar.rules.events import Turn, as_seen_by
from spacewar_arcade.games.spacewar.rules.fight.turn import fight
from spacewar_arcade.games.spacewar.rules.geometry import hulls
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, direction
from spacewar_arcade.games.spacewar.rules.known_orders import known_order
from spacewar_arcade.games.spacewar.rules.observation import Observation, observe
from spacewar_arcade.games.spacewar.rules.scoring import outcome
from spacewar_arcade.games.spacewar.rules.state import (
    MOST_WITHDRAWALS,
    WITHDRAWAL,
    Order,
    Setup,
    State,
)
from spacewar_arcade.i18n import msg


def _checked(seen: Observation, order: Order) -> Order:
    """Returns the order as it is stored, with no needless target. Raises IllegalMove."""
    helm = seen.helm(order.action)
    weapon = seen.weapons().get(order.action)
    if why := seen.why_not(order.action) or helm.why_not_go(order.destination):
        raise IllegalMove(why)
    if not (weapon and weapon.is_aimed):
        return replace(order, target=None)
    if why := helm.why_not_aim(order.destination, order.target):
        raise IllegalMove(why)
    return order


def sentry_order(seen: Observation, rng: Random) -> Order:
    """Fires at a random hex, but never along the line to another sentry."""
    theme = seen.theme
    me = seen.ships[seen.seat]
    centres = seen.field.centres
    here = me.known.at
    ready = [(weapon_id, weapon) for weapon_id, weapon in seen.ready().items() if weapon.is_aimed]
    if not ready:
        return Order(here)
    action, weapon = ready[seen.turn % len(ready)]
    zone = hulls.square(theme.size_of(me.identity.race) + weapon.size)
    others = [
        ship for ship in seen.ships if ship.alive and ship.identity.is_sentry and ship is not me
    ]

    def is_clear(place: Hex) -> bool:
        way = direction(centres[here], centres[place])
        for ship in others:
            meets_at = hulls.beam_length(zone, centres[ship.known.at], centres[here], way, width=0)
            if meets_at < math.inf:
                return False
        return True

    targets = seen.helm(action).targets(here)
    if not targets:
        return Order(here)
    clear_targets = [place for place in targets if is_clear(place)]
    return Order(here, action, rng.choice(clear_targets or targets))


def _is_piloted(state: State, seat: Seat) -> bool:
    mission = state.setup.mission
    is_unmanned = mission and mission.ships[seat].pilot == NO_PILOT
    return not (is_unmanned or state.ships[seat].identity.is_sentry)


def _automatic_order(state: State, seat: Seat, rng: Random) -> Order:
    """Returns the order of a ship that the rules play: a sentry, or one with no pilot."""
    seen = observe(state, seat)
    return known_order(seen, seen.ships[seat]) or sentry_order(seen, rng)


def _all_orders(state: State, rng: Random) -> list[Order | None]:
    """Returns the orders that were given, with those of the ships that the rules play."""
    orders = list(state.orders)
    for seat, ship in enumerate(state.ships):
        if ship.alive and orders[seat] is None:
            orders[seat] = _automatic_order(state, seat, rng)
    return orders


def _withdrawn(state: State, seat: Seat) -> State:
    given = [n for n, order in enumerate(state.orders) if order and state.commander_of(n) == seat]
    if not given:
        raise IllegalMove(msg("There is no order to take back."))
    if state.withdrawals.count(seat) >= MOST_WITHDRAWALS:
        raise IllegalMove(msg("You have changed your mind often enough for one turn."))
    orders = list(state.orders)
    orders[given[-1]] = None
    return replace(state, orders=tuple(orders), withdrawals=(*state.withdrawals, seat))


class SpaceWarRules(Rules[Setup, State, Order, Turn, Observation]):
    """A seat that commands several ships gives their orders one after another."""

    def start(self, setup: Setup, rng: Random) -> State:
        return deploy(setup, rng)

    def to_act(self, state: State) -> frozenset[Seat]:
        if outcome(state):
            return frozenset()
        return frozenset(
            state.commander_of(seat)
            for seat, ship in enumerate(state.ships)
            if ship.alive and state.orders[seat] is None and _is_piloted(state, seat)
        )

    def is_out_of_turn(self, move: Order) -> bool:
        return move == WITHDRAWAL

    def play(
        self, state: State, seat: Seat, move: Order, rng: Random
    ) -> tuple[State, tuple[Turn, ...]]:
        if move == WITHDRAWAL:
            return _withdrawn(state, seat), ()
        if seat not in self.to_act(state):
            raise IllegalMove(msg("It is not your turn."))
        seen = observe(state, seat)
        orders = list(state.orders)
        turns = []
        assert seen.me
        orders[seen.me.seat] = _checked(seen, move)
        state = replace(state, orders=tuple(orders))
        # Several turns may run, since all piloted ships that are left may be yet to arrive.
        while not (self.to_act(state) or outcome(state)):
            state, turn = fight(state, _all_orders(state, rng))
            state, turn = goals.after_turn(state, turn)
            turns.append(turn)
        return state, tuple(turns)

    def observe(self, state: State, seat: Seat) -> Observation:
        return observe(state, seat)

    def observe_event(self, event: Turn, seat: Seat) -> Turn:
        return as_seen_by(event, seat)

    def outcome(self, state: State) -> Outcome | None:
        return outcome(state)


RULES = SpaceWarRules()
