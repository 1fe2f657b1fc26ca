"""Every way a ship could move this turn, as arrays.

A course is a destination together with whether the ship attacks, since abilities hang on that.
Points are complex numbers, x + yj, in field units.
"""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spacewar_arcade.games.spacewar.bots.appraisal.course_ends import CourseEnds
from spacewar_arcade.games.spacewar.bots.appraisal.forecast import Forecast
from spacewar_arcade.games.spacewar.bots.guessing.searching import is_lurking
from spacewar_arcade.games.spacewar.bots.guessing.tracking import whereabouts
from spacewar_arcade.games.spacewar.rules.data.abilities import Ability
from spacewar_arcade.games.spacewar.rules.data.numbers import TurnRules
from spacewar_arcade.games.spacewar.rules.data.weapons import ANY_ATTACK, HOLD_FIRE
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, HexField, distance
from spacewar_arcade.games.spacewar.rules.geometry.paths import ComplexArray, FloatArray, IndexArray
from spacewar_arcade.games.spacewar.rules.movement import Helm, sum_of_abilities
from spacewar_arcade.games.spacewar.rules.observation import SeenShip
from spacewar_arcade.games.spacewar.rules.pilots.known_orders import possible_orders
from spacewar_arcade.games.spacewar.rules.ships.outfit import abilities_of
from spacewar_arcade.games.spacewar.rules.state import Position

BoolArray = NDArray[np.bool_]

MOST_COURSES = 120  # for each of holding fire and attacking; a huge field is sampled


class _Course(NamedTuple):
    """One entry of `Courses`, which has the same fields in the same order."""

    start: complex
    end: complex
    heading: complex
    place: complex
    speed: int
    jumps: bool
    armed: bool
    may_hold: bool
    cloak: bool
    taken: float
    dealt: float
    repair: float
    gain: float
    carried_to: complex


@dataclass(frozen=True)
class Courses:
    """A ship's possible moves. Each array has an entry for each course."""

    start: ComplexArray
    end: ComplexArray
    heading: ComplexArray
    place: ComplexArray  # the destination's row and column
    speed: IndexArray
    jumps: BoolArray
    armed: BoolArray  # whether it attacks
    may_hold: BoolArray  # whether it is the same with no shot
    cloak: BoolArray  # whether it ends unseen
    taken: FloatArray  # a factor on the damage that it takes
    dealt: FloatArray  # a factor on the damage that it deals
    repair: FloatArray  # the shields that it gains, less the damage that effects do
    gain: FloatArray  # the worth of all else that its terrain and its triggers do, but for auras
    carried_to: ComplexArray  # the row and column at which any current leaves it

    def __len__(self) -> int:
        return len(self.speed)

    def only(self, rows: IndexArray) -> "Courses":
        return Courses(*(getattr(self, column.name)[rows] for column in fields(self)))

    def at(self, tick: float, turn: TurnRules) -> ComplexArray:
        """Returns where each course is on that tick."""
        share = np.where(self.jumps, tick >= turn.jump_tick, tick / turn.ticks)
        return self.start + (self.end - self.start) * share

    def line(self, turn: TurnRules) -> tuple[ComplexArray, ComplexArray]:
        """Returns where each course is at tick 0, and its step in a tick.

        A jump is taken to be over before it matters.
        """
        origin = np.where(self.jumps, self.end, self.start)
        return origin, (self.end - origin) / turn.ticks

    def destination(self, row: int) -> Hex:
        return as_hex(self.place[row])


def joined(parts: Sequence[Courses]) -> Courses:
    names = [column.name for column in fields(Courses)]
    return Courses(*(np.concatenate([getattr(part, name) for part in parts]) for name in names))


def as_hex(place: complex) -> Hex:
    return Hex(int(place.real), int(place.imag))


def courses_of(forecast: Forecast, ship: SeenShip, rng: np.random.Generator) -> Courses:
    """Lists a ship's courses, both attacking and holding fire, with what each does to it.

    A ship whose orders are known has one course for each of them, in their order. Effects come from
    the data of abilities and terrain, so modded ones are used like any other.
    """
    seen = forecast.seen
    courses: list[_Course] = []
    for order in possible_orders(seen, ship):
        helm = seen.helm(order.action, ship.seat)
        course_ends = CourseEnds(forecast, ship, order.action)
        courses += _courses_to([order.destination], ship, helm, order.action, course_ends)
    if not courses:
        courses = _free_courses(forecast, ship, rng)
    columns = zip(*courses, strict=True)
    return Courses(*(np.array(column) for column in columns))


