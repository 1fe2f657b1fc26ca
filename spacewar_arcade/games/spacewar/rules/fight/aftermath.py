"""The end of a turn, in this order: pushes, terrain, repairs, explosions."""

from collections.abc import Iterator
from dataclasses import replace

from spacewar_arcade.games.spacewar.rules.data.weapons import SELF_DESTRUCT
from spacewar_arcade.games.spacewar.rules.events import Explosion, Push, Repair
from spacewar_arcade.games.spacewar.rules.fight.fighter import Arena
from spacewar_arcade.games.spacewar.rules.geometry.field import Point, distance


def push(arena: Arena) -> Iterator[Push]:
    """Into a wall or a ship is a collision. The edge of the field only stops it."""
    ground = arena.ground
    for one in arena.fighters:
        start = one.after.at
        for (by, _weapon), (way, hexes) in one.shoves.items():
            way = way if hexes > 0 else Point(-way.x, -way.y)
            steps = 0 if one.ship.identity.is_sentry else abs(hexes)
            for place in ground.field.line(one.after.at, way, steps):
                there = next((other for other in arena.fighters if other.after.at == place), None)
                if there:
                    arena.collide(one, there)
                elif place in ground.walls:
                    arena.run_aground(one, by)
                if there or not ground.is_open(place):
                    break
                one.after, one.at = replace(one.after, at=place), ground.field.centres[place]
        if one.after.at != start:
            yield Push(one.seat, start, one.after.at)


def weather(arena: Arena) -> None:
    for one in arena.fighters:
        place = one.after.at
        if place in arena.ground.terrain and (damage := arena.ground.terrain[place].damage):
            arena.hits.append(arena.harm(one, damage, "terrain", one.seat, arena.ground.ids[place]))


def repair(arena: Arena) -> Iterator[Repair]:
    for one in arena.fighters:
        terrain = arena.ground.terrain.get(one.after.at)
        offered = one.effects.regeneration + (terrain.repair if terrain else 0)
        gain = min(offered, one.ship.identity.stats.shields - one.shields)
        if one.order.action == SELF_DESTRUCT:
            one.shields = -1
        elif gain > 0 and not arena.is_out(one.seat):
            one.shields += gain
            yield Repair(one.seat, gain)


def explode(arena: Arena) -> Iterator[Explosion]:
    blast = arena.rules.explosion
    doomed = [one for one in arena.fighters if one.shields < 0]
    for wreck in doomed:  # grows as the chain spreads
        caught = [
            one
            for one in arena.fighters
            if one.shields >= 0 and distance(one.after.at, wreck.after.at) <= blast.radius
        ]
        hits = tuple(arena.harm(one, blast.damage, "explosion", wreck.seat) for one in caught)
        arena.wear_down(wreck.after.at, blast.radius, blast.damage)
        doomed.extend(one for one in caught if one.shields < 0)
        yield Explosion(wreck.seat, wreck.after.at, hits)
