"""Resolves one turn, tick by tick: move, collide, fire, then torpedoes fly."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Literal

from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.games.spacewar.rules import hulls
from spacewar_arcade.games.spacewar.rules.events import (
    Cause,
    Explosion,
    Flight,
    Hit,
    Pulse,
    Repair,
    TorpedoRun,
    Turn,
)
from spacewar_arcade.games.spacewar.rules.field import (
    Point,
    along,
    direction,
    distance,
    field_of,
    quarter_turns,
)
from spacewar_arcade.games.spacewar.rules.movement import Helm, effects, point_at, scaled
from spacewar_arcade.games.spacewar.rules.state import (
    Action,
    Glimpse,
    Order,
    Position,
    Setup,
    Ship,
    Sighting,
    Tally,
)


class _Fighter:
    """A ship while the turn runs."""

    def __init__(self, setup: Setup, seat: Seat, ship: Ship, order: Order) -> None:
        theme, who, before = setup.theme, ship.identity, ship.position
        helm = Helm(theme, who, before, order.action)
        self.seat, self.ship, self.order = seat, ship, order
        self.jumps = helm.can_jump and not helm.can_fly(order.destination)
        self.effects = effects(theme.abilities_of(who.race), order.action, self.jumps)
        self.start = self.at = helm.field.centres[before.at]
        self.end = helm.field.centres[order.destination]
        self.aim = helm.field.centres[order.target or order.destination]
        moves = self.end != self.start
        self.after = Position(
            order.destination,
            0 if self.jumps else distance(before.at, order.destination),
            Point(self.end.x - self.start.x, self.end.y - self.start.y)
            if moves
            else before.heading,
        )
        size, mask = theme.rules.ship.size, setup.masks.get(who.race)
        turns = 0 if who.is_sentry else quarter_turns(self.after.heading)
        self.box = hulls.square(size)
        self.hull = hulls.shaped(mask, size, turns) if mask else self.box
        self.shields = ship.shields
        self.killer: Seat | None = None
        self.shows_until = 0
        self.glimpses: list[tuple[int, Point]] = []


@dataclass(eq=False)
class _Torpedo:
    owner: _Fighter
    start: Point
    way: Point
    at: Point


def fight(
    setup: Setup, ships: Sequence[Ship], orders: Sequence[Order | None], number: int = 1
) -> tuple[tuple[Ship, ...], Turn]:
    """Every living ship needs an order."""
    return _Fight(setup, ships, orders).run(number)


class _Fight:
    def __init__(self, setup: Setup, ships: Sequence[Ship], orders: Sequence[Order | None]) -> None:
        self.theme = setup.theme
        self.rules = setup.theme.rules
        self.field = field_of(self.rules.field)
        self.ships = ships
        self.fighters = [
            _Fighter(setup, seat, ship, order)
            for seat, (ship, order) in enumerate(zip(ships, orders, strict=True))
            if ship.alive and order
        ]
        self.in_flight: list[_Torpedo] = []
        self.contacts: set[tuple[Seat, Seat]] = set()
        self.pulses: list[Pulse] = []
        self.runs: list[TorpedoRun] = []
        self.hits: list[Hit] = []
        self.tick = 0

    def run(self, number: int) -> tuple[tuple[Ship, ...], Turn]:
        phasers = self.rules.phasers
        for tick in range(1, self.rules.turn.ticks + 1):
            self.tick = tick
            for one in self.fighters:
                one.at = point_at(self.theme, one.start, one.end, one.jumps, tick)
            self._collide()
            if tick == self.rules.torpedo.tick:
                for one in self._ordered_to(Action.TORPEDO):
                    self.in_flight.append(_Torpedo(one, one.at, direction(one.at, one.aim), one.at))
            if 0 <= tick - phasers.tick < phasers.pulses:
                for one in self._ordered_to(Action.PHASERS):
                    self._pulse(one)
            if self.in_flight:
                self._fly_torpedoes()
            for one in self.fighters:
                if tick < one.shows_until:
                    one.glimpses.append((tick, one.at))
        for torpedo in list(self.in_flight):
            self._end(torpedo, "lost")
        repairs = self._regenerate()
        for one in self._ordered_to(Action.SELF_DESTRUCT):
            one.shields = -1
        explosions = self._explode()
        turn = Turn(
            number,
            tuple(map(self._flight, self.fighters)),
            tuple(self.pulses),
            tuple(self.runs),
            tuple(self.hits),
            repairs,
            explosions,
        )
        after = {one.seat: self._ship_after(one, turn) for one in self.fighters}
        return tuple(after.get(seat, ship) for seat, ship in enumerate(self.ships)), turn

    def _ordered_to(self, action: Action) -> list[_Fighter]:
        return [one for one in self.fighters if one.order.action == action]

    def _damage(self, victim: _Fighter, amount: int, cause: Cause, by: _Fighter) -> Hit:
        if cause in ("phasers", "torpedo"):
            amount = scaled(amount, by.effects.damage_dealt)
        amount = scaled(amount, victim.effects.damage_taken)
        if 0 <= victim.shields < amount:
            victim.killer = None if cause == "explosion" else by.seat
        victim.shields -= amount
        if victim.effects.cloak:
            victim.shows_until = self.tick + self.rules.turn.glimpse_ticks
        return Hit(self.tick, cause, by.seat, victim.seat, amount, victim.at)

    def _collide(self) -> None:
        ship = self.rules.ship
        for a, b in combinations(self.fighters, 2):
            if not hulls.touches(a.box, a.at, b.at, ship.size):
                self.contacts.discard((a.seat, b.seat))
            elif (a.seat, b.seat) not in self.contacts:
                self.contacts.add((a.seat, b.seat))
                self.hits.append(self._damage(a, ship.collision_damage, "collision", b))
                self.hits.append(self._damage(b, ship.collision_damage, "collision", a))

    def _pulse(self, shooter: _Fighter) -> None:
        start, way = shooter.at, direction(shooter.at, shooter.aim)
        length = self.field.to_edge(start, way)
        torpedo_box = hulls.square(self.rules.torpedo.size)
        struck: _Fighter | _Torpedo | None = None
        in_the_way: list[_Fighter | _Torpedo] = [*self.fighters, *self.in_flight]
        for thing in in_the_way:
            hull = thing.hull if isinstance(thing, _Fighter) else torpedo_box
            reach = hulls.beam_length(hull, thing.at, start, way, self.rules.phasers.width)
            if thing is not shooter and reach < length:
                length, struck = reach, thing
        self.pulses.append(Pulse(shooter.seat, self.tick, start, along(start, way, length)))
        if isinstance(struck, _Fighter):
            damage = shooter.ship.identity.stats.phasers // self.rules.phasers.pulses
            self.hits.append(self._damage(struck, damage, "phasers", shooter))
        elif struck:
            self._end(struck, "phasers", shooter.seat)

    def _fly_torpedoes(self) -> None:
        # One at a time: moved together, two could pass through each other head-on.
        # A step is no longer than the torpedo, so that a fast one skips nothing.
        rules = self.rules.torpedo
        steps = math.ceil(rules.speed / rules.size)
        for torpedo in self.in_flight * steps:
            if torpedo in self.in_flight:
                self._fly(torpedo, rules.speed / steps)

    def _fly(self, torpedo: _Torpedo, step: float) -> None:
        size, field, owner = self.rules.torpedo.size, self.field, torpedo.owner
        at = torpedo.at = along(torpedo.at, torpedo.way, step)
        for one in self.fighters:
            if one is not owner and hulls.touches(one.hull, one.at, at, size):
                damage = owner.ship.identity.stats.torpedo
                self.hits.append(self._damage(one, damage, "torpedo", owner))
                self._end(torpedo, "hit", one.seat)
                return
        for other in self.in_flight:
            if other is not torpedo and hulls.touches(hulls.square(size), other.at, at, size):
                self._end(torpedo, "torpedo", other.owner.seat)
                self._end(other, "torpedo", owner.seat)
                return
        if max(-at.x, -at.y, at.x - field.width, at.y - field.height) > size / 2:
            self._end(torpedo, "lost")

    def _end(
        self,
        torpedo: _Torpedo,
        fate: Literal["hit", "lost", "phasers", "torpedo"],
        by: Seat | None = None,
    ) -> None:
        self.in_flight.remove(torpedo)
        self.runs.append(
            TorpedoRun(torpedo.owner.seat, torpedo.start, torpedo.at, self.tick, fate, by)
        )

    def _regenerate(self) -> tuple[Repair, ...]:
        repairs = []
        for one in self.fighters:
            gain = min(one.effects.regeneration, one.ship.identity.stats.shields - one.shields)
            if gain > 0 and one.order.action != Action.SELF_DESTRUCT:
                one.shields += gain
                repairs.append(Repair(one.seat, gain))
        return tuple(repairs)

    def _explode(self) -> tuple[Explosion, ...]:
        blast, explosions = self.rules.explosion, []
        doomed = [one for one in self.fighters if one.shields < 0]
        for wreck in doomed:  # grows as the chain spreads
            caught = [
                one
                for one in self.fighters
                if one.shields >= 0 and distance(one.after.at, wreck.after.at) <= blast.radius
            ]
            hits = tuple(self._damage(one, blast.damage, "explosion", wreck) for one in caught)
            explosions.append(Explosion(wreck.seat, wreck.after.at, hits))
            for one in caught:
                if one.effects.cloak and (self.tick, one.at) not in one.glimpses:
                    one.glimpses.append((self.tick, one.at))
            doomed.extend(one for one in caught if one.shields < 0)
        return tuple(explosions)

    def _flight(self, one: _Fighter) -> Flight:
        ship = one.ship
        return Flight(
            seat=one.seat,
            action=one.order.action,
            shields=ship.shields,
            start=ship.position.at,
            end=one.after.at,
            turns_from=ship.position.heading,
            heading=one.after.heading,
            jumps=one.jumps,
            was_cloaked=ship.cloaked,
            cloaked=one.effects.cloak,
            seen_by=tuple(s for s, other in enumerate(self.ships) if sees_through(other, ship)),
            glimpses=tuple(one.glimpses),
        )

    def _ship_after(self, one: _Fighter, turn: Turn) -> Ship:
        cloaked = one.effects.cloak
        glimpse = Glimpse(turn.number, *one.glimpses[-1]) if one.glimpses else one.ship.glimpse
        return replace(
            one.ship,
            position=one.after,
            shields=one.shields,
            cloaked=cloaked,
            last_seen=one.ship.last_seen if cloaked else Sighting(turn.number, one.after),
            tally=self._tally(one, turn),
            glimpse=glimpse if cloaked else None,
        )

    def _tally(self, one: _Fighter, turn: Turn) -> Tally:
        hits = [*turn.hits, *(hit for explosion in turn.explosions for hit in explosion.hits)]
        own = [hit for hit in hits if hit.by == one.seat]
        side = one.ship.identity.side
        friendly = sum(hit.damage for hit in own if self.ships[hit.seat].identity.side == side)
        killed = [v.seat for v in self.fighters if v.shields < 0 and v.killer == one.seat]
        old = one.ship.tally
        return Tally(
            dealt=old.dealt + sum(hit.damage for hit in own) - friendly,
            friendly_fire=old.friendly_fire + friendly,
            taken=old.taken + sum(hit.damage for hit in hits if hit.seat == one.seat),
            phasers_fired=old.phasers_fired + (one.order.action == Action.PHASERS),
            phasers_hit=old.phasers_hit + any(hit.cause == "phasers" for hit in own),
            torpedoes_fired=old.torpedoes_fired + (one.order.action == Action.TORPEDO),
            torpedoes_hit=old.torpedoes_hit + any(hit.cause == "torpedo" for hit in own),
            kills=(*old.kills, *killed),
        )


def sees_through(onlooker: Ship, cloaked: Ship) -> bool:
    return not onlooker.alive or onlooker.identity.side == cloaked.identity.side
