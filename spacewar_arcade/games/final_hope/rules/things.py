"""What stands, lies and flies in the world."""

from dataclasses import dataclass
from itertools import pairwise

from pymunk import Body, PivotJoint, Vec2d

from spacewar_arcade.games.final_hope.rules.controls import TICK
from spacewar_arcade.games.final_hope.rules.levels.model import (
    Boost,
    CartRoute,
    OutlyingRelay,
    Patrol,
    StormFront,
)

_EARS = 0.7  # seconds for which a listener goes on after the running stops
_CHASE = 2.6  # a listener's speed then, against that of its patrol
LEECH_RATE, LEECH_FILL = 7, 36  # power a second, and in all
_DRONE_TURN = 5  # how quickly it takes up a new course
_LEASH = 1.8  # how far from its post a drone hunts, in ranges of its sight


@dataclass(eq=False)
class Pickup:
    """A spark, or with `gives` a power-up."""

    body: Body
    at: Vec2d  # kept here, because asking pymunk for hundreds of places each frame is slow
    power: float = 0
    gives: Boost | None = None
    ready_at: int = 0  # the tick from which it can be taken


@dataclass(eq=False)
class WellState:
    at: Vec2d
    full: float
    power: float


@dataclass(eq=False)
class Prop:
    body: Body
    friction: PivotJoint
    is_boulder: bool


class Drone:
    def __init__(self, body: Body, patrol: Patrol, route: list[Vec2d]) -> None:
        self.body = body
        self.patrol = patrol
        self.route = route
        self.loot = 0.0
        self.sated = 0.0  # seconds until it steals again
        self.stunned = 0.0
        self.hunting = False
        self.sucking: Vec2d | None = None
        self._next = 0
        self._heard = 0.0

    @property
    def is_harmless(self) -> bool:
        return self.sated > 0 or self.stunned > 0

    def fly(self, prey: Vec2d | None) -> None:
        """`prey` is whatever its type goes for, if there is any."""
        at, sight, kind = self.body.position, self.patrol.sight, self.patrol.type
        self.sated, self.stunned = max(0, self.sated - TICK), max(0, self.stunned - TICK)
        if at.get_distance(self.route[self._next]) < 8 + self.patrol.speed / _DRONE_TURN:
            self._next = (self._next + 1) % len(self.route)
        self.hunting = bool(
            prey is not None
            and not self.is_harmless
            and (
                self.loot < LEECH_FILL
                if kind == "leech"
                else at.get_distance(prey) < sight
                and min(prey.get_distance(post) for post in self.route) < _LEASH * sight
            )
        )
        goal, speed = self.route[self._next], self.patrol.speed
        if prey is not None and self.hunting:
            goal, speed = prey, speed * (_CHASE if kind == "listener" else 1)
            if kind == "leech":  # it settles beside the relay, where it can be rammed
                goal += (self.route[0] - prey).normalized() * 56
                speed = min(speed, 3 * at.get_distance(goal))
        wanted = (goal - at).normalized() * (0 if self.stunned else speed)
        self.body.velocity = self.body.velocity.interpolate_to(wanted, _DRONE_TURN * TICK)

    def hears(self, is_running: bool) -> bool:
        self._heard = _EARS if is_running else self._heard - TICK
        return self._heard > 0


@dataclass(eq=False)
class Outpost:
    """An outlying relay. It lights up when it is full, and stays lit until it is empty."""

    at: Vec2d
    plan: OutlyingRelay
    charge: float = 0
    is_lit: bool = False

    @property
    def room(self) -> float:
        return self.plan.holds - self.charge

    def lasts(self, seconds: float) -> bool:
        return self.is_lit and self.charge > min(self.plan.holds / 3, seconds * self.plan.burns)


class Cart:
    def __init__(self, plan: CartRoute, route: list[Vec2d]) -> None:
        self.plan = plan
        self.at, *self.ahead = route
        self.facing = self.ahead[0] - self.at
        self.length = self.left

    @property
    def left(self) -> float:
        return sum(a.get_distance(b) for a, b in pairwise([self.at, *self.ahead]))

    def roll(self, distance: float) -> None:
        self.facing = self.ahead[0] - self.at
        is_there = self.facing.length <= distance
        self.at = self.ahead.pop(0) if is_there else self.at + self.facing.normalized() * distance


class Storm:
    def __init__(self, plan: StormFront, width: float, height: float) -> None:
        self.plan = plan
        ways = {"west": (1, 0), "east": (-1, 0), "south": (0, 1), "north": (0, -1)}
        self.way = Vec2d(*ways[plan.side])
        self.front = min(0, self.way.dot((width, height))) - plan.waits * plan.speed
        self.held_for = 0.0  # seconds that the runner has been inside

    def lead_of(self, at: Vec2d) -> float:
        """Returns how far a place is ahead of the front. It is below 0 inside the storm."""
        return self.way.dot(at) - self.front

    def covers(self, at: Vec2d) -> bool:
        return self.lead_of(at) < 0
