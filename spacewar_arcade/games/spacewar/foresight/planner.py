"""All that a player works with in a turn: the order, guesses at other ships, and what follows."""

from dataclasses import dataclass
from functools import cached_property

from spacewar_arcade.games.spacewar.foresight.odds import PossibleCourses
from spacewar_arcade.games.spacewar.foresight.rehearsal import rehearse, straight_on
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, distance
from spacewar_arcade.games.spacewar.rules.known_orders import known_order
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.rules.pending_order import PendingOrder
from spacewar_arcade.games.spacewar.rules.state import Order
from spacewar_arcade.i18n import Message, msg

_MOST_TRIED, _MOST_OFFERED = 130, 5  # aims


@dataclass(frozen=True)
class Odds:
    seat: int
    hits: list[Hex]
    courses: int
    endangers: int | None = None  # an ally
    stops_shot: bool = False  # one that is known of


class Planner:
    def __init__(self, seen: Observation, chosen: str = "") -> None:
        self.seen, self.own_draft = seen, PendingOrder(seen, chosen)
        self.guesses: dict[int, PendingOrder] = {}
        self.guessing: int | None = None  # in a rehearsal, whose order is being made up
        self.is_rehearsing = False
        self.share = 1.0  # of the rehearsed turn, that has run
        self.focus = next(iter(self.enemies), None)
        self._quarries: dict[int, PossibleCourses] = {}
        self._hits: dict[tuple[int, str, Hex, Hex], list[Hex]] = {}
        self._stops: dict[Order, bool] = {}
        self._untried: tuple[object, list[tuple[int, Hex, Hex]]] = None, []
        self._rehearsed: tuple[dict[int, Order], Turn] | None = None

    def learn(self, seen: Observation) -> None:
        """Of the same turn, once an ally has given an order or taken one back."""
        self.seen, self._rehearsed, self._untried = seen, None, (None, [])
        self._quarries.clear()
        self._hits.clear()
        self._stops.clear()

    @cached_property
    def enemies(self) -> list[int]:
        """Those that are seen: a mission's marks first, and then the nearest."""
        here, ships = self.own_draft.helm.at, (ship for ship in self.seen.enemies if ship.position)
        marks = self.seen.marks

        def urgency(ship: SeenShip) -> tuple[bool, bool, int]:
            return ship.seat not in marks, ship.identity.is_sentry, distance(here, ship.known.at)

        return [ship.seat for ship in sorted(ships, key=urgency)]

    @property
    def draft(self) -> PendingOrder:
        """The one that clicks change."""
        return self.own_draft if self.guessing is None else self.guesses[self.guessing]

    @property
    def place_of_focus(self) -> Hex | None:
        return None if self.focus is None else self.seen.ships[self.focus].known.at

    def quarry(self, seat: int) -> PossibleCourses:
        if seat not in self._quarries:
            self._quarries[seat] = PossibleCourses(self.seen, seat)
        return self._quarries[seat]

    # Aiming

    def _hit(self, seat: int, destination: Hex, target: Hex) -> list[Hex]:
        key = seat, self.own_draft.chosen, destination, target
        if key not in self._hits:
            self._hits[key] = self.quarry(seat).hit_by(self.own_draft.helm, destination, target)
        return self._hits[key]

    def odds(self, destination: Hex, target: Hex) -> Odds | None:
        """Against the enemy in focus, or another if only that one can be hit."""
        own, helm = self.own_draft, self.own_draft.helm
        is_shot = helm.weapon and helm.weapon.is_aimed and helm.can_reach(destination)
        if self.focus is None or not is_shot or helm.why_not_aim(destination, target):
            return None
        struck = (n for n in (self.focus, *self.enemies) if self._hit(n, destination, target))
        seat, side = next(struck, self.focus), own.ship.identity.side
        allies = (
            ship.seat
            for ship in self.seen.ships
            if ship.alive and ship.identity.side == side and ship.seat != own.ship.seat
            if known_order(self.seen, ship) and self._hit(ship.seat, destination, target)
        )
        hits = self._hit(seat, destination, target)
        stops = self._stops_shot(Order(destination, own.chosen, target))
        return Odds(seat, hits, len(self.quarry(seat).places), next(allies, None), stops)

    def _stops_shot(self, order: Order) -> bool:
        known = (known_order(self.seen, ship) for ship in self.seen.enemies)
        if order not in self._stops and any(one and one.target for one in known):
            runs, own = (
                rehearse(self.seen, {self.own_draft.ship.seat: order}).runs,
                self.own_draft.ship.seat,
            )
            self._stops[order] = any(run.stopped_by == own for run in runs)
        return self._stops.get(order, False)

    @property
    def why_no_aims(self) -> Message | None:
        if self.own_draft.destination is None:
            return self.own_draft.missing
        if not self.own_draft.is_aimed:
            return msg("This action needs no target.")
        return msg("No enemy is in sight.") if self.focus is None else None

    def _shots_to_try(self) -> list[tuple[int, Hex, Hex]]:
        own, seat, destination = self.own_draft, self.focus, self.own_draft.destination
        if seat is None or destination is None or not own.is_aimed:
            return []
        there = self.seen.ships[seat].known.at
        targets = sorted(own.helm.targets(destination), key=lambda at: distance(at, there))
        return [(seat, destination, target) for target in targets[:_MOST_TRIED]]

    def best_aims(self) -> list[Hex]:
        """At the enemy in focus, the best first. No two hit the same courses."""
        found: dict[tuple[Hex, ...], Hex] = {}
        for seat, destination, target in self._shots_to_try():
            found.setdefault(tuple(self._hit(seat, destination, target)), target)
        best = sorted(filter(None, found), key=len, reverse=True)
        return [found[hits] for hits in best[:_MOST_OFFERED]]

    def prepare_aims(self) -> bool:
        """A small part of what `best_aims` will need. Returns whether there was any left."""
        wanted = self.focus, self.own_draft.chosen, self.own_draft.destination
        if self._untried[0] != wanted:
            self._untried = wanted, self._shots_to_try()
        if has_work := bool(self._untried[1]):
            self._hit(*self._untried[1].pop(0))
        return has_work

    # Rehearsing

    def may_guess(self, seat: int) -> bool:
        ship = self.seen.ships[seat]
        return ship.alive and seat != self.own_draft.ship.seat and not known_order(self.seen, ship)

    def guess_at(self, seat: int | None) -> None:
        """Begins a rehearsal, and turns to that ship's order; to one's own with None."""
        self.is_rehearsing = True
        self.guessing = seat if seat is not None and self.may_guess(seat) else None
        if self.guessing is not None and self.guessing not in self.guesses:
            self.guesses[self.guessing] = guess = PendingOrder(self.seen, HOLD_FIRE, seat)
            guess.pick(straight_on(self.seen, self.guessing))
        if seat in self.enemies:
            self.focus = seat

    def end_rehearsal(self) -> None:
        self.is_rehearsing, self.guessing = False, None

    def ghost_at(self, place: Hex) -> int | None:
        """The ship that a drag from there would move: its ghost, or itself."""
        ships = [ship for ship in self.seen.ships if self.may_guess(ship.seat)]
        flights = self.rehearsal.flights if self.is_rehearsing else ()
        ghosts = [f.seat for f in flights if f.end == place and self.may_guess(f.seat)]
        return next(iter([*ghosts, *(s.seat for s in ships if s.known.at == place)]), None)

    @property
    def rehearsal(self) -> Turn:
        """A shot that is yet to be aimed is held."""
        orders = {
            draft.ship.seat: draft.order or Order(draft.destination)
            for draft in (self.own_draft, *self.guesses.values())
            if draft.destination
        }
        if not self._rehearsed or self._rehearsed[0] != orders:
            self._rehearsed = orders, rehearse(self.seen, orders)
        return self._rehearsed[1]
