"""Every way a ship could move this turn, as arrays."""

from dataclasses import dataclass, fields
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from spacewar_arcade.games.spacewar.bots.tracking import whereabouts
from spacewar_arcade.games.spacewar.rules.data.numbers import TurnRules
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE, SELF_DESTRUCT
from spacewar_arcade.games.spacewar.rules.geometry.field import Field, Hex, distance
from spacewar_arcade.games.spacewar.rules.geometry.paths import ComplexArray, FloatArray, IndexArray
from spacewar_arcade.games.spacewar.rules.known_orders import known_order
from spacewar_arcade.games.spacewar.rules.movement import Helm, effects
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip

BoolArray = NDArray[np.bool_]

MOST_COURSES = 120  # for each of holding fire and attacking; a huge field is sampled


@dataclass(frozen=True)
class Courses:
    """A ship's possible moves. Each array has an entry for each course."""

    start: ComplexArray
    end: ComplexArray
    heading: ComplexArray
    place: ComplexArray  # the destination's row and column
    speed: IndexArray
    jumps: BoolArray
    armed: BoolArray
    may_hold: BoolArray  # whether it is the same with no shot
    cloak: BoolArray
    taken: FloatArray  # factors on damage
    dealt: FloatArray
    repair: FloatArray  # less the harm that terrain does

    def __len__(self) -> int:
        return len(self.speed)

    def only(self, rows: IndexArray) -> "Courses":
        return Courses(*(getattr(self, column.name)[rows] for column in fields(self)))

    def at(self, tick: float, turn: TurnRules) -> ComplexArray:
        share = np.where(self.jumps, tick >= turn.jump_tick, tick / turn.ticks)
        return self.start + (self.end - self.start) * share

    def line(self, turn: TurnRules) -> tuple[ComplexArray, ComplexArray]:
        """Returns where each course is at tick 0, and its step in a tick.

        A jump is taken to be over before it matters.
        """
        origin = np.where(self.jumps, self.end, self.start)
        return origin, (self.end - origin) / turn.ticks

    def destination(self, row: int) -> Hex:
        return Hex(int(self.place[row].real), int(self.place[row].imag))


def courses_of(seen: Observation, ship: SeenShip, rng: np.random.Generator) -> Courses:
    """Lists a ship's courses, both attacking and holding fire, with what each does to it.

    Effects come from the data of abilities and terrain, so modded ones are used like any other.
    """
    theme = seen.theme
    who = ship.identity
    ground = seen.ground
    centres = seen.field.centres
    abilities = theme.abilities_of(who.race)
    missing = who.stats.shields - ship.shields
    positions = [ship.position] if ship.position else whereabouts(seen, ship, rng)
    attack = next(iter(seen.ready(ship.seat)), None)
    is_alike = effects(abilities, HOLD_FIRE) == effects(abilities, SELF_DESTRUCT)
    settled = known_order(seen, ship)
    rows = []
    for action in [settled.action] if settled else filter(None, (HOLD_FIRE, attack)):
        when_flying = effects(abilities, action)
        when_jumping = effects(abilities, action, jumping=True)
        is_armed = action != HOLD_FIRE
        for position in positions:
            helm = Helm(theme, ground, who, position, action)
            flights = _sample(helm.flights, MOST_COURSES // len(positions), rng)
            # There are many more jumps than flights, but they are no likelier.
            places = flights + _sample(helm.jumps, len(flights), rng)
            for place in [settled.destination] if settled else places:
                terrain = ground.terrain.get(place)
                jumps = helm.is_jump(place)
                hides = bool(terrain and terrain.hides and not is_armed)
                if attack and is_alike and not (is_armed or hides or settled):
                    continue  # The attacking course stands for this one too.
                active = when_jumping if jumps else when_flying
                gain = min(active.regeneration + (terrain.repair if terrain else 0), missing)
                # A row has its values in the order of the fields of `Courses`.
                rows.append(
                    (
                        complex(*centres[position.at]),
                        complex(*centres[place]),
                        complex(*helm.heading(place)),
                        complex(*place),
                        0 if jumps else distance(position.at, place),
                        jumps,
                        is_armed,
                        is_alike or not is_armed,
                        active.cloak or hides,
                        float(active.damage_taken),
                        float(active.damage_dealt),
                        float(gain - (terrain.damage if terrain else 0) * active.damage_taken),
                    )
                )
    return Courses(*map(np.array, zip(*rows, strict=True)))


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
    return np.asarray(rows + np.maximum(0, np.abs(half_a[:, None] - half_b) - rows) / 2)


@lru_cache(maxsize=4)
def field_arrays(field: Field) -> tuple[ComplexArray, ComplexArray]:
    """Returns two arrays over all hexes: row + column·j, and the centre in field units."""
    places, centres = zip(*field.centres.items(), strict=True)
    return np.array([complex(*at) for at in places]), np.array([complex(*at) for at in centres])


def centres_at(field: Field, places: ComplexArray) -> ComplexArray:
    """Returns the centres, in field units, of hexes that are given as row + column·j."""
    rules = field.rules
    rows = places.real
    across = rules.hex_width * (places.imag - 1 + (rows % 2 == 0) / 2)
    return np.asarray(rules.left + across + 1j * (rules.top + rules.hex_height * (rows - 1)))
