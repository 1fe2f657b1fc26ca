"""Momentum and abilities: where a ship may go, and what its order switches on."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from spacewar_arcade.games.spacewar.rules.field import (
    Field,
    Hex,
    Point,
    between,
    distance,
    field_of,
)
from spacewar_arcade.games.spacewar.rules.numbers import Ability
from spacewar_arcade.games.spacewar.rules.state import Action, Identity, Position
from spacewar_arcade.games.spacewar.rules.theme import Theme


@dataclass(frozen=True)
class Effects:
    """The sum of a ship's abilities on one turn."""

    damage_taken: float
    damage_dealt: float
    cloak: bool
    speed_change: int | None
    regeneration: int
    jump: bool


def effects(abilities: Sequence[Ability], action: Action, jumping: bool = False) -> Effects:
    now = ("always", "idle" if action == Action.NONE else "attacking")
    # A cloak that a jump suspends takes its drawbacks with it.
    active = [a for a in abilities if a.when in now and not (jumping and a.cloak)]
    changes = [a.speed_change for a in active if a.speed_change is not None]
    return Effects(
        damage_taken=math.prod(a.damage_taken for a in active),
        damage_dealt=math.prod(a.damage_dealt for a in active),
        cloak=any(a.cloak for a in active),
        speed_change=max(changes, default=None),
        regeneration=0 if jumping else sum(a.regeneration for a in active),
        jump=any(a.jump for a in active),
    )


def scaled(damage: int, factor: float) -> int:
    # 0.7 × 10 must not round down to 6.
    return int(damage * factor + 1e-9)


class Helm:
    """What one ship can do from where it is, given its action."""

    def __init__(self, theme: Theme, who: Identity, position: Position, action: Action) -> None:
        self.field: Field = field_of(theme.rules.field)
        self.at = position.at
        active = effects(theme.abilities_of(who.race), action)
        self.can_jump = active.jump and not who.is_sentry
        change = active.speed_change
        change = theme.rules.ship.speed_change if change is None else change
        farthest = max(distance(self.at, corner) for corner in self.field.corners)
        self.fastest = min(position.speed + change, who.stats.engine, farthest)
        # Too fast for a small field or a weak engine, the nearest possible distance is legal.
        self.slowest = min(max(0, position.speed - change), self.fastest)

    def can_fly(self, place: Hex) -> bool:
        return self.slowest <= distance(self.at, place) <= self.fastest

    def can_reach(self, place: Hex) -> bool:
        return place in self.field.centres and (self.can_jump or self.can_fly(place))

    @property
    def flights(self) -> list[Hex]:
        return [place for place in self.field.hexes if self.can_fly(place)]

    @property
    def jumps(self) -> list[Hex]:
        return [place for place in self.field.hexes if self.can_jump and not self.can_fly(place)]


def point_at(theme: Theme, start: Point, end: Point, jumps: bool, tick: float) -> Point:
    """Where a ship is after a tick."""
    if jumps:
        return end if tick >= theme.rules.turn.jump_tick else start
    return between(start, end, min(1.0, tick / theme.rules.turn.ticks))
