"""Makes the level of a seed and a number."""

import math
from collections.abc import Callable
from random import Random
from typing import Any, get_args

from spacewar_arcade.games.final_hope.bots.routes import STEP, Routes
from spacewar_arcade.games.final_hope.endless.carving import XY
from spacewar_arcade.games.final_hope.endless.plan import Difficulty, EndlessPlan
from spacewar_arcade.games.final_hope.endless.shapes import SHAPES, Terrain, between
from spacewar_arcade.games.final_hope.rules.levels.grids import patches
from spacewar_arcade.games.final_hope.rules.levels.level_map import LevelMap
from spacewar_arcade.games.final_hope.rules.levels.model import (
    Boost,
    Level,
    OutlyingRelay,
    Patrol,
    PowerUp,
    Sparks,
    Well,
)
from spacewar_arcade.games.final_hope.rules.tuning import Tuning

_WIDE_FROM = 280  # a quota from which the map has another column
_WELL = 115  # power, about
_FROM_LEVEL = {"hunter": 3, "outpost": 4, "listener": 5, "leech": 7}
_OUTPOST_EVERY = 4  # levels
# For the estimate of the autopilot's time.
_FITTED = 0.64, 0.76  # to its medians, without a leech and with one
_RUNS = 0.45  # the share of the way
_STOP, _LOST_TO_A_DRONE, _LOST_ON_THE_WAY = 2.4, 0.022, 0.15  # seconds; shares of a load


def generate(plan: EndlessPlan, rules: Tuning, seed: int, number: int) -> LevelMap:
    """Its timer suits those rules."""
    rng, hard = Random(f"{seed}/{number}"), plan.difficulty(number)
    lands = list(plan.lands.values())
    land = lands[(Random(seed).randrange(len(lands)) + number) % len(lands)]
    terrain = SHAPES[land.shape](rng, 4 + (hard.quota >= _WIDE_FROM), hard.hazards)
    x, y = terrain.hub
    has_outpost = number >= _FROM_LEVEL["outpost"] and number % _OUTPOST_EVERY == 0
    places = rng.sample(terrain.places, len(terrain.places))
    outposts = [min(places, key=lambda at: math.dist(at, terrain.hub))] * has_outpost
    places = [at for at in places if at not in outposts]
    quota = 10 * round(hard.quota * (0.75 if has_outpost else 1) / 10)
    count = max(3, min(len(places), round(hard.quota * hard.plenty / _WELL)))
    power = 5 * math.ceil(hard.quota * hard.plenty / count / 5)
    level = Level.model_construct(
        name=land.name,
        mask="",
        time=1,
        quota=quota,
        start=(x, y + 20),
        relay=(x, y),
        relays=tuple(OutlyingRelay(at=at, holds=50, burns=0.8) for at in outposts),
        wells=tuple(Well(at=at, power=power) for at in places[:count]),
        drones=_drones(terrain, hard, number, rng),
        lamps=(
            (x - 24, y - 18),
            (x + 24, y + 18),
            *(between(w, 0.5, 14) for w in terrain.ways[:6]),
        ),
        soil=land.soil,
        stone=land.stone,
        rules=rules,
    )
    level_map = LevelMap(f"generated/{seed}/{number}", level, terrain.mask.pixels)
    regions = patches(level_map.room(6) & (level_map.brittle == 0))
    open_ground = regions == regions[level_map.cell(level_map.start)]
    loose = _loose(
        terrain, places[count:], lambda at: open_ground[level_map.cell(level_map.place(at))], rng
    )
    timer = 5 * math.ceil(hard.allowance * _estimate(level_map) / 5)
    level_map.level = level.model_copy(update=loose | {"time": min(3600, timer)})
    return level_map


def _drones(terrain: Terrain, hard: Difficulty, number: int, rng: Random) -> tuple[Patrol, ...]:
    kinds = ["thief", "thief", *(k for k in ("hunter", "listener") if number >= _FROM_LEVEL[k])]
    links = [link for link in (*terrain.ways, *terrain.short_cuts) if terrain.hub not in link]
    drones = []
    for n in range(hard.drones):
        link, kind = rng.choice(links), kinds[(n + number) % len(kinds)]
        route = between(link, 0.25, rng.randint(-30, 30)), between(link, 0.75, rng.randint(-30, 30))
        speed = hard.drone_speed * rng.uniform(0.85, 1.1)
        if n == 0 and number >= _FROM_LEVEL["leech"] and number % 2:
            home = between((terrain.hub, link[0]), 0.25)
            drones.append(Patrol(route=(home,), speed=max(10, speed / 2), type="leech"))
        elif kind == "listener":
            drones.append(Patrol(route=route, speed=max(10, speed), sight=200, type="listener"))
        else:
            drones.append(Patrol(route=route, speed=max(10, speed), sight=150 * (kind == "hunter")))
    return tuple(drones)


def _loose(
    terrain: Terrain, spare: list[XY], is_open: Callable[[XY], bool], rng: Random
) -> dict[str, Any]:
    """Sparks along the ways, and power-ups and crates off them."""
    links = rng.sample(terrain.ways, len(terrain.ways))
    sparks = [between(link, 0.3 + n / 10, -4) for link in links[:7] for n in range(5)]
    nooks = [*(between(link, 0.72) for link in terrain.short_cuts[:3]), *spare]
    gifts = zip(filter(is_open, nooks), rng.sample(get_args(Boost), 4), strict=False)
    props = list(filter(is_open, (between(link, 0.2, 15) for link in links[7:])))[:4]
    return {
        "sparks": tuple(Sparks(at=at) for at in sparks if is_open(at)),
        "power_ups": tuple(PowerUp(at=at, gives=gives) for at, gives in gifts),
        "crates": tuple(props),
    }


def _estimate(level_map: LevelMap) -> float:
    """The seconds that it takes to empty the nearest wells, one trip a load."""
    level, rules, routes = level_map.level, level_map.level.rules, Routes(level_map)
    home = routes.field(level_map.relay, rules.reach - STEP)

    def away(well: Well) -> float:
        sides = (level_map.place(well.at) + side for side in ((48, 0), (-48, 0), (0, 48), (0, -48)))
        return min(home[routes.node(side)] for side in sides)

    speed = _RUNS * rules.run_speed + (1 - _RUNS) * rules.walk_speed
    kept = max(0.3, 1 - _LOST_ON_THE_WAY - _LOST_TO_A_DRONE * len(level.drones))
    needed, seconds = (level.quota + sum(1.5 * one.holds for one in level.relays)) / kept, 0.0
    load = max(rules.pack / 2, rules.pack - rules.reserve)
    for distance, power in sorted((away(well), well.power) for well in level.wells):
        taken = max(0, min(needed, power))
        seconds += taken / load * (2 * distance / speed + _STOP)
        needed -= taken
    has_leech = any(drone.type == "leech" for drone in level.drones)
    return (seconds + _STOP * 2) * _FITTED[has_leech]
