"""The end of a turn, in this order: pushes, terrain, repairs, explosions."""

from dataclasses import replace

from spacewar_arcade.games.spacewar.rules.data.weapons import SELF_DESTRUCT
from spacewar_arcade.games.spacewar.rules.events import Explosion, Push, Repair
from spacewar_arcade.games.spacewar.rules.fight.fighter import Arena, Fighter, Shove
from spacewar_arcade.games.spacewar.rules.geometry.field import Point, distance


def push(arena: Arena) -> list[Push]:
    """Moves the ships that weapons have shoved."""
    pushes = []
    for fighter in arena.fighters:
        start = fighter.after.at
        if not fighter.ship.identity.is_sentry:
            for shove in fighter.shoves.values():
                _slide(arena, fighter, shove)
        if fighter.after.at != start:
            pushes.append(Push(fighter.seat, start, fighter.after.at))
    return pushes


def _slide(arena: Arena, fighter: Fighter, shove: Shove) -> None:
    """Moves a ship hex by hex. A wall or a ship is a collision; the edge only stops it."""
    ground = arena.ground
    way = shove.way
    if shove.hexes < 0:
        way = Point(-way.x, -way.y)
    for place in ground.field.line(fighter.after.at, way, abs(shove.hexes)):
        if blocker := arena.fighter_ending_at(place):
            arena.collide(fighter, blocker)
            return
        if place in ground.walls:
            arena.run_aground(fighter, shove.by)
        if not ground.is_open(place):
            return
        fighter.after = replace(fighter.after, at=place)
        fighter.at = ground.field.centres[place]


def harm_by_terrain(arena: Arena) -> None:
    for fighter in arena.fighters:
        place = fighter.after.at
        terrain = arena.ground.terrain.get(place)
        if terrain and terrain.damage:
            source = arena.ground.ids[place]
            hit = arena.harm(fighter, terrain.damage, "terrain", by=fighter.seat, source=source)
            arena.hits.append(hit)


def repair(arena: Arena) -> list[Repair]:
    """Gives shields back, by abilities and terrain. A ship that self-destructs loses them all."""
    repairs = []
    for fighter in arena.fighters:
        terrain = arena.ground.terrain.get(fighter.after.at)
        offered = fighter.effects.regeneration + (terrain.repair if terrain else 0)
        gain = min(offered, fighter.ship.identity.stats.shields - fighter.shields)
        if fighter.order.action == SELF_DESTRUCT:
            fighter.shields = -1
        elif gain > 0 and not arena.is_out(fighter.seat):
            fighter.shields += gain
            repairs.append(Repair(fighter.seat, gain))
    return repairs


def explode(arena: Arena) -> list[Explosion]:
    """Blows up every ship that is below zero, and then those that its blast takes below zero."""
    explosions = []
    blast = arena.rules.explosion
    doomed = [fighter for fighter in arena.fighters if fighter.shields < 0]
    for wreck in doomed:  # The list grows as the chain spreads.
        caught = [
            fighter
            for fighter in arena.fighters
            if fighter.shields >= 0 and distance(fighter.after.at, wreck.after.at) <= blast.radius
        ]
        hits = tuple(
            arena.harm(fighter, blast.damage, "explosion", wreck.seat) for fighter in caught
        )
        arena.wear_down(wreck.after.at, blast.radius, blast.damage)
        doomed.extend(fighter for fighter in caught if fighter.shields < 0)
        explosions.append(Explosion(wreck.seat, wreck.after.at, hits))
    return explosions
