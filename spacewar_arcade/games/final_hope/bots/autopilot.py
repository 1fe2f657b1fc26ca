"""Plays a level with the keys a player has.

The errand is where power is wanted next: the relay, an outlying relay, the cart or the boss. A few
times a second the autopilot decides between fetching power and delivering it, and heads down the
cost field of that place. A reflex, such as fleeing the boss, comes before all of that.

Costs and distances along the way are in points of open soil, as `routes.py` measures them.
"""

import math

from pymunk import Vec2d

from spacewar_arcade.games.final_hope.bots.reflexes import (
    dodge_drones,
    is_barred,
    is_overheard,
    urgent_place,
)
from spacewar_arcade.games.final_hope.bots.routes import NODE_SPACING, CostField, Routes
from spacewar_arcade.games.final_hope.bots.steering import Steering
from spacewar_arcade.games.final_hope.bots.tool_use import dash_key, throw_and_drop_keys
from spacewar_arcade.games.final_hope.rules.controls import Keys
from spacewar_arcade.games.final_hope.rules.levels.checks import PICKUP_REACH
from spacewar_arcade.games.final_hope.rules.levels.surfaces import Surface
from spacewar_arcade.games.final_hope.rules.things import Pickup, WellState
from spacewar_arcade.games.final_hope.rules.world import World

_REACTION_TICKS = 5  # It decides once in this many ticks.
_LOOK_ASIDE = 170  # It looks this far for something to pick up on its way.
_MOST_PICKUPS_WEIGHED = 16
_SPARK_DETOUR = 45  # It goes this far out of its way for a spark.
_POWER_UP_DETOUR = 190
_WORTH_RUNNING = 170  # It starts to run when the way ahead is straight for this far.
_STOP_COST = 400  # Stopping to charge and to deliver takes as long as going this far.
_COST_OF_ONE_POWER = 45  # It carries one extra unit of power for each such stretch of the way.
_CART_GRID = 48  # The place that it aims for, by a cart, is rounded to this many points.
_MOST_WELLS_WEIGHED = 6
_FEW_SPARKS = 4  # If this many sparks would do, and one is this near, it needs no well.
_SPARK_NEAR = 400
_WORTH_TOPPING_UP = 20  # It tops the pack up only if there is room for more power than this.
_STORM_MARGIN = 3  # It wants to be at a well this many seconds before the storm.
_CART_LEAD = 3 * NODE_SPACING  # It aims this far ahead of the cart.
_GENTLE_BEND = 0.7  # This is the cosine of 45 degrees. A lesser bend counts as straight.
_KEEP_RUNNING = 0.6  # Once it runs, this share of `_WORTH_RUNNING` keeps it running.
_SPEED_ON_ARRIVAL = 60  # On ice it slows to this speed as it nears its goal.
# It stops running this far from its goal.
_BRAKING_DISTANCE = 90
_BRAKING_DISTANCE_ON_ICE = 300
# These are units of power. It takes a little more than is needed, for what is lost on the way.
_LOAD_MARGIN = 2
_WELL_MARGIN = 10
_LEAST_LOAD = 5
_BOSS_HIT_MARGIN = 3
_POWER_TO_START_RUNNING = 7
_POWER_TO_KEEP_RUNNING = 1
_USUAL_LOAD_SHARE = 0.9  # A later trip is expected to bring this share of a full load.
_TOP_UP_RATE_SHARE = 0.6  # It tops up if that delivers at this share of the rate of going now.

PowerSource = WellState | Pickup


