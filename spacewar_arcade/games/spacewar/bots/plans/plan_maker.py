"""Chooses the plans that a ship shows.

Its enemy will read them, so there is no guessing what that will do. A plan is worth the ways out
that it closes (`quarry.py`), and the harm that it does to ships whose courses are known.
"""

from collections.abc import Generator

import numpy as np

from spacewar_arcade.games.spacewar.bots import stakes
from spacewar_arcade.games.spacewar.bots.courses import (
    BoolArray,
    Courses,
    courses_of,
    field_arrays,
    hex_distances,
)
from spacewar_arcade.games.spacewar.bots.imagined_ships import ImaginedShip
from spacewar_arcade.games.spacewar.bots.plans import posts
from spacewar_arcade.games.spacewar.bots.plans.quarry import Quarry
from spacewar_arcade.games.spacewar.bots.reading import read_orders
from spacewar_arcade.games.spacewar.bots.shots.arsenal import NO_TARGET, Arsenal
from spacewar_arcade.games.spacewar.bots.skill import Skill
from spacewar_arcade.games.spacewar.bots.surroundings import Surroundings
from spacewar_arcade.games.spacewar.rules.data.characters import EnemyCharacter
from spacewar_arcade.games.spacewar.rules.data.mission import PLAYER
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE
from spacewar_arcade.games.spacewar.rules.geometry.paths import FloatArray, IndexArray
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.rules.shown_plans import as_one_order
from spacewar_arcade.games.spacewar.rules.state import Order

_MOST_TARGETS = 60  # hexes that it tries to aim at
_MOST_ENEMIES = 3
_MOST_ALLIES = 5
_ALLY_COURSES = 12  # how many it imagines for an ally that has yet to choose
_RAM = 18  # what it is worth to a keen rammer to collide, beside the damage
_CRASH = 12  # what it costs to collide with an ally, beside the damage
# A ship that cannot dodge would always be the best target, so a hit on it counts only this much.
_SITTING_TARGET = 0.25
_PLANS_APART = 2  # hexes between the ends of two plans
_SAME_COURSE = 25  # the cost of ending nearer than that to another plan
_SAME_LINE = 0.25  # Two shots from one course are the same, if fewer radians than this apart.
_MOST_LUCK = 6  # points of shields by which a poor planner misjudges a course
_SHORTLIST_LUCK = 2
_NO_CHARACTER = EnemyCharacter.model_validate({"name": "-", "description": "-"})


