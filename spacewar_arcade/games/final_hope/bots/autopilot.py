"""Plays a level with the keys a player has."""

import math

from pymunk import Vec2d

from spacewar_arcade.games.final_hope.bots.reflexes import is_overheard, quarry
from spacewar_arcade.games.final_hope.bots.routes import STEP, CostField, Routes
from spacewar_arcade.games.final_hope.rules.controls import Keys, heading
from spacewar_arcade.games.final_hope.rules.levels.checks import PICK_UP
from spacewar_arcade.games.final_hope.rules.levels.surfaces import Surface
from spacewar_arcade.games.final_hope.rules.things import Pickup, WellState
from spacewar_arcade.games.final_hope.rules.world import World

_REACTION = 5  # ticks between two decisions
_WAYS = [
    vertical | sideways
    for vertical in (Keys.NONE, Keys.UP, Keys.DOWN)
    for sideways in (Keys.NONE, Keys.LEFT, Keys.RIGHT)
][1:]
_SNACKS = 16
_GLANCE = 170  # how far aside it looks for something to pick up
_SPARK_DETOUR, _POWER_UP_DETOUR = 45, 190
_STRAIGHT = 170  # the clear way ahead that is worth running
_PATIENCE, _BACKING_OFF = 9, 6  # in decisions
_STOPPING = 400  # what charging and delivering cost, as points of the way
_COARSE = 48
_WELLS_WEIGHED = 6  # the nearest
_WARY = 85  # how near a drone may come


