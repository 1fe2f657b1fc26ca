"""What the autopilot drops its errand for, and when it keeps quiet."""

from pymunk import Vec2d

from spacewar_arcade.games.final_hope.rules.boss import BLAST_RADIUS
from spacewar_arcade.games.final_hope.rules.world import World

_LEECH_NEAR, _BOSS_NEAR = 190, 420
_CLEAR = 90  # of a dive


def quarry(world: World) -> Vec2d | None:
    """A place to run straight to: something to ram, or a way out of danger."""
    at, boss = world.runner.at, world.goals.boss
    if boss:
        away = at - boss.at
        if boss.act == "spent" and world.spare > boss.plan.cost + 1 and away.length < _BOSS_NEAR:
            return boss.at
        if boss.act == "swell" and away.length < BLAST_RADIUS + 20:
            return at + (away.normalized() if away.length else Vec2d(1, 0)) * _CLEAR
        if boss.act in ("aim", "dive") and at.get_distance(boss.target) < _CLEAR:
            aside = (boss.target - boss.at).perpendicular_normal() * 1.5 * _CLEAR
            return min(boss.target + aside, boss.target - aside, key=boss.route[0].get_distance)
    for drone in world.drones:
        is_worth_it = drone.patrol.type == "leech" and drone.loot > 8 and world.power > 6
        if is_worth_it and 30 < at.get_distance(drone.body.position) < _LEECH_NEAR:
            return Vec2d(*drone.body.position)
    return None


def is_overheard(world: World) -> bool:
    return "insulation" not in world.boosts and any(
        drone.patrol.type == "listener"
        and not drone.is_harmless
        and drone.body.position.get_distance(world.runner.at) < drone.patrol.sight + 80
        for drone in world.drones
    )
