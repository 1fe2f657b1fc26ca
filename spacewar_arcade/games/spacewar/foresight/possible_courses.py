"""Which of a ship's possible courses a shot would hit, if nothing else came between."""

import numpy as np

from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE, Weapon
from spacewar_arcade.games.spacewar.rules.geometry import hulls
from spacewar_arcade.games.spacewar.rules.geometry.field import (
    Hex,
    Point,
    direction,
    distance,
    quarter_turns,
)
from spacewar_arcade.games.spacewar.rules.geometry.paths import (
    ComplexArray,
    IndexArray,
    ShotPath,
    paths_from,
)
from spacewar_arcade.games.spacewar.rules.movement import Helm, point_at
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.pilots.known_orders import known_order


class PossibleCourses:
    """Follows a visible ship on every course that it could fly.

    A course is known by its index in `destinations`. Points in arrays are complex numbers, x + yj.
    """

    def __init__(self, seen: Observation, seat: int) -> None:
        theme = seen.theme
        ship = seen.ships[seat]
        centres = seen.field.centres
        order = known_order(seen, ship)
        race = ship.identity.race
        helm = seen.helm(order.action if order else HOLD_FIRE, seat)
        self.seat = seat
        self._seen = seen
        self._ticks = theme.rules.turn.ticks
        self.destinations = [order.destination] if order else sorted(seen.reach(seat))

        mask = seen.masks.get(race)
        self._hulls = []
        for destination in self.destinations:
            turns = 0 if ship.identity.is_sentry else quarter_turns(helm.heading(destination))
            self._hulls.append(hulls.hull_of(mask, theme.size_of(race), turns))
        # `_boxes` has a column for each box of each hull: its course, x, y and half sides.
        boxes = [(course, *box) for course, hull in enumerate(self._hulls) for box in hull]
        self._boxes = np.array(boxes).T

        start = complex(*centres[helm.at])
        ends = np.array([complex(*centres[place]) for place in self.destinations])
        jumps = bool(order and helm.is_jump(order.destination))
        # On a course from x = 0 to x = 1, a ship's x is the share of the way that it has come.
        progress = [
            point_at(theme, Point(0, 0), Point(1, 0), jumps, tick).x
            for tick in range(self._ticks + 1)
        ]
        # `_positions` has a row for each tick and a column for each course.
        self._positions = start + np.outer(progress, ends - start)

    def hit_by(self, helm: Helm, destination: Hex, target: Hex) -> list[Hex]:
        """Returns the ends of the courses on which that shot would hit the ship."""
        weapon = helm.weapon
        assert weapon
        aim = helm.field.centres[target]
        struck: set[int] = set()
        for tick in range(weapon.tick, weapon.last_tick + 1):
            muzzle = helm.muzzle(destination, tick)
            for path in paths_from(helm.ground, weapon, self._ticks, muzzle, aim):
                if weapon.kind == "beam":
                    direct_hits = self._in_beam(weapon, path, tick, aim)
                    end_tick = tick
                else:
                    direct_hits, end_tick = self._in_flight(weapon, path)
                struck |= direct_hits | self._in_blast(weapon, path, end_tick)
        return [self.destinations[course] for course in sorted(struck)]

    def _position(self, tick: int, course: int) -> Point:
        position = self._positions[tick, course]
        return Point(float(position.real), float(position.imag))

    def _in_beam(self, weapon: Weapon, path: ShotPath, tick: int, aim: Point) -> set[int]:
        """Returns the courses on which the ship is in the way of a beam fired on that tick."""
        start = path.legs[0].start
        way = direction(start, aim)
        length = min(path.length, self._seen.field.to_edge(start, way))
        struck = set()
        for course, hull in enumerate(self._hulls):
            position = self._position(tick, course)
            if hulls.beam_length(hull, position, start, way, weapon.width) < length:
                struck.add(course)
        return struck

    def _in_flight(self, weapon: Weapon, path: ShotPath) -> tuple[set[int], int]:
        """Returns the courses that a projectile hits, and the tick on which its flight ends."""
        shot_positions, ticks = self._fly(weapon, path)
        half_size = weapon.size / 2
        box_course, box_x, box_y, half_width, half_height = self._boxes
        box_course = box_course.astype(int)
        # These arrays have a row for each step of the flight and a column for each box.
        ship_positions = self._positions[ticks][:, box_course]
        offsets = shot_positions[:, None] - ship_positions
        overlaps_in_x = np.abs(offsets.real - box_x) < half_width + half_size
        overlaps_in_y = np.abs(offsets.imag - box_y) < half_height + half_size
        is_box_hit = (overlaps_in_x & overlaps_in_y).any(axis=0)
        return set(box_course[is_box_hit].tolist()), int(ticks[-1])

    def _fly(self, weapon: Weapon, path: ShotPath) -> tuple[ComplexArray, IndexArray]:
        """Flies a projectile step by step, as the rules do.

        Returns its position and the tick at each step, until its path, the field or the turn ends.
        """
        steps_per_tick = weapon.steps_a_tick
        step_count = (self._ticks - weapon.tick + 1) * steps_per_tick
        step_lengths = np.full(step_count, weapon.speed / steps_per_tick)
        flown = np.minimum(path.length, np.cumsum(step_lengths))

        # A point beyond the path's end gives the last leg a far end to interpolate towards.
        beyond_end = path.length + 1
        corner_distances = [*(leg.flown for leg in path.legs), beyond_end]
        corners = [*(leg.start for leg in path.legs), path.after(beyond_end)[0]]
        positions = np.interp(flown, corner_distances, [complex(*corner) for corner in corners])

        field = self._seen.field
        x = positions.real
        y = positions.imag
        past_edge = np.max([-x, -y, x - field.width, y - field.height], axis=0)
        has_left_field = past_edge > weapon.size / 2
        has_arrived = (flown >= path.length) & (weapon.speed > 0)
        final_steps = np.flatnonzero(has_left_field | has_arrived)
        if len(final_steps):
            step_count = int(final_steps[0]) + 1
        ticks = weapon.tick + np.arange(step_count) // steps_per_tick
        return positions[:step_count], ticks

    def _in_blast(self, weapon: Weapon, path: ShotPath, tick: int) -> set[int]:
        """Returns the courses within the blast of a shot that terrain stops on that tick."""
        if not (weapon.blast and path.stopped_by):
            return set()
        struck = set()
        for course in range(len(self.destinations)):
            place = self._seen.field.hex_at(self._position(tick, course))
            if distance(place, path.stopped_by) <= weapon.blast:
                struck.add(course)
        return struck
