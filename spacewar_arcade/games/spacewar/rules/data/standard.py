"""The two standard weapons, phasers and the torpedo, which every theme has.

The original game had only these, so their numbers, colours and sounds have keys of their own in a
theme. Here they are turned into ordinary weapons, which is all that the fight and the bots know.
"""

from typing import Any, NamedTuple

from spacewar_arcade.games.spacewar.rules.data.numbers import Numbers
from spacewar_arcade.i18n import Text


class KindDefaults(NamedTuple):
    """What a weapon of some kind has from the standard one that is most like it."""

    key: str  # of its upgrade, its colours and its sound
    icon: str
    emitter: str


KIND_DEFAULTS = {
    "beam": KindDefaults("phasers", "beam", "sparks"),
    "projectile": KindDefaults("torpedo", "torpedo", "torpedo-trail"),
    "mine": KindDefaults("torpedo", "mine", "sparks"),
    "device": KindDefaults("torpedo", "device", "sparks"),
}
KINDS = {"phasers": "beam", "torpedo": "projectile"}
CARRIED = tuple(KINDS)
CARRIED_BY_SENTRY = ("torpedo",)


def keys_in_rules(weapon: str) -> dict[str, tuple[str, str]]:
    """Returns the section and key under `rules` that hold each of a standard weapon's numbers."""
    keys = ("tick", "pulses", "width") if KINDS[weapon] == "beam" else ("tick", "speed", "size")
    return {"damage": ("ship", weapon)} | {key: (weapon, key) for key in keys}


def _numbers(weapon: str, rules: Numbers | None) -> dict[str, object]:
    """With no `rules`, which have a fault of their own, any valid number stands in."""
    numbers: dict[str, object] = {}
    for key, (section, name) in keys_in_rules(weapon).items():
        numbers[key] = getattr(getattr(rules, section), name) if rules else 1
    return numbers


def with_standard(weapons: Any, rules: Numbers | None) -> Any:
    """Adds the two standard weapons. Whatever `weapons` does not say of them comes from `rules`."""
    if not isinstance(weapons, dict):
        return weapons
    filled = dict(weapons)
    for weapon, kind in KINDS.items():
        written = weapons.get(weapon) or {}
        if isinstance(written, dict):  # Anything else is left for the model to report.
            usual = {"name": Text(weapon.capitalize()), "kind": kind} | _numbers(weapon, rules)
            filled[weapon] = usual | written
    return filled
