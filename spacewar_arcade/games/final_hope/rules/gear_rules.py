"""What the dash, the thrown charge and the field relay do, alone and together."""

from collections.abc import Iterator
from typing import Protocol

from pymunk import Vec2d

from spacewar_arcade.games.final_hope.rules.controls import TICK, Keys
from spacewar_arcade.games.final_hope.rules.events import Happening
from spacewar_arcade.games.final_hope.rules.gear import (
    FLIGHT_SECONDS,
    TOOL_KEYS,
    FieldRelay,
    Gear,
    ThrownCharge,
)
from spacewar_arcade.games.final_hope.rules.goals import Goals
from spacewar_arcade.games.final_hope.rules.levels.level_map import RUNNER_RADIUS, LevelMap
from spacewar_arcade.games.final_hope.rules.physics import Physics
from spacewar_arcade.games.final_hope.rules.runner import Runner
from spacewar_arcade.games.final_hope.rules.things import Drone, WellState
from spacewar_arcade.games.final_hope.rules.tuning import Tuning

BEAM_REACH = 60  # The runner is in a beam while it is this near to its middle line.
_AHEAD = 0.64  # This is the cosine of 50 degrees. A charge seeks what lies within that of the aim.
_TOUCHING = RUNNER_RADIUS + 2


class GearSurroundings(Protocol):
    """The parts of the world that the tools act on."""

    level_map: LevelMap
    rules: Tuning
    physics: Physics
    runner: Runner
    gear: Gear
    goals: Goals
    wells: list[WellState]
    drones: list[Drone]
    broken: set[int]
    power: float

    @property
    def needed(self) -> float: ...
    def add_event(self, what: Happening, at: Vec2d, amount: float = 0) -> None: ...
    def note_broken(self, walls: dict[int, Vec2d]) -> None: ...
    def stun(self, drone: Drone, seconds: float, away: Vec2d) -> None: ...
    def take_from(self, well: WellState, most: float) -> float: ...
    def feed_relay(self, power: float) -> None: ...


def use_tools(world: GearSurroundings, keys: Keys) -> None:
    """Uses each tool whose key has gone down in this tick."""
    gear = world.gear
    actions = {"dash": _dash, "throw": _throw, "field": _drop}
    for name, tool in gear.tools.items():
        if TOOL_KEYS[name] not in keys or TOOL_KEYS[name] in gear.keys_before:
            continue
        if not tool.is_ready:
            world.add_event("not-ready", world.runner.at)
        elif actions[name](world):
            tool.stock -= 1
    gear.keys_before = keys


def step_gear(world: GearSurroundings) -> None:
    gear = world.gear
    if world.runner.count_dash_down() and world.rules.dash_burst:
        _burst(world, world.runner.at, world.rules.dash_burst)
    for charge in list(gear.charges):
        charge.seconds += TICK
        if charge.seconds >= FLIGHT_SECONDS:
            gear.charges.remove(charge)
            _surge(world, charge.end)
            _burst(world, charge.end, world.rules.burst_radius)
    for relay in gear.field_relays:
        relay.is_sending = _send(world, relay, world.rules.field_rate * TICK) > 0
    _recharge(world)


def _recharge(world: GearSurroundings) -> None:
    gear = world.gear
    haste = world.rules.beam_haste
    gear.is_on_rail = haste > 1 and any(_is_in_beam(world, relay) for relay in gear.field_relays)
    if dash := gear.tools.get("dash"):
        dash.haste = haste if gear.is_on_rail else 1
    for tool in gear.tools.values():
        was_ready = tool.is_ready
        tool.recharge()
        if tool.is_ready and not was_ready:
            world.add_event("ready", world.runner.at)


def _dash(world: GearSurroundings) -> bool:
    """Starts a dash. Like each tool's action, it returns whether a use was spent."""
    runner = world.runner
    if runner.is_dashing:
        return False
    runner.dash()
    # A wall that the runner leans on already would report no collision.
    world.note_broken(world.physics.break_walls_near(runner.at, _TOUCHING))
    world.add_event("dash", runner.at)
    return True


