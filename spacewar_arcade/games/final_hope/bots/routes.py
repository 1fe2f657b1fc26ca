"""The autopilot's map: what it costs to get anywhere, on a coarse grid."""

import heapq
import math

import numpy as np
from pymunk import Vec2d

from spacewar_arcade.games.final_hope.rules.levels.grids import patches, spread
from spacewar_arcade.games.final_hope.rules.levels.level_map import LevelMap
from spacewar_arcade.games.final_hope.rules.levels.surfaces import CELL, Surface

_EVERY = 3  # cells to a node
STEP = _EVERY * CELL
_ELBOW_ROOM = 12
# What a point of the way costs, against 1 on soil.
_CRAMPED, _ICE, _BRITTLE, _DRAIN = 1.5, 1.15, 2.5, 4.0

_MOST_FIELDS = 32


class CostField:
    """From each node, the cost of reaching a goal. It spreads only as far as it is asked."""

    def __init__(self, cost: list[float], steps: list[tuple[int, float]], ends: list[int]) -> None:
        self._cost, self._steps = cost, steps
        self._queue = [(0.0, node) for node in ends]
        self._known = [math.inf] * len(cost)
        for node in ends:
            self._known[node] = 0

    def __getitem__(self, wanted: int) -> float:
        cost, queue, known = self._cost, self._queue, self._known
        while queue and queue[0][0] < known[wanted] and cost[wanted] < math.inf:
            so_far, node = heapq.heappop(queue)
            if so_far == known[node]:
                for offset, length in self._steps:
                    if (total := so_far + length * cost[node + offset]) < known[node + offset]:
                        known[node + offset] = total
                        heapq.heappush(queue, (total, node + offset))
        return known[wanted]


class Routes:
    def __init__(self, level_map: LevelMap) -> None:
        rules, cells = level_map.level.rules, level_map.cells
        cost = np.ones(cells.shape)
        cost[cells == Surface.ROAD] = 1 / rules.road_speed
        cost[cells == Surface.ICE] = _ICE
        cost[spread(cells == Surface.MUD, 1)] = 1 / rules.mud_speed
        cost[spread(cells == Surface.DRAIN, 2)] = _DRAIN
        cost[spread(cells == Surface.BRITTLE, 3)] = _BRITTLE
        cost[~level_map.room(_ELBOW_ROOM)] += _CRAMPED
        # A node is open if the runner fits anywhere in it, so that no narrow gap is missed.
        regions = patches(spread(level_map.room(), 1.5))
        cost[regions != regions[level_map.cell(level_map.start)]] = math.inf
        nodes = cost[1::_EVERY, 1::_EVERY].copy()
        nodes[[0, -1]] = nodes[:, [0, -1]] = math.inf
        self._rows, self._columns = len(nodes), len(nodes[0])
        self._cost: list[float] = nodes.ravel().tolist()
        self._steps = [
            (up * self._columns + across, STEP * math.hypot(up, across))
            for up in (-1, 0, 1)
            for across in (-1, 0, 1)
            if up or across
        ]
        self._fields: dict[tuple[int, float], CostField] = {}

    def node(self, at: Vec2d | tuple[float, float]) -> int:
        row = min(max(int(at[1] / STEP), 1), self._rows - 2)
        return row * self._columns + min(max(int(at[0] / STEP), 1), self._columns - 2)

    def is_open(self, at: Vec2d) -> bool:
        return self._cost[self.node(at)] < math.inf

    def place(self, node: int) -> Vec2d:
        row, column = divmod(node, self._columns)
        return Vec2d((column + 0.5) * STEP, (row + 0.5) * STEP)

    def field(self, goal: Vec2d, reach: float) -> CostField:
        """Toward anywhere within reach of the goal."""
        key = self.node(goal), reach
        self._fields[key] = (
            self._fields.pop(key) if key in self._fields else self._flood(goal, reach)
        )
        if len(self._fields) > _MOST_FIELDS:
            del self._fields[next(iter(self._fields))]
        return self._fields[key]

    def _flood(self, goal: Vec2d, reach: float) -> CostField:
        cost, steps, span = self._cost, self._steps, range(-int(reach), int(reach) + 1, CELL)
        near = {self.node((goal.x + x, goal.y + y)) for x in span for y in span}
        ends = (n for n in sorted(near) if self.place(n).get_distance(goal) <= reach)
        return CostField(cost, steps, [node for node in ends if cost[node] < math.inf])

    def straight_cost(self, start: Vec2d, end: Vec2d) -> float:
        (x, y), (across, up), length = start, end - start, start.get_distance(end)
        count = int(length / STEP) + 1
        shares = ((n + 0.5) / count for n in range(count))
        total = sum(self._cost[self.node((x + across * s, y + up * s))] for s in shares)
        return total * length / count if length else 0

    def waypoint(self, field: CostField, at: Vec2d) -> Vec2d:
        """The farthest place along the way that is best reached in a straight line."""
        way = [self.node(at)]
        while len(way) < 32 and field[way[-1]]:
            here = way[-1]
            onward = [(here + by, length) for by, length in self._steps]
            lower = [(field[n] + length, n) for n, length in onward if field[n] < field[here]]
            if not lower:
                break
            way.append(min(lower)[1])
        for node in way[:2:-3]:
            if self.straight_cost(at, self.place(node)) <= field[way[0]] - field[node] + STEP:
                return self.place(node)
        return self.place(way[min(2, len(way) - 1)])
