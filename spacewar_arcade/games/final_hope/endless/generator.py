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

_WIDE_FROM = 280  # From this quota on, the map has five columns of places and not four.
_WELL_POWER = 115  # A well holds about this much.
_FROM_LEVEL = {"hunter": 3, "outpost": 4, "listener": 5, "leech": 7}
_OUTPOST_EVERY = 4  # Every fourth level has an outlying relay.

# These numbers estimate the autopilot's time. The two factors were fitted to its median times.
_FITTED_FACTOR = 0.64
_FITTED_FACTOR_WITH_LEECH = 0.76
_SHARE_RUN = 0.45  # It runs this share of the way.
_STOP_SECONDS = 2.4
_LOST_TO_A_DRONE = 0.022  # This share of a load is lost to each drone.
_LOST_ON_THE_WAY = 0.15


def generate(plan: EndlessPlan, rules: Tuning, seed: int, number: int) -> LevelMap:
    """Makes a level whose timer suits those rules. The same arguments give the same level."""
    rng = Random(f"{seed}/{number}")
    difficulty = plan.difficulty(number)
    lands = list(plan.lands.values())
    land = lands[(Random(seed).randrange(len(lands)) + number) % len(lands)]
    columns = 5 if difficulty.quota >= _WIDE_FROM else 4
    terrain = SHAPES[land.shape](rng, columns, difficulty.hazards)
    x, y = terrain.hub
    places = rng.sample(terrain.places, len(terrain.places))
    outposts = []
    quota: float = difficulty.quota
    if number >= _FROM_LEVEL["outpost"] and number % _OUTPOST_EVERY == 0:
        nearest = min(places, key=lambda at: math.dist(at, terrain.hub))
        outposts.append(nearest)
        places.remove(nearest)
        quota *= 0.75
    total_power = difficulty.quota * difficulty.plenty
    count = max(3, min(len(places), round(total_power / _WELL_POWER)))
    power = 5 * math.ceil(total_power / count / 5)
    street_lamps = [between(link, 0.5, 14) for link in terrain.ways[:6]]
    level = Level.model_construct(
        name=land.name,
        mask="",
        time=1,
        quota=10 * round(quota / 10),
        start=(x, y + 20),
        relay=(x, y),
        relays=tuple(OutlyingRelay(at=at, holds=50, burns=0.8) for at in outposts),
        wells=tuple(Well(at=at, power=power) for at in places[:count]),
        drones=_drones(terrain, difficulty, number, rng),
        lamps=((x - 24, y - 18), (x + 24, y + 18), *street_lamps),
        soil=land.soil,
        stone=land.stone,
        rules=rules,
    )
    level_map = LevelMap(f"generated/{seed}/{number}", level, terrain.mask.pixels)
    # The loose things and the timer can be worked out only once the map is there.
    regions = patches(level_map.room(6) & (level_map.brittle == 0))
    open_ground = regions == regions[level_map.cell(level_map.start)]
    loose = _loose_things(
        terrain, places[count:], lambda at: open_ground[level_map.cell(level_map.place(at))], rng
    )
    timer = 5 * math.ceil(difficulty.allowance * _estimated_seconds(level_map) / 5)
    level_map.level = level.model_copy(update=loose | {"time": min(3600, timer)})
    return level_map


def _drones(
    terrain: Terrain, difficulty: Difficulty, number: int, rng: Random
) -> tuple[Patrol, ...]:
    kinds = ["thief", "thief"]
    kinds += [kind for kind in ("hunter", "listener") if number >= _FROM_LEVEL[kind]]
    links = [link for link in (*terrain.ways, *terrain.short_cuts) if terrain.hub not in link]
    drones = []
    for n in range(difficulty.drones):
        link = rng.choice(links)
        kind = kinds[(n + number) % len(kinds)]
        route = between(link, 0.25, rng.randint(-30, 30)), between(link, 0.75, rng.randint(-30, 30))
        speed = difficulty.drone_speed * rng.uniform(0.85, 1.1)
        if n == 0 and number >= _FROM_LEVEL["leech"] and number % 2 == 1:
            home = between((terrain.hub, link[0]), 0.25)
            drones.append(Patrol(route=(home,), speed=max(10, speed / 2), type="leech"))
        elif kind == "listener":
            drones.append(Patrol(route=route, speed=max(10, speed), sight=200, type="listener"))
        else:
            sight = 150 if kind == "hunter" else 0
            drones.append(Patrol(route=route, speed=max(10, speed), sight=sight))
    return tuple(drones)


def _loose_things(
    terrain: Terrain, spare: list[XY], is_open: Callable[[XY], bool], rng: Random
) -> dict[str, Any]:
    """Returns a level's sparks, which lie along the ways, and its power-ups and crates."""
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


def _estimated_seconds(level_map: LevelMap) -> float:
    """Estimates how long the autopilot takes to empty the nearest wells, at one trip a load."""
    level = level_map.level
    rules = level_map.level.rules
    routes = Routes(level_map)
    home = routes.field(level_map.relay, rules.reach - STEP)

    def distance_to(well: Well) -> float:
        sides = (level_map.place(well.at) + side for side in ((48, 0), (-48, 0), (0, 48), (0, -48)))
        return min(home[routes.node(side)] for side in sides)

    speed = _SHARE_RUN * rules.run_speed + (1 - _SHARE_RUN) * rules.walk_speed
    kept = max(0.3, 1 - _LOST_ON_THE_WAY - _LOST_TO_A_DRONE * len(level.drones))
    needed = (level.quota + sum(1.5 * relay.holds for relay in level.relays)) / kept
    seconds = 0.0
    load = max(rules.pack / 2, rules.pack - rules.reserve)
    for distance, power in sorted((distance_to(well), well.power) for well in level.wells):
        taken = max(0, min(needed, power))
        seconds += taken / load * (2 * distance / speed + _STOP_SECONDS)
        needed -= taken
    has_leech = any(drone.type == "leech" for drone in level.drones)
    factor = _FITTED_FACTOR_WITH_LEECH if has_leech else _FITTED_FACTOR
    return (seconds + _STOP_SECONDS * 2) * factor
