"""What a screen that waits for input costs, and how soon it answers, in the real event loop."""

import subprocess
import threading
import time
from collections.abc import Callable
from pathlib import Path

from tests.support.driver import Driver
from tests.support.tour import battleships_pilot, hangman, network, pilot, words

SETTLE, WATCH = 5, 4  # seconds


def _battle(driver: Driver) -> None:
    pilot.open_instant_action(driver)
    pilot.start_battle(driver)


def _burning_sea(driver: Driver) -> None:
    battleships_pilot.open_setup(driver, 3, seat_2="hard")
    battleships_pilot.start(driver)
    driver.click("random")
    driver.click("deploy")
    battleships_pilot.fight(driver, shots=12)


def _chalkboard(driver: Driver) -> None:
    hangman.open_menu(driver, "animals")
    hangman.confirm(driver, "play")
    hangman.miss(driver, 2)


def _rack(driver: Driver) -> None:
    words.open_menu(driver, "classic", "human", "easy")
    words.start(driver)


def _checked_mods(driver: Driver) -> None:
    """The screen checks all content when it opens, and waits only after that."""
    driver.click("mods")
    driver.until(lambda: driver.screen._checking.is_done)


def _clicking(*keys: str) -> Callable[[Driver], None]:
    def click(driver: Driver) -> None:
        for key in keys:
            driver.click(key)

    return click


SCREENS: dict[str, Callable[[Driver], object]] = {
    "launcher": _clicking(),
    "mods": _checked_mods,
    "lobby": lambda driver: network.open_table(driver, "words"),
    "spacewar": _battle,
    "words": _rack,
    "battleships": _burning_sea,
    "hangman": _chalkboard,
    "final-hope title": _clicking("play-final-hope"),
    "final-hope ready": _clicking("play-final-hope", "tutorial"),
}


def _measure(driver: Driver) -> tuple[float, dict[str, float]]:
    """The share of a core, and for each key the seconds until the end of the next frame."""
    import pyglet

    window, flip = driver.window, driver.window.flip
    sent: dict[str, float] = {}
    delays: dict[str, float] = {}
    shares: list[float] = []

    def shown() -> None:
        flip()
        window.ctx.finish()
        for key in sent.keys() - delays.keys():
            delays[key] = time.perf_counter() - sent[key]
        if window.showing.dialogs:
            pyglet.app.exit()

    def watch() -> None:
        with subprocess.Popen(["xdotool", "-"], stdin=subprocess.PIPE, text=True) as hand:
            assert hand.stdin
            print(f"windowfocus {window._window}", file=hand.stdin, flush=True)
            time.sleep(SETTLE)
            before = time.process_time()
            time.sleep(WATCH)
            shares.append((time.process_time() - before) / WATCH)
            for key, rest in (("Tab", SETTLE), ("F1", 0)):
                sent[key] = time.perf_counter()
                print(f"key --delay 0 {key}", file=hand.stdin, flush=True)
                time.sleep(rest)

    window.use_keys(False)  # so that Tab has a focus ring to show
    window.flip = shown  # type: ignore[method-assign]
    threading.Thread(target=watch).start()
    pyglet.app.run(None)
    del window.flip
    return shares[0], delays


def run(home: Path) -> None:
    driver = Driver(home, width=1280, height=800)
    driver.window.workshop.is_watching = True
    driver.wait(10)  # until the notice about the sound device has gone
    with network.friends_of(driver):
        for name, reach in SCREENS.items():
            driver.window.go_home()
            reach(driver)
            share, delays = _measure(driver)
            answers = (f"{key} in {1000 * delay:.0f} ms" for key, delay in delays.items())
            print(f"{name}: {share:.1%} of a core; answers {', '.join(answers)}")
    driver.close()
