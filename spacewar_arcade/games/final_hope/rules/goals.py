"""What a level asks for beside its quota: relays to keep lit, a cart, a storm and a boss."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from pymunk import Vec2d

from spacewar_arcade.games.final_hope.rules.boss import BLAST_RADIUS, BOSS_RADIUS, Boss
from spacewar_arcade.games.final_hope.rules.controls import TICK
from spacewar_arcade.games.final_hope.rules.level_map import RUNNER_RADIUS
from spacewar_arcade.games.final_hope.rules.things import Cart, Outpost, Storm

if TYPE_CHECKING:
    from spacewar_arcade.games.final_hope.rules.world import World

CART_REACH = 120
_LOW = 9  # seconds left in an outlying relay, from which it wants power
_KNOCK = 330


class Errand(NamedTuple):
    what: Literal["relay", "outpost", "cart", "boss"]
    at: Vec2d


class Goals:
    def __init__(self, world: "World") -> None:
        self._world = world
        site, level = world.site, world.site.level
        self.outposts = [Outpost(site.place(relay.at), relay) for relay in level.relays]
        cart, boss = level.cart, level.boss
        self.cart = Cart(cart, [*map(site.place, cart.route)]) if cart else None
        self.storm = Storm(level.storm, site.width, site.height) if level.storm else None
        self.boss = Boss(boss, [*map(site.place, boss.route)]) if boss else None
        self.feeding: Vec2d | None = None  # in this tick

    @property
    def are_met(self) -> bool:
        return (
            all(outpost.is_lit for outpost in self.outposts)
            and not (self.cart and self.cart.ahead)
            and not (self.boss and self.boss.act != "beaten")
        )

    @property
    def errand(self) -> Errand:
        """Where power is wanted next."""
        world = self._world
        is_finishing = self.are_met and world.power >= world.needed
        for outpost in () if is_finishing else sorted(self.outposts, key=lambda one: one.is_lit):
            if not outpost.lasts(_LOW):
                return Errand("outpost", outpost.at)
        if self.cart and self.cart.ahead:
            return Errand("cart", self.cart.at)
        if self.boss and self.boss.act != "beaten":
            return Errand("boss", self.boss.at)
        return Errand("relay", world.site.relay)

    @property
    def least_power(self) -> float:
        """That they still need."""
        power = sum(outpost.room for outpost in self.outposts if not outpost.is_lit)
        return power + (
            self.boss.plan.cost * (self.boss.plan.hits - self.boss.hits) if self.boss else 0
        )

    @property
    def is_overrun(self) -> bool:
        if not (storm := self.storm):
            return False
        unlit = (self._world.site.relay, *(one.at for one in self.outposts if not one.is_lit))
        return storm.held_for > storm.plan.grace or min(map(storm.lead_of, unlit)) < 0

    def step(self) -> None:
        were_met, self.feeding = self.are_met, None
        for outpost in self.outposts:
            self._tend(outpost)
        if self.cart and self.cart.ahead:
            self._escort(self.cart)
        if self.storm and self._world.is_timed:
            self._blow(self.storm)
        if self.boss:
            self._fight(self.boss)
        if self.are_met and not were_met:
            self._world.tell("opened", self._world.site.relay)

    def _tend(self, outpost: Outpost) -> None:
        world = self._world
        outpost.charge = max(0, outpost.charge - outpost.plan.burns * TICK * outpost.is_lit)
        if world.runner.at.get_distance(outpost.at) < world.rules.reach:
            flow = min(world.rules.relay_rate * TICK, world.spare, outpost.room)
            world.power, outpost.charge = world.power - flow, outpost.charge + flow
            self.feeding = outpost.at if flow else self.feeding
        if outpost.charge <= 0 if outpost.is_lit else outpost.room < 1e-6:
            outpost.is_lit = not outpost.is_lit
            world.tell("lit" if outpost.is_lit else "dark", outpost.at)

    def _escort(self, cart: Cart) -> None:
        world, cost = self._world, cart.plan.burns * TICK
        if world.runner.at.get_distance(cart.at) < CART_REACH:
            is_fed = world.spare >= cost
            world.power, self.feeding = world.power - cost * is_fed, cart.at if is_fed else None
            cart.roll(cart.plan.speed * TICK * (1 if is_fed else cart.plan.crawl))

    def _blow(self, storm: Storm) -> None:
        world = self._world
        storm.front += storm.plan.speed * TICK
        storm.held_for = storm.held_for + TICK if storm.lead_of(world.runner.at) < 0 else 0
        for well in world.wells:
            if well.power and storm.lead_of(well.at) < 0:
                well.power = 0
                world.tell("well-empty", well.at)

    def _fight(self, boss: Boss) -> None:
        world, runner = self._world, self._world.runner
        begun, away = boss.step(runner.at), runner.at - boss.at
        touches = away.length < BOSS_RADIUS + RUNNER_RADIUS
        if begun == "dive":
            world.tell("dive", boss.at)
        if begun == "roam":
            world.tell("blast", boss.at)
        if (begun == "roam" and away.length < BLAST_RADIUS) or (
            boss.act == "dive" and touches and not boss.has_struck
        ):
            boss.has_struck = True
            world.spill(world.rules.theft, away.normalized())
        elif boss.act == "spent" and touches and world.is_ramming and world.spare >= boss.plan.cost:
            world.power -= boss.plan.cost
            boss.take_hit()
            world.tell("strike", boss.at)
        else:
            return
        world.physics.runner.velocity = away.normalized() * _KNOCK
