"""What an opponent has done in this battle, as a guess at what it does next.

Each habit is a simple way to steer or aim. It is believed as far as it explains the turns so far,
against the idea that the opponent has none. That is Bayes' rule: a habit's evidence is the sum of
the logarithms of the chances that it gave to what then happened, with older turns fading.

Points in arrays are complex numbers, x + yj. Dividing an offset by a direction turns it, so that
its real part lies along that direction and its imaginary part to the side.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from spacewar_arcade.games.spacewar.bots.courses import Courses, centres_at, hex_distances
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, distance
from spacewar_arcade.games.spacewar.rules.geometry.paths import ComplexArray, FloatArray, unit
from spacewar_arcade.games.spacewar.rules.movement import Helm
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.rules.state import Outfit, PastOrder, Position

_DOUBT = 0.75  # the belief at first that it has no habit
_LAPSES = 0.04  # the share of turns on which a habit is broken
_LOOSENESS = (0.15, 0.9)  # hexes by which a habit's course may fall short of its best
_FADING = 0.85  # of a turn's weight, with each later turn
_PACE_WEIGHT = 9  # A hex of speed counts this many times a hex of any wish.
_AIM_TOLERANCE = 0.55  # hexes by which a shot may miss a mark and still look aimed at it
_AIM_SPREAD = 4  # A gunner with no habit spreads its shots over about this many hexes.
_LEAST_BELIEF = 0.1  # A habit of aiming that is believed no more than this is ignored.


class HabitualShot(NamedTuple):
    chance: float
    weapon: str
    point: complex  # what it aims at


def _turns(me: SeenShip, ship: SeenShip) -> Iterator[tuple[PastOrder, Position]]:
    """Yields that ship's past orders, oldest first, each with where I was then."""
    my_positions = {deed.turn: deed.start for deed in me.deeds}
    for deed in sorted(ship.deeds, key=lambda deed: deed.turn):
        if deed.turn in my_positions:
            yield deed, my_positions[deed.turn]


def _believed(evidence: FloatArray) -> FloatArray:
    """Turns the log evidence for each habit into beliefs. The first entry is “no habit”."""
    habit_count = len(evidence) - 1
    prior = np.full(len(evidence), (1 - _DOUBT) / habit_count)
    prior[0] = _DOUBT
    beliefs = prior * np.exp(evidence - evidence.max())
    return np.asarray(beliefs / beliefs.sum())


def _wishes(seen: Observation, start: Position, rival: Hex, places: ComplexArray) -> FloatArray:
    """Scores each destination (a column), in hexes, by each thing that a pilot may want (a row)."""
    centres = seen.field.centres
    width = seen.field.rules.hex_width
    ends = centres_at(seen.field, places) / width
    here = complex(*centres[start.at]) / width
    there = complex(*centres[rival]) / width
    [gap] = hex_distances(np.array([complex(*rival)]), places)
    # Each move is turned so that its real part lies along the heading, or toward the rival.
    onward = (ends - here) / unit(np.array(complex(*start.heading)))
    around = (ends - here) / unit(np.array(there - here))
    return np.array(
        [
            np.zeros_like(gap),  # no wish
            gap,  # flee, by hexes
            np.abs(ends - there),  # flee, as the crow flies
            -gap,  # close in
            -np.abs(gap - distance(start.at, rival)),  # keep the distance
            around.imag,  # circle one way
            -around.imag,  # circle the other way
            -np.abs(onward - np.abs(onward)),  # fly straight on
            -np.abs(onward + np.abs(onward)),  # turn back
        ]
    )


def _paces(start: Position, places: ComplexArray) -> FloatArray:
    """Scores each destination (a column) by each pace that a pilot may like (a row)."""
    [speed] = hex_distances(np.array([complex(*start.at)]), places)
    return np.array(
        [
            np.zeros_like(speed),  # any pace
            speed,  # the fastest
            -speed,  # the slowest
            -np.abs(speed - start.speed),  # the same as before
        ]
    )


