"""A match ends alike in every game, wherever it was played."""

import pytest

from spacewar_arcade.engine.replays import kept
from spacewar_arcade.games.registry import TURN_GAMES
from tests.helpers import QUICK_OPTIONS
from tests.support.tour.network import friends_of, join, play_on

TOOLS = {"spacewar": ["review"], "words": ["review", "export"], "battleships": ["review"]}


def play_here(driver, friends, game):
    driver.open_game(game, seed=1)
    flow = driver.screen.flow
    flow.options = flow.options.but(**QUICK_OPTIONS[game], seat_2="easy")
    flow.start()


def play_as_guest(driver, friends, game):
    host = friends.host(game, "easy", "guest", **QUICK_OPTIONS[game])
    join(driver, friends, host)
    host.start(1)


def use_tools(driver, game):
    origin = driver.screen
    for tool in TOOLS.get(game, ()):
        exported = set(driver.folder.rglob("*.gcg"))
        driver.click(tool)
        if tool == "export":
            assert len(set(driver.folder.rglob("*.gcg")) - exported) == 1
        else:
            assert driver.top is not origin
            driver.reads()
            driver.press("ESCAPE")
        assert driver.top is origin


@pytest.mark.parametrize("begin", [play_here, play_as_guest])
@pytest.mark.parametrize("game", TURN_GAMES)
def test_the_result_leads_to_the_replay_and_both_to_the_review(launch, game, begin):
    driver = launch(width=800, height=480)
    with friends_of(driver) as friends:
        begin(driver, friends, game)
        friends.until(lambda: hasattr(driver.screen, "table"))
        play_on(driver, friends)
        friends.until(lambda: list(kept(driver.home)))
        result = driver.screen
        if winners := result.outcome.winners:
            verdict = "Victory" if result.table.humans[0] in winners else "Defeat"
            assert verdict in driver.reads().splitlines()
        use_tools(driver, game)
        driver.click("watch")
        assert (driver.screen.table.match_id, driver.screen.table.step) == (
            result.table.match_id,
            0,
        )
        use_tools(driver, game)
        driver.press("ESCAPE")
        assert driver.screen is result
