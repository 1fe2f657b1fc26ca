"""What kind of thing a status is: help or harm, and the icon of its main effect."""

from spacewar_arcade.games.spacewar.rules.data.abilities import Ability

PLAIN_ICON = "star"  # for a status whose effect has no icon of its own


def _does_to_its_bearer(ability: Ability, verb: str) -> bool:
    return any(
        effect.verb == verb and effect.to in (None, "self")
        for trigger in ability.all_triggers
        for effect in trigger.effects
    )


def is_harmful(ability: Ability) -> bool:
    is_weakened = ability.damage_taken > 1 or ability.damage_dealt < 1 or ability.engine < 0
    return ability.disarms or is_weakened or _does_to_its_bearer(ability, "damage")


def is_protective(ability: Ability) -> bool:
    return ability.damage_taken < 1 or bool(ability.armour or ability.absorbs or ability.evades)


def status_icon(ability: Ability) -> str:
    if ability.disarms:
        return "pause"
    if _does_to_its_bearer(ability, "damage"):
        return "warning"
    if _does_to_its_bearer(ability, "repair"):
        return "plus"
    if ability.cloak:
        return "hidden"
    if ability.sees:
        return "eye"
    if ability.engine or ability.jump or ability.speed_change is not None:
        return "speed"
    if ability.damage_taken != 1 or is_protective(ability):
        return "shield"
    if ability.damage_dealt != 1:
        return "beam"
    return PLAIN_ICON
