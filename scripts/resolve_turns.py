#!/usr/bin/env python3
"""Runs single SpaceWar turns through the game's rules: one JSON object a line in, one list out.

The format is in docs/spacewar.md.
"""

import argparse
import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import bootstrap  # noqa: F401

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.spacewar.content.themes import load_shelf
from spacewar_arcade.games.spacewar.rules.data.theme import SENTRY, Theme
from spacewar_arcade.games.spacewar.rules.fight.turn import fight
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, Point
from spacewar_arcade.games.spacewar.rules.state import (
    Action,
    Identity,
    Order,
    Position,
    Setup,
    Ship,
    Sighting,
    State,
    Stats,
)
from spacewar_arcade.storage.problems import ProblemError
from spacewar_arcade.storage.text import read_text

MAX_BYTES = 500_000_000


def resolve(turn: dict[str, Any], themes: Iterable[Theme]) -> list[dict[str, Any]]:
    races = {given["race"] for given in turn["ships"]} - {SENTRY}
    theme = next((theme for theme in themes if races <= theme.races.keys()), None)
    if theme is None:
        raise ValueError(f"no theme has the races {', '.join(sorted(races))}")
    ships, orders = [], []
    for seat, given in enumerate(turn["ships"]):
        stats = Stats(given["max_shields"], given["phasers"], given["torpedo"], given["engine"])
        position = Position(Hex(*given["at"]), given["speed"], Point(0, -1))
        identity = Identity(given["race"], 0, "", "", stats, seat)
        ships.append(Ship(identity, position, given["shields"], Sighting(0, position)))
        action = Action({"phaser": "phasers"}.get(given["action"], given["action"]))
        target = Hex(*given["target"]) if action in theme.weapons else None
        orders.append(Order(Hex(*(given["move"] or given["at"])), action, target))
    after, _ = fight(State(Setup("", theme, ()), False, tuple(ships), ()), orders)
    return [
        {
            "shields": ship.shields,
            "alive": ship.alive,
            "at": list(ship.position.at),
            "speed": ship.position.speed,
            "cloaked": ship.cloaked,
        }
        for ship in after.ships
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    path = parser.parse_args().file
    themes = load_shelf(Library()).playable.values()
    try:
        lines = read_text(path, [], MAX_BYTES).split("\n")
    except ProblemError as error:
        sys.exit(str(error))
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                print(json.dumps(resolve(json.loads(line), themes)))
        except KeyError as error:
            sys.exit(f"{path}:{number}: error: {error} is missing or not on the field")
        except (ValueError, TypeError) as error:
            sys.exit(f"{path}:{number}: error: {error}")


if __name__ == "__main__":
    main()