class Autopilot:
    """Fetches power and takes it to the errand. It reads the world and never changes it."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._routes = Routes(world.level_map)
        self._steering = Steering(world)
        self._reach = world.rules.reach - NODE_SPACING
        self._source: PowerSource | None = None  # It is None on the way to the errand.
        self._is_loaded = False
        self._keys = Keys.NONE
        self._tool_keys = Keys.NONE  # These are tapped for one tick.
        self._ticks = 0
        self._update_errand()

    def keys(self) -> Keys:
        """Returns the keys to hold in this tick."""
        self._tool_keys = Keys.NONE
        if self._ticks % _REACTION_TICKS == 0 and not self._world.is_over:
            self._tool_keys = throw_and_drop_keys(self._world)
            if self._steering.backing_off:
                self._keys = self._steering.backing_off.pop()
            else:
                self._keys = self._decide()
        self._ticks += 1
        return self._keys | self._tool_keys

    def _update_errand(self) -> None:
        """Works out where power is wanted, how much, and the cost of getting there."""
        world = self._world
        goals = world.goals
        self._errand = world.errand
        self._needed = world.needed + goals.least_power
        if self._errand.what != "relay":  # The others take only what is above the reserve.
            self._needed += world.rules.pack
        place = self._errand.at
        if self._errand.what == "boss" and goals.boss:
            open_stops = [stop for stop in goals.boss.route if self._routes.is_open(stop)]
            place = open_stops[0] if open_stops else world.level_map.relay
        elif self._errand.what == "cart" and goals.cart:
            # It aims ahead of the cart, on a coarse grid, so that a cost field lasts a while.
            ahead = place + goals.cart.facing.normalized() * _CART_LEAD
            place = Vec2d(round(ahead.x / _CART_GRID), round(ahead.y / _CART_GRID)) * _CART_GRID
        self._to_errand = self._routes.field(place, self._reach)

    def _decide(self) -> Keys:
        world = self._world
        at = world.runner.at
        self._update_errand()
        urgent = urgent_place(world)
        if urgent and self._routes.straight_cost(at, urgent) < math.inf:
            way = (urgent - at).normalized()
            self._steering.notice_being_stuck(way)
            return self._steering.keys_for(way * world.rules.run_speed, Keys.RUN, self._keys)

        field = self._choose_destination()
        cost_left = field[self._routes.node(at)]
        has_arrived = cost_left == 0 and not isinstance(self._source, Pickup)
        if has_arrived or world.delivering:
            self._steering.rest()
            return self._steering.keys_for(Vec2d(0, 0), Keys.NONE, self._keys)
        return self._follow(field, cost_left)

    def _follow(self, field: CostField, cost_left: float) -> Keys:
        """Returns the keys that lead down a cost field, at a run where that pays."""
        world = self._world
        at = world.runner.at
        target = self._pickup_on_the_way(field, cost_left)
        if target is None:
            target = self._routes.waypoint(field, at)
        if cost_left == 0 and isinstance(self._source, Pickup):
            target = self._source.at
        way = (target - at).normalized()
        self._steering.notice_being_stuck(way)

        straight_length = target.get_distance(at)
        next_leg = self._routes.waypoint(field, target) - target
        if next_leg.normalized().dot(way) > _GENTLE_BEND:
            straight_length += next_leg.length
        worth_running = _KEEP_RUNNING * _WORTH_RUNNING if world.runner.running else _WORTH_RUNNING
        wants_to_run = straight_length > worth_running and self._may_run(cost_left)
        runs = wants_to_run or is_barred(world, way)

        speed = world.rules.run_speed if runs else world.rules.walk_speed
        if world.level_map.surface(at) == Surface.ICE and not runs:
            speed = min(speed, _SPEED_ON_ARRIVAL + cost_left)
        velocity = dodge_drones(world, way) * speed
        keys = self._steering.keys_for(velocity, Keys.RUN if runs else Keys.NONE, self._keys)
        self._tool_keys |= dash_key(world, keys, way, straight_length)
        return keys

    def _choose_destination(self) -> CostField:
        """Decides between fetching power and delivering it, and returns the field to follow."""
        world = self._world
        source = self._source
        here = self._routes.node(world.runner.at)
        for_the_way = self._to_errand[here] / _COST_OF_ONE_POWER
        enough = min(world.rules.pack - 1, self._needed + _LOAD_MARGIN + for_the_way)
        is_charging = isinstance(source, WellState) and world.charging is source
        if world.power >= enough or (world.power >= self._needed and not is_charging):
            source = None
        elif source is None and world.spare > self._least_load and self._is_loaded:
            # It keeps on to the errand, unless this was to be the last load and now falls short.
            if world.rules.pack > self._needed:
                source = self._best_source(here)
        elif not self._holds_power(source):
            source = self._best_source(here)
        self._source = source
        self._is_loaded = source is None
        return self._field_to(source) if source else self._to_errand

    @property
    def _least_load(self) -> float:
        """Returns the least spare power that is worth taking to the errand."""
        boss = self._world.goals.boss
        if boss and self._errand.what == "boss":
            return boss.plan.cost + _BOSS_HIT_MARGIN
        return _LEAST_LOAD

    def _holds_power(self, source: PowerSource | None) -> bool:
        if isinstance(source, Pickup):
            return source.body in self._world.pickups and self._world.can_take(source)
        return source is not None and source.power > 0

    def _field_to(self, source: PowerSource) -> CostField:
        reach = PICKUP_REACH - NODE_SPACING / 2 if isinstance(source, Pickup) else self._reach
        return self._routes.field(source.at, reach)

    def _nearest_spark(self) -> Pickup | None:
        world = self._world
        at = world.runner.at
        for pickup in sorted(world.pickups.values(), key=lambda pickup: math.dist(pickup.at, at)):
            if pickup.power and world.can_take(pickup) and self._routes.is_open(pickup.at):
                return pickup
        return None

    def _best_source(self, here: int) -> PowerSource | None:
        """Returns where to fetch power at the best rate, or None if it is better to deliver now."""
        world = self._world
        at = world.runner.at
        room = min(world.rules.pack, self._needed + _WELL_MARGIN) - world.power
        is_last_load = self._needed < world.rules.pack
        missing = self._needed - world.power

        def rate(well: WellState) -> float:
            """Returns the power that a trip by this well delivers, for each point of its cost."""
            # The way back starts from the best of six places round the well, a radian apart.
            sides = (well.at + Vec2d(self._reach, 0).rotated(angle) for angle in range(6))
            way_back = min(self._to_errand[self._routes.node(side)] for side in sides)
            cost = self._field_to(well)[here] + way_back + _STOP_COST
            delivered = world.spare + min(well.power, room)
            if is_last_load and well.power < missing:  # It would take one more trip.
                return delivered / cost / 2
            return delivered / cost

        spark = self._nearest_spark()
        wells = [well for well in world.wells if well.power > 0 and self._beats_storm_to(well.at)]
        wells.sort(key=lambda well: well.at.get_distance(at))
        reachable = [well for well in wells[:_MOST_WELLS_WEIGHED] if rate(well) > 0]
        well = max(reachable, key=rate, default=None)
        if well is None:
            return spark
        if is_last_load:
            # A few sparks nearby are quicker than a well.
            if spark is None or missing > _FEW_SPARKS * spark.power:
                return well
            return spark if spark.at.get_distance(at) < _SPARK_NEAR else well
        cost_of_delivering = self._to_errand[here] + _STOP_COST
        least_rate = _TOP_UP_RATE_SHARE * world.spare / cost_of_delivering
        if room > _WORTH_TOPPING_UP and rate(well) > least_rate:
            return well
        return well if world.spare <= self._least_load else None

    def _beats_storm_to(self, place: Vec2d) -> bool:
        world = self._world
        storm = world.goals.storm
        if storm is None:
            return True
        seconds = _STORM_MARGIN + place.get_distance(world.runner.at) / world.rules.walk_speed
        return storm.lead_of(place) > seconds * storm.plan.speed

    def _pickup_on_the_way(self, field: CostField, cost_left: float) -> Vec2d | None:
        """Returns the place of the nearest spark or power-up that is hardly out of the way."""
        world = self._world
        candidates = []
        for body in world.physics.loose_near(_LOOK_ASIDE)[:_MOST_PICKUPS_WEIGHED]:
            pickup = world.pickups[body]
            if not world.can_take(pickup):
                continue
            cost_there = self._routes.straight_cost(world.runner.at, pickup.at)
            detour = cost_there + field[self._routes.node(pickup.at)] - cost_left
            if detour < (_POWER_UP_DETOUR if pickup.gives else _SPARK_DETOUR):
                candidates.append((cost_there, pickup.at))
        if not candidates:
            return None
        _cost, place = min(candidates)
        return place

    def _may_run(self, cost_left: float) -> bool:
        world = self._world
        rules = world.rules
        is_on_ice = world.level_map.surface(world.runner.at) == Surface.ICE
        braking_distance = _BRAKING_DISTANCE_ON_ICE if is_on_ice else _BRAKING_DISTANCE
        if cost_left < braking_distance or is_overheard(world):
            return False
        if "overdrive" in world.boosts:
            return True
        margin = _POWER_TO_KEEP_RUNNING if world.runner.running else _POWER_TO_START_RUNNING
        if self._source is None:
            # On the way to the errand it burns only what would not cost another trip.
            load = _USUAL_LOAD_SHARE * max(1, rules.pack - rules.reserve)  # A mod may make that 0.
            later_trips = max(0, math.ceil((self._needed - world.power) / load))
            if world.power < self._needed - later_trips * load + margin:
                return False
        elif self._needed < rules.pack and self._source.power + world.power < self._needed + margin:
            return False  # This source would no longer be enough for the last load.
        # The level must hold more power than is needed, by an eighth of a pack to spare.
        surplus = sum(well.power for well in world.wells) + world.power - self._needed
        return min(world.power, surplus - rules.pack / 8) > margin
