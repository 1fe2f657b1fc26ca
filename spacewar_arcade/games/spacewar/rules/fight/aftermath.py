"""The end of a turn, in this order: pushes, terrain, repairs, explosions."""

from collections.abc import Iterator
from dataclasses import replace

from spacewar_arcade.games.spacewar.rules.data.weapons import SELF_DESTRUCT
from spacewar_arcade.games.spacewar.rules.events import Explosion, Push, Repair
from spacewar_arcade.games.spacewar.rules.fight.fighter import Arena
from spacewar_arcade.games.spacewar.rules.geometry.field import Point, distance


def push(arena: Arena) -> Iterator[Push]:
    """Moves the ships that were shoved. A wall or a ship is a collision; the edge only stops it."""
    ground = arena.ground
    for fighter in arena.fighters:
        start = fighter.after.at
        for (by, _weapon), (way, hexes) in fighter.shoves.items():
            way = way if hexes > 0 else Point(-way.x, -way.y)
            steps = 0 if fighter.ship.identity.is_sentry else abs(hexes)
            for place in ground.field.line(fighter.after.at, way, steps):
                blocker = next((other for other in arena.fighters if other.after.at == place), None)
                if blocker:
                    arena.collide(fighter, blocker)
                elif place in ground.walls:
                    arena.run_aground(fighter, by)
                if blocker or not ground.is_open(place):
                    break
                fighter.after = replace(fighter.after, at=place)
                fighter.at = ground.field.centres[place]
        if fighter.after.at != start:
            yield Push(fighter.seat, start, fighter.after.at)


def harm_by_terrain(arena: Arena) -> None:
    for fighter in arena.fighters:
        place = fighter.after.at
        if place in arena.ground.terrain and (damage := arena.ground.terrain[place].damage):
            arena.hits.append(
                arena.harm(fighter, damage, "terrain", fighter.seat, arena.ground.ids[place])
            )


def repair(arena: Arena) -> Iterator[Repair]:
    for fighter in arena.fighters:
        terrain = arena.ground.terrain.get(fighter.after.at)
        offered = fighter.effects.regeneration + (terrain.repair if terrain else 0)
        gain = min(offered, fighter.ship.identity.stats.shields - fighter.shields)
        if fighter.order.action == SELF_DESTRUCT:
            fighter.shields = -1
        elif gain > 0 and not arena.is_out(fighter.seat):
            fighter.shields += gain
            yield Repair(fighter.seat, gain)


def explode(arena: Arena) -> Iterator[Explosion]:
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
        yield Explosion(wreck.seat, wreck.after.at, hits)
