"""`easy`, `normal` and `hard`: one way of thinking, with more or less care.

A captain weighs every pair of its own and another ship's courses. `hard` then plays the turn
against itself for some rounds (smoothed fictitious play), and draws its order from the mixture
that results, so that no single answer to it is right.
"""

from collections.abc import Generator
from dataclasses import dataclass
from random import Random

import numpy as np

from spacewar_arcade.games.spacewar.bots import stakes
from spacewar_arcade.games.spacewar.bots.courses import (
    Courses,
    Floats,
    Indexes,
    courses_of,
    field_arrays,
)
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.rules.state import Action, Order

MOST_TARGETS = 150
_WEAPONS = (Action.PHASERS, Action.TORPEDO)
_PATIENCE = 40  # turns, after which a captain takes twice the risks to avoid a draw


@dataclass(frozen=True)
class Captain:
    own_courses: int  # how many it weighs
    other_courses: int  # how many it imagines for each other ship
    rounds: int  # of "it knows that I know"
    whim: float  # how many points of shields it may give up on a choice
    daring: float = 1.15  # its own next shot, against the enemy's
    caution: float = 1  # the shots it takes now, against those it lands
    naive: float = 0.6  # the share of its belief that the enemy just flies and shoots

    def __call__(self, seen: Observation, rng: Random) -> Generator[None, None, Order]:
        return _Plan(self, seen, np.random.default_rng(rng.getrandbits(64))).order()


@dataclass
class _Other:
    """Another ship, as the captain imagines it."""

    gain: Floats  # mine, by my course, my shot and its course
    loss: Floats  # mine, by its course, its shot and my course
    standing: Floats  # by my course and its course
    flies: Floats  # how likely each of its courses is
    hurts: Floats  # the harm to expect from it, by my course
    thinks: bool


def _softmax(values: Floats, whim: float) -> Floats:
    weights = np.exp((values - values.max()) / whim)
    return np.asarray(weights / weights.sum(), np.float32)


def _even(count: int) -> Floats:
    return np.full(count, 1 / count, np.float32)


