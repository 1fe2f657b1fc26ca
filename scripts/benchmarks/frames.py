"""Each game's busiest scene against one full-screen sprite, at 1280×800.

They take turns frame by frame, so that a busy machine slows both alike. A frame of the game
includes the answer to the player's input before it.
"""

import gc
import statistics
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from scripts.benchmarks.scenes import SCENES
from spacewar_arcade.engine.background import WORKER
from tests.support.driver import Driver

TICK = 1 / 60


def timed(driver: Driver, frame: Callable[[], object]) -> float:
    """Milliseconds, with the drawing finished and shown."""
    started = time.perf_counter()
    frame()
    driver.window.ctx.finish()
    driver.window.flip()
    return 1000 * (time.perf_counter() - started)


class TimedDriver(Driver):
    """Notes the slowest answer to input since the last frame.

    A script may click several times between two frames, where a player would click once.
    """

    _slowest_answer = 0.0

    def send(self, event: str, *arguments: object) -> None:
        screen = self.screen
        started = time.perf_counter()
        super().send(event, *arguments)
        if self.screen is not screen:  # The way to a scene is no part of it.
            self._slowest_answer = 0
        elif event != "on_update":
            taken = 1000 * (time.perf_counter() - started)
            self._slowest_answer = max(self._slowest_answer, taken)

    def take_slowest_answer(self) -> float:
        milliseconds = self._slowest_answer
        self._slowest_answer = 0
        return milliseconds


def report(name: str, ours: list[float], theirs: list[float]) -> None:
    def late(times: list[float]) -> float:
        return statistics.quantiles(times, n=100, method="inclusive")[98]

    def figures(times: list[float]) -> str:
        return f"{statistics.median(times):.1f} ms (99%: {late(times):.1f})"

    ratio = statistics.median(ours) / statistics.median(theirs)
    print(
        f"{name}, {len(ours)} frames: {figures(ours)} against {figures(theirs)}, "
        f"ratios {ratio:.2f} and {late(ours) / late(theirs):.2f}; "
        f"longest {max(ours):.0f} ms",
        flush=True,
    )


def run(home: Path) -> None:
    WORKER.is_on = True  # as in the game
    driver = TimedDriver(home, width=1280, height=800)
    driver.wait(10)  # until the notice about the sound device has gone
    import arcade
    import pyglet

    assert not pyglet.gl.lib._debug_gl, "OpenGL was loaded before the game could configure it"
    gc.freeze()  # as the game does
    window = driver.window
    sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
    sprites.append(arcade.Sprite(window.library.find("assets/images/night.jpg"), 2 / 3, 640, 400))

    def sprite() -> None:
        window.clear()
        sprites.draw()

    def game() -> None:
        window.redraw()  # Every frame is drawn, though the game would skip those with no change.
        window.on_update(TICK)
        window.paint()

    window.paint_whole()  # Every player sees the launcher first, and `start` times that.
    driver.wait(TICK)
    for name, scene in SCENES.items():
        times: dict[str, list[tuple[float, float]]] = defaultdict(list)
        every_frame = []
        is_opening = True
        for state in scene(driver):
            window._fade = 0
            ours = driver.take_slowest_answer() + timed(driver, game)
            pair = ours, timed(driver, sprite)
            every_frame.append(pair)
            times["opening" if is_opening else state].append(pair)
            is_opening = is_opening and window.drawing.is_unfinished
        opening = [ours for ours, _theirs in times.pop("opening")]
        print(f"{name} opens in {len(opening)} frames, the longest {max(opening):.0f} ms")
        times["as a whole"] = every_frame
        for state, pairs in sorted(times.items()):
            report(f"{name} {state}".strip(), *map(list, zip(*pairs, strict=True)))
    driver.close()
