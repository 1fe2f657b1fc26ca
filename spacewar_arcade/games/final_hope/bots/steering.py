"""Turns the velocity that the autopilot wants into keys, and gets it out when it is stuck."""

from pymunk import Vec2d

from spacewar_arcade.games.final_hope.rules.controls import Keys, heading
from spacewar_arcade.games.final_hope.rules.levels.surfaces import Surface
from spacewar_arcade.games.final_hope.rules.world import World

_DIRECTIONS = (
    Keys.LEFT,
    Keys.RIGHT,
    Keys.UP,
    Keys.UP | Keys.LEFT,
    Keys.UP | Keys.RIGHT,
    Keys.DOWN,
    Keys.DOWN | Keys.LEFT,
    Keys.DOWN | Keys.RIGHT,
)
# The runner is stuck if it has not moved this many points in this many decisions.
_PROGRESS = 20
_PATIENCE = 9
_BACKING_DECISIONS = 6
_BACKING_ANGLES = (0, 0.9, -0.9)  # It backs off another way each time.
_CLOSE_ENOUGH = 20  # A smaller change of velocity needs no key.
_NEARLY_RIGHT = 0.88  # This is the cosine of about 28 degrees.
_COUNTER_STEER = 0.7  # Where it slides, it steers against this share of its velocity.


class Steering:
    def __init__(self, world: World) -> None:
        self._world = world
        self.backing_off: list[Keys] = []  # These keys take the place of the next decisions.
        self._last_place = world.runner.at
        self._stuck_for = 0
        self._times_stuck = 0

    def rest(self) -> None:
        """Notes that the runner stands still on purpose."""
        self._stuck_for = 0

    def notice_being_stuck(self, way: Vec2d) -> None:
        at = self._world.runner.at
        if at.get_distance(self._last_place) > _PROGRESS:
            self._last_place = at
            self._stuck_for = 0
        self._stuck_for += 1
        if self._stuck_for > _PATIENCE:
            self._stuck_for = 0
            self._times_stuck += 1
            angle = _BACKING_ANGLES[self._times_stuck % len(_BACKING_ANGLES)]
            self.backing_off = [_nearest_direction(-way.rotated(angle))] * _BACKING_DECISIONS

    def keys_for(self, velocity: Vec2d, run_key: Keys, held: Keys) -> Keys:
        """Returns the keys that bring the runner to that velocity, given those it holds now."""
        runner = self._world.runner
        push = velocity
        if run_key or self._world.level_map.surface(runner.at) == Surface.ICE:
            push -= runner.velocity * _COUNTER_STEER
        if push.length < _CLOSE_ENOUGH:
            return Keys.NONE
        # It keeps a key that is nearly right, as a hand does.
        if heading(held).dot(push.normalized()) > _NEARLY_RIGHT:
            return (held & ~Keys.RUN) | run_key
        return _nearest_direction(push) | run_key


def _nearest_direction(way: Vec2d) -> Keys:
    return max(_DIRECTIONS, key=lambda keys: heading(keys).dot(way))
