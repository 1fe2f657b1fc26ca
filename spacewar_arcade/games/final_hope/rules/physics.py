"""The pymunk space of one run: its walls, its bodies and what they hit."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import pymunk
from pymunk import Arbiter, Body, Circle, PivotJoint, Segment, Shape, ShapeFilter, Space, Vec2d

from spacewar_arcade.games.final_hope.rules.controls import TICK
from spacewar_arcade.games.final_hope.rules.levels.level_map import (
    RELAY_RADIUS,
    RUNNER_RADIUS,
    WALL_RADIUS,
    WELL_RADIUS,
    LevelMap,
)
from spacewar_arcade.games.final_hope.rules.levels.outlines import Outline

# The rules allow 900 points a second. That is 5 a substep, which is less than any body's radius,
# so nothing passes through a wall.
SUBSTEPS = 3
CRATE_SIDE = 34
BOULDER_RADIUS = 27
DRONE_RADIUS = 15
_SPARK_RADIUS = 6
_CRATE_CORNER = 2  # A crate's corners are rounded by this radius.
# Masses are relative to each other. `runner.py` sets the runner's in each tick.
_BOULDER_MASS = 6
_CRATE_MASS = 1.3
_SPARK_MASS = 0.01
_SPARK_FRICTION = 3.2  # This force brings a spilt spark to rest.
_SPIN_FRICTION = 3000  # This torque stops a prop from spinning.
# These bits are both pymunk's collision types and its filter categories.
_WALL = 1
_RUNNER = 2
_PROP = 4
_LOOSE = 8
_DRONE = 16
_QUERY = 32
_SOLID = _WALL | _RUNNER | _PROP


@dataclass(frozen=True)
class Collision:
    at: Vec2d
    normal: Vec2d  # It points from the runner into what was hit.
    speed: float
    is_prop: bool


class Physics:
    def __init__(self, level_map: LevelMap) -> None:
        self.space = Space()
        self.space.sleep_time_threshold = 0.5
        self.space.idle_speed_threshold = 1
        self.can_break = False  # The runner breaks walls only with momentum.
        self.hits: list[Collision] = []
        self.broken: dict[int, Vec2d] = {}  # These walls fell in the last tick, struck there.
        self._break_speed = level_map.level.rules.break_speed
        self._walls = [self._add_walls(outlines) for outlines in level_map.outlines]
        # Wall 0 is the rock, which never breaks.
        self._wall_of: dict[Shape, int] = {}
        for number, parts in enumerate(self._walls[1:], 1):
            self._wall_of |= dict.fromkeys(parts, number)
        self._add_post(level_map.relay, RELAY_RADIUS)
        for at in level_map.posts:
            self._add_post(at, WELL_RADIUS)
        self.runner = self._add_body(level_map.start, mass=1)
        outline = Circle(self.runner, RUNNER_RADIUS)
        self.runner_shape = self._add_shape(outline, _RUNNER, meets=_SOLID, elasticity=0)
        # `stride` is a bodiless point that moves at the wanted velocity. The legs are a joint that
        # pulls the runner toward that velocity, with limited force.
        self.stride = Body(body_type=Body.KINEMATIC)
        self.space.add(self.stride)
        self.legs = self._add_friction(self.stride, self.runner, force=0)
        for mover, other in ((_RUNNER, _WALL), (_RUNNER, _PROP), (_PROP, _WALL)):
            self.space.add_collision_handler(mover, other).begin = self._on_collision

    def _add_post(self, at: Vec2d, radius: float) -> None:
        post = Circle(self.space.static_body, radius, at)
        self._add_shape(post, _WALL, meets=_SOLID, elasticity=1)

    def _add_body(self, at: Vec2d, mass: float, moment: float = float("inf")) -> Body:
        body = Body(mass, moment)
        body.position = at
        self.space.add(body)
        return body

    def _add_shape(self, shape: Shape, kind: int, meets: int, elasticity: float) -> Shape:
        shape.collision_type = kind
        shape.elasticity = elasticity
        shape.filter = ShapeFilter(categories=kind, mask=meets)
        self.space.add(shape)
        return shape

    def _add_walls(self, outlines: list[Outline]) -> list[Shape]:
        parts = []
        for *corners, _first_again in outlines:
            for n in range(len(corners)):
                # Negative indices wrap round, which closes the outline.
                before, start, end, after = (corners[n - back] for back in (3, 2, 1, 0))
                part = Segment(self.space.static_body, start, end, WALL_RADIUS)
                part.set_neighbors(before, after)  # Or the runner would catch on each joint.
                parts.append(self._add_shape(part, _WALL, meets=_SOLID | _LOOSE, elasticity=1))
        return parts

    def _add_friction(self, floor: Body, body: Body, force: float) -> PivotJoint:
        """Adds a joint that drags a body toward the floor's velocity with at most that force."""
        joint = PivotJoint(floor, body, (0, 0), (0, 0))
        joint.max_bias = 0
        joint.max_force = force
        self.space.add(joint)
        return joint

    def add_prop(self, at: Vec2d, is_boulder: bool) -> tuple[Body, PivotJoint]:
        """Adds a crate or a boulder. Returns its body and its friction with the ground."""
        shape: Shape
        if is_boulder:
            moment = pymunk.moment_for_circle(_BOULDER_MASS, 0, BOULDER_RADIUS)
            body = self._add_body(at, _BOULDER_MASS, moment)
            shape = Circle(body, BOULDER_RADIUS)
        else:
            moment = pymunk.moment_for_box(_CRATE_MASS, (CRATE_SIDE, CRATE_SIDE))
            body = self._add_body(at, _CRATE_MASS, moment)
            inner_side = CRATE_SIDE - 2 * _CRATE_CORNER
            shape = pymunk.Poly.create_box(body, (inner_side, inner_side), _CRATE_CORNER)
        self._add_shape(shape, _PROP, meets=_SOLID, elasticity=0.5)
        spin = pymunk.GearJoint(self.space.static_body, body, phase=0, ratio=1)
        spin.max_bias = 0
        spin.max_force = _SPIN_FRICTION
        self.space.add(spin)
        return body, self._add_friction(self.space.static_body, body, force=0)

    def add_loose(self, at: Vec2d) -> Body:
        """Adds a spark or a power-up, which only walls stop."""
        body = self._add_body(at, _SPARK_MASS)
        self._add_shape(Circle(body, _SPARK_RADIUS), _LOOSE, meets=_WALL | _QUERY, elasticity=0.7)
        self._add_friction(self.space.static_body, body, _SPARK_FRICTION)
        return body

    def add_drone(self, at: Vec2d) -> Body:
        body = self._add_body(at, mass=1)
        self._add_shape(Circle(body, DRONE_RADIUS), _DRONE, meets=_QUERY, elasticity=0)
        return body

    def remove(self, body: Body) -> None:
        self.space.remove(*body.constraints, *body.shapes, body)

    def loose_near(self, distance: float) -> list[Body]:
        return self._near(_LOOSE, distance - _SPARK_RADIUS)

    def drones_touching(self) -> list[Body]:
        return self._near(_DRONE, RUNNER_RADIUS)

    def _near(self, kind: int, distance: float) -> list[Body]:
        """Returns the bodies of that kind within a distance of the runner, the nearest first."""
        wanted = ShapeFilter(categories=_QUERY, mask=kind)
        found = self.space.point_query(self.runner.position, distance, wanted)
        found.sort(key=lambda hit: (hit.distance, hit.point))
        return [hit.shape.body for hit in found if hit.shape]

    @cached_property
    def wall_middles(self) -> dict[int, Vec2d]:
        """Gives each brittle wall the place on its outline that is nearest to its middle."""
        middles = {}
        for wall, parts in enumerate(self._walls[1:], 1):
            corners = [part.a for part in parts if isinstance(part, Segment)]
            if corners:
                middle = sum(corners, Vec2d(0, 0)) / len(corners)
                middles[wall] = min(corners, key=middle.get_distance)
        return middles

    def break_walls_near(self, at: Vec2d, distance: float) -> dict[int, Vec2d]:
        """Takes away the brittle walls within that distance. Returns where each was struck."""
        broken = {}
        walls_only = ShapeFilter(categories=_RUNNER, mask=_WALL)
        for hit in self.space.point_query(at, distance, walls_only):
            if hit.shape in self._wall_of:
                broken[self._wall_of[hit.shape]] = hit.point
        for wall in sorted(broken):
            self.space.remove(*self._walls[wall])
        return broken

    def _on_collision(self, arbiter: Arbiter, space: Space, data: Any) -> bool:
        """Notes a collision as it begins. Returns False to let the mover through a broken wall."""
        mover, other = arbiter.shapes
        speed = (mover.body.velocity - other.body.velocity).dot(arbiter.normal)
        at = arbiter.contact_point_set.points[0].point_b
        is_runner = mover is self.runner_shape
        if wall := self._wall_of.get(other):
            if speed >= self._break_speed and (self.can_break or not is_runner):
                self.broken.setdefault(wall, at)
            if wall in self.broken:
                return False
        if is_runner:
            is_prop = other.collision_type == _PROP
            self.hits.append(Collision(at, arbiter.normal, speed, is_prop))
        return True

    def step(self) -> None:
        self.hits.clear()
        self.broken.clear()
        self.runner.activate()
        for _substep in range(SUBSTEPS):
            self.space.step(TICK / SUBSTEPS)
        for wall in self.broken:
            self.space.remove(*self._walls[wall])
