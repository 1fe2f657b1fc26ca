"""A ship's abilities and weapons at one moment: its race's, and what effects have made of them."""

from dataclasses import replace

from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.games.spacewar.rules.data.abilities import Ability, Compulsion
from spacewar_arcade.games.spacewar.rules.data.effects import MOST_CARRIED
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE, Weapon
from spacewar_arcade.games.spacewar.rules.state import Outfit, Status


def ability_ids(theme: Theme, race: str, outfit: Outfit) -> tuple[str, ...]:
    """Returns the race's abilities and then the statuses. One that is stacked is there as often."""
    held = list(theme.race(race).abilities)
    for status in outfit.statuses:
        room = theme.abilities[status.ability].stacks - held.count(status.ability)
        held += [status.ability] * min(status.stacks, room)
    return tuple(held)


def abilities_of(theme: Theme, race: str, outfit: Outfit) -> tuple[Ability, ...]:
    return tuple(theme.abilities[name] for name in ability_ids(theme, race, outfit))


def weapons_of(theme: Theme, race: str, outfit: Outfit) -> dict[str, Weapon]:
    """Returns what the ship can use now. Of abilities that bring weapons, the latest counts."""
    for ability in reversed(abilities_of(theme, race, outfit)):
        if ability.weapons is not None:
            return {name: theme.weapons[name] for name in ability.weapons}
    return own_weapons(theme, race, outfit)


def own_weapons(theme: Theme, race: str, outfit: Outfit) -> dict[str, Weapon]:
    if outfit.weapons is None:
        return theme.weapons_of(race)
    return {name: theme.weapons[name] for name in outfit.weapons}


def compulsion_of(theme: Theme, race: str, outfit: Outfit) -> tuple[Compulsion, Seat | None] | None:
    """Returns how the latest ability that `compels` the ship does so, and who gave it."""
    for name in reversed(ability_ids(theme, race, outfit)):
        if kind := theme.abilities[name].compels:
            status = status_of(outfit, name)
            return kind, status.by if status else None
    return None


def is_at_work(ability: Ability, action: str, jumping: bool = False) -> bool:
    """Whether an ability works on a turn with that action."""
    if jumping and ability.cloak:  # A cloak that a jump suspends takes its drawbacks with it.
        return False
    if ability.when == "always":
        return True
    return ability.when == ("idle" if action == HOLD_FIRE else "attacking")


def status_of(outfit: Outfit, ability_id: str) -> Status | None:
    return next((status for status in outfit.statuses if status.ability == ability_id), None)


def with_status(outfit: Outfit, given: Status, most_stacks: int) -> Outfit:
    """Gives a status. One that is there gains a stack if it can, and its count starts again."""
    old = status_of(outfit, given.ability)
    if old is None:
        first = replace(given, stacks=min(most_stacks, given.stacks))
        return replace(outfit, statuses=(*outfit.statuses, first))
    turns = None if old.turns is None else given.turns  # What lasts for good has no count.
    renewed = replace(given, turns=turns, stacks=min(most_stacks, old.stacks + given.stacks))
    statuses = tuple(renewed if status is old else status for status in outfit.statuses)
    return replace(outfit, statuses=statuses)


def without_status(outfit: Outfit, ability_id: str, stacks: int | None = None) -> Outfit:
    """Takes that many of a status's stacks away, or all of them."""
    statuses = []
    for status in outfit.statuses:
        if status.ability != ability_id:
            statuses.append(status)
        elif stacks is not None and status.stacks > stacks:
            statuses.append(replace(status, stacks=status.stacks - stacks))
    return replace(outfit, statuses=tuple(statuses))


def with_weapon(theme: Theme, race: str, outfit: Outfit, weapon_id: str) -> Outfit:
    """Adds a weapon. If the ship has no room, its last one goes."""
    carried = list(own_weapons(theme, race, outfit))
    if weapon_id in carried:
        return outfit
    return replace(outfit, weapons=(*carried[: MOST_CARRIED - 1], weapon_id))


def a_turn_older(outfit: Outfit, renewed: frozenset[str] = frozenset()) -> Outfit:
    """Counts a turn off each status that was not `renewed` in it, and drops those that run out."""
    statuses = []
    for status in outfit.statuses:
        if status.turns is None or status.ability in renewed:
            statuses.append(status)
        elif status.turns > 1:
            statuses.append(replace(status, turns=status.turns - 1))
    return replace(outfit, statuses=tuple(statuses))
