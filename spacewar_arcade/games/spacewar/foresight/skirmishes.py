"""Runs a turn in parts, so that its many possible combinations of plans share most of the work.

A skirmish is a few ships with one order each, run by the real rules as if they were alone. Every
ship starts in one of its own. Two that could affect each other are run again as one, until none
can. Together they are then the whole turn. Each skirmish is run only once.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import product
from random import Random

from spacewar_arcade.engine.background import Steps
from spacewar_arcade.games.spacewar.foresight.influence import influence_of
from spacewar_arcade.games.spacewar.foresight.tracks import Tracks
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.fight.turn import fight
from spacewar_arcade.games.spacewar.rules.geometry.field import distance
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.state import Order, State

ShipOrder = tuple[int, Order]  # with the ship's seat


class SureLuck(Random):
    """Lets all happen that goes by chance, and notes whether it was asked."""

    was_asked = False

    def __init__(self) -> None:
        super().__init__(0)

    def random(self) -> float:
        self.was_asked = True
        return 0.0

    def getrandbits(self, k: int, /) -> int:
        self.was_asked = True
        return 0


class Skirmish:
    def __init__(self, seen: Observation, before: State, orders: frozenset[ShipOrder]) -> None:
        order_of = dict(orders)
        luck = SureLuck()
        self.orders = orders
        self.seats = set(order_of)
        by_seat = [order_of.get(seat) for seat in range(len(before.ships))]
        self.after, turn = fight(before, by_seat, luck)
        self.turn = turn
        self.needs_luck = luck.was_asked
        self._seen = seen
        self._ends = [order.destination for order in order_of.values()]
        influence = influence_of(seen, turn)
        self._reach = influence.reach
        self.uses_the_field = influence.uses_the_field or self.after.wear != before.wear
        # A mine or a status can do harm for a ship that is far away, and set off its triggers.
        self._credited = {hit.by for hit in turn.hits} | {burst.seat for burst in turn.bursts}

    @cached_property
    def _tracks(self) -> Tracks:
        """Where its ships and shots were. A skirmish that takes in every ship never asks."""
        return Tracks(self._seen, self.turn)

    def affects(self, other: "Skirmish") -> bool:
        """Whether either of the two might have gone differently with the other there."""
        if self.uses_the_field and other.uses_the_field:
            return True
        if self._credited & other.seats or other._credited & self.seats:
            return True
        gap = min(distance(a, b) for a, b in product(self._ends, other._ends))
        return gap <= self._reach + other._reach or self._tracks.meets(other._tracks)


class Skirmishes:
    """Keeps the skirmishes that it has run. `before` is the state that `seen` describes."""

    def __init__(self, seen: Observation, before: State) -> None:
        self._seen = seen
        self._before = before
        self._by_orders: dict[frozenset[ShipOrder], Skirmish] = {}
        self._affects: dict[tuple[Skirmish, Skirmish], bool] = {}

    def _run(self, orders: frozenset[ShipOrder]) -> Steps[Skirmish]:
        if orders not in self._by_orders:
            yield
            self._by_orders[orders] = Skirmish(self._seen, self._before, orders)
        return self._by_orders[orders]

    def _affected(self, skirmish: Skirmish, others: Iterable[Skirmish]) -> list[Skirmish]:
        affected = []
        for other in others:
            if (skirmish, other) not in self._affects:
                self._affects[skirmish, other] = skirmish.affects(other)
            if self._affects[skirmish, other]:
                affected.append(other)
        return affected

    def joined_by(self, apart: Sequence[Skirmish], newcomer: ShipOrder) -> Steps[list[Skirmish]]:
        """Adds a ship to skirmishes that do not affect each other, and returns such a list."""
        skirmish = yield from self._run(frozenset([newcomer]))
        while affected := self._affected(skirmish, apart):
            apart = [other for other in apart if other not in affected]
            orders = skirmish.orders.union(*(other.orders for other in affected))
            skirmish = yield from self._run(orders)
        return [*apart, skirmish]


def put_together(skirmishes: Sequence[Skirmish]) -> tuple[State, Turn]:
    """Returns what `fight` would for all their ships at once, as far as goals and events go."""
    # At most one of them has changed anything but its own ships.
    main = max(skirmishes, key=lambda skirmish: skirmish.uses_the_field)
    ships = list(main.after.ships)
    for skirmish in skirmishes:
        for seat in skirmish.seats:
            ships[seat] = skirmish.after.ships[seat]
    turns = [skirmish.turn for skirmish in skirmishes]
    turn = Turn(
        main.turn.number,
        flights=tuple(flight for turn in turns for flight in turn.flights),
        pulses=tuple(pulse for turn in turns for pulse in turn.pulses),
        runs=tuple(projectile for turn in turns for projectile in turn.runs),
        hits=tuple(hit for turn in turns for hit in turn.hits),
        repairs=tuple(repair for turn in turns for repair in turn.repairs),
        explosions=tuple(explosion for turn in turns for explosion in turn.explosions),
        bursts=tuple(burst for turn in turns for burst in turn.bursts),
        pushes=tuple(push for turn in turns for push in turn.pushes),
        consequences=tuple(done for turn in turns for done in turn.consequences),
    )
    return replace(main.after, ships=tuple(ships)), turn
