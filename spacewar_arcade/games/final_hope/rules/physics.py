"""The pymunk space of one run: its walls, its bodies and what they hit."""

from dataclasses import dataclass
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

# The fastest that rules allow is 900 points a second: 5 a substep, under every body's radius.
SUBSTEPS = 3
CRATE_SIDE = 34
BOULDER_RADIUS = 27
DRONE_RADIUS = 15
_SPARK_RADIUS = 6
# Collision types, and filter categories as well.
_WALL, _RUNNER, _PROP, _LOOSE, _DRONE, _QUERY = 1, 2, 4, 8, 16, 32
_SOLID = _WALL | _RUNNER | _PROP


@dataclass(frozen=True)
class Collision:
    at: Vec2d
    normal: Vec2d  # from the runner into what it hit
    speed: float
    is_prop: bool


class Physics:
    def __init__(self, level_map: LevelMap) -> None:
        self.space = Space()
        self.space.sleep_time_threshold = 0.5
        self.space.idle_speed_threshold = 1
        self.can_break = False  # whether the runner is in a state to break walls
        self.hits: list[Collision] = []
        self.broken: dict[int, Vec2d] = {}  # in the last tick: each wall, and where it was struck
        self._break_speed = level_map.level.rules.break_speed
        self._walls = [self._add_walls(outlines) for outlines in level_map.outlines]
        self._wall_of = {part: n for n, wall in enumerate(self._walls) if n for part in wall}
        posts = [(at, WELL_RADIUS) for at in level_map.posts]
        for at, radius in [(level_map.relay, RELAY_RADIUS), *posts]:
            self._add(Circle(self.space.static_body, radius, at), _WALL, _SOLID, 1)
        self.runner = self._body(level_map.start, 1)
        self.runner_shape = self._add(Circle(self.runner, RUNNER_RADIUS), _RUNNER, _SOLID, 0)
        # The legs: a joint that pulls the runner toward a wanted velocity, with limited force.
        self.stride = Body(body_type=Body.KINEMATIC)
        self.space.add(self.stride)
        self.legs = self._drag(self.stride, self.runner, 0)
        for mover, other in ((_RUNNER, _WALL), (_RUNNER, _PROP), (_PROP, _WALL)):
            self.space.add_collision_handler(mover, other).begin = self._touch

    def _body(self, at: Vec2d, mass: float, moment: float = float("inf")) -> Body:
        body = Body(mass, moment)
        body.position = at
        self.space.add(body)
        return body

    def _add(self, shape: Shape, kind: int, meets: int, elasticity: float) -> Shape:
        shape.collision_type, shape.elasticity = kind, elasticity
        shape.filter = ShapeFilter(categories=kind, mask=meets)
        self.space.add(shape)
        return shape

    def _add_walls(self, outlines: list[Outline]) -> list[Shape]:
        parts = []
        for *corners, _first_again in outlines:
            for n in range(len(corners)):
                before, start, end, after = (corners[n - back] for back in (3, 2, 1, 0))
                part = Segment(self.space.static_body, start, end, WALL_RADIUS)
                part.set_neighbors(before, after)  # or the runner would catch on each joint
                parts.append(self._add(part, _WALL, _SOLID | _LOOSE, 1))
        return parts

    def _drag(self, floor: Body, body: Body, force: float) -> PivotJoint:
        joint = PivotJoint(floor, body, (0, 0), (0, 0))
        joint.max_bias, joint.max_force = 0, force
        self.space.add(joint)
        return joint

    def add_prop(self, at: Vec2d, is_boulder: bool) -> tuple[Body, PivotJoint]:
        """Its body, and its friction with the ground."""
        shape: Shape
        if is_boulder:
            body = self._body(at, 6, pymunk.moment_for_circle(6, 0, BOULDER_RADIUS))
            shape = Circle(body, BOULDER_RADIUS)
        else:
            body = self._body(at, 1.3, pymunk.moment_for_box(1.3, (CRATE_SIDE, CRATE_SIDE)))
            shape = pymunk.Poly.create_box(body, (CRATE_SIDE - 4, CRATE_SIDE - 4), 2)
        self._add(shape, _PROP, _SOLID, 0.5)
        spin = pymunk.GearJoint(self.space.static_body, body, 0, 1)
        spin.max_bias, spin.max_force = 0, 3000
        self.space.add(spin)
        return body, self._drag(self.space.static_body, body, 0)

    def add_loose(self, at: Vec2d) -> Body:
        """A spark or a power-up, which only walls stop."""
        body = self._body(at, 0.01)
        self._add(Circle(body, _SPARK_RADIUS), _LOOSE, _WALL | _QUERY, 0.7)
        self._drag(self.space.static_body, body, 3.2)
        return body

    def add_drone(self, at: Vec2d) -> Body:
        body = self._body(at, 1)
        self._add(Circle(body, DRONE_RADIUS), _DRONE, _QUERY, 0)
        return body

    def remove(self, body: Body) -> None:
        self.space.remove(*body.constraints, *body.shapes, body)

    def loose_near(self, distance: float) -> list[Body]:
        return self._near(_LOOSE, distance - _SPARK_RADIUS)

    def drones_touching(self) -> list[Body]:
        return self._near(_DRONE, RUNNER_RADIUS)

    def _near(self, kind: int, distance: float) -> list[Body]:
        wanted = ShapeFilter(categories=_QUERY, mask=kind)
        found = self.space.point_query(self.runner.position, distance, wanted)
        found.sort(key=lambda one: (one.distance, one.point))
        return [one.shape.body for one in found if one.shape]

    def _touch(self, arbiter: Arbiter, space: Space, data: Any) -> bool:
        mover, other = arbiter.shapes
        speed = (mover.body.velocity - other.body.velocity).dot(arbiter.normal)
        at, is_runner = arbiter.contact_point_set.points[0].point_b, mover is self.runner_shape
        if wall := self._wall_of.get(other):
            if speed >= self._break_speed and (self.can_break or not is_runner):
                self.broken.setdefault(wall, at)
            if wall in self.broken:
                return False
        if is_runner:
            self.hits.append(Collision(at, arbiter.normal, speed, other.collision_type == _PROP))
        return True

    def step(self) -> None:
        self.hits.clear()
        self.broken.clear()
        self.runner.activate()
        for _substep in range(SUBSTEPS):
            self.space.step(TICK / SUBSTEPS)
        for wall in self.broken:
            self.space.remove(*self._walls[wall])
