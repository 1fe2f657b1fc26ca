"""Changes to an input that keep its syntax, so that a fuzzer gets past the first check."""

import json
import re
from random import Random
from typing import Any

_ODD_VALUES: list[Any] = [
    *(None, True, 0, -1, 1, 2, 13, 10**9, 10**30, 0.5, 1e308, [], [[]], [0, 0], [99, -99], {}),
    *("", " ", "none", "../..", "\0", "\ud800", "É" * 300, "%s{0}", "' OR 1=1 --", "0" * 32),
]

# These name what the fixture's theme has.
_VERBS = (
    *("damage: 30", "damage: 999", "repair: 20", "push: 3", "push: -2", "move: self"),
    *("give: flooding", "give: dazed", "give: sting", "give: lamprey", "take: flooding"),
    *("remove: true", "become: jelly", "become: fish", "carry: true", "drop: true", "reload: true"),
    *("weapons: []", "weapons: [tube]", "learn: drill", "terrain: current", "terrain: oyster"),
    *("spawn: fish", "spawn: jelly, pilot: easy", "spawn: boat, pilot: player", "say: Hello"),
    *("spawn: fish, pilot: seeker, turns: 1", "set: {pearls: 0}", "add: {pearls: -5}"),
)
_QUALIFIERS = (
    *("to: self", "to: other", "to: enemies", "to: allies", "to: all", "within: 9", "nearest: 1"),
    *("weakest: 1", "random: 2", "chain: 2", "chance: 0.5", "around: other", "if: {has: flooding}"),
    *("at: [1, 1]", "aimed: true", "landed: true", "turns: 1", "radius: 2", "percent: 50"),
)
_MOMENTS = ("start", "turn", "hit", "hurt", "harmed", "kill", "collision", "ends", "destroyed")


def mangled(value: Any, rng: Random) -> Any:
    """Returns JSON data with one part, however deep, changed or left out."""
    if isinstance(value, dict) and value and rng.random() < 0.95:
        key = rng.choice(list(value))
        if rng.random() < 0.15:
            return {other: inner for other, inner in value.items() if other != key}
        return value | {key: mangled(value[key], rng)}
    if isinstance(value, list) and value and rng.random() < 0.8:
        index = rng.randrange(len(value))
        replacement = rng.choice([[], [value[index]] * 2, [mangled(value[index], rng)]])
        return [*value[:index], *replacement, *value[index + 1 :]]
    return rng.choice(_ODD_VALUES)


def with_a_json_line_mangled(data: bytes, rng: Random) -> bytes:
    """Changes one value in one of the lines that hold a JSON object. Raises ValueError."""
    lines = data.split(b"\n")
    objects = [index for index, line in enumerate(lines) if line.startswith(b"{")]
    if not objects:
        raise ValueError("no JSON")
    index = rng.choice(objects)
    lines[index] = json.dumps(mangled(json.loads(lines[index]), rng)).encode()
    return b"\n".join(lines)


def with_another_effect(data: bytes, rng: Random) -> bytes:
    """Adds a random effect or trigger to one of a theme's lists of them. Raises ValueError."""
    text = data.decode()
    lists = list(re.finditer(r"(effects|triggers): \[", text))
    if not lists:
        raise ValueError("no effects")
    keys = [rng.choice(_VERBS), *rng.sample(_QUALIFIERS, rng.choice((0, 1, 1, 2)))]
    added = "{" + ", ".join(keys) + "}"
    place = rng.choice(lists)
    if place[1] == "triggers":
        added = f"{{after: {rng.choice(_MOMENTS)}, effects: [{added}]}}"
    return f"{text[: place.end()]}{added}, {text[place.end() :]}".encode()
