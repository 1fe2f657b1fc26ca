"""How far the end of a turn can reach beyond the ships that took part: effects and explosions.

It may say too far, but never too near. An effect with a key that is not listed here reaches all.
"""

import math
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from spacewar_arcade.games.spacewar.rules.data.effects import GROUPS, Check, Effect
from spacewar_arcade.games.spacewar.rules.events import USED_UP, Turn
from spacewar_arcade.games.spacewar.rules.observation import Observation

# With only these keys, an effect or a condition concerns no ship but those that it reaches.
_PLAIN_EFFECT_KEYS = {
    *("damage", "repair", "give", "take", "push", "reload", "weapons", "learn", "set", "add"),
    *("say", "turns", "percent", "fade", "stacks", "toward", "speaker"),
    *("to", "within", "nearest", "chain", "chance", "around", "checks"),
}
_PLAIN_CHECK_KEYS = {
    *("has", "below", "race", "terrain", "speed", "heading", "jumped", "unseen"),
    *("variable", "at_least", "unless"),
}


class Influence(NamedTuple):
    reach: float  # in hexes from where the ships end their moves
    uses_the_field: bool  # It changes terrain, mines or variables, or it reads a variable.


def _all_checks(checks: tuple[Check, ...]) -> Iterator[Check]:
    for check in checks:
        yield check
        yield from _all_checks(check.unless)


@lru_cache(maxsize=1024)
def _influence_of(effect: Effect) -> Influence:
    checks = list(_all_checks(effect.checks))
    check_keys = {key for check in checks for key in check.model_dump(exclude_defaults=True)}
    keys = set(effect.model_dump(exclude_defaults=True))
    if not (keys <= _PLAIN_EFFECT_KEYS and check_keys <= _PLAIN_CHECK_KEYS):
        return Influence(math.inf, uses_the_field=True)
    reach: float = abs(effect.push or 0)
    if effect.to in GROUPS and effect.within is not None:
        reach += effect.within
    elif effect.to not in (None, "self", "other"):
        reach = math.inf
    return Influence(reach, bool(effect.set or effect.add or "variable" in check_keys))


def _moments_that_did_not_come(turn: Turn) -> set[str]:
    causes = {hit.cause for hit in turn.hits}
    damage = Counter[int]()
    for hit in turn.hits:
        damage[hit.seat] += hit.damage
    moments = {"start"}
    if "weapon" not in causes:
        moments |= {"hit", "hurt"}
    if not causes & {"collision", "aground"}:
        moments.add("collision")
    # A ship that went below zero may have been saved by its own triggers, and not have exploded.
    went_below_zero = any(damage[flight.seat] > flight.shields for flight in turn.flights)
    if not (went_below_zero or turn.explosions):
        moments |= {"kill", "destroyed"}
    return moments


def _effects_set_off(seen: Observation, turn: Turn) -> Iterator[Effect]:
    """Yields every effect that may have been tried. One that reached nobody left no record."""
    theme = seen.theme
    skipped = _moments_that_did_not_come(turn)
    for weapon_id in {hit.source for hit in turn.hits if hit.cause == "weapon"}:
        yield from theme.weapons[weapon_id].all_effects
    for flight in turn.flights:
        if weapon := theme.weapons.get(flight.action):
            yield from (each for each in weapon.effects if each.aimed or weapon.kind == "device")
        for ability in seen.abilities(flight.seat):
            for trigger in ability.all_triggers:
                if trigger.after not in skipped:
                    yield from trigger.effects
    terrain = seen.ground.terrain
    kinds = [terrain[flight.end] for flight in turn.flights if flight.end in terrain]
    if any(done.verb == "push" for done in turn.consequences):
        kinds = list(theme.terrain.values())
    for kind in kinds:
        yield from kind.all_effects


def influence_of(seen: Observation, turn: Turn) -> Influence:
    if turn.razed:
        return Influence(math.inf, uses_the_field=True)
    influences = list(map(_influence_of, _effects_set_off(seen, turn)))
    reach = max((influence.reach for influence in influences), default=0)
    if turn.explosions:
        reach = max(reach, seen.theme.rules.explosion.radius)
    pushed = sum(abs(done.amount) for done in turn.consequences if done.verb == "push")
    sprang_a_mine = any(not seen.theme.weapons[burst.weapon].is_aimed for burst in turn.bursts)
    took_a_pickup = any(done.verb == USED_UP for done in turn.consequences)
    uses_variables = any(influence.uses_the_field for influence in influences)
    return Influence(pushed + reach, sprang_a_mine or took_a_pickup or uses_variables)
