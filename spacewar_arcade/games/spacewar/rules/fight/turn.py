"""Runs one turn. In each tick ships move, collide and fire, projectiles fly and mines go off."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from random import Random

from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.games.spacewar.rules.arena import Arena, Fighter
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE
from spacewar_arcade.games.spacewar.rules.effects.interpreter import Interpreter
from spacewar_arcade.games.spacewar.rules.events import Flight, Turn
from spacewar_arcade.games.spacewar.rules.fight import aftermath, settling
from spacewar_arcade.games.spacewar.rules.fight.ageing import age_terrain
from spacewar_arcade.games.spacewar.rules.fight.firing import Firing
from spacewar_arcade.games.spacewar.rules.fight.spotting import with_spottings
from spacewar_arcade.games.spacewar.rules.geometry import hulls
from spacewar_arcade.games.spacewar.rules.geometry.field import Point
from spacewar_arcade.games.spacewar.rules.movement import course_points
from spacewar_arcade.games.spacewar.rules.state import (
    Glimpse,
    Mine,
    Order,
    PastOrder,
    Ship,
    State,
)

DEEDS_KEPT = 10  # Each ship remembers this many past orders, from which bots learn its habits.
_ROUNDING = 0.01  # field units


def fight(
    state: State, orders: Sequence[Order | None], luck: Random | None = None
) -> tuple[State, Turn]:
    """Returns the state after the turn, and its record. Every living ship needs an order."""
    arena = Arena(state, orders, luck)
    firing = Firing(arena, state.mines)
    _run_ticks(arena, firing)
    interpreter = Interpreter(arena)
    aftermath.run_effects(arena, interpreter)
    explosions = aftermath.explode(arena, interpreter)
    age_terrain(arena)
    after = with_spottings(arena, settling.state_after(arena, explosions))
    turn = Turn(
        number=state.turn,
        flights=tuple(_flight(arena, after, fighter) for fighter in arena.fighters),
        pulses=tuple(firing.pulses),
        runs=tuple(firing.projectile_flights),
        hits=(),
        repairs=(),
        explosions=(),
        laid=_mines_laid(arena),
        bursts=tuple(firing.bursts),
        vanished=_out_of_time(after),
    )
    turn = settling.with_aftermath(turn, arena, explosions)
    ships = list(after.ships)
    for fighter, flight in zip(arena.fighters, turn.flights, strict=True):
        ships[fighter.seat] = _as_remembered(arena, ships[fighter.seat], fighter, flight)
    for seat in turn.vanished:
        ships[seat] = replace(ships[seat], shields=-1, position=ships[seat].last_seen.position)
    mines = (*firing.mines, *turn.laid)
    return replace(after, ships=tuple(ships), mines=mines, withdrawals=()), turn


def _out_of_time(after: State) -> tuple[Seat, ...]:
    """Returns the spawned ships that vanish now. They leave no wreck, and do not explode."""
    seats = []
    for seat, ship in enumerate(after.ships):
        spawning = ship.identity.spawning
        if ship.alive and spawning and spawning.last_turn and spawning.last_turn < after.turn:
            seats.append(seat)
    return tuple(seats)


def _mines_laid(arena: Arena) -> tuple[Mine, ...]:
    """Returns the turn's new mines. Each is left where its ship began the turn."""
    mines = []
    for fighter in arena.fighters:
        if fighter.weapon and fighter.weapon.kind == "mine":
            is_secret = settling.is_used_secretly(arena, fighter)
            start = fighter.ship.position.at
            mines.append(Mine(fighter.seat, fighter.order.action, start, is_secret))
    return tuple(mines)


def _run_ticks(arena: Arena, firing: Firing) -> None:
    contacts: set[tuple[Seat, Seat]] = set()
    pairs = [(a, b) for a, b in combinations(arena.fighters, 2) if _may_collide(a, b)]
    courses = [(fighter, _course_of(arena, fighter)) for fighter in arena.fighters]
    for tick in range(1, arena.rules.turn.ticks + 1):
        arena.tick = tick
        _move_ships(arena, courses)
        _collide_ships(arena, pairs, contacts)
        firing.step()
        for fighter in arena.fighters:
            if tick < fighter.shows_until:
                fighter.glimpses.append((tick, fighter.at))
    firing.finish()


