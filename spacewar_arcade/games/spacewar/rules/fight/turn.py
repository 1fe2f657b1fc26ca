"""Runs one turn. In each tick ships move, collide and fire, projectiles fly and mines go off."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.games.spacewar.rules.data.terrain import OPEN
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE, SELF_DESTRUCT
from spacewar_arcade.games.spacewar.rules.events import Flight, Hit, Turn
from spacewar_arcade.games.spacewar.rules.fight import aftermath
from spacewar_arcade.games.spacewar.rules.fight.fighter import Arena, Fighter
from spacewar_arcade.games.spacewar.rules.fight.firing import Firing
from spacewar_arcade.games.spacewar.rules.geometry import hulls
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.geometry.ground import Grid
from spacewar_arcade.games.spacewar.rules.movement import point_at
from spacewar_arcade.games.spacewar.rules.state import (
    Glimpse,
    Mine,
    Order,
    PastOrder,
    Ship,
    Sighting,
    State,
    Tally,
    WeaponUse,
)

DEEDS_KEPT = 10


def fight(state: State, orders: Sequence[Order | None]) -> tuple[State, Turn]:
    """Returns the state after the turn, and its record. Every living ship needs an order."""
    arena = Arena(state, orders)
    firing = Firing(arena, state.mines)
    _run_ticks(arena, firing)
    pushes = tuple(aftermath.push(arena))
    aftermath.harm_by_terrain(arena)
    repairs = tuple(aftermath.repair(arena))
    explosions = tuple(aftermath.explode(arena))
    terrain = arena.ground.terrain
    razed = [at for at, worn in arena.wear.items() if worn >= (terrain[at].strength or 0)]
    flights = {fighter.seat: _flight(state, arena, fighter, razed) for fighter in arena.fighters}
    laid = tuple(
        Mine(
            fighter.seat,
            fighter.order.action,
            fighter.ship.position.at,
            flight.was_cloaked or flight.cloaked,
        )
        for fighter, flight in zip(arena.fighters, flights.values(), strict=True)
        if fighter.weapon and not fighter.weapon.is_aimed
    )
    turn = Turn(
        state.turn,
        tuple(flights.values()),
        tuple(firing.pulses),
        tuple(firing.runs),
        tuple(arena.hits),
        repairs,
        explosions,
        laid,
        tuple(firing.bursts),
        pushes,
        tuple((place, arena.ground.ids[place]) for place in razed),
    )
    hits = turn.all_hits
    ships = [replace(ship, tally=_tally(arena, n, hits)) for n, ship in enumerate(state.ships)]
    for fighter in arena.fighters:
        ships[fighter.seat] = _ship_after(ships[fighter.seat], fighter, flights[fighter.seat], turn)
    after = replace(
        state,
        ships=tuple(ships),
        orders=(None,) * len(ships),
        turn=state.turn + 1,
        fallen=(*state.fallen, *(explosion.seat for explosion in explosions)),
        grid=_cleared(state.grid, razed),
        wear=tuple((at, worn) for at, worn in arena.wear.items() if worn and at not in razed),
        mines=(*firing.mines, *laid),
        withdrawals=(),
    )
    return after, turn


def _cleared(grid: Grid, razed: list[Hex]) -> Grid:
    return tuple(
        "".join(OPEN if (row, n) in razed else symbol for n, symbol in enumerate(symbols, 1))
        for row, symbols in enumerate(grid, 1)
    )


def _run_ticks(arena: Arena, firing: Firing) -> None:
    contacts: set[tuple[Seat, Seat]] = set()  # Ships that stay in touch collide only once.
    for tick in range(1, arena.rules.turn.ticks + 1):
        arena.tick = tick
        for fighter in arena.fighters:
            fighter.at = point_at(
                arena.theme, fighter.start, fighter.end, fighter.jumps, arena.tick
            )
            if fighter.is_stranded and arena.tick == 1:
                arena.run_aground(fighter, fighter.seat)
        for a, b in combinations(arena.fighters, 2):
            if not hulls.touches(a.box, a.at, b.at, b.size):
                contacts.discard((a.seat, b.seat))
            elif (a.seat, b.seat) not in contacts:
                contacts.add((a.seat, b.seat))
                arena.collide(a, b)
        firing.step()
        for fighter in arena.fighters:
            if arena.tick < fighter.shows_until:
                fighter.glimpses.append((arena.tick, fighter.at))
    firing.finish()


def _flight(state: State, arena: Arena, fighter: Fighter, razed: list[Hex]) -> Flight:
    is_quiet = not (fighter.shot or fighter.order.action == SELF_DESTRUCT)
    is_covered = arena.ground.hides(fighter.after.at) and fighter.after.at not in razed
    cloaked = fighter.effects.cloak or (is_quiet and is_covered)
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
        seen_by=tuple(n for n in range(len(state.ships)) if state.sees_through(n, fighter.seat)),
        glimpses=tuple(glimpses) if cloaked else (),
    )


def _tally(arena: Arena, seat: Seat, hits: Sequence[Hit]) -> Tally:
    """Adds the turn's hits to a ship's tally. Even a ship that is gone scores with its mines."""
    old = arena.ships[seat].tally
    side = arena.ships[seat].identity.side
    landed = [hit for hit in hits if hit.by == seat and hit.seat != seat]
    friendly = sum(hit.damage for hit in landed if arena.ships[hit.seat].identity.side == side)
    kills = [
        victim.seat for victim in arena.fighters if victim.shields < 0 and victim.killer == seat
    ]
    uses = dict(old.uses)
    for weapon in (hit.source for hit in landed if hit.cause == "weapon"):
        # A weapon counts one hit a turn, however many of its shots land.
        uses[weapon] = replace(old.use(weapon), hits=old.use(weapon).hits + 1)
    return Tally(
        dealt=old.dealt + sum(hit.damage for hit in landed) - friendly,
        friendly_fire=old.friendly_fire + friendly,
        taken=old.taken + sum(hit.damage for hit in hits if hit.seat == seat),
        kills=(*old.kills, *kills),
        uses=uses,
    )


def _ship_after(ship: Ship, fighter: Fighter, flight: Flight, turn: Turn) -> Ship:
    action = fighter.order.action
    tally = ship.tally
    known = ship.as_known
    laid_secretly = any(mine.is_secret and mine.seat == fighter.seat for mine in turn.laid)
    if weapon := fighter.weapon:

        def fired(use: WeaponUse) -> WeaponUse:
            ready_on = turn.number + 1 + weapon.reload if weapon.reload else 0
            return WeaponUse(use.fired + 1, use.hits, ready_on)

        if laid_secretly:  # Enemies go on believing what they knew before.
            known = {action: tally.use(action)} | known
        elif action in known:
            known = known | {action: fired(known[action])}
        tally = replace(tally, uses=tally.uses | {action: fired(tally.use(action))})
    ship = replace(
        ship, position=fighter.after, shields=fighter.shields, tally=tally, as_known=known
    )
    if flight.cloaked:
        glimpse = Glimpse(turn.number, *flight.glimpses[-1]) if flight.glimpses else ship.glimpse
        return replace(ship, cloaked=True, glimpse=glimpse)
    shown = HOLD_FIRE if laid_secretly else action
    deed = PastOrder(
        turn.number, fighter.ship.position, fighter.order.destination, shown, fighter.shot
    )
    # Each takes the place of an old one, so that a replay need store only that.
    deeds = {old.turn % DEEDS_KEPT: old for old in (*ship.deeds, deed)}
    seen = Sighting(turn.number, fighter.after)
    return replace(ship, cloaked=False, glimpse=None, last_seen=seen, deeds=tuple(deeds.values()))
