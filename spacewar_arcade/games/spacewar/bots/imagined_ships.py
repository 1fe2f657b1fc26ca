"""Another ship, as a captain imagines it: where it may go, and what it may fire.

The beliefs are two arrays. `chances` says how likely the ship is to fly each of its courses, and
`harm_to_me` what its shots would cost the captain on each of the captain's own. Multiplying a table
by chances (`@`) averages it over those courses.
"""

from collections.abc import Generator

import numpy as np

from spacewar_arcade.engine.background import finish
from spacewar_arcade.games.spacewar.bots import habits, stakes
from spacewar_arcade.games.spacewar.bots.appraisal.appraiser import rough_forecast_of
from spacewar_arcade.games.spacewar.bots.appraisal.forecast import Forecast
from spacewar_arcade.games.spacewar.bots.courses import (
    Courses,
    as_hex,
    courses_of,
    field_arrays,
    hex_distances,
)
from spacewar_arcade.games.spacewar.bots.guessing import searching
from spacewar_arcade.games.spacewar.bots.ship_values import worth_as_target
from spacewar_arcade.games.spacewar.bots.shots import arsenal
from spacewar_arcade.games.spacewar.bots.shots.area_effects import device_shots
from spacewar_arcade.games.spacewar.bots.shots.arsenal import Arsenal
from spacewar_arcade.games.spacewar.rules.data.mission import NO_PILOT
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.geometry.paths import FloatArray, IndexArray
from spacewar_arcade.games.spacewar.rules.observation import SeenShip
from spacewar_arcade.games.spacewar.rules.pilots.known_orders import possible_orders

_TARGETS = 70  # hexes that another ship is imagined to aim at
_WARINESS = 6  # points of shields that make a course a third as likely
_ENEMY_TEMPERATURE = 2  # how many points of shields an enemy is expected to give up on a choice
_KEENNESS = 3  # A naive enemy picks among its shots by their average harm to this power.
# These are factors on the chance of a lurking ship's course, if it fires and if it does not move.
_AMBUSH = 0.05
_LIES_STILL = 4
_SEARCHED = 2  # One place to search takes in the hexes within this many.
_AIM_BLUR = 4  # A hex this many field units farther from a point than the nearest may be meant too.


def softmax(values: FloatArray, temperature: float) -> FloatArray:
    """Turns values into chances. A low temperature favours the best value more."""
    weights = np.exp((values - values.max()) / temperature)
    return np.asarray(weights / weights.sum())


