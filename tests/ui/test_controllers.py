from random import Random

import pytest

from spacewar_arcade.engine.bots import choice_of
from spacewar_arcade.games.final_hope.rules.controls import Keys
from spacewar_arcade.games.registry import TURN_GAMES
from tests.helpers import FIXTURES
from tests.support.gamepad import Gamepad

LEVEL = str(FIXTURES / "final_hope/v1/assets/levels/crater.yaml")


@pytest.fixture
def driver(launch):
    return launch()


@pytest.fixture
def pad(driver):
    return Gamepad(driver)


def pick_letters(pad, text):
    for letter in text:
        offered = [own.upper() for own in pad.driver.top._offer()]
        pad.choose(f"letter-{offered.index(letter)}")


def play_until_over(pad, move):
    driver, view = pad.driver, pad.driver.screen
    while driver.screen is view:
        if view.animation or not view.table.awaited:
            driver.wait(0.3)
        else:
            move(view)
    assert driver.screen.outcome


def test_the_strip_shows_buttons_only_while_they_are_in_use(driver, pad):
    assert "Enter" in driver.reads().splitlines()
    pad.press("dpright")
    assert {"A", "B", "Enter"} & set(driver.reads().splitlines()) == {"A", "B"}
    driver.move(5, 5)
    assert "Enter" in driver.reads().splitlines()


def test_a_system_with_no_input_devices_is_no_fault(driver):
    def find():
        raise FileNotFoundError("/dev/input")

    driver.window.controllers.find = find
    driver.window.controllers.look()
    driver.wait(0.1)
    assert not driver.window.controllers.are_plugged_in


def test_a_held_stick_repeats_in_a_menu_but_not_behind_another_window(driver, pad):
    pad.choose("settings")
    pad.go_to("volume")
    pad.tilt(-0.9, 0.3)
    driver.wait(0.6)
    volume = driver.home.display.values.volume
    driver.send("on_deactivate")
    driver.wait(0.6)
    pad.press("dpleft")
    assert driver.home.display.values.volume == volume <= 60


@pytest.mark.slow
def test_a_name_is_entered_and_a_battle_is_fought(driver, pad):
    pad.choose("play-spacewar", "more", "career", "new", "name")
    pick_letters(pad, "ADX")
    pad.press("x")
    pick_letters(pad, "A")
    pad.press("b")
    pad.choose("create")
    assert driver.screen.career.character.name == "ADA"
    pad.choose("start")

    def move(battle):
        pad.press("lefttrigger") if battle.draft.chosen == "none" else None
        goal, draft = battle.draft.flights[-1], battle.draft
        for axis, less, more in ((0, "dpup", "dpdown"), (1, "dpleft", "dpright")):
            while gap := goal[axis] - (battle.cursor.place or battle.cursor.home)[axis]:
                pad.press(more if gap > 0 else less)
        pad.press("a", "y")
        if not draft.order:
            pad.go_to("action-none")
            pad.press("a")
        pad.press("a")
        assert battle.draft is not draft

    play_until_over(pad, move)


def test_battleships_is_played(driver, pad):
    driver.open_game("battleships", 1, fleet="small")
    pad.choose("start")
    pad.press("y", "a")
    shots = []

    def move(battle):
        shots.append(battle.board_input.cursor)
        pad.press("a", "dpright", *["dpdown"] * (len(shots) % battle.seen.sea.columns == 0))

    play_until_over(pad, move)
    assert len(set(shots)) == len(shots) > 3


def test_hangman_is_played(driver, pad):
    driver.open_game("hangman", 1, words="animals")
    view = driver.screen
    pad.press("dpdown", "dpright")
    assert view.layer.focus_key.startswith("key-")
    for letter in "eaoirnstlcmudphgbkfwyvxzjq":
        if not view.seen.board.is_over:
            pad.choose(f"key-{letter}")
            assert letter in view.seen.board.guessed


def test_a_word_is_laid_and_played(driver, pad):
    driver.open_game("words", 1, rules="tiny")
    pad.choose("start")
    driver.until(lambda: getattr(driver.screen, "pending", None) and driver.screen.table.awaited)
    view = driver.screen
    word = choice_of(TURN_GAMES["words"].bot("greedy"), view.seen, Random(1)).tiles
    pad.press(*["dpleft"] * (view.pending.cursor[1] - word[0].column), "righttrigger")
    pick_letters(pad, "".join(tile.letter for tile in word))
    pad.press("b", "a")
    assert view.seen.scores[0] > 0


def test_the_stick_steers_and_unplugging_pauses(driver, pad):
    driver.open_game("final-hope", level=LEVEL)
    play = driver.screen
    start = play.world.runner.at
    pad.tilt(0.7, 0.7)
    driver.wait(0.3)
    moved = play.world.runner.at - start
    assert moved.x == pytest.approx(moved.y, rel=0.2) and moved.x > 5  # noqa: PT018
    pad.hold("righttrigger", True)
    assert play.keyboard.keys() == Keys.UP | Keys.RIGHT | Keys.RUN
    pad.plug("on_disconnect")
    assert ("Paused" in driver.reads(), play.keyboard.is_idle) == (True, True)
    pad.plug("on_connect")
    pad.press("a", "y")
    assert (play.dialogs, play.world.phase) == ([], "ready")
