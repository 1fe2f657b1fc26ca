"""One attempt at a level. `step` moves it on by one tick, and nothing else changes it."""

import math
from typing import Literal

from pymunk import Body, Vec2d

from spacewar_arcade.games.final_hope.rules.controls import TICK, TICKS, Keys, heading
from spacewar_arcade.games.final_hope.rules.events import Event
from spacewar_arcade.games.final_hope.rules.level import Boost
from spacewar_arcade.games.final_hope.rules.level_checks import PICK_UP
from spacewar_arcade.games.final_hope.rules.level_map import Site
from spacewar_arcade.games.final_hope.rules.mask import Surface
from spacewar_arcade.games.final_hope.rules.physics import Physics
from spacewar_arcade.games.final_hope.rules.runner import Runner
from spacewar_arcade.games.final_hope.rules.things import Drone, Pickup, Prop, WellState

Phase = Literal["ready", "playing", "won", "lost"]
_CRATE_FRICTION, _BOULDER_FRICTION = 380, 800
_NOTICED = 110  # the speed of a bump that is heard
_SPILL_TICKS = 30  # before spilt sparks can be taken, and before another crash spills more
_SATED, _STUNNED = 2.5, 5.0  # seconds
_KNOCK = 210
_MAGNET_SPEED = 460


