import json
import subprocess
import sys

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.spacewar.content.themes import load_shelf
from tests.helpers import ROOT


def test_prints_a_list_a_line_and_names_a_bad_line(write):
    race = next(iter(next(iter(load_shelf(Library()).playable.values())).races))
    ship = {"race": race, "speed": 1, "shields": 25, "max_shields": 100, "phasers": 35}
    ship |= {"torpedo": 30, "engine": 5, "action": "phaser"}
    ships = [
        ship | {"at": [5, 2], "move": [5, 3], "target": [5, 9]},
        ship | {"at": [5, 9], "move": [5, 9], "target": [1, 9]},
    ]
    path = write("turns.jsonl", json.dumps({"ships": ships, "expect": "ignored"}) + "\n\n{}\n")
    command = [sys.executable, ROOT / "scripts/resolve_turns.py", path]
    done = subprocess.run(command, capture_output=True, text=True)
    assert json.loads(done.stdout) == [
        {"shields": 25, "alive": True, "at": [5, 3], "speed": 1, "cloaked": False},
        {"shields": -10, "alive": False, "at": [5, 9], "speed": 0, "cloaked": False},
    ]
    assert (done.returncode, done.stderr.startswith(f"{path}:3: error")) == (1, True)
