"""Terrain that changes by itself at the end of a turn: it spreads, or its time runs out."""

from spacewar_arcade.games.spacewar.rules.arena import Arena
from spacewar_arcade.games.spacewar.rules.data.effects import OPEN_TERRAIN
from spacewar_arcade.games.spacewar.rules.data.terrain import OPEN
from spacewar_arcade.games.spacewar.rules.events import Consequence, Origin
from spacewar_arcade.games.spacewar.rules.geometry.bearings import way_toward
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, neighbours


def _spreading(arena: Arena, place: Hex) -> list[Hex]:
    ground = arena.ground
    kinds = ground.terrain[place].spreads_to
    beside = [near for near in neighbours(place) if near in ground.field.centres]
    return [near for near in beside if ground.ids.get(near, OPEN_TERRAIN) in kinds]


def _drift(arena: Arena) -> None:
    """Moves all drifting terrain at once. It stays where other terrain is in its way."""
    ground = arena.ground
    # It goes by what everyone believes of a hex, or it would show what an unseen ship has done.
    believed = {secret.at: secret.symbol for secret in reversed(arena.secret_terrain)}
    in_the_way = {place for place in (*ground.terrain, *believed) if believed.get(place) != OPEN}
    drifting = {
        place: terrain.drifts
        for place, terrain in ground.terrain.items()
        if terrain.drifts and place not in (*arena.changed_hexes, *believed)
    }
    arrivals = []
    for place, bearing in drifting.items():
        ahead = next(iter(ground.field.line(place, way_toward(arena.theme, bearing), 1)), None)
        if ahead in in_the_way and ahead not in drifting:
            continue
        arrivals.append((ahead, ground.ids[place], arena.terrain_ages.get(place, 0)))
        arena.change_terrain(place, None, under=None)
    for ahead, kind_id, age in arrivals:
        if ahead in ground.field.centres:  # Otherwise it has left the field.
            arena.change_terrain(ahead, kind_id, under=None)
            if age:
                arena.terrain_ages[ahead] = age


def age_terrain(arena: Arena) -> None:
    """What this turn has made begins to age, and to spread, with the next."""
    ground = arena.ground
    changes: dict[Hex, tuple[str, str | None]] = {}  # the terrain that does it, and the new one
    for place, terrain in ground.terrain.items():
        if place in arena.changed_hexes:
            continue
        if terrain.spreads_to:
            for near in _spreading(arena, place):
                changes.setdefault(near, (ground.ids[place], ground.ids[place]))
        if terrain.lasts and place not in arena.renewed_hexes:
            arena.terrain_ages[place] = arena.terrain_ages.get(place, 0) + 1
            if arena.terrain_ages[place] >= terrain.lasts:
                changes[place] = (ground.ids[place], terrain.becomes)
    secret_hexes = {secret.at for secret in arena.secret_terrain}
    for place, (cause, kind_id) in changes.items():
        new_id = kind_id if kind_id in arena.theme.terrain else None
        arena.change_terrain(place, new_id, under=None)
        if place not in secret_hexes:  # Enemies must not learn where an unseen ship's smoke was.
            origin = Origin("terrain", cause)
            arena.consequences.append(
                Consequence(origin, None, 0, "terrain", name=new_id or OPEN_TERRAIN, at=place)
            )
    _drift(arena)
