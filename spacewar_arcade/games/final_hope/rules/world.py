"""One attempt at a level. `step` moves it on by one tick, and nothing else changes it."""

import math
from typing import Literal

from pymunk import Body, Vec2d

from spacewar_arcade.games.final_hope.rules.controls import TICK, TICKS_A_SECOND, Keys, heading
from spacewar_arcade.games.final_hope.rules.events import Happening, WorldEvent
from spacewar_arcade.games.final_hope.rules.gear import Gear
from spacewar_arcade.games.final_hope.rules.gear_rules import step_gear, use_tools
from spacewar_arcade.games.final_hope.rules.goal_rules import step_goals
from spacewar_arcade.games.final_hope.rules.goals import Errand, Goals
from spacewar_arcade.games.final_hope.rules.levels.checks import PICKUP_REACH
from spacewar_arcade.games.final_hope.rules.levels.level_map import LevelMap
from spacewar_arcade.games.final_hope.rules.levels.model import Boost
from spacewar_arcade.games.final_hope.rules.levels.surfaces import Surface
from spacewar_arcade.games.final_hope.rules.physics import Physics
from spacewar_arcade.games.final_hope.rules.runner import Runner
from spacewar_arcade.games.final_hope.rules.things import LEECH_RATE, Drone, Pickup, Prop, WellState

Phase = Literal["ready", "playing", "won", "lost"]
# Distances are in points, and speeds in points a second. Friction is a force.
_CRATE_FRICTION = 380
_BOULDER_FRICTION = 800
_AUDIBLE_SPEED = 110  # A slower bump goes unnoticed.
_SPILL_TICKS = 30  # For this long, spilt sparks cannot be taken and no crash spills more.
_SATED_SECONDS = 2.5  # A drone that has stolen steals nothing more for this long.
_STUNNED_SECONDS = 5.0
_LEECH_STUNNED_SECONDS = 15.0
_KNOCK_BACK_SPEED = 210
_LEECH_REACH = 76
_MAGNET_SPEED = 460
# Spilt sparks fan out over this many radians, at these speeds in turn.
_SPILL_FAN = 2.8
_SPILL_SPEEDS = (230, 265, 300)
_ROUNDING = 1e-6  # A relay that lacks less power than this is full.


