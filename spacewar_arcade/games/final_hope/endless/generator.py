"""Makes the level of a seed and a number.

`shapes.py` carves the ground around a grid of places, which links join. This puts the relay on the
hub and wells on other places, scatters drones and loose things along the links, and sets the timer.
A change in the order of the random draws changes every level of every seed.
"""

import math
from collections.abc import Callable
from random import Random
from typing import Any, get_args

from spacewar_arcade.games.final_hope.bots.routes import NODE_SPACING, Routes
from spacewar_arcade.games.final_hope.endless.carving import MaskPoint
from spacewar_arcade.games.final_hope.endless.plan import EndlessPlan, LevelDifficulty
from spacewar_arcade.games.final_hope.endless.shapes import SHAPES, Landscape, point_on_link
from spacewar_arcade.games.final_hope.rules.levels.grids import patches
from spacewar_arcade.games.final_hope.rules.levels.level_map import LevelMap
from spacewar_arcade.games.final_hope.rules.levels.model import (
    MOST_SECONDS,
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
_LEAST_WELLS = 3
# Each of these first appears in the level of that number.
_FROM_LEVEL = {"hunter": 3, "outpost": 4, "listener": 5, "leech": 7}
_OUTPOST_EVERY = 4  # Every fourth level has an outlying relay.
_QUOTA_SHARE_WITH_OUTPOST = 0.75  # The quota is lower there, since that relay takes power too.
_WAYS_WITH_LAMPS = 6
_WAYS_WITH_SPARKS = 7
_SPARKS_A_WAY = 5
_MOST_CRATES = 4
_ELBOW_ROOM = 6  # A loose thing lies only where the runner has this many points to spare.
_SLOWEST_DRONE = 10  # A level may have none slower.
_ROUTE_STRAY = 30  # A drone's stops lie up to this many pixels beside its link.

# These numbers estimate the autopilot's time. The two factors were fitted to its median times.
_FITTED_FACTOR = 0.64
_FITTED_FACTOR_WITH_LEECH = 0.76
_SHARE_RUN = 0.45  # It runs this share of the way.
_STOP_SECONDS = 2.4  # It stands this long on each trip, to charge and to deliver.
_LOST_TO_A_DRONE = 0.022  # This share of a load is lost to each drone.
_LOST_ON_THE_WAY = 0.15
_LEAST_KEPT = 0.3  # However many drones there are, this share of a load arrives.
_OUTPOST_FILLS = 1.5  # An outlying relay burns down, so it is filled this many times.
_WELL_SIDES = ((48, 0), (-48, 0), (0, 48), (0, -48))  # A well is reached from the best of these.


def _rounded_up_to_five(value: float) -> int:
    return 5 * math.ceil(value / 5)


def generate(plan: EndlessPlan, rules: Tuning, seed: int, number: int) -> LevelMap:
    """Makes a level whose timer suits those rules. The same arguments give the same level."""
    rng = Random(f"{seed}/{number}")
    difficulty = plan.difficulty(number)
    lands = list(plan.lands.values())
    first_land = Random(seed).randrange(len(lands))
    land = lands[(first_land + number) % len(lands)]
    columns = 5 if difficulty.quota >= _WIDE_FROM else 4
    landscape = SHAPES[land.shape](rng, columns, difficulty.hazards)
    places = rng.sample(landscape.places, len(landscape.places))

    outposts = []
    quota: float = difficulty.quota
    if number >= _FROM_LEVEL["outpost"] and number % _OUTPOST_EVERY == 0:
        nearest = min(places, key=lambda at: math.dist(at, landscape.hub))
        outposts.append(OutlyingRelay(at=nearest, holds=50, burns=0.8))
        places.remove(nearest)
        quota *= _QUOTA_SHARE_WITH_OUTPOST

    wells = _wells(places, total_power=difficulty.quota * difficulty.plenty)
    x, y = landscape.hub
    level = Level.model_construct(
        name=land.name,
        mask="",
        time=1,
        quota=10 * round(quota / 10),
        start=(x, y + 20),
        relay=(x, y),
        relays=tuple(outposts),
        wells=wells,
        drones=_drones(landscape, difficulty, number, rng),
        lamps=_lamps(landscape),
        soil=land.soil,
        stone=land.stone,
        rules=rules,
    )
    level_map = LevelMap(f"generated/{seed}/{number}", level, landscape.mask.pixels)

    # The loose things and the timer can be worked out only once the map is there.
    spare_places = places[len(wells) :]
    loose = _loose_things(landscape, spare_places, _open_ground_test(level_map), rng)
    timer = _rounded_up_to_five(difficulty.allowance * _estimated_seconds(level_map))
    level_map.level = level.model_copy(update=loose | {"time": min(MOST_SECONDS, timer)})
    return level_map


def _wells(places: list[MaskPoint], total_power: float) -> tuple[Well, ...]:
    """Shares the power out evenly among wells on the first few places."""
    count = max(_LEAST_WELLS, min(len(places), round(total_power / _WELL_POWER)))
    power = _rounded_up_to_five(total_power / count)
    return tuple(Well(at=at, power=power) for at in places[:count])


def _lamps(landscape: Landscape) -> tuple[MaskPoint, ...]:
    x, y = landscape.hub
    by_the_relay = [(x - 24, y - 18), (x + 24, y + 18)]
    by_the_ways = [point_on_link(link, aside=14) for link in landscape.ways[:_WAYS_WITH_LAMPS]]
    return (*by_the_relay, *by_the_ways)


def _open_ground_test(level_map: LevelMap) -> Callable[[MaskPoint], bool]:
    """Returns a function that says whether the runner can get to a pixel without breaking walls."""
    regions = patches(level_map.room_for_runner(_ELBOW_ROOM) & (level_map.brittle == 0))
    open_ground = regions == regions[level_map.cell(level_map.start)]
    return lambda at: bool(open_ground[level_map.cell(level_map.place(at))])


def _drones(
    landscape: Landscape, difficulty: LevelDifficulty, number: int, rng: Random
) -> tuple[Patrol, ...]:
    """Puts each drone on a link away from the hub. The kinds take turns."""
    kinds = ["thief", "thief"]
    kinds += [kind for kind in ("hunter", "listener") if number >= _FROM_LEVEL[kind]]
    links = [link for link in (*landscape.ways, *landscape.short_cuts) if landscape.hub not in link]
    drones = []
    for n in range(difficulty.drones):
        link = rng.choice(links)
        kind = kinds[(n + number) % len(kinds)]
        route = (
            point_on_link(link, share=0.25, aside=rng.randint(-_ROUTE_STRAY, _ROUTE_STRAY)),
            point_on_link(link, share=0.75, aside=rng.randint(-_ROUTE_STRAY, _ROUTE_STRAY)),
        )
        speed = max(_SLOWEST_DRONE, difficulty.drone_speed * rng.uniform(0.85, 1.1))
        if n == 0 and number >= _FROM_LEVEL["leech"] and number % 2 == 1:
            # In every other level the first drone is a slow leech, which waits near the hub.
            home = point_on_link((landscape.hub, link[0]), share=0.25)
            drones.append(Patrol(route=(home,), speed=max(_SLOWEST_DRONE, speed / 2), type="leech"))
        elif kind == "listener":
            drones.append(Patrol(route=route, speed=speed, sight=200, type="listener"))
        else:
            sight = 150 if kind == "hunter" else 0
            drones.append(Patrol(route=route, speed=speed, sight=sight))
    return tuple(drones)


def _loose_things(
    landscape: Landscape, spare: list[MaskPoint], is_open: Callable[[MaskPoint], bool], rng: Random
) -> dict[str, Any]:
    """Returns a level's sparks, which lie along the ways, and its power-ups and crates."""
    links = rng.sample(landscape.ways, len(landscape.ways))
    sparks = []
    for link in links[:_WAYS_WITH_SPARKS]:
        for n in range(_SPARKS_A_WAY):  # They lie in a row over the middle of the way.
            sparks.append(point_on_link(link, share=0.3 + n / 10, aside=-4))

    # One power-up of each kind goes on a short cut, or else on a place that has no well.
    nooks = [point_on_link(link, share=0.72) for link in landscape.short_cuts[:3]] + spare
    open_nooks = [at for at in nooks if is_open(at)]
    boosts = get_args(Boost)
    gifts = zip(open_nooks, rng.sample(boosts, len(boosts)), strict=False)

    roadsides = [point_on_link(link, share=0.2, aside=15) for link in links[_WAYS_WITH_SPARKS:]]
    crates = [at for at in roadsides if is_open(at)]
    return {
        "sparks": tuple(Sparks(at=at) for at in sparks if is_open(at)),
        "power_ups": tuple(PowerUp(at=at, gives=gives) for at, gives in gifts),
        "crates": tuple(crates[:_MOST_CRATES]),
    }


def _estimated_seconds(level_map: LevelMap) -> float:
    """Estimates how long the autopilot takes to empty the nearest wells, at one trip a load."""
    level = level_map.level
    rules = level_map.level.rules
    routes = Routes(level_map)
    home = routes.field(level_map.relay, rules.reach - NODE_SPACING)

    def distance_to(well: Well) -> float:
        sides = (level_map.place(well.at) + side for side in _WELL_SIDES)
        return min(home[routes.node(side)] for side in sides)

    speed = _SHARE_RUN * rules.run_speed + (1 - _SHARE_RUN) * rules.walk_speed
    kept = max(_LEAST_KEPT, 1 - _LOST_ON_THE_WAY - _LOST_TO_A_DRONE * len(level.drones))
    needed = (level.quota + sum(_OUTPOST_FILLS * relay.holds for relay in level.relays)) / kept
    seconds = 0.0
    load = max(rules.pack / 2, rules.pack - rules.reserve)
    for distance, power in sorted((distance_to(well), well.power) for well in level.wells):
        taken = max(0, min(needed, power))
        seconds += taken / load * (2 * distance / speed + _STOP_SECONDS)
        needed -= taken
    has_leech = any(drone.type == "leech" for drone in level.drones)
    factor = _FITTED_FACTOR_WITH_LEECH if has_leech else _FITTED_FACTOR
    return (seconds + _STOP_SECONDS * 2) * factor
