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


def softmax(values: FloatArray, whim: float) -> FloatArray:
    weights = np.exp((values - values.max()) / whim)
    return np.asarray(weights / weights.sum())


class ImaginedShip:
    standing: FloatArray  # what rams, blasts and the next turn make of my course and its
    arsenal: Arsenal  # its shots at me
    hurts: FloatArray  # the harm to expect from it, by my course

    def __init__(
        self, seen: Observation, me: SeenShip, ship: SeenShip, rng: np.random.Generator
    ) -> None:
        self._seen, self._me, self._rng = seen, me, rng
        self.ship, self.worth = ship, stakes.worth(me, ship)
        self.courses = courses = courses_of(seen, ship, rng)
        self.comfort = stakes.comfort(seen, ship, courses)
        # A ship attacks more often than not, and keeps out of harm's way.
        self.flies = softmax(np.log(1 + courses.armed) + np.minimum(0, self.comfort) / _WARINESS, 1)
        self.attention = 1.0  # the share of its shots that are meant for me
        self.steers_by_habit = self.aims_by_habit = 0.0
        self._aims: list[tuple[float, str, complex]] = []

    @property
    def thinks(self) -> bool:
        return self.worth >= 1 and len(self.courses) > 1

    def study(self) -> None:
        seen, ship = self._seen, self.ship
        if self.thinks and ship.position:
            chances, self.steers_by_habit = habits.course_chances(
                seen, self._me, ship, self.courses
            )
            chances = chances * self.flies
            self.flies = chances / chances.sum()
            self._aims = habits.aims(seen, self._me, ship)

    def narrow(self, rows: IndexArray, count: int) -> None:
        """To those of my courses, and a sample of its own that is weighted to stand for all."""
        keys = self.flies / self._rng.random(len(self.flies))
        order = np.argsort(-keys)
        own, least = order[:count], keys[order[count]] if len(order) > count else 0
        flies = np.maximum(self.flies[own], least)
        flies, standing = flies / flies.sum(), self.standing[rows]
        # Rams and blasts are rare, so their average comes from all courses, not just these.
        self.standing = (
            standing[:, own] + (standing @ self.flies - standing[:, own] @ flies)[:, None]
        )
        self.courses, self.comfort, self.flies = self.courses.only(own), self.comfort[own], flies

    def take_aim(self, own: Courses, crowd: int) -> Generator[None, None, None]:
        seen, ship, me = self._seen, self.ship, {self._me.seat: own}
        order = known_order(seen, ship)
        if order or self.worth < 0:  # an ally fires at me only by an order that I can see
            self.hurts = np.zeros(len(own))
            if order and order.target:
                self.hurts = self._one_shot(
                    own, order.action, complex(*seen.field.centres[order.target])
                )
            return
        targets = arsenal.targets_near(seen, [own], _TARGETS // crowd)
        shots = yield from arsenal.all_aimed(seen, ship, self.courses, targets, me)
        self.arsenal = fired = Arsenal(self.courses, [own], shots)
        [loss] = fired.harms
        if ship.identity.is_sentry:
            self.hurts = loss.sum(axis=0) / len(seen.field.hexes)
            return
        loss *= self.attention
        # Until it is thought about, it fires any shot that has a fair chance.
        keen = np.maximum(0, loss.mean(axis=1)) ** 3
        keen /= np.add.reduceat(keen, fired.firsts)[fired.course] + 1e-9
        self.hurts = (keen * self.flies[fired.course]) @ loss
        self.aims_by_habit = sum(chance for chance, _weapon, _point in self._aims)
        self.hurts *= 1 - self.aims_by_habit
        for chance, weapon, point in self._aims:
            yield
            self.hurts += chance * self._one_shot(own, weapon, point)

    def _one_shot(self, own: Courses, action: str, point: complex) -> FloatArray:
        """At a hex near that point. Which one is nearest is a matter of rounding."""
        gaps = np.abs(field_arrays(self._seen.field)[1] - point)
        targets = np.flatnonzero(gaps < gaps.min() + min(gaps.min(), 4) + 0.1)
        victims = {self._me.seat: own}
        parts = finish(arsenal.aimed(self._seen, self.ship, self.courses, action, targets, victims))
        harms = (self.flies[shots.course] @ shots.harms[0] for shots in parts)
        return np.asarray(sum(harms, np.zeros(len(own))) / len(targets))
