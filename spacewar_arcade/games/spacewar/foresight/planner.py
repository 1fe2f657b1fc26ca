"""All that a player works with in a turn: the order, guesses at other ships, and what follows.

A draft is an order that is still being made. The focus is the enemy against which shots are judged.
In a rehearsal the player drafts other ships' orders too, and sees the turn run with them.
"""

from dataclasses import dataclass
from functools import cached_property

from spacewar_arcade.engine.background import Job, in_worker
from spacewar_arcade.games.spacewar.foresight.aims import AimRequest, find_best_aims
from spacewar_arcade.games.spacewar.foresight.possible_courses import PossibleCourses
from spacewar_arcade.games.spacewar.foresight.preview import UNAIMED
from spacewar_arcade.games.spacewar.foresight.preview_queue import PreviewQueue
from spacewar_arcade.games.spacewar.foresight.rehearsal import rehearse, straight_on
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, distance
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.rules.pending_order import PendingOrder
from spacewar_arcade.games.spacewar.rules.pilots.known_orders import possible_orders
from spacewar_arcade.games.spacewar.rules.state import Order
from spacewar_arcade.i18n import Message, msg

_MOST_SURVEYED = 250  # A jump reaches a whole field. Farther hexes tell their danger on pointing.


@dataclass(frozen=True)
class Odds:
    """What one shot would do against one enemy whose order is secret."""

    seat: int
    hits: list[Hex]  # the ends of the enemy's courses on which it is hit
    courses: int  # how many courses the enemy has


