"""Chooses an order that stays secret until the turn runs.

A captain weighs every pair of its own and another ship's courses. `hard` then plays the turn
against itself for some rounds (smoothed fictitious play), and draws its order from the mixture
that results, so that no single answer to it is right. Where an enemy shows a habit, it plays
against the habit instead. Orders that are shown need no guessing: see `reading.py`.
"""

import math
from collections.abc import Generator
from dataclasses import replace

import numpy as np

from spacewar_arcade.games.spacewar.bots import stakes
from spacewar_arcade.games.spacewar.bots.courses import Courses, courses_of
from spacewar_arcade.games.spacewar.bots.imagined_ships import ImaginedShip, ThinkingEnemy, softmax
from spacewar_arcade.games.spacewar.bots.priorities import Attraction
from spacewar_arcade.games.spacewar.bots.reading import read_orders
from spacewar_arcade.games.spacewar.bots.shots.arsenal import Arsenal
from spacewar_arcade.games.spacewar.bots.skill import Skill
from spacewar_arcade.games.spacewar.bots.surroundings import Surroundings
from spacewar_arcade.games.spacewar.rules.geometry.paths import FloatArray, IndexArray
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.pilots.known_orders import possible_orders
from spacewar_arcade.games.spacewar.rules.state import Order

MOST_TARGETS = 150  # hexes that it tries to aim at
_SHIPS_A_CROWD = 6  # For each so many other ships, it divides its thought once more.
_FEWEST_COURSES = 3  # It weighs at least this many of its own, however large the battle.
_IDLE_SHARE = 4  # One in this many of the courses that it weighs holds fire.
_TINY = 1e-300  # It is added to chances, since 0 has no logarithm.
_SLIP = 3  # A shot that slips lands within this many hexes of its target.
# A captain looks at this many ships, the nearest first.
_MOST_SHOWN_ENEMIES = 8
_MOST_ENEMIES = 3
_MOST_SPAWNED_ENEMIES = 4
_MOST_ALLIES = 5
_ALLY_COURSES = 48  # how many it imagines for an ally
_PATIENCE = 40  # turns, after which a captain takes twice the risks to avoid a draw
_SEEKING = 0.6  # points of shields for each step toward an enemy that is out of reach
_SEARCHING_RANGE = 3
_CLOSING_IN = 10  # turns, after which it seeks an enemy twice as keenly
_SHORTLIST_LUCK = 4  # points of shields: the scale of the noise on a course's rank


