"""From starting the process to its first frame: the launcher against an empty Arcade window."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

from scripts.environment import ROOT

RUNS = 10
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


def run(home: Path) -> None:
    (home / "de").mkdir()
    (home / "de/spacewar.ini").write_text("language = de\n", "utf-8")
    empty, *ours = medians((EMPTY, home), (LAUNCHER, home), (LAUNCHER, home / "de"))
    for name, own in zip(("launcher", "in German"), ours, strict=True):
        print(f"{name}: {own:.2f} s against {empty:.2f} s, ratio {own / empty:.2f}")
