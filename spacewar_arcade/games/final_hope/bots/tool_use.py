"""When the autopilot uses the tools that its runner has."""

from pymunk import Vec2d

from spacewar_arcade.games.final_hope.rules.controls import Keys, heading
from spacewar_arcade.games.final_hope.rules.gear_rules import throw_target, well_for_field_relay
from spacewar_arcade.games.final_hope.rules.world import World

_ON_COURSE = 0.9  # This is the cosine of about 25 degrees. The arrows must point that well.
_DASH_SHARE = 0.7  # It dashes if the way is straight for this share of a dash's length.
_WORTH_DRAWING = 0.5  # It throws at a well if the pack has room for this share of a draw.
_DRONE_NEAR = 200  # It throws at a drone that is nearer than this, in points.
_WORTH_GUARDING = 30  # It does so only with this much spare power.
_WORTH_SENDING = 15  # A field relay needs this much to be left in its well.


def dash_key(world: World, keys: Keys, way: Vec2d, straight_length: float) -> Keys:
    """Returns the key for a dash, if one along those arrows would follow the way."""
    if not world.gear.is_ready("dash") or heading(keys).dot(way) <= _ON_COURSE:
        return Keys.NONE
    has_room = straight_length > _DASH_SHARE * world.rules.dash_length
    if has_room or _would_draw(world, world.runner.at + heading(keys) * world.rules.dash_length):
        return Keys.DASH
    return Keys.NONE


def _would_draw(world: World, end: Vec2d) -> bool:
    """Says whether a dash to that place would draw power by its burst, and leave the way short."""
    rules = world.rules
    if rules.pack - world.power < rules.burst_draw:
        return False
    near = min(rules.dash_burst, rules.reach)
    return any(well.power and well.at.get_distance(end) < near for well in world.wells)


def throw_and_drop_keys(world: World) -> Keys:
    keys = Keys.NONE
    if world.gear.is_ready("throw") and _is_throw_worth_it(world):
        keys |= Keys.THROW
    if world.gear.is_ready("field") and _is_drop_worth_it(world):
        keys |= Keys.DROP
    return keys


def _is_throw_worth_it(world: World) -> bool:
    rules = world.rules
    target = throw_target(world)
    if target is None:
        return False
    for well in world.wells:
        if well.at == target:
            surges = rules.field_surge > 0 and world.gear.field_relay_at(well) is not None
            drawn = min(well.power, rules.pack - world.power)
            return surges or drawn > _WORTH_DRAWING * rules.burst_draw
    hits_drone = any(
        drone.body.position.get_distance(target) < rules.burst_radius for drone in world.drones
    )
    is_near = target.get_distance(world.runner.at) < _DRONE_NEAR
    return hits_drone and is_near and world.spare > _WORTH_GUARDING


def _is_drop_worth_it(world: World) -> bool:
    well = well_for_field_relay(world)
    if well is None:
        return False
    left_after_charging = well.power - (world.rules.pack - world.power)
    relays = world.gear.field_relays
    has_spare_relay = len(relays) < world.rules.field_relays
    has_idle_relay = any(not relay.well.power for relay in relays)
    return left_after_charging > _WORTH_SENDING and (has_spare_relay or has_idle_relay)
