"""What a ship's abilities keep off it: factors, armour and the chance to evade."""

import math
from collections.abc import Collection, Sequence

from spacewar_arcade.games.spacewar.rules.data.abilities import Ability

_ARC_COUNT = 4
_TYPICAL_HIT = 15  # Bots take armour for a factor, as if every hit were this heavy.
_HITS_SHARING_A_STACK = 3  # A stack absorbs only once, so its worth is spread over this many.


def facing(abilities: Sequence[Ability], arcs: Collection[str]) -> list[Ability]:
    """Returns the abilities that count against something which comes from those arcs."""
    return [
        ability
        for ability in abilities
        if not ability.guards or any(arc in arcs for arc in ability.guards)
    ]


def resistance(abilities: Sequence[Ability], source: str) -> float:
    return math.prod(ability.resists.get(source, 1) for ability in abilities)


def factor_on(abilities: Sequence[Ability], source: str) -> float:
    return math.prod(ability.damage_taken for ability in abilities) * resistance(abilities, source)


def armour_of(abilities: Sequence[Ability]) -> int:
    return sum(ability.armour for ability in abilities)


def chance_to_connect(shooter: Sequence[Ability], victim: Sequence[Ability]) -> float:
    aim = math.prod(1 - ability.misses for ability in shooter)
    return aim * math.prod(1 - ability.evades for ability in victim)


def usual_factor(abilities: Sequence[Ability]) -> float:
    """Estimates the share of damage that gets through, from wherever it may come."""
    factor = 1.0
    for ability in abilities:
        through = ability.damage_taken * (1 - ability.evades)
        through *= max(0, 1 - ability.armour / _TYPICAL_HIT)
        through *= max(0, 1 - ability.absorbs / _TYPICAL_HIT / _HITS_SHARING_A_STACK)
        if ability.guards:
            guarded = min(1, len(set(ability.guards)) / _ARC_COUNT)
            through = guarded * through + (1 - guarded)
        factor *= through
    return factor
