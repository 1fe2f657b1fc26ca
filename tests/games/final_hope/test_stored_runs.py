"""An endless run outlives a second window, midnight, a full disk and its mod."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from spacewar_arcade.games.final_hope.endless.run import EndlessRun, run_document, variant_of
from spacewar_arcade.storage.home import Home
from tests.support.tour.final_hope import cheat


@pytest.fixture
def driver(launch):
    return launch(width=800, height=480)


def open_menu(driver):
    driver.open_game("final-hope", 1)
    driver.click("endless")


def play_on_in_another_window(cleared):
    document = run_document(Home(), is_daily=False)
    run = replace(document.read() or EndlessRun.new(1), cleared=cleared, points=4000)
    document.save(run)
    return run


def test_a_stale_window_does_not_set_a_run_back(driver):
    open_menu(driver)
    driver.click("endless")
    theirs = play_on_in_another_window(cleared=4)
    mode = driver.screen.mode
    cheat(driver)
    ours = mode.run
    first = run_document(Home(), is_daily=False)
    assert first.read() == theirs
    first.retire()
    assert run_document(Home(), is_daily=False).read() == ours
    assert (ours.cleared, ours.id == theirs.id) == (1, False)


def test_a_stale_menu_asks_about_and_continues_the_run_as_it_is_now(driver):
    play_on_in_another_window(cleared=0)
    open_menu(driver)
    driver.picture()
    play_on_in_another_window(cleared=4)
    driver.click("endless")
    assert "Start a new run?" in driver.reads()
    driver.click("no")
    driver.click("continue-endless")
    assert driver.screen.mode.run.cleared == 4


def test_yesterdays_daily_run_continues_and_is_not_ended_unasked(driver):
    yesterday = date.today() - timedelta(days=1)
    run_document(Home(), is_daily=True).save(
        replace(EndlessRun.new(1, yesterday), cleared=2, points=900)
    )
    open_menu(driver)
    driver.click("continue-daily")
    assert (driver.screen.mode.run.day, driver.screen.mode.run.cleared) == (yesterday, 2)
    open_menu(driver)
    driver.click("daily")
    assert driver.home.scores.results("final-hope") == []
    driver.click("yes")
    [result] = driver.home.scores.results("final-hope")
    assert (result.variant, result.points) == (variant_of(yesterday), 900)
    assert run_document(Home(), is_daily=True).read().day == date.today()


def test_a_run_from_a_newer_release_stays_where_it_is(driver, write):
    path = write("saves/final-hope/endless.json", '{"version": 99}')
    open_menu(driver)
    assert "continue-endless" not in driver.controls
    assert path.read_text("utf-8") == '{"version": 99}'


@pytest.mark.slow
def test_a_run_keeps_the_upgrades_of_a_mod_that_is_gone(launch, write):
    fuse = "upgrades: {fuses: {name: Box of fuses, text: Five more., lives: 5}}"
    mod = write("mods/fuses/rules/final_hope/endless/standard.yaml", fuse)
    driver = launch()
    open_menu(driver)
    driver.click("endless")
    driver.screen.mode.take_upgrade("fuses")
    mod.unlink()
    driver = launch()
    open_menu(driver)
    driver.click("continue-endless")
    assert "Spare fuses: 5." in driver.reads()


def test_a_level_won_on_a_full_disk_is_asked_about_and_stored_later(driver, disk):
    driver.open_game("final-hope", level="0-training-yard")
    disk.is_full = True
    cheat(driver)
    driver.send("on_close")
    assert "would be lost: your latest results" in driver.reads()
    driver.click("no")
    disk.is_full = False
    driver.send("on_close")
    assert driver.window.closed
    assert [result.variant for result in Home().scores.results("final-hope")] == ["0-training-yard"]


def test_the_warning_for_leaving_shows_on_leaving_and_not_on_pausing(driver):
    open_menu(driver)
    driver.click("endless")
    driver.press("LEFT")
    driver.wait(0.2)
    driver.press("ESCAPE")
    assert "spare fuse" not in driver.reads()
    driver.click("leave")
    assert "spare fuse" in driver.reads()
