"""The autopilot's map: what it costs to get anywhere, on a coarse grid."""

import heapq
import math
from itertools import product

import numpy as np
from numpy.typing import NDArray
from pymunk import Vec2d

from spacewar_arcade.games.final_hope.rules.levels.grids import patches, spread
from spacewar_arcade.games.final_hope.rules.levels.level_map import LevelMap
from spacewar_arcade.games.final_hope.rules.levels.surfaces import CELL, Surface

_CELLS_A_NODE = 3
NODE_SPACING = _CELLS_A_NODE * CELL  # Two nodes of the grid are this many points apart.
_ELBOW_ROOM = 12  # With less room than this on each side of the runner, a place is cramped.
# One point of the way costs 1 on soil, and this much elsewhere.
_CRAMPED_COST = 1.5
_ICE_COST = 1.15
_BRITTLE_COST = 2.5
_DRAIN_COST = 4.0

_MOST_FIELDS = 32  # This many cost fields are cached.
_MOST_NODES_AHEAD = 32  # A waypoint is looked for among this many nodes of the way.


class CostField:
    """Gives the cost of reaching a goal from each node, by Dijkstra's algorithm.

    It spreads out from the `ends` only as far as it is asked. `steps` lists a node's neighbours,
    each as an offset of its index and a distance.
    """

    def __init__(self, cost: list[float], steps: list[tuple[int, float]], ends: list[int]) -> None:
        self._cost = cost
        self._steps = steps
        self._queue = [(0.0, node) for node in ends]
        self._known = [math.inf] * len(cost)
        for node in ends:
            self._known[node] = 0

    def __getitem__(self, wanted: int) -> float:
        cost = self._cost
        queue = self._queue
        known = self._known
        # The queue is a heap of (cost, node). Once its cheapest is no cheaper, the answer stands.
        while queue and queue[0][0] < known[wanted] and cost[wanted] < math.inf:
            so_far, node = heapq.heappop(queue)
            if so_far != known[node]:  # A cheaper way to this node was found since.
                continue
            for offset, length in self._steps:
                neighbour = node + offset
                total = so_far + length * cost[neighbour]
                if total < known[neighbour]:
                    known[neighbour] = total
                    heapq.heappush(queue, (total, neighbour))
        return known[wanted]


def _cell_costs(level_map: LevelMap) -> NDArray[np.float64]:
    """Returns the cost of a point of the way in each of the level's cells, by row and column."""
    rules = level_map.level.rules
    cells = level_map.cells
    cost = np.ones(cells.shape)
    cost[cells == Surface.ROAD] = 1 / rules.road_speed
    cost[cells == Surface.ICE] = _ICE_COST
    # Bad ground is widened by a few cells, so that the way keeps clear of its edge.
    cost[spread(cells == Surface.MUD, radius=1)] = 1 / rules.mud_speed
    cost[spread(cells == Surface.DRAIN, radius=2)] = _DRAIN_COST
    cost[spread(cells == Surface.BRITTLE, radius=3)] = _BRITTLE_COST
    cost[~level_map.room_for_runner(_ELBOW_ROOM)] += _CRAMPED_COST
    # A node is open if the runner fits anywhere in it, so that no narrow gap is missed.
    regions = patches(spread(level_map.room_for_runner(), radius=_CELLS_A_NODE / 2))
    cost[regions != regions[level_map.cell(level_map.start)]] = math.inf
    return cost


class Routes:
    """Finds ways through a level. A node is a square of cells, numbered row by row."""

    def __init__(self, level_map: LevelMap) -> None:
        # Each node takes the cost of its middle cell.
        nodes = _cell_costs(level_map)[1::_CELLS_A_NODE, 1::_CELLS_A_NODE].copy()
        # The border is closed, so that no step leaves the grid.
        nodes[[0, -1]] = math.inf
        nodes[:, [0, -1]] = math.inf
        self._rows = len(nodes)
        self._columns = len(nodes[0])
        self._cost: list[float] = nodes.ravel().tolist()
        self._steps: list[tuple[int, float]] = []
        for up, across in product((-1, 0, 1), repeat=2):
            if up or across:
                offset = up * self._columns + across
                self._steps.append((offset, NODE_SPACING * math.hypot(up, across)))
        self._fields: dict[tuple[int, float], CostField] = {}

    def node(self, at: Vec2d | tuple[float, float]) -> int:
        """Returns the index of the nearest node inside the border."""
        x, y = at
        row = min(max(int(y / NODE_SPACING), 1), self._rows - 2)
        column = min(max(int(x / NODE_SPACING), 1), self._columns - 2)
        return row * self._columns + column

    def is_open(self, at: Vec2d) -> bool:
        return self._cost[self.node(at)] < math.inf

    def place(self, node: int) -> Vec2d:
        row, column = divmod(node, self._columns)
        return Vec2d((column + 0.5) * NODE_SPACING, (row + 0.5) * NODE_SPACING)

    def field(self, goal: Vec2d, reach: float) -> CostField:
        """Returns the costs of coming within reach of the goal. The latest fields are kept."""
        key = self.node(goal), reach
        # It is put back last, so that the dictionary stays in the order of use.
        field = self._fields.pop(key, None)
        if field is None:
            field = self._new_field(goal, reach)
        self._fields[key] = field
        if len(self._fields) > _MOST_FIELDS:
            least_recent = next(iter(self._fields))
            del self._fields[least_recent]
        return field

    def _new_field(self, goal: Vec2d, reach: float) -> CostField:
        span = range(-int(reach), int(reach) + 1, CELL)
        near = {self.node((goal.x + x, goal.y + y)) for x, y in product(span, span)}
        in_reach = [node for node in sorted(near) if self.place(node).get_distance(goal) <= reach]
        ends = [node for node in in_reach if self._cost[node] < math.inf]
        return CostField(self._cost, self._steps, ends)

    def straight_cost(self, start: Vec2d, end: Vec2d) -> float:
        """Returns the cost of going in a straight line, which is infinite through rock."""
        x, y = start
        across, up = end - start
        length = start.get_distance(end)
        count = int(length / NODE_SPACING) + 1
        # It cuts the line into that many pieces, and looks at the middle of each.
        shares = ((n + 0.5) / count for n in range(count))
        total = sum(self._cost[self.node((x + across * share, y + up * share))] for share in shares)
        return total * length / count if length else 0

    def _best_path(self, field: CostField, start: int) -> list[int]:
        """Returns the first nodes of the cheapest way to the field's goal."""
        path = [start]
        while len(path) < _MOST_NODES_AHEAD and field[path[-1]] > 0:
            here = path[-1]
            nearer = []
            for offset, length in self._steps:
                neighbour = here + offset
                if field[neighbour] < field[here]:
                    nearer.append((field[neighbour] + length, neighbour))
            if not nearer:
                break
            _cost, best = min(nearer)
            path.append(best)
        return path

    def waypoint(self, field: CostField, at: Vec2d) -> Vec2d:
        """Returns the farthest place along the way that is best reached in a straight line."""
        path = self._best_path(field, self.node(at))
        farthest_first = path[3:][::-1]
        for node in farthest_first[::3]:  # Trying every third is enough.
            cost_by_path = field[path[0]] - field[node]
            if self.straight_cost(at, self.place(node)) <= cost_by_path + NODE_SPACING:
                return self.place(node)
        two_steps_on = path[min(2, len(path) - 1)]
        return self.place(two_steps_on)
