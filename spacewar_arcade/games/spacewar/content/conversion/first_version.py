"""Saved battles and replays of version 1, where each standard weapon has keys of its own."""

from typing import Any

_WEAPONS = {"phasers": "phasers", "torpedo": "torpedoes"}  # with their names in a tally
_FATES = {"phasers": "shot", "torpedo": "met"}


def upgraded(part: str, data: Any) -> Any:
    """Returns a stored part as version 2 has it. Both are plain JSON data."""
    converters = {"setup": _setup, "state": _state, "observation": _state, "event": _turn}
    return converters[part](data)


def _setup(setup: Any) -> Any:
    return setup | {"planners": []}


def _state(state: Any) -> Any:
    new_state = state | {
        "ships": [ship | {"tally": _tally(ship["tally"])} for ship in state["ships"]]
    }
    if "setup" in state:  # An observation has none.
        new_state["setup"] = _setup(state["setup"])
    return new_state


def _tally(tally: Any) -> Any:
    uses = {
        weapon: {"fired": tally[f"{name}_fired"], "hits": tally[f"{name}_hit"]}
        for weapon, name in _WEAPONS.items()
    }
    return tally | {"uses": {weapon: use for weapon, use in uses.items() if use["fired"]}}


def _hit(hit: Any) -> Any:
    if hit["cause"] in _WEAPONS:
        return hit | {"cause": "weapon", "source": hit["cause"]}
    return hit


def _projectile(run: Any) -> Any:
    fate = _FATES.get(run["fate"], run["fate"])
    return run | {"weapon": "torpedo", "path": [run["start"], run["end"]], "fate": fate}


def _turn(turn: Any) -> Any:
    return turn | {
        "pulses": [pulse | {"weapon": "phasers"} for pulse in turn["pulses"]],
        "runs": list(map(_projectile, turn["torpedoes"])),
        "hits": list(map(_hit, turn["hits"])),
    }
