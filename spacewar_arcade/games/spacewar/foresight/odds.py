"""Which of a ship's possible courses a shot would hit, if nothing else came between."""

import math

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
from spacewar_arcade.games.spacewar.rules.geometry.paths import Path, paths_from
from spacewar_arcade.games.spacewar.rules.known_orders import known_order
from spacewar_arcade.games.spacewar.rules.movement import Helm, point_at
from spacewar_arcade.games.spacewar.rules.observation import Observation


class PossibleCourses:
    """A visible ship, on every course that it could fly."""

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
        self.places = [order.destination] if order else sorted(seen.reach(seat))
        self._hulls = [
            hulls.hull_of(
                seen.masks.get(race),
                theme.size_of(race),
                0 if ship.identity.is_sentry else quarter_turns(helm.heading(place)),
            )
            for place in self.places
        ]
        start = centres[helm.at]
        ticks = range(self._ticks + 1)
        ends = np.array([complex(*centres[place]) for place in self.places])
        jumps = bool(order and helm.is_jump(order.destination))
        shares = [point_at(theme, Point(0, 0), Point(1, 0), jumps, tick).x for tick in ticks]
        self._at = complex(*start) + np.outer(shares, ends - complex(*start))  # by tick and course
        # `_boxes` has a column for each box of each hull: its course, x, y and half sides.
        boxes = [(n, *box) for n, hull in enumerate(self._hulls) for box in hull]
        self._boxes = np.array(boxes).T

    def hit_by(self, helm: Helm, destination: Hex, target: Hex) -> list[Hex]:
        """Returns the ends of the courses on which that shot would hit the ship."""
        weapon = helm.weapon
        struck = set[int]()
        assert weapon
        aim = helm.field.centres[target]
        for tick in range(weapon.tick, weapon.last_tick + 1):
            muzzle = helm.muzzle(destination, tick)
            for path in paths_from(helm.ground, weapon, self._ticks, muzzle, aim):
                if weapon.kind == "beam":
                    found = self._in_beam(weapon, path, tick, aim)
                    last = tick
                else:
                    found, last = self._in_flight(weapon, path)
                struck |= found | self._in_blast(weapon, path, last)
        return [self.places[n] for n in sorted(struck)]

    def _point(self, tick: int, course: int) -> Point:
        return Point(float(self._at[tick, course].real), float(self._at[tick, course].imag))

    def _in_beam(self, weapon: Weapon, path: Path, tick: int, aim: Point) -> set[int]:
        start = path.legs[0].start
        way = direction(start, aim)
        length = min(path.length, self._seen.field.to_edge(start, way))
        return {
            n
            for n, hull in enumerate(self._hulls)
            if hulls.beam_length(hull, self._point(tick, n), start, way, weapon.width) < length
        }

    def _in_flight(self, weapon: Weapon, path: Path) -> tuple[set[int], int]:
        """Flies a projectile step by step, as the rules do.

        Returns the indexes of the courses that it hits, and the tick on which it ends.
        """
        field = self._seen.field
        half = weapon.size / 2
        count = math.ceil(weapon.speed / weapon.size) or 1
        steps = np.arange((self._ticks - weapon.tick + 1) * count)
        flown = np.minimum(path.length, np.cumsum(np.full(len(steps), weapon.speed / count)))
        marks = [*(leg.flown for leg in path.legs), path.length + 1]
        points = [*(leg.start for leg in path.legs), path.after(path.length + 1)[0]]
        at = np.interp(flown, marks, [complex(*point) for point in points])
        outside = np.max([-at.real, -at.imag, at.real - field.width, at.imag - field.height], 0)
        ends = np.flatnonzero((outside > half) | (flown >= path.length) & (weapon.speed > 0))
        last = ends[0] if len(ends) else steps[-1]
        ticks = weapon.tick + steps[: last + 1] // count
        course, x, y, across, down = self._boxes
        # `gaps` has a row for each step and a column for each box.
        gaps = at[: last + 1, None] - self._at[ticks][:, course.astype(int)]
        touches = (np.abs(gaps.real - x) < across + half) & (np.abs(gaps.imag - y) < down + half)
        return set(course[touches.any(axis=0)].astype(int).tolist()), int(ticks[-1])

    def _in_blast(self, weapon: Weapon, path: Path, tick: int) -> set[int]:
        if not (weapon.blast and path.stopped_by):
            return set()
        places = (self._seen.field.hex_at(self._point(tick, n)) for n in range(len(self.places)))
        return {n for n, at in enumerate(places) if distance(at, path.stopped_by) <= weapon.blast}
