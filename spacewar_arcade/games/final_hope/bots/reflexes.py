"""The autopilot's reactions to what is near it: the boss, drones, walls and crates."""

import math

from pymunk import Vec2d

from spacewar_arcade.games.final_hope.rules.boss import BLAST_RADIUS, Boss
from spacewar_arcade.games.final_hope.rules.world import World

# Distances are in points.
_LEECH_NEAR = 190  # It rams a leech that is nearer than this, if there is room for a run-up.
_LEECH_TOO_NEAR = 30
_LOOT_WORTH_RAMMING = 8  # The leech must hold this much power, and the runner the next figure.
_POWER_FOR_RAMMING = 6
_BOSS_NEAR = 420  # It rams a spent boss that is nearer than this.
_BLAST_MARGIN = 20  # It flees from a blast until it is this far outside it.
_CLEAR = 90  # This far from the end of a dive, the runner is safe.
_DRONE_NEAR = 85  # It dodges a drone that will come nearer than this.
# A dodge adds these shares of a step to the side and of a step away.
_VEER = 1.2
_BACK_OFF = 0.5
_HEARING_MARGIN = 80  # It stops running this far outside a listener's range.
_LOOK_AHEAD = 130  # It feels this far ahead for a brittle wall, in steps, at both shoulders.
_LOOK_STEP = 8
_SHOULDER = 10
_PROP_AHEAD = 45  # A prop is in the way if it is near the place this far ahead.
_PROP_NEAR = 50
_WORTH_GUARDING = 10  # With less spare power than this, it dodges no drone.
# It looks at where a drone and the runner will be after this many seconds.
_DRONE_FORESIGHT = 0.3
_RUNNER_FORESIGHT = 0.2


def urgent_place(world: World) -> Vec2d | None:
    """Returns a place to run straight to: something to ram, or a way out of danger."""
    boss = world.goals.boss
    if boss:
        place = _place_against_boss(world, boss)
        if place is not None:
            return place
    for drone in world.drones:
        is_worth_ramming = (
            drone.patrol.type == "leech"
            and drone.loot > _LOOT_WORTH_RAMMING
            and world.power > _POWER_FOR_RAMMING
        )
        distance = world.runner.at.get_distance(drone.body.position)
        if is_worth_ramming and _LEECH_TOO_NEAR < distance < _LEECH_NEAR:
            return Vec2d(*drone.body.position)
    return None


def _place_against_boss(world: World, boss: Boss) -> Vec2d | None:
    at = world.runner.at
    away = at - boss.at
    if boss.phase == "spent" and world.spare > boss.plan.cost + 1 and away.length < _BOSS_NEAR:
        return boss.at
    if boss.phase == "swell" and away.length < BLAST_RADIUS + _BLAST_MARGIN:
        outward = away.normalized() if away.length else Vec2d(1, 0)
        return at + outward * _CLEAR
    if boss.phase in ("aim", "dive") and at.get_distance(boss.target) < _CLEAR:
        # It steps aside, to the side that is nearer to the boss's own ground.
        aside = (boss.target - boss.at).perpendicular_normal() * 1.5 * _CLEAR
        return min(boss.target + aside, boss.target - aside, key=boss.route[0].get_distance)
    return None


def is_overheard(world: World) -> bool:
    """Says whether a listener would hear the runner run."""
    if "insulation" in world.boosts:
        return False
    for drone in world.drones:
        if drone.patrol.type != "listener" or drone.is_harmless:
            continue
        if drone.body.position.get_distance(world.runner.at) < drone.patrol.sight + _HEARING_MARGIN:
            return True
    return False


def is_barred(world: World, way: Vec2d) -> bool:
    """Says whether a brittle wall or a prop lies ahead, which gives way only to a run."""
    level_map = world.level_map
    for distance in range(0, _LOOK_AHEAD, _LOOK_STEP):
        ahead = world.runner.at + way * distance
        for shoulder in (-_SHOULDER, _SHOULDER):
            wall = level_map.brittle.item(level_map.cell(ahead + way.perpendicular() * shoulder))
            if wall and wall not in world.broken:
                return True
    ahead = world.runner.at + way * _PROP_AHEAD
    return any(prop.body.position.get_distance(ahead) < _PROP_NEAR for prop in world.props)


def dodge_drones(world: World, way: Vec2d) -> Vec2d:
    """Bends a direction away from a drone that is about to steal something."""
    if "insulation" in world.boosts or world.spare < _WORTH_GUARDING:
        return way
    for drone in world.drones:
        drone_soon = drone.body.position + drone.body.velocity * _DRONE_FORESIGHT
        gap = world.runner.at + world.runner.velocity * _RUNNER_FORESIGHT - drone_soon
        if gap.length < _DRONE_NEAR and not drone.is_harmless and drone.patrol.type != "leech":
            # It veers to the side that is away from the drone, and backs off a little.
            aside = way.perpendicular() * math.copysign(1, way.cross(gap))
            return Vec2d.normalized(way + aside * _VEER + gap.normalized() * _BACK_OFF)
    return way
