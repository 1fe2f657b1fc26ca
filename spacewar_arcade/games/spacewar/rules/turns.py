"""SpaceWar behind the engine's contract."""

import math
from dataclasses import replace
from random import Random

from spacewar_arcade.engine.rules import IllegalMove, Outcome, Rules, Seat
from spacewar_arcade.games.spacewar.rules import hulls
from spacewar_arcade.games.spacewar.rules.deployment import deploy
from spacewar_arcade.games.spacewar.rules.events import Turn, as_seen_by
from spacewar_arcade.games.spacewar.rules.field import Hex, direction, distance, field_of
from spacewar_arcade.games.spacewar.rules.fight import fight
from spacewar_arcade.games.spacewar.rules.movement import Helm
from spacewar_arcade.games.spacewar.rules.observation import Observation, observe
from spacewar_arcade.games.spacewar.rules.scoring import outcome
from spacewar_arcade.games.spacewar.rules.state import Action, Order, Setup, Ship, State
from spacewar_arcade.i18n import Message, msg, nmsg


def destination_refusal(helm: Helm, place: Hex) -> Message | None:
    if place not in helm.field.centres:
        return msg("That is outside the field.")
    if helm.can_reach(place):
        return None
    if distance(helm.at, place) > helm.fastest:
        return nmsg(
            "Too far: you can move at most {count} hex this turn.",
            "Too far: you can move at most {count} hexes this turn.",
            helm.fastest,
        )
    return nmsg(
        "Too near: you are going so fast that you must move at least {count} hex.",
        "Too near: you are going so fast that you must move at least {count} hexes.",
        helm.slowest,
    )


def _checked(state: State, seat: Seat, order: Order) -> Order:
    action, target = order.action, order.target if order.action.is_aimed else None
    ship = state.ships[seat]
    helm = Helm(state.setup.theme, ship.identity, ship.position, action)
    if why := destination_refusal(helm, order.destination):
        raise IllegalMove(why)
    if action.is_aimed and target not in helm.field.centres:
        raise IllegalMove(msg("Choose a hex to fire at."))
    return replace(order, target=target)


def sentry_order(state: State, sentry: Ship, rng: Random) -> Order:
    """A torpedo at a random hex, but never along the line to another sentry."""
    rules = state.setup.theme.rules
    centres = field_of(rules.field).centres
    start = centres[sentry.position.at]
    zone = hulls.square(rules.ship.size + rules.torpedo.size)
    others = [
        centres[ship.position.at]
        for ship in state.ships
        if ship.alive and ship.identity.is_sentry and ship is not sentry
    ]

    def is_clear(place: Hex) -> bool:
        way = direction(start, centres[place])
        return all(hulls.beam_length(zone, at, start, way, 0) == math.inf for at in others)

    targets = list(filter(is_clear, centres)) or list(centres)
    return Order(sentry.position.at, Action.TORPEDO, rng.choice(targets))


class SpaceWarRules(Rules[Setup, State, Order, Turn, Observation]):
    def start(self, setup: Setup, rng: Random) -> State:
        return deploy(setup, rng)

    def to_act(self, state: State) -> frozenset[Seat]:
        if outcome(state):
            return frozenset()
        return frozenset(
            seat
            for seat, ship in enumerate(state.ships)
            if ship.alive and not ship.identity.is_sentry and state.orders[seat] is None
        )

    def play(
        self, state: State, seat: Seat, move: Order, rng: Random
    ) -> tuple[State, tuple[Turn, ...]]:
        if seat not in self.to_act(state):
            raise IllegalMove(msg("It is not your turn."))
        orders = list(state.orders)
        orders[seat] = _checked(state, seat, move)
        state = replace(state, orders=tuple(orders))
        if self.to_act(state):
            return state, ()
        for other, ship in enumerate(state.ships):
            if ship.alive and ship.identity.is_sentry:
                orders[other] = sentry_order(state, ship, rng)
        ships, turn = fight(state.setup, state.ships, orders, state.turn)
        fallen = (*state.fallen, *(explosion.seat for explosion in turn.explosions))
        return State(
            state.setup, state.teams, ships, (None,) * len(ships), state.turn + 1, fallen
        ), (turn,)

    def observe(self, state: State, seat: Seat) -> Observation:
        return observe(state, seat)

    def observe_event(self, event: Turn, seat: Seat) -> Turn:
        return as_seen_by(event, seat)

    def outcome(self, state: State) -> Outcome | None:
        return outcome(state)


RULES = SpaceWarRules()