class Planner:
    """Holds one ship's plan for one turn, and caches the odds, aims and rehearsal for it."""

    def __init__(self, seen: Observation, chosen: str = "") -> None:
        self.seen = seen
        self.own_draft = PendingOrder(seen, chosen)
        self.guesses: dict[int, PendingOrder] = {}
        self.guessing: int | None = None  # in a rehearsal, whose order is being made up
        self.is_rehearsing = False
        self.rehearsed_share = 1.0  # how much of the rehearsed turn has run
        self.focus = next(iter(self.enemies), None)
        self._courses: dict[int, PossibleCourses] = {}
        self._hits: dict[tuple[int, str, Hex, Hex], list[Hex]] = {}
        self.previews = PreviewQueue(seen, self.own_draft.ship.seat)
        self.rehearsed_plans: dict[int, int] = {}  # which of its plans each ship follows, by seat
        self._aim_jobs: dict[AimRequest, Job[list[Hex]]] = {}
        self._rehearsed: tuple[dict[int, Order], Turn] | None = None

    def learn(self, seen: Observation) -> None:
        """Takes a newer view of the same turn, as when an ally gives an order or takes one back."""
        self.seen = seen
        self._rehearsed = None
        self._aim_jobs.clear()
        self._courses.clear()
        self._hits.clear()
        self.previews = PreviewQueue(seen, self.own_draft.ship.seat)

    @cached_property
    def enemies(self) -> list[int]:
        """The seats of the visible enemies, with a mission's targets first and then the nearest."""
        here = self.own_draft.helm.at
        ships = (ship for ship in self.seen.enemies if ship.position)
        key_seats = self.seen.key_seats

        def urgency(ship: SeenShip) -> tuple[bool, bool, int]:
            return (
                ship.seat not in key_seats,
                ship.identity.is_sentry,
                distance(here, ship.known.at),
            )

        return [ship.seat for ship in sorted(ships, key=urgency)]

    @property
    def draft(self) -> PendingOrder:
        """The order that clicks change: the player's own, or a guess at another ship's."""
        return self.own_draft if self.guessing is None else self.guesses[self.guessing]

    @property
    def place_of_focus(self) -> Hex | None:
        return None if self.focus is None else self.seen.ships[self.focus].known.at

    def courses_of(self, seat: int) -> PossibleCourses:
        if seat not in self._courses:
            self._courses[seat] = PossibleCourses(self.seen, seat)
        return self._courses[seat]

    @property
    def secretive_enemies(self) -> list[int]:
        """The seats of the visible enemies that show no order, with the one in focus first."""
        seats = [
            seat for seat in self.enemies if not possible_orders(self.seen, self.seen.ships[seat])
        ]
        return sorted(seats, key=lambda seat: seat != self.focus)

    def _move_to(self, place: Hex) -> Order:
        """Returns the order that flies there with the chosen action, but with no shot."""
        draft = self.draft
        if not draft.helm.can_reach(place):
            return Order(place)
        is_shot = draft.helm.weapon and draft.helm.weapon.is_aimed
        return Order(place, UNAIMED if is_shot else draft.chosen)

    def order_with(self, cursor: Hex | None) -> Order | None:
        """Returns the draft with the cursor in place of its missing part, if it has a course."""
        draft = self.draft
        destination = draft.destination
        target = draft.target
        if cursor and draft.step == "move" and draft.can_reach(cursor):
            destination = cursor
        elif cursor and draft.step == "aim":
            target = cursor
        if destination is None:
            return None
        move = self._move_to(destination)
        if move.action == UNAIMED and not draft.helm.why_not_aim(destination, target):
            return Order(destination, draft.chosen, target)
        return move

    def moves(self) -> list[Order]:
        """Returns a move to each hex within reach, the nearest first."""
        draft = self.draft
        places = sorted([*draft.flights, *draft.extras], key=lambda at: distance(at, draft.helm.at))
        return list(map(self._move_to, places[:_MOST_SURVEYED]))

    # Aiming

    def _hit(self, seat: int, destination: Hex, target: Hex) -> list[Hex]:
        key = seat, self.own_draft.chosen, destination, target
        if key not in self._hits:
            self._hits[key] = self.courses_of(seat).hit_by(self.own_draft.helm, destination, target)
        return self._hits[key]

    def odds(self, destination: Hex, target: Hex) -> Odds | None:
        """Judges a shot against the first enemy with a secret order that it could hit."""
        helm = self.own_draft.helm
        enemies = self.secretive_enemies
        is_shot = helm.weapon and helm.weapon.is_aimed and helm.can_reach(destination)
        if not (enemies and is_shot) or helm.why_not_aim(destination, target):
            return None
        seat = next((seat for seat in enemies if self._hit(seat, destination, target)), enemies[0])
        courses = len(self.courses_of(seat).destinations)
        return Odds(seat, self._hit(seat, destination, target), courses)

    @property
    def why_no_aims(self) -> Message | None:
        if self.focus is None:
            return msg("No enemy is in sight.")
        if not self.secretive_enemies:
            return msg("Best aim is only for enemies that show no plan.")
        if self.own_draft.destination is None:
            return self.own_draft.missing
        return None if self.own_draft.is_aimed else msg("This action needs no target.")

    def best_aims(self, enemy: int | None, seconds: float = 0) -> list[Hex] | None:
        """Returns the best aims at an enemy, or None while the worker is still looking for them.

        The first call starts the search. With no worker, each call works on it for `seconds`.
        """
        draft = self.own_draft
        if enemy is None or draft.destination is None or not draft.is_aimed:
            return []
        request = AimRequest(enemy, draft.chosen, draft.destination)
        if request not in self._aim_jobs:
            # A job that is dropped is cancelled, so the worker is free for the one that is wanted.
            self._aim_jobs = {key: job for key, job in self._aim_jobs.items() if job.is_done}
            self._aim_jobs[request] = in_worker(find_best_aims, self.seen, request)
        job = self._aim_jobs[request]
        return job.result if job.advance(seconds) else None

    # Rehearsing

    def may_guess(self, seat: int) -> bool:
        ship = self.seen.ships[seat]
        return (
            ship.alive and seat != self.own_draft.ship.seat and not possible_orders(self.seen, ship)
        )

    def guess_at(self, seat: int | None) -> None:
        """Begins a rehearsal and turns to that ship's order, or with None to the player's own."""
        self.is_rehearsing = True
        self.guessing = seat if seat is not None and self.may_guess(seat) else None
        if self.guessing is not None and self.guessing not in self.guesses:
            guess = PendingOrder(self.seen, HOLD_FIRE, seat)
            guess.pick(straight_on(self.seen, self.guessing))
            self.guesses[self.guessing] = guess
        if seat in self.enemies:
            self.focus = seat

    def next_plan(self, seat: int) -> None:
        """Has a ship follow its next plan in the rehearsal."""
        following = self.rehearsed_plans.get(seat, 0) + 1
        self.rehearsed_plans[seat] = following % len(self.seen.ships[seat].plans)

    def end_rehearsal(self) -> None:
        self.is_rehearsing = False
        self.guessing = None

    def ghost_at(self, place: Hex) -> int | None:
        """Returns the seat of the ship whose ghost, or which itself, is on that hex."""
        if self.is_rehearsing:
            for flight in self.rehearsal.flights:
                if flight.end == place and self.may_guess(flight.seat):
                    return flight.seat
        for ship in self.seen.ships:
            if ship.known.at == place and self.may_guess(ship.seat):
                return ship.seat
        return None

    @property
    def rehearsed_orders(self) -> dict[int, Order]:
        """The orders so far, by seat. A shot that is not yet aimed is held."""
        orders = {}
        for ship in self.seen.ships:
            if known := possible_orders(self.seen, ship):
                orders[ship.seat] = known[0]
        for draft in (self.own_draft, *self.guesses.values()):
            if draft.destination:
                orders[draft.ship.seat] = draft.order or Order(draft.destination)
        for seat, number in self.rehearsed_plans.items():
            orders[seat] = self.seen.ships[seat].plans[number]
        return orders

    @property
    def rehearsal(self) -> Turn:
        """The turn as it would run with the orders so far."""
        orders = self.rehearsed_orders
        if self._rehearsed:
            rehearsed_orders, turn = self._rehearsed
            if rehearsed_orders == orders:
                return turn
        turn = rehearse(self.seen, orders)
        self._rehearsed = orders, turn
        return turn
