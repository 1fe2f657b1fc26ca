"""The verbs that change a ship: its shields, its abilities and its weapons."""

from dataclasses import replace

from spacewar_arcade.games.spacewar.rules import outfit
from spacewar_arcade.games.spacewar.rules.data.effects import Effect
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.data.weapons import SELF_DESTRUCT
from spacewar_arcade.games.spacewar.rules.effects.verb import Appraiser, Use, Verb, Worth
from spacewar_arcade.games.spacewar.rules.events import Cause
from spacewar_arcade.games.spacewar.rules.observation import SeenShip
from spacewar_arcade.games.spacewar.rules.state import Status
from spacewar_arcade.i18n import Message, cmsg, join, msg, nmsg, pmsg


class Damage(Verb):
    def apply(self, use: Use) -> None:
        origin = use.occasion.origin
        cause: Cause = "terrain" if origin.kind == "terrain" else "effect"
        by = use.ship.seat if use.credited is None else use.credited
        hit = use.arena.harm(use.ship, use.effect.damage or 0, cause, by, origin.id)
        use.arena.hits.append(hit)
        use.record(hit.damage)

    def describe(self, theme: Theme, effect: Effect) -> Message:
        return cmsg("{damage} damage", damage=effect.damage)

    def worth(self, appraiser: Appraiser, effect: Effect, ship: SeenShip) -> Worth:
        return Worth(damage=effect.damage or 0)


class Mend(Verb):
    def apply(self, use: Use) -> None:
        ship = use.ship
        if ship.order.action == SELF_DESTRUCT:
            return
        # A ship that mends itself as it is destroyed starts again from nothing.
        is_rebirth = use.occasion.origin.after == "destroyed" and ship is use.occasion.source
        if use.arena.is_out(ship.seat) and not is_rebirth:
            return
        before = max(0, ship.shields) if is_rebirth else ship.shields
        after = min(ship.ship.identity.stats.shields, before + (use.effect.repair or 0))
        if after > ship.shields:
            use.record(after - ship.shields)
            ship.mended += after - ship.shields
            ship.shields = after

    def describe(self, theme: Theme, effect: Effect) -> Message:
        return cmsg("mends {damage}", damage=effect.repair)

    def worth(self, appraiser: Appraiser, effect: Effect, ship: SeenShip) -> Worth:
        return Worth(repair=effect.repair or 0)


class Give(Verb):
    def apply(self, use: Use) -> None:
        ability_id = use.effect.give or ""
        given = Status(ability_id, use.effect.turns, by=use.credited)
        most_stacks = use.arena.theme.abilities[ability_id].stacks
        ship = use.ship
        ship.outfit = outfit.with_status(ship.outfit, given, most_stacks)
        ship.renewed.add(ability_id)
        if not use.is_secret:
            ship.outfit_as_known = outfit.with_status(ship.outfit_as_known, given, most_stacks)
            ship.renewed_as_known.add(ability_id)
        use.record(use.effect.turns or 0, ability_id)

    def describe(self, theme: Theme, effect: Effect) -> Message:
        name = theme.abilities[effect.give or ""].name
        if effect.turns is None:
            return msg("{name} for the rest of the battle", name=name)
        return nmsg("{name} for {count} turn", "{name} for {count} turns", effect.turns, name=name)

    def worth(self, appraiser: Appraiser, effect: Effect, ship: SeenShip) -> Worth:
        return Worth(points=appraiser.ability_on(ship, effect.give or "", effect.turns))


class Take(Verb):
    def apply(self, use: Use) -> None:
        ship = use.ship
        ability_id = use.effect.take or ""
        if outfit.status_of(ship.outfit, ability_id) is None:
            return
        ship.outfit = outfit.without_status(ship.outfit, ability_id)
        if not use.is_secret:
            ship.outfit_as_known = outfit.without_status(ship.outfit_as_known, ability_id)
        # It sets nothing more off in this turn. The same ability of the ship's race stays.
        own = use.arena.theme.race(ship.ship.identity.race).abilities
        statuses = ship.ability_ids[len(own) :]
        ship.ability_ids = (*own, *(name for name in statuses if name != ability_id))
        use.record(name=ability_id)

    def describe(self, theme: Theme, effect: Effect) -> Message:
        return msg("ends {name}", name=theme.abilities[effect.take or ""].name)

    def worth(self, appraiser: Appraiser, effect: Effect, ship: SeenShip) -> Worth:
        return Worth(points=-appraiser.status_on(ship, effect.take or ""))


class Reload(Verb):
    def apply(self, use: Use) -> None:
        use.ship.is_reloaded = True
        use.record()

    def describe(self, theme: Theme, effect: Effect) -> Message:
        return msg("readies and refills all weapons")

    def worth(self, appraiser: Appraiser, effect: Effect, ship: SeenShip) -> Worth:
        return Worth(points=appraiser.reload_of(ship))


class Rearm(Verb):
    def apply(self, use: Use) -> None:
        ship = use.ship
        weapons = tuple(dict.fromkeys(use.effect.weapons or ()))
        if weapons != ship.outfit.weapons:
            ship.outfit = replace(ship.outfit, weapons=weapons)
            use.record()

    def describe(self, theme: Theme, effect: Effect) -> Message:
        if not effect.weapons:
            return pmsg("effect", "no weapons")
        names = join(theme.weapons[weapon_id].name for weapon_id in effect.weapons)
        return msg("{names} in place of all weapons", names=names)

    def worth(self, appraiser: Appraiser, effect: Effect, ship: SeenShip) -> Worth:
        return Worth(points=appraiser.weapons_on(ship, effect.weapons or ()))
