import shutil
import time

import pytest

from spacewar_arcade.engine.background import WORKER, finish
from spacewar_arcade.games.spacewar.foresight import aims as aim_search
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.state import Action, Order
from tests.helpers import FIXTURES
from tests.support.driver import RIGHT
from tests.support.tour.pilot import (
    ace,
    charge,
    click_hex,
    drag_hex,
    enter_order,
    fight_to_the_end,
    finish_turn,
    open_instant_action,
    start_battle,
)


@pytest.fixture
def begin(launch, folder):
    shutil.copytree(FIXTURES / "mod", folder / "mods/proving")

    def begin(race, *rivals, **settings):
        driver = launch(**settings)
        open_instant_action(driver)
        driver.choose("theme", "proving")
        driver.click(f"race-{race}")
        for index, (who, their_race) in enumerate(rivals):
            driver.choose(f"seat-{index}", ("human", None) if who == "human" else ("bot", who))
            driver.choose(f"seat-{index}-race", their_race)
        start_battle(driver)
        return driver

    return begin


def test_from_the_launcher_to_the_report_with_a_restart_between(launch, folder):
    driver = launch()
    assert "continue-spacewar" not in driver.controls
    open_instant_action(driver)
    start_battle(driver)
    for _ in range(2):
        enter_order(driver, charge(driver.screen.seen))
        finish_turn(driver)
    before = driver.screen.seen
    driver.type("q")
    driver.press("ENTER")
    assert driver.window.closed

    driver = launch()
    driver.click("continue-spacewar")
    assert driver.screen.seen == before
    fight_to_the_end(driver)
    report = driver.screen
    assert type(report).__name__ == "BattleReport"
    for ship in report.seen.ships:
        assert str(ship.identity.ship) in driver.reads()
    driver.window.go_home()
    assert ("Won 1 of 1 battle" if report.has_won else "1 game played") in driver.reads()
    assert "continue-spacewar" not in driver.controls


def test_a_turn_is_three_clicks_and_the_weapon_stays(begin):
    driver = begin("plain", ("classic", "plain"))
    battle = driver.screen
    driver.click("action-torpedo")
    for turn, destination in enumerate((Hex(3, 2), Hex(5, 3)), 2):
        click_hex(driver, destination)
        click_hex(driver, Hex(9, 9))
        driver.click("confirm")
        driver.until(lambda turn=turn: battle.seen.turn == turn and not battle.animation)
        assert battle.seen.me.position.at == destination
    assert battle.seen.me.tally.use("torpedo").fired == 2


@pytest.mark.keyboard
def test_a_turn_by_keys_alone(begin):
    driver = begin("plain", ("classic", "plain"))
    battle = driver.screen
    driver.move(0, 0)
    driver.press("KEY_2", "RIGHT", "DOWN", "DOWN", "ENTER", "BACKSPACE", "RIGHT", "ENTER")
    driver.press("DOWN", "SPACE")
    assert battle.draft.order == Order(Hex(3, 3), Action.TORPEDO, Hex(4, 3))
    driver.press("ENTER")
    driver.until(lambda: battle.animation)
    driver.press("SPACE")
    assert (battle.animation, battle.seen.me.position.at) == (None, (3, 3))
    driver.type("r")
    assert battle.playback.turn.number == 1


def test_a_refusal_says_why_and_keeps_the_order(begin):
    driver = begin("plain", ("classic", "plain"))
    order = Order(Hex(2, 2), Action.PHASERS, Hex(8, 8))
    enter_order(driver, order)
    driver.click("move")
    click_hex(driver, Hex(10, 5))
    assert "at most 4 hexes" in driver.reads()
    assert driver.screen.draft.order == order


@pytest.mark.parametrize("button", [1, RIGHT])
def test_a_click_on_a_ship_shows_who_it_is(begin, button):
    driver = begin("jumper", ("classic", "healer"))
    enemy = driver.screen.seen.ships[1]
    click_hex(driver, enemy.position.at, button)
    for fact in (enemy.identity.captain, enemy.identity.ship, "Cadet", "100 of 100", "Speed\n2"):
        assert str(fact) in driver.reads()
    assert driver.screen.draft.destination is None


@pytest.mark.slow
def test_what_the_second_player_sees_does_not_depend_on_the_firsts_secrets(begin):
    pictures = []
    for destinations in ((Hex(1, 3), Hex(1, 5)), (Hex(4, 1), Hex(7, 1))):
        driver = begin("ghost", ("human", "plain"), reduced_motion=True)
        shown = []
        for destination in destinations:
            driver.click("ready")
            enter_order(driver, Order(destination))
            driver.click("confirm")
            driver.move(0, 0)
            shown.append(driver.picture())
            driver.click("ready")
            driver.move(0, 0)
            shown.append(driver.picture())
            enter_order(driver, Order(Hex(14, 10)))
            driver.click("confirm")
            driver.click("watch")
            driver.move(0, 0)
            driver.wait(1.5)
            shown.append(driver.picture())
            driver.press("SPACE")
        pictures.append([picture.tobytes() for picture in shown])
    assert pictures[0] == pictures[1]
    assert len(set(pictures[0])) > 3


