"""Every way a ship could fly this turn, as arrays."""

from dataclasses import dataclass, fields
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from spacewar_arcade.games.spacewar.bots.tracking import whereabouts
from spacewar_arcade.games.spacewar.rules.field import Field, Hex, distance
from spacewar_arcade.games.spacewar.rules.movement import Helm, effects
from spacewar_arcade.games.spacewar.rules.numbers import TurnRules
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.rules.state import Action

Floats = NDArray[np.float32]
Indexes = NDArray[np.intp]
MOST_COURSES = 160  # for each of holding fire and attacking; a huge field is sampled


@dataclass(frozen=True)
class Courses:
    """Each array has a row a course."""

    start: Floats  # x, y
    end: Floats
    place: Floats  # the destination's row and column
    speed: Floats
    jumps: Floats  # these three are 0 or 1
    armed: Floats
    cloak: Floats
    taken: Floats  # factors on damage
    dealt: Floats
    repair: Floats

    def __len__(self) -> int:
        return len(self.speed)

    def only(self, rows: Indexes) -> "Courses":
        return Courses(*(getattr(self, column.name)[rows] for column in fields(self)))

    def at(self, tick: float, turn: TurnRules) -> Floats:
        share = np.where(self.jumps, tick >= turn.jump_tick, tick / turn.ticks).astype(np.float32)
        return self.start + (self.end - self.start) * share[:, None]

    def line(self, turn: TurnRules) -> tuple[Floats, Floats]:
        """Where each is at tick 0, and its step. A jump is taken to be over before it matters."""
        origin = np.where(self.jumps[:, None], self.end, self.start)
        return origin, (self.end - origin) / np.float32(turn.ticks)

    def destination(self, row: int) -> Hex:
        return Hex(*map(int, self.place[row]))


def courses_of(seen: Observation, ship: SeenShip, rng: np.random.Generator) -> Courses:
    """Effects come from the abilities' data, so a modded one is used like any other."""
    theme, who, centres = seen.theme, ship.identity, seen.field.centres
    abilities, missing = theme.abilities_of(who.race), who.stats.shields - ship.shields
    positions = [ship.position] if ship.position else whereabouts(seen, ship, rng)
    rows = []
    for action in (Action.TORPEDO,) if who.is_sentry else (Action.NONE, Action.TORPEDO):
        by_jump = [effects(abilities, action, jumping) for jumping in (False, True)]
        for position in positions:
            helm = Helm(theme, who, position, action)
            flights = _some(helm.flights, MOST_COURSES // len(positions), rng)
            # There are many more jumps than flights, but they are no likelier.
            places = flights + _some(helm.jumps, len(flights), rng)
            for index, place in enumerate(places):
                jumps = index >= len(flights)
                active, speed = by_jump[jumps], 0 if jumps else distance(position.at, place)
                repair = max(0, min(active.regeneration, missing))
                facts = (speed, jumps, action.is_aimed, active.cloak, active.damage_taken)
                rows.append(
                    (
                        *centres[position.at],
                        *centres[place],
                        *place,
                        *facts,
                        active.damage_dealt,
                        repair,
                    )
                )
    table = np.array(rows, np.float32)
    return Courses(table[:, 0:2], table[:, 2:4], table[:, 4:6], *table[:, 6:].T)


def _some(places: list[Hex], most: int, rng: np.random.Generator) -> list[Hex]:
    if len(places) <= most:
        return places
    return [places[index] for index in rng.choice(len(places), most, replace=False)]


def hex_distances(a: Floats, b: Floats) -> Floats:
    """Between each row and column of `a` and each of `b`."""
    half_a, half_b = (2 * places[:, 1] - places[:, 0] % 2 for places in (a, b))
    rows = np.abs(a[:, None, 0] - b[None, :, 0])
    return np.asarray(rows + np.maximum(0, np.abs(half_a[:, None] - half_b) - rows) / 2, np.float32)


@lru_cache(maxsize=4)
def field_arrays(field: Field) -> tuple[Floats, Floats]:
    """Every hex's row and column, and its centre."""
    return np.array(field.hexes, np.float32), np.array(list(field.centres.values()), np.float32)
