"""Walks through every screen by clicking. Each game adds its own legs."""

from collections.abc import Callable, Iterator
from importlib import import_module

from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.rules import HUMAN, Player
from spacewar_arcade.games.final_hope.endless.run_store import FORMAT as RUN_FORMAT
from spacewar_arcade.games.registry import GAMES
from spacewar_arcade.storage.scores import Scores
from tests.support.driver import Driver
from tests.support.gamepad import Gamepad
from tests.support.tour import (
    by_turns,
    household,
    nearby,
    network,
    packaged,
    record,
    translating,
    workshop,
)

Leg = Callable[[Driver], Iterator[str]]


def arcade(driver: Driver) -> Iterator[str]:
    yield "launcher"
    driver.click("settings")
    yield "settings"
    driver.click("keys")
    driver.click("other")
    yield "keys"
    driver.press("ESCAPE", "ESCAPE", "ESCAPE", "F1")
    yield "help"
    driver.press("ESCAPE", "ESCAPE")
    yield "quit"
    driver.click("no")
    from spacewar_arcade.app.crash_recovery import CrashHandler
    from spacewar_arcade.ui.dialogs.common import UnsavedQuestion

    driver.screen.open(UnsavedQuestion([RUN_FORMAT.title, Scores.title], lambda: None))
    yield "quit-unsaved"
    driver.press("ESCAPE")
    CrashHandler(driver.window)(RuntimeError("for the tour"))
    yield "mishap"
    driver.click("go-on")


def controller(driver: Driver) -> Iterator[str]:
    driver.window.go_home()
    pad = Gamepad(driver)
    pad.press("back")
    pad.choose([key for key in driver.controls if key.startswith("page-")][-1])
    yield "controller-help"
    pad.press("b")
    pad.choose("play-spacewar", "more", "career", "new", "name")
    yield "controller-letters"
    pad.press("b")
    driver.move(0, 0)
    pad.plug("on_disconnect")


def bot_that_is_gone(driver: Driver) -> Iterator[str]:
    from spacewar_arcade.app.screens import MATCH_SCREENS
    from spacewar_arcade.ui.match.local_flow import LocalFlow

    flow = LocalFlow(driver.window, MATCH_SCREENS["battleships"])
    (setup,) = flow.game.setups(driver.window.library, 2)
    flow.start(Match(flow.game, setup, [HUMAN, Player("gunner")]))
    driver.until(lambda: "replace" in driver.controls)
    yield "bot-gone"
    driver.click("replace")
    flow.autosave.discard()
    driver.window.go_home()


def fronts(driver: Driver) -> Iterator[str]:
    for game in GAMES:
        driver.window.go_home()
        driver.click(f"play-{game}")
        yield f"{game}-front"


def legs(part: str | None = None) -> list[Leg]:
    """A part is a game, or "arcade". Each leg can be walked alone."""
    found: list[Leg] = []
    if part in (None, "arcade"):
        found += [arcade, record.record, workshop.mods, network.tables, controller, fronts]
        found += [nearby.joining, by_turns.by_turns, household.household, bot_that_is_gone]
        found += [packaged.packaged, translating.translating]
    for game in GAMES:
        if part in (None, game):
            found += import_module(f"tests.support.tour.{game.replace('-', '_')}").LEGS
    return found


def tour(driver: Driver, part: str | None = None) -> Iterator[str]:
    """Yields a name whenever there is something new to look at."""
    for leg in legs(part):
        yield from leg(driver)
