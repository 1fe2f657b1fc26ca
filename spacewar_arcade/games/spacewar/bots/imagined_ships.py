"""Another ship, as a captain imagines it: where it may go, and what it may fire."""

from collections.abc import Generator

import numpy as np

from spacewar_arcade.engine.background import finish
from spacewar_arcade.games.spacewar.bots import arsenal, habits, stakes
from spacewar_arcade.games.spacewar.bots.arsenal import Arsenal
from spacewar_arcade.games.spacewar.bots.courses import Courses, courses_of, field_arrays
from spacewar_arcade.games.spacewar.rules.geometry.paths import FloatArray, IndexArray
from spacewar_arcade.games.spacewar.rules.known_orders import known_order
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip

_TARGETS = 70
_WARINESS = 6  # points of shields that make a course a third as likely


def softmax(values: FloatArray, temperature: float) -> FloatArray:
    """Turns values into chances. A low temperature favours the best value more."""
    weights = np.exp((values - values.max()) / temperature)
    return np.asarray(weights / weights.sum())


class ImaginedShip:
    """Holds a captain's beliefs about another ship. “I” is that captain."""

    # What rams, blasts and the next turn are worth, with a row for each of my courses and a
    # column for each of this ship's.
    pair_values: FloatArray
    arsenal: Arsenal  # its shots at me
    harm_to_me: FloatArray  # the harm to expect from it, by my course

    def __init__(
        self, seen: Observation, me: SeenShip, ship: SeenShip, rng: np.random.Generator
    ) -> None:
        self._seen = seen
        self._me = me
        self._rng = rng
        self.ship = ship
        self.worth = stakes.worth(me, ship)
        self.courses = courses = courses_of(seen, ship, rng)
        self.comfort = stakes.comfort(seen, ship, courses)
        # A ship attacks more often than not, and keeps out of harm's way.
        # `chances` is the chance of each of its courses.
        self.chances = softmax(
            np.log(1 + courses.armed) + np.minimum(0, self.comfort) / _WARINESS, 1
        )
        self.attention = 1.0  # the share of its shots that are meant for me
        self.steers_by_habit = self.aims_by_habit = 0.0
        self._aims: list[tuple[float, str, complex]] = []

    @property
    def thinks(self) -> bool:
        """Whether it is an enemy captain with a choice to make."""
        return self.worth >= 1 and len(self.courses) > 1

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
        self.pair_values = (
            values[:, kept] + (values @ self.chances - values[:, kept] @ chances)[:, None]
        )
        self.courses = self.courses.only(kept)
        self.comfort = self.comfort[kept]
        self.chances = chances

    def take_aim(self, my_courses: Courses, crowd: int) -> Generator[None, None, None]:
        """Works out the ship's shots at me, and the harm to expect on each of my courses."""
        seen = self._seen
        ship = self.ship
        me = {self._me.seat: my_courses}
        order = known_order(seen, ship)
        if order or self.worth < 0:  # an ally fires at me only by an order that I can see
            self.harm_to_me = np.zeros(len(my_courses))
            if order and order.target:
                self.harm_to_me = self._one_shot(
                    my_courses, order.action, complex(*seen.field.centres[order.target])
                )
            return
        targets = arsenal.targets_near(seen, [my_courses], _TARGETS // crowd)
        shots = yield from arsenal.all_aimed(seen, ship, self.courses, targets, me)
        self.arsenal = fired = Arsenal(self.courses, [my_courses], shots)
        [loss] = fired.harms  # It has a row for each shot, and a column for each of my courses.
        if ship.identity.is_sentry:
            self.harm_to_me = loss.sum(axis=0) / len(seen.field.hexes)
            return
        loss *= self.attention
        # Until it is thought about, it fires any shot that has a fair chance.
        keen = np.maximum(0, loss.mean(axis=1)) ** 3
        total_by_course = np.add.reduceat(keen, fired.firsts)
        keen /= total_by_course[fired.course] + 1e-9
        self.harm_to_me = (keen * self.chances[fired.course]) @ loss
        self.aims_by_habit = sum(chance for chance, _weapon, _point in self._aims)
        self.harm_to_me *= 1 - self.aims_by_habit
        for chance, weapon, point in self._aims:
            yield
            self.harm_to_me += chance * self._one_shot(my_courses, weapon, point)

    def _one_shot(self, my_courses: Courses, action: str, point: complex) -> FloatArray:
        """Returns the harm, by my course, of a shot at the hexes nearest to that point."""
        _places, centres = field_arrays(self._seen.field)
        gaps = np.abs(centres - point)
        # A point between hexes counts for each that is almost as near as the nearest.
        targets = np.flatnonzero(gaps < gaps.min() + min(gaps.min(), 4) + 0.1)
        victims = {self._me.seat: my_courses}
        parts = finish(arsenal.aimed(self._seen, self.ship, self.courses, action, targets, victims))
        harms = (self.chances[shots.course] @ shots.harms[0] for shots in parts)
        return np.asarray(sum(harms, np.zeros(len(my_courses))) / len(targets))
