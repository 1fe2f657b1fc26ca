"""Bots for Battleships, as a programmer might write them, and a package that offers them."""

import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from spacewar_arcade.storage import plugins

SOURCE = """
import os
import sys

from spacewar_arcade.games.battleships.api import Cell, Deploy, Fire, Mark, random_layout


def scan(seen, rng):
    if seen.deploying:
        print("deploying")
        return Deploy(random_layout(seen.sea, rng))
    return Fire(rng.choice(seen.target.cells(Mark.OPEN)))


def raises(seen, rng):
    return 1 / 0


def exits(seen, rng):
    sys.exit(3)


def dies(seen, rng):
    os._exit(1)


def hangs(seen, rng):
    while True:
        pass


def cheats(seen, rng):
    return Fire(Cell(99, 99))


def returns_nothing(seen, rng):
    pass
"""


@contextmanager
def installed_bots(site: Path, offered: Mapping[str, str]) -> Iterator[None]:
    """Lays the package out as an installer does, and puts it on the search path meanwhile."""
    info = site / "trial_bots-1.0.dist-info"
    info.mkdir(parents=True)
    (site / "trial_bots.py").write_text(SOURCE, "utf-8")
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: trial-bots\nVersion: 1.0\n")
    lines = [f"{name} = {place}" for name, place in offered.items()]
    (info / "entry_points.txt").write_text("\n".join(["[spacewar_arcade.bots]", *lines]))
    sys.path.append(str(site))
    plugins.look_again()
    try:
        yield
    finally:
        sys.path.remove(str(site))
        plugins.look_again()
