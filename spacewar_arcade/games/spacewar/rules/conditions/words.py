"""Conditions and counts in the player's words, such as “only with Flooding”."""

from collections.abc import Iterator, Sequence
from typing import Literal

from spacewar_arcade.games.spacewar.rules.data.checks import Check, Count, Crowd
from spacewar_arcade.games.spacewar.rules.data.effects import Moment
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.geometry.bearings import BEARINGS
from spacewar_arcade.i18n import Message, Text, _, join, msg, ngettext, percent, pgettext, pmsg

# Where effects are written: under an ability's trigger, or in one of the four other places.
Setting = Literal[Moment, "weapon", "device", "terrain", "event"]

_TARGET = pmsg("whom an effect reaches", "the target")

_ATTACKER = pmsg("whom an effect reaches", "the attacker")

THE_OTHER = pmsg("whom an effect reaches", "the other one")

OTHERS: dict[Setting, Message] = {
    "weapon": _TARGET,
    "hit": _TARGET,
    "kill": _TARGET,
    "hurt": _ATTACKER,
    "harmed": _ATTACKER,
    "destroyed": _ATTACKER,
}

_GROUPS = {
    "allies": pmsg("whom an effect reaches", "allies"),
    "enemies": pmsg("whom an effect reaches", "enemies"),
    "all": pmsg("whom an effect reaches", "everyone else"),
    "spawned": pmsg("whom an effect reaches", "those that it has launched"),
    "owner": pmsg("whom an effect reaches", "whoever launched it"),
    "giver": pmsg("whom an effect reaches", "whoever gave this"),
}

_FROM_ARCS = {
    "fore": pmsg("circumstance", "from ahead"),
    "aft": pmsg("circumstance", "from behind"),
    "port": pmsg("circumstance", "from port"),
    "starboard": pmsg("circumstance", "from starboard"),
}


def stacked_name(theme: Theme, ability_id: str, stacks: int | None) -> Message | Text:
    name = theme.abilities[ability_id].name
    return msg("{name} ×{value}", name=name, value=stacks) if stacks else name


def whom_text(to: str | None, setting: Setting) -> Message | None:
    """Returns None where it goes without saying."""
    if to is None:
        return None
    if to == "self":
        return pmsg("whom an effect reaches", "the shooter") if setting == "weapon" else None
    if to == "other":
        return None if setting in ("weapon", "terrain") else OTHERS.get(setting, THE_OTHER)
    if to == "all" and setting == "event":
        return pmsg("whom an effect reaches", "everyone")
    return _GROUPS.get(to) or pmsg("whom an effect reaches", "a certain one in a mission")


def _about(text: str, of: str | None, setting: Setting) -> str:
    """Says which ship a circumstance or a count is about, if `of` names one."""
    if of is None:
        return text
    if of == "self":
        whom = whom_text(of, setting) or pmsg("whom an effect reaches", "its own")
    elif of == "other":
        whom = OTHERS.get(setting, THE_OTHER)
    else:
        whom = whom_text(of, setting) or THE_OTHER
    # Translators: a circumstance such as "with Flooding", and whose it is, such as "the shooter".
    return _("{text} [{name}]", text=text, name=whom)


def _crowd_text(theme: Theme, crowd: Crowd) -> str:
    """Words such as “allies within 1 hex”."""
    hexes = crowd.within
    if crowd.ships == "allies":
        text = ngettext("allies within {count} hex", "allies within {count} hexes", hexes)
    elif crowd.ships == "enemies":
        text = ngettext("enemies within {count} hex", "enemies within {count} hexes", hexes)
    else:
        text = ngettext("others within {count} hex", "others within {count} hexes", hexes)
    if crowd.clear:
        text += " " + pgettext("circumstance", "with a clear shot")
    if crowd.opposite:
        text += " " + _("on the far side")
    phrases = [phrase for check in crowd.checks for phrase in _circumstances(theme, check, "event")]
    return " ".join([text, *phrases, *_exceptions(theme, crowd.checks, "event")])


def count_text(theme: Theme, count: Count, setting: Setting) -> str:
    """Words what an amount is multiplied by. It follows the amount, as in “4 damage for each…”."""
    is_own = count.of == "self"
    if is_own and count.hexes == "moved":
        return _("for each hex of its own move")
    if is_own and count.near:
        return _("for each of its own {text}", text=_crowd_text(theme, count.near))
    return _about(_what_is_counted(theme, count), count.of, setting)


def _what_is_counted(theme: Theme, count: Count) -> str:
    if count.has:
        return _("for each stack of {name}", name=theme.abilities[count.has].name)
    if count.missing:
        return _("for every {value} that it lacks", value=count.missing)
    if count.near:
        return _("for each of the {text}", text=_crowd_text(theme, count.near))
    if count.hexes == "moved":
        return _("for each hex moved")
    if count.hexes == "away":
        return _("for each hex of distance")
    variable = theme.variables.get(count.variable or "")
    if variable and variable.name:
        return _("times {name}", name=variable.name)
    return _("more at certain times")


