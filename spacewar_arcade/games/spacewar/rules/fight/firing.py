"""Beams, projectiles and mines, tick by tick.

A beam is a row of pulses, each of which strikes the first thing in its way at once. A projectile's
path is traced when it is launched, and it then flies along that until it touches something.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.games.spacewar.rules.arena import Arena, Fighter
from spacewar_arcade.games.spacewar.rules.data.weapons import Weapon
from spacewar_arcade.games.spacewar.rules.events import (
    EVADED,
    Burst,
    Consequence,
    Fate,
    Origin,
    ProjectileFlight,
    Pulse,
)
from spacewar_arcade.games.spacewar.rules.geometry import hulls
from spacewar_arcade.games.spacewar.rules.geometry.field import (
    Hex,
    Point,
    along,
    direction,
    distance,
)
from spacewar_arcade.games.spacewar.rules.geometry.paths import ShotPath, paths_from
from spacewar_arcade.games.spacewar.rules.movement import scaled
from spacewar_arcade.games.spacewar.rules.ships import arms, defences
from spacewar_arcade.games.spacewar.rules.state import Mine

_ROUNDING = 0.01  # A shot that falls short of a hex's centre by this many field units reaches it.


@dataclass(frozen=True)
class _Charge:
    """What a weapon does where it strikes."""

    seat: Seat
    id: str
    weapon: Weapon
    damage: int


@dataclass(eq=False)
class _Projectile:
    charge: _Charge
    path: ShotPath
    target: Hex | None
    at: Point
    flown: float = 0

    def __post_init__(self) -> None:
        self.hull = hulls.square(self.charge.weapon.size)
        self.passed = {self.charge.seat}  # the ships that it cannot hit, or has gone through


class Firing:
    """Runs all weapons through one turn. `step` is called once a tick, and `finish` at the end."""

    def __init__(self, arena: Arena, mines: Sequence[Mine]) -> None:
        self.arena = arena
        self.mines = list(mines)
        self.pulses: list[Pulse] = []
        self.projectile_flights: list[ProjectileFlight] = []
        self.bursts: list[Burst] = []
        self._in_flight: list[_Projectile] = []
        self._connections: dict[tuple[Seat, str, Seat], bool] = {}
        weapons = [fighter.weapon for fighter in arena.fighters if fighter.weapon]
        self._firing_ticks = {
            tick for weapon in weapons for tick in range(weapon.tick, weapon.last_tick + 1)
        }

    def step(self) -> None:
        if not (self._in_flight or self.mines or self.arena.tick in self._firing_ticks):
            return
        # Who fires is settled first, so that two beams of one tick can knock each other out.
        shooters = []
        if self.arena.tick in self._firing_ticks:
            shooters = [fighter for fighter in self.arena.fighters if self._is_firing(fighter)]
        # Projectiles leave before beams fire, so a beam can shoot one down at its launch.
        for shooter in shooters:
            if shooter.weapon and shooter.weapon.kind == "projectile":
                self._launch(shooter, self._fire(shooter))
        for shooter in shooters:
            if shooter.weapon and shooter.weapon.kind == "beam":
                self._pulse(shooter, self._fire(shooter))
        for projectile in list(self._in_flight):
            if self.arena.is_out(projectile.charge.seat):
                self._end(projectile, "lost")
        self._fly_all()
        for mine in list(self.mines):
            self._spring_if_touched(mine)

    def finish(self) -> None:
        for projectile in list(self._in_flight):
            self._end(projectile, "lost")

    def _is_firing(self, fighter: Fighter) -> bool:
        weapon = fighter.weapon
        if weapon is None or not weapon.is_aimed:
            return False
        if not weapon.tick <= self.arena.tick <= weapon.last_tick:
            return False
        return not self.arena.is_out(fighter.seat)

    def _fire(self, shooter: Fighter) -> _Charge:
        """Notes the way of the ship's first shot, and returns what this one carries."""
        if shooter.shot is None:
            shooter.shot = direction(shooter.at, shooter.aim)
        return self._charge(shooter.seat, shooter.order.action, shooter.abilities.damage_dealt)

    def _charge(self, seat: Seat, weapon_id: str, factor: float = 1) -> _Charge:
        theme = self.arena.theme
        stats = self.arena.ships[seat].identity.stats
        weapon = theme.weapons[weapon_id]
        return _Charge(seat, weapon_id, weapon, scaled(arms.one_hit(theme, stats, weapon), factor))

    def _paths(self, fighter: Fighter, weapon: Weapon) -> Sequence[ShotPath]:
        arena = self.arena
        return paths_from(arena.ground, weapon, arena.rules.turn.ticks, fighter.at, fighter.aim)

    def _is_spared(self, charge: _Charge, fighter: Fighter) -> bool:
        """Whether the shot passes through that ship, since it is a friend's."""
        if not charge.weapon.spares_allies:
            return False
        return fighter.side == self.arena.ships[charge.seat].side

    def _strike(self, charge: _Charge, centre: Hex, way: Point, victim: Fighter | None) -> None:
        """Does a shot's harm to its victim, or to terrain, and to all within its blast."""
        arena = self.arena
        weapon = charge.weapon
        field = self.arena.ground.field
        if weapon.blast or not weapon.is_aimed:
            self.bursts.append(Burst(charge.seat, charge.id, arena.tick, centre))
        if weapon.blast or not victim:
            arena.wear_down(centre, weapon.blast, charge.damage)
        for fighter in arena.fighters:
            if weapon.is_aimed and self._is_spared(charge, fighter):
                continue
            if fighter is victim:
                self._hit(charge, fighter, way)
            elif weapon.blast and distance(field.hex_at(fighter.at), centre) <= weapon.blast:
                blast_point = field.centres.get(centre, fighter.at)  # It may be off the field.
                self._hit(charge, fighter, direction(blast_point, fighter.at))

    def _connects(self, charge: _Charge, victim: Fighter) -> bool:
        """Settles `misses` and `evades`, once for all of a weapon's shots at one ship."""
        arena = self.arena
        key = charge.seat, charge.id, victim.seat
        if key not in self._connections:
            shooter = arena.fighter(charge.seat).at_work if charge.weapon.is_aimed else []
            chance = defences.chance_to_connect(shooter, arena.defences_of(victim, charge.seat))
            self._connections[key] = arena.happens(chance)
            if not self._connections[key]:
                origin = Origin("weapon", charge.id)
                is_secret = arena.is_unseen(victim)
                arena.consequences.append(
                    Consequence(origin, charge.seat, victim.seat, EVADED, is_secret=is_secret)
                )
        return self._connections[key]

    def _hit(self, charge: _Charge, victim: Fighter, way: Point) -> None:
        """Damages one ship, and notes the hit for the weapon's effects."""
        arena = self.arena
        if not self._connects(charge, victim):
            return
        arena.hits.append(arena.harm(victim, charge.damage, "weapon", charge.seat, charge.id))
        victim.struck_by.setdefault((charge.seat, charge.id), way)
        victim.struck_for[charge.seat, charge.id] += charge.damage

    def _pass_over(self, charge: _Charge, start: Point, length: float, target: Hex | None) -> None:
        """Wears down terrain that stops no shots, if the shot was aimed at it and got there."""
        ground = self.arena.ground
        if target and target in ground.terrain and target not in ground.cover:
            gap = math.dist(start, ground.field.centres[target])
            has_reached = length + _ROUNDING >= gap
            if has_reached:
                self.arena.wear_down(target, radius=0, damage=charge.damage)

    def _pulse(self, shooter: Fighter, charge: _Charge) -> None:
        """Fires one pulse of a beam, which ends at the nearest ship, projectile or cover."""
        arena = self.arena
        [path] = self._paths(shooter, charge.weapon)
        start = shooter.at
        way = direction(shooter.at, shooter.aim)
        length = min(path.length, arena.ground.field.to_edge(start, way))
        struck: Fighter | _Projectile | None = None
        ships = [fighter for fighter in arena.fighters if not self._is_spared(charge, fighter)]
        in_the_way: list[Fighter | _Projectile] = [*ships, *self._in_flight]
        for thing in in_the_way:
            reach = hulls.beam_length(thing.hull, thing.at, start, way, charge.weapon.width)
            if thing is shooter or reach >= length:
                continue
            if not charge.weapon.pierces:
                length = reach
                struck = thing
            elif isinstance(thing, Fighter):
                self._strike(charge, arena.ground.field.hex_at(thing.at), way, thing)
        end = along(start, way, length)
        if arena.tick == charge.weapon.tick:
            landing = struck.at if struck else end
            shooter.landings.append(arena.nearest_hex(landing))
        self.pulses.append(Pulse(shooter.seat, charge.id, arena.tick, start, end))
        self._pass_over(charge, start, length, shooter.order.target)
        if isinstance(struck, Fighter):
            self._strike(charge, arena.ground.field.hex_at(struck.at), way, struck)
        elif struck:
            self._end(struck, "shot", shooter.seat)
        elif path.stopped_by:
            self._strike(charge, path.stopped_by, way, victim=None)

    def _launch(self, shooter: Fighter, charge: _Charge) -> None:
        for path in self._paths(shooter, charge.weapon):
            self._in_flight.append(_Projectile(charge, path, shooter.order.target, shooter.at))

    def _fly_all(self) -> None:
        # One at a time: moved together, two could pass through each other head-on.
        step_counts = {shot: shot.charge.weapon.steps_a_tick for shot in self._in_flight}
        for step in range(max(step_counts.values(), default=0)):
            for projectile, count in step_counts.items():
                if step < count and projectile in self._in_flight:
                    self._fly(projectile, projectile.charge.weapon.speed / count)

    def _fly(self, projectile: _Projectile, step: float) -> None:
        """Moves a projectile by `step` field units, and ends it if it meets something."""
        charge = projectile.charge
        path = projectile.path
        field = self.arena.ground.field
        projectile.flown = min(path.length, projectile.flown + step)
        at, way = path.after(projectile.flown)
        projectile.at = at
        size = charge.weapon.size
        for fighter in self.arena.fighters:
            # Most ships are far off, and this is much quicker than asking their hulls.
            if abs(fighter.at.x - at.x) > fighter.size + size or fighter.seat in projectile.passed:
                continue
            if self._is_spared(charge, fighter):
                continue
            if hulls.touches(fighter.hull, fighter.at, at, size):
                self._strike(charge, field.hex_at(fighter.at), way, fighter)
                projectile.passed.add(fighter.seat)
                if not charge.weapon.pierces:
                    self._end(projectile, "hit", fighter.seat)
                    return
        for other in self._in_flight:
            owner = other.charge.seat
            if owner != charge.seat and hulls.touches(other.hull, other.at, at, size):
                self._end(projectile, "met", owner)
                self._end(other, "met", charge.seat)
                return
        is_spent = projectile.flown >= path.length and step > 0
        beyond_edge = max(-at.x, -at.y, at.x - field.width, at.y - field.height)
        if is_spent and path.stopped_by:
            self._strike(charge, path.stopped_by, way, victim=None)
            self._end(projectile, "blocked")
        elif is_spent or beyond_edge > size / 2:
            self._end(projectile, "lost")

    def _end(self, projectile: _Projectile, fate: Fate, by: Seat | None = None) -> None:
        charge = projectile.charge
        points = projectile.path.points(projectile.flown)
        self._in_flight.remove(projectile)
        landing = self.arena.fighter(by).at if fate == "hit" and by is not None else points[-1]
        self.arena.fighter(charge.seat).landings.append(self.arena.nearest_hex(landing))
        self._pass_over(charge, points[0], projectile.flown, projectile.target)
        self.projectile_flights.append(
            ProjectileFlight(charge.seat, charge.id, points, self.arena.tick, fate, by)
        )

    def _spring_if_touched(self, mine: Mine) -> None:
        at = self.arena.ground.field.centres[mine.at]
        weapon = self.arena.theme.weapons[mine.weapon]
        own_side = self.arena.ships[mine.seat].side
        for fighter in self.arena.fighters:
            if weapon.spares_allies and fighter.side == own_side:
                continue
            if hulls.touches(fighter.hull, fighter.at, at, weapon.size):
                self.mines.remove(mine)
                charge = self._charge(mine.seat, mine.weapon)
                self._strike(charge, mine.at, direction(at, fighter.at), victim=fighter)
                return
