"""Effects in the player's words, such as “On a hit: 9 damage to enemies within 2 hexes.”

Each verb says what it does. Whom it reaches, and on what condition, follows as phrases that stand
alone. So no language has to fit a fragment into another's word order.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from spacewar_arcade.games.spacewar.rules.conditions.words import (
    OTHERS,
    THE_OTHER,
    Setting,
    conditions_text,
    count_text,
    whom_text,
)
from spacewar_arcade.games.spacewar.rules.data.checks import Check
from spacewar_arcade.games.spacewar.rules.data.effects import Effect
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.effects.verbs import VERBS
from spacewar_arcade.i18n import Message, _, join, msg, ngettext, percent, pgettext, pmsg

_OPENINGS: dict[Setting, Message] = {
    "start": msg("At the start of the battle"),
    "turn": msg("After each turn"),
    "hit": msg("After it hits"),
    "hurt": msg("After it is hit"),
    "harmed": msg("After a turn in which it takes damage"),
    "ends": msg("When this runs out"),
    "kill": msg("After it destroys another"),
    "collision": msg("After a collision"),
    "destroyed": msg("When it is destroyed"),
    "weapon": msg("On a hit"),
    "device": msg("When used"),
    "terrain": msg("Ending a turn here"),
}


_TO_THE_OTHER = pmsg("who gets an effect", "to the other one")
_TO_THE_TARGET = pmsg("who gets an effect", "to the target")
_TO_THE_ATTACKER = pmsg("who gets an effect", "to the attacker")
_TO_GROUPS = {
    "allies": pmsg("who gets an effect", "to allies"),
    "enemies": pmsg("who gets an effect", "to enemies"),
    "all": pmsg("who gets an effect", "to all others"),
}


def _is_dealt(effect: Effect) -> bool:
    """Whether it is worded as a thing that goes to somebody, as damage or a status is."""
    return effect.verb in ("damage", "give", "push") and not effect.toward


def _is_the_nearest_enemy(effect: Effect) -> bool:
    return _is_dealt(effect) and effect.to == "enemies" and bool(effect.nearest)


def _recipient(effect: Effect, setting: Setting) -> str:
    """Returns such as “to the target”. It is empty for a reach that has no such phrase."""
    if not _is_dealt(effect) or (effect.to == "all" and setting == "event"):
        return ""
    if _is_the_nearest_enemy(effect):
        count = effect.nearest or 1
        if count == 1:
            return pgettext("who gets an effect", "to the nearest enemy")
        return ngettext("to the {count} nearest enemy", "to the {count} nearest enemies", count)
    if effect.to == "other" and setting in ("hit", "kill"):
        return str(_TO_THE_TARGET)
    if effect.to == "other" and setting in ("hurt", "harmed", "destroyed"):
        return str(_TO_THE_ATTACKER)
    if effect.to == "other" and setting not in ("weapon", "terrain"):
        return str(_TO_THE_OTHER)
    if effect.to == "self" and setting == "weapon":
        return pgettext("who gets an effect", "to the shooter")
    if effect.to is None and effect.aimed and effect.within:
        return pgettext("who gets an effect", "to everyone")
    return str(_TO_GROUPS.get(effect.to or "", ""))


def _area(effect: Effect, setting: Setting) -> str:
    """Returns such as “within 2 hexes of the target”, or nothing for an effect with no area."""
    hexes = effect.within
    is_around_other = effect.around == "other"
    is_around_target = is_around_other and setting in ("weapon", "hit", "kill")
    if hexes is not None and is_around_target:
        return ngettext(
            "within {count} hex of the target", "within {count} hexes of the target", hexes
        )
    if hexes and effect.aimed and effect.is_area:
        return ngettext(
            "within {count} hex of where it is aimed",
            "within {count} hexes of where it is aimed",
            hexes,
        )
    parts = []
    if hexes is not None:
        parts.append(ngettext("within {count} hex", "within {count} hexes", hexes))
    if is_around_other and (hexes is not None or effect.nearest):
        # Translators: {name} is "the target", "the attacker" or "the other one".
        parts.append(_("as seen from {name}", name=OTHERS.get(setting, THE_OTHER)))
    return " ".join(parts)


def _recipient_and_area(effect: Effect, setting: Setting) -> str:
    recipient = _recipient(effect, setting)
    if not recipient:
        return ""
    return f"{recipient} {_area(effect, setting)}".strip()


def _picking(effect: Effect) -> Iterator[str]:
    """Words how the effect picks among those in its reach."""
    if effect.nearest == 1 and not _is_the_nearest_enemy(effect):
        yield _("only the nearest")
    elif effect.nearest and not _is_the_nearest_enemy(effect):
        yield ngettext("only the {count} nearest", "only the {count} nearest", effect.nearest)
    if effect.weakest:
        yield ngettext("only the {count} weakest", "only the {count} weakest", effect.weakest)
    if effect.random:
        yield ngettext("{count} picked by chance", "{count} picked by chance", effect.random)
    if effect.chain:
        yield ngettext(
            "leaping to {count} of them", "leaping to up to {count} of them", effect.chain
        )
    if effect.fade is not None:
        yield _("each further one gets {share}", share=percent(effect.fade))


def _hexes(theme: Theme, effect: Effect) -> Iterator[str]:
    if effect.aimed and not (effect.is_area and effect.within):
        yield _("where it is aimed, even on a miss")
    if effect.landed:
        yield _("where the shot ends")
    if effect.trail:
        yield _("all along its course")
    if effect.radius:
        yield ngettext("within {count} hex", "within {count} hexes", effect.radius)
    if effect.over:
        yield conditions_text(theme, [Check(terrain=effect.over)])


def _deed(theme: Theme, effect: Effect, setting: Setting) -> str:
    deed: object = VERBS[effect.verb].describe(theme, effect)
    if deed is None:
        return ""
    if effect.per is None:
        return str(deed)
    if recipient := _recipient_and_area(effect, setting):  # It must not follow the count.
        deed = _("{deed} {text}", deed=deed, text=recipient)
    # Translators: such as "4 damage", and then such as "for each hex moved" or "to the target".
    return _("{deed} {text}", deed=deed, text=count_text(theme, effect.per, setting))


class _ReachWords(NamedTuple):
    """The words that follow what an effect does."""

    recipient: str = ""  # It runs on from the deed, as “to enemies within 2 hexes” does.
    aside: str = ""  # Where no such phrase fits, whom it reaches stands in brackets.
    limits: str = ""  # These follow a comma, as “only from behind” does.


def _reach(theme: Theme, effect: Effect, setting: Setting) -> _ReachWords:
    limits = [*_picking(effect), *_hexes(theme, effect)]
    if effect.chance < 1:
        limits.append(_("{chance} chance", chance=percent(effect.chance)))
    if effect.checks:
        limits.append(conditions_text(theme, effect.checks, setting))
    if recipient := _recipient_and_area(effect, setting):
        # A deed with a count has named its recipient already.
        return _ReachWords(recipient="" if effect.per else recipient, limits=", ".join(limits))
    aside = [str(part) for part in (whom_text(effect.to, setting), _area(effect, setting)) if part]
    return _ReachWords(aside=", ".join(aside), limits=", ".join(limits))


def _with_reach(deed: object, reach: _ReachWords) -> str:
    text = str(deed)
    if reach.recipient:
        text = _("{deed} {text}", deed=text, text=reach.recipient)
    if reach.aside:
        # Translators: what an effect does, and then whom it reaches.
        text = _("{deed} ({text})", deed=text, text=reach.aside)
    if reach.limits:
        text = f"{text}, {reach.limits}"
    return text


def effect_text(theme: Theme, effect: Effect, setting: Setting = "event") -> str:
    """Words one effect. It is empty for one that players are not told of, as a scene's line."""
    deed = _deed(theme, effect, setting)
    if not deed:
        return ""
    return _with_reach(deed, _reach(theme, effect, setting))


def effects_text(theme: Theme, effects: Sequence[Effect], setting: Setting = "event") -> str:
    """Words a list of effects. Except for an event's, it is a sentence that says when they run."""
    told = [effect for effect in effects if _deed(theme, effect, setting)]
    texts = []
    # Neighbours that reach the same ships say so once.
    for reach, group in groupby(told, lambda effect: _reach(theme, effect, setting)):
        deeds = Counter(_deed(theme, effect, setting) for effect in group)
        parts = [
            deed if times == 1 else _("{name} ×{value}", name=deed, value=times)
            for deed, times in deeds.items()
        ]
        if any(reach):
            texts.append(_with_reach(join(parts), reach))
        else:
            texts += parts
    if not texts:
        return ""
    # Translators: it stands between two effects of a list.
    listed = pgettext("list of effects", "; ").join(texts)
    if setting == "weapon" and all(effect.is_at_shots_hex for effect in told):
        setting = "device"  # These need no hit.
    if setting not in _OPENINGS:
        return listed
    # Translators: {name} says when, such as "After each turn", and {text} lists what happens then.
    return _("{name}: {text}.", name=_OPENINGS[setting], text=listed)
