"""Keys and controller buttons of one's own."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.gamepad import Gamepad


def bind(driver, row, *keys):
    driver.click("settings")
    driver.click("keys")
    driver.click(row)
    for name, modifiers in keys:
        driver.press(name, modifiers=modifiers)
    driver.press("ESCAPE", "ESCAPE")


def focus(driver):
    return driver.top.layer.focus_key


@pytest.mark.keyboard
def test_a_letter_stands_for_an_arrow_repeats_and_is_not_typed(launch):
    from arcade import key

    driver = launch(width=1280, height=800)
    bind(driver, "key-RIGHT", ("Q", 0))
    assert driver.home.display.values.own_keys == "Q:RIGHT"
    driver.top.layer.focus(driver.controls["play-spacewar"])
    driver.type("q")
    assert (focus(driver), driver.screen.dialogs) == ("play-words", [])
    driver.strike(key.Q, "q", repeats=2)
    assert focus(driver) == "play-final-hope"
    driver.press("LEFT")
    assert focus(driver) == "play-hangman"


@pytest.mark.keyboard
def test_a_letter_is_a_letter_in_a_field_and_another_key_still_stands_in(launch):
    from spacewar_arcade.ui.dialogs.common import NameDialog

    driver = launch(own_keys="j = backspace; f2:Enter")
    names = []
    driver.screen.open(NameDialog("Name", "", "Go", names.append))
    driver.type("jo")
    driver.press("F2")
    assert names == ["jo"]


@pytest.mark.keyboard
def test_one_key_can_stand_for_a_chord_and_be_freed_again(launch):
    from arcade import key

    driver = launch(width=1280, height=800)
    bind(driver, "other", ("LCTRL", 0), ("I", key.MOD_CTRL), ("H", 0))
    driver.type("h")
    assert "page-0" in driver.controls
    driver.press("ESCAPE")
    bind(driver, "key-CTRL+I", ("UP", 0), ("G", 0))
    assert driver.home.display.values.own_keys == "G:CTRL+I"
    driver.click("settings")
    driver.click("keys")
    driver.click("reset")
    assert driver.home.display.values.own_keys == ""


def test_a_games_own_letters_are_listed_and_can_be_moved(launch):
    driver = launch(width=1280, height=800)
    driver.open_menu("spacewar")
    from spacewar_arcade.ui.dialogs.rebinding import KeysDialog

    driver.screen.open(KeysDialog())
    assert "Point at the next enemy." in driver.reads()
    driver.click("key-E")
    driver.type("p")
    assert driver.home.display.values.own_keys == "P:E"


def test_a_pair_that_cannot_be_used_is_told_and_costs_only_itself(launch):
    driver = launch(own_keys="shfit:enter escape:tab n:tab")
    driver.wait(0)
    told = " ".join(map(str, [*driver.home.notices, *driver.window.notices.seconds_left]))
    assert ("SHFIT:ENTER" in told, "ESCAPE:TAB" in told) == (True, True)
    driver.type("n")
    assert focus(driver) == "play-words"


def test_a_and_b_can_be_swapped_and_any_button_can_take_a_job(launch):
    driver = launch(width=1280, height=800)
    pad = Gamepad(driver)
    driver.click("settings")
    driver.click("keys")
    driver.click("swap")
    driver.click("button-back")
    pad.press("x")
    pad.press("a")
    pad.press("a")
    assert driver.screen.dialogs == []
    assert ("B", "Choose") in driver.window.controllers.hints([("Enter", "Choose")])
    pad.press("x")
    assert "page-0" in driver.controls


@given(st.text("abxy:, =+CTRLJ8_backstart", max_size=30))
def test_any_setting_leaves_each_job_one_button_and_reads_back_the_same(text):
    from spacewar_arcade.ui import bindings

    jobs = bindings.read_buttons(text)
    assert sorted(jobs.values()) == sorted(bindings.BUTTONS)
    assert bindings.read_buttons(bindings.with_button(text, jobs["a"], "a")) == jobs
    unused = bindings.Keystroke(ord("z"))
    rewritten = bindings.with_key(text, unused, unused.symbol)
    assert bindings.read_keys(rewritten).stand_ins == bindings.read_keys(text).stand_ins
