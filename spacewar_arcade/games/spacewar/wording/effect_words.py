"""Effects in the player's words, such as “After a hit: mends 5 (allies within 2 hexes).”

Each verb says what it does. Whom it reaches, and on what condition, follows in brackets, as phrases
that stand alone. So no language has to fit a fragment into another's word order.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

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
from spacewar_arcade.i18n import Message, _, join, msg, ngettext, percent, pgettext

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


def _reach(effect: Effect, setting: Setting) -> Iterator[str]:
    if whom := whom_text(effect.to, setting):
        yield str(whom)
    if effect.within is not None:
        yield ngettext("within {count} hex", "within {count} hexes", effect.within)
    if effect.nearest == 1:
        yield _("only the nearest")
    elif effect.nearest:
        yield ngettext("only the {count} nearest", "only the {count} nearest", effect.nearest)
    if effect.weakest:
        yield ngettext("only the {count} weakest", "only the {count} weakest", effect.weakest)
    if effect.random:
        yield ngettext("{count} picked by chance", "{count} picked by chance", effect.random)
    if effect.chain:
        yield ngettext("leaps on {count} time", "leaps on up to {count} times", effect.chain)
    if effect.fade is not None:
        yield _("each further one gets {share}", share=percent(effect.fade))
    if effect.around == "other" and (effect.within is not None or effect.nearest):
        # Translators: {name} is "the target", "the attacker" or "the other one".
        yield _("centre: {name}", name=OTHERS.get(setting, THE_OTHER))


def _hexes(theme: Theme, effect: Effect) -> Iterator[str]:
    if effect.aimed and effect.is_area and effect.within:
        yield _("around the hex aimed at")
    elif effect.aimed:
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
    deed = VERBS[effect.verb].describe(theme, effect)
    if deed is None:
        return ""
    if effect.per is None:
        return str(deed)
    # Translators: an amount such as "4 damage", and then such as "for each hex moved".
    return _("{deed} {text}", deed=deed, text=count_text(theme, effect.per, setting))


def _details(theme: Theme, effect: Effect, setting: Setting) -> str:
    details = [*_reach(effect, setting), *_hexes(theme, effect)]
    if effect.chance < 1:
        details.append(_("{chance} chance", chance=percent(effect.chance)))
    if effect.checks:
        details.append(conditions_text(theme, effect.checks, setting))
    return ", ".join(details)


def _with_details(deed: object, details: str) -> str:
    if not details:
        return str(deed)
    # Translators: what an effect does, and then whom it reaches and when.
    return _("{deed} ({text})", deed=deed, text=details)


def effect_text(theme: Theme, effect: Effect, setting: Setting = "event") -> str:
    """Words one effect. It is empty for one that players are not told of, as a scene's line."""
    deed = _deed(theme, effect, setting)
    return deed and _with_details(deed, _details(theme, effect, setting))


def effects_text(theme: Theme, effects: Sequence[Effect], setting: Setting = "event") -> str:
    """Words a list of effects. Except for an event's, it is a sentence that says when they run."""
    told = [effect for effect in effects if _deed(theme, effect, setting)]
    texts = []
    # Neighbours that reach the same ships say so once.
    for details, group in groupby(told, lambda effect: _details(theme, effect, setting)):
        deeds = Counter(_deed(theme, effect, setting) for effect in group)
        parts = [
            deed if times == 1 else _("{name} ×{value}", name=deed, value=times)
            for deed, times in deeds.items()
        ]
        texts += [_with_details(join(parts), details)] if details else parts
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
