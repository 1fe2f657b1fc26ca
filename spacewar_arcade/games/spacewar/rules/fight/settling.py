"""Turns an arena back into frozen values, once all in it has run."""

from collections.abc import Sequence
from dataclasses import replace

from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.games.spacewar.rules.arena import Arena, Fighter
from spacewar_arcade.games.spacewar.rules.data.terrain import OPEN
from spacewar_arcade.games.spacewar.rules.events import Explosion, Hit, Push, Repair, Turn, scene_of
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.geometry.ground import with_symbol
from spacewar_arcade.games.spacewar.rules.ships import outfit
from spacewar_arcade.games.spacewar.rules.ships.upgrades import stats_of
from spacewar_arcade.games.spacewar.rules.state import Ship, Sighting, State, Tally, WeaponUse


def razed_hexes(arena: Arena) -> list[Hex]:
    return [place for place in arena.wear if arena.is_razed(place)]


def with_aftermath(turn: Turn, arena: Arena, explosions: Sequence[Explosion]) -> Turn:
    """Adds to a turn's record all that happened in the arena, apart from flights and shots."""
    pushes = [
        Push(fighter.seat, fighter.pushed_from, fighter.after.at)
        for fighter in arena.fighters
        if fighter.pushed_from and fighter.pushed_from != fighter.after.at
    ]
    repairs = [Repair(fighter.seat, fighter.mended) for fighter in arena.fighters if fighter.mended]
    razed = [(place, arena.ground.ids[place]) for place in razed_hexes(arena)]
    return replace(
        turn,
        hits=(*turn.hits, *arena.hits),
        pushes=(*turn.pushes, *pushes),
        repairs=(*turn.repairs, *repairs),
        explosions=(*turn.explosions, *explosions),
        razed=(*turn.razed, *razed),
        arrivals=(*turn.arrivals, *arena.set_down),
        vanished=(*turn.vanished, *arena.removed),
        consequences=(*turn.consequences, *arena.consequences),
        said=(*turn.said, *scene_of(arena.consequences)),
    )


def _scorer(arena: Arena, seat: Seat | None) -> Seat | None:
    """Returns the seat that scores with a ship's deeds. For a spawned ship that is its owner."""
    spawning = None if seat is None else arena.ships[seat].identity.spawning
    return spawning.owner if spawning else seat


def _tally(arena: Arena, seat: Seat, hits: Sequence[Hit]) -> Tally:
    """Adds the hits to a ship's tally. Even a ship that is gone scores with its mines."""
    old = arena.ships[seat].tally
    side = arena.ships[seat].side

    def counts(victim: Seat, by: Seat | None) -> bool:
        # Spawned ships cost nothing, so hurting them earns nothing.
        is_seated = not arena.ships[victim].identity.is_spawned
        return is_seated and victim != seat and _scorer(arena, by) == seat

    landed = [hit for hit in hits if counts(hit.seat, hit.by)]
    friendly = sum(hit.damage for hit in landed if arena.ships[hit.seat].side == side)
    kills = [
        victim.seat
        for victim in arena.fighters
        if victim.shields < 0 and counts(victim.seat, victim.killer)
    ]
    uses = dict(old.uses)
    for hit in hits:
        if hit.cause == "weapon" and hit.by == seat and hit.seat != seat:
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


def _with_shot_counted(ship: Ship, fighter: Fighter, turn: int, is_secret: bool) -> Ship:
    """Counts a shot in the ship's tally, and in what enemies believe of it unless it is secret."""
    weapon = fighter.weapon
    weapon_id = fighter.order.action
    assert weapon

    def fired(use: WeaponUse) -> WeaponUse:
        ready_on = turn + 1 + weapon.reload if weapon.reload else 0
        return replace(use, fired=use.fired + 1, ready_on=ready_on)

    use = ship.tally.use(weapon_id)
    known = ship.as_known
    if is_secret:  # Enemies go on believing what they knew before.
        known = {weapon_id: use} | known
    elif weapon_id in known:
        known = known | {weapon_id: fired(known[weapon_id])}
    tally = replace(ship.tally, uses=ship.tally.uses | {weapon_id: fired(use)})
    return replace(ship, tally=tally, as_known=known)


def _reloaded(ship: Ship, is_secret: bool) -> Ship:
    def refilled(uses: dict[str, WeaponUse]) -> dict[str, WeaponUse]:
        return {name: replace(use, ready_on=0, refilled=use.fired) for name, use in uses.items()}

    known = refilled(ship.as_known)
    if is_secret:  # Enemies go on believing what they knew before.
        known = ship.tally.uses | ship.as_known
    return replace(ship, tally=replace(ship.tally, uses=refilled(ship.tally.uses)), as_known=known)


