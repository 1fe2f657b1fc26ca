"""An order as lines on the field, and where a shot and a ship's course cross in time."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from spacewar_arcade.games.spacewar.drawing.animation import timing
from spacewar_arcade.games.spacewar.drawing.lobs import flies_in_an_arc
from spacewar_arcade.games.spacewar.foresight.preview import PlanId
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.geometry import paths
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, Point
from spacewar_arcade.games.spacewar.rules.movement import Helm, point_at
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.pending_order import lines_of_fire
from spacewar_arcade.games.spacewar.rules.pilots.known_orders import possible_orders
from spacewar_arcade.games.spacewar.rules.state import Order

_BEYOND_RANGE = 0.4  # A shot touches a ship whose centre is about this many hexes past its end.


@dataclass(frozen=True, eq=False)
class Sketch:
    seat: int
    order: Order
    helm: Helm
    jumps: bool
    lines: list[tuple[Point, ...]]  # of fire, each as far as its shot can go
    number: int  # from 0, among the ship's plans
    plan_count: int  # how many plans the ship has

    @property
    def is_one_of_several(self) -> bool:
        return self.plan_count > 1

    @property
    def end(self) -> Hex:
        return self.order.destination

    @cached_property
    def landing(self) -> Hex | None:
        """The hex where `aimed` effects strike: the target, or the last in range towards it."""
        weapon = self.helm.weapon
        aim = self.order.target
        if not (weapon and aim and self.lines):
            return None
        return self.helm.field.last_in_range(self.helm.at, aim, weapon.range)

    @property
    def is_lobbed(self) -> bool:
        return flies_in_an_arc(self.helm.weapon)

    @property
    def is_fan(self) -> bool:
        weapon = self.helm.weapon
        return bool(weapon and weapon.kind == "projectile" and len(self.lines) > 2)

    def line_nearest(self, point: Point) -> tuple[Point, ...]:
        """Returns the line of fire that passes closest to a point."""

        def gap(line: tuple[Point, ...]) -> float:
            flown = min(timing.length_of(line), math.dist(line[0], point))
            return math.dist(timing.first_part(line, flown)[-1] if flown else line[0], point)

        return min(self.lines, key=gap)

    @cached_property
    def areas(self) -> list[tuple[Hex, int]]:
        """The centres and radii of the weapon's effects where it is aimed, or its shots end."""
        weapon = self.helm.weapon
        aim = self.landing
        field = self.helm.field
        if not (weapon and aim):
            return []
        ends = [field.hex_at(line[-1]) for line in self.lines]
        circles = set()
        for effect in weapon.effects:
            if effect.is_at_shots_hex:
                radius = effect.within or effect.radius or 0
                centres = [aim] if effect.aimed else ends
                circles |= {(centre, radius) for centre in centres}
        return sorted(circle for circle in circles if circle[0] in field.centres)

    @property
    def plan_id(self) -> PlanId:
        return PlanId(self.seat, self.number)

    def ship_at(self, tick: float) -> Point:
        centres = self.helm.field.centres
        return point_at(self.helm.theme, centres[self.helm.at], centres[self.end], self.jumps, tick)


class Crossing(NamedTuple):
    """The moment at which a shot has come as far as a ship is from the muzzle."""

    course: Sketch
    point: Point  # where the ship, or the shot that it has fired, is then
    flown: float  # by the shot, in field units


def sketch_of(
    seen: Observation, seat: int, order: Order, number: int = 0, plan_count: int = 1
) -> Sketch:
    helm = seen.helm(order.action, seat)
    lines = lines_of_fire(helm, order.destination, order.target) if order.target else []
    return Sketch(seat, order, helm, helm.is_jump(order.destination), lines, number, plan_count)


def shown_sketches(seen: Observation) -> list[Sketch]:
    """Returns every plan and every other order that the seat knows of."""
    sketches = []
    for ship in seen.ships:
        orders = possible_orders(seen, ship)
        for number, order in enumerate(orders):
            sketches.append(sketch_of(seen, ship.seat, order, number, len(orders)))
    return sketches


