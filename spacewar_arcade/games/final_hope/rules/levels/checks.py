"""Finds what would make a level impossible."""

from collections.abc import Generator, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pymunk import Vec2d

from spacewar_arcade.games.final_hope.rules.levels.grids import Flags, patches
from spacewar_arcade.games.final_hope.rules.levels.level_map import RUNNER_RADIUS, LevelMap
from spacewar_arcade.games.final_hope.rules.levels.model import BOSS_SIGHT, Level, Pixel
from spacewar_arcade.games.final_hope.rules.levels.surfaces import CELL, Surface
from spacewar_arcade.i18n import Message, cmsg, msg
from spacewar_arcade.storage.problems import Severity

MOST_EDGES = 40_000  # This counts the sides of cells between solid and open ground.
MOST_BRITTLE_WALLS = 100
_BLOCK = 16  # The most speckled part of a mask is looked for in squares of this many cells.
_MOST_WALLS_MARKED = 10
PICKUP_REACH = 30  # The runner takes whatever is this near.


Where = tuple[str | int, ...]  # These are the keys and indices that lead to a value in the file.


class Finding(NamedTuple):
    why: Message
    where: Where
    severity: Severity = "error"
    at: Sequence[Vec2d] = ()  # These are the places in the world of what is at fault.


class _ReachableGround:
    """Holds the cells that the runner can walk to from the start."""

    def __init__(self, level_map: LevelMap, room: Flags) -> None:
        self._level_map = level_map
        regions = patches(room)
        self._rows, self._columns = np.nonzero(regions == regions[level_map.cell(level_map.start)])

    def comes_within(self, reach: float, at: Vec2d) -> bool:
        """Says whether the place is outside rock, and the runner can come that near to it."""
        if not _is_open(self._level_map, at):
            return False
        # The cells are sorted by row, so only those of the rows in reach are measured.
        lowest_row = (at.y - reach) / CELL - 1
        highest_row = (at.y + reach) / CELL
        low, high = np.searchsorted(self._rows, (lowest_row, highest_row))
        # These are the offsets from the place to the middle of each of those cells.
        across = (self._columns[low:high] + 0.5) * CELL - at.x
        up = (self._rows[low:high] + 0.5) * CELL - at.y
        return bool((np.hypot(across, up) < reach).any())


def check_level(level_map: LevelMap) -> Iterator[Finding]:
    if finding := _check_mask(level_map):
        yield finding
        return
    room = level_map.room_for_runner()
    has_room = bool(room[level_map.cell(level_map.start)])
    if why := _start_fault(level_map, has_room):
        yield Finding(why, ("start",), at=[level_map.start])
        return
    ground = _ReachableGround(level_map, room)
    yield from _check_goals(level_map, ground)
    power = yield from _check_power_sources(level_map, ground)
    yield from _check_other_things(level_map, ground)
    yield from _check_medals(level_map.level)
    yield from _check_quota(level_map, power)


def _check_goals(level_map: LevelMap, ground: _ReachableGround) -> Iterator[Finding]:
    level = level_map.level
    reach = level.rules.reach
    unreachable = msg("the relay cannot be reached from the start")
    if not ground.comes_within(reach, level_map.relay):
        yield Finding(unreachable, ("relay",), at=[level_map.relay])
    for index, relay in enumerate(level.relays):
        if not ground.comes_within(reach, level_map.place(relay.at)):
            yield Finding(unreachable, ("relays", index), at=[level_map.place(relay.at)])
    if level.cart:
        for index, (start, end) in enumerate(pairwise(level_map.places(level.cart.route)), 1):
            count = 1 + int(start.get_distance(end) / PICKUP_REACH)
            along = (start.interpolate_to(end, n / count) for n in range(count + 1))
            blocked = [at for at in along if not ground.comes_within(reach, at)]
            if blocked:
                why = msg("the cart’s way to here crosses rock, or cannot be reached")
                yield Finding(why, ("cart", "route", index), at=[blocked[0], end])
    if level.boss:
        route = level_map.places(level.boss.route)
        if not any(ground.comes_within(BOSS_SIGHT / 2, at) for at in route):
            why = msg("the boss needs a place on its route that can be reached")
            yield Finding(why, ("boss",), at=route)
        if level.boss.cost > level.rules.pack / 2:
            why = msg("a hit may cost at most half the pack")
            yield Finding(why, ("boss", "cost"), at=route[:1])


def _check_power_sources(
    level_map: LevelMap, ground: _ReachableGround
) -> Generator[Finding, None, int]:
    """Yields the wells and sparks that are out of reach, and returns the power of the rest."""
    level = level_map.level
    power = 0
    for index, well in enumerate(level.wells):
        if ground.comes_within(level.rules.reach, level_map.place(well.at)):
            power += well.power
        else:
            why = msg("this well cannot be reached from the start")
            yield Finding(why, ("wells", index), at=[level_map.place(well.at)])
    for index, group in enumerate(level.sparks):
        places = level_map.spark_places(group)
        missed = [at for at in places if not ground.comes_within(PICKUP_REACH, at)]
        power += (group.count - len(missed)) * level.rules.spark_power
        if missed:
            why = msg("not all of these sparks can be reached from the start")
            yield Finding(why, ("sparks", index), "warning", missed)
    return power


