"""The verbs that change a ship: its shields, its abilities and its weapons."""

from dataclasses import replace

from spacewar_arcade.games.spacewar.rules.conditions.words import stacked_name
from spacewar_arcade.games.spacewar.rules.data.effects import Effect
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.data.weapons import SELF_DESTRUCT
from spacewar_arcade.games.spacewar.rules.effects.verb import Appraiser, EffectUse, Verb, Worth
from spacewar_arcade.games.spacewar.rules.events import Cause
from spacewar_arcade.games.spacewar.rules.observation import SeenShip
from spacewar_arcade.games.spacewar.rules.ships import outfit
from spacewar_arcade.games.spacewar.rules.state import Status
from spacewar_arcade.i18n import Message, cmsg, join, msg, nmsg, percent, pmsg, signed


def _with_share(fixed: Message, amount: int | None, share: Message) -> Message:
    """Words an amount to which a share of the hit is added. An amount of 0 goes unsaid."""
    return msg("{text}", text=join([fixed, share])) if amount else share


class DamageVerb(Verb):
    def apply(self, use: EffectUse) -> None:
        origin = use.occasion.origin
        cause: Cause = "terrain" if origin.kind == "terrain" else "effect"
        by = use.ship.seat if use.credited is None else use.credited
        hit = use.arena.harm(use.ship, use.amount, cause, by, origin.id)
        use.arena.hits.append(hit)
        use.record(hit.damage)

    def describe(self, theme: Theme, effect: Effect) -> Message:
        damage = cmsg("{damage} damage", damage=effect.damage)
        if not effect.percent:
            return damage
        share = msg("{share} of the hit as damage", share=percent(effect.percent / 100))
        return _with_share(damage, effect.damage, share)

    def worth(self, appraiser: Appraiser, effect: Effect, ship: SeenShip) -> Worth:
        return Worth(damage=effect.damage or 0)


class RepairVerb(Verb):
    def apply(self, use: EffectUse) -> None:
        ship = use.ship
        if ship.order.action == SELF_DESTRUCT:
            return
        # A ship that mends itself as it is destroyed starts again from nothing.
        is_rebirth = use.occasion.origin.after == "destroyed" and ship is use.occasion.source
        if use.arena.is_out(ship.seat) and not is_rebirth:
            return
        before = max(0, ship.shields) if is_rebirth else ship.shields
        after = min(ship.identity.stats.shields, before + use.amount)
        if after > ship.shields:
            use.record(after - ship.shields)
            ship.mended += after - ship.shields
            ship.shields = after

    def describe(self, theme: Theme, effect: Effect) -> Message:
        repair = cmsg("mends {damage}", damage=effect.repair)
        if not effect.percent:
            return repair
        share = msg("mends {share} of the hit", share=percent(effect.percent / 100))
        return _with_share(repair, effect.repair, share)

    def worth(self, appraiser: Appraiser, effect: Effect, ship: SeenShip) -> Worth:
        return Worth(repair=effect.repair or 0)


class GiveVerb(Verb):
    def apply(self, use: EffectUse) -> None:
        ability_id = use.effect.give or ""
        ship = use.ship
        if any(ability_id in ability.immune for ability in ship.at_work):
            return
        stacks = (use.effect.stacks or 1) * use.times
        given = Status(ability_id, use.effect.turns, stacks, by=use.credited)
        most_stacks = use.arena.theme.abilities[ability_id].stacks
        ship.outfit = outfit.with_status(ship.outfit, given, most_stacks)
        ship.renewed.add(ability_id)
        if not use.is_secret:
            ship.outfit_as_known = outfit.with_status(ship.outfit_as_known, given, most_stacks)
            ship.renewed_as_known.add(ability_id)
        # Enemies read this count too, so it leaves out what was gained unseen.
        held = outfit.status_of(ship.outfit if use.is_secret else ship.outfit_as_known, ability_id)
        use.record(use.effect.turns or 0, ability_id, stacks=held.stacks if held else 1)

    def describe(self, theme: Theme, effect: Effect) -> Message:
        name = stacked_name(theme, effect.give or "", effect.stacks)
        status = theme.abilities[effect.give or ""]
        if effect.turns is None and status.stacks > 1:
            return msg("{name} {change}", name=status.name, change=signed(effect.stacks or 1))
        if effect.turns is None:
            return msg("{name} for the rest of the battle", name=name)
        return nmsg("{name} for {count} turn", "{name} for {count} turns", effect.turns, name=name)

    def worth(self, appraiser: Appraiser, effect: Effect, ship: SeenShip) -> Worth:
        return Worth(points=appraiser.ability_on(ship, effect.give or "", effect.turns))


