"""Finds the effects in a theme or a mission, and the ids that they name.

Each comes with the keys that lead to it, so that a fault can be reported with its line.
"""

from collections.abc import Collection, Iterable, Iterator
from functools import cache
from typing import Any, ForwardRef, Literal, NamedTuple, TypeVar, get_args, get_origin

from pydantic import BaseModel

from spacewar_arcade.games.spacewar.rules.data.abilities import BLUNT_CAUSES, Ability
from spacewar_arcade.games.spacewar.rules.data.checks import Check, Count
from spacewar_arcade.games.spacewar.rules.data.effects import (
    BESIDE,
    OPEN_TERRAIN,
    SAME_RACE,
    SWAP,
    THERE,
    Effect,
)
from spacewar_arcade.games.spacewar.rules.data.mission import Condition, Event, Mission, MissionShip
from spacewar_arcade.games.spacewar.rules.data.scenes import SceneLine
from spacewar_arcade.games.spacewar.rules.data.terrain import Terrain
from spacewar_arcade.games.spacewar.rules.data.theme import Race, Theme
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE, Weapon

T = TypeVar("T", bound=BaseModel)
Keys = tuple[str | int, ...]
IdSort = Literal[
    "ability",
    "weapon",
    "race",
    "terrain",
    "destination",
    "spawn",
    "action",
    "danger",
    "character",
    "hull",
]


class Reference(NamedTuple):
    sort: IdSort
    id: str
    keys: Keys


def parts_in(value: object, kind: type[T]) -> list[tuple[Keys, T]]:
    """Returns every model of that class within a value, with the keys as an author writes them."""
    found: list[tuple[Keys, T]] = []

    def search(part: Any, keys: Keys) -> None:
        children: Iterable[tuple[str | int, object]]
        if isinstance(part, dict):
            children = part.items()
        elif isinstance(part, tuple):
            children = enumerate(part)
        elif isinstance(part, BaseModel):
            if isinstance(part, kind):
                found.append((keys, part))
            children = [(key, getattr(part, name)) for name, key in _nesting_fields(type(part))]
        else:
            return
        for key, child in children:
            if child:
                search(child, (*keys, key))

    search(value, ())
    return found


@cache
def _nesting_fields(model: type[BaseModel]) -> list[tuple[str, str]]:
    """Returns the name and the key of each field that can hold a model. Most cannot."""
    return [
        (name, field.alias or name)
        for name, field in model.model_fields.items()
        if _can_hold_a_model(field.annotation)
    ]


def _can_hold_a_model(annotation: object) -> bool:
    if get_origin(annotation):
        return any(map(_can_hold_a_model, get_args(annotation)))
    if isinstance(annotation, ForwardRef):  # A model that holds its own kind names it as text.
        return True
    return isinstance(annotation, type) and issubclass(annotation, BaseModel)


def effects_in(*values: object) -> list[Effect]:
    return [effect for _keys, effect in parts_in(values, Effect)]


def effects_in_play(theme: Theme, mission: Mission) -> list[Effect]:
    """Returns all that can run in a mission. It is asked often, so it does not search."""
    triggers = [trigger for ability in theme.abilities.values() for trigger in ability.triggers]
    lists = [weapon.effects for weapon in theme.weapons.values()]
    lists += [terrain.effects for terrain in theme.terrain.values()]
    lists += [trigger.effects for trigger in triggers]
    lists += [event.effects for event in mission.events]
    return [effect for effects in lists for effect in effects]


def speakers_in(value: object) -> Iterator[tuple[Keys, str]]:
    for keys, part in parts_in(value, BaseModel):
        if isinstance(part, Effect | Event | SceneLine) and part.speaker:
            yield (*keys, "speaker"), part.speaker


# In each model, these keys hold an id of that sort, or a list of such ids.
_KEYS_WITH_IDS: dict[type[BaseModel], dict[str, IdSort]] = {
    Effect: {
        "give": "ability",
        "take": "ability",
        "weapons": "weapon",
        "learn": "weapon",
        "spawn": "spawn",
        "become": "hull",
        "move": "destination",
        "over": "terrain",
        "terrain": "terrain",
    },
    Check: {"has": "ability", "race": "race", "terrain": "terrain", "used": "action"},
    Count: {"has": "ability"},
    Ability: {"immune": "ability", "crosses": "terrain", "weapons": "weapon", "resists": "danger"},
    Terrain: {"becomes": "terrain", "spreads_to": "terrain"},
    Weapon: {"cost": "ability"},
    Race: {"counts_as": "race", "character": "character"},
    Condition: {"has": "ability"},
    MissionShip: {"weapons": "weapon", "abilities": "ability", "character": "character"},
}


def references_in(*models: BaseModel | None) -> Iterator[Reference]:
    for model in models:
        for keys, part in parts_in(model, BaseModel):
            for key, sort in _KEYS_WITH_IDS.get(type(part), {}).items():
                value = getattr(part, key)
                if isinstance(value, str):
                    yield Reference(sort, value, (*keys, key))
                elif isinstance(value, dict):
                    for name in value:
                        yield Reference(sort, name, (*keys, key, name))
                elif value:
                    for index, name in enumerate(value):
                        yield Reference(sort, name, (*keys, key, index))


def known_ids(theme: Theme, sort: IdSort) -> Collection[str]:
    if sort == "ability":
        return theme.abilities
    if sort == "weapon":
        return theme.weapons
    if sort == "character":
        return theme.characters
    if sort == "race":
        return (*theme.ship_ids, *theme.groups)
    if sort == "destination":
        return (*theme.terrain, SWAP, BESIDE, THERE)
    if sort == "hull":
        return theme.races
    if sort == "spawn":
        return (*theme.ship_ids, *theme.groups, SAME_RACE)
    if sort == "action":
        return (*theme.weapons, HOLD_FIRE)
    if sort == "danger":
        return (*theme.weapons, *theme.abilities, *theme.terrain, *BLUNT_CAUSES)
    return (*theme.terrain, OPEN_TERRAIN)


def is_known(theme: Theme, reference: Reference) -> bool:
    return reference.id in known_ids(theme, reference.sort)
