"""A game that is only registered gets all that the shell has."""

import json

import pytest

from spacewar_arcade.engine.replay_store import kept, summary_of
from spacewar_arcade.games import registry
from tests.support.tour.network import friends_of, join, open_table


@pytest.fixture(autouse=True)
def registered():
    registry.register("tests.noughts")
    yield
    del registry.INFOS["noughts"]


def mark(driver, *squares):
    for square in squares:
        if "ready" in driver.controls:
            driver.click("ready")
        driver.click(f"square-{square}")


def test_setup_saving_result_and_replay(launch):
    driver = launch()
    driver.click("play-noughts")
    driver.choose("seat-1", "human")
    driver.click("reverse")
    driver.click("start")
    mark(driver, 0, 3, 3)
    assert "That square is taken." in driver.reads()

    driver = launch()
    driver.click("continue-noughts")
    mark(driver, 1, 4, 2)
    driver.until(lambda: "rematch" in driver.controls)
    assert "Player 2 wins" in driver.reads()
    assert [result.won for result in driver.home.scores.everyones_results("noughts")] == [
        False,
        True,
    ]

    driver.click("watch")
    driver.press("HOME", "RIGHT", "RIGHT")
    assert driver.screen.seen.marks[:4] == (0, None, None, 1)
    driver.press("ESCAPE")
    driver.click("setup")
    assert (driver.controls["reverse"].value, driver.controls["seat-1"].value) == (True, "human")
    driver.press("ESCAPE")
    driver.click("replays")
    assert "Noughts and crosses" in driver.reads()


@pytest.mark.slow
def test_sim_and_its_flag(run):
    def wins(*flags):
        code, out, _ = run("sim", "noughts", "--games", 20, "--seed", 1, "--json", *flags)
        assert code == 0
        return json.loads(out)["wins"]

    assert wins()[0] > 14
    assert wins("--reverse") != wins()


def play_on(driver, friends):
    def is_over():
        view = driver.screen
        if hasattr(view, "build_table") and view.table.awaited and not view.table.is_due:
            driver.click(f"square-{view.seen.free[0]}")
        return "rematch" in driver.controls

    friends.until(is_over)
    friends.until(lambda: list(kept(driver.home)))
    return summary_of(kept(driver.home)[0]).outcome


def test_hosting(launch):
    driver = launch()
    with friends_of(driver) as friends:
        host = open_table(driver, "noughts")
        driver.click("reverse")
        friends.guest(host, bot="easy")
        driver.click("start")
        assert play_on(driver, friends) == host.referee.match.outcome
        assert host.referee.match.setup.reverse


def test_joining(launch):
    driver = launch()
    with friends_of(driver) as friends:
        host = friends.host("noughts", "normal", "guest")
        join(driver, friends, host)
        host.start(1)
        assert play_on(driver, friends) == host.referee.match.outcome
