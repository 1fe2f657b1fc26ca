"""The field with its terrain: what lies where, and where a ship can get to."""

import copy
import heapq
import math
from collections.abc import Mapping
from functools import lru_cache

from spacewar_arcade.games.spacewar.rules.data.numbers import FieldRules
from spacewar_arcade.games.spacewar.rules.data.terrain import OPEN, Terrain
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.geometry.field import (
    Hex,
    HexField,
    crossed,
    distance,
    field_of,
    neighbours,
)

Grid = tuple[str, ...]  # a symbol a hex, row by row; no rows at all for an open field
_THROUGH_A_WALL = 4  # A hex that must be shot away first counts as this many steps.


class Ground:
    """A field's terrain. `walls` stop ships, `cover` stops shots, and `wells` bend projectiles."""

    def __init__(self, rules: FieldRules, kinds: Mapping[str, Terrain], grid: Grid) -> None:
        self.field = field_of(rules)
        by_symbol = {kind.symbol: kind_id for kind_id, kind in kinds.items()}
        self.ids: dict[Hex, str] = {}  # the id of each hex's terrain, where it has any
        for row, symbols in enumerate(grid, 1):
            for column, symbol in enumerate(symbols, 1):
                if symbol in by_symbol:
                    self.ids[Hex(row, column)] = by_symbol[symbol]
        self.terrain = {place: kinds[kind_id] for place, kind_id in self.ids.items()}
        self.walls = {place for place, kind in self.terrain.items() if "ships" in kind.blocks}
        self.cover = tuple(place for place, kind in self.terrain.items() if "shots" in kind.blocks)
        self.wells = {place: kind.pull for place, kind in self.terrain.items() if kind.pull}
        self.drags = {place: kind.slows for place, kind in self.terrain.items() if kind.slows}
        self.snares = {place for place, kind in self.terrain.items() if kind.stops}

    def opened(self, kinds: tuple[str, ...]) -> "Ground":
        """Returns the field as it is for a ship that can cross those kinds of terrain."""
        return _opened(self, kinds) if kinds else self

    def is_open(self, place: Hex) -> bool:
        return place in self.field.centres and place not in self.walls

    def hides(self, place: Hex) -> bool:
        return place in self.terrain and self.terrain[place].hides

    def is_clear(self, start: Hex, end: Hex) -> bool:
        """Whether a straight course is free. It may run along a wall, but not between two."""
        if not (self.walls or self.snares):
            return True
        return any(
            self.walls.isdisjoint(hexes) and self.snares.intersection(hexes) <= {end}
            for hexes in crossed(start, end)
        )

    def is_in_line(self, start: Hex, end: Hex, blocking: str) -> bool:
        """Whether no terrain that blocks "shots", or "sight", lies between two hexes."""
        blocked = {place for place, kind in self.terrain.items() if blocking in kind.blocks}
        blocked.discard(end)
        return any(blocked.isdisjoint(hexes) for hexes in crossed(start, end))

    def is_in_reach(self, start: Hex, end: Hex, least: int, most: int) -> bool:
        """Whether a course is that long. Slow terrain lengthens it, but never bars one step."""
        hexes = distance(start, end)
        if not self.drags:
            return least <= hexes <= most
        drag = min(sum(self.drags.get(at, 0) for at in side) for side in crossed(start, end))
        is_far_enough = least <= max(hexes, hexes + drag)
        is_one_step = hexes == 1 and most >= 1
        return is_far_enough and (hexes + drag <= most or is_one_step)

    @lru_cache(maxsize=4096)  # noqa: B019
    def courses(self, start: Hex, least: int, most: int) -> tuple[Hex, ...]:
        """Returns the hexes, from `least` to `most` away, to which a straight course is clear."""
        has_roads = any(drag < 0 for drag in self.drags.values())
        return tuple(
            place
            for place in self.field.within(start, 2 * most if has_roads else most)
            if self.is_in_reach(start, place, least, most) and self.is_clear(start, place)
        )

    @lru_cache(maxsize=64)  # noqa: B019
    def steps_to(self, goal: Hex, may_shoot: bool = True) -> dict[Hex, int]:
        """Counts the steps to the goal from every hex that is not cut off, the nearest first.

        It is Dijkstra's search. With `may_shoot`, it goes through walls that can be destroyed.
        """
        steps: dict[Hex, int] = {}
        frontier = [(0, goal)]
        while frontier:
            count, place = heapq.heappop(frontier)
            if place in steps:
                continue
            steps[place] = count
            for near in neighbours(place):
                if near in steps:
                    continue
                if self.is_open(near):
                    heapq.heappush(frontier, (count + 1, near))
                elif may_shoot and near in self.walls and self.terrain[near].strength:
                    heapq.heappush(frontier, (count + _THROUGH_A_WALL, near))
        return steps

    def steps(self, start: Hex, goal: Hex, may_shoot: bool = True) -> float:
        if not self.walls:
            return distance(start, goal)
        return self.steps_to(goal, may_shoot).get(start, math.inf)


@lru_cache(maxsize=16)
def _opened(ground: Ground, kinds: tuple[str, ...]) -> Ground:
    opened = copy.copy(ground)
    opened.walls = {place for place in ground.walls if ground.ids[place] not in kinds}
    opened.drags = {at: drag for at, drag in ground.drags.items() if ground.ids[at] not in kinds}
    opened.snares = {place for place in ground.snares if ground.ids[place] not in kinds}
    return opened


@lru_cache(maxsize=16)
def _ground(rules: FieldRules, kinds: tuple[tuple[str, Terrain], ...], grid: Grid) -> Ground:
    return Ground(rules, dict(kinds), grid)


def ground_of(theme: Theme, grid: Grid) -> Ground:
    return _ground(theme.rules.field, tuple(theme.terrain.items()) if grid else (), grid)


def with_symbol(field: HexField, grid: Grid, place: Hex, symbol: str) -> Grid:
    """Returns the grid with one hex changed. An open field gets its rows now."""
    rows = list(grid or blank_grid(field.rules.rows, field.rules.columns))
    symbols = list(rows[place.row - 1])
    symbols[place.column - 1] = symbol
    rows[place.row - 1] = "".join(symbols)
    return tuple(rows)


def blank_grid(rows: int, columns: int) -> Grid:
    """Returns an open field of that size. Every second row is one hex shorter."""
    return tuple(OPEN * (columns - row % 2) for row in range(rows))
