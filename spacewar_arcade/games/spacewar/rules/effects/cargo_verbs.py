"""The verbs by which one ship carries others: a troop carrier, or a beast that swallows them."""

from spacewar_arcade.games.spacewar.rules.arena import Arena, Fighter
from spacewar_arcade.games.spacewar.rules.data.effects import Effect
from spacewar_arcade.games.spacewar.rules.data.mission import PLAYER
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.effects.spawning import nearest_free_hex
from spacewar_arcade.games.spacewar.rules.effects.verb import Appraiser, EffectUse, Verb, Worth
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.observation import SeenShip
from spacewar_arcade.i18n import Message, msg


def set_down_from(arena: Arena, carrier: Fighter, centre: Hex) -> int:
    """Sets down all who were aboard when the turn began, and returns how many found room."""
    aboard = [seat for seat, by in arena.carriers.items() if by == carrier.seat]
    count = 0
    for seat in aboard:
        has_just_boarded = arena.ships[seat].carrier is None
        place = nearest_free_hex(arena, centre, carrier)
        if place and (carrier.is_wreck or not has_just_boarded):
            del arena.carriers[seat]
            arena.set_down[seat] = place
            count += 1
    return count


def unload_wrecks(arena: Arena) -> None:
    for seat in sorted(set(arena.carriers.values())):
        carrier = arena.fighter(seat)
        if carrier.shields < 0:
            for passenger in sorted(arena.doomed_aboard):
                if arena.carriers.get(passenger) == seat:
                    del arena.carriers[passenger]
                    arena.removed.append(passenger)
            set_down_from(arena, carrier, carrier.after.at)


def _is_flown_by_player(arena: Arena, ship: Fighter) -> bool:
    mission = arena.state.setup.mission
    entry = mission.entry_of(ship.seat) if mission else None
    if entry:
        return entry.pilot == PLAYER
    return not ship.identity.is_spawned


class CarryVerb(Verb):
    def apply(self, use: EffectUse) -> None:
        arena = use.arena
        ship = use.ship
        carrier = use.occasion.source
        is_fit = ship.shields >= 0 and ship.seat not in arena.carriers.values()
        if ship is carrier or carrier.is_wreck or not is_fit:
            return
        if arena.next_turn == 1 and _is_flown_by_player(arena, ship):
            return  # A battle must begin with someone to act.
        carrier.is_given_away = True
        ship.is_given_away = True
        use.record()
        ship.is_wreck = True
        arena.carriers[ship.seat] = carrier.seat
        if use.effect.survives is False:
            arena.doomed_aboard.add(ship.seat)

    def describe(self, theme: Theme, effect: Effect) -> Message:
        if effect.survives is False:
            return msg("taken aboard, to share the carrier’s fate")
        return msg("taken aboard")

    def worth(self, appraiser: Appraiser, effect: Effect, ship: SeenShip) -> Worth:
        # While it is aboard, it fires nothing.
        return Worth(points=appraiser.weapons_on(ship, ()))


class DropVerb(Verb):
    def apply(self, use: EffectUse) -> None:
        carrier = use.ship
        if set_down_from(use.arena, carrier, use.named_hex or carrier.after.at):
            carrier.is_given_away = True
            use.record()

    def describe(self, theme: Theme, effect: Effect) -> Message:
        return msg("sets down all that it carries")

    def worth(self, appraiser: Appraiser, effect: Effect, ship: SeenShip) -> Worth:
        return Worth(points=appraiser.passengers_of(ship))