def is_used_secretly(arena: Arena, fighter: Fighter) -> bool:
    """Whether enemies miss that the ship has laid a mine or used a device."""
    weapon = fighter.weapon
    if weapon is None or weapon.is_aimed:
        return False
    is_left_in_hiding = weapon.kind == "mine" and (weapon.hidden or fighter.ship.cloaked)
    return is_left_in_hiding or arena.is_unseen(fighter)


def _turned_into(arena: Arena, ship: Ship, race: str) -> Ship:
    """Gives a ship its new race's figures. It keeps its damage as far as it can bear that."""
    stats = stats_of(arena.theme, race)
    damage = ship.identity.stats.shields - ship.shields
    identity = replace(ship.identity, race=race, stats=stats)
    return replace(ship, identity=identity, shields=max(0, stats.shields - damage))


def _ship_after(arena: Arena, ship: Ship, fighter: Fighter) -> Ship:
    is_unseen = arena.is_unseen(fighter)
    ship = replace(ship, position=fighter.after, shields=fighter.shields, cloaked=is_unseen)
    if fighter.weapon:
        ship = _with_shot_counted(ship, fighter, arena.state.turn, is_used_secretly(arena, fighter))
    if fighter.new_race and fighter.shields >= 0:
        ship = _turned_into(arena, ship, fighter.new_race)
    if fighter.is_reloaded:
        ship = _reloaded(ship, is_secret=is_unseen)
    own = fighter.outfit
    known = fighter.outfit_as_known
    if not arena.is_between_turns:
        own = outfit.a_turn_older(own, frozenset(fighter.renewed))
        known = outfit.a_turn_older(known, frozenset(fighter.renewed_as_known))
    if is_unseen:
        return replace(ship, outfit=own, outfit_as_known=known)
    last_seen = Sighting(arena.next_turn - 1, fighter.after)
    return replace(ship, outfit=own, outfit_as_known=own, last_seen=last_seen, glimpse=None)


def _set_down(arena: Arena, ship: Ship, place: Hex) -> Ship:
    position = replace(ship.position, at=place, speed=0)
    last_seen = Sighting(arena.next_turn - 1, position)
    return replace(
        ship,
        position=position,
        last_seen=last_seen,
        is_waiting=False,
        carrier=None,
        is_doomed_aboard=False,
    )


def _without_known_secrets(state: State) -> State:
    """Drops the secrets of each ship that is seen again, and of each hex with a seen ship."""
    ships = state.ships
    in_hiding = {seat for seat, ship in enumerate(ships) if ship.alive and ship.cloaked}
    in_sight = {ship.position.at for ship in ships if ship.alive and not ship.cloaked}
    terrain = tuple(
        secret
        for secret in state.secret_terrain
        if secret.seat in in_hiding and secret.at not in in_sight
    )
    gains = tuple(secret for secret in state.secret_gains if secret.seat in in_hiding)
    return replace(state, secret_terrain=terrain, secret_gains=gains)


def state_after(arena: Arena, explosions: Sequence[Explosion]) -> State:
    hits = [*arena.hits, *(hit for explosion in explosions for hit in explosion.hits)]
    ships = [
        replace(ship, tally=_tally(arena, seat, hits)) for seat, ship in enumerate(arena.ships)
    ]
    for fighter in arena.fighters:
        ships[fighter.seat] = _ship_after(arena, ships[fighter.seat], fighter)
    for seat, carrier in arena.carriers.items():
        is_doomed = seat in arena.doomed_aboard
        ships[seat] = replace(
            ships[seat], is_waiting=True, carrier=carrier, is_doomed_aboard=is_doomed
        )
    for seat in arena.removed:
        ships[seat] = replace(ships[seat], shields=-1, is_waiting=False, carrier=None)
    for seat, place in arena.set_down.items():
        ships[seat] = _set_down(arena, ships[seat], place)
    ships += arena.spawned
    razed = razed_hexes(arena)
    grid = arena.grid
    for place in razed:
        grid = with_symbol(arena.ground.field, grid, place, OPEN)
    wrecks = [*arena.removed, *(explosion.seat for explosion in explosions)]
    fallen = [seat for seat in wrecks if not ships[seat].identity.is_spawned]
    state = replace(
        arena.state,
        ships=tuple(ships),
        orders=(None,) * len(ships),
        turn=arena.next_turn,
        fallen=(*arena.state.fallen, *fallen),
        grid=grid,
        wear=tuple((at, worn) for at, worn in arena.wear.items() if worn and at not in razed),
        variables=arena.variables,
        terrain_ages=tuple((at, age) for at, age in arena.terrain_ages.items() if at not in razed),
        secret_terrain=tuple(arena.secret_terrain),
        secret_gains=tuple(arena.secret_gains),
    )
    return _without_known_secrets(state)
