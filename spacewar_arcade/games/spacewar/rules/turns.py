"""Gives the engine SpaceWar's rules: starting, checking orders, running turns and observing."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random

from spacewar_arcade.engine.rules import IllegalMove, Outcome, Rules, Seat
from spacewar_arcade.games.spacewar.rules import shown_plans
from spacewar_arcade.games.spacewar.rules.between_turns import after_turn, before_first_turn
from spacewar_arcade.games.spacewar.rules.data.mission import NO_PILOT
from spacewar_arcade.games.spacewar.rules.data.weapons import SELF_DESTRUCT
from spacewar_arcade.games.spacewar.rules.deployment import deploy
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.fight.turn import fight
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.onlooker import observe
from spacewar_arcade.games.spacewar.rules.pilots.drones import compelled_order, drone_order
from spacewar_arcade.games.spacewar.rules.pilots.known_orders import known_order
from spacewar_arcade.games.spacewar.rules.pilots.sentries import sentry_order
from spacewar_arcade.games.spacewar.rules.scoring import outcome
from spacewar_arcade.games.spacewar.rules.secrecy import as_seen_by
from spacewar_arcade.games.spacewar.rules.ships.outfit import compulsion_of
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
    if seen.is_disarmed() and order.action in (*seen.weapons(), SELF_DESTRUCT):
        order = Order(order.destination)
    helm = seen.helm(order.action)
    weapon = seen.weapons().get(order.action)
    if why := seen.why_not(order.action) or helm.why_not_go(order.destination):
        raise IllegalMove(why)
    if not (weapon and weapon.is_aimed):
        return replace(order, target=None)
    if why := helm.why_not_aim(order.destination, order.target):
        raise IllegalMove(why)
    return order


def _checked_plans(seen: Observation, move: Order) -> Order:
    """Checks each of a move's plans. Most ships have only the one."""
    assert seen.me
    is_nested = any(plan.alternatives for plan in move.alternatives)
    if is_nested or len(move.plans) > max(1, seen.me.identity.plans):
        raise IllegalMove(msg("That is more plans than this ship shows."))
    return shown_plans.as_one_order([_checked(seen, plan) for plan in move.plans])


def _is_piloted(state: State, seat: Seat) -> bool:
    """Whether a seat gives the ship's orders. The rules play all others."""
    who = state.ships[seat].identity
    mission = state.setup.mission
    if who.spawning or who.turned_from:
        return who.commander is not None
    is_unmanned = mission and mission.ships[seat].pilot == NO_PILOT
    return not (is_unmanned or who.is_sentry)


def _is_compelled(state: State, seat: Seat) -> bool:
    """Whether an ability gives the ship's order. None does in turn 1, or nobody might act."""
    ship = state.ships[seat]
    compulsion = compulsion_of(state.setup.theme, ship.identity.race, ship.outfit)
    return compulsion is not None and state.turn > 1 and not ship.identity.turned_from


def _automatic_order(state: State, seat: Seat, rng: Random) -> Order:
    """Returns the order of a ship that the rules play, with all the plans that it shows."""
    ship = state.ships[seat]
    if ship.pursuit:
        return ship.pursuit.order
    seen = observe(state, seat)
    if _is_compelled(state, seat):
        return compelled_order(seen, rng)
    if order := known_order(seen, seen.ships[seat]):
        return order
    choose = sentry_order if ship.identity.is_sentry else drone_order
    plans: list[Order] = []
    for _plan in range(max(1, ship.identity.plans)):
        plans.append(choose(seen, rng, plans))
    return shown_plans.as_one_order(plans)


def _with_automatic_orders(state: State, seats: Iterable[Seat], rng: Random) -> State:
    """Has the rules order those ships in turn, so that each can keep clear of the earlier."""
    orders = list(state.orders)
    for seat in seats:
        orders[seat] = _automatic_order(state, seat, rng)
        state = replace(state, orders=tuple(orders))
    return state


def _awaited_ships(state: State) -> list[Seat]:
    """Returns the living ships that have no order yet."""
    return [seat for seat, ship in enumerate(state.ships) if ship.alive and not state.orders[seat]]


def _with_automatic_plans(state: State, rng: Random) -> State:
    """Begins a turn. The rules choose first for compelled ships, and for their own with plans."""
    seats = []
    for seat in _awaited_ships(state):
        shows_plans = state.ships[seat].identity.plans and not _is_piloted(state, seat)
        if shows_plans or _is_compelled(state, seat):
            seats.append(seat)
    if not seats or outcome(state):
        return state
    return _with_automatic_orders(state, seats, rng)


def _final_orders(state: State, rng: Random) -> list[Order | None]:
    """Returns the one order that each ship carries out."""
    state = _with_automatic_orders(state, _awaited_ships(state), rng)
    return [shown_plans.carried_out(order, rng) if order else None for order in state.orders]


def run_turn(state: State, rng: Random) -> tuple[State, Turn]:
    """Runs a turn with the orders that the state holds. The rules choose any that are missing."""
    fought, turn = fight(state, _final_orders(state, rng), rng)
    return after_turn(state, fought, turn, rng)


def _withdrawn(state: State, seat: Seat) -> State:
    """Takes back the seat's latest order. A shown plan stands, as does a compelled order."""
    given = []
    for index, ship in enumerate(state.ships):
        is_own = state.orders[index] and state.commander_of(index) == seat
        if is_own and not ship.identity.plans and not _is_compelled(state, index):
            given.append(index)
    if not given:
        raise IllegalMove(msg("There is no order to take back."))
    if state.withdrawals.count(seat) >= MOST_WITHDRAWALS:
        raise IllegalMove(msg("You have changed your mind often enough for one turn."))
    orders = list(state.orders)
    orders[given[-1]] = None
    return replace(state, orders=tuple(orders), withdrawals=(*state.withdrawals, seat))


class SpaceWarRules(Rules[Setup, State, Order, Turn, Observation]):
    """A seat that commands several ships gives their orders one after another.

    Ships that show plans choose first, one by one, so that each knows the plans before its own.
    """

    def start(self, setup: Setup, rng: Random) -> State:
        return _with_automatic_plans(before_first_turn(deploy(setup, rng), rng), rng)

    def to_act(self, state: State) -> frozenset[Seat]:
        if outcome(state):
            return frozenset()
        due = [seat for seat in _awaited_ships(state) if _is_piloted(state, seat)]
        planning = [seat for seat in due if state.ships[seat].identity.plans]
        if planning:
            return frozenset([state.commander_of(planning[0])])
        return frozenset(map(state.commander_of, due))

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
        orders[seen.me.seat] = _checked_plans(seen, move)
        state = replace(state, orders=tuple(orders))
        # Several turns may run, since all piloted ships that are left may be yet to arrive.
        while not (self.to_act(state) or outcome(state)):
            state, turn = run_turn(state, rng)
            state = _with_automatic_plans(state, rng)
            turns.append(turn)
        return state, tuple(turns)

    def observe(self, state: State, seat: Seat) -> Observation:
        return observe(state, seat)

    def observe_event(self, event: Turn, seat: Seat) -> Turn:
        return as_seen_by(event, seat)

    def outcome(self, state: State) -> Outcome | None:
        return outcome(state)


RULES = SpaceWarRules()
