"""What each of a level's goals does in a tick, and what it takes from the runner."""

from typing import Protocol

from pymunk import Vec2d

from spacewar_arcade.games.final_hope.rules.boss import BLAST_RADIUS, BOSS_RADIUS, Boss
from spacewar_arcade.games.final_hope.rules.controls import TICK
from spacewar_arcade.games.final_hope.rules.events import Happening
from spacewar_arcade.games.final_hope.rules.goals import CART_REACH, Goals
from spacewar_arcade.games.final_hope.rules.levels.level_map import RUNNER_RADIUS, LevelMap
from spacewar_arcade.games.final_hope.rules.physics import Physics
from spacewar_arcade.games.final_hope.rules.runner import Runner
from spacewar_arcade.games.final_hope.rules.things import Cart, Outpost, Storm, WellState
from spacewar_arcade.games.final_hope.rules.tuning import Tuning

_KNOCK_BACK = 330  # The runner flies off the boss at this speed.
_FULL = 1e-6  # An outlying relay with less room than this is full, in spite of rounding.


class GoalSurroundings(Protocol):
    """The parts of the world that the goals act on."""

    level_map: LevelMap
    rules: Tuning
    physics: Physics
    runner: Runner
    wells: list[WellState]
    power: float
    is_timed: bool

    @property
    def spare(self) -> float: ...
    @property
    def is_ramming(self) -> bool: ...
    def add_event(self, what: Happening, at: Vec2d) -> None: ...
    def spill(self, most: float, way: Vec2d) -> None: ...


def step_goals(goals: Goals, world: GoalSurroundings) -> None:
    were_met = goals.are_met
    goals.feeding = None
    for outpost in goals.outposts:
        _tend_outpost(outpost, goals, world)
    if goals.cart and goals.cart.ahead:
        _escort_cart(goals.cart, goals, world)
    if goals.storm and world.is_timed:
        _advance_storm(goals.storm, world)
    if goals.boss:
        _fight_boss(goals.boss, world)
    if goals.are_met and not were_met:
        world.add_event("opened", world.level_map.relay)


def _tend_outpost(outpost: Outpost, goals: Goals, world: GoalSurroundings) -> None:
    if outpost.is_lit:
        outpost.charge = max(0, outpost.charge - outpost.plan.burns * TICK)
    if world.runner.at.get_distance(outpost.at) < world.rules.reach:
        flow = min(world.rules.relay_rate * TICK, world.spare, outpost.room)
        world.power -= flow
        outpost.charge += flow
        if flow:
            goals.feeding = outpost.at
    if outpost.is_lit and outpost.charge <= 0:
        outpost.is_lit = False
        world.add_event("dark", outpost.at)
    elif not outpost.is_lit and outpost.room < _FULL:
        outpost.is_lit = True
        world.add_event("lit", outpost.at)


def _escort_cart(cart: Cart, goals: Goals, world: GoalSurroundings) -> None:
    if world.runner.at.get_distance(cart.at) >= CART_REACH:
        return
    cost = cart.plan.burns * TICK
    if world.spare >= cost:
        world.power -= cost
        goals.feeding = cart.at
        cart.roll(cart.plan.speed * TICK)
    else:
        goals.feeding = None
        cart.roll(cart.plan.speed * TICK * cart.plan.crawl)


def _advance_storm(storm: Storm, world: GoalSurroundings) -> None:
    storm.front += storm.plan.speed * TICK
    if storm.covers(world.runner.at):
        storm.held_for += TICK
    else:
        storm.held_for = 0
    for well in world.wells:
        if well.power and storm.covers(well.at):
            well.power = 0
            world.add_event("well-empty", well.at)


def _fight_boss(boss: Boss, world: GoalSurroundings) -> None:
    new_phase = boss.step(world.runner.at)
    blasts = new_phase == "roam"  # The blast comes as the boss ends its swelling and roams again.
    if new_phase == "dive":
        world.add_event("dive", boss.at)
    if blasts:
        world.add_event("blast", boss.at)

    away = world.runner.at - boss.at
    touches = away.length < BOSS_RADIUS + RUNNER_RADIUS
    blast_hits = blasts and away.length < BLAST_RADIUS
    dive_hits = boss.phase == "dive" and touches and not boss.has_struck
    is_rammed = boss.phase == "spent" and touches and world.is_ramming
    if blast_hits or dive_hits:
        boss.has_struck = True
        world.spill(world.rules.theft, away.normalized())
        world.physics.runner.velocity = away.normalized() * _KNOCK_BACK
    elif is_rammed and world.spare >= boss.plan.cost:
        world.power -= boss.plan.cost
        boss.take_hit()
        world.add_event("strike", boss.at)
        world.physics.runner.velocity = away.normalized() * _KNOCK_BACK
