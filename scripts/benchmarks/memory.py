"""Memory, textures, sound players and processes, over 200 changes of game and 50 matches."""

import gc
import threading
from collections.abc import Callable
from pathlib import Path

import psutil

from scripts.benchmarks.scenes import SCENES, move_of
from spacewar_arcade.engine.background import WORKER
from spacewar_arcade.games.registry import GAMES
from tests.support.driver import Driver
from tests.support.tour import battleships_pilot, hangman, pilot, words
from tests.support.tour.final_hope import win

CHANGES, MATCHES = 200, 50


def _finish(driver: Driver) -> None:
    view = driver.screen
    table = view.table
    for step in range(100_000):
        if driver.screen is not view:
            return
        if step % 25 == 0:
            driver.window.paint_whole()
        view.end_animation()
        if button := next(filter(driver.controls.get, ("to-the-end", "go-on")), None):
            driver.click(button)
            driver.until(lambda: driver.screen is not view or table.awaited)
        elif table.awaited:
            view.play(move_of(driver, "easy", seed=step))
        driver.wait(0)


def _spacewar(driver: Driver, seed: int) -> None:
    pilot.open_instant_action(driver, seed)
    pilot.start_battle(driver)
    _finish(driver)


def _words(driver: Driver, seed: int) -> None:
    words.open_menu(driver, "quick", "human", "normal")
    words.start(driver)
    _finish(driver)


def _battleships(driver: Driver, seed: int) -> None:
    battleships_pilot.open_setup(driver, seed, fleet="small")
    battleships_pilot.start(driver)
    _finish(driver)


def _hangman(driver: Driver, seed: int) -> None:
    hangman.open_menu(driver, "animals", seed)
    hangman.confirm(driver, "play")
    hangman.solve(driver)
    driver.click("go-on")
    hangman.miss(driver)
    driver.click("go-on")


def _final_hope(driver: Driver, seed: int) -> None:
    driver.window.go_home()
    driver.open_menu("final-hope")
    driver.click("tutorial")
    driver.window.paint_whole()
    win(driver)


_MATCHES: tuple[Callable[[Driver, int], None], ...] = (
    _spacewar,
    _words,
    _battleships,
    _hangman,
    _final_hope,
)


def _peak_of(process: psutil.Process) -> float:
    """Returns the most megabytes that Linux has seen it hold."""
    status = Path(f"/proc/{process.pid}/status").read_text("utf-8")
    kilobytes = status.partition("VmHWM:")[2].split()[0]
    return int(kilobytes) * 1024 / 1e6


def _megabytes() -> str:
    """The peaks are added up, though they come at different times and share their libraries."""
    window = psutil.Process()
    parts = {"window": window}
    for child in window.children():
        if WORKER.process and child.pid == WORKER.process.pid:
            parts["worker"] = child
        elif child.name() != "Xvfb":
            parts["resource tracker"] = child
    shares = [
        f"{name} {part.memory_info().rss / 1e6:.0f} MB (peak {_peak_of(part):.0f})"
        for name, part in parts.items()
    ]
    total = sum(map(_peak_of, parts.values()))
    return f"{', '.join(shares)}, all peaks {total:.0f} MB"


def _report(driver: Driver, name: str) -> None:
    import pyglet.media

    window = driver.window
    window.go_home()
    window.paint_whole()
    window.flip()
    players = sum(type(one) is pyglet.media.Player for one in gc.get_objects())
    made, freed = window.ctx.stats.texture
    print(
        f"{name}: {_megabytes()}, {made - freed} textures, {players} sound players, "
        f"{threading.active_count()} threads, {len(psutil.Process().children())} other processes",
        flush=True,
    )


def run(home: Path) -> None:
    """The other processes are the virtual screen, the worker and Python's resource tracker."""
    WORKER.is_on = True  # as in the game
    driver = Driver(home, width=1280, height=800)
    window = driver.window
    window.speaker.works = True  # players are made, for the silent driver
    window.paint_whole()
    print(f"the launcher: {_megabytes()}", flush=True)
    for name in sorted(SCENES, key=lambda name: name.startswith("words")):
        for frame, _state in enumerate(SCENES[name](driver)):
            window.on_update(1 / 60)
            if frame % 10 == 0:
                window.paint_whole()
                window.flip()
        print(f"{name}, after the games above: {_megabytes()}", flush=True)
    _report(driver, "all five played")
    for change in range(1, CHANGES + 1):
        window.go_home()
        driver.click(f"play-{list(GAMES)[change % len(GAMES)]}")
        window.paint_whole()
        window.flip()
        if change % (CHANGES // 4) == 0:
            _report(driver, f"{change} changes")
    for match in range(1, MATCHES + 1):
        _MATCHES[match % len(_MATCHES)](driver, match)
        window.paint_whole()
        window.flip()
        if match % (MATCHES // 5) == 0:
            _report(driver, f"{match} matches")
    driver.close()
