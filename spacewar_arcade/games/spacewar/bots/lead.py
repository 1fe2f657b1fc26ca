"""Where to aim at a ship whose course is known: the tutorial's hint."""

from math import dist

from spacewar_arcade.games.spacewar.bots.courses import foregone
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, between
from spacewar_arcade.games.spacewar.rules.observation import Observation


def drone_course(seen: Observation) -> tuple[Hex, Hex] | None:
    """That of the first enemy, if it has no pilot."""
    for enemy in seen.enemies[:1]:
        if order := foregone(seen, enemy):
            return enemy.known.at, order[1]
    return None


def suggested_target(seen: Observation, action: str, destination: Hex) -> Hex | None:
    """Where the drone will be when a shot from a ship bound for `destination` gets there."""
    course, weapon = drone_course(seen), seen.weapons().get(action)
    if not (course and weapon and weapon.is_aimed):
        return None
    ticks, centres = seen.theme.rules.turn.ticks, seen.field.centres
    start, end, tick = centres[course[0]], centres[course[1]], (weapon.tick + weapon.last_tick) / 2
    muzzle = seen.helm(action).muzzle(destination, weapon.tick)
    # Each guess at the time gives a better place, and so a better time.
    for _guess in range(5 * (weapon.kind == "projectile")):
        there = between(start, end, min(1, tick / ticks))
        tick = weapon.tick - 1 + dist(muzzle, there) / max(weapon.speed, 1e-3)
    point = between(start, end, min(1, tick / ticks))
    return min(centres, key=lambda place: dist(centres[place], point))
