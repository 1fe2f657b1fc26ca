"""`easy`, `normal` and `hard`: one way of thinking, with more or less care.

A captain weighs every pair of its own and another ship's courses. `hard` then plays the turn
against itself for some rounds (smoothed fictitious play), and draws its order from the mixture
that results, so that no single answer to it is right. Where an enemy shows a habit, it plays
against the habit instead.
"""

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
from spacewar_arcade.games.spacewar.rules.geometry.field import distance
from spacewar_arcade.games.spacewar.rules.geometry.paths import FloatArray, IndexArray
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.rules.state import Order

MOST_TARGETS = 150
_MOST_ENEMIES, _MOST_ALLIES = 3, 5  # that it looks at, the nearest first
_PATIENCE = 40  # turns, after which a captain takes twice the risks to avoid a draw
_SEEKING = 0.6  # points of shields for each step toward an enemy that is out of reach
_AMBUSH = 0.35  # of its damage: what a mine is worth that lies in an enemy's way
_BREACH = 4  # what a shot at a wall in its way is worth


@dataclass(frozen=True)
class Captain:
    own_courses: int  # how many it weighs
    other_courses: int  # how many it imagines for each other ship
    whim: float  # how many points of shields it may give up on a choice
    rounds: int = 0  # of "it knows that I know"
    learns: bool = False
    slips: float = 0  # the share of its shots that it aims a hex or two off
    daring: float = 1.15  # its own next shot, against the enemy's
    caution: float = 1  # the shots it takes now, against those it lands
    naive: float = 0.6  # the share of its belief that the enemy just flies and shoots

    def __call__(self, seen: Observation, rng: Random) -> Generator[None, None, Order]:
        return _Plan(self, seen, np.random.default_rng(rng.getrandbits(64))).order()


