"""What a captain makes of the field before it chooses: the other ships, its goals, its shots."""

from collections.abc import Generator
from itertools import product

import numpy as np

from spacewar_arcade.games.spacewar.bots import harmless_shots, stakes
from spacewar_arcade.games.spacewar.bots.appraisal.appraiser import forecast_of
from spacewar_arcade.games.spacewar.bots.courses import Courses
from spacewar_arcade.games.spacewar.bots.fire_lines import crossfire
from spacewar_arcade.games.spacewar.bots.imagined_ships import ImaginedShip
from spacewar_arcade.games.spacewar.bots.priorities import Attraction, priorities_of
from spacewar_arcade.games.spacewar.bots.shots import area_effects, arsenal
from spacewar_arcade.games.spacewar.bots.shots.arsenal import Arsenal
from spacewar_arcade.games.spacewar.rules.geometry import paths
from spacewar_arcade.games.spacewar.rules.geometry.field import distance
from spacewar_arcade.games.spacewar.rules.geometry.paths import FloatArray
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip

_USUAL_RANGE = 6  # hexes; it closes in to this, or nearer if its weapons need it
_USUAL_ROOM = 25.0  # field units of room to dodge, for a rough guess at a shot's harm


class Surroundings:
    """One turn, from the bridge of the ship whose order is due. “I” is its captain."""

    def __init__(self, seen: Observation, rng: np.random.Generator) -> None:
        assert seen.me
        self.seen = seen
        self.rng = rng
        self.me = seen.me
        self.forecast = forecast_of(seen)
        self.priorities = priorities_of(self.forecast, self.me)
        self.others: list[ImaginedShip] = []  # the ships that I look at

    def _weighted_distance(self, ship: SeenShip) -> float:
        """Returns how far a ship is. One on which the mission hangs counts as nearer."""
        return distance(self.me.known.at, ship.known.at) / self.priorities.weight_of(ship)

    def allies_and_enemies(self) -> tuple[list[SeenShip], list[SeenShip]]:
        """Returns the other living ships, those that matter most first."""
        me = self.me
        ships = [ship for ship in self.seen.ships if ship.alive and ship is not me]
        ships.sort(key=self._weighted_distance)
        allies = [ship for ship in ships if ship.side == me.side]
        enemies = [ship for ship in ships if ship.side != me.side]
        # A sentry is looked at only if there is room, unless the mission hangs on it.
        enemies.sort(
            key=lambda ship: ship.identity.is_sentry and ship.seat not in self.priorities.weights
        )
        return allies, enemies

    def appraise_weapons(self, enemies: list[SeenShip]) -> Generator[None, None, None]:
        """Looks at my own weapons' effects first, since a forecast's effort is limited."""
        for weapon_id, weapon in self.seen.ready().items():
            if not weapon.effects:
                continue
            if weapon.kind == "device":
                self.forecast.of_device(self.me, weapon)
            elif enemies:
                self.forecast.strike(self.me, weapon_id, enemies[0])
            yield

    def imagine(self, ship: SeenShip) -> ImaginedShip:
        """Pictures another ship, and adds it to those that I look at."""
        other = ImaginedShip(self.forecast, self.me, ship, self.rng)
        if weight := self.priorities.weights.get(ship.seat):
            # Even a sentry is worth as much as a captain if the mission hangs on it.
            other.worth = weight * other.worth if other.is_ally else weight
        self.others.append(other)
        return other

    def aura_values(self, my_courses: Courses, other: ImaginedShip, caution: float) -> FloatArray:
        """Values our auras, with a row for each of my courses and a column for each of its."""
        forecast = self.forecast
        mine = area_effects.aura_gains(forecast, self.me, my_courses, other.ship, other.courses)
        its = area_effects.aura_gains(forecast, other.ship, other.courses, self.me, my_courses).T
        return mine + its if other.is_ally else mine - caution * its

    def fighting_range(self, enemy: SeenShip) -> int:
        """Returns how near I must come to that enemy."""
        weapons = self.seen.weapons().values()
        ranges = [weapon.range or _USUAL_RANGE for weapon in weapons if weapon.is_aimed]
        if reach := area_effects.reach_against(self.forecast, self.me, enemy):
            ranges.append(reach)
        return min(_USUAL_RANGE, max(ranges, default=_USUAL_RANGE))

    def attraction_values(self, my_courses: Courses, attractions: list[Attraction]) -> FloatArray:
        values = np.zeros(len(my_courses))
        for attraction in attractions:
            values += stakes.attraction_value(self.seen, my_courses, attraction)
        return values

    def promise(self, my_courses: Courses) -> FloatArray:
        """Guesses what each course is worth for the use of a weapon that it allows."""
        return self._arc_values(my_courses) + self._device_values(my_courses)

    def _arc_values(self, my_courses: Courses) -> FloatArray:
        """Values each course for bringing a weapon's arcs to bear where an enemy is expected."""
        seen = self.seen
        turn = seen.theme.rules.turn
        enemies = [other for other in self.others if other.is_threat]
        ready = seen.ready().items()
        weapons = [(key, weapon) for key, weapon in ready if weapon.arcs and weapon.is_aimed]
        usual_room = np.array(_USUAL_ROOM)
        values = np.zeros(len(my_courses))
        for enemy, (weapon_id, weapon) in product(enemies, weapons):
            expected_at = enemy.courses.at(weapon.tick, turn) @ enemy.chances
            gap = expected_at - my_courses.at(weapon.tick, turn)
            bears = paths.bears(seen.field.rules, weapon, my_courses.heading, gap)
            harm = stakes.expected_harm(
                self.forecast, self.me, weapon_id, enemy.ship, gap, usual_room
            )
            values = np.maximum(values, bears * harm)
        return values

    def _device_values(self, my_courses: Courses) -> FloatArray:
        """Values each course for the best that a device could do from its end."""
        victims = {other.ship.seat: other.courses for other in self.others}
        values = np.zeros(len(my_courses))
        for shots in area_effects.device_shots(self.forecast, self.me, my_courses, victims):
            gains = -shots.cost
            for other, harms in zip(self.others, shots.harms, strict=True):
                gains = gains + other.worth * (harms @ other.chances)
            values[shots.course] = np.maximum(values[shots.course], gains)
        return values

    def gather_shots(
        self, my_courses: Courses, most_targets: int, attractions: list[Attraction]
    ) -> Generator[None, None, Arsenal]:
        """Works out every use of a weapon from each of my courses, and the harm that it does."""
        forecast = self.forecast
        me = self.me
        victims = {other.ship.seat: other.courses for other in self.others}
        target_courses = [other.courses for other in self.others if self._is_target(other)]
        targets = arsenal.targets_near(self.seen, target_courses, most_targets)
        shots = yield from arsenal.all_aimed(forecast, me, my_courses, targets, victims)
        if any(other.orders for other in self.others):
            for volleys in shots:
                yield
                crossfire.adjust(forecast, me, my_courses, volleys, self.others)
        shots += arsenal.all_lobbed(forecast, me, my_courses, victims)
        shots += area_effects.device_shots(forecast, me, my_courses, victims)
        goals = [attraction.place for attraction in attractions]
        shots += harmless_shots.all_of(forecast, me, my_courses, self.others, goals)
        return Arsenal(my_courses, list(victims.values()), shots)

    def _is_target(self, other: ImaginedShip) -> bool:
        return not other.is_ally or self.can_help(other.ship)

    def can_help(self, ally: SeenShip) -> bool:
        """Whether a hit by one of my ready weapons would do that ship good."""
        return any(
            weapon.is_aimed and stakes.is_helped(self.forecast, self.me, weapon_id, ally)
            for weapon_id, weapon in self.seen.ready().items()
        )
