"""Makes the ship that a `spawn` asks for: a drone, a decoy or a homing shot."""

from dataclasses import replace

from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.games.spacewar.rules.arena import Arena, Fighter
from spacewar_arcade.games.spacewar.rules.data.effects import SAME_RACE, Effect
from spacewar_arcade.games.spacewar.rules.data.mission import NO_PILOT
from spacewar_arcade.games.spacewar.rules.data.theme import SENTRY, Theme
from spacewar_arcade.games.spacewar.rules.effects.verb import EffectUse
from spacewar_arcade.games.spacewar.rules.geometry import hulls
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, distance
from spacewar_arcade.games.spacewar.rules.ships.upgrades import stats_of
from spacewar_arcade.games.spacewar.rules.shown_plans import spawned_plan_count
from spacewar_arcade.games.spacewar.rules.state import (
    Identity,
    Position,
    Ship,
    Sighting,
    Spawning,
)

MOST_SPAWNED_AT_ONCE = 12
MOST_SPAWNED = 120  # in a battle


def _has_room(arena: Arena) -> bool:
    """Whether one more ship can be spawned."""
    earlier = {seat for seat, ship in enumerate(arena.ships) if ship.identity.is_spawned}
    # One that is below zero counts until it explodes, since a trigger may yet save it.
    in_play = [fighter.seat for fighter in arena.fighters if not fighter.is_wreck]
    in_play += [*arena.carriers, *arena.set_down]
    living = [seat for seat in in_play if seat in earlier]
    new = len(arena.spawned)
    return len(earlier) + new < MOST_SPAWNED and len(living) + new < MOST_SPAWNED_AT_ONCE


def nearest_free_hex(
    arena: Arena, centre: Hex, ship: Fighter, is_moving: bool = False
) -> Hex | None:
    """Finds room for a new ship beside that one, or for that ship itself if it `is_moving`.

    Of hexes that are equally near, a new ship takes the harmless one that lies most nearly ahead,
    and a moving one the one that is nearest to where it is.
    """
    ground = arena.ground
    others = [fighter for fighter in arena.fighters if not (is_moving and fighter is ship)]
    taken = {
        fighter.after.at for fighter in others if fighter.shields >= 0 and not fighter.is_wreck
    }
    taken |= set(arena.set_down.values())
    taken |= {new.position.at for new in arena.spawned}
    taken |= {late.position.at for late in arena.ships if late.is_waiting and late.carrier is None}
    heading = ship.after.heading

    def is_harmful(place: Hex) -> bool:
        return place in ground.terrain and ground.terrain[place].damage > 0

    def rank(place: Hex) -> tuple[float, ...]:
        if is_moving:
            return distance(centre, place), distance(ship.after.at, place)
        point = ground.field.centres[place]
        ahead = point.x * heading.x + point.y * heading.y
        return distance(centre, place), is_harmful(place), -ahead

    free = [at for at in ground.field.hexes if ground.is_open(at) and at not in taken]
    # A large ship reaches over the hexes beside its own, and nothing should appear inside it.
    centres = ground.field.centres
    large = [one for one in others if one.size > ground.field.rules.hex_width and not one.is_wreck]
    size = arena.rules.ship.size

    def is_inside_large_ship(place: Hex) -> bool:
        return any(
            hulls.touches(one.box, centres[one.after.at], centres[place], size) for one in large
        )

    clear = [place for place in free if not is_inside_large_ship(place)]
    return min(clear or free, key=rank, default=None)


def is_copy(theme: Theme, effect: Effect) -> bool:
    """Whether an effect spawns a copy. A theme may have a real race that is called “same”."""
    return effect.spawn == SAME_RACE and SAME_RACE not in (*theme.races, *theme.groups)


def _owner_of(arena: Arena, seat: Seat | None) -> Seat | None:
    """What a spawned ship spawns belongs to that ship's own owner."""
    if seat is None:
        return None
    spawning = arena.ships[seat].identity.spawning
    return spawning.owner if spawning else seat


def _commander_of(arena: Arena, owner: Seat | None) -> Seat | None:
    """Returns the seat that gives the owner's orders, unless the rules play it."""
    if owner is None or arena.ships[owner].identity.is_sentry:
        return None
    mission = arena.state.setup.mission
    if mission and mission.ships[owner].pilot == NO_PILOT:
        return None
    return arena.state.commander_of(owner)


def _identity(use: EffectUse) -> Identity:
    arena = use.arena
    theme = arena.theme
    effect = use.effect
    # An event has no side of its own, so its ship joins the one that it appears beside.
    parent = use.ship if use.occasion.origin.kind == "event" else use.occasion.source
    side = parent.side if effect.side is None else effect.side
    owner = _owner_of(arena, parent.seat) if side == parent.side else None
    races = theme.races_in(effect.spawn or "")
    # The races of a group take turns.
    race = races[(len(arena.ships) + len(arena.spawned)) % len(races)]
    if is_copy(theme, effect):
        race = use.ship.identity.race
    stats = stats_of(theme, race)
    pilot = effect.pilot or "normal"
    commander = _commander_of(arena, owner) if pilot == "player" and race != SENTRY else None
    if pilot == "player" and commander is None:
        pilot = "normal"
    last_turn = arena.next_turn + effect.turns - 1 if effect.turns else None
    name = theme.race(race).name
    spawning = Spawning(owner, pilot, last_turn, bool(effect.joins))
    identity = Identity(race, 0, name, name, stats, side, commander, spawning)
    if plans := spawned_plan_count(theme.race(race), pilot):
        return replace(identity, plans=plans, character=theme.race(race).character)
    return identity


def spawn(use: EffectUse) -> Ship | None:
    """Adds a ship that takes part from the next turn. Returns None past the limits."""
    arena = use.arena
    beside = use.ship
    if not _has_room(arena):
        return None
    place = nearest_free_hex(arena, use.named_hex or beside.after.at, beside)
    if place is None:
        return None
    identity = _identity(use)
    speed = min(beside.after.speed, identity.stats.engine)
    if use.effect.pilot == NO_PILOT or use.named_hex:
        speed = 0
    position = Position(place, speed, beside.after.heading)
    # What appears beside an unseen ship stays unseen for a turn, or it would give that one away.
    is_unseen = arena.is_unseen(beside) and not use.named_hex
    last_seen = beside.ship.last_seen if is_unseen else Sighting(arena.next_turn - 1, position)
    shields = identity.stats.shields
    if is_copy(arena.theme, use.effect) and beside.shields >= 0:
        shields = min(shields, beside.shields)
    ship = Ship(identity, position, shields, last_seen, cloaked=is_unseen)
    arena.spawned.append(ship)
    return ship