class World:
    """Holds all that changes during a level. The timer waits for the first arrow."""

    def __init__(self, level_map: LevelMap) -> None:
        level = level_map.level
        self.level_map = level_map
        self.rules = level.rules
        self.physics = Physics(level_map)
        self.runner = Runner(self.physics, self.rules)
        self.phase: Phase = "ready"
        self.ticks = 0
        self.ticks_left = level.time * TICKS_A_SECOND
        self._reserve = float(min(self.rules.reserve, self.rules.pack // 2))
        self.power = self._reserve
        self.delivered = 0.0
        self.boosts: dict[Boost, float] = {}  # This holds the seconds left of each.
        self.broken: set[int] = set()
        # These say what the pack is doing in this tick.
        self.charging: WellState | None = None
        self.delivering = False
        self.draining = False
        self.wells = [
            WellState(level_map.place(well.at), well.power, well.power) for well in level.wells
        ]
        self.pickups: dict[Body, Pickup] = {}
        self._rolling: dict[Pickup, None] = {}  # These pickups move. A dict keeps their order.
        self.props: list[Prop] = []
        self.drones: list[Drone] = []
        self._add_things()
        self._crashed_at = -_SPILL_TICKS
        self._events: list[WorldEvent] = []
        self.is_timed = True  # Without this, neither the timer nor a storm ends the level.
        self.goals = Goals(level_map)
        self.gear = Gear(self.rules)

    def _add_things(self) -> None:
        level_map = self.level_map
        level = level_map.level
        for group in level.sparks:
            for at in level_map.spark_places(group):
                self._add_pickup(at, self.rules.spark_power)
        for power_up in level.power_ups:
            pickup = self._add_pickup(level_map.place(power_up.at), power=0)
            pickup.gives = power_up.gives
        for is_boulder, pixels in ((False, level.crates), (True, level.boulders)):
            for at in level_map.places(pixels):
                body, friction = self.physics.add_prop(at, is_boulder)
                self.props.append(Prop(body, friction, is_boulder))
        for patrol in level.drones:
            route = level_map.places(patrol.route)
            self.drones.append(Drone(self.physics.add_drone(route[0]), patrol, route))

    @property
    def seconds_left(self) -> float:
        return self.ticks_left / TICKS_A_SECOND

    @property
    def needed(self) -> float:
        """Returns the power that the relay still lacks."""
        return self.level_map.level.quota - self.delivered

    @property
    def relay_share(self) -> float:
        """Returns how full the relay is, from 0 to 1."""
        return self.delivered / self.level_map.level.quota

    @property
    def pack_share(self) -> float:
        """Returns how full the pack is, from 0 to 1."""
        return self.power / self.rules.pack

    @property
    def is_over(self) -> bool:
        return self.phase in ("won", "lost")

    @property
    def spare(self) -> float:
        """Returns the power above the reserve."""
        return max(0, self.power - self._reserve)

    @property
    def is_hopeless(self) -> bool:
        """Says whether all the power that is left would not fill the relay."""
        lying_about = sum(pickup.power for pickup in self.pickups.values())
        in_wells = sum(well.power for well in self.wells)
        stolen = sum(drone.loot for drone in self.drones)
        carried = max(self.power, self._reserve)
        return lying_about + in_wells + stolen + carried < self.needed + self.goals.least_power

    @property
    def is_ramming(self) -> bool:
        is_bogged = self.level_map.surface(self.runner.at) == Surface.MUD  # No run is fast there.
        is_fast = self.runner.velocity.length >= self.rules.break_speed
        return self.runner.is_dashing or (self.runner.running and (is_fast or is_bogged))

    @property
    def errand(self) -> Errand:
        return self.goals.errand(carries_enough=self.power >= self.needed)

    def add_event(self, what: Happening | Boost, at: Vec2d, amount: float = 0) -> None:
        """Adds an event to those that this tick returns."""
        self._events.append(WorldEvent(what, at, amount))

    def step(self, keys: Keys) -> list[WorldEvent]:
        self._events = []
        if self.phase == "ready":
            if heading(keys) == (0, 0):
                return []
            self.phase = "playing"
        self.ticks += 1
        self.charging = None
        self.delivering = False
        self.draining = False
        surface = self.level_map.surface(self.runner.at)
        self._move(Keys.NONE if self.is_over else keys, surface)
        if not self.is_over:
            self._handle_collisions()
            self._drain_or_wind_up(surface)
            self._gather_power()
            self._meet_drones()
            step_goals(self.goals, self)
            self._deliver()
        if self.gear.tools and not self.is_over:
            step_gear(self)
        if not self.is_over:
            self._count_down()
        return self._events

    def _move(self, keys: Keys, surface: Surface) -> None:
        runner = self.runner
        was_running = self.runner.running
        is_free = "overdrive" in self.boosts or not self.rules.run_cost
        runner.steer(keys, surface, fuel=math.inf if is_free else self.power)
        if runner.running and not was_running:
            self.add_event("run", runner.at)
        if self.is_over:
            runner.count_dash_down()  # A dash that outlasts the level must still end.
        elif self.gear.tools:
            use_tools(self, keys)
        for prop in self.props:
            if not prop.body.is_sleeping:
                self._set_friction(prop)
        for drone in self.drones:
            drone.fly(None if self.is_over else self._prey_of(drone))
        self.physics.step()
        runner.follow_body()
        for pickup in list(self._rolling):
            pickup.at = pickup.body.position
            if pickup.body.is_sleeping:
                del self._rolling[pickup]
        self.note_broken(self.physics.broken)

    def note_broken(self, walls: dict[int, Vec2d]) -> None:
        for wall, at in walls.items():
            self.broken.add(wall)
            self.add_event("break", at, wall)

    def _set_friction(self, prop: Prop) -> None:
        friction: float = _BOULDER_FRICTION if prop.is_boulder else _CRATE_FRICTION
        if self.level_map.surface(prop.body.position) == Surface.ICE:
            friction *= self.rules.ice_grip
        if prop.friction.max_force != friction:  # Setting it keeps the body awake.
            prop.friction.max_force = friction

    def _prey_of(self, drone: Drone) -> Vec2d | None:
        if drone.patrol.type == "leech":
            fed = [outpost.at for outpost in self.goals.outposts if outpost.charge]
            if self.delivered:
                fed.append(self.level_map.relay)
            return min(fed, key=drone.body.position.get_distance, default=None)
        if drone.patrol.type == "listener":
            is_noticed = drone.hears(self.runner.running)
        else:
            is_noticed = self.spare > 0
        return self.runner.at if is_noticed else None

    def _handle_collisions(self) -> None:
        hit = max(self.physics.hits, key=lambda hit: hit.speed, default=None)
        if hit is None or hit.speed < _AUDIBLE_SPEED or not self.physics.can_break:
            return
        is_harmless = hit.speed < self.rules.crash_speed or self.runner.is_dashing
        if hit.is_prop:
            self.add_event("shove", hit.at)
        elif is_harmless or self.ticks < self._crashed_at + _SPILL_TICKS:
            self.add_event("bump", hit.at)
        else:
            self._crashed_at = self.ticks
            self.spill(self.rules.crash_spill, -hit.normal, hit.at)

    def spill(self, most: float, way: Vec2d, at: Vec2d | None = None) -> None:
        """Throws up to that much spare power out of the pack, as sparks."""
        spilt = 0 if "insulation" in self.boosts else min(most, self.spare)
        self.power -= spilt
        self._scatter(spilt, way)
        self.add_event("crash", self.runner.at if at is None else at, spilt)

    def _add_pickup(self, at: Vec2d, power: float) -> Pickup:
        body = self.physics.add_loose(at)
        pickup = Pickup(body, at, power)
        self.pickups[body] = pickup
        return pickup

    def _scatter(self, power: float, way: Vec2d) -> None:
        """Throws sparks out from the runner, in a fan around that direction."""
        count = math.ceil(power / self.rules.spark_power)
        for n in range(count):
            spark = self._add_pickup(self.runner.at, power / count)
            spark.ready_at = self.ticks + _SPILL_TICKS
            angle = _SPILL_FAN * ((n + 0.5) / count - 0.5)
            speed = _SPILL_SPEEDS[n % len(_SPILL_SPEEDS)]
            self._fling(spark, way.rotated(angle) * speed)

    def _fling(self, spark: Pickup, velocity: Vec2d) -> None:
        spark.body.velocity = velocity
        self._rolling[spark] = None

    def _drain_or_wind_up(self, surface: Surface) -> None:
        rules = self.rules
        is_stormy = bool(self.goals.storm and self.goals.storm.held_for and self.is_timed)
        is_on_drain = surface == Surface.DRAIN and not self.runner.is_dashing
        self.draining = (is_on_drain or is_stormy) and "insulation" not in self.boosts
        cost = 0.0
        if self.draining:
            cost += rules.drain_rate
        if self.runner.running and "overdrive" not in self.boosts:
            cost += rules.run_cost
        if cost:
            self.power = max(0, self.power - cost * TICK)
        elif self.power < self._reserve:
            self.power = min(self._reserve, self.power + rules.wind_rate * TICK)

    def can_take(self, pickup: Pickup) -> bool:
        return self.ticks >= pickup.ready_at and self.power + pickup.power <= self.rules.pack

    def _gather_power(self) -> None:
        rules = self.rules
        at = self.runner.at
        if "magnet" in self.boosts:
            for body in self.physics.loose_near(rules.magnet_reach):
                spark = self.pickups[body]
                if spark.power and self.can_take(spark):
                    self._fling(spark, (at - spark.at).normalized() * _MAGNET_SPEED)
        for body in self.physics.loose_near(PICKUP_REACH):
            pickup = self.pickups[body]
            if self.can_take(pickup):
                self._pick_up(pickup)
        for well in self.wells:
            if at.get_distance(well.at) < rules.reach:
                flow = self.take_from(well, min(rules.charge_rate * TICK, rules.pack - self.power))
                self.power += flow
                if flow:
                    self.charging = well

    def take_from(self, well: WellState, most: float) -> float:
        """Takes up to that much power out of a well, and returns how much it got."""
        flow = max(0, min(most, well.power))
        well.power -= flow
        if flow and not well.power:
            self.add_event("well-empty", well.at)
        return flow

    def duration(self, boost: Boost) -> float:
        rules = self.rules
        return {
            "time": rules.extra_time,
            "magnet": rules.magnet_time,
            "overdrive": rules.overdrive_time,
            "insulation": rules.insulation_time,
        }[boost]

    def _pick_up(self, pickup: Pickup) -> None:
        del self.pickups[pickup.body]
        self._rolling.pop(pickup, None)
        self.physics.remove(pickup.body)
        self.power += pickup.power
        if not pickup.gives:
            self.add_event("spark", pickup.at, pickup.power)
            return
        if pickup.gives == "time":
            self.ticks_left += self.rules.extra_time * TICKS_A_SECOND
        else:
            self.boosts[pickup.gives] = self.duration(pickup.gives)
        self.add_event(pickup.gives, pickup.at, self.duration(pickup.gives))

    def _meet_drones(self) -> None:
        touching = self.physics.drones_touching() if self.drones else ()
        for drone in self.drones:
            is_leech = drone.patrol.type == "leech"
            if is_leech:
                self._feed_leech(drone)
            if drone.body not in touching or drone.stunned:
                continue
            away = (self.runner.at - drone.body.position).normalized()
            if "insulation" in self.boosts or (is_leech and self.is_ramming):
                self.stun(drone, _LEECH_STUNNED_SECONDS if is_leech else _STUNNED_SECONDS, away)
            elif not (drone.sated or is_leech or self.runner.is_dashing):
                stolen = min(self.rules.theft, self.power)
                self.power -= stolen
                drone.sated = _SATED_SECONDS
                drone.loot += stolen
                self.physics.runner.velocity = away * _KNOCK_BACK_SPEED
                self.add_event("theft", drone.body.position, stolen)

    def stun(self, drone: Drone, seconds: float, away: Vec2d) -> None:
        """Knocks a drone back from a blow. Its loot falls by the runner, to the side `away`."""
        self._scatter(drone.loot, away)
        drone.stunned = max(drone.stunned, seconds)
        drone.loot = 0
        drone.body.velocity = -away * 2 * _KNOCK_BACK_SPEED
        self.add_event("zap", drone.body.position)

    def _feed_leech(self, leech: Drone) -> None:
        prey = self._prey_of(leech) if leech.hunting else None
        if not prey or prey.get_distance(leech.body.position) >= _LEECH_REACH:
            leech.sucking = None
            return
        leech.sucking = prey
        for outpost in self.goals.outposts:
            if outpost.at == prey:
                flow = min(LEECH_RATE * TICK, outpost.charge)
                outpost.charge -= flow
                leech.loot += flow
                return
        flow = min(LEECH_RATE * TICK, self.delivered)  # It sucks at the main relay.
        self.delivered -= flow
        leech.loot += flow

    def _deliver(self) -> None:
        is_near = self.runner.at.get_distance(self.level_map.relay) < self.rules.reach
        if not (is_near and self.goals.are_met):
            return
        # The relay takes the reserve too only if that finishes the level.
        offered = self.power if self.power >= self.needed else self.spare
        flow = min(self.rules.relay_rate * TICK, offered, self.needed)
        self.delivering = flow > 0
        self.power -= flow
        self.feed_relay(flow)

    def feed_relay(self, power: float) -> None:
        self.delivered += power
        if self.needed < _ROUNDING:
            self.delivered = self.level_map.level.quota
            self.phase = "won"
            self.add_event("won", self.level_map.relay)

    def _count_down(self) -> None:
        self.boosts = {boost: left - TICK for boost, left in self.boosts.items() if left > TICK}
        self.ticks_left = max(0, self.ticks_left - 1)
        if self.is_timed and (not self.ticks_left or self.goals.is_overrun):
            self.phase = "lost"
            self.physics.runner.velocity = 0, 0
            self.add_event("lost", self.runner.at)
