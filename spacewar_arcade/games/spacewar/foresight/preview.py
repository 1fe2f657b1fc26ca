"""What an order will do under each of the plans that the other ships show, by the real rules.

A future is the turn under one combination of plans. All futures are equally likely.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import NamedTuple

from spacewar_arcade.engine.background import Steps
from spacewar_arcade.games.spacewar.foresight.happenings import (
    HARMS,
    Happening,
    goals_decided,
    happenings_in,
)
from spacewar_arcade.games.spacewar.foresight.rehearsal import shown_orders
from spacewar_arcade.games.spacewar.foresight.skirmishes import (
    NoLuck,
    Skirmish,
    Skirmishes,
    put_together,
)
from spacewar_arcade.games.spacewar.rules.between_turns import after_turn
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.geometry.field import distance
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.rules.state import Order

MOST_FUTURES = 243  # Five ships with three plans each give this many. Farther ones are left out.
# This action stands for a shot that has no target yet. The ship counts as attacking, but no weapon
# has this id, so nothing is fired.
UNAIMED = "?"


class PlanId(NamedTuple):
    seat: int
    number: int  # from 0, among that ship's plans


@dataclass(frozen=True)
class Future:
    plans: tuple[PlanId, ...]
    turn: Turn
    happenings: Counter[Happening]

    def loss(self, seat: int) -> int:
        """Returns the damage that a ship takes, less what it mends."""
        own = [(each.kind, amount) for each, amount in self.happenings.items() if each.seat == seat]
        damage = sum(amount for kind, amount in own if kind in HARMS)
        return damage - sum(amount for kind, amount in own if kind == "repair")


class Span(NamedTuple):
    least: int
    most: int


class Prospect(NamedTuple):
    """A happening, summed up over the futures in which it comes about."""

    amount: Span
    chance: float
    plans: tuple[PlanId, ...]  # It needs one of these from each ship that has any here.


class Danger(NamedTuple):
    """What may happen to a ship that flies to one hex."""

    damage: Span
    by: tuple[int, ...]  # the seats of those that may do it
    may_destroy: bool


@dataclass(frozen=True)
class Preview:
    """It is certain if no ship is left out, and neither luck nor a hidden mine has a say."""

    seat: int
    order: Order
    futures: tuple[Future, ...]
    left_out: tuple[int, ...]  # the seats of the ships whose orders are not known
    needs_luck: bool  # It leaves out the effects that go by chance.
    may_meet_mines: bool  # An enemy may have laid some unseen.

    @property
    def is_certain(self) -> bool:
        return not (self.left_out or self.needs_luck or self.may_meet_mines)

    @cached_property
    def losses(self) -> dict[int, Span]:
        """What each ship loses, for those that may lose or gain anything."""
        seats = {happening.seat for happening in self.prospects}
        spans = {}
        for seat in sorted(seats):
            losses = [future.loss(seat) for future in self.futures]
            if any(losses):
                spans[seat] = Span(min(losses), max(losses))
        return spans

    @cached_property
    def prospects(self) -> dict[Happening, Prospect]:
        futures_with = defaultdict(list)
        for future in self.futures:
            for happening in future.happenings:
                futures_with[happening].append(future)
        all_plans = {plan for future in self.futures for plan in future.plans}
        prospects = {}
        for happening, futures in futures_with.items():
            amounts = [future.happenings[happening] for future in futures]
            plans = {plan for future in futures for plan in future.plans}
            deciding_seats = {plan.seat for plan in all_plans - plans}
            prospects[happening] = Prospect(
                Span(min(amounts), max(amounts)),
                chance=len(futures) / len(self.futures),
                plans=tuple(sorted(plan for plan in plans if plan.seat in deciding_seats)),
            )
        return prospects

    def chance_of(self, happening: Happening) -> float:
        prospect = self.prospects.get(happening)
        return prospect.chance if prospect else 0

    @cached_property
    def danger(self) -> Danger:
        damages = []
        attackers = set()
        for future in self.futures:
            harms = {
                happening: amount
                for happening, amount in future.happenings.items()
                if happening.seat == self.seat and happening.kind in HARMS and amount
            }
            damages.append(sum(harms.values()))
            attackers |= {harm.by for harm in harms if harm.by is not None}
        destroyed = Happening("destroyed", self.seat)
        return Danger(
            Span(min(damages), max(damages)),
            by=tuple(sorted(attackers - {self.seat})),
            may_destroy=any(destroyed in future.happenings for future in self.futures),
        )


def _may_have_hidden_a_mine(seen: Observation, ship: SeenShip) -> bool:
    mines = [weapon for weapon in seen.weapons(ship.seat).values() if weapon.kind == "mine"]
    if not mines or ship.is_waiting or seen.turn == 1:
        return False
    if any(mine.hidden for mine in mines):
        return True
    can_hide = any(kind.hides for kind in seen.ground.terrain.values()) or any(
        ability.cloak for ability in seen.abilities(ship.seat)
    )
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
        self._skirmishes = Skirmishes(seen)
        self._apart: dict[tuple[PlanId, ...], list[Skirmish]] = {(): []}
        self.plans: dict[int, tuple[Order, ...]] = {}  # of the other ships that are counted
        self._left_out: list[int] = []
        me = seen.ships[seat]
        others = [ship for ship in seen.ships if ship.alive and ship.seat != seat]
        for ship in sorted(others, key=lambda ship: distance(ship.known.at, me.known.at)):
            orders = shown_orders(seen, ship)
            if guesses and ship.seat in guesses:
                orders = (guesses[ship.seat],)
            if 0 < len(orders) * math.prod(map(len, self.plans.values())) <= MOST_FUTURES:
                self.plans[ship.seat] = orders
            else:
                self._left_out.append(ship.seat)
        strangers = [ship for ship in seen.ships if ship.identity.side != me.identity.side]
        self._may_meet_mines = any(_may_have_hidden_a_mine(seen, ship) for ship in strangers)

    def _others_under(self, plans: tuple[PlanId, ...]) -> Steps[list[Skirmish]]:
        """Returns the skirmishes that the other ships would have among themselves."""
        if plans not in self._apart:
            earlier = yield from self._others_under(plans[:-1])
            seat, number = plans[-1]
            newcomer = (seat, self.plans[seat][number])
            self._apart[plans] = yield from self._skirmishes.joined_by(earlier, newcomer)
        return self._apart[plans]

    def preview(self, order: Order, with_goals: bool = True) -> Steps[Preview]:
        """Leaving the goals out saves time, and changes nothing of what happens to the ships."""
        before = self._skirmishes.before
        mission = self._seen.mission
        # An event can do harm, and so can the first deeds of a ship that arrives or is spawned.
        is_eventful = bool(mission and any(event.effects for event in mission.events))
        is_eventful |= any(ship.is_waiting for ship in before.ships)
        luck = NoLuck()
        needs_luck = False
        futures = []
        choices = [
            [PlanId(seat, number) for number in range(len(orders))]
            for seat, orders in self.plans.items()
        ]
        for plans in product(*choices):
            yield
            others = yield from self._others_under(plans)
            skirmishes = yield from self._skirmishes.joined_by(others, (self._seat, order))
            needs_luck |= any(skirmish.needs_luck for skirmish in skirmishes)
            after, turn = put_together(skirmishes)
            if with_goals or is_eventful or len(after.ships) > len(before.ships):
                after, turn = after_turn(before, after, turn, luck)
            happenings = happenings_in(turn)
            if with_goals:
                happenings.update(dict.fromkeys(goals_decided(before, after, self._seat), 0))
            futures.append(Future(plans, turn, happenings))
        return Preview(
            self._seat,
            order,
            tuple(futures),
            left_out=tuple(sorted(self._left_out)),
            needs_luck=needs_luck or luck.was_asked,
            may_meet_mines=self._may_meet_mines,
        )