class _Plan:
    def __init__(self, captain: Captain, seen: Observation, rng: np.random.Generator) -> None:
        assert seen.me
        self.captain, self.seen, self.rng, self.me = captain, seen, rng, seen.me
        self.priorities = priorities_of(seen, self.me)
        self.caution = captain.caution * self.priorities.weights.get(self.me.seat, 1) ** 0.5
        self.others: list[ImaginedShip] = []

    def _gap(self, ship: SeenShip) -> float:
        return distance(self.me.known.at, ship.known.at) / self.priorities.weights.get(ship.seat, 1)

    def order(self) -> Generator[None, None, Order]:
        seen, captain, me = self.seen, self.captain, self.me
        ships = sorted((s for s in seen.ships if s.alive and s is not me), key=self._gap)
        allies = [ship for ship in ships if ship.identity.side == me.identity.side]
        # A sentry is looked at only if there is room, unless the mission hangs on it.
        enemies = [ship for ship in ships if ship.identity.side != me.identity.side]
        enemies.sort(key=lambda s: s.identity.is_sentry and s.seat not in self.priorities.weights)
        own = courses_of(seen, me, self.rng)
        room = stakes.room_to_dodge(seen, me, own)
        for ship in (*enemies[:_MOST_ENEMIES], *allies[:_MOST_ALLIES]):
            yield
            self.others.append(self._imagine(own, room, ship, len(allies)))
        yield
        values = stakes.comfort(seen, me, own) + sum(self._drawn(own))
        crowd = 1 + len(ships) // 6
        rows = self._shortlist(own, values, max(3, captain.own_courses * 2 // (1 + crowd)))
        own, self.values = own.only(rows), values[rows]
        for other in self.others:
            # An ally is looked at closely by every captain: hitting it is never a matter of skill.
            other.narrow(rows, -(-(48 if other.worth < 0 else captain.other_courses) // crowd))
            yield from other.take_aim(own, crowd)
        victims = {other.ship.seat: other.courses for other in self.others}
        marks = [other.courses for other in self.others if other.worth > 0]
        targets = arsenal.targets_near(seen, marks, MOST_TARGETS // crowd)
        shots = yield from arsenal.all_aimed(seen, me, own, targets, victims)
        self.arsenal = Arsenal(own, [*victims.values()], [*shots, *self._other_uses(own)])
        shot = yield from self._choose(own)
        return self._order(own, shot)

    def _imagine(self, own: Courses, room: FloatArray, ship: SeenShip, allies: int) -> ImaginedShip:
        seen, me, captain = self.seen, self.me, self.captain
        other, weight = (
            ImaginedShip(seen, me, ship, self.rng),
            self.priorities.weights.get(ship.seat),
        )
        if weight:
            other.worth = weight * (other.worth if other.worth < 0 else 1)
        if captain.learns:
            other.study()
        theirs = other.courses
        other.standing = stakes.crashes(seen, me, own, ship, theirs)
        if other.worth >= 1:
            marks = sum(s.alive and s.identity.side != ship.identity.side for s in seen.ships)
            other.attention = (stakes.HIDDEN if me.cloaked else 1) * 2 / (1 + marks)
            daring = captain.daring * self.priorities.boldness * (1 + seen.turn / _PATIENCE)
            gap, dodge = own.end[:, None] - theirs.end, stakes.room_to_dodge(seen, ship, theirs)
            ours = other.worth * stakes.threat(seen, me, ship, theirs, gap, dodge)
            danger = stakes.threat(seen, ship, me, own, gap.T, room).T * 2 / (2 + allies)
            other.standing += stakes.FORESIGHT * (daring * ours - danger)
        return other

    def _pulls(self) -> list[Attraction]:
        quarry = next((other for other in self.others if other.worth >= 1), None)
        if not quarry:
            return self.priorities.pulls
        ranges = [weapon.range or 6 for weapon in self.seen.weapons().values() if weapon.is_aimed]
        # The longer a battle goes on, the more it closes in.
        keenness = _SEEKING * self.priorities.boldness * (1 + self.seen.turn / 10)
        seeking = Attraction(quarry.ship.known.at, keenness, min(6, max(ranges, default=6)))
        return [*self.priorities.pulls, seeking]

    def _drawn(self, own: Courses) -> Iterator[FloatArray]:
        return (stakes.drawn(self.seen, own, pull) for pull in self._pulls())

    def _shortlist(self, own: Courses, values: FloatArray, most: int) -> IndexArray:
        """Promising courses, varied by chance: three attacking for each that holds fire."""
        seen, turn, bearing = self.seen, self.seen.theme.rules.turn, np.zeros(len(own))
        for other in self.others:
            values = values + other.standing @ other.flies
            for weapon in seen.ready().values() if other.worth >= 1 else ():
                if weapon.arcs and weapon.is_aimed:
                    gap = other.courses.at(weapon.tick, turn) @ other.flies - own.at(
                        weapon.tick, turn
                    )
                    bears = paths.bears(seen.field.rules, weapon, own.heading, gap)
                    hope = stakes.promise(seen, self.me, weapon, other.ship, gap, np.array(25.0))
                    bearing = np.maximum(bearing, bears * hope)
        ranked = np.argsort(-(values + bearing + self.rng.gumbel(0, 4, len(own))))
        armed = own.armed[ranked]
        idle = ranked[~armed][: max(1, most // 4) if armed.any() else most]
        return np.concatenate((ranked[armed][: most - len(idle)], idle))

    def _other_uses(self, own: Courses) -> Iterator[Shots]:
        """Laying a mine, and shooting a way through."""
        seen, me, here = self.seen, self.me, np.array([complex(*self.me.known.at)])
        victims, armed = [other.courses for other in self.others], np.flatnonzero(own.armed)
        wall = next(
            filter(None, (wall_before(seen, me.known.at, p.place) for p in self._pulls())), None
        )
        for action, weapon in seen.ready().items():
            damage = arms.power(seen.theme, me.identity.stats, weapon)
            cost = stakes.cost_of(seen, me, weapon)
            if not weapon.is_aimed and all(mine.at != me.known.at for mine in seen.mines):
                chance = sum(
                    np.sign(other.worth) * other.flies @ np.clip(1.9 - gaps[0] / 7, 0, 1)
                    for other in self.others
                    for gaps in [hex_distances(here, other.courses.place)]
                )
                room = (weapon.size + seen.theme.size_of(me.identity.race)) / 2
                away = own.end[armed] - own.start[armed]
                is_clear = np.maximum(np.abs(away.real), np.abs(away.imag)) > room
                leaves = armed[is_clear & (own.speed[armed] > weapon.blast)]
                costs = np.full(len(leaves), cost - _AMBUSH * damage * min(1, chance))
                yield arsenal.harmless(action, leaves, NO_TARGET, costs, victims)
            elif weapon.is_aimed and wall and damage:
                ground, turn, target = (
                    seen.ground,
                    seen.theme.rules.turn,
                    seen.field.hexes.index(wall),
                )
                course, aims = ballistics.worth_aiming(
                    ground, turn, weapon, own, np.array([target]), []
                )
                traced = ballistics.Volleys.of(ground, turn, weapon, own, course, aims).traced[0][1]
                gaps = np.abs(
                    own.at(weapon.tick, turn)[course] - complex(*seen.field.centres[wall])
                )
                farthest = (
                    traced.total.reshape(len(course), -1).max(axis=1) if len(course) else gaps
                )
                course = course[farthest + seen.field.rules.hex_width * 0.6 > gaps]
                costs = np.full(len(course), -_BREACH - damage / 20)
                yield arsenal.harmless(action, course, target, costs, victims)

    def _answer(self) -> tuple[FloatArray, IndexArray]:
        """How likely I am to take each course, and my best shot from it."""
        by_shot, values, whim = -self.arsenal.cost, self.values.copy(), self.captain.whim
        for other, harms in zip(self.others, self.arsenal.harms, strict=True):
            by_shot = by_shot + other.worth * (harms @ other.flies.astype(np.float32))
            values += other.standing @ other.flies - self.caution * other.hurts
        # Luck picks among the shots that are worth firing, and makes no other so.
        best = self.arsenal.best(by_shot + (by_shot > 0) * whim * self.rng.random(len(by_shot)))
        return softmax(by_shot[best] + values, whim), best

    def _choose(self, own: Courses) -> Generator[None, None, int]:
        captain, answers = self.captain, [self._answer()]
        pairs = zip(self.others, self.arsenal.harms, strict=True)
        thinkers = [
            (o, gain, o.flies, o.hurts, np.zeros(len(o.flies))) for o, gain in pairs if o.thinks
        ]
        i_fly = np.full(len(own), 1 / len(own), np.float32)
        for round_ in range(1, captain.rounds + 1):
            yield
            (chances, shots), step = answers[-1], 1 / (round_ + 1)
            i_fly += step * (chances - i_fly)
            for other, gain, flies, hurts, i_hurt in thinkers:
                i_hurt += step * (chances @ gain[shots] - i_hurt)
                [loss] = other.arsenal.harms
                by_shot = loss @ i_fly - other.arsenal.cost
                best = other.arsenal.best(by_shot)
                reply = softmax(by_shot[best] + other.comfort - i_hurt - i_fly @ other.standing, 2)
                wary = (1 - captain.naive) * (1 - other.steers_by_habit)
                steers = wary * reply + (1 - wary) * flies
                other.flies = other.flies + step * (steers - other.flies)
                wary = (1 - captain.naive) * (1 - other.aims_by_habit)
                aims = wary * (reply @ loss[best]) + (1 - wary) * hurts
                other.hurts = other.hurts + step * (aims - other.hurts)
            answers.append(self._answer())
        chances, shots = answers[self.rng.integers(len(answers) // 3, len(answers))]
        return int(shots[(np.log(chances + 1e-300) + self.rng.gumbel(size=len(own))).argmax()])

    def _order(self, own: Courses, shot: int) -> Order:
        seen, action, index = self.seen, self.arsenal.action[shot], self.arsenal.target[shot]
        destination = own.destination(self.arsenal.course[shot])
        if index == NO_TARGET:
            return Order(destination, action)
        helm, target = seen.helm(action), seen.field.hexes[index]
        # Hitting an ally is never a matter of skill.
        if self.rng.random() < self.captain.slips and all(o.worth > 0 for o in self.others):
            near = helm.targets(destination, seen.field.within(target, 3))
            target = near[self.rng.integers(len(near))]
        return Order(destination, action, target)