def crossing_of(shooter: Sketch, course: Sketch) -> Crossing | None:
    """Returns None if the shooter's weapon cannot meet the ship on its way, however aimed."""
    helm = shooter.helm
    weapon = helm.weapon
    if not (weapon and weapon.is_aimed) or shooter.is_lobbed:
        return None
    muzzle = shooter.ship_at(weapon.tick)
    for tick in range(weapon.tick, helm.theme.rules.turn.ticks + 1):
        ship = course.ship_at(tick)
        gap = math.dist(muzzle, ship)
        if weapon.kind == "beam" or weapon.speed * (tick - weapon.tick + 1) >= gap:
            return Crossing(course, ship, gap) if _is_in_reach(shooter, muzzle, ship) else None
    return None


def interceptions_of(shooter: Sketch, course: Sketch) -> list[Crossing]:
    """Returns where a ship's projectiles are when the shooter's beam fires, if it reaches them."""
    beam = shooter.helm.weapon
    weapon = course.helm.weapon
    if not (beam and beam.kind == "beam" and weapon and weapon.kind == "projectile"):
        return []
    muzzle = shooter.ship_at(beam.tick)
    flown = weapon.speed * (beam.tick - weapon.tick)
    flying = [line for line in course.lines if 0 < flown < timing.length_of(line)]
    points = [timing.first_part(line, flown)[-1] for line in flying]
    return [
        Crossing(course, point, math.dist(muzzle, point))
        for point in points
        if _is_in_reach(shooter, muzzle, point)
    ]


def _is_in_reach(shooter: Sketch, muzzle: Point, ship: Point) -> bool:
    helm = shooter.helm
    rules = helm.field.rules
    assert helm.weapon
    offset = np.array(complex(*ship) - complex(*muzzle))
    heading = np.array(complex(*helm.heading(shooter.end)))
    is_in_range = paths.hexes_long(rules, offset) <= (helm.weapon.range or math.inf) + _BEYOND_RANGE
    return bool(is_in_range and paths.bears(rules, helm.weapon, heading, offset))


def shot_at(shooter: Sketch, crossing: Crossing) -> Point | None:
    """Returns where the middle shot is at that moment, or None if it has not come so far."""
    if not shooter.lines:
        return None
    line = shooter.lines[(len(shooter.lines) - 1) // 2]
    length = timing.length_of(line)
    if crossing.flown > length + _BEYOND_RANGE * shooter.helm.field.rules.hex_width:
        return None
    return timing.first_part(line, min(length, crossing.flown))[-1]


def landings_of(seen: Observation, orders: Mapping[int, Order]) -> dict[int, Hex]:
    """Returns, by seat, where the lobbed shots among those orders come down."""
    sketches = [sketch_of(seen, seat, order) for seat, order in orders.items() if order.target]
    return {each.seat: each.landing for each in sketches if each.is_lobbed and each.landing}


def landings_in(before: Observation, turn: Turn, given: Mapping[int, Order]) -> dict[int, Hex]:
    """Returns, by seat, where a turn's lobbed shots came down.

    The record has no targets, so they come from the shown plans and the orders `given` here.
    """
    sketches = shown_sketches(before)
    flown = {(flight.seat, flight.action, flight.end) for flight in turn.flights}
    for seat, order in given.items():
        if (seat, order.action, order.destination) in flown:
            sketches.append(sketch_of(before, seat, order))
    sketches = [each for each in sketches if (each.seat, each.order.action, each.end) in flown]
    lobs = [each for each in sketches if each.is_lobbed]
    landings = {}
    for shot in turn.runs:
        fitting = {each.landing for each in lobs if each.seat == shot.seat and each.landing}
        # Two plans may differ only in their target, and a guess could show the wrong one.
        if len(fitting) == 1:
            landings[shot.seat] = fitting.pop()
    return landings
