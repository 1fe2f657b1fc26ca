"""Abilities and actions in the player's words, with their numbers taken from the rules."""

from spacewar_arcade.games.spacewar.rules.movement import effects, scaled
from spacewar_arcade.games.spacewar.rules.numbers import Ability
from spacewar_arcade.games.spacewar.rules.state import Action, Identity
from spacewar_arcade.games.spacewar.rules.theme import Theme
from spacewar_arcade.i18n import _, join, msg, ngettext, percent, pgettext

ONE_RACE = msg("All ships are of one race, so this battle is a free-for-all.")


def action_name(action: Action) -> str:
    return {
        Action.PHASERS: pgettext("action", "Phasers"),
        Action.TORPEDO: pgettext("action", "Torpedo"),
        Action.NONE: pgettext("action", "Hold fire"),
        Action.SELF_DESTRUCT: pgettext("action", "Self-destruct"),
    }[action]


def choice_name(theme: Theme, choice: str) -> str:
    """The name of a race or of a random group."""
    return str((theme.groups[choice] if choice in theme.groups else theme.race(choice)).name)


def captain_title(theme: Theme, who: Identity) -> str:
    if who.is_sentry:
        return str(who.captain)
    # Translators: a rank and a name, such as "Cadet Ines Okoro".
    return _("{rank} {captain}", rank=theme.rules.ranks[who.rank].name, captain=who.captain)


def explain_ability(ability: Ability) -> str:
    sentences = [
        {
            "idle": _("Works on a turn when the ship holds its fire."),
            "attacking": _("Works on a turn when the ship attacks."),
            "always": _("Works on every turn."),
        }[ability.when]
    ]
    if ability.cloak:
        sentences.append(_("Enemies cannot see it."))
    if ability.damage_taken != 1:
        # Translators: "It" is the ship; {share} is a percentage of the usual damage.
        sentences.append(_("It takes {share} damage.", share=percent(ability.damage_taken)))
    if ability.damage_dealt != 1:
        sentences.append(_("It deals {share} damage.", share=percent(ability.damage_dealt)))
    if ability.speed_change is not None:
        sentences.append(_("Its speed can change by {change}.", change=ability.speed_change))
    if ability.regeneration:
        sentences.append(
            ngettext(
                "It regains {count} shield.", "It regains {count} shields.", ability.regeneration
            )
        )
    if ability.jump:
        sentences.append(_("It can jump to any hex, and arrives at speed 0."))
    flavour = [str(ability.description)] if ability.description else []
    return " ".join(flavour + sentences)


def explain_action(theme: Theme, who: Identity, action: Action) -> str:
    rules, abilities = theme.rules, theme.abilities_of(who.race)
    factor = effects(abilities, action).damage_dealt
    if action == Action.PHASERS:
        return ngettext(
            "{count} instant pulse of {damage} damage, partway through the turn.",
            "{count} instant pulses of {damage} damage, partway through the turn.",
            rules.phasers.pulses,
            damage=scaled(who.stats.phasers // rules.phasers.pulses, factor),
        )
    if action == Action.TORPEDO:
        damage = scaled(who.stats.torpedo, factor)
        return _("{damage} damage. Launches early, but takes time to arrive.", damage=damage)
    if action == Action.SELF_DESTRUCT:
        damage = rules.explosion.damage
        return _("Destroys your ship, and deals {damage} damage to those near it.", damage=damage)
    if idle := [ability.name for ability in abilities if ability.when == "idle"]:
        return _("No shot. Switches on {abilities}.", abilities=join(idle))
    return _("No shot this turn.")
