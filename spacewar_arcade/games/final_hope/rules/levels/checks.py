"""Finds what would make a level impossible."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from pymunk import Vec2d

from spacewar_arcade.games.final_hope.rules.boss import BOSS_SIGHT
from spacewar_arcade.games.final_hope.rules.levels.grids import patches
from spacewar_arcade.games.final_hope.rules.levels.level_map import RUNNER_RADIUS, LevelMap
from spacewar_arcade.games.final_hope.rules.levels.model import Pixel
from spacewar_arcade.games.final_hope.rules.levels.surfaces import CELL, Surface
from spacewar_arcade.i18n import Message, cmsg, msg
from spacewar_arcade.storage.problems import Severity

MOST_EDGES = 40_000  # sides of cells between solid and open ground
MOST_BRITTLE_WALLS = 100
PICK_UP = 30  # how near the runner comes to take something


class Finding(NamedTuple):
    why: Message
    where: tuple[str | int, ...]  # in the level's file
    severity: Severity


def check_level(level_map: LevelMap) -> Iterator[Finding]:
    level = level_map.level

    def problem(why: Message, *steps: str | int, severity: Severity = "error") -> Finding:
        return Finding(why, steps, severity)

    if why := _too_intricate(level_map):
        yield problem(why, "mask")
        return
    room = level_map.room()
    if why := _bad_start(level_map, bool(room[level_map.cell(level_map.start)])):
        yield problem(why, "start")
        return
    regions = patches(room)
    rows, columns = np.nonzero(regions == regions[level_map.cell(level_map.start)])

    def within(at: Vec2d, reach: float) -> bool:
        low, high = np.searchsorted(rows, ((at.y - reach) / CELL - 1, (at.y + reach) / CELL))
        across, up = (columns[low:high] + 0.5) * CELL - at.x, (rows[low:high] + 0.5) * CELL - at.y
        return _is_open(level_map, at) and bool((np.hypot(across, up) < reach).any())

    if not within(level_map.relay, level.rules.reach):
        yield problem(msg("the relay cannot be reached from the start"), "relay")
    for index, relay in enumerate(level.relays):
        if not within(level_map.place(relay.at), level.rules.reach):
            yield problem(msg("the relay cannot be reached from the start"), "relays", index)
    for index, leg in enumerate(
        pairwise(map(level_map.place, level.cart.route if level.cart else ()))
    ):
        count = 1 + int(leg[0].get_distance(leg[1]) / PICK_UP)
        way = (leg[0].interpolate_to(leg[1], n / count) for n in range(count + 1))
        if not all(within(at, level.rules.reach) for at in way):
            why = msg("the cart’s way to here crosses rock, or cannot be reached")
            yield problem(why, "cart", "route", index + 1)
    if level.boss and not any(
        within(level_map.place(at), BOSS_SIGHT / 2) for at in level.boss.route
    ):
        yield problem(msg("the boss needs a place on its route that can be reached"), "boss")
    if level.boss and level.boss.cost > level.rules.pack / 2:
        yield problem(msg("a hit may cost at most half the pack"), "boss", "cost")
    power = 0
    for index, well in enumerate(level.wells):
        if within(level_map.place(well.at), level.rules.reach):
            power += well.power
        else:
            yield problem(msg("this well cannot be reached from the start"), "wells", index)
    for index, group in enumerate(level.sparks):
        reached = sum(within(at, PICK_UP) for at in level_map.spark_places(group))
        power += reached * level.rules.spark_power
        if reached < group.count:
            why = msg("not all of these sparks can be reached from the start")
            yield problem(why, "sparks", index, severity="warning")
    for index, power_up in enumerate(level.power_ups):
        if not within(level_map.place(power_up.at), PICK_UP):
            why = msg("this power-up cannot be reached from the start")
            yield problem(why, "power_ups", index, severity="warning")
    for key, pixels in (("crates", level.crates), ("boulders", level.boulders)):
        for index, pixel in enumerate(pixels):
            if not _is_open(level_map, level_map.place(pixel)):
                yield problem(msg("this is inside rock or off the mask"), key, index)
    unbound: list[tuple[tuple[str | int, ...], Sequence[Pixel]]] = [
        *((("lamps", n), [lamp]) for n, lamp in enumerate(level.lamps)),
        *((("signs", n), [sign.at]) for n, sign in enumerate(level.signs)),
        *((("drones", n), drone.route) for n, drone in enumerate(level.drones)),
    ]
    for steps, places in unbound:
        if not all(level_map.holds(level_map.place(pixel)) for pixel in places):
            yield problem(msg("this is off the mask"), *steps, severity="warning")
    clocks = sum(power_up.gives == "time" for power_up in level.power_ups)
    if level.medals and level.medals.gold >= (most := level.time + clocks * level.rules.extra_time):
        why = msg("medals count the seconds left, so gold must be less than {limit}", limit=most)
        yield problem(why, "medals", severity="warning")
    quota = level.quota + sum(relay.holds for relay in level.relays)
    quota += level.boss.hits * level.boss.cost if level.boss else 0
    if power < quota:
        why = msg(
            "too little power for the quota of {quota}: the wells and sparks in reach hold {power}",
            power=power,
            quota=quota,
        )
        if quota > level.quota:
            why = msg(
                "too little power: the quota and the goals need {needed}, and there is {power}",
                power=power,
                needed=quota,
            )
        yield problem(why, "quota")


def _is_open(level_map: LevelMap, at: Vec2d) -> bool:
    return level_map.holds(at) and not level_map.solid[level_map.cell(at)]


def _too_intricate(level_map: LevelMap) -> Message | None:
    walls = level_map.solid | (level_map.cells == Surface.BRITTLE)
    if sum(np.count_nonzero(np.diff(walls, axis=axis)) for axis in (0, 1)) > MOST_EDGES:
        return msg("the mask is too speckled to trace; paint it in plain areas of colour")
    if level_map.brittle.max() > MOST_BRITTLE_WALLS:
        return cmsg("the mask has more than {limit} brittle walls", limit=MOST_BRITTLE_WALLS)
    return None


def _bad_start(level_map: LevelMap, has_room: bool) -> Message | None:
    if not level_map.holds(level_map.start):
        return msg("the start is off the mask")
    if (
        not _is_open(level_map, level_map.start)
        or level_map.surface(level_map.start) == Surface.BRITTLE
    ):
        return msg("the start is inside rock")
    if not has_room or level_map.brittle[level_map.around(level_map.start, RUNNER_RADIUS)].any():
        return msg("the start is too near rock, a well or the relay for the runner to fit")
    return None
