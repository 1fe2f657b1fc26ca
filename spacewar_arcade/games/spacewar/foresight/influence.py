"""How far the end of a turn can reach beyond the ships that took part: effects and explosions.

It may say too far, but never too near. An effect with a key that is not listed here reaches all.
"""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from spacewar_arcade.games.spacewar.rules.data.checks import GROUPS, Check, Count
from spacewar_arcade.games.spacewar.rules.data.effects import Effect
from spacewar_arcade.games.spacewar.rules.events import USED_UP, Turn
from spacewar_arcade.games.spacewar.rules.observation import Observation

# With only these keys, an effect or a condition concerns no ships but those that it names.
_PLAIN_EFFECT_KEYS = {
    *("damage", "repair", "give", "take", "push", "remove", "reload", "weapons", "learn"),
    *("set", "add", "say", "turns", "percent", "fade", "stacks", "per", "toward", "speaker"),
    *("to", "within", "nearest", "weakest", "random", "chain", "chance", "around", "checks"),
}
_PLAIN_QUESTION_KEYS = {
    *("of", "has", "below", "below_percent", "race", "side", "spawned", "terrain", "speed"),
    *("heading", "jumped", "unseen", "used", "away", "arc", "clear", "near"),
    *("variable", "at_least", "unless", "hexes", "missing"),
}
_TAKING_PART = (None, "self", "other")


class Influence(NamedTuple):
    reach: float  # in hexes from where the ships end their moves
    uses_the_field: bool  # It changes terrain, mines or variables, or it reads a variable.


_EVERYWHERE = Influence(math.inf, uses_the_field=True)


def _widest(influences: Iterable[Influence]) -> Influence:
    widest = Influence(0, uses_the_field=False)
    for reach, uses_the_field in influences:
        widest = Influence(max(reach, widest.reach), uses_the_field or widest.uses_the_field)
    return widest


def _of_question(question: Check | Count) -> Influence:
    """Returns how far a condition or a count looks."""
    keys = set(question.model_dump(exclude_defaults=True))
    if not keys <= _PLAIN_QUESTION_KEYS or question.of not in _TAKING_PART:
        return _EVERYWHERE
    crowd = question.near
    own = Influence(crowd.within if crowd else 0, question.variable is not None)
    inner = list(crowd.checks) if crowd else []
    if isinstance(question, Check):
        inner += question.unless
    return _widest([own, *map(_of_question, inner)])


@lru_cache(maxsize=1024)
def _of_effect(effect: Effect) -> Influence:
    if not set(effect.model_dump(exclude_defaults=True)) <= _PLAIN_EFFECT_KEYS:
        return _EVERYWHERE
    reach: float = abs(effect.push or 0)
    if effect.to in GROUPS and effect.within is not None:
        reach += effect.within
    elif effect.to not in _TAKING_PART:
        return _EVERYWHERE
    questions: list[Check | Count] = list(effect.checks)
    if effect.per:
        questions.append(effect.per)
    own = Influence(reach, uses_the_field=bool(effect.set or effect.add))
    return _widest([own, *map(_of_question, questions)])


def _moments_that_did_not_come(turn: Turn) -> set[str]:
    causes = {hit.cause for hit in turn.hits}
    damage = Counter[int]()
    for hit in turn.hits:
        damage[hit.seat] += hit.damage
    moments = {"start"}
    if not causes:
        moments.add("harmed")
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
            is_device = weapon.kind == "device"
            yield from (each for each in weapon.effects if is_device or each.is_at_shots_hex)
        for ability in seen.abilities(flight.seat):
            for trigger in ability.all_triggers:
                if trigger.after not in skipped:
                    yield from trigger.effects
    terrain = seen.ground.terrain
    kinds = [terrain[flight.end] for flight in turn.flights if flight.end in terrain]
    kinds += [kind for kind in theme.terrain.values() if kind.on_the_way]
    if any(done.verb == "push" for done in turn.consequences):
        kinds = list(theme.terrain.values())
    for kind in kinds:
        yield from kind.all_effects


def influence_of(seen: Observation, turn: Turn) -> Influence:
    if turn.razed:
        return _EVERYWHERE
    abilities = [ability for flight in turn.flights for ability in seen.abilities(flight.seat)]
    influences = [_of_question(check) for ability in abilities for check in ability.checks]
    influences += map(_of_effect, _effects_set_off(seen, turn))
    reach, uses_variables = _widest(influences)
    if turn.explosions:
        reach = max(reach, seen.theme.rules.explosion.radius)
    pushed = sum(abs(done.amount) for done in turn.consequences if done.verb == "push")
    sprang_a_mine = any(not seen.theme.weapons[burst.weapon].is_aimed for burst in turn.bursts)
    took_a_pickup = any(done.verb == USED_UP for done in turn.consequences)
    return Influence(pushed + reach, sprang_a_mine or took_a_pickup or uses_variables)
