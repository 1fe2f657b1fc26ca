"""`easy`, `normal` and `hard`: one way of thinking, with more or less care.

A captain weighs every pair of its own and another ship's courses. `hard` then plays the turn
against itself for some rounds (smoothed fictitious play), and draws its order from the mixture
that results, so that no single answer to it is right. Where an enemy shows a habit, it plays
against the habit instead.
"""

import math
from collections.abc import Generator, Iterator
from dataclasses import dataclass
from random import Random

import numpy as np

from spacewar_arcade.games.spacewar.bots import arsenal, ballistics, stakes
from spacewar_arcade.games.spacewar.bots.arsenal import NO_TARGET, Arsenal, Shots
from spacewar_arcade.games.spacewar.bots.courses import Courses, courses_of, hex_distances
from spacewar_arcade.games.spacewar.bots.imagined_ships import ImaginedShip, softmax
from spacewar_arcade.games.spacewar.bots.priorities import Attraction, priorities_of, wall_before
from spacewar_arcade.games.spacewar.rules import arms
from spacewar_arcade.games.spacewar.rules.geometry import paths
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, distance
from spacewar_arcade.games.spacewar.rules.geometry.paths import FloatArray, IndexArray
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.rules.state import Order

MOST_TARGETS = 150
# A captain looks at this many ships, the nearest first.
_MOST_ENEMIES = 3
_MOST_ALLIES = 5
_ALLY_COURSES = 48  # how many it imagines for an ally
_PATIENCE = 40  # turns, after which a captain takes twice the risks to avoid a draw
_SEEKING = 0.6  # points of shields for each step toward an enemy that is out of reach
_AMBUSH = 0.35  # of its damage: what a mine is worth that lies in an enemy's way
_BREACH = 4  # what a shot at a wall in its way is worth
_USUAL_RANGE = 6  # hexes; it closes in to this, or nearer if its weapons need it
_CLOSING_IN = 10  # turns, after which it seeks an enemy twice as keenly
_USUAL_ROOM = 25.0  # field units of room to dodge, for a rough guess at a shot's harm
_SHORTLIST_LUCK = 4  # points of shields: the scale of the noise on a course's rank
_ENEMY_TEMPERATURE = 2  # how many points of shields it expects an enemy to give up on a choice


@dataclass(frozen=True)
class Captain:
    own_courses: int  # how many it weighs
    other_courses: int  # how many it imagines for each other ship
    temperature: float  # how many points of shields it may give up on a choice
    rounds: int = 0  # of "it knows that I know"
    learns: bool = False
    slips: float = 0  # the share of its shots that it aims a hex or two off
    daring: float = 1.15  # its own next shot, against the enemy's
    caution: float = 1  # the shots it takes now, against those it lands
    naive: float = 0.6  # the share of its belief that the enemy just flies and shoots

    def __call__(self, seen: Observation, rng: Random) -> Generator[None, None, Order]:
        return _Plan(self, seen, np.random.default_rng(rng.getrandbits(64))).order()


class _Opponent:
    """An enemy that thinks back, while a captain plays the turn against itself."""

    def __init__(self, ship: ImaginedShip, my_harms: np.ndarray, naive: float) -> None:
        self._ship = ship
        self._my_harms = my_harms  # a row for each of my shots, a column for each of its courses
        self._naive = naive
        # These are what I believed before any round, about its courses and its shots.
        self._first_chances = ship.chances
        self._first_harm_to_me = ship.harm_to_me
        self._harm_from_me = np.zeros(len(ship.chances))  # on each of its courses, on average

    def note_my_answer(self, chances: FloatArray, shots: IndexArray, step: float) -> None:
        self._harm_from_me += step * (chances @ self._my_harms[shots] - self._harm_from_me)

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