class TakeVerb(Verb):
    def apply(self, use: EffectUse) -> None:
        ship = use.ship
        ability_id = use.effect.take or ""
        if outfit.status_of(ship.outfit, ability_id) is None:
            return
        stacks = use.effect.stacks
        ship.outfit = outfit.without_status(ship.outfit, ability_id, stacks)
        if not use.is_secret:
            ship.outfit_as_known = outfit.without_status(ship.outfit_as_known, ability_id, stacks)
        # What is taken sets nothing more off in this turn. The ship's race keeps its own.
        own = use.arena.theme.race(ship.identity.race).abilities
        statuses = list(ship.ability_ids[len(own) :])
        held = statuses.count(ability_id)
        for _stack in range(min(held, stacks or held)):
            statuses.remove(ability_id)
        ship.ability_ids = (*own, *statuses)
        left = outfit.status_of(ship.outfit, ability_id)
        use.record(left.stacks if left else 0, ability_id)

    def describe(self, theme: Theme, effect: Effect) -> Message:
        return msg("ends {name}", name=stacked_name(theme, effect.take or "", effect.stacks))

    def worth(self, appraiser: Appraiser, effect: Effect, ship: SeenShip) -> Worth:
        return Worth(points=-appraiser.status_on(ship, effect.take or ""))


class ReloadVerb(Verb):
    def apply(self, use: EffectUse) -> None:
        use.ship.is_reloaded = True
        use.record()

    def describe(self, theme: Theme, effect: Effect) -> Message:
        return msg("readies and refills all weapons")

    def worth(self, appraiser: Appraiser, effect: Effect, ship: SeenShip) -> Worth:
        return Worth(points=appraiser.reload_of(ship))


class WeaponsVerb(Verb):
    def apply(self, use: EffectUse) -> None:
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


class LearnVerb(Verb):
    def apply(self, use: EffectUse) -> None:
        ship = use.ship
        weapon_id = use.effect.learn or ""
        learnt = outfit.with_weapon(use.arena.theme, ship.identity.race, ship.outfit, weapon_id)
        if learnt != ship.outfit:
            ship.outfit = learnt
            use.record()

    def describe(self, theme: Theme, effect: Effect) -> Message:
        return msg("gains the weapon {name}", name=theme.weapons[effect.learn or ""].name)

    def worth(self, appraiser: Appraiser, effect: Effect, ship: SeenShip) -> Worth:
        return Worth(points=appraiser.weapon_for(ship, effect.learn or ""))


class BecomeVerb(Verb):
    def apply(self, use: EffectUse) -> None:
        ship = use.ship
        race = use.effect.become or ""
        if ship.identity.is_sentry or race == (ship.new_race or ship.identity.race):
            return
        ship.new_race = race
        ship.outfit = replace(ship.outfit, weapons=None)  # The new race brings its own.
        ship.is_given_away = True  # Everyone knows every ship's race.
        use.record(name=race)

    def describe(self, theme: Theme, effect: Effect) -> Message:
        return msg("turns into {name}", name=theme.race(effect.become or "").name)

    def worth(self, appraiser: Appraiser, effect: Effect, ship: SeenShip) -> Worth:
        return Worth(points=appraiser.race_for(ship, effect.become or ""))
