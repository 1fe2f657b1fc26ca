"""Measures the window: its start, its frames, its rest, its memory, and much content."""

import argparse
import os
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from spacewar_arcade.ui import internals
from tests.support.display import virtual_display

PARTS = ("start", "frames", "particles", "rest", "memory", "content", "extremes")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=PARTS, help="all of them, if left out")
    part = parser.parse_args().part
    if part is None:  # a process each, so that none warms another's caches
        for part in PARTS:
            print(f"\n{part}", flush=True)
            subprocess.run([sys.executable, "-m", __package__, part], check=True)
        return
    with virtual_display() as display, tempfile.TemporaryDirectory() as home:
        os.environ.update(DISPLAY=display, PYGLET_AUDIO="silent", SPACEWAR_ARCADE_HOME=home)
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the game does
        internals.configure_libraries()  # as the game does, before a part can import Arcade
        import_module(f"scripts.benchmarks.{part}").run(Path(home))


if __name__ == "__main__":
    main()
