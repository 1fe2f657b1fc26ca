"""Momentum and abilities: where a ship may go, and what its order switches on."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import compress

import numpy as np

from spacewar_arcade.games.spacewar.rules.data.abilities import Ability
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.geometry import paths
from spacewar_arcade.games.spacewar.rules.geometry.field import (
    Hex,
    HexField,
    Point,
    along,
    between,
    direction,
    distance,
)
from spacewar_arcade.games.spacewar.rules.geometry.ground import Ground
from spacewar_arcade.games.spacewar.rules.ships import defences
from spacewar_arcade.games.spacewar.rules.ships.outfit import abilities_of, is_at_work
from spacewar_arcade.games.spacewar.rules.state import Identity, Outfit, Position
from spacewar_arcade.i18n import Message, msg, nmsg


@dataclass(frozen=True)
class AbilitySum:
    """The sum of a ship's abilities on one turn."""

    damage_taken: float  # This is an estimate if any of them has armour, arcs or a chance.
    damage_dealt: float
    cloak: bool
    speed_change: int | None
    jump: bool
    engine: int
    accuracy: float = 1
    crosses: tuple[str, ...] = ()


def sum_of_abilities(
    abilities: Sequence[Ability], action: str, jumping: bool = False
) -> AbilitySum:
    """Sums up the abilities that work on a turn with that action."""
    active = [ability for ability in abilities if is_at_work(ability, action, jumping)]
    changes = [ability.speed_change for ability in active if ability.speed_change is not None]
    return AbilitySum(
        damage_taken=defences.usual_factor(active),
        damage_dealt=math.prod(ability.damage_dealt for ability in active),
        cloak=any(ability.cloak for ability in active),
        speed_change=max(changes, default=None),
        engine=sum(ability.engine for ability in active),
        jump=any(ability.jump for ability in active),
        accuracy=defences.chance_to_connect(active, victim=()),
        crosses=tuple(kind for ability in active for kind in ability.crosses),
    )


def scaled(damage: int, factor: float) -> int:
    """Multiplies damage by a factor, and rounds it down."""
    # 0.7 × 10 must not round down to 6.
    return int(damage * factor + 1e-9)