def test_after_death_the_battle_waits_then_steps_or_jumps_to_its_end(begin):
    driver = begin("plain", ("classic", "ghost"), ("classic", "ghost"))
    battle = driver.screen
    enter_order(driver, Order(Hex(1, 1), Action.SELF_DESTRUCT))
    finish_turn(driver)
    for turn in range(2, 6):
        driver.wait(1)
        assert battle.seen.turn == turn
        assert all(ship.position for ship in battle.seen.ships)
        driver.click("next-turn")
        driver.until(lambda: battle.animation)
        driver.press("SPACE")
    driver.click("to-the-end")
    driver.until(lambda: driver.screen is not battle)
    assert 0 not in driver.screen.outcome.winners


def test_a_saved_battle_outlives_its_mod(begin, launch, folder):
    begin("plain", ("classic", "plain"))
    shutil.rmtree(folder / "mods")
    driver = launch()
    driver.click("continue-spacewar")
    enter_order(driver, charge(driver.screen.seen))
    finish_turn(driver)
    assert "Turn 2" in driver.reads()


def test_a_home_that_cannot_be_written_still_plays_and_asks_before_quitting(launch, folder):
    folder.write_text("a file where the folder should be", "utf-8")
    driver = launch()
    open_instant_action(driver)
    start_battle(driver)
    enter_order(driver, charge(driver.screen.seen))
    finish_turn(driver)
    driver.press("F12")
    told = " ".join(map(str, driver.window.notices.seconds_left))
    assert "The game keeps trying" in told
    assert "screenshot cannot be saved" in told
    driver.send("on_close")
    assert "would be lost: a match under way" in driver.reads()
    driver.click("yes")
    assert driver.window.closed


def test_a_double_press_does_not_open_the_next_players_view(begin):
    driver = begin("ghost", ("human", "plain"))
    driver.click("ready")
    enter_order(driver, Order(Hex(1, 3)))
    driver.press("ENTER")
    for wait, handed_over in ((0.15, False), (0.6, True)):
        driver.wait(wait)
        driver.send("on_key_press", 0xFF0D, 0)
        assert (driver.screen.seen.seat == 1) == handed_over


def test_the_choices_of_the_last_battle_are_offered_after_a_restart(launch):
    picked = {
        "theme": "pocket",
        "seat-0": ("bot", "hard"),
        "seat-1": ("human", None),
        "seat-2": ("bot", "easy"),
    }
    driver = launch()
    driver.open_menu("spacewar")
    driver.click("instant")
    for key, value in picked.items():
        driver.choose(key, value)
    driver.click("teams")
    driver.click("start")

    driver = launch()
    driver.open_menu("spacewar")
    driver.click("instant")
    assert {key: driver.controls[key].value for key in picked} == picked
    assert driver.screen.options.teams


def test_change_setup_shows_a_resumed_battle_as_it_was_set_up(launch):
    driver = launch()
    open_instant_action(driver)
    driver.choose("seat-0", ("bot", "hard"))
    driver.choose("seat-2", ("sentry", None))
    driver.click("pixel_perfect")
    driver.click("start")
    driver = launch()
    driver.click("continue-spacewar")
    fight_to_the_end(driver, lambda seen: charge(seen, Action.SELF_DESTRUCT))
    driver.click("setup")
    shown = [driver.controls[key].value for key in ("seat-0", "seat-1", "seat-2", "pixel_perfect")]
    assert shown == [("bot", "hard"), ("empty", None), ("sentry", None), True]


def test_teams_of_one_race_are_told_of_before_the_battle(launch, run):
    driver = launch()
    open_instant_action(driver)
    driver.click("teams")
    assert "one race" not in driver.reads()
    driver.choose("seat-0-race", driver.screen.pick.race)
    assert "free-for-all" in driver.reads()
    assert (
        "free-for-all"
        in run("sim", "spacewar", "--teams", "--games", 1, "--bots", "classic,classic")[2]
    )


@pytest.mark.keyboard
@pytest.mark.slow
def test_the_best_aim_is_worked_out_before_it_is_asked_for(begin, monkeypatch):
    driver = begin("plain", ("classic", "plain"))
    click_hex(driver, Hex(3, 3))
    driver.screen.thinking_time = 0
    driver.wait(10)
    planner = driver.screen.planning.planner
    monkeypatch.setattr(aim_search, "PossibleCourses", None)  # which any new work would need
    assert planner.best_aims(planner.focus)


