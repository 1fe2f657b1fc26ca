"""`easy`, `normal` and `hard`: one way of thinking, with more or less care.

A captain weighs every pair of its own and another ship's courses. `hard` then plays the turn
against itself for some rounds (smoothed fictitious play), and draws its order from the mixture
that results, so that no single answer to it is right. Where an enemy shows a habit, it plays
against the habit instead.
"""

import math
from collections.abc import Generator
from dataclasses import dataclass
from itertools import product
from random import Random

import numpy as np

from spacewar_arcade.games.spacewar.bots import area_effects, arsenal, harmless_shots, stakes
from spacewar_arcade.games.spacewar.bots.appraisal.appraiser import forecast_of
from spacewar_arcade.games.spacewar.bots.arsenal import NO_TARGET, Arsenal
from spacewar_arcade.games.spacewar.bots.courses import Courses, courses_of
from spacewar_arcade.games.spacewar.bots.imagined_ships import ImaginedShip, ThinkingEnemy, softmax
from spacewar_arcade.games.spacewar.bots.priorities import Attraction, priorities_of
from spacewar_arcade.games.spacewar.rules.geometry import paths
from spacewar_arcade.games.spacewar.rules.geometry.field import distance
from spacewar_arcade.games.spacewar.rules.geometry.paths import FloatArray, IndexArray
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.rules.shown_plans import as_one_order
from spacewar_arcade.games.spacewar.rules.state import Order

MOST_TARGETS = 150  # hexes that it tries to aim at
_SHIPS_A_CROWD = 6  # For each so many other ships, it divides its thought once more.
_FEWEST_COURSES = 3  # It weighs at least this many of its own, however large the battle.
_IDLE_SHARE = 4  # One in this many of the courses that it weighs holds fire.
_TINY = 1e-300  # It is added to chances, since 0 has no logarithm.
_SLIP = 3  # A shot that slips lands within this many hexes of its target.
# A captain looks at this many ships, the nearest first.
_MOST_ENEMIES = 3
_MOST_SPAWNED_ENEMIES = 4
_MOST_ALLIES = 5
_ALLY_COURSES = 48  # how many it imagines for an ally
_PATIENCE = 40  # turns, after which a captain takes twice the risks to avoid a draw
_SEEKING = 0.6  # points of shields for each step toward an enemy that is out of reach
_USUAL_RANGE = 6  # hexes; it closes in to this, or nearer if its weapons need it
_CLOSING_IN = 10  # turns, after which it seeks an enemy twice as keenly
_USUAL_ROOM = 25.0  # field units of room to dodge, for a rough guess at a shot's harm
_SHORTLIST_LUCK = 4  # points of shields: the scale of the noise on a course's rank


@dataclass(frozen=True)
class Captain:
    """How carefully a bot thinks. Calling it with an Observation works out an order."""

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
        assert seen.me
        luck = np.random.default_rng(rng.getrandbits(64))
        count = max(1, seen.me.identity.plans)
        plans: dict[object, Order] = {}
        for _attempt in range(2 * count):
            if len(plans) < count:
                order = yield from _Plan(self, seen, luck).order()
                plans[order.destination] = order
        return as_one_order(list(plans.values()))


