"""The verbs that change the field: where ships are, which ships there are, and the terrain."""

from dataclasses import replace

from spacewar_arcade.games.spacewar.rules.arena import Arena, Fighter
from spacewar_arcade.games.spacewar.rules.data.effects import BESIDE, OPEN_TERRAIN, SWAP, Effect
from spacewar_arcade.games.spacewar.rules.data.mission import PLAYER
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.effects.spawning import is_copy, nearest_free_hex, spawn
from spacewar_arcade.games.spacewar.rules.effects.verb import Appraiser, EffectUse, Verb, Worth
from spacewar_arcade.games.spacewar.rules.geometry.bearings import BEARINGS, way_toward
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, Point, direction
from spacewar_arcade.games.spacewar.rules.geometry.ground import Ground
from spacewar_arcade.games.spacewar.rules.observation import SeenShip
from spacewar_arcade.i18n import Message, Text, msg, nmsg


def course_of_current(theme: Theme, ground: Ground, start: Hex, effect: Effect) -> tuple[Hex, bool]:
    """Returns where a current leaves a ship that meets no other, and whether that runs aground."""
    hexes = effect.push or 0
    way = way_toward(theme, effect.toward or "")
    if hexes < 0:
        way = Point(-way.x, -way.y)
    end = start
    for place in ground.field.line(start, way, abs(hexes)):
        if not ground.is_open(place):
            return end, place in ground.walls
        end = place
    return end, False


class PushVerb(Verb):
    def _way(self, use: EffectUse) -> Point:
        """Returns the way of the push: with the current or the shot, or away from the source."""
        occasion = use.occasion
        if use.effect.toward:
            return way_toward(use.arena.theme, use.effect.toward)
        if occasion.way and use.ship is occasion.other:
            return occasion.way
        if use.named_hex and use.named_hex != use.ship.after.at:
            return direction(use.arena.ground.field.centres[use.named_hex], use.ship.at)
        centre = occasion.source
        if use.effect.around == "other" and occasion.other:
            centre = occasion.other
        if use.ship is centre:
            return use.ship.after.heading
        return direction(centre.at, use.ship.at)

    def apply(self, use: EffectUse) -> None:
        """Moves a ship hex by hex. A wall or a ship is a collision; the edge only stops it."""
        arena = use.arena
        ship = use.ship
        hexes = use.effect.push or 0
        if ship.identity.is_sentry:
            return
        way = self._way(use)
        if hexes < 0:
            way = Point(-way.x, -way.y)
        moved = 0
        ground = arena.ground_for(ship)
        for place in ground.field.line(ship.after.at, way, abs(hexes)):
            if blocker := arena.fighter_ending_at(place):
                arena.collide(ship, blocker)
                break
            if place in ground.walls:
                arena.run_aground(ship, ship.seat if use.credited is None else use.credited)
            if not ground.is_open(place):
                break
            arena.move(ship, place)
            moved += 1
            if place in ground.snares:
                break
        if moved:
            use.record(moved)

    def describe(self, theme: Theme, effect: Effect) -> Message:
        hexes = effect.push or 0
        if effect.toward:
            (across, down), name = BEARINGS[effect.toward]
            if hexes < 0:  # It runs the opposite way.
                name = dict(BEARINGS.values())[-across, -down]
            return nmsg(
                "drifts {count} hex {name}", "drifts {count} hexes {name}", abs(hexes), name=name
            )
        if hexes < 0:
            return nmsg("a pull of {count} hex", "a pull of {count} hexes", -hexes)
        return nmsg("a push of {count} hex", "a push of {count} hexes", hexes)

    def worth(self, appraiser: Appraiser, effect: Effect, ship: SeenShip) -> Worth:
        return Worth(points=appraiser.push_of(ship, effect))


class MoveVerb(Verb):
    """Moves a ship at once, through whatever lies between."""

    def apply(self, use: EffectUse) -> None:
        if use.ship.identity.is_sentry:
            return
        if use.effect.move in use.arena.theme.terrain:
            self._to_next_hex_of_its_kind(use)
        elif use.effect.move == SWAP:
            self._swap(use)
        elif use.effect.move == BESIDE:
            self._beside_source(use)
        elif use.named_hex:
            self._to_nearest_free_hex(use, use.named_hex)

    def _beside_source(self, use: EffectUse) -> None:
        """Moves the other ship to the source, or the source to the other ship."""
        occasion = use.occasion
        anchor = occasion.other if use.ship is occasion.source else occasion.source
        if anchor and anchor is not use.ship:
            anchor.is_given_away = True
            self._to_nearest_free_hex(use, anchor.after.at)

    def _to_nearest_free_hex(self, use: EffectUse, centre: Hex) -> None:
        place = nearest_free_hex(use.arena, centre, use.ship, is_moving=True)
        if place and place != use.ship.after.at:
            use.arena.move(use.ship, place)
            use.record()

    def _swap(self, use: EffectUse) -> None:
        ship = use.ship
        source = use.occasion.source
        if ship is source or source.is_wreck or source.identity.is_sentry:
            return
        places = {ship: source.after.at, source: ship.after.at}
        for moved, place in places.items():
            moved.is_given_away = True  # Each of them now knows where the other is.
            use.arena.move(moved, place)
            replace(use, ship=moved).record()

    def _to_next_hex_of_its_kind(self, use: EffectUse) -> None:
        """Moves a ship to the next free hex of a terrain in reading order, so two make a pair."""
        arena = use.arena
        here = use.ship.after.at
        exits = sorted(place for place, kind in arena.ground.ids.items() if kind == use.effect.move)
        in_turn = [at for at in exits if at > here] + [at for at in exits if at < here]
        for place in in_turn:
            if arena.ground.is_open(place) and not arena.fighter_ending_at(place):
                arena.move(use.ship, place)
                use.record()
                return

    def describe(self, theme: Theme, effect: Effect) -> Message:
        if effect.move in theme.terrain:
            return msg("carried to the next {name}", name=theme.terrain[effect.move].name)
        if effect.move == SWAP:
            return msg("the two change places")
        if effect.move == BESIDE:
            return msg("brought alongside")
        return msg("carried to that hex")

    def worth(self, appraiser: Appraiser, effect: Effect, ship: SeenShip) -> Worth:
        # Like a push, it spoils a plan, but where it leads is not judged.
        return Worth(points=appraiser.push_of(ship, Effect(push=1)))