class ImaginedShip:
    """Holds a captain's beliefs about another ship. “I” is that captain."""

    # What rams, blasts and the next turn are worth, with a row for each of my courses and a
    # column for each of this ship's.
    pair_values: FloatArray
    fire_values: FloatArray  # what the shots that it shows are worth to me, likewise
    danger: FloatArray  # the harm that those do to me, by my course
    arsenal: Arsenal  # its shots at me
    harm_to_me: FloatArray  # the harm to expect from it, by my course

    def __init__(
        self, forecast: Forecast, me: SeenShip, ship: SeenShip, rng: np.random.Generator
    ) -> None:
        self._forecast = forecast
        self._seen = forecast.seen
        self._me = me
        self._rng = rng
        self.ship = ship
        self.worth = worth_as_target(me, ship)
        self.orders = possible_orders(forecast.seen, ship)  # If it has any, each is a course.
        self.courses = courses_of(rough_forecast_of(forecast.seen), ship, rng)
        self.comfort = stakes.comfort(forecast, ship, self.courses)
        # It is twice as likely to attack as to hold fire, and it keeps out of harm's way.
        eagerness = np.log(1 + self.courses.armed)
        dread = np.minimum(0, self.comfort) / _WARINESS
        self.chances = softmax(eagerness + dread, temperature=1)
        if self.orders:
            self.chances = np.full(len(self.orders), 1 / len(self.orders))
        self.is_lurking = searching.is_lurking(forecast.seen, ship)
        if self.is_lurking:
            self.chances = self._lurking_chances()
        self.attention = 1.0  # the share of its shots that are meant for me
        # These say how sure I am, from 0 to 1, that it follows a habit.
        self.steers_by_habit = 0.0
        self.aims_by_habit = 0.0
        self._aims: list[habits.HabitualShot] = []

    def _lurking_chances(self) -> FloatArray:
        """Returns each course's chance, for a ship that most likely stays hidden and away."""
        courses = self.courses
        here = np.array([complex(*self._me.known.at)])
        [hexes_from_me] = hex_distances(here, courses.place)
        weights = searching.shyness(hexes_from_me) * np.where(courses.cloak, 1, _AMBUSH)
        weights *= np.where(courses.speed == 0, _LIES_STILL, 1)
        _starts, guess = np.unique(courses.start, return_inverse=True)
        weights *= (np.bincount(guess) / np.bincount(guess, weights))[guess]
        return np.asarray(weights / weights.sum())

    @property
    def whereabouts(self) -> Hex:
        """Where to look for it. If it lurks, that is where most of its courses end."""
        if not self.is_lurking:
            return self.ship.known.at
        places = self.courses.place
        is_near = hex_distances(places, places) <= _SEARCHED
        return as_hex(places[(is_near @ self.chances).argmax()])

    @property
    def is_ally(self) -> bool:
        return self.worth < 0

    @property
    def is_threat(self) -> bool:
        """Whether it is an enemy that matters: any but a sentry that the mission ignores."""
        if spawning := self.ship.identity.spawning:  # Seekers and decoys fire no shot.
            return not self.is_ally and spawning.pilot not in ("seeker", NO_PILOT)
        return self.worth >= 1

    @property
    def thinks(self) -> bool:
        """Whether it is an enemy captain with a choice to make."""
        return self.is_threat and not self.orders and len(self.courses) > 1

    def study(self) -> None:
        """Adjusts the beliefs by the habits that the ship has shown."""
        seen = self._seen
        ship = self.ship
        if self.thinks and ship.position:
            chances, self.steers_by_habit = habits.course_chances(
                seen, self._me, ship, self.courses
            )
            chances = chances * self.chances
            self.chances = chances / chances.sum()
            self._aims = habits.aims(seen, self._me, ship)

    def narrow(self, rows: IndexArray, count: int) -> None:
        """Keeps those rows of my courses, and a sample of its own that stands for them all."""
        self.fire_values = self.fire_values[rows]
        if self.orders:
            self.pair_values = self.pair_values[rows]
            self.danger = self.danger[rows]
            return
        # This is priority sampling: the courses with the greatest keys are kept, and each counts
        # for at least the greatest key that was left out.
        keys = self.chances / self._rng.random(len(self.chances))
        order = np.argsort(-keys)
        kept = order[:count]
        least = keys[order[count]] if len(order) > count else 0
        chances = np.maximum(self.chances[kept], least)
        chances = chances / chances.sum()
        values = self.pair_values[rows]
        # Rams and blasts are rare, so their average comes from all courses, not just these.
        # Each row is shifted by what the sample gets wrong.
        error = values @ self.chances - values[:, kept] @ chances
        self.pair_values = values[:, kept] + error[:, None]
        self.courses = self.courses.only(kept)
        self.comfort = self.comfort[kept]
        self.chances = chances

    def take_aim(self, my_courses: Courses, crowd: int) -> Generator[None, None, None]:
        """Works out the ship's shots at me, and the harm to expect on each of my courses."""
        seen = self._seen
        ship = self.ship
        me = {self._me.seat: my_courses}
        if self.orders or self.is_ally:  # Orders that I can see are in `fire_values` already.
            self.harm_to_me = np.zeros(len(my_courses))
            return
        targets = arsenal.targets_near(seen, [my_courses], _TARGETS // crowd)
        shots = yield from arsenal.all_aimed(self._forecast, ship, self.courses, targets, me)
        shots += arsenal.all_lobbed(self._forecast, ship, self.courses, me)
        if not ship.identity.is_sentry:
            shots += device_shots(self._forecast, ship, self.courses, me)
        self.arsenal = Arsenal(self.courses, [my_courses], shots)
        [harms] = self.arsenal.harms  # It has a row for each shot, and a column for my courses.
        if ship.identity.is_sentry:  # It fires at any hex alike.
            self.harm_to_me = harms.sum(axis=0) / len(seen.field.hexes)
            return
        harms *= self.attention
        self.aims_by_habit = sum(aim.chance for aim in self._aims)
        self.harm_to_me = self._naive_shot_chances(harms) @ harms
        self.harm_to_me *= 1 - self.aims_by_habit
        for aim in self._aims:
            yield
            self.harm_to_me += aim.chance * self._one_shot(my_courses, aim.weapon, aim.point)

    def _naive_shot_chances(self, harms: FloatArray) -> FloatArray:
        """Returns the chance of each shot, if the ship fires any that is likely to hurt."""
        course = self.arsenal.course
        appeal = np.maximum(0, harms.mean(axis=1)) ** _KEENNESS
        # The shots from one course share that course's chance. Some courses have none that hurts.
        total_by_course = np.add.reduceat(appeal, self.arsenal.firsts)
        appeal /= total_by_course[course] + 1e-9
        return np.asarray(appeal * self.chances[course])

    def _one_shot(self, my_courses: Courses, action: str, point: complex) -> FloatArray:
        """Returns the harm, by my course, of a shot at the hexes nearest to that point."""
        _places, centres = field_arrays(self._seen.field)
        gaps = np.abs(centres - point)
        # A point between hexes counts for each that is almost as near as the nearest.
        nearest = gaps.min()
        targets = np.flatnonzero(gaps < nearest + min(nearest, _AIM_BLUR) + 0.1)
        victims = {self._me.seat: my_courses}
        aiming = arsenal.aimed(self._forecast, self.ship, self.courses, action, targets, victims)
        total = np.zeros(len(my_courses))
        for shots in finish(aiming):
            [harms] = shots.harms
            total += self.chances[shots.course] @ harms
        return total / len(targets)


class ThinkingEnemy:
    """An enemy that thinks back, while a captain plays the turn against itself.

    It changes the beliefs in its `ImaginedShip`. Each `step` is the weight of the latest round in
    an average of all rounds.
    """

    def __init__(self, ship: ImaginedShip, my_harms: np.ndarray, naive: float) -> None:
        self._ship = ship
        self._my_harms = my_harms  # a row for each of my shots, a column for each of its courses
        self._naive = naive
        # These are what I believed before any round, about its courses and its shots.
        self._first_chances = ship.chances
        self._first_harm_to_me = ship.harm_to_me
        self._harm_from_me = np.zeros(len(ship.chances))  # on each of its courses, on average

    def note_my_answer(self, chances: FloatArray, shots: IndexArray, step: float) -> None:
        """Takes the chance of each of my courses, and the row of my shot from each."""
        latest = chances @ self._my_harms[shots]
        self._harm_from_me += step * (latest - self._harm_from_me)

    def reply_to(self, my_chances: np.ndarray, step: float) -> None:
        """Finds its best reply to my courses, and moves my beliefs about it a step that way."""
        ship = self._ship
        [its_harms] = ship.arsenal.harms  # a row for each of its shots, a column for my courses
        shot_values = its_harms @ my_chances - ship.arsenal.cost
        best_shots = ship.arsenal.best(shot_values)
        course_values = (
            shot_values[best_shots]
            + ship.comfort
            - self._harm_from_me
            - my_chances @ ship.pair_values
        )
        reply = softmax(course_values, _ENEMY_TEMPERATURE)

        # The more naive or set in its habits I take it to be, the less its best reply counts.
        cunning = (1 - self._naive) * (1 - ship.steers_by_habit)
        chances = cunning * reply + (1 - cunning) * self._first_chances
        ship.chances = ship.chances + step * (chances - ship.chances)

        cunning = (1 - self._naive) * (1 - ship.aims_by_habit)
        harm = cunning * (reply @ its_harms[best_shots]) + (1 - cunning) * self._first_harm_to_me
        ship.harm_to_me = ship.harm_to_me + step * (harm - ship.harm_to_me)