class _Plan:
    """One captain's thinking about one turn."""

    def __init__(self, captain: Captain, seen: Observation, rng: np.random.Generator) -> None:
        assert seen.me
        self.captain = captain
        self.seen = seen
        self.rng = rng
        self.me = seen.me
        self.priorities = priorities_of(seen, self.me)
        self.caution = captain.caution * self.priorities.weights.get(self.me.seat, 1) ** 0.5
        self.others: list[ImaginedShip] = []

    def _gap(self, ship: SeenShip) -> float:
        return distance(self.me.known.at, ship.known.at) / self.priorities.weights.get(ship.seat, 1)

    def order(self) -> Generator[None, None, Order]:
        allies, enemies = self._allies_and_enemies()
        # In a large battle, each ship gets a smaller share of thought.
        crowd = 1 + (len(allies) + len(enemies)) // 6
        my_courses = courses_of(self.seen, self.me, self.rng)
        room = stakes.room_to_dodge(self.seen, self.me, my_courses)
        for ship in (*enemies[:_MOST_ENEMIES], *allies[:_MOST_ALLIES]):
            yield
            self.others.append(self._imagine(my_courses, room, ship, len(allies)))
        yield
        my_courses = yield from self._narrow_courses(my_courses, crowd)
        self.arsenal = yield from self._gather_shots(my_courses, crowd)
        shot = yield from self._choose(my_courses)
        return self._order(my_courses, shot)

    def _allies_and_enemies(self) -> tuple[list[SeenShip], list[SeenShip]]:
        """Returns the other living ships, those that matter most first."""
        me = self.me
        ships = [ship for ship in self.seen.ships if ship.alive and ship is not me]
        ships.sort(key=self._gap)
        allies = [ship for ship in ships if ship.identity.side == me.identity.side]
        enemies = [ship for ship in ships if ship.identity.side != me.identity.side]
        # A sentry is looked at only if there is room, unless the mission hangs on it.
        enemies.sort(
            key=lambda ship: ship.identity.is_sentry and ship.seat not in self.priorities.weights
        )
        return allies, enemies

    def _narrow_courses(self, my_courses: Courses, crowd: int) -> Generator[None, None, Courses]:
        """Keeps only the promising courses, of my ship and of each other one. Returns mine."""
        captain = self.captain
        comfort = stakes.comfort(self.seen, self.me, my_courses)
        values = comfort + sum(self._attraction_values(my_courses))
        most = max(3, captain.own_courses * 2 // (1 + crowd))
        rows = self._shortlist(my_courses, values, most)
        kept = my_courses.only(rows)
        self.values = values[rows]
        for other in self.others:
            # An ally is looked at closely by every captain: hitting it is never a matter of skill.
            imagined = _ALLY_COURSES if other.worth < 0 else captain.other_courses
            other.narrow(rows, math.ceil(imagined / crowd))
            yield from other.take_aim(kept, crowd)
        return kept

    def _gather_shots(self, my_courses: Courses, crowd: int) -> Generator[None, None, Arsenal]:
        """Works out every use of a weapon from each of my courses, and the harm that it does."""
        victims = {other.ship.seat: other.courses for other in self.others}
        enemy_courses = [other.courses for other in self.others if other.worth > 0]
        targets = arsenal.targets_near(self.seen, enemy_courses, MOST_TARGETS // crowd)
        shots = yield from arsenal.all_aimed(self.seen, self.me, my_courses, targets, victims)
        return Arsenal(my_courses, [*victims.values()], [*shots, *self._other_uses(my_courses)])

    def _imagine(
        self, my_courses: Courses, room: FloatArray, ship: SeenShip, allies: int
    ) -> ImaginedShip:
        """Pictures another ship, and values each pair of my course and its course."""
        seen = self.seen
        me = self.me
        captain = self.captain
        other = ImaginedShip(seen, me, ship, self.rng)
        weight = self.priorities.weights.get(ship.seat)
        if weight:
            other.worth = weight * (other.worth if other.worth < 0 else 1)
        if captain.learns:
            other.study()
        theirs = other.courses
        other.pair_values = stakes.crashes(seen, me, my_courses, ship, theirs)
        if other.worth >= 1:
            # It shares its shots among all the ships that it could fire at.
            marks = sum(
                rival.alive and rival.identity.side != ship.identity.side for rival in seen.ships
            )
            other.attention = (stakes.HIDDEN if me.cloaked else 1) * 2 / (1 + marks)
            daring = captain.daring * self.priorities.boldness * (1 + seen.turn / _PATIENCE)
            # These tables have a row for each of my courses, and a column for each of its own.
            gap = my_courses.end[:, None] - theirs.end
            dodge = stakes.room_to_dodge(seen, ship, theirs)
            ours = other.worth * stakes.threat(seen, me, ship, theirs, gap, dodge)
            danger = stakes.threat(seen, ship, me, my_courses, gap.T, room).T * 2 / (2 + allies)
            other.pair_values += stakes.FORESIGHT * (daring * ours - danger)
        return other

    def _attractions(self) -> list[Attraction]:
        """Returns the places that draw the ship: the mission's, and the nearest enemy's."""
        enemy = next((other for other in self.others if other.worth >= 1), None)
        if not enemy:
            return self.priorities.attractions
        weapons = self.seen.weapons().values()
        ranges = [weapon.range or _USUAL_RANGE for weapon in weapons if weapon.is_aimed]
        # The longer a battle goes on, the more it closes in.
        keenness = _SEEKING * self.priorities.boldness * (1 + self.seen.turn / _CLOSING_IN)
        near_enough = min(_USUAL_RANGE, max(ranges, default=_USUAL_RANGE))
        seeking = Attraction(enemy.ship.known.at, keenness, near_enough)
        return [*self.priorities.attractions, seeking]

    def _attraction_values(self, my_courses: Courses) -> Iterator[FloatArray]:
        return (
            stakes.attraction_value(self.seen, my_courses, pull) for pull in self._attractions()
        )

    def _shortlist(self, my_courses: Courses, values: FloatArray, most: int) -> IndexArray:
        """Picks promising courses with some chance, three attacking for each that holds fire."""
        seen = self.seen
        turn = self.seen.theme.rules.turn
        bearing = np.zeros(len(my_courses))
        for other in self.others:
            values = values + other.pair_values @ other.chances
            if other.worth < 1:
                continue
            # A course gains if it brings a weapon's arcs to bear on where the enemy is expected.
            for weapon in seen.ready().values():
                if weapon.arcs and weapon.is_aimed:
                    expected = other.courses.at(weapon.tick, turn) @ other.chances
                    gap = expected - my_courses.at(weapon.tick, turn)
                    bears = paths.bears(seen.field.rules, weapon, my_courses.heading, gap)
                    hope = stakes.expected_harm(
                        seen, self.me, weapon, other.ship, gap, np.array(_USUAL_ROOM)
                    )
                    bearing = np.maximum(bearing, bears * hope)
        luck = self.rng.gumbel(0, _SHORTLIST_LUCK, len(my_courses))
        ranked = np.argsort(-(values + bearing + luck))
        armed = my_courses.armed[ranked]
        most_idle = max(1, most // 4) if armed.any() else most
        idle = ranked[~armed][:most_idle]
        return np.concatenate((ranked[armed][: most - len(idle)], idle))

    def _other_uses(self, my_courses: Courses) -> Iterator[Shots]:
        """Yields the uses of weapons that hit no ship: laying a mine, and breaking a wall."""
        seen = self.seen
        here = self.me.known.at
        walls = (wall_before(seen, here, attraction.place) for attraction in self._attractions())
        wall = next(filter(None, walls), None)
        for action, weapon in seen.ready().items():
            damage = arms.power(seen.theme, self.me.identity.stats, weapon)
            if not weapon.is_aimed and all(mine.at != here for mine in seen.mines):
                yield self._laying_a_mine(my_courses, action, damage)
            elif weapon.is_aimed and wall and damage:
                yield self._breaching(my_courses, action, damage, wall)

    def _laying_a_mine(self, my_courses: Courses, action: str, damage: int) -> Shots:
        seen = self.seen
        weapon = seen.theme.weapons[action]
        here = np.array([complex(*self.me.known.at)])
        # The chance that it is of use rises with enemies near it, and falls with allies.
        chance = 0.0
        for other in self.others:
            [gaps] = hex_distances(here, other.courses.place)
            nearness = np.clip(1.9 - gaps / 7, 0, 1)  # It is 1 up to 6 hexes away, and 0 past 13.
            chance += np.sign(other.worth) * other.chances @ nearness
        # The ship must get clear of the mine and of its blast.
        armed = np.flatnonzero(my_courses.armed)
        room = (weapon.size + seen.theme.size_of(self.me.identity.race)) / 2
        away = my_courses.end[armed] - my_courses.start[armed]
        is_clear = np.maximum(np.abs(away.real), np.abs(away.imag)) > room
        leaves = armed[is_clear & (my_courses.speed[armed] > weapon.blast)]
        cost = stakes.cost_of(seen, self.me, weapon) - _AMBUSH * damage * min(1, chance)
        victims = [other.courses for other in self.others]
        return arsenal.harmless(action, leaves, NO_TARGET, np.full(len(leaves), cost), victims)

    def _breaching(self, my_courses: Courses, action: str, damage: int, wall: Hex) -> Shots:
        """Returns a shot at the wall from each course on which the shot would get there."""
        seen = self.seen
        weapon = seen.theme.weapons[action]
        turn = seen.theme.rules.turn
        target = seen.field.hexes.index(wall)
        course, aims = ballistics.worth_aiming(
            seen.ground, turn, weapon, my_courses, np.array([target]), []
        )
        if len(course):
            volleys = ballistics.Volleys.of(seen.ground, turn, weapon, my_courses, course, aims)
            _tick, traced = volleys.traced[0]
            farthest = traced.total.reshape(len(course), -1).max(axis=1)
            muzzles = my_courses.at(weapon.tick, turn)[course]
            gaps = np.abs(muzzles - complex(*seen.field.centres[wall]))
            course = course[farthest + seen.field.rules.hex_width * 0.6 > gaps]
        costs = np.full(len(course), -_BREACH - damage / 20)
        victims = [other.courses for other in self.others]
        return arsenal.harmless(action, course, target, costs, victims)

    def _answer(self) -> tuple[FloatArray, IndexArray]:
        """Returns how likely I am to take each course, and my best shot from each."""
        by_shot = -self.arsenal.cost
        values = self.values.copy()
        temperature = self.captain.temperature
        for other, harms in zip(self.others, self.arsenal.harms, strict=True):
            by_shot = by_shot + other.worth * (harms @ other.chances.astype(np.float32))
            values += other.pair_values @ other.chances - self.caution * other.harm_to_me
        # Luck picks among the shots that are worth firing, and makes no other so.
        best = self.arsenal.best(
            by_shot + (by_shot > 0) * temperature * self.rng.random(len(by_shot))
        )
        return softmax(by_shot[best] + values, temperature), best

    def _choose(self, my_courses: Courses) -> Generator[None, None, int]:
        """Plays the turn against itself for some rounds, and returns the row of the chosen shot.

        In each round every enemy answers the average of my choices so far, and I answer theirs.
        """
        answers = [self._answer()]
        opponents = [
            _Opponent(other, my_harms, self.captain.naive)
            for other, my_harms in zip(self.others, self.arsenal.harms, strict=True)
            if other.thinks
        ]
        my_average = np.full(len(my_courses), 1 / len(my_courses), np.float32)
        for round_number in range(1, self.captain.rounds + 1):
            yield
            chances, shots = answers[-1]
            step = 1 / (round_number + 1)  # This keeps each running value an average of all rounds.
            my_average += step * (chances - my_average)
            for opponent in opponents:
                opponent.note_my_answer(chances, shots, step)
                opponent.reply_to(my_average, step)
            answers.append(self._answer())
        # The first third of the answers are left out, as the beliefs had not settled by then.
        chances, shots = answers[self.rng.integers(len(answers) // 3, len(answers))]
        # The greatest of log chances with Gumbel noise is a draw by those chances.
        noisy = np.log(chances + 1e-300) + self.rng.gumbel(size=len(my_courses))
        return int(shots[noisy.argmax()])

    def _order(self, my_courses: Courses, shot: int) -> Order:
        seen = self.seen
        action = self.arsenal.action[shot]
        index = self.arsenal.target[shot]
        destination = my_courses.destination(self.arsenal.course[shot])
        if index == NO_TARGET:
            return Order(destination, action)
        helm = seen.helm(action)
        target = seen.field.hexes[index]
        # Hitting an ally is never a matter of skill.
        if self.rng.random() < self.captain.slips and all(other.worth > 0 for other in self.others):
            near = helm.targets(destination, seen.field.within(target, 3))
            target = near[self.rng.integers(len(near))]
        return Order(destination, action, target)
