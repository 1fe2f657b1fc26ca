"""The runner's legs: how keys and the ground become motion."""

from pymunk import Vec2d

from spacewar_arcade.games.final_hope.rules.controls import (
    ARROWS,
    TICK,
    DoubleTap,
    Keys,
    heading,
    nearest_arrow,
)
from spacewar_arcade.games.final_hope.rules.levels.surfaces import Surface
from spacewar_arcade.games.final_hope.rules.physics import Physics
from spacewar_arcade.games.final_hope.rules.tuning import Tuning

# Weight stands for momentum: a walker cannot shift a crate, and a runner can.
_WALKING_MASS = 0.15
_RUNNING_MASS = 4
_SECOND_WIND = 4  # After running dry, it takes this much power to run again.
_SKID = 1.25  # Above this many times walking speed, the runner is still sliding.
_DASH_SPEED = 880  # It stays below the speed at which a body could pass through a wall.


class Runner:
    def __init__(self, physics: Physics, rules: Tuning) -> None:
        self._physics = physics
        self._rules = rules
        self._double_tap = DoubleTap()
        self.taps_run = True  # The player can switch the double tap off.
        self._is_winded = False
        self.at: Vec2d = physics.runner.position
        self.velocity = Vec2d(0, 0)
        self.facing = Keys.DOWN
        self.running = False
        self.striding = False  # It is set while an arrow is held.
        self.aim = Vec2d(0, -1)  # This is the way that the arrows last pointed.
        self._dash_ticks = 0  # A dash has this many left.

    @property
    def is_dashing(self) -> bool:
        return self._dash_ticks > 0

    def steer(self, keys: Keys, surface: Surface, fuel: float) -> None:
        """Sets the legs for one tick. `fuel` is the power that running may burn."""
        way = heading(keys)
        wants_to_run = (self._double_tap.runs(keys) and self.taps_run) or Keys.RUN in keys
        if fuel <= 0:
            self._is_winded = True
        elif fuel >= _SECOND_WIND:
            self._is_winded = False
        self.striding = way != (0, 0)
        self.running = wants_to_run and self.striding and not self._is_winded
        if self.striding and way.dot(ARROWS[self.facing]) <= 0:
            self.facing = nearest_arrow(way)
        if self.striding:
            self.aim = way
        if not self.is_dashing:
            self._drive_legs(way, surface)

    def dash(self) -> None:
        """Throws the runner along its aim. It coasts, so no ground has any hold on it."""
        physics = self._physics
        self._dash_ticks = round(self._rules.dash_length / _DASH_SPEED / TICK)
        physics.runner.mass = _RUNNING_MASS
        physics.runner.velocity = self.aim * _DASH_SPEED
        physics.legs.max_force = 0
        physics.runner_shape.elasticity = 0  # It slides along rock, and does not bounce off.
        physics.can_break = True

    def count_dash_down(self) -> bool:
        """Counts one tick of a dash, and brakes at its end. Returns whether it ended just now."""
        if not self.is_dashing:
            return False
        self._dash_ticks -= 1
        if self.is_dashing:
            return False
        pace = self._rules.run_speed if self.running else self._rules.walk_speed
        self.velocity = self.velocity.normalized() * min(pace, self.velocity.length)
        self._physics.runner.velocity = self.velocity
        return True

    def _drive_legs(self, way: Vec2d, surface: Surface) -> None:
        rules = self._rules
        physics = self._physics
        footing = {Surface.MUD: rules.mud_speed, Surface.ROAD: rules.road_speed}.get(surface, 1)
        is_fast = self.velocity.length > _SKID * rules.walk_speed
        has_momentum = self.running or is_fast
        grip = rules.run_grip if has_momentum and surface != Surface.MUD else rules.walk_grip
        if surface == Surface.ICE:
            grip = min(grip, rules.walk_grip * rules.ice_grip)
        mass = _RUNNING_MASS if has_momentum else _WALKING_MASS
        speed = rules.run_speed if self.running else rules.walk_speed
        physics.runner.mass = mass
        physics.legs.max_force = mass * grip
        physics.stride.velocity = way * speed * footing
        physics.runner_shape.elasticity = rules.bounce if has_momentum else 0
        physics.can_break = has_momentum

    def follow_body(self) -> None:
        self.at = self._physics.runner.position
        self.velocity = self._physics.runner.velocity