class World:
    """The timer waits for the first arrow."""

    def __init__(self, site: Site) -> None:
        level = site.level
        self.site = site
        self.rules = level.rules
        self.physics = physics = Physics(site)
        self.runner = Runner(physics, self.rules)
        self.phase: Phase = "ready"
        self.ticks = 0
        self.ticks_left = level.time * TICKS
        self.power = self._reserve = float(min(self.rules.reserve, self.rules.pack // 2))
        self.delivered = 0.0
        self.boosts: dict[Boost, float] = {}  # seconds left of each
        self.broken: set[int] = set()
        # What the pack is doing in this tick.
        self.charging: WellState | None = None
        self.delivering = self.draining = False
        self.wells = [WellState(site.place(w.at), w.power, w.power) for w in level.wells]
        self.pickups: dict[Body, Pickup] = {}
        self._rolling: dict[Pickup, None] = {}
        for at in (at for group in level.sparks for at in site.spark_places(group)):
            self._drop(at, self.rules.spark_power)
        for power_up in level.power_ups:
            self._drop(site.place(power_up.at), 0).gives = power_up.gives
        self.props = [
            Prop(*physics.add_prop(site.place(pixel), is_boulder), is_boulder)
            for is_boulder, pixels in ((False, level.crates), (True, level.boulders))
            for pixel in pixels
        ]
        routes = [(patrol, [*map(site.place, patrol.route)]) for patrol in level.drones]
        self.drones = [Drone(physics.add_drone(way[0]), patrol, way) for patrol, way in routes]
        self._crashed_at = -_SPILL_TICKS
        self._events: list[Event] = []

    @property
    def seconds_left(self) -> float:
        return self.ticks_left / TICKS

    @property
    def needed(self) -> float:
        return self.site.level.quota - self.delivered

    @property
    def is_over(self) -> bool:
        return self.phase in ("won", "lost")

    @property
    def spare(self) -> float:
        """The power above the reserve."""
        return max(0, self.power - self._reserve)

    @property
    def is_hopeless(self) -> bool:
        """Whether all the power that is left would not fill the relay."""
        about = sum(thing.power for thing in self.pickups.values())
        about += sum(well.power for well in self.wells) + sum(one.loot for one in self.drones)
        return about + max(self.power, self._reserve) < self.needed

    def step(self, keys: Keys) -> list[Event]:
        self._events = []
        if self.phase == "ready":
            if heading(keys) == (0, 0):
                return []
            self.phase = "playing"
        self.ticks += 1
        self.charging, self.delivering, self.draining = None, False, False
        surface = self.site.surface(self.runner.at)
        self._move(Keys.NONE if self.is_over else keys, surface)
        if not self.is_over:
            self._suffer_hits()
            self._spend(surface)
            self._gather()
            self._meet_drones()
            self._deliver()
        if not self.is_over:
            self._count_down()
        return self._events

    def _move(self, keys: Keys, surface: Surface) -> None:
        runner, was_running = self.runner, self.runner.running
        is_free = "overdrive" in self.boosts or not self.rules.run_cost
        runner.steer(keys, surface, math.inf if is_free else self.power)
        if runner.running and not was_running:
            self._events.append(Event("dash", runner.at))
        for prop in self.props:
            if not prop.body.is_sleeping:
                on_ice = self.site.surface(prop.body.position) == Surface.ICE
                friction: float = _BOULDER_FRICTION if prop.is_boulder else _CRATE_FRICTION
                friction *= self.rules.ice_grip if on_ice else 1
                if prop.friction.max_force != friction:  # setting it would keep the body awake
                    prop.friction.max_force = friction
        for drone in self.drones:
            drone.fly(runner.at if self.spare and not self.is_over else None)
        self.physics.step()
        runner.follow_body()
        for pickup in list(self._rolling):
            pickup.at = pickup.body.position
            if pickup.body.is_sleeping:
                del self._rolling[pickup]
        for wall, at in self.physics.broken.items():
            self.broken.add(wall)
            self._events.append(Event("break", at, wall))

    def _suffer_hits(self) -> None:
        hit = max(self.physics.hits, key=lambda hit: hit.speed, default=None)
        if hit is None or hit.speed < _NOTICED or not self.physics.can_break:
            return
        if hit.is_prop:
            self._events.append(Event("shove", hit.at))
        elif hit.speed < self.rules.crash_speed or self.ticks < self._crashed_at + _SPILL_TICKS:
            self._events.append(Event("bump", hit.at))
        else:
            self._crashed_at = self.ticks
            spilt = 0 if "insulation" in self.boosts else min(self.rules.crash_spill, self.spare)
            self.power -= spilt
            self._scatter(spilt, -hit.normal)
            self._events.append(Event("crash", hit.at, spilt))

    def _drop(self, at: Vec2d, power: float) -> Pickup:
        body = self.physics.add_loose(at)
        self.pickups[body] = Pickup(body, at, power)
        return self.pickups[body]

    def _scatter(self, power: float, way: Vec2d) -> None:
        count = math.ceil(power / self.rules.spark_power)
        for n in range(count):
            spark = self._drop(self.runner.at, power / count)
            spark.ready_at = self.ticks + _SPILL_TICKS
            self._throw(spark, way.rotated(2.8 * ((n + 0.5) / count - 0.5)) * (230 + n % 3 * 35))

    def _throw(self, spark: Pickup, velocity: Vec2d) -> None:
        spark.body.velocity = velocity
        self._rolling[spark] = None

    def _spend(self, surface: Surface) -> None:
        rules = self.rules
        self.draining = surface == Surface.DRAIN and "insulation" not in self.boosts
        burning = self.runner.running and "overdrive" not in self.boosts
        if cost := rules.drain_rate * self.draining + rules.run_cost * burning:
            self.power = max(0, self.power - cost * TICK)
        elif self.power < self._reserve:
            self.power = min(self._reserve, self.power + rules.wind_rate * TICK)

    def fits(self, pickup: Pickup) -> bool:
        return self.ticks >= pickup.ready_at and self.power + pickup.power <= self.rules.pack

    def _gather(self) -> None:
        rules, at = self.rules, self.runner.at
        if "magnet" in self.boosts:
            for body in self.physics.loose_near(rules.magnet_reach):
                if (spark := self.pickups[body]).power and self.fits(spark):
                    self._throw(spark, (at - spark.at).normalized() * _MAGNET_SPEED)
        for body in self.physics.loose_near(PICK_UP):
            if self.fits(pickup := self.pickups[body]):
                self._take(pickup)
        for well in self.wells:
            flow = min(rules.charge_rate * TICK, well.power, rules.pack - self.power)
            if flow > 0 and at.get_distance(well.at) < rules.reach:
                self.charging = well
                self.power += flow
                well.power -= flow
                if not well.power:
                    self._events.append(Event("well-empty", well.at))

    def duration(self, boost: Boost) -> float:
        rules = self.rules
        return {
            "time": rules.extra_time,
            "magnet": rules.magnet_time,
            "overdrive": rules.overdrive_time,
            "insulation": rules.insulation_time,
        }[boost]

    def _take(self, pickup: Pickup) -> None:
        del self.pickups[pickup.body]
        self._rolling.pop(pickup, None)
        self.physics.remove(pickup.body)
        self.power += pickup.power
        if pickup.gives == "time":
            self.ticks_left += self.rules.extra_time * TICKS
        elif pickup.gives:
            self.boosts[pickup.gives] = self.duration(pickup.gives)
        amount = self.duration(pickup.gives) if pickup.gives else pickup.power
        self._events.append(Event(pickup.gives or "spark", pickup.at, amount))

    def _meet_drones(self) -> None:
        touching = self.physics.drones_touching() if self.drones else ()
        for drone in self.drones:
            if drone.body not in touching or drone.stunned:
                continue
            away = (self.runner.at - drone.body.position).normalized()
            if "insulation" in self.boosts:
                self._scatter(drone.loot, away)
                drone.stunned, drone.loot = _STUNNED, 0
                drone.body.velocity = -away * 2 * _KNOCK
                self._events.append(Event("zap", drone.body.position))
            elif not drone.sated:
                stolen = min(self.rules.theft, self.power)
                self.power -= stolen
                drone.sated, drone.loot = _SATED, drone.loot + stolen
                self.physics.runner.velocity = away * _KNOCK
                self._events.append(Event("theft", drone.body.position, stolen))

    def _deliver(self) -> None:
        if self.runner.at.get_distance(self.site.relay) >= self.rules.reach:
            return
        offered = self.power if self.power >= self.needed else self.spare
        flow = min(self.rules.relay_rate * TICK, offered, self.needed)
        self.delivering = flow > 0
        self.power -= flow
        self.delivered += flow
        if self.needed < 1e-6:
            self.delivered, self.phase = self.site.level.quota, "won"
            self._events.append(Event("won", self.site.relay))

    def _count_down(self) -> None:
        self.boosts = {boost: left - TICK for boost, left in self.boosts.items() if left > TICK}
        self.ticks_left -= 1
        if not self.ticks_left:
            self.phase = "lost"
            self.physics.runner.velocity = 0, 0
            self._events.append(Event("lost", self.runner.at))