def _check_other_things(level_map: LevelMap, ground: _ReachableGround) -> Iterator[Finding]:
    level = level_map.level
    for index, power_up in enumerate(level.power_ups):
        if not ground.comes_within(PICKUP_REACH, level_map.place(power_up.at)):
            why = msg("this power-up cannot be reached from the start")
            yield Finding(why, ("power_ups", index), "warning", [level_map.place(power_up.at)])
    for key, pixels in (("crates", level.crates), ("boulders", level.boulders)):
        for index, pixel in enumerate(pixels):
            at = level_map.place(pixel)
            if not _is_open(level_map, at):
                yield Finding(msg("this is inside rock or off the mask"), (key, index), at=[at])
    # These may stand on rock, so they need only be on the mask.
    pixels_by_key: dict[str, list[Sequence[Pixel]]] = {
        "lamps": [[lamp] for lamp in level.lamps],
        "signs": [[sign.at] for sign in level.signs],
        "drones": [drone.route for drone in level.drones],
    }
    for key, things in pixels_by_key.items():
        for index, pixels_of_thing in enumerate(things):
            outside = [at for at in level_map.places(pixels_of_thing) if not level_map.contains(at)]
            if outside:
                yield Finding(msg("this is off the mask"), (key, index), "warning", outside)


def _check_medals(level: Level) -> Iterator[Finding]:
    clocks = [power_up for power_up in level.power_ups if power_up.gives == "time"]
    most = level.time + len(clocks) * level.rules.extra_time
    if level.medals and level.medals.gold >= most:
        why = msg("medals count the seconds left, so gold must be less than {limit}", limit=most)
        yield Finding(why, ("medals",), "warning")


def _check_quota(level_map: LevelMap, power: int) -> Iterator[Finding]:
    level = level_map.level
    needed = level.quota + sum(relay.holds for relay in level.relays)
    if level.boss:
        needed += level.boss.hits * level.boss.cost
    if power >= needed:
        return
    if needed == level.quota:
        why = msg(
            "too little power for the quota of {quota}: the wells and sparks in reach hold {power}",
            power=power,
            quota=needed,
        )
    else:
        why = msg(
            "too little power: the quota and the goals need {needed}, and there is {power}",
            power=power,
            needed=needed,
        )
    yield Finding(why, ("quota",), at=[level_map.relay])


def _is_open(level_map: LevelMap, at: Vec2d) -> bool:
    return level_map.contains(at) and not level_map.solid[level_map.cell(at)]


def _check_mask(level_map: LevelMap) -> Finding | None:
    """Finds a mask that is too intricate to play, and the place to start mending it."""
    walls = level_map.solid | (level_map.cells == Surface.BRITTLE)
    # `edges` counts for each cell the edges that it shares with the next row and the next column.
    edges = np.zeros(walls.shape, np.uint8)
    edges[:-1] += np.diff(walls, axis=0)
    edges[:, :-1] += np.diff(walls, axis=1)
    if edges.sum() > MOST_EDGES:
        why = msg("the mask is too speckled to trace; paint it in plain areas of colour")
        return Finding(why, ("mask",), at=[_most_speckled_place(edges)])
    too_many = int(level_map.brittle.max()) - MOST_BRITTLE_WALLS
    if too_many > 0:
        why = cmsg("the mask has more than {limit} brittle walls", limit=MOST_BRITTLE_WALLS)
        smallest = _smallest_walls(level_map, min(too_many, _MOST_WALLS_MARKED))
        return Finding(why, ("mask",), at=smallest)
    return None


def _most_speckled_place(edges: NDArray[np.uint8]) -> Vec2d:
    """Returns the middle of the block of cells that has most edges."""
    rows, columns = edges.shape
    by_block = np.add.reduceat(edges, range(0, rows, _BLOCK), axis=0, dtype=int)
    by_block = np.add.reduceat(by_block, range(0, columns, _BLOCK), axis=1)
    row, column = divmod(int(by_block.argmax()), by_block.shape[1])
    return Vec2d(column + 0.5, row + 0.5) * _BLOCK * CELL


def _smallest_walls(level_map: LevelMap, count: int) -> list[Vec2d]:
    """Returns a place on each of the smallest brittle walls, which are likely to be stray dabs."""
    sizes = np.bincount(level_map.brittle.ravel())[1:]  # Walls are numbered from 1.
    places = []
    for index in np.argsort(sizes, kind="stable")[:count]:
        row, column = np.argwhere(level_map.brittle == index + 1)[0].tolist()
        places.append(Vec2d(column + 0.5, row + 0.5) * CELL)
    return places


def _start_fault(level_map: LevelMap, has_room: bool) -> Message | None:
    start = level_map.start
    if not level_map.contains(start):
        return msg("the start is off the mask")
    if not _is_open(level_map, start) or level_map.surface(start) == Surface.BRITTLE:
        return msg("the start is inside rock")
    if not has_room or level_map.brittle[level_map.around(start, RUNNER_RADIUS)].any():
        return msg("the start is too near rock, a well or the relay for the runner to fit")
    return None