def _things_worth_a_charge(world: GearSurroundings) -> Iterator[Vec2d]:
    for well in world.wells:
        if well.power:
            yield well.at
    for drone in world.drones:
        if not drone.stunned:
            yield drone.body.position + drone.body.velocity * FLIGHT_SECONDS
    for wall, middle in world.physics.wall_middles.items():
        if wall not in world.broken:
            yield middle


def throw_target(world: GearSurroundings) -> Vec2d | None:
    """Returns the nearest well, drone or brittle wall ahead, which a charge would fly to."""
    runner = world.runner
    ahead = []
    for place in _things_worth_a_charge(world):
        way, distance = (place - runner.at).normalized_and_length()
        if distance <= world.rules.throw_range and way.dot(runner.aim) >= _AHEAD:
            ahead.append(place)
    return min(ahead, key=runner.at.get_distance, default=None)


def _throw(world: GearSurroundings) -> bool:
    runner = world.runner
    end = throw_target(world)
    if end is None:
        end = runner.at + runner.aim * world.rules.throw_range
    world.gear.charges.append(ThrownCharge(runner.at, end))
    world.add_event("throw", runner.at)
    return True


def _burst(world: GearSurroundings, at: Vec2d, radius: float) -> None:
    """Breaks the walls in reach, stuns the drones, and draws from the wells into the pack."""
    rules = world.rules
    world.add_event("burst", at, radius)
    world.note_broken(world.physics.break_walls_near(at, radius))
    for drone in world.drones:
        if drone.body.position.get_distance(at) < radius:
            world.stun(drone, rules.burst_stun, (at - drone.body.position).normalized())
    for well in world.wells:
        if well.at.get_distance(at) < radius:
            drawn = world.take_from(well, min(rules.burst_draw, rules.pack - world.power))
            world.power += drawn
            if drawn:
                world.add_event("draw", well.at, drawn)


def well_for_field_relay(world: GearSurroundings) -> WellState | None:
    """Returns a well in the runner's reach that has power and no field relay yet."""
    for well in world.wells:
        is_near = well.at.get_distance(world.runner.at) < world.rules.reach
        if is_near and well.power and not world.gear.field_relay_at(well):
            return well
    return None


def _drop(world: GearSurroundings) -> bool:
    """Drops a field relay. If all of them stand already, the one with least to send is moved."""
    relays = world.gear.field_relays
    well = well_for_field_relay(world)
    if well is None:
        world.add_event("no-well", world.runner.at)
        return False
    if len(relays) == world.rules.field_relays:
        relays.remove(min(relays, key=lambda relay: relay.well.power))
    relays.append(FieldRelay(world.runner.at, well))
    world.add_event("drop", world.runner.at)
    return True


def _send(world: GearSurroundings, relay: FieldRelay, most: float) -> float:
    """Sends power from a field relay's well, unless the main relay is shut. Returns how much."""
    if not world.goals.are_met:
        return 0
    sent = world.take_from(relay.well, min(most, world.needed))
    if sent:
        world.feed_relay(sent)
    return sent


def _surge(world: GearSurroundings, at: Vec2d) -> None:
    for relay in world.gear.field_relays:
        nearest = min(relay.at.get_distance(at), relay.well.at.get_distance(at))
        is_hit = nearest < world.rules.burst_radius
        if not is_hit:
            continue
        sent = _send(world, relay, world.rules.field_surge)
        if sent:
            world.add_event("surge", relay.at, sent)


def _is_in_beam(world: GearSurroundings, relay: FieldRelay) -> bool:
    if not relay.is_sending:
        return False
    way, length = (world.level_map.relay - relay.at).normalized_and_length()
    along = min(max(0, way.dot(world.runner.at - relay.at)), length)
    return world.runner.at.get_distance(relay.at + way * along) < BEAM_REACH
