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
    """Every living ship needs an order."""
    arena = Arena(state, orders)
    firing = Firing(arena, state.mines)
    _run_ticks(arena, firing)
    pushes = tuple(aftermath.push(arena))
    aftermath.weather(arena)
    repairs, explosions = tuple(aftermath.repair(arena)), tuple(aftermath.explode(arena))
    terrain = arena.ground.terrain
    razed = [at for at, worn in arena.wear.items() if worn >= (terrain[at].strength or 0)]
    flights = {one.seat: _flight(state, arena, one, razed) for one in arena.fighters}
    laid = tuple(
        Mine(one.seat, one.order.action, one.ship.position.at, flight.was_cloaked or flight.cloaked)
        for one, flight in zip(arena.fighters, flights.values(), strict=True)
        if one.weapon and not one.weapon.is_aimed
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
    hits = [*turn.hits, *(hit for explosion in explosions for hit in explosion.hits)]
    ships = [replace(ship, tally=_tally(arena, n, hits)) for n, ship in enumerate(state.ships)]
    for one in arena.fighters:
        ships[one.seat] = _ship_after(ships[one.seat], one, flights[one.seat], turn)
    after = replace(
        state,
        ships=tuple(ships),
        orders=(None,) * len(ships),
        turn=state.turn + 1,
        fallen=(*state.fallen, *(explosion.seat for explosion in explosions)),
        grid=tuple(
            "".join(OPEN if (row, n) in razed else symbol for n, symbol in enumerate(symbols, 1))
            for row, symbols in enumerate(state.grid, 1)
        ),
        wear=tuple((at, worn) for at, worn in arena.wear.items() if worn and at not in razed),
        mines=(*firing.mines, *laid),
        withdrawals=(),
    )
    return after, turn


def _run_ticks(arena: Arena, firing: Firing) -> None:
    contacts: set[tuple[Seat, Seat]] = set()
    for arena.tick in range(1, arena.rules.turn.ticks + 1):  # noqa: B020
        for one in arena.fighters:
            one.at = point_at(arena.theme, one.start, one.end, one.jumps, arena.tick)
            if one.is_stranded and arena.tick == 1:
                arena.run_aground(one, one.seat)
        for a, b in combinations(arena.fighters, 2):
            if not hulls.touches(a.box, a.at, b.at, b.size):
                contacts.discard((a.seat, b.seat))
            elif (a.seat, b.seat) not in contacts:
                contacts.add((a.seat, b.seat))
                arena.collide(a, b)
        firing.step()
        for one in arena.fighters:
            if arena.tick < one.shows_until:
                one.glimpses.append((arena.tick, one.at))
    firing.finish()


def _flight(state: State, arena: Arena, one: Fighter, razed: list[Hex]) -> Flight:
    is_quiet = not (one.shot or one.order.action == SELF_DESTRUCT)
    is_covered = arena.ground.hides(one.after.at) and one.after.at not in razed
    cloaked, glimpses = one.effects.cloak or (is_quiet and is_covered), one.glimpses
    was_just_hit = one.shows_until == arena.tick + arena.rules.turn.glimpse_ticks
    if was_just_hit and all(tick < arena.tick for tick, _at in glimpses):
        glimpses = [*glimpses, (arena.tick, one.at)]
    return Flight(
        seat=one.seat,
        action=one.order.action,
        shields=one.ship.shields,
        start=one.ship.position.at,
        end=one.order.destination,
        turns_from=one.ship.position.heading,
        heading=one.after.heading,
        jumps=one.jumps,
        was_cloaked=one.ship.cloaked,
        cloaked=cloaked,
        seen_by=tuple(n for n in range(len(state.ships)) if state.sees_through(n, one.seat)),
        glimpses=tuple(glimpses) if cloaked else (),
    )


def _tally(arena: Arena, seat: Seat, hits: Sequence[Hit]) -> Tally:
    """Also of a ship that is gone, whose mines are not."""
    old, side = arena.ships[seat].tally, arena.ships[seat].identity.side
    own = [hit for hit in hits if hit.by == seat != hit.seat]
    friendly = sum(hit.damage for hit in own if arena.ships[hit.seat].identity.side == side)
    struck = dict.fromkeys(hit.source for hit in own if hit.cause == "weapon")
    return Tally(
        dealt=old.dealt + sum(hit.damage for hit in own) - friendly,
        friendly_fire=old.friendly_fire + friendly,
        taken=old.taken + sum(hit.damage for hit in hits if hit.seat == seat),
        kills=(*old.kills, *(v.seat for v in arena.fighters if v.shields < 0 and v.killer == seat)),
        uses=old.uses | {w: replace(old.use(w), hits=old.use(w).hits + 1) for w in struck},
    )


def _ship_after(ship: Ship, one: Fighter, flight: Flight, turn: Turn) -> Ship:
    action, tally, known = one.order.action, ship.tally, ship.as_known
    is_sly = any(mine.is_secret and mine.seat == one.seat for mine in turn.laid)
    if weapon := one.weapon:

        def fired(use: WeaponUse) -> WeaponUse:
            ready_on = turn.number + 1 + weapon.reload if weapon.reload else 0
            return WeaponUse(use.fired + 1, use.hits, ready_on)

        if is_sly:
            known = {action: tally.use(action)} | known
        elif action in known:
            known = known | {action: fired(known[action])}
        tally = replace(tally, uses=tally.uses | {action: fired(tally.use(action))})
    ship = replace(ship, position=one.after, shields=one.shields, tally=tally, as_known=known)
    if flight.cloaked:
        glimpse = Glimpse(turn.number, *flight.glimpses[-1]) if flight.glimpses else ship.glimpse
        return replace(ship, cloaked=True, glimpse=glimpse)
    shown = HOLD_FIRE if is_sly else action
    deed = PastOrder(turn.number, one.ship.position, one.order.destination, shown, one.shot)
    # Each takes the place of an old one, so that a replay need store only that.
    deeds = {old.turn % DEEDS_KEPT: old for old in (*ship.deeds, deed)}
    seen = Sighting(turn.number, one.after)
    return replace(ship, cloaked=False, glimpse=None, last_seen=seen, deeds=tuple(deeds.values()))