class _Plan:
    def __init__(self, captain: Captain, seen: Observation, rng: np.random.Generator) -> None:
        self.captain = captain
        self.seen = seen
        self.rng = rng
        self.me = seen.ships[seen.seat]
        self.ships = [ship for ship in seen.ships if ship.alive and ship is not self.me]
        self.rivals = max(1, sum(stakes.worth(seen, ship) == 1 for ship in self.ships))

    def order(self) -> Generator[None, None, Order]:
        seen, captain = self.seen, self.captain
        own = courses_of(seen, self.me, self.rng)
        daring = captain.daring * (1 + seen.turn / _PATIENCE)
        courses, standings = [], []
        for ship in self.ships:
            yield
            courses.append(courses_of(seen, ship, self.rng))
            yield
            standings.append(stakes.standing(seen, self.me, own, ship, courses[-1], daring))
        rows = self._shortlist(own, own.repair + sum(table.mean(axis=1) for table in standings))
        own = own.only(rows)
        targets = self._targets([own, *courses])
        others = []
        for ship, theirs, table in zip(self.ships, courses, standings, strict=True):
            others.append((yield from self._imagine(own, targets, ship, theirs, table[rows])))
        course, shot = yield from self._choose(own, others)
        if not own.armed[course]:
            return Order(own.destination(course))
        weapon, target = divmod(shot, len(targets))
        return Order(own.destination(course), _WEAPONS[weapon], seen.field.hexes[targets[target]])

    def _shortlist(self, own: Courses, promise: Floats) -> Indexes:
        """Promising courses, varied by chance: three attacking for each that holds fire."""
        ranked = np.argsort(-(promise + self.rng.gumbel(0, 4, len(own))))
        most, armed = self.captain.own_courses, own.armed[ranked] > 0
        return np.concatenate((ranked[armed][: most - most // 4], ranked[~armed][: most // 4]))

    def _targets(self, courses: list[Courses]) -> Indexes:
        """Every hex, or on a large field those nearest to where ships may be mid-turn."""
        centres = field_arrays(self.seen.field)[1]
        if len(centres) <= MOST_TARGETS:
            return np.arange(len(centres))
        middles = np.concatenate([(c.start + c.end)[:: 1 + len(c) // 40] / 2 for c in courses])
        gaps = np.linalg.norm(centres[:, None] - middles[None], axis=2).min(axis=1)
        return np.argsort(gaps, kind="stable")[:MOST_TARGETS]

    def _imagine(
        self, own: Courses, targets: Indexes, ship: SeenShip, theirs: Courses, standing: Floats
    ) -> Generator[None, None, _Other]:
        seen, welcome = self.seen, stakes.worth(self.seen, ship)
        aims = field_arrays(seen.field)[1][targets]
        # An ally is looked at closely by every captain: hitting it is never a matter of skill.
        count = 48 if welcome < 0 else self.captain.other_courses
        chances = 1 + theirs.armed.astype(float)  # a ship attacks more often than not
        rows = self.rng.choice(len(theirs), min(count, len(theirs)), False, chances / chances.sum())
        # Rams and blasts are rare, so their average comes from all courses, not just these.
        standing = (
            standing[:, rows] + (standing.mean(axis=1) - standing[:, rows].mean(axis=1))[:, None]
        )
        theirs = theirs.only(rows)
        gains, losses = [], []
        for weapon in range(len(_WEAPONS)):
            yield
            gains.append(welcome * stakes.shots(seen, self.me, own, aims, ship, theirs, weapon))
            yield
            losses.append(stakes.shots(seen, ship, theirs, aims, self.me, own, weapon))
        loss = np.concatenate(losses, axis=1)
        hurts = loss.mean(axis=(0, 1))  # from shots at anything else
        if welcome == 1:
            attention = (stakes.HIDDEN if self.me.cloaked else 1) * 2 / (1 + self.rivals)
            loss *= attention
            # Until it is thought about, it fires any shot that has a fair chance.
            promise = np.maximum(0, loss.mean(axis=2)) ** 3
            promise /= promise.sum(axis=1, keepdims=True) + 1e-9
            hurts = promise.ravel() @ loss.reshape(-1, len(own)) / len(theirs)
        gain = np.concatenate(gains, axis=1)
        return _Other(gain, loss, standing, _even(len(theirs)), hurts, thinks=welcome == 1)

    def _answer(self, own: Courses, others: list[_Other]) -> tuple[Floats, Indexes]:
        """How likely I am to take each course, and my best shot from it."""
        by_shot = sum(other.gain @ other.flies for other in others)
        assert isinstance(by_shot, np.ndarray)
        best = (by_shot + self.rng.gumbel(0, self.captain.whim / 4, by_shot.shape[1])).argmax(
            axis=1
        )
        values = by_shot[np.arange(len(own)), best] + own.repair
        for other in others:
            values += other.standing @ other.flies - self.captain.caution * other.hurts
        return _softmax(values, self.captain.whim), best

    def _choose(self, own: Courses, others: list[_Other]) -> Generator[None, None, tuple[int, int]]:
        captain, mine = self.captain, np.arange(len(own))
        answers = [self._answer(own, others)]
        thinkers = [other for other in others if other.thinks]
        naive = [(other.flies, other.hurts) for other in thinkers]
        i_fly = _even(len(own))
        i_hurt = [np.zeros(len(other.flies), np.float32) for other in thinkers]
        for round_ in range(1, captain.rounds + 1):
            yield
            chances, shots = answers[-1]
            step = np.float32(1 / (round_ + 1))
            i_fly += step * (chances - i_fly)
            for other, hurt, (flies, hurts) in zip(thinkers, i_hurt, naive, strict=True):
                hurt += step * (chances @ other.gain[mine, shots] - hurt)
                by_shot = other.loss @ i_fly
                reply = _softmax(by_shot.max(axis=1) - hurt - i_fly @ other.standing, 2)
                damage = reply @ other.loss[np.arange(len(reply)), by_shot.argmax(axis=1)]
                wary = 1 - captain.naive
                other.flies = other.flies + step * (
                    wary * reply + captain.naive * flies - other.flies
                )
                other.hurts = other.hurts + step * (
                    wary * damage + captain.naive * hurts - other.hurts
                )
            answers.append(self._answer(own, others))
        chances, shots = answers[self.rng.integers(len(answers) // 3, len(answers))]
        course = int((np.log(chances + 1e-30) + self.rng.gumbel(size=len(own))).argmax())
        return course, int(shots[course])
