"""What an order will do under each of the plans that the other ships show.

A future is the turn under one combination of plans. All futures are equally likely.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from spacewar_arcade.games.spacewar.foresight.happenings import (
    HARMS,
    Happening,
)
from spacewar_arcade.games.spacewar.rules.events import Burst, Hit, Push, Turn
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.state import Order

# This action stands for a shot that has no target yet. The ship counts as attacking, but no weapon
# has this id, so nothing is fired.
UNAIMED = "?"


class PlanId(NamedTuple):
    seat: int
    number: int  # from 0, among that ship's plans


class Newcomer(NamedTuple):
    """A ship that is spawned during the turn."""

    at: Hex
    race: str
    is_ally: bool


@dataclass(frozen=True)
class Future:
    plans: tuple[PlanId, ...]
    turn: Turn
    happenings: Counter[Happening]
    newcomers: tuple[Newcomer, ...]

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

    damage: dict[int, Span]  # by the seat that deals it, which for terrain is the ship's own
    may_destroy: bool
    is_rough: bool  # There may be more to it.
    total: Span  # from all dealers together
    mean: float  # of that total, over the futures

    @property
    def is_harmless(self) -> bool:
        return not (self.damage or self.may_destroy)


@dataclass(frozen=True)
class Preview:
    """What an order does in each future. It is certain if nothing unknown has a say."""

    seat: int
    order: Order | None  # With none, the ship itself is left out.
    futures: tuple[Future, ...]
    left_out: tuple[int, ...]  # the seats of the ships whose orders are not known
    needs_luck: bool  # All that goes by chance is taken to happen.
    may_meet_mines: bool  # An enemy may have laid some unseen.
    is_rough: bool  # It has only a few of the futures.

    @property
    def is_certain(self) -> bool:
        return not (self.left_out or self.may_meet_mines or self.is_tentative)

    @property
    def is_tentative(self) -> bool:
        """Whether what happens in all of its futures may still fail to happen."""
        return self.needs_luck or self.is_rough

    @cached_property
    def losses(self) -> dict[int, Span]:
        """What each ship loses, for those that may lose or gain anything."""
        seats = {happening.seat for happening in self.prospects}
        spans = {}
        for seat in sorted(seats):
            losses = [future.loss(seat) for future in self.futures]
            # A ship may mend exactly what it takes, and is hit all the same.
            if any(losses) or self._is_harmed(seat):
                spans[seat] = Span(min(losses), max(losses))
        return spans

    def _is_harmed(self, seat: int) -> bool:
        return any(
            happening.seat == seat and happening.kind in HARMS and prospect.amount.most
            for happening, prospect in self.prospects.items()
        )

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

    @cached_property
    def hits(self) -> list[tuple[Hit, PlanId | None, PlanId | None]]:
        """Every different hit, with the plans of its dealer and of its victim."""
        hits = []
        for future in self.futures:
            plan_of = {plan.seat: plan for plan in future.plans}
            hits += [
                (hit, plan_of.get(hit.by), plan_of.get(hit.seat)) for hit in future.turn.all_hits
            ]
        return list(dict.fromkeys(hits))

    @cached_property
    def bursts(self) -> set[Burst]:
        return {burst for future in self.futures for burst in future.turn.bursts}

    @cached_property
    def pushes(self) -> set[Push]:
        return {push for future in self.futures for push in future.turn.pushes}

    @cached_property
    def spawns(self) -> list[Newcomer]:
        return sorted({newcomer for future in self.futures for newcomer in future.newcomers})

    def chance_of(self, happening: Happening) -> float:
        prospect = self.prospects.get(happening)
        return prospect.chance if prospect else 0

    @cached_property
    def danger(self) -> Danger:
        harms = [each for each in self.prospects if each.seat == self.seat and each.kind in HARMS]
        damage = {}
        for dealer in sorted({harm.by for harm in harms if harm.by is not None}):
            own_harms = [harm for harm in harms if harm.by == dealer]
            sums = [sum(future.happenings[harm] for harm in own_harms) for future in self.futures]
            if any(sums):
                damage[dealer] = Span(0 if self.is_tentative else min(sums), max(sums))
        totals = [sum(future.happenings[harm] for harm in harms) for future in self.futures]
        if not totals:
            totals = [0]
        return Danger(
            damage,
            may_destroy=Happening("destroyed", self.seat) in self.prospects,
            is_rough=self.is_rough,
            total=Span(0 if self.is_tentative else min(totals), max(totals)),
            mean=fmean(totals),
        )
