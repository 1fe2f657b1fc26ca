"""With the worker on, the window's own process never loads the compiled search."""

import pytest

from spacewar_arcade.engine.background import WORKER
from spacewar_arcade.games.words.search import loading
from tests.support.tour.words import open_menu, open_study, start

GETTING_READY = "Getting the bots ready. The first time takes a while."


@pytest.fixture
def worker(monkeypatch):
    monkeypatch.setattr(WORKER, "is_on", True)
    monkeypatch.setattr(loading, "_warm_up", None)
    monkeypatch.setattr(loading, "kernel", lambda: pytest.fail("The window loaded the kernel."))
    yield
    WORKER.stop()


@pytest.mark.slow
def test_bots_hints_and_the_quiz_search_in_the_worker(launch, worker):
    driver = launch()
    open_study(driver, "position", "quick")
    driver.click("rack")
    driver.type("retain")
    driver.click("play-on")
    view = driver.screen
    driver.click("pass")
    driver.click("yes")
    driver.until(lambda: len(view.seen.turns) == 2 and not view.animation)
    driver.click("menu")
    driver.click("resign")
    driver.click("yes")
    driver.until(lambda: "rematch" in driver.controls)

    open_menu(driver, "quick", "human", "easy")
    driver.click("study")
    driver.click("quiz")
    driver.until(lambda: "answer" in driver.controls)
    assert "AEINRT" in driver.screen.deck.missed

    open_menu(driver, "quick", "human", "easy")
    start(driver)
    driver.click("hint")
    driver.click("yes")
    driver.until(lambda: "Hint: " in driver.reads())


def test_the_strip_tells_of_the_wait_only_while_a_bot_is_due(launch, monkeypatch):
    monkeypatch.setattr(loading, "is_loading", lambda: True)
    driver = launch()
    open_menu(driver, "quick", "human", "easy")
    start(driver)
    monkeypatch.setattr(driver.screen, "bots_may_move", lambda: False)
    assert GETTING_READY not in driver.reads()
    driver.click("pass")
    driver.click("yes")
    driver.until(lambda: GETTING_READY in driver.reads())
    monkeypatch.setattr(loading, "is_loading", lambda: False)
    driver.until(lambda: GETTING_READY not in driver.reads())
    assert "is thinking…" in driver.reads()
