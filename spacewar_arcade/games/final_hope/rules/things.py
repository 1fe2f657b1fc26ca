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

_LISTENING_SECONDS = 0.7  # A listener hunts on for this long after the running stops.
_CHASE = 2.6  # A hunting listener is this many times as fast as on patrol.
LEECH_RATE = 7  # A leech sucks this much power a second.
LEECH_FILL = 36  # It stops when it holds this much.
_LEECH_PERCH = 56  # It settles this far from the relay's middle, where it can be rammed.
_LEECH_BRAKING = 3  # Its speed is at most this many times the distance that is left.
_DRONE_TURN = 5  # The higher this is, the quicker a drone takes up a new course.
_LEASH = 1.8  # A drone hunts no farther from its route than this many times its sight.


@dataclass(eq=False)
class Pickup:
    """A loose spark, or a power-up if it `gives` something."""

    body: Body
    at: Vec2d  # It is kept here, since asking pymunk for hundreds of places is slow.
    power: float = 0
    gives: Boost | None = None
    ready_at: int = 0  # It can be taken from this tick on.


@dataclass(eq=False)
class WellState:
    at: Vec2d
    full: float
    power: float


@dataclass(eq=False)
class Prop:
    """A crate or a boulder, which a running player can shove."""

    body: Body
    friction: PivotJoint
    is_boulder: bool


class Drone:
    def __init__(self, body: Body, patrol: Patrol, route: list[Vec2d]) -> None:
        self.body = body
        self.patrol = patrol
        self.route = route
        self.loot = 0.0
        self.sated = 0.0  # It steals again after this many seconds.
        self.stunned = 0.0
        self.hunting = False
        self.sucking: Vec2d | None = None
        self._next_stop = 0
        self._heard = 0.0

    @property
    def is_harmless(self) -> bool:
        return self.sated > 0 or self.stunned > 0

    def _would_hunt(self, prey: Vec2d, at: Vec2d) -> bool:
        if self.is_harmless:
            return False
        if self.patrol.type == "leech":
            return self.loot < LEECH_FILL
        sight = self.patrol.sight
        if at.get_distance(prey) >= sight:
            return False
        return any(prey.get_distance(stop) < _LEASH * sight for stop in self.route)

    def fly(self, prey: Vec2d | None) -> None:
        """Steers for one tick. `prey` is where the thing is that its type hunts, if anywhere."""
        at = self.body.position
        self.sated = max(0, self.sated - TICK)
        self.stunned = max(0, self.stunned - TICK)
        # It turns to its next stop early, since its course changes slowly.
        turning_distance = 8 + self.patrol.speed / _DRONE_TURN
        if at.get_distance(self.route[self._next_stop]) < turning_distance:
            self._next_stop = (self._next_stop + 1) % len(self.route)

        self.hunting = prey is not None and self._would_hunt(prey, at)
        goal = self.route[self._next_stop]
        speed = self.patrol.speed
        if prey is not None and self.hunting:
            goal = prey
            if self.patrol.type == "listener":
                speed *= _CHASE
            elif self.patrol.type == "leech":
                goal += (self.route[0] - prey).normalized() * _LEECH_PERCH
                speed = min(speed, _LEECH_BRAKING * at.get_distance(goal))
        if self.stunned:
            speed = 0
        wanted = (goal - at).normalized() * speed
        self.body.velocity = self.body.velocity.interpolate_to(wanted, _DRONE_TURN * TICK)

    def hears(self, is_running: bool) -> bool:
        """Listens for one tick, and returns whether it has lately heard running."""
        self._heard = _LISTENING_SECONDS if is_running else self._heard - TICK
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
        """Says whether it needs no power for now: it will burn that long, or is a third full."""
        return self.is_lit and self.charge > min(self.plan.holds / 3, seconds * self.plan.burns)


class Cart:
    def __init__(self, plan: CartRoute, route: list[Vec2d]) -> None:
        self.plan = plan
        self.at = route[0]
        self.ahead = route[1:]
        self.facing = self.ahead[0] - self.at
        self.length = self.left

    @property
    def left(self) -> float:
        """Returns the length of the way that is still ahead."""
        return sum(start.get_distance(end) for start, end in pairwise([self.at, *self.ahead]))

    def roll(self, distance: float) -> None:
        self.facing = self.ahead[0] - self.at
        if self.facing.length <= distance:
            self.at = self.ahead.pop(0)
        else:
            self.at += self.facing.normalized() * distance


class Storm:
    def __init__(self, plan: StormFront, width: float, height: float) -> None:
        self.plan = plan
        ways = {"west": (1, 0), "east": (-1, 0), "south": (0, 1), "north": (0, -1)}
        self.way = Vec2d(*ways[plan.side])
        # The front is measured along the way that it moves. It starts outside the level.
        self.front = min(0, self.way.dot((width, height))) - plan.waits * plan.speed
        self.held_for = 0.0  # The runner has been inside for this many seconds.

    def lead_of(self, at: Vec2d) -> float:
        """Returns how far a place is ahead of the front. It is below 0 inside the storm."""
        return self.way.dot(at) - self.front

    def covers(self, at: Vec2d) -> bool:
        return self.lead_of(at) < 0
