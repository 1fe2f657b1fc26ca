"""SpaceWar's front: the lessons, and the one button that leads into the expedition."""

from dataclasses import replace
from random import Random

import pytest

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.background import finish
from spacewar_arcade.games.spacewar.campaign.run_store import RunFile
from spacewar_arcade.games.spacewar.content.lessons import load_lessons
from spacewar_arcade.games.spacewar.options import BOTS, BattleOptions
from spacewar_arcade.games.spacewar.rules import goals
from spacewar_arcade.games.spacewar.rules.turns import RULES
from tests.games.spacewar.solver import results_of
from tests.support.tour.pilot import open_instant_action, start_battle
from tests.support.tour.spacewar import tutorial


def is_in_a_run(driver):
    return isinstance(getattr(driver.screen.flow, "file", None), RunFile)


def open_front(driver):
    driver.window.go_home()
    driver.click("play-spacewar")
    return set(driver.controls) - {"back", "help"}


@pytest.mark.slow
def test_each_lesson_adds_only_its_own_controls_and_can_be_passed(launch):
    driver = launch()
    controls = []
    passed = []
    for stop in tutorial(driver):
        if stop.endswith("done"):
            passed.append(driver.top.passed)
        else:
            controls.append(set(driver.controls))
    assert passed == [True] * 4
    assert ["aim" in shown for shown in controls] == [False, False, True, True]
    assert ["action-none" in shown for shown in controls] == [False, False, False, True]
    assert not {"rehearse", "best-aim", "briefing", "action-self-destruct"} & set.union(*controls)
    assert "instant" in driver.controls


def with_plans_shown(state, rng):
    while 0 not in RULES.to_act(state):
        [seat] = RULES.to_act(state)
        bot = BOTS[state.setup.mission.ships[seat].pilot]
        state, _turns = RULES.play(state, seat, finish(bot(RULES.observe(state, seat), rng)), rng)
    return state


def safe_results(state, rng):
    """Returns where the orders lead that are not hit. Some orders must be."""
    results = [after for _order, after in results_of(with_plans_shown(state, rng))]
    safe = [after for after in results if goals.is_won(after) is not False]
    assert 0 < len(safe) < len(results)
    return safe


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_the_lesson_on_dodging_always_has_a_threat_and_a_way_out(seed):
    rng = Random(seed)
    state = RULES.start(load_lessons(Library())[1].setup(), rng)
    for after in safe_results(state, rng):
        assert all(map(goals.is_won, safe_results(after, rng)))


def test_a_newcomers_button_leads_through_the_lessons_into_a_run_and_then_continues_it(launch):
    driver = launch(reduced_motion=True)
    assert open_front(driver) == {"start", "more"}
    driver.click("start")
    assert "Lesson 1 of 4" in driver.reads()
    for _lesson in range(4):
        driver.click("skip-lesson")
    assert is_in_a_run(driver)
    run = driver.screen.flow.run
    assert open_front(driver) == {"continue", "more"}
    driver.click("continue")
    assert driver.screen.flow.run.id == run.id


def test_whoever_has_finished_a_tutorial_goes_straight_into_a_run(launch):
    driver = launch(reduced_motion=True)
    driver.home.change_game_settings("spacewar", BattleOptions, tutorial_done=True)
    open_front(driver)
    driver.click("start")
    assert is_in_a_run(driver)


def test_a_saved_battle_waits_a_step_behind_the_expedition(launch):
    driver = launch(reduced_motion=True)
    open_instant_action(driver)
    start_battle(driver)
    driver.screen.flow.leave_match()
    assert open_front(driver) == {"start", "more"}
    driver.click("more")
    driver.click("continue")
    assert driver.screen.seen.mission is None


def test_after_a_run_that_unlocks_a_ship_the_front_asks_which_to_fly(launch):
    driver = launch(reduced_motion=True)
    driver.home.change_game_settings("spacewar", BattleOptions, tutorial_done=True)
    open_front(driver)
    driver.click("start")
    flow = driver.screen.flow
    flow.go(replace(flow.run, path=(0,), phase="lost", wins=4))
    driver.window.go_home()
    open_front(driver)
    driver.click("start")
    assert (type(driver.screen).__name__, "Kiln" in driver.reads()) == ("CampaignList", True)
