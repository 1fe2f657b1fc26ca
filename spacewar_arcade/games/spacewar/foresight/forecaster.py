"""Works out the previews of a ship's orders by the real rules, from what its seat knows."""

import math
from collections.abc import Mapping
from itertools import product

from spacewar_arcade.engine.background import Steps
from spacewar_arcade.games.spacewar.foresight.happenings import (
    Happening,
    gets_through,
    goals_decided,
    happenings_in,
)
from spacewar_arcade.games.spacewar.foresight.misses import blocking_terrain
from spacewar_arcade.games.spacewar.foresight.preview import Future, Newcomer, PlanId, Preview
from spacewar_arcade.games.spacewar.foresight.rehearsal import imagined_state
from spacewar_arcade.games.spacewar.foresight.skirmishes import (
    Skirmish,
    Skirmishes,
    SureLuck,
    put_together,
)
from spacewar_arcade.games.spacewar.rules.between_turns import after_turn
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.geometry.field import distance
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.rules.pilots.known_orders import possible_orders
from spacewar_arcade.games.spacewar.rules.state import Order, State

MOST_FUTURES = 243  # Five ships with three plans each give this many. Farther ones are left out.
_FEW_FUTURES = 4


def _may_have_hidden_a_mine(seen: Observation, ship: SeenShip) -> bool:
    mines = [weapon for weapon in seen.weapons(ship.seat).values() if weapon.kind == "mine"]
    if not mines or ship.is_waiting or seen.turn == 1:
        return False
    if any(mine.hidden for mine in mines):
        return True
    has_hideouts = any(kind.hides for kind in seen.ground.terrain.values())
    has_cloak = any(ability.cloak for ability in seen.abilities(ship.seat))
    can_hide = has_hideouts or has_cloak
    # Each turn on which it was watched has left a deed.
    return can_hide and len(ship.deeds) < seen.turn - 1


class Forecaster:
    """Makes the previews of one ship's orders in one turn. They share their work.

    `guesses` gives orders to ships that show none.
    """

    def __init__(
        self, seen: Observation, seat: int, guesses: Mapping[int, Order] | None = None
    ) -> None:
        self._seen = seen
        self._seat = seat
        self._before = imagined_state(seen)
        self._skirmishes = Skirmishes(seen, self._before)  # those of the other ships alone
        self._apart: dict[tuple[PlanId, ...], list[Skirmish]] = {(): []}
        self.plans: dict[int, tuple[Order, ...]] = {}  # of the other ships that are counted
        self._left_out: list[int] = []
        me = seen.ships[seat]
        others = [ship for ship in seen.ships if ship.alive and ship.seat != seat]
        for ship in sorted(others, key=lambda ship: distance(ship.known.at, me.known.at)):
            orders = possible_orders(seen, ship)
            if guesses and ship.seat in guesses:
                orders = (guesses[ship.seat],)
            if orders and len(orders) * self._future_count <= MOST_FUTURES:
                self.plans[ship.seat] = orders
            else:
                self._left_out.append(ship.seat)
        strangers = [ship for ship in seen.ships if ship.side != me.side]
        self._may_meet_mines = any(_may_have_hidden_a_mine(seen, ship) for ship in strangers)

    @property
    def _future_count(self) -> int:
        return math.prod(map(len, self.plans.values()))

    def _others_under(self, plans: tuple[PlanId, ...]) -> Steps[list[Skirmish]]:
        """Returns the skirmishes that the other ships would have among themselves."""
        if plans not in self._apart:
            earlier = yield from self._others_under(plans[:-1])
            seat, number = plans[-1]
            newcomer = (seat, self.plans[seat][number])
            self._apart[plans] = yield from self._skirmishes.joined_by(earlier, newcomer)
        return self._apart[plans]

    def _combinations(self, is_rough: bool) -> list[tuple[PlanId, ...]]:
        choices = [
            [PlanId(seat, number) for number in range(len(orders))]
            for seat, orders in self.plans.items()
        ]
        if not is_rough:
            return list(product(*choices))
        # Every ship takes its first plan, then its second, and then its third.
        rounds = range(max(map(len, choices)))
        return [tuple(own[index % len(own)] for own in choices) for index in rounds]

    def _newcomers_in(self, after: State) -> tuple[Newcomer, ...]:
        own_side = after.ships[self._seat].side
        return tuple(
            Newcomer(ship.position.at, ship.identity.race, ship.side == own_side)
            for ship in after.ships[len(self._before.ships) :]
        )

    def _terrain_in_the_way(self, order: Order, turn: Turn) -> str | None:
        theme = self._seen.theme
        if order.action not in theme.weapons or gets_through(theme, turn, self._seat, order.action):
            return None
        return blocking_terrain(self._seen, turn, self._seat)

    def preview(
        self, order: Order | None, with_goals: bool = True, may_be_rough: bool = False
    ) -> Steps[Preview]:
        """Works out what an order does. Leaving the goals out saves time, and changes no more.

        A rough preview tries each plan once, where there are too many combinations to wait for.
        """
        before = self._before
        is_rough = may_be_rough and self._future_count > _FEW_FUTURES
        with_order = Skirmishes(self._seen, before)  # These are of no use to any other order.
        with_goals = with_goals and order is not None
        mission = self._seen.mission
        # An event can do harm, and so can the first deeds of a ship that arrives or is spawned.
        is_eventful = bool(mission and any(event.effects for event in mission.events))
        is_eventful |= any(ship.is_waiting for ship in before.ships)
        luck = SureLuck()
        needs_luck = False
        futures = []
        has_ships = bool(self.plans or order)
        combinations = self._combinations(is_rough) if has_ships else []
        for plans in combinations:
            yield
            skirmishes = yield from self._others_under(plans)
            if order:
                skirmishes = yield from with_order.joined_by(skirmishes, (self._seat, order))
            needs_luck |= any(skirmish.needs_luck for skirmish in skirmishes)
            after, turn = put_together(skirmishes)
            if order and (with_goals or is_eventful or len(after.ships) > len(before.ships)):
                after, turn = after_turn(before, after, turn, luck)
            happenings = happenings_in(self._seen.theme, turn)
            if order and (terrain := self._terrain_in_the_way(order, turn)):
                happenings[Happening("blocked", self._seat, source=terrain)] = 0
            if with_goals:
                happenings.update(dict.fromkeys(goals_decided(before, after, self._seat), 0))
            futures.append(Future(plans, turn, happenings, self._newcomers_in(after)))
        return Preview(
            self._seat,
            order,
            tuple(futures),
            left_out=tuple(sorted(self._left_out)),
            needs_luck=needs_luck or luck.was_asked,
            may_meet_mines=self._may_meet_mines,
            is_rough=is_rough,
        )