def _course_of(arena: Arena, fighter: Fighter) -> Sequence[Point]:
    timetable = arena.rules.turn
    jump_tick = timetable.jump_tick if fighter.jumps else None
    return course_points(fighter.start, fighter.end, timetable.ticks, jump_tick)


def _move_ships(arena: Arena, courses: Sequence[tuple[Fighter, Sequence[Point]]]) -> None:
    for fighter, course in courses:
        fighter.at = course[arena.tick]
        if fighter.is_stranded and arena.tick == 1:
            arena.run_aground(fighter, by=fighter.seat)


def _may_collide(a: Fighter, b: Fighter) -> bool:
    """Rules out, once for the whole turn, two ships that stay apart across or up and down."""
    if a.jumps or b.jumps:
        return True
    reach = (a.size + b.size) / 2 + _ROUNDING
    for axis in (0, 1):
        gaps = (a.start[axis] - b.start[axis], a.end[axis] - b.end[axis])
        if min(gaps) > reach or max(gaps) < -reach:
            return False
    return True


def _collide_ships(
    arena: Arena, pairs: Sequence[tuple[Fighter, Fighter]], contacts: set[tuple[Seat, Seat]]
) -> None:
    """`contacts` has the pairs that touch already. Ships that stay in touch collide only once."""
    for a, b in pairs:
        pair = (a.seat, b.seat)
        if not hulls.touches(a.box, a.at, b.at, b.size):
            contacts.discard(pair)
        elif pair not in contacts:
            contacts.add(pair)
            arena.collide(a, b)


def _flight(arena: Arena, after: State, fighter: Fighter) -> Flight:
    """Returns the record of a ship's turn."""
    cloaked = arena.is_unseen(fighter)
    seats = range(len(after.seated_ships))
    glimpses = fighter.glimpses
    # A hit in the aftermath comes after the last tick, and reveals the ship too.
    was_just_hit = fighter.shows_until == arena.tick + arena.rules.turn.glimpse_ticks
    if was_just_hit and all(tick < arena.tick for tick, _at in glimpses):
        glimpses = [*glimpses, (arena.tick, fighter.at)]
    return Flight(
        seat=fighter.seat,
        action=fighter.order.action,
        shields=fighter.ship.shields,
        start=fighter.ship.position.at,
        end=fighter.order.destination,
        turns_from=fighter.ship.position.heading,
        heading=fighter.after.heading,
        jumps=fighter.jumps,
        was_cloaked=fighter.ship.cloaked,
        cloaked=cloaked,
        seen_by=tuple(seat for seat in seats if arena.state.sees_through(seat, fighter.seat)),
        glimpses=tuple(glimpses) if cloaked else (),
        spotted_by=tuple(seat for seat in seats if after.has_spotted(seat, fighter.seat)),
        is_silent=bool(cloaked and fighter.weapon and fighter.weapon.kind == "device"),
    )


def _as_remembered(arena: Arena, ship: Ship, fighter: Fighter, flight: Flight) -> Ship:
    """Adds what the others have seen of the ship in this turn: a glimpse, or its whole order."""
    number = arena.state.turn
    if flight.cloaked:
        if not flight.glimpses:
            return ship
        tick, at = flight.glimpses[-1]
        return replace(ship, glimpse=Glimpse(number, tick, at))
    is_secret = settling.is_used_secretly(arena, fighter)
    deed = PastOrder(
        number,
        start=fighter.ship.position,
        end=fighter.order.destination,
        action=HOLD_FIRE if is_secret else fighter.order.action,
        aim=fighter.shot,
    )
    # Each takes the place of an old one, so that a replay need store only that.
    deeds = {old.turn % DEEDS_KEPT: old for old in (*ship.deeds, deed)}
    return replace(ship, deeds=tuple(deeds.values()))