def _variable_circumstance(theme: Theme, check: Check) -> str:
    variable = theme.variables.get(check.variable or "")
    if not (variable and variable.name):
        return pgettext("circumstance", "at certain times")
    return pgettext(
        "circumstance", "with {name} at {least} or more", name=variable.name, least=check.threshold
    )


def _circumstances(theme: Theme, check: Check, setting: Setting) -> list[str]:
    """Returns a phrase for each key but `not`. Each can follow both “only” and “except”."""
    phrases = [*_of_ship(theme, check), *_of_move(theme, check), *_of_place(theme, check)]
    if limit := _upper_limit(check):
        phrases.append(limit)
    phrases = [_about(phrase, check.of, setting) for phrase in phrases]
    if check.variable:
        phrases.append(_variable_circumstance(theme, check))
    return phrases


def _of_ship(theme: Theme, check: Check) -> Iterator[str]:
    if check.has:
        stacks = check.stacks_needed if check.stacks_needed > 1 else None
        yield pgettext("circumstance", "with {name}", name=stacked_name(theme, check.has, stacks))
    if check.below is not None:
        yield pgettext("circumstance", "with under {value} left", value=check.below)
    if check.below_percent:
        share = percent(check.below_percent / 100)
        yield pgettext("circumstance", "with under {value} left", value=share)
    if check.side is not None:
        yield pgettext("circumstance", "for side {number}", number=check.side)
    if check.spawned:
        yield pgettext("circumstance", "for one that was launched")
    elif check.spawned is not None:
        yield pgettext("circumstance", "for one that was not launched")
    if check.race:
        kind = theme.groups.get(check.race) or theme.race(check.race)
        yield pgettext("circumstance", "for {name}", name=kind.name)


def _of_move(theme: Theme, check: Check) -> Iterator[str]:
    if check.terrain in theme.terrain:
        yield pgettext("circumstance", "on {name}", name=theme.terrain[check.terrain].name)
    elif check.terrain:
        yield pgettext("circumstance", "in the open")
    if check.speed is not None:
        yield ngettext(
            "after moving {count} hex or more", "after moving {count} hexes or more", check.speed
        )
    if check.heading:
        _way, name = BEARINGS[check.heading]
        yield pgettext("circumstance", "while heading {name}", name=name)
    if check.jumped:
        yield pgettext("circumstance", "after a jump")
    elif check.jumped is not None:
        yield pgettext("circumstance", "without a jump")
    if check.unseen:
        yield pgettext("circumstance", "while hidden")
    elif check.unseen is not None:
        yield pgettext("circumstance", "while in sight")
    if check.used in theme.weapons:
        yield pgettext("circumstance", "after using {name}", name=theme.weapons[check.used].name)
    elif check.used:
        yield pgettext("circumstance", "after holding fire")


def _of_place(theme: Theme, check: Check) -> Iterator[str]:
    if check.away is not None:
        yield ngettext("at {count} hex or more", "at {count} hexes or more", check.away)
    if check.arc in _FROM_ARCS:
        yield str(_FROM_ARCS[check.arc])
    elif check.arc:
        _way, bearing = BEARINGS[check.arc]
        yield pgettext("circumstance", "with the other one to the {name}", name=bearing)
    if check.clear:
        yield pgettext("circumstance", "with a clear shot")
    elif check.clear is not None:
        yield pgettext("circumstance", "behind cover")
    if check.near and check.ships_needed > 1:
        crowd = _crowd_text(theme, check.near)
        yield pgettext(
            "circumstance", "with {least} or more {text}", least=check.ships_needed, text=crowd
        )
    elif check.near:
        yield pgettext("circumstance", "with {name}", name=_crowd_text(theme, check.near))


def _upper_limit(check: Check) -> str | None:
    """Words `not` over a distance or a speed as the limit that it comes to."""
    if len(check.unless) != 1:
        return None
    [denied] = check.unless
    if denied.away and denied == Check(away=denied.away):
        hexes = denied.away - 1
        return ngettext("within {count} hex", "within {count} hexes", hexes)
    if denied.speed and denied == Check(speed=denied.speed):
        hexes = denied.speed - 1
        return ngettext(
            "after moving {count} hex or less", "after moving {count} hexes or less", hexes
        )
    return None


def _exceptions(theme: Theme, checks: Sequence[Check], setting: Setting) -> Iterator[str]:
    for check in checks:
        if check.unless and not _upper_limit(check):
            phrases = []
            for inner in check.unless:
                about = inner.model_copy(update={"of": inner.of or check.of})
                phrases += _circumstances(theme, about, setting)
            phrases += _exceptions(theme, check.unless, setting)
            # Translators: {text} is one or more circumstances, such as "with Flooding".
            yield _("except {text}", text=join(phrases))


def conditions_text(theme: Theme, checks: Sequence[Check], setting: Setting = "event") -> str:
    """Words what stands under `if`, such as “only with Flooding”. It is empty for no condition."""
    parts = []
    phrases = [phrase for check in checks for phrase in _circumstances(theme, check, setting)]
    if phrases:
        # Translators: {text} is one or more circumstances, such as "with Flooding".
        parts.append(_("only {text}", text=join(phrases)))
    return ", ".join([*parts, *_exceptions(theme, checks, setting)])
