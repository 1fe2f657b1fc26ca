"""The runner's legs: how keys and the ground become motion."""

from pymunk import Vec2d

from spacewar_arcade.games.final_hope.rules.controls import ARROWS, DoubleTap, Keys, heading
from spacewar_arcade.games.final_hope.rules.levels.surfaces import Surface
from spacewar_arcade.games.final_hope.rules.physics import Physics
from spacewar_arcade.games.final_hope.rules.tuning import Tuning

# Weight stands for momentum: a walker cannot shift a crate, and a runner can.
_WALKING_MASS, _RUNNING_MASS = 0.15, 4
_SECOND_WIND = 4  # the power needed to run again after running dry
_SKID = 1.25  # above this many times walking speed, the runner is still sliding


class Runner:
    def __init__(self, physics: Physics, rules: Tuning) -> None:
        self._physics = physics
        self._rules = rules
        self._double_tap = DoubleTap()
        self.taps_run = True  # whether a double tap starts a run
        self._winded = False
        self.at: Vec2d = physics.runner.position
        self.velocity = Vec2d(0, 0)
        self.facing = Keys.DOWN
        self.running = False
        self.striding = False  # whether an arrow is moving its legs

    def steer(self, keys: Keys, surface: Surface, fuel: float) -> None:
        rules, physics, way = self._rules, self._physics, heading(keys)
        asked = (self._double_tap.runs(keys) and self.taps_run) or Keys.RUN in keys
        self._winded = fuel < _SECOND_WIND if self._winded else fuel <= 0
        self.striding = way != (0, 0)
        self.running = asked and self.striding and not self._winded
        if self.striding and way.dot(ARROWS[self.facing]) <= 0:
            self.facing = max(ARROWS, key=lambda arrow: way.dot(ARROWS[arrow]))
        footing = {Surface.MUD: rules.mud_speed, Surface.ROAD: rules.road_speed}.get(surface, 1)
        is_fast = self.velocity.length > _SKID * rules.walk_speed
        has_momentum = self.running or is_fast
        grip = rules.run_grip if has_momentum and surface != Surface.MUD else rules.walk_grip
        if surface == Surface.ICE:
            grip = min(grip, rules.walk_grip * rules.ice_grip)
        mass = _RUNNING_MASS if has_momentum else _WALKING_MASS
        speed = rules.run_speed if self.running else rules.walk_speed
        physics.runner.mass, physics.legs.max_force = mass, mass * grip
        physics.stride.velocity = way * speed * footing
        physics.runner_shape.elasticity = rules.bounce * has_momentum
        physics.can_break = has_momentum

    def follow_body(self) -> None:
        self.at, self.velocity = self._physics.runner.position, self._physics.runner.velocity
