"""What stands, lies and flies in the world."""

from dataclasses import dataclass

from pymunk import Body, PivotJoint, Vec2d

from spacewar_arcade.games.final_hope.rules.controls import TICK
from spacewar_arcade.games.final_hope.rules.level import Boost, Patrol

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
        self._next = 0

    @property
    def is_harmless(self) -> bool:
        return self.sated > 0 or self.stunned > 0

    def fly(self, prey: Vec2d | None) -> None:
        at, sight = self.body.position, self.patrol.sight
        self.sated, self.stunned = max(0, self.sated - TICK), max(0, self.stunned - TICK)
        if at.get_distance(self.route[self._next]) < 8 + self.patrol.speed / _DRONE_TURN:
            self._next = (self._next + 1) % len(self.route)
        self.hunting = bool(
            prey is not None
            and not self.is_harmless
            and at.get_distance(prey) < sight
            and min(prey.get_distance(post) for post in self.route) < _LEASH * sight
        )
        goal = prey if prey is not None and self.hunting else self.route[self._next]
        wanted = (goal - at).normalized() * (0 if self.stunned else self.patrol.speed)
        self.body.velocity = self.body.velocity.interpolate_to(wanted, _DRONE_TURN * TICK)
