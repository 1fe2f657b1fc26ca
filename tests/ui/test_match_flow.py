"""A match ends alike in every game, wherever it was played."""

import pytest

from spacewar_arcade.engine.background import WORKER, jobs
from spacewar_arcade.engine.replay_store import kept
from spacewar_arcade.games.registry import TURN_GAMES
from spacewar_arcade.games.words.options import WordOptions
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
@pytest.mark.slow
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


def test_a_seed_leaves_the_remembered_choices_and_serves_one_game(launch):
    driver = launch()
    driver.home.change_game_settings("words", WordOptions, rules="tiny", seat_2="easy")
    driver.open_game("words", seed=5)
    flow, seeds = driver.screen.flow, []
    for _game in range(2):
        flow.show_setup()
        driver.click("start")
        if "yes" in driver.controls:
            driver.click("yes")
        driver.until(lambda: hasattr(driver.screen, "table"))
        seeds.append(flow.match.seed)
    assert (flow.match.setup.rules_id, seeds[0], seeds[1] == 5) == ("tiny", 5, False)


def test_continuing_leaves_the_form_alone_and_a_rematch_has_the_same_words(launch):
    driver = launch()
    driver.open_game("words", rules="tiny", words="french")
    driver.click("start")
    driver.until(lambda: hasattr(driver.screen, "table"))
    driver = launch()
    driver.open_menu("words")
    driver.click("rules-quick")
    driver.click("continue")
    driver.until(lambda: hasattr(driver.screen, "table"))
    flow = driver.screen.flow
    assert flow.options.rules == "quick"
    flow.rematch()
    assert (flow.match.setup.rules_id, flow.match.setup.lexicon.id) == ("tiny", "french")


@pytest.mark.parametrize("game", TOOLS)
@pytest.mark.slow
def test_a_review_is_worked_out_in_the_worker(launch, monkeypatch, game):
    driver = launch()
    with friends_of(driver) as friends:
        play_here(driver, friends, game)
        friends.until(lambda: hasattr(driver.screen, "table"))
        play_on(driver, friends)
        friends.until(lambda: "review" in driver.controls)
        result = driver.screen
    driver.window.show(result)
    monkeypatch.setattr(WORKER, "is_on", True)
    # A job that the worker cannot do falls back on this process.
    monkeypatch.setattr(jobs._SlicedJob, "advance", lambda *_: pytest.fail("It ran here."))
    driver.click("review")
    driver.until(lambda: "later" in driver.controls)
    driver.press("HOME")
    if game == "words":
        driver.until(lambda: not driver.screen.reviewer.is_busy)
        driver.click("simulate")
        driver.until(lambda: driver.screen.comparison.games)
    driver.press("RIGHT")
    assert driver.screen.index == 1
    assert driver.reads()