class Deliberation:
    """One captain's thinking about one turn."""

    my_courses: Courses  # those that it weighs
    values: FloatArray  # what each is worth, whatever the other ships do
    arsenal: Arsenal

    def __init__(self, skill: Skill, seen: Observation, rng: np.random.Generator) -> None:
        self.skill = skill
        self.seen = seen
        self.rng = rng
        self.surroundings = Surroundings(seen, rng)
        self.me = self.surroundings.me
        self.others = self.surroundings.others
        # A ship on which the mission hangs takes more care of itself.
        self.caution = skill.caution * self.surroundings.priorities.weight_of(self.me) ** 0.5
        if any(ship.identity.plans for ship in seen.enemies):
            self.caution *= skill.wariness

    def order(self) -> Generator[None, None, Order]:
        yield from self.weigh_orders()
        shot = yield from self._choose()
        return self._order(shot)

    def weigh_orders(self) -> Generator[None, None, None]:
        """Finds the promising courses, and every shot from them."""
        surroundings = self.surroundings
        allies, enemies = surroundings.allies_and_enemies()
        shown = [ship for ship in enemies if possible_orders(self.seen, ship)]
        secret = [ship for ship in enemies if not possible_orders(self.seen, ship)]
        # In a large battle, each ship gets a smaller share of thought.
        crowd = 1 + (len(allies) + len(secret)) // _SHIPS_A_CROWD
        yield from surroundings.appraise_weapons(enemies)
        my_courses = courses_of(surroundings.forecast, self.me, self.rng)
        yield
        room = stakes.room_to_dodge(self.seen, self.me, my_courses)
        seated = [ship for ship in secret if not ship.identity.is_spawned][:_MOST_ENEMIES]
        spawned = [ship for ship in secret if ship.identity.is_spawned][:_MOST_SPAWNED_ENEMIES]
        looked_at = {ship.seat for ship in (*seated, *spawned, *shown[:_MOST_SHOWN_ENEMIES])}
        enemies = [ship for ship in enemies if ship.seat in looked_at]
        enemies.sort(key=lambda ship: ship.identity.is_spawned)
        for ship in (*enemies, *allies[:_MOST_ALLIES]):
            yield
            other = surroundings.imagine(ship)
            yield
            self._value_pairs(my_courses, room, other, len(allies))
        yield
        yield from self._narrow_courses(my_courses, crowd)
        self.arsenal = yield from surroundings.gather_shots(
            self.my_courses, MOST_TARGETS // crowd, self._attractions()
        )

    def _narrow_courses(self, my_courses: Courses, crowd: int) -> Generator[None, None, None]:
        """Keeps only the promising courses, of my ship and of each other one."""
        skill = self.skill
        surroundings = self.surroundings
        values = stakes.comfort(surroundings.forecast, self.me, my_courses)
        values += surroundings.attraction_values(my_courses, self._attractions())
        values -= self.caution * (yield from read_orders(surroundings, my_courses, self.caution))
        for other in self.others:
            other.pair_values += other.fire_values
        most = max(_FEWEST_COURSES, skill.own_courses * 2 // (1 + crowd))
        threats = [other for other in self.others if other.is_threat]
        if threats and all(other.orders for other in threats):
            most = skill.reading_courses
        yield
        rows = self._shortlist(my_courses, values, most)
        self.my_courses = my_courses.only(rows)
        self.values = values[rows]
        for other in self.others:
            # An ally is looked at closely by every captain: hitting it is never a matter of skill.
            imagined = _ALLY_COURSES if other.is_ally else skill.other_courses
            other.narrow(rows, math.ceil(imagined / crowd))
            yield from other.take_aim(self.my_courses, crowd)

    def _value_pairs(
        self, my_courses: Courses, room: FloatArray, other: ImaginedShip, allies: int
    ) -> None:
        """Values each pair of my course and another ship's."""
        surroundings = self.surroundings
        ship = other.ship
        if self.skill.learns:
            other.study()
        # A ram that is shown is as easy to avoid as a shot that is.
        caution = self.caution if ship.plans else 1
        other.pair_values = stakes.crashes(
            surroundings.forecast, self.me, my_courses, ship, other.courses, caution
        )
        other.pair_values += surroundings.aura_values(my_courses, other, self.caution)
        other.fire_values = np.zeros(other.pair_values.shape)
        if other.is_threat:
            other.attention = stakes.attention(self.seen, self.me, ship)
            other.pair_values += self._next_turn_values(my_courses, room, other, allies)

    def _next_turn_values(
        self, my_courses: Courses, room: FloatArray, enemy: ImaginedShip, allies: int
    ) -> FloatArray:
        """Values the shots that we could trade next turn, from where our courses end.

        The tables have a row for each of my courses, and a column for each of the enemy's.
        """
        seen = self.seen
        ship = enemy.ship
        gap = my_courses.end[:, None] - enemy.courses.end
        its_room = stakes.room_to_dodge(seen, ship, enemy.courses)
        my_threat = stakes.threat(
            self.surroundings.forecast, self.me, ship, enemy.courses, gap, its_room
        )
        my_threat = enemy.worth * self.surroundings.priorities.appetite * my_threat
        its_threat = stakes.threat(
            self.surroundings.forecast, ship, self.me, my_courses, gap.T, room
        ).T
        danger = its_threat * 2 / (2 + allies)  # Each ally draws some of its fire.
        daring = (
            self.skill.daring * self.surroundings.priorities.boldness * (1 + seen.turn / _PATIENCE)
        )
        return stakes.FORESIGHT * (daring * my_threat - danger)

    def _attractions(self) -> list[Attraction]:
        """Returns the places that draw the ship: the mission's, and the nearest enemy's."""
        priorities = self.surroundings.priorities
        enemy = next((other for other in self.others if other.is_threat), None)
        if not enemy:
            return priorities.attractions
        # The longer a battle goes on, the more it closes in.
        keenness = _SEEKING * priorities.boldness * (1 + self.seen.turn / _CLOSING_IN)
        near_enough = self.surroundings.fighting_range(enemy.ship)
        if enemy.is_lurking:  # From close by, a shot at a guess has the better chance.
            near_enough = min(near_enough, _SEARCHING_RANGE)
        seeking = Attraction(enemy.whereabouts, keenness, near_enough)
        return [*priorities.attractions, seeking]

    def _shortlist(self, my_courses: Courses, values: FloatArray, most: int) -> IndexArray:
        """Picks promising courses with some chance, most of them attacking. Returns their rows."""
        for other in self.others:
            values = values + other.pair_values @ other.chances
        luck = self.rng.gumbel(0, _SHORTLIST_LUCK, len(my_courses))
        best_first = np.argsort(-(values + self.surroundings.promise(my_courses) + luck))
        is_armed = my_courses.armed[best_first]
        most_idle = max(1, most // _IDLE_SHARE) if is_armed.any() else most
        idle = best_first[~is_armed][:most_idle]
        attacking = best_first[is_armed][: most - len(idle)]
        return np.concatenate((attacking, idle))

    def _worths(self) -> tuple[FloatArray, FloatArray]:
        """Returns what each row of my arsenal is worth for its shot, and each course without."""
        # Multiplying a table by a ship's chances averages it over that ship's courses.
        by_shot = -self.arsenal.cost
        values = self.values.copy()
        for other, harms in zip(self.others, self.arsenal.harms, strict=True):
            worth = (
                other.worth
                if other.is_ally
                else other.worth * self.surroundings.priorities.appetite
            )
            by_shot = by_shot + worth * (harms @ other.chances.astype(np.float32))
            values += other.pair_values @ other.chances - self.caution * other.harm_to_me
        return by_shot, values

    def order_values(self) -> FloatArray:
        """Returns what each row of my arsenal is worth, as a whole order."""
        by_shot, by_course = self._worths()
        return np.asarray(by_shot + by_course[self.arsenal.course])

    def expected_harm(self) -> FloatArray:
        """Returns the harm that the other ships' shots do to me, on each course that I weigh."""
        harm = np.zeros(len(self.my_courses))
        for other in self.others:
            harm += other.danger if other.orders else other.harm_to_me
        return harm

    def _answer(self) -> tuple[FloatArray, IndexArray]:
        """Returns how likely I am to take each course, and my best shot from each."""
        by_shot, values = self._worths()
        temperature = self.skill.temperature
        # Luck picks among the shots that are worth firing, and makes no other so.
        luck = (by_shot > 0) * temperature * self.rng.random(len(by_shot))
        best = self.arsenal.best(by_shot + luck)
        return softmax(by_shot[best] + values, temperature), best

    def _choose(self) -> Generator[None, None, int]:
        """Plays the turn against itself for some rounds, and returns the row of the chosen shot.

        In each round every enemy answers the average of my choices so far, and I answer theirs.
        """
        my_courses = self.my_courses
        answers = [self._answer()]
        opponents = [
            ThinkingEnemy(other, my_harms, self.skill.naive)
            for other, my_harms in zip(self.others, self.arsenal.harms, strict=True)
            if other.thinks and not other.is_lurking
        ]
        my_average = np.full(len(my_courses), 1 / len(my_courses), np.float32)
        rounds = self.skill.rounds if opponents else 0
        for round_number in range(1, rounds + 1):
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
        noisy = np.log(chances + _TINY) + self.rng.gumbel(size=len(my_courses))
        return int(shots[noisy.argmax()])

    def _order(self, shot: int) -> Order:
        order = self.arsenal.order(self.seen, self.my_courses, shot)
        if order.target is None:
            return order
        # Hitting an ally is never a matter of skill.
        has_allies = any(other.is_ally for other in self.others)
        if self.rng.random() >= self.skill.slips or has_allies:
            return order
        around_target = self.seen.field.within(order.target, _SLIP)
        near = self.seen.helm(order.action).targets(order.destination, around_target)
        return replace(order, target=near[self.rng.integers(len(near))])
