"""Opens each screen that lists content, with 3 mods and with 100.

    python -m scripts.benchmarks.many_mods [SCREEN ...]

A third of the mods extend Frontier, a third copy the first theme, and a third copy Frontier with
its maps, missions and campaign. Each also has a fleet, a board and a level.
Times are processor seconds.
"""

import os
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from multiprocessing import get_context
from pathlib import Path

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.spacewar.content.themes import load_shelf
from spacewar_arcade.net.settings import remember
from spacewar_arcade.storage.folders import BUILT_IN
from tests.support.display import virtual_display
from tests.support.driver import FRAME, Driver

WAYS = {
    "spacewar": ("play-spacewar",),
    "instant": ("play-spacewar", "more", "instant"),
    "campaigns": ("play-spacewar", "more", "campaigns"),
    "missions": ("play-spacewar", "more", "missions"),
    "career": ("play-spacewar", "more", "career"),
    "editor": ("play-spacewar", "more", "editor"),
    "hosting": ("friend", "host-spacewar"),
    "words": ("play-words",),
    "battleships": ("play-battleships",),
    "final-hope": ("play-final-hope",),
    "mods": ("mods",),
}
_FRAMES_AFTER = 30


def _fill(home: Path, mods: int) -> None:
    level = sorted((BUILT_IN / "assets/levels").glob("*.yaml"))[1]
    first = load_shelf(Library()).first_playable()
    for number in range(mods):
        mod = home / f"mods/mod-{number}"
        theme = mod / f"themes/theme-{number}"
        if number % 3:
            shutil.copytree(BUILT_IN / "themes" / (first, "frontier")[number % 3 - 1], theme)
        else:
            theme.mkdir(parents=True)
            (theme / "theme.yaml").write_text(f"name: Theme {number}\nextends: frontier", "utf-8")
        (mod / "mod.yaml").write_text(f"name: Mod {number}\nversion: 1.0", "utf-8")
        fleet = BUILT_IN / "rules/battleships/standard.yaml"
        for source in (fleet, BUILT_IN / "rules/words/classic.ini", level):
            copy = (mod / source.relative_to(BUILT_IN)).with_stem(f"copy-{number}")
            copy.parent.mkdir(parents=True)
            shutil.copy(source, copy)


def _measure(home: Path, keys: tuple[str, ...]) -> tuple[float, float]:
    """Returns the time until the screen can be used, and the longest that a frame took."""
    driver = Driver(home)
    remember(driver.home, bind="127.0.0.1", port=0)
    frames = []

    def frame(step: Callable[[], object]) -> None:
        start = time.thread_time()
        step()
        driver.screen.build_if_stale()
        frames.append(time.thread_time() - start)

    wait = partial(driver.wait, FRAME)
    for key in keys:
        frame(partial(driver.click, key))
        while type(driver.screen).__name__ == "WaitingScreen":
            frame(wait)
    until_usable = sum(frames)
    for _frame in range(_FRAMES_AFTER):
        frame(wait)
    driver.close()
    return until_usable, max(frames)


def main() -> None:
    with virtual_display() as display, tempfile.TemporaryDirectory() as scratch:
        os.environ.update(DISPLAY=display, PYGLET_AUDIO="silent", SPACEWAR_ARCADE_HOME=scratch)
        homes = {mods: Path(scratch, str(mods)) for mods in (3, 100)}
        for mods, home in homes.items():
            _fill(home, mods)
        for name in sys.argv[1:] or WAYS:
            for mods, home in homes.items():
                with get_context("spawn").Pool(1) as pool:  # Nothing is remembered from before.
                    usable, longest = pool.apply(_measure, (home, WAYS[name]))
                print(f"{name}, {mods} mods: usable in {usable:.2f} s, worst frame {longest:.2f} s")


if __name__ == "__main__":
    main()
