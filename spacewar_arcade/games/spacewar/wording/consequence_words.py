"""What an effect has done, in the words of the log and of the animation."""

from spacewar_arcade.games.spacewar.rules.conditions.words import stacked_name
from spacewar_arcade.games.spacewar.rules.data.effects import Moment
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.events import EVADED, USED_UP, Consequence, Origin
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.wording.labels import ship_name
from spacewar_arcade.i18n import Message, Text, msg, nmsg, signed

# `start` and `turn` need no telling.
_SET_OFF_BY: dict[Moment | None, Message] = {
    "hit": msg("on hitting"),
    "hurt": msg("on being hit"),
    "harmed": msg("on taking damage"),
    "ends": msg("on running out"),
    "kill": msg("on a kill"),
    "collision": msg("on a collision"),
    "destroyed": msg("on being destroyed"),
}
_PLAINLY_ABOUT_YOU = {
    "push": msg("You were thrown off course."),
    "move": msg("You were moved."),
    "remove": msg("You left the field."),
    "reload": msg("You reloaded."),
    "weapons": msg("You changed weapons."),
    "learn": msg("You changed weapons."),
    EVADED: msg("You were not harmed."),
    USED_UP: msg("You used it up."),
}


def origin_name(theme: Theme, origin: Origin) -> Text | None:
    """Returns the name of the weapon, the ability or the terrain. An event has none."""
    if origin.kind == "weapon":
        return theme.weapons[origin.id].name
    if origin.kind == "ability":
        return theme.abilities[origin.id].name
    if origin.kind == "terrain":
        return theme.terrain[origin.id].name
    return None


def origin_text(theme: Theme, origin: Origin) -> Text | Message | None:
    """Names an origin with what set it off, such as “Lamprey (on hitting)”."""
    name = origin_name(theme, origin)
    if origin.after in _SET_OFF_BY:
        return msg("{name} ({text})", name=name, text=_SET_OFF_BY[origin.after])
    return name


def variable_change(seen: Observation, consequence: Consequence) -> Message | None:
    """Returns such as “Gold +3”, or None for a variable that players do not see."""
    name = seen.variable_names.get(consequence.name)
    return msg("{name} {change}", name=name, change=signed(consequence.amount)) if name else None


def status_given(theme: Theme, consequence: Consequence) -> Text | Message:
    """Names the status, with how many times it is now held if it is one that stacks."""
    can_stack = theme.abilities[consequence.name].stacks > 1
    return stacked_name(theme, consequence.name, consequence.stacks if can_stack else None)


def _about_you(theme: Theme, consequence: Consequence) -> Message | None:
    """Returns None where the sentence does not name the ship."""
    amount = consequence.amount
    match consequence.verb:
        case "damage":
            return msg("You took {damage}.", damage=amount)
        case "repair":
            return msg("You mended {damage}.", damage=amount)
        case "give" if amount:
            return nmsg(
                "You have {name} for {count} turn.",
                "You have {name} for {count} turns.",
                amount,
                name=status_given(theme, consequence),
            )
        case "give":
            return msg("You now have {name}.", name=status_given(theme, consequence))
        case "take" if amount:
            return msg("You now have {name}.", name=stacked_name(theme, consequence.name, amount))
        case "take":
            return msg("You no longer have {name}.", name=theme.abilities[consequence.name].name)
    return _PLAINLY_ABOUT_YOU.get(consequence.verb)


def consequence_text(seen: Observation, consequence: Consequence) -> Message | None:
    """Tells what happened to a ship. Returns None if it is not for players."""
    if consequence.seat == seen.seat and (text := _about_you(seen.theme, consequence)):
        return text
    ship = ship_name(seen, consequence.seat)
    theme = seen.theme
    amount = consequence.amount
    match consequence.verb:
        case "damage":
            return msg("{ship} took {damage}.", ship=ship, damage=amount)
        case "repair":
            return msg("{ship} mended {damage}.", ship=ship, damage=amount)
        case "give" if amount:
            return nmsg(
                "{ship} has {name} for {count} turn.",
                "{ship} has {name} for {count} turns.",
                amount,
                ship=ship,
                name=status_given(theme, consequence),
            )
        case "give":
            return msg("{ship} now has {name}.", ship=ship, name=status_given(theme, consequence))
        case "take" if amount:  # That many stacks are left.
            return msg(
                "{ship} now has {name}.",
                ship=ship,
                name=stacked_name(theme, consequence.name, amount),
            )
        case "take":
            name = theme.abilities[consequence.name].name
            return msg("{ship} no longer has {name}.", ship=ship, name=name)
        case "push":
            return msg("{ship} was thrown off course.", ship=ship)
        case "move":
            return msg("{ship} was moved.", ship=ship)
        case "become":
            return msg(
                "{ship} turned into: {name}.", ship=ship, name=theme.race(consequence.name).name
            )
        case "carry":
            return msg("{ship} was taken aboard.", ship=ship)
        case "remove":
            return msg("{ship} left the field.", ship=ship)
        case verb if verb == EVADED:
            return msg("{ship} was not harmed.", ship=ship)
        case "reload":
            return msg("{ship} reloaded.", ship=ship)
        case "weapons" | "learn":
            return msg("{ship} changed weapons.", ship=ship)
        case "spawn":
            return msg("{ship} appeared.", ship=theme.race(consequence.name).name)
        case "terrain" if consequence.name in theme.terrain:
            return msg("The terrain became {name}.", name=theme.terrain[consequence.name].name)
        case "terrain":
            return msg("The terrain was cleared.")
        case "set" | "add":
            return variable_change(seen, consequence)
        case verb if verb == USED_UP:
            return msg("{ship} used it up.", ship=ship)
    return None
