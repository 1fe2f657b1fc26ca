"""A first run of the word game in the real event loop: `master` against itself, from a cold cache.

It draws without a pause, and reports the gaps between frames and how long each move took.
"""

import os
import statistics
import tempfile
import time
from itertools import pairwise
from pathlib import Path


def play(home: Path) -> None:
    import pyglet

    from spacewar_arcade.engine.background import WORKER
    from spacewar_arcade.games.words.search import loading
    from tests.support.driver import Driver
    from tests.support.tour.words import open_menu, start

    driver, started = Driver(home, width=1280, height=800), time.perf_counter()
    WORKER.is_on = True
    open_menu(driver, "classic", "master", "master")
    start(driver)
    view, frames, thoughts = driver.screen, dict[bool, list[float]](), dict[int, list[float]]()

    def watch(_seconds: float) -> None:
        now = time.perf_counter()
        frames.setdefault(loading.is_loading(), []).append(now)
        if not (loading.is_loading() or view.animation) and view.bots_may_move():
            thoughts.setdefault(len(view.seen.turns), []).append(now)
        driver.window.redraw()
        if view.seen.ending:
            pyglet.app.exit()

    pyglet.clock.schedule_interval(watch, 1 / 60)
    pyglet.app.run()
    print(f"The kernel was ready after {frames[False][0] - started:.0f} s")
    for is_loading, name in ((True, "until then"), (False, "in the game")):
        gaps = sorted(1000 * (b - a) for a, b in pairwise(frames[is_loading]))
        print(f"Frames {name}: median {statistics.median(gaps):.0f} ms, longest {gaps[-1]:.0f} ms")
    took = [own[-1] - own[0] for own in thoughts.values()]
    print(f"{len(took)} moves: median {statistics.median(took):.1f} s, longest {max(took):.1f} s")


if __name__ == "__main__":
    # The worker imports this file too. There, this import would point it at the tests' warm cache.
    from tests.support.display import virtual_display

    with virtual_display(1400, 900) as display, tempfile.TemporaryDirectory() as folder:
        os.environ.update(
            DISPLAY=display,
            PYGLET_AUDIO="silent",
            SPACEWAR_ARCADE_HOME=folder,
            NUMBA_CACHE_DIR=folder,
        )
        play(Path(folder))