def _steering(seen: Observation, start: Position, rival: Hex, places: ComplexArray) -> FloatArray:
    """Returns the chance of each destination (a column) under each habit (a row).

    A habit is a pace, a wish and a looseness. The first has no pace and no wish, so it is no habit.
    """
    wishes = _wishes(seen, start, rival, places)
    paces = _PACE_WEIGHT * _paces(start, places)
    # The sum is by pace, wish and destination. Its first two axes are then merged into one.
    scores = (wishes + paces[:, None]).reshape(-1, len(places))
    # A softmax turns each row into chances, once for a strict habit and once for a loose one.
    scores -= scores.max(axis=1, keepdims=True)
    chances = np.exp(np.concatenate([scores / looseness for looseness in _LOOSENESS]))
    chances /= chances.sum(axis=1, keepdims=True)
    return np.asarray((1 - _LAPSES) * chances + _LAPSES / len(places))


def course_chances(
    seen: Observation, me: SeenShip, ship: SeenShip, courses: Courses
) -> tuple[FloatArray, float]:
    """Returns the chance of each course, and how sure it is that the ship steers by habit."""
    now = _steering(seen, ship.known, me.known.at, courses.place)
    evidence = np.zeros(len(now))
    for deed, my_position in _turns(me, ship):
        flights = Helm(
            seen.theme, seen.ground, ship.identity, deed.start, deed.action, Outfit()
        ).flights
        if deed.end in flights:
            places = np.array([complex(*at) for at in flights])
            by_destination = _steering(seen, deed.start, my_position.at, places)
            chances = by_destination[:, flights.index(deed.end)]
            evidence = evidence * _FADING + np.log(chances)
    beliefs = _believed(evidence)
    is_indifferent = now.std(axis=1) < 1e-9  # Such a habit likes all courses alike.
    return beliefs @ now, float(1 - beliefs[is_indifferent].sum())


def _marks(seen: Observation, me: SeenShip, position: Position) -> ComplexArray:
    """Returns where a simple gunner might aim: at me, at the middle of my reach, or ahead of me."""
    centres = seen.field.centres
    helm = Helm(seen.theme, seen.ground, me.identity, position, HOLD_FIRE, me.outfit)
    here = complex(*centres[position.at])
    ahead = complex(*position.heading) if position.speed else 0j
    middle = np.mean([complex(*centres[at]) for at in helm.flights])
    return np.array([here, middle, (here + middle) / 2, here + ahead / 2, here + ahead])


def aims(seen: Observation, me: SeenShip, ship: SeenShip) -> list[HabitualShot]:
    """Returns the shots that the ship makes by habit. Each of `_marks` is a habit of aiming."""
    marks = _marks(seen, me, me.known)
    width = seen.field.rules.hex_width
    evidence = np.zeros(1 + len(marks))
    ready = seen.ready(ship.seat)
    used = []
    for deed, my_position in _turns(me, ship):
        helm = Helm(seen.theme, seen.ground, ship.identity, deed.start, deed.action, Outfit())
        if deed.aim and helm.weapon and deed.end in seen.field.centres:
            muzzle = complex(*helm.muzzle(deed.end, helm.weapon.tick))
            ahead = (_marks(seen, me, my_position) - muzzle) / complex(*deed.aim)
            # This is how many hexes the shot passed from each mark, or a mark behind from the ship.
            misses = np.where(ahead.real > 0, np.abs(ahead.imag), np.abs(ahead)) / width
            # This is how much likelier the shot is under each habit than under none.
            odds = _AIM_SPREAD * np.exp(-((misses / _AIM_TOLERANCE) ** 2)) + _LAPSES
            evidence = evidence * _FADING + np.log([1, *odds])
            if deed.action in ready:
                used.append(deed.action)
    beliefs = _believed(evidence)[1:]
    shots = []
    for weapon, count in Counter(used).items():
        for belief, mark in zip(beliefs, marks, strict=True):
            if belief > _LEAST_BELIEF:
                chance = float(belief) * count / len(used)
                shots.append(HabitualShot(chance, weapon, complex(mark)))
    return shots
