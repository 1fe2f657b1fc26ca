"""What a variable is good for: a mission's goals, and the effects that wait for it."""

from spacewar_arcade.games.spacewar.rules import goals
from spacewar_arcade.games.spacewar.rules.data.checks import Check
from spacewar_arcade.games.spacewar.rules.data.mission import Condition
from spacewar_arcade.games.spacewar.rules.data.references import parts_in
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.rules.ships.outfit import abilities_of, weapons_of

_DECIDING = 150  # what it is worth to meet a condition that wins, in points of shields
_MEDAL = 15
_WANTED_BY_EVENT = 5  # An event that waits for a variable is mostly a step on the way to a goal.


def open_goals(seen: Observation) -> dict[Condition, float]:
    """Returns the unmet conditions on variables and statuses, with their worth to the player."""
    mission = seen.mission
    if mission is None:
        return {}
    worths = dict.fromkeys((event.when for event in mission.events), _WANTED_BY_EVENT)
    worths |= dict.fromkeys(mission.medals, _MEDAL)
    worths |= dict.fromkeys(mission.win, _DECIDING)
    worths |= dict.fromkeys(mission.lose, -_DECIDING)
    return {
        condition: worth
        for condition, worth in worths.items()
        if (condition.variable or condition.has)
        if not goals.is_met(mission, seen.progress, condition)
    }


def share_of_way(old: int, new: int, threshold: int) -> float:
    """Returns how much of the way to a threshold a change covers. A step back is below zero."""
    way = max(1, threshold - min(0, old, new))
    return (min(new, threshold) - min(old, threshold)) / way


def thresholds_of(theme: Theme, ship: SeenShip, name: str) -> list[int]:
    """Returns the values of a variable at which one of that ship's weapons or abilities changes."""
    weapons = weapons_of(theme, ship.identity.race, ship.outfit)
    abilities = abilities_of(theme, ship.identity.race, ship.outfit)
    checks = parts_in((weapons, abilities), Check)
    return sorted({check.threshold for _keys, check in checks if check.variable == name})