class _Plan:
    """One captain's thinking about one turn."""

    def __init__(self, captain: Captain, seen: Observation, rng: np.random.Generator) -> None:
        assert seen.me
        self.captain = captain
        self.seen = seen
        self.rng = rng
        self.me = seen.me
        self.forecast = forecast_of(seen)
        self.priorities = priorities_of(self.forecast, self.me)
        # A ship on which the mission hangs takes more care of itself.
        self.caution = captain.caution * self.priorities.weight_of(self.me) ** 0.5
        self.others: list[ImaginedShip] = []

    def _weighted_distance(self, ship: SeenShip) -> float:
        """A ship on which the mission hangs counts as nearer than it is."""
        return distance(self.me.known.at, ship.known.at) / self.priorities.weight_of(ship)

    def order(self) -> Generator[None, None, Order]:
        allies, enemies = self._allies_and_enemies()
        # In a large battle, each ship gets a smaller share of thought.
        crowd = 1 + (len(allies) + len(enemies)) // _SHIPS_A_CROWD
        yield from self._appraise_weapons(enemies)
        my_courses = courses_of(self.forecast, self.me, self.rng)
        room = stakes.room_to_dodge(self.seen, self.me, my_courses)
        seated = [ship for ship in enemies if not ship.identity.is_spawned][:_MOST_ENEMIES]
        spawned = [ship for ship in enemies if ship.identity.is_spawned][:_MOST_SPAWNED_ENEMIES]
        for ship in (*seated, *spawned, *allies[:_MOST_ALLIES]):
            yield
            self.others.append(self._imagine(my_courses, room, ship, len(allies)))
        yield
        my_courses = yield from self._narrow_courses(my_courses, crowd)
        self.arsenal = yield from self._gather_shots(my_courses, crowd)
        shot = yield from self._choose(my_courses)
        return self._order(my_courses, shot)

    def _appraise_weapons(self, enemies: list[SeenShip]) -> Generator[None, None, None]:
        """Looks at my own weapons' effects first, since a forecast's effort is limited."""
        for weapon_id, weapon in self.seen.ready().items():
            if not weapon.effects:
                continue
            if weapon.kind == "device":
                self.forecast.of_device(self.me, weapon)
            elif enemies:
                self.forecast.strike(self.me, weapon_id, enemies[0])
            yield

    def _allies_and_enemies(self) -> tuple[list[SeenShip], list[SeenShip]]:
        """Returns the other living ships, those that matter most first."""
        me = self.me
        ships = [ship for ship in self.seen.ships if ship.alive and ship is not me]
        ships.sort(key=self._weighted_distance)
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
        comfort = stakes.comfort(self.forecast, self.me, my_courses)
        values = comfort + sum(self._attraction_values(my_courses))
        most = max(_FEWEST_COURSES, captain.own_courses * 2 // (1 + crowd))
        rows = self._shortlist(my_courses, values, most)
        kept = my_courses.only(rows)
        self.values = values[rows]  # what each is worth, whatever the other ships do
        for other in self.others:
            # An ally is looked at closely by every captain: hitting it is never a matter of skill.
            imagined = _ALLY_COURSES if other.is_ally else captain.other_courses
            other.narrow(rows, math.ceil(imagined / crowd))
            yield from other.take_aim(kept, crowd)
        return kept

    def _gather_shots(self, my_courses: Courses, crowd: int) -> Generator[None, None, Arsenal]:
        """Works out every use of a weapon from each of my courses, and the harm that it does."""
        victims = {other.ship.seat: other.courses for other in self.others}
        marks = [other.courses for other in self.others if self._is_mark(other)]
        targets = arsenal.targets_near(self.seen, marks, MOST_TARGETS // crowd)
        shots = yield from arsenal.all_aimed(self.forecast, self.me, my_courses, targets, victims)
        shots += area_effects.device_shots(self.forecast, self.me, my_courses, victims)
        goals = [attraction.place for attraction in self._attractions()]
        shots += harmless_shots.all_of(self.forecast, self.me, my_courses, self.others, goals)
        return Arsenal(my_courses, list(victims.values()), shots)

    def _is_mark(self, other: ImaginedShip) -> bool:
        """Whether it is an enemy, or an ally that one of my weapons would help."""
        return not other.is_ally or any(
            weapon.is_aimed and stakes.is_helped(self.forecast, self.me, weapon_id, other.ship)
            for weapon_id, weapon in self.seen.ready().items()
        )

    def _imagine(
        self, my_courses: Courses, room: FloatArray, ship: SeenShip, allies: int
    ) -> ImaginedShip:
        """Pictures another ship, and values each pair of my course and its course."""
        forecast = self.forecast
        me = self.me
        other = ImaginedShip(forecast, me, ship, self.rng)
        if weight := self.priorities.weights.get(ship.seat):
            # Even a sentry is worth as much as a captain if the mission hangs on it.
            other.worth = weight * other.worth if other.is_ally else weight
        if self.captain.learns:
            other.study()
        other.pair_values = stakes.crashes(forecast, me, my_courses, ship, other.courses)
        other.pair_values += area_effects.aura_gains(forecast, me, my_courses, ship, other.courses)
        its_gains = area_effects.aura_gains(forecast, ship, other.courses, me, my_courses).T
        other.pair_values += its_gains if other.is_ally else -self.caution * its_gains
        if other.is_threat:
            other.attention = stakes.attention(self.seen, me, ship)
            other.pair_values += self._next_turn_values(my_courses, room, other, allies)
        return other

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
        my_threat = stakes.threat(self.forecast, self.me, ship, enemy.courses, gap, its_room)
        my_threat = enemy.worth * my_threat
        its_threat = stakes.threat(self.forecast, ship, self.me, my_courses, gap.T, room).T
        danger = its_threat * 2 / (2 + allies)  # Each ally draws some of its fire.
        daring = self.captain.daring * self.priorities.boldness * (1 + seen.turn / _PATIENCE)
        return stakes.FORESIGHT * (daring * my_threat - danger)

    def _attractions(self) -> list[Attraction]:
        """Returns the places that draw the ship: the mission's, and the nearest enemy's."""
        enemy = next((other for other in self.others if other.is_threat), None)
        if not enemy:
            return self.priorities.attractions
        weapons = self.seen.weapons().values()
        ranges = [weapon.range or _USUAL_RANGE for weapon in weapons if weapon.is_aimed]
        if reach := area_effects.reach_against(self.forecast, self.me, enemy.ship):
            ranges.append(reach)
        # The longer a battle goes on, the more it closes in.
        keenness = _SEEKING * self.priorities.boldness * (1 + self.seen.turn / _CLOSING_IN)
        near_enough = min(_USUAL_RANGE, max(ranges, default=_USUAL_RANGE))
        seeking = Attraction(enemy.ship.known.at, keenness, near_enough)
        return [*self.priorities.attractions, seeking]

    def _attraction_values(self, my_courses: Courses) -> list[FloatArray]:
        return [
            stakes.attraction_value(self.seen, my_courses, attraction)
            for attraction in self._attractions()
        ]

    def _arc_values(self, my_courses: Courses) -> FloatArray:
        """Values each course for bringing a weapon's arcs to bear where an enemy is expected."""
        seen = self.seen
        turn = seen.theme.rules.turn
        enemies = [other for other in self.others if other.is_threat]
        weapons = [(key, arm) for key, arm in seen.ready().items() if arm.arcs and arm.is_aimed]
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

    def _shortlist(self, my_courses: Courses, values: FloatArray, most: int) -> IndexArray:
        """Picks promising courses with some chance, most of them attacking. Returns their rows."""
        for other in self.others:
            values = values + other.pair_values @ other.chances
        values = values + self._device_values(my_courses)
        luck = self.rng.gumbel(0, _SHORTLIST_LUCK, len(my_courses))
        best_first = np.argsort(-(values + self._arc_values(my_courses) + luck))
        is_armed = my_courses.armed[best_first]
        most_idle = max(1, most // _IDLE_SHARE) if is_armed.any() else most
        idle = best_first[~is_armed][:most_idle]
        attacking = best_first[is_armed][: most - len(idle)]
        return np.concatenate((attacking, idle))

    def _answer(self) -> tuple[FloatArray, IndexArray]:
        """Returns how likely I am to take each course, and my best shot from each."""
        # `by_shot` has an entry for each row of my arsenal, and `values` one for each course.
        # Multiplying a table by a ship's chances averages it over that ship's courses.
        by_shot = -self.arsenal.cost
        values = self.values.copy()
        temperature = self.captain.temperature
        for other, harms in zip(self.others, self.arsenal.harms, strict=True):
            by_shot = by_shot + other.worth * (harms @ other.chances.astype(np.float32))
            values += other.pair_values @ other.chances - self.caution * other.harm_to_me
        # Luck picks among the shots that are worth firing, and makes no other so.
        luck = (by_shot > 0) * temperature * self.rng.random(len(by_shot))
        best = self.arsenal.best(by_shot + luck)
        return softmax(by_shot[best] + values, temperature), best

    def _choose(self, my_courses: Courses) -> Generator[None, None, int]:
        """Plays the turn against itself for some rounds, and returns the row of the chosen shot.

        In each round every enemy answers the average of my choices so far, and I answer theirs.
        """
        answers = [self._answer()]
        opponents = [
            ThinkingEnemy(other, my_harms, self.captain.naive)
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
        noisy = np.log(chances + _TINY) + self.rng.gumbel(size=len(my_courses))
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
        if self.rng.random() < self.captain.slips and not any(
            other.is_ally for other in self.others
        ):
            near = helm.targets(destination, seen.field.within(target, _SLIP))
            target = near[self.rng.integers(len(near))]
        return Order(destination, action, target)