@pytest.mark.keyboard
@pytest.mark.slow
def test_the_worker_finds_the_best_aim_while_the_window_goes_on(begin, monkeypatch):
    driver = begin("plain", ("classic", "plain"))
    battle = driver.screen
    request = aim_search.AimRequest(1, battle.draft.chosen, Hex(3, 3))
    best = finish(aim_search.find_best_aims(battle.seen, request))[0]
    monkeypatch.setattr(aim_search, "PossibleCourses", None)  # so this process cannot do the work
    monkeypatch.setattr(WORKER, "is_on", True)
    try:
        battle.planning.pick(Hex(3, 3))
        battle.handle_letter("a")
        assert battle.draft.target is None
        deadline = time.monotonic() + 60
        while battle.planning.is_awaiting_aim and time.monotonic() < deadline:
            driver.wait(0.05)
    finally:
        WORKER.stop()
    assert battle.draft.target == best


@pytest.mark.keyboard
def test_a_best_aim_that_comes_late_does_not_replace_the_players_own(begin):
    driver = begin("plain", ("classic", "plain"))
    battle = driver.screen
    battle.planning.pick(Hex(3, 3))
    battle.handle_letter("a")
    assert battle.planning.is_awaiting_aim
    battle.planning.pick(Hex(1, 5))
    driver.wait(5)
    assert battle.draft.target == Hex(1, 5)


def test_aiming_shows_the_odds_and_keys_find_the_enemy_and_the_best_aim(begin):
    driver = begin("plain", ("classic", "plain"))
    battle = driver.screen
    click_hex(driver, Hex(3, 3))
    driver.type("e")
    assert battle.cursor.place == battle.seen.ships[1].position.at
    aims = []
    for _press in range(2):
        driver.type("a")
        driver.until(lambda: not battle.planning.is_awaiting_aim)
        odds = battle.planning.planner.odds(Hex(3, 3), battle.draft.target)
        assert f"Hits {len(odds.hits)} of {len(battle.seen.reach(1))}" in driver.reads()
        aims.append(battle.draft.target)
    assert aims[0] != aims[1]


def test_dragging_an_enemy_rehearses_the_turn_and_changes_no_order(begin):
    driver = begin("plain", ("classic", "plain"))
    battle, order = driver.screen, Order(Hex(1, 1), Action.PHASERS, Hex(13, 10))
    enter_order(driver, order)
    there = battle.seen.ships[1].position.at
    drag_hex(driver, there, Hex(12, 10))
    assert "You hit" in driver.reads()
    drag_hex(driver, Hex(12, 10), Hex(14, 6))
    assert "You missed" in driver.reads()
    driver.click("action-phasers")
    click_hex(driver, Hex(1, 1))
    assert "hit you for" in driver.reads()
    driver.wait(0.5)
    whole = driver.picture().tobytes()
    driver.click("moment", 0.3)
    assert driver.picture().tobytes() != whole
    driver.press("ESCAPE")
    assert (battle.dialogs, battle.draft.order, battle.seen.turn) == ([], order, 1)


def test_self_destruct_asks_first(begin):
    driver = begin("plain", ("classic", "plain"))
    enter_order(driver, Order(Hex(1, 1), Action.SELF_DESTRUCT))
    driver.click("confirm")
    driver.press("ENTER")
    driver.wait(1)
    assert (driver.screen.dialogs, driver.screen.seen.order) == ([], None)


def test_the_field_takes_seventy_percent_of_the_window(launch):
    driver = launch(width=1280, height=800)
    for theme, own in (("", ""), ("frontier", "first-claim"), ("sail", "the-strait")):
        driver.open_game("spacewar", 1, theme=theme, map=own)
        start_battle(driver)
        assert driver.screen.chart.width >= 0.7 * driver.window.area.width


@pytest.mark.slow
def test_a_retry_from_the_review_survives_a_restart_and_is_no_best_result(begin, launch):
    driver = begin("plain", ("hard", "plain"))
    fight_to_the_end(driver)
    driver.click("review")
    driver.until(lambda: "retry" in driver.controls)
    driver.press("HOME", "RIGHT")
    driver.click("retry")
    driver.screen.flow.leave_match()
    driver.click("retry")
    driver = launch()
    assert "2 matches" in driver.reads()
    driver.click("continue-spacewar")
    assert driver.screen.seen.turn == 2
    fight_to_the_end(driver, ace)
    assert "Assisted" in driver.reads()
    assert [one.assisted for one in driver.home.scores.results("spacewar")] == [False, True]


@pytest.mark.parametrize("setup_screen", ["instant", "missions"])
def test_enter_starts_a_battle_while_another_is_saved(launch, setup_screen):
    driver = launch()
    open_instant_action(driver)
    start_battle(driver)
    driver.window.go_home()
    driver.open_menu("spacewar")
    driver.click(setup_screen)
    driver.wait(1)
    driver.press("ENTER")
    assert hasattr(driver.screen, "seen")