class Autopilot:
    """It reads the world and never changes it."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._routes = Routes(world.level_map)
        self._reach = world.rules.reach - STEP
        self._notice_errand()
        self._source: WellState | Pickup | None = None
        self._is_loaded = False
        self._keys = Keys.NONE
        self._calls = 0
        self._was_at, self._stuck_for, self._times_stuck = world.runner.at, 0, 0
        self._backing: list[Keys] = []

    def keys(self) -> Keys:
        if self._calls % _REACTION == 0 and not self._world.is_over:
            self._keys = self._backing.pop() if self._backing else self._decide()
        self._calls += 1
        return self._keys

    def _notice_errand(self) -> None:
        world, goals = self._world, self._world.goals
        self._errand, self._needed = world.errand, world.needed + goals.least_power
        place = self._errand.at
        if self._errand.what != "relay":  # which takes only what is above the reserve
            self._needed += world.rules.pack
        if self._errand.what == "boss" and goals.boss:
            place = next(filter(self._routes.is_open, goals.boss.route), world.level_map.relay)
        elif self._errand.what == "cart" and goals.cart:  # ahead of it, in steps that can be kept
            place += goals.cart.facing.normalized() * STEP * 3
            place = Vec2d(*(round(side / _COARSE) * _COARSE for side in place))
        self._home = self._routes.field(place, self._reach)

    def _decide(self) -> Keys:
        world, at = self._world, self._world.runner.at
        self._notice_errand()
        if (place := quarry(world)) and self._routes.straight_cost(at, place) < math.inf:
            self._notice_being_stuck((place - at).normalized())
            return self._press((place - at).normalized() * world.rules.run_speed, Keys.RUN)
        field = self._choose_goal()
        away = field[self._routes.node(at)]
        if (away == 0 and not isinstance(self._source, Pickup)) or world.delivering:
            self._stuck_for = 0
            return self._press(Vec2d(0, 0), Keys.NONE)
        goal = self._snack(field, away) or self._routes.waypoint(field, at)
        if away == 0 and isinstance(self._source, Pickup):
            goal = self._source.at
        way = (goal - at).normalized()
        self._notice_being_stuck(way)
        straight = goal.get_distance(at)
        onward = self._routes.waypoint(field, goal) - goal
        if onward.normalized().dot(way) > 0.7:
            straight += onward.length
        wide = straight > _STRAIGHT * (0.6 if world.runner.running else 1)
        run = self._is_barred(way) or (wide and self._may_run(away))
        speed = world.rules.run_speed if run else world.rules.walk_speed
        if world.level_map.surface(at) == Surface.ICE and not run:
            speed = min(speed, 60 + away)
        return self._press(self._dodge(way) * speed, Keys.RUN if run else Keys.NONE)

    def _choose_goal(self) -> CostField:
        world, source = self._world, self._source
        here = self._routes.node(world.runner.at)
        enough = min(world.rules.pack - 1, self._needed + 2 + self._home[here] / 45)
        at_a_well = isinstance(source, WellState) and world.charging is source
        if world.power >= enough or (world.power >= self._needed and not at_a_well):
            source = None
        elif source is None and world.spare > self._least_load and self._is_loaded:
            # On the way home, unless the last load has become too small.
            if world.rules.pack > self._needed:
                source = self._best_source(here)
        elif not self._holds_power(source):
            source = self._best_source(here)
        self._source, self._is_loaded = source, source is None
        return self._field_to(source) if source else self._home

    @property
    def _least_load(self) -> float:
        boss = self._world.goals.boss
        return boss.plan.cost + 3 if boss and self._errand.what == "boss" else 5

    def _holds_power(self, source: WellState | Pickup | None) -> bool:
        if isinstance(source, Pickup):
            return source.body in self._world.pickups and self._world.fits(source)
        return bool(source and source.power > 0)

    def _field_to(self, source: WellState | Pickup) -> CostField:
        reach = PICK_UP - STEP / 2 if isinstance(source, Pickup) else self._reach
        return self._routes.field(source.at, reach)

    def _best_source(self, here: int) -> WellState | Pickup | None:
        """The well that brings power home at the best rate; None if going home now is better."""
        world, routes, at = self._world, self._routes, self._world.runner.at
        room = min(world.rules.pack, self._needed + 10) - world.power
        is_last_load, short = self._needed < world.rules.pack, self._needed - world.power

        def rate(well: WellState) -> float:
            sides = (well.at + Vec2d(self._reach, 0).rotated(turn) for turn in range(6))
            back = min(self._home[routes.node(side)] for side in sides)
            way = self._field_to(well)[here] + back + _STOPPING
            falls_short = is_last_load and well.power < short
            return (world.spare + min(well.power, room)) / way / (2 if falls_short else 1)

        sparks = sorted(world.pickups.values(), key=lambda one: math.dist(one.at, at))
        spark = next(
            (s for s in sparks if s.power and world.fits(s) and routes.is_open(s.at)), None
        )
        wells = [well for well in world.wells if well.power > 0 and self._is_safe(well.at)]
        wells = sorted(wells, key=lambda well: well.at.get_distance(at))[:_WELLS_WEIGHED]
        wells = [well for well in wells if rate(well) > 0]
        well = max(wells, key=rate, default=None)
        if well is None:
            return spark
        if is_last_load:
            tops_up = spark and short <= 4 * spark.power and spark.at.get_distance(at) < 400
            return spark if tops_up else well
        worth_it = room > 20 and rate(well) > 0.6 * world.spare / (self._home[here] + _STOPPING)
        return well if worth_it or world.spare <= self._least_load else None

    def _is_safe(self, place: Vec2d) -> bool:
        storm, world = self._world.goals.storm, self._world
        seconds = 3 + place.get_distance(world.runner.at) / world.rules.walk_speed
        return not storm or storm.lead_of(place) > seconds * storm.plan.speed

    def _snack(self, field: CostField, away: float) -> Vec2d | None:
        """Something to pick up that is hardly out of the way."""
        world, routes, at = self._world, self._routes, self._world.runner.at
        offers = []
        for one in map(world.pickups.__getitem__, world.physics.loose_near(_GLANCE)[:_SNACKS]):
            if world.fits(one):
                there = routes.straight_cost(at, one.at)
                detour = there + field[routes.node(one.at)] - away
                if detour < (_POWER_UP_DETOUR if one.gives else _SPARK_DETOUR):
                    offers.append((there, one.at))
        return min(offers)[1] if offers else None

    def _may_run(self, away: float) -> bool:
        world, rules = self._world, self._world.rules
        if away < (300 if world.level_map.surface(world.runner.at) == Surface.ICE else 90):
            return False
        if is_overheard(world):
            return False
        if "overdrive" in world.boosts:
            return True
        # It starts a run only with some power in hand, and then keeps it up.
        margin = 1 if world.runner.running else 7
        if self._source is None:  # it burns only what would not cost another trip
            load = 0.9 * max(1, rules.pack - rules.reserve)
            later = max(0, math.ceil((self._needed - world.power) / load))
            if world.power < self._needed - later * load + margin:
                return False
        elif self._needed < rules.pack and self._source.power + world.power < self._needed + margin:
            return False
        plenty = sum(well.power for well in world.wells) + world.power - self._needed
        return min(world.power, plenty - rules.pack / 8) > margin

    def _is_barred(self, way: Vec2d) -> bool:
        """Whether something ahead gives way only to a run."""
        world, at = self._world, self._world.runner.at
        for distance in range(0, 130, 8):
            ahead = at + way * distance
            for side in (-10, 10):
                wall = world.level_map.brittle.item(
                    world.level_map.cell(ahead + way.perpendicular() * side)
                )
                if wall and wall not in world.broken:
                    return True
        ahead = at + way * 45
        return any(prop.body.position.get_distance(ahead) < 50 for prop in world.props)

    def _dodge(self, way: Vec2d) -> Vec2d:
        world, at = self._world, self._world.runner.at
        if "insulation" in world.boosts or world.spare < 10:
            return way
        for drone in world.drones:
            coming = drone.body.position + drone.body.velocity * 0.3
            gap = at + world.runner.velocity * 0.2 - coming
            if gap.length < _WARY and not drone.is_harmless and drone.patrol.type != "leech":
                aside = way.perpendicular() * math.copysign(1, way.cross(gap))
                return Vec2d.normalized(way + aside * 1.2 + gap.normalized() * 0.5)
        return way

    def _notice_being_stuck(self, way: Vec2d) -> None:
        at = self._world.runner.at
        if at.get_distance(self._was_at) > 20:
            self._was_at, self._stuck_for = at, 0
        self._stuck_for += 1
        if self._stuck_for > _PATIENCE:
            self._stuck_for, self._times_stuck = 0, self._times_stuck + 1
            back = -way.rotated((0, 0.9, -0.9)[self._times_stuck % 3])
            self._backing = [_nearest_way(back)] * _BACKING_OFF

    def _press(self, wanted: Vec2d, run: Keys) -> Keys:
        runner = self._world.runner
        slides = run or self._world.level_map.surface(runner.at) == Surface.ICE
        push = wanted - runner.velocity * (0.7 if slides else 0)
        if push.length < 20:
            return Keys.NONE
        # It keeps a key that is nearly right, as a hand does.
        if heading(self._keys).dot(push.normalized()) > 0.88:
            return self._keys & ~Keys.RUN | run
        return _nearest_way(push) | run


def _nearest_way(way: Vec2d) -> Keys:
    return max(_WAYS, key=lambda keys: heading(keys).dot(way))