class Helm:
    """What one ship can do from where it is, given its action.

    A ship's speed is the number of hexes that it moved last turn. It can fly straight to any hex
    whose distance is within `change` of that, or with the right ability jump to any other.
    """

    def __init__(
        self,
        theme: Theme,
        ground: Ground,
        who: Identity,
        position: Position,
        action: str,
        outfit: Outfit,
        may_aim_at: Callable[[Hex], bool] | None = None,
    ) -> None:
        self._may_aim_at = may_aim_at  # It judges a weapon's `target_if`.
        self.theme = theme
        self.field = ground.field
        self.at = position.at
        self._heading = position.heading
        self.weapon = theme.weapons.get(action)
        active = sum_of_abilities(abilities_of(theme, who.race, outfit), action)
        self.ground = ground.opened(active.crosses)
        self.can_jump = active.jump and not who.is_sentry
        change = active.speed_change
        self.change = theme.speed_change_of(who.race) if change is None else change
        farthest = max(distance(self.at, corner) for corner in self.field.corners)
        self.top_speed = 0 if who.is_sentry else max(0, who.stats.engine + active.engine)
        self.fastest = min(position.speed + self.change, self.top_speed, farthest)
        # Too fast for a small field or a weak engine, the nearest possible distance is legal.
        self.slowest = min(max(0, position.speed - self.change), self.fastest)
        self._courses = self.ground.courses(self.at, self.slowest, self.fastest)

    @property
    def is_stranded(self) -> bool:
        """Whether it has no clear course. It then stops where it is, and takes collision damage."""
        return not self._courses

    @property
    def flights(self) -> list[Hex]:
        """The hexes that it can fly to."""
        return [self.at] if self.is_stranded else list(self._courses)

    def can_fly(self, place: Hex) -> bool:
        if self.is_stranded:
            return place == self.at
        is_in_reach = self.ground.is_in_reach(self.at, place, self.slowest, self.fastest)
        return is_in_reach and self.ground.is_clear(self.at, place)

    def is_jump(self, place: Hex) -> bool:
        return self.can_jump and self.ground.is_open(place) and not self.can_fly(place)

    def can_reach(self, place: Hex) -> bool:
        return place in self.field.centres and (self.can_fly(place) or self.is_jump(place))

    @property
    def jumps(self) -> list[Hex]:
        return list(filter(self.is_jump, self.field.hexes)) if self.can_jump else []

    def why_not_go(self, place: Hex) -> Message | None:
        if place not in self.field.centres:
            return msg("That is outside the field.")
        if self.can_reach(place):
            return None
        if distance(self.at, place) > self.fastest and not self.can_jump:
            return nmsg(
                "Too far: you can move at most {count} hex this turn.",
                "Too far: you can move at most {count} hexes this turn.",
                self.fastest,
            )
        if distance(self.at, place) >= self.slowest or self.can_jump:
            return msg("Something is in the way.")
        return nmsg(
            "Too near: you are going so fast that you must move at least {count} hex.",
            "Too near: you are going so fast that you must move at least {count} hexes.",
            self.slowest,
        )

    def heading(self, destination: Hex) -> Point:
        start = self.field.centres[self.at]
        end = self.field.centres[destination]
        return self._heading if start == end else Point(end.x - start.x, end.y - start.y)

    def muzzle(self, destination: Hex, tick: int) -> Point:
        """Returns where the ship is at that tick, on its way to the destination."""
        start = self.field.centres[self.at]
        end = self.field.centres[destination]
        return point_at(self.theme, start, end, self.is_jump(destination), tick)

    def targets(self, destination: Hex, among: Sequence[Hex] = ()) -> list[Hex]:
        """Returns the hexes that the weapon's arcs bear on, if it fires on the way there."""
        places = among or self.field.hexes
        if self._may_aim_at:
            places = list(filter(self._may_aim_at, places))
        weapon = self.weapon
        if not (weapon and weapon.arcs and places):
            return list(places)
        # These arrays have an entry for each place. Points are complex numbers, x + yj.
        aims = np.array([complex(*self.field.centres[place]) for place in places])
        ways = paths.unit(aims - complex(*self.muzzle(destination, weapon.tick)))
        heading = np.array(complex(*self.heading(destination)))
        is_in_arc = paths.bears(self.field.rules, weapon, heading, ways)
        return list(compress(places, is_in_arc))

    def why_not_aim(self, destination: Hex, target: Hex | None) -> Message | None:
        if target is None or target not in self.field.centres:
            return msg("Choose a hex to fire at.")
        if self._may_aim_at and not self._may_aim_at(target):
            return msg("This weapon cannot be aimed at that hex.")
        if not self.targets(destination, [target]):
            return msg("On that course this weapon does not point there.")
        return None


def straight_ahead(field: HexField, position: Position) -> Point:
    """Returns where a ship would end if it kept its course and speed, on the field or off it."""
    here = field.centres[position.at]
    heading = position.heading
    if not position.speed:
        return here
    if math.hypot(*heading) < 2:
        # A ship that has yet to move has a unit vector as its heading, and not its last move.
        return along(here, direction(Point(0, 0), heading), field.rules.hex_height * position.speed)
    return Point(here.x + heading.x, here.y + heading.y)


@lru_cache(maxsize=256)  # A preview flies the same courses under many combinations of plans.
def course_points(start: Point, end: Point, ticks: int, jump_tick: int | None) -> tuple[Point, ...]:
    """Returns where a ship is after each tick, from 0. `jump_tick` is None for one that flies."""
    if jump_tick is not None:
        return tuple(end if tick >= jump_tick else start for tick in range(ticks + 1))
    return tuple(between(start, end, tick / ticks) for tick in range(ticks + 1))


def point_at(theme: Theme, start: Point, end: Point, jumps: bool, tick: float) -> Point:
    """Returns where a ship is after that tick."""
    if jumps:
        return end if tick >= theme.rules.turn.jump_tick else start
    return between(start, end, min(1.0, tick / theme.rules.turn.ticks))
