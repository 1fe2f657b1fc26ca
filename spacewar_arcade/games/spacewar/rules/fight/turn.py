"""Runs one turn. In each tick ships move, collide and fire, projectiles fly and mines go off."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.games.spacewar.rules.data.terrain import OPEN
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE, SELF_DESTRUCT, Weapon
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

DEEDS_KEPT = 10  # Each ship remembers this many past orders, from which bots learn its habits.


def fight(state: State, orders: Sequence[Order | None]) -> tuple[State, Turn]:
    """Returns the state after the turn, and its record. Every living ship needs an order."""
    arena = Arena(state, orders)
    firing = Firing(arena, state.mines)
    _run_ticks(arena, firing)
    pushes = aftermath.push(arena)
    aftermath.harm_by_terrain(arena)
    repairs = aftermath.repair(arena)
    explosions = aftermath.explode(arena)
    razed = _razed(arena)
    flights = [_flight(state, arena, fighter, razed) for fighter in arena.fighters]
    turn = Turn(
        number=state.turn,
        flights=tuple(flights),
        pulses=tuple(firing.pulses),
        runs=tuple(firing.runs),
        hits=tuple(arena.hits),
        repairs=tuple(repairs),
        explosions=tuple(explosions),
        laid=_mines_laid(arena, flights),
        bursts=tuple(firing.bursts),
        pushes=tuple(pushes),
        razed=tuple((place, arena.ground.ids[place]) for place in razed),
    )
    after = replace(
        state,
        ships=_ships_after(arena, turn),
        orders=(None,) * len(state.ships),
        turn=state.turn + 1,
        fallen=(*state.fallen, *(explosion.seat for explosion in explosions)),
        grid=_cleared(state.grid, razed),
        wear=tuple((at, worn) for at, worn in arena.wear.items() if worn and at not in razed),
        mines=(*firing.mines, *turn.laid),
        withdrawals=(),
    )
    return after, turn


def _razed(arena: Arena) -> list[Hex]:
    """Returns the hexes whose terrain has taken as much damage as it can bear."""
    terrain = arena.ground.terrain
    return [at for at, worn in arena.wear.items() if worn >= (terrain[at].strength or 0)]


def _mines_laid(arena: Arena, flights: Sequence[Flight]) -> tuple[Mine, ...]:
    """A mine is left where its ship began the turn."""
    mines = []
    for fighter, flight in zip(arena.fighters, flights, strict=True):
        if fighter.weapon and fighter.weapon.kind == "mine":
            is_secret = flight.was_cloaked or flight.cloaked
            start = fighter.ship.position.at
            mines.append(Mine(fighter.seat, fighter.order.action, start, is_secret))
    return tuple(mines)


def _ships_after(arena: Arena, turn: Turn) -> tuple[Ship, ...]:
    hits = turn.all_hits
    ships = [
        replace(ship, tally=_tally(arena, seat, hits)) for seat, ship in enumerate(arena.ships)
    ]
    for fighter, flight in zip(arena.fighters, turn.flights, strict=True):
        ships[fighter.seat] = _ship_after(ships[fighter.seat], fighter, flight, turn)
    return tuple(ships)


def _cleared(grid: Grid, razed: list[Hex]) -> Grid:
    rows = list(grid)
    for place in razed:
        symbols = list(rows[place.row - 1])
        symbols[place.column - 1] = OPEN
        rows[place.row - 1] = "".join(symbols)
    return tuple(rows)


def _run_ticks(arena: Arena, firing: Firing) -> None:
    contacts: set[tuple[Seat, Seat]] = set()
    for tick in range(1, arena.rules.turn.ticks + 1):
        arena.tick = tick
        _move_ships(arena)
        _collide_ships(arena, contacts)
        firing.step()
        for fighter in arena.fighters:
            if tick < fighter.shows_until:
                fighter.glimpses.append((tick, fighter.at))
    firing.finish()


def _move_ships(arena: Arena) -> None:
    for fighter in arena.fighters:
        fighter.at = point_at(arena.theme, fighter.start, fighter.end, fighter.jumps, arena.tick)
        if fighter.is_stranded and arena.tick == 1:
            arena.run_aground(fighter, by=fighter.seat)


def _collide_ships(arena: Arena, contacts: set[tuple[Seat, Seat]]) -> None:
    """`contacts` has the pairs that touch already. Ships that stay in touch collide only once."""
    for a, b in combinations(arena.fighters, 2):
        pair = (a.seat, b.seat)
        if not hulls.touches(a.box, a.at, b.at, b.size):
            contacts.discard(pair)
        elif pair not in contacts:
            contacts.add(pair)
            arena.collide(a, b)


def _flight(state: State, arena: Arena, fighter: Fighter, razed: list[Hex]) -> Flight:
    """Returns the record of a ship's turn, which also settles whether it ends unseen."""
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
    for hit in landed:
        if hit.cause == "weapon":
            # A weapon counts one hit a turn, however many of its shots land.
            before = old.use(hit.source)
            uses[hit.source] = replace(before, hits=before.hits + 1)
    return Tally(
        dealt=old.dealt + sum(hit.damage for hit in landed) - friendly,
        friendly_fire=old.friendly_fire + friendly,
        taken=old.taken + sum(hit.damage for hit in hits if hit.seat == seat),
        kills=(*old.kills, *kills),
        uses=uses,
    )


def _ship_after(ship: Ship, fighter: Fighter, flight: Flight, turn: Turn) -> Ship:
    action = fighter.order.action
    laid_secretly = any(mine.is_secret and mine.seat == fighter.seat for mine in turn.laid)
    ship = replace(ship, position=fighter.after, shields=fighter.shields)
    if fighter.weapon:
        ship = _with_shot_counted(ship, action, fighter.weapon, turn.number, laid_secretly)
    if flight.cloaked:
        glimpse = ship.glimpse
        if flight.glimpses:
            tick, at = flight.glimpses[-1]
            glimpse = Glimpse(turn.number, tick, at)
        return replace(ship, cloaked=True, glimpse=glimpse)
    deed = PastOrder(
        turn.number,
        start=fighter.ship.position,
        end=fighter.order.destination,
        action=HOLD_FIRE if laid_secretly else action,
        aim=fighter.shot,
    )
    # Each takes the place of an old one, so that a replay need store only that.
    deeds = {old.turn % DEEDS_KEPT: old for old in (*ship.deeds, deed)}
    seen = Sighting(turn.number, fighter.after)
    return replace(ship, cloaked=False, glimpse=None, last_seen=seen, deeds=tuple(deeds.values()))


def _with_shot_counted(
    ship: Ship, weapon_id: str, weapon: Weapon, turn: int, is_secret: bool
) -> Ship:
    """Counts a shot in the ship's tally, and in what enemies believe of it unless it is secret."""

    def fired(use: WeaponUse) -> WeaponUse:
        ready_on = turn + 1 + weapon.reload if weapon.reload else 0
        return WeaponUse(use.fired + 1, use.hits, ready_on)

    use = ship.tally.use(weapon_id)
    known = ship.as_known
    if is_secret:  # Enemies go on believing what they knew before.
        known = {weapon_id: use} | known
    elif weapon_id in known:
        known = known | {weapon_id: fired(known[weapon_id])}
    tally = replace(ship.tally, uses=ship.tally.uses | {weapon_id: fired(use)})
    return replace(ship, tally=tally, as_known=known)