class PlanMaker:
    def __init__(self, skill: Skill, seen: Observation, rng: np.random.Generator) -> None:
        self._skill = skill
        self._seen = seen
        self._rng = rng
        self._surroundings = Surroundings(seen, rng)
        self._me = self._surroundings.me
        self._character = seen.character_of(self._me.seat) or _NO_CHARACTER
        self._leader: ImaginedShip | None = None
        self._quarries: dict[int, Quarry] = {}  # by the index among the other ships

    def order(self) -> Generator[None, None, Order]:
        surroundings = self._surroundings
        yield from self._look_around()
        my_courses = courses_of(surroundings.forecast, self._me, self._rng)
        yield
        values = yield from self._course_values(my_courses)
        rows = self._shortlist(my_courses, values)
        my_courses = my_courses.only(rows)
        for other in surroundings.others:
            other.narrow(rows, _ALLY_COURSES if other.is_ally else len(other.courses))
        goals = surroundings.priorities.attractions
        shots = yield from surroundings.gather_shots(my_courses, _MOST_TARGETS, goals)
        yield
        chosen = self._choose(my_courses, shots, values[rows])
        return as_one_order([shots.order(self._seen, my_courses, row) for row in chosen])

    # The other ships

    def _look_around(self) -> Generator[None, None, None]:
        surroundings = self._surroundings
        allies, enemies = surroundings.allies_and_enemies()
        yield from surroundings.appraise_weapons(enemies)
        # Several ships plan in every turn, and the player waits for all of them.
        surroundings.forecast.hurry()
        for ship in enemies[:_MOST_ENEMIES]:
            yield
            self._weigh_enemy(surroundings.imagine(ship))
        leader = posts.leader_of(surroundings, allies) if self._character.guards else None
        allies.sort(key=lambda ship: ship is not leader)
        for ship in allies[:_MOST_ALLIES]:
            if ship is leader or self._must_mind(ship):
                yield
                ally = surroundings.imagine(ship)
                if ship is leader:
                    self._leader = ally
        for index, other in enumerate(surroundings.others):
            if not (other.is_ally or other.orders):
                yield
                cuts_off = self._character.cuts_off
                self._quarries[index] = Quarry(surroundings, other, self._skill, cuts_off)

    def _must_mind(self, ally: SeenShip) -> bool:
        """Whether to look at an ally. One that plans after me avoids me, unless I can help it."""
        chooses_later = ally.identity.plans and not ally.plans
        has_device = any(weapon.kind == "device" for weapon in self._seen.ready().values())
        return not chooses_later or has_device or self._surroundings.can_help(ally)

    def _is_guarded(self, enemy: ImaginedShip) -> bool:
        """Whether the mission hangs on that ship, and no player flies it."""
        entry = self._seen.entry_of(enemy.ship.seat)
        is_key_ship = enemy.ship.seat in self._surroundings.priorities.weights
        return is_key_ship and entry is not None and entry.pilot != PLAYER

    def _weigh_enemy(self, enemy: ImaginedShip) -> None:
        enemy.worth = min(1, enemy.worth)
        if self._is_guarded(enemy):
            enemy.worth = _SITTING_TARGET + 2 * self._character.raids
        elif enemy.orders:
            enemy.worth *= 2 * _SITTING_TARGET

    def _main_target(self) -> ImaginedShip | None:
        """Returns the enemy that it is after."""
        enemies = [other for other in self._surroundings.others if not other.is_ally]
        return max(enemies, key=lambda enemy: enemy.worth, default=None)

    # My courses

    def _course_values(self, my_courses: Courses) -> Generator[None, None, FloatArray]:
        """Returns what each course is worth, whatever is fired from it."""
        surroundings = self._surroundings
        care = self._skill.care
        values = stakes.comfort(surroundings.forecast, self._me, my_courses)
        values += self._post_values(my_courses)
        for other in surroundings.others:
            other.pair_values = surroundings.aura_values(my_courses, other, caution=care)
            other.pair_values += self._collision_values(my_courses, other)
            other.fire_values = np.zeros(other.pair_values.shape)
            other.danger = np.zeros(len(my_courses))
            values += other.pair_values @ other.chances
        if care:
            yield from read_orders(surroundings, my_courses, caution=1)
            for other in surroundings.others:
                values -= care * other.danger
        return values

    def _post_values(self, my_courses: Courses) -> FloatArray:
        surroundings = self._surroundings
        character = self._character
        # It is drawn to the mission's places. Which ships draw it is a matter of its character.
        places = [place for place in surroundings.priorities.attractions if place.reward]
        values = surroundings.attraction_values(my_courses, places)
        target = self._main_target()
        if target is None:
            return values
        if self._leader:
            screening = posts.screening_values(surroundings, my_courses, self._leader, target)
            return values + character.guards * screening
        values += posts.distance_values(surroundings, my_courses, target, character)
        flanking = character.cuts_off + self._skill.teamwork / 2
        return values + flanking * posts.flanking_values(surroundings, my_courses, target)

    def _collision_values(self, my_courses: Courses, other: ImaginedShip) -> FloatArray:
        """Values collisions, with a row for each of my courses and a column for each of its."""
        forecast = self._surroundings.forecast
        collides = stakes.collisions(self._seen, self._me, my_courses, other.ship, other.courses)
        if other.is_ally:
            damage = self._seen.theme.rules.ship.collision_damage
            return np.where(collides, -_CRASH - 2 * damage, 0.0)
        if self._character.rams:
            return collides * _RAM * self._character.rams * min(1, other.worth)
        return stakes.crashes(forecast, self._me, my_courses, other.ship, other.courses)

    def _shortlist(self, my_courses: Courses, values: FloatArray) -> IndexArray:
        luck = self._rng.gumbel(0, _SHORTLIST_LUCK, len(my_courses))
        promise = self._surroundings.promise(my_courses) * my_courses.armed
        count = self._skill.planning_courses + 2 * self._me.identity.plans
        return np.argsort(-(values + promise + luck))[:count]

    # My plans

    def _choose(self, my_courses: Courses, shots: Arsenal, values: FloatArray) -> list[int]:
        """Picks the rows of my plans one by one, each the best beside those before it."""
        count = self._me.identity.plans
        misjudged = min(_MOST_LUCK, self._skill.temperature) * self._rng.random(len(my_courses))
        sure_values = (values + misjudged)[shots.course] + self._sure_values(shots)
        reliefs = {
            index: quarry.relief(shots.harms[index], count)
            for index, quarry in self._quarries.items()
        }
        chosen = []
        for _plan in range(count):
            scores = sure_values.copy()
            for index, quarry in self._quarries.items():
                scores += self._surroundings.others[index].worth * quarry.pressure(
                    reliefs[index], count
                )
            row = int(scores.argmax())
            if scores[row] == -np.inf:  # It has no other order that is any different.
                break
            chosen.append(row)
            for index, quarry in self._quarries.items():
                quarry.note_plan(reliefs[index][row])
            [apart] = hex_distances(my_courses.place[shots.course[row : row + 1]], my_courses.place)
            crowding = _PLANS_APART - np.minimum(apart, _PLANS_APART)
            sure_values -= _SAME_COURSE * crowding[shots.course]
            sure_values[self._adds_nothing(my_courses, shots, row)] = -np.inf
        return chosen

    def _sure_values(self, shots: Arsenal) -> FloatArray:
        """Values each shot for what it does to allies, and to enemies that cannot dodge."""
        entry = self._seen.entry_of(self._me.seat)
        values = -shots.cost
        if entry and entry.cycle:  # There is no saving a weapon for later.
            values = np.where(shots.action == HOLD_FIRE, values, np.maximum(0, values))
        for index, other in enumerate(self._surroundings.others):
            if index in self._quarries:
                continue
            harms = shots.harms[index] @ other.chances
            if other.is_ally:
                devotion = 1 + self._character.guards if other is self._leader else 1
                care = (
                    1
                    if other.ship.seat in self._surroundings.priorities.weights
                    else self._skill.care
                )
                harms = harms * np.where(harms > 0, care, devotion)
            values = values + other.worth * harms
        return values

    def _adds_nothing(self, my_courses: Courses, shots: Arsenal, row: int) -> BoolArray:
        """Says which orders go where that one does, and hold fire or do as it does."""
        _places, centres = field_arrays(self._seen.field)
        ends = my_courses.end[shots.course]
        is_alike = shots.action == shots.action[row]
        if shots.target[row] != NO_TARGET:
            ways = centres[shots.target] - my_courses.start[shots.course]
            is_alike &= np.abs(np.angle(ways * ways[row].conj())) < _SAME_LINE
        return np.asarray((ends == ends[row]) & (is_alike | (shots.action == HOLD_FIRE)))