def _free_courses(forecast: Forecast, ship: SeenShip, rng: np.random.Generator) -> list[_Course]:
    seen = forecast.seen
    # A ship that is unseen gets courses from each of several guesses at where it is.
    positions = [ship.position] if ship.position else whereabouts(seen, ship, rng)
    # One weapon stands for all, as a ship moves alike with each.
    actions = [HOLD_FIRE, *list(seen.ready(ship.seat))[:1]]
    lurks = is_lurking(seen, ship)
    abilities = seen.abilities(ship.seat)
    holding_adds_nothing = len(actions) > 1 and _attacks_freely(abilities)
    courses: list[_Course] = []
    for action in actions:
        course_ends = CourseEnds(forecast, ship, action)
        for position in positions:
            helm = Helm(seen.theme, seen.ground, ship.identity, position, action, ship.outfit)
            flights = helm.flights
            if lurks and action == HOLD_FIRE:
                flights = list(filter(helm.ground.hides, flights))
            flights = _sample(flights, MOST_COURSES // len(positions), rng)
            # There are many more jumps than flights, but they are no likelier.
            places = flights + _sample(helm.jumps, len(flights), rng)
            if action == HOLD_FIRE and holding_adds_nothing:
                # The attacking courses stand for these too, except where holding fire hides it.
                places = [place for place in places if helm.ground.hides(place)]
            courses += _courses_to(places, ship, helm, action, course_ends)
    return courses


def _attacks_freely(abilities: Sequence[Ability]) -> bool:
    """Whether a ship's abilities do the same when it attacks as when it holds fire."""
    if any(ability.all_triggers and ability.when != "always" for ability in abilities):
        return False
    return sum_of_abilities(abilities, HOLD_FIRE) == sum_of_abilities(abilities, ANY_ATTACK)


def _courses_to(
    places: list[Hex], ship: SeenShip, helm: Helm, action: str, course_ends: CourseEnds
) -> list[_Course]:
    centres = helm.field.centres
    abilities = abilities_of(helm.theme, ship.identity.race, ship.outfit)
    when_flying = sum_of_abilities(abilities, action)
    when_jumping = sum_of_abilities(abilities, action, jumping=True)
    is_armed = action != HOLD_FIRE
    may_hold = not is_armed or _attacks_freely(abilities)
    courses = []
    for place in places:
        jumps = helm.is_jump(place)
        active = when_jumping if jumps else when_flying
        speed = 0 if jumps else distance(helm.at, place)
        is_unseen = active.cloak or (not is_armed and helm.ground.hides(place))
        heading = helm.heading(place)
        course_end = course_ends.at(Position(place, speed, heading), jumps, is_unseen)
        course = _Course(
            start=complex(*centres[helm.at]),
            end=complex(*centres[place]),
            heading=complex(*heading),
            place=complex(*place),
            speed=speed,
            jumps=jumps,
            armed=is_armed,
            may_hold=may_hold,
            cloak=is_unseen and not course_ends.is_spotted_at(place),
            taken=float(active.damage_taken),
            dealt=float(active.damage_dealt),
            repair=float(course_end.repair - course_end.damage * active.damage_taken),
            gain=float(course_end.gain),
            carried_to=complex(*(course_end.carried_to or place)),
        )
        courses.append(course)
    return courses


def _sample(places: list[Hex], most: int, rng: np.random.Generator) -> list[Hex]:
    if len(places) <= most:
        return places
    return [places[index] for index in rng.choice(len(places), most, replace=False)]


def hex_distances(a: ComplexArray, b: ComplexArray) -> FloatArray:
    """Returns a table of the distances from each hex of `a` to each of `b`.

    A hex is given as the complex number row + column·j.
    """
    # Columns are counted in half hexes, since odd rows are shifted by one half. Each step to
    # another row also covers one half for free.
    half_a = 2 * a.imag - a.real % 2
    half_b = 2 * b.imag - b.real % 2
    rows = np.abs(a.real[:, None] - b.real)
    half_columns = np.abs(half_a[:, None] - half_b)
    return np.asarray(rows + np.maximum(0, half_columns - rows) / 2)


@lru_cache(maxsize=4)
def field_arrays(field: HexField) -> tuple[ComplexArray, ComplexArray]:
    """Returns two arrays over all hexes: row + column·j, and the centre in field units."""
    places = np.array([complex(*place) for place in field.hexes])
    centres = np.array([complex(*centre) for centre in field.centres.values()])
    return places, centres


def centres_at(field: HexField, places: ComplexArray) -> ComplexArray:
    """Returns the centres, in field units, of hexes that are given as row + column·j."""
    rules = field.rules
    rows = places.real
    shift = (rows % 2 == 0) / 2  # Even rows sit half a hex to the right.
    x = rules.left + rules.hex_width * (places.imag - 1 + shift)
    y = rules.top + rules.hex_height * (rows - 1)
    return np.asarray(x + 1j * y)
