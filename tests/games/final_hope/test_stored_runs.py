"""An endless run outlives a second window, midnight, a full disk and its mod."""

import shutil
from dataclasses import replace
from datetime import date, timedelta

import pytest

from spacewar_arcade.games.final_hope.endless.run import EndlessRun, variant_of
from spacewar_arcade.games.final_hope.endless.run_store import (
    document_for_new,
    document_of,
    latest_endless,
)
from spacewar_arcade.household.under_way import all_under_way, give_up, summary_of
from spacewar_arcade.storage.home import Home
from tests.helpers import FIXTURES
from tests.support.tour.final_hope import cheat, lose


@pytest.fixture
def driver(launch):
    return launch(width=800, height=480)


def open_menu(driver):
    driver.open_game("final-hope", 1)
    driver.show_choices()
    driver.click("endless")


def play_on_in_another_window(cleared):
    home = Home()
    saved = latest_endless(home)
    document = document_of(home, saved) if saved else document_for_new(home, day=None)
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
    home = Home()
    stored = [document_of(home, saved).read() for saved in all_under_way(home)]
    assert sorted(stored, key=lambda run: run.cleared) == [ours, theirs]
    assert (ours.cleared, ours.id == theirs.id) == (1, False)


def test_a_stale_menu_continues_the_run_as_it_is_now(driver):
    play_on_in_another_window(cleared=0)
    open_menu(driver)
    driver.picture()
    play_on_in_another_window(cleared=4)
    driver.click("continue-endless")
    assert driver.screen.mode.run.cleared == 4


def test_a_new_run_leaves_the_others_and_giving_one_up_keeps_its_score(driver):
    first = play_on_in_another_window(cleared=4)
    open_menu(driver)
    driver.click("endless")
    second = driver.screen.mode.run
    open_menu(driver)
    driver.click("continue-endless")
    assert driver.screen.mode.run.id == second.id != first.id
    home = driver.home
    _latest, older = all_under_way(home)
    assert str(summary_of(home, older).state.wording) == "Level 5, 4,000 points"
    give_up(home, older)
    assert [result.points for result in home.scores.results("final-hope")] == [4000]
    assert len(all_under_way(home)) == 1


def test_yesterdays_daily_run_outlives_todays_and_each_counts_for_its_day(driver):
    yesterday = date.today() - timedelta(days=1)
    old = replace(EndlessRun.new(1, yesterday), cleared=2, points=900)
    document_for_new(Home(), yesterday).save(old)
    driver.click("daily-final-hope")
    while hasattr(driver.screen, "world"):
        lose(driver)
    driver.click("next")
    assert "Level 1, 0 points" in driver.reads()
    driver.click("match-0")
    assert driver.screen.mode.run.id == old.id
    while hasattr(driver.screen, "world"):
        lose(driver)
    driver.click("next")
    assert "2 days in a row" in driver.reads()
    results = driver.home.scores.results("final-hope")
    assert (results[1].variant, results[1].points) == (variant_of(yesterday), 900)


@pytest.mark.parametrize("version", ["v1", "v2", "v2-choosing"])
def test_a_released_run_is_continued_from_the_launcher(launch, folder, version):
    shutil.copytree(FIXTURES / "final_hope" / version / "saves", folder / "saves")
    driver = launch()
    [saved] = all_under_way(driver.home)
    run = document_of(driver.home, saved).read()
    assert f"Level {run.cleared + 1}, " in driver.reads()
    driver.click("match-0")
    if "upgrade-0" in driver.controls:
        driver.click("upgrade-0")
    assert driver.screen.mode.run.id == run.id


def test_a_damaged_run_says_so_on_the_launcher_and_a_ghost_is_not_listed(launch, write):
    write("saves/final-hope/endless.json", '{"version": 2')
    write("saves/final-hope/0123abcd.ghost", "{}")
    driver = launch()
    assert len(all_under_way(driver.home)) == 1
    driver.click("match-0")
    assert "damaged" in driver.reads()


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