def _is_spare(arena: Arena, ship: Fighter) -> bool:
    """Whether a battle can begin without that ship. A mission needs only its player's first."""
    mission = arena.state.setup.mission
    if mission is None:
        return ship.identity.is_spawned
    return ship.seat != [entry.pilot for entry in mission.ships].index(PLAYER)


class RemoveVerb(Verb):
    """Takes a ship off the field. It is lost, but sets nothing off and does not explode."""

    def apply(self, use: EffectUse) -> None:
        ship = use.ship
        if use.arena.next_turn == 1 and not _is_spare(use.arena, ship):
            return
        use.record()
        ship.killer = None if use.credited == ship.seat else use.credited
        ship.shields = -1
        ship.is_wreck = True
        use.arena.removed.append(ship.seat)

    def describe(self, theme: Theme, effect: Effect) -> Message:
        return msg("leaves the field for good")

    def worth(self, appraiser: Appraiser, effect: Effect, ship: SeenShip) -> Worth:
        return Worth(damage=ship.shields + 1)


class SpawnVerb(Verb):
    reaches_wrecks = True
    serves_source = True

    def apply(self, use: EffectUse) -> None:
        if ship := spawn(use):
            use.record(use.effect.turns or 0, ship.identity.race, ship.position.at)

    def describe(self, theme: Theme, effect: Effect) -> Message:
        race = effect.spawn or ""
        if is_copy(theme, effect):
            name: Message | Text = msg("a copy")
        else:
            name = (theme.groups.get(race) or theme.race(race)).name
        if effect.turns is None:
            return msg("launches {name}", name=name)
        return nmsg(
            "launches {name} for {count} turn",
            "launches {name} for {count} turns",
            effect.turns,
            name=name,
        )

    def worth(self, appraiser: Appraiser, effect: Effect, ship: SeenShip) -> Worth:
        return Worth(points=appraiser.spawn_by(ship, effect))


class TerrainVerb(Verb):
    reaches_wrecks = True

    def apply(self, use: EffectUse) -> None:
        arena = use.arena
        effect = use.effect
        # A theme may have terrain of its own that is called “open”.
        kind_id = effect.terrain if effect.terrain in arena.theme.terrain else None
        under = None if use.named_hex else use.ship
        for place in self._hexes(use):
            old_id = arena.ground.ids.get(place)
            if old_id == kind_id:
                arena.renew_terrain(place, under)
            elif effect.over in (None, old_id or OPEN_TERRAIN):
                arena.change_terrain(place, kind_id, under)
                use.record(name=kind_id or OPEN_TERRAIN, at=place)

    def _hexes(self, use: EffectUse) -> list[Hex]:
        ship = use.ship
        own_hex = ship.after.at
        underfoot = use.occasion.underfoot
        # Ice that is only crossed breaks there, and not where the move ends.
        is_source = ship is use.occasion.source
        if underfoot and is_source and use.arena.first_ground.terrain[underfoot].on_the_way:
            own_hex = underfoot
        centres = [use.named_hex or own_hex]
        if use.effect.trail:
            start = ship.ship.position.at
            centres = [place for place in (start, *ship.hexes_crossed()) if place != ship.after.at]
        field = use.arena.ground.field
        on_field = [centre for centre in centres if centre in field.centres]
        around = (place for at in on_field for place in field.within(at, use.effect.radius or 0))
        return list(dict.fromkeys(around))

    def describe(self, theme: Theme, effect: Effect) -> Message:
        if effect.terrain not in theme.terrain:
            return msg("the hex is cleared")
        return msg("the hex becomes {name}", name=theme.terrain[effect.terrain].name)

    def worth(self, appraiser: Appraiser, effect: Effect, ship: SeenShip) -> Worth:
        if effect.over and effect.over != OPEN_TERRAIN:  # The ship is seldom on just that.
            return Worth()
        return Worth(points=appraiser.terrain_under(ship, effect.terrain or OPEN_TERRAIN))
