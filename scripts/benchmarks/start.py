"""From starting the process to its first frame: the launcher against an empty Arcade window."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

from scripts.environment import ROOT
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.translation.languages import language_codes
from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.rules import HUMAN, Player
from spacewar_arcade.games.registry import TURN_GAMES
from spacewar_arcade.storage.folders import Folders
from spacewar_arcade.storage.home import Home

RUNS = 20
PLAYERS = 10
MATCHES = 200
_ON_FIRST_FRAME = """
import os
def watch(window):
    flip = window.flip
    def shown():
        flip()
        window.ctx.finish()
        os._exit(0)
    window.flip = shown
    return window
"""
EMPTY = """
import arcade
window = watch(arcade.Window(1280, 800, antialiasing=False))
window.on_draw = window.clear
arcade.run()
"""
# The game freezes the collector once its window is open. To import more would change the start.
LAUNCHER = """
import gc, sys
from spacewar_arcade import cli
freeze = gc.freeze
gc.freeze = lambda: (freeze(), watch(sys.modules["arcade"].get_window()))
cli.main([])
"""


def medians(*contestants: tuple[str, Path]) -> list[float]:
    """Each is a program and its home. They take turns, after a run that is not counted."""
    times: list[list[float]] = [[] for _contestant in contestants]
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program is compiled only once
    for _run in range(RUNS + 1):
        for own, (program, home) in zip(times, contestants, strict=True):
            command = [sys.executable, "-c", _ON_FIRST_FRAME + program]
            env = os.environ | {"SPACEWAR_ARCADE_HOME": str(home)}
            started = time.perf_counter()
            subprocess.run(command, cwd=ROOT, env=env, check=True)
            own.append(time.perf_counter() - started)
    return [statistics.median(own[1:]) for own in times]


def fill_household(folder: Path, language: str) -> None:
    """Makes ten players. The one who is playing has all 200 matches, and saved them today."""
    home = Home(Folders.under(folder))
    home.change(language=language)
    for number in range(2, PLAYERS + 1):
        home.add_player(f"Player {number}", home.players.free_figure)
    library = Library()
    for game in TURN_GAMES.values():
        setup = game.setups(library, 2)[0]
        players = (HUMAN, Player(next(iter(game.bots))))
        for seed in range(MATCHES // len(TURN_GAMES)):
            Autosave.unused(home, game.id).begin(Match(game, setup, players, seed))


def run(home: Path) -> None:
    homes = {"A new player": home / "new"}
    for language in language_codes(Library()):
        fill_household(home / language, language)
        homes[f"{PLAYERS} players and {MATCHES} matches, {language}"] = home / language
    empty, *ours = medians((EMPTY, home), *((LAUNCHER, folder) for folder in homes.values()))
    for name, own in zip(homes, ours, strict=True):
        print(f"{name}: {own:.2f} s against {empty:.2f} s, ratio {own / empty:.2f}")
