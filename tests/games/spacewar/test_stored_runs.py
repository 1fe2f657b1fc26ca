"""A run and a character outlive a second window, a full disk and the mod they came from."""

import shutil
from dataclasses import replace
from datetime import date

import pytest
from PIL import ImageChops

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.rules import Outcome
from spacewar_arcade.games.spacewar.campaign import fights, run_store
from spacewar_arcade.games.spacewar.campaign import run as runs
from spacewar_arcade.games.spacewar.campaign.daily import begin_daily
from spacewar_arcade.games.spacewar.campaign.reader import read_campaign
from spacewar_arcade.games.spacewar.campaign.run_store import RunFile
from spacewar_arcade.games.spacewar.career import progress
from spacewar_arcade.games.spacewar.career.reader import read_character
from spacewar_arcade.games.spacewar.career_files import Career
from spacewar_arcade.games.spacewar.game import GAME
from spacewar_arcade.storage.home import Home
from tests.helpers import PROVING, ROOT, proving
from tests.support.tour.pilot import start_battle, step_of_run

EXPEDITION = read_campaign(Library(), "themes/frontier/campaigns/expedition.yaml")


def open_list(driver, theme="frontier"):
    driver.open_game("spacewar", seed=1, theme=theme, campaign="expedition")


def go_to_the_first_fight(driver):
    while "board" not in driver.controls:
        step_of_run(driver)


def win_twice_in_another_window():
    file = RunFile.of(Home(), EXPEDITION)
    return file.save(replace(file.load(), wins=2, turns=20))


def test_a_stale_window_leaves_the_run_and_the_battle_of_another_alone(launch):
    driver = launch()
    open_list(driver)
    start_battle(driver)
    theirs = win_twice_in_another_window()
    their_battle = fights.match_of(GAME, runs.travel(theirs, 0))
    RunFile.of(Home(), EXPEDITION).battle().begin(their_battle)
    go_to_the_first_fight(driver)
    ours = driver.screen.flow.run

    file = RunFile.of(Home(), EXPEDITION)
    assert (file.load(), file.battle().load(GAME).id) == (theirs, their_battle.id)
    assert ours.id != theirs.id
    file.document.retire()
    match_id = driver.screen.table.match_id
    driver = launch()
    driver.click("continue-spacewar")
    assert (driver.screen.flow.run, driver.screen.table.match_id) == (ours, match_id)


def test_a_run_that_was_played_on_under_the_question_is_not_given_up(launch):
    driver = launch()
    open_list(driver)
    start_battle(driver)
    driver.press("ESCAPE")
    driver.click("start")
    theirs = win_twice_in_another_window()
    driver.click("yes")
    assert RunFile.of(Home(), EXPEDITION).load() == theirs
    assert run_store.records(driver.home.scores, EXPEDITION) == []


def test_a_run_begun_on_a_full_disk_continues_and_is_saved_later(launch, disk):
    driver = launch()
    disk.is_full = True
    open_list(driver)
    start_battle(driver)
    run = driver.screen.run
    driver.window.go_home()
    driver.click("continue-spacewar")
    assert driver.screen.run == run
    driver.send("on_close")
    assert "would be lost: a run under way" in driver.reads()
    driver.click("no")
    disk.is_full = False
    driver.wait(0.1)
    assert RunFile.of(Home(), EXPEDITION).load() == run


@pytest.fixture
def mod(folder):
    """A theme that has the expedition, and its own copy of every picture."""
    theme = folder / "mods/rim/themes/rim"
    shutil.copytree(ROOT / "themes/frontier", theme, ignore=shutil.ignore_patterns("locale"))
    return folder / "mods/rim"


def picture_of_the_battle(launch):
    driver = launch(width=800, height=480, reduced_motion=True)
    open_list(driver, "rim")
    driver.click("continue")
    driver.wait(1)
    return driver.picture()


@pytest.mark.parametrize("how", ["deleted by hand", "uninstalled under an older release's run"])
@pytest.mark.slow
def test_a_run_keeps_its_pictures_and_its_place_in_the_list(launch, mod, run, how):
    driver = launch()
    open_list(driver, "rim")
    start_battle(driver)
    go_to_the_first_fight(driver)
    before = picture_of_the_battle(launch)
    if how == "deleted by hand":
        shutil.rmtree(mod)
    else:
        shutil.rmtree(driver.home.folders.kept_media)
        assert run("uninstall", "rim")[0] == 0

    driver = launch(width=800, height=480, reduced_motion=True)
    driver.click("play-spacewar")
    driver.click("campaigns")
    driver.click("campaign-rim/expedition")
    assert driver.controls["start"].disabled
    driver.click("continue")
    driver.wait(1)
    assert ImageChops.difference(before, driver.picture()).getbbox() is None


def test_a_backdrop_that_is_gone_is_left_out(launch):
    driver = launch(width=800, height=480)
    canvas = driver.window.drawing
    driver.screen.paint_backdrop = lambda canvas: None
    driver.window.repaint()
    bare = driver.picture()
    driver.screen.paint_backdrop = lambda _: canvas.picture(
        "gone.jpg", driver.window.area, cover=True
    )
    driver.window.repaint()
    assert ImageChops.difference(bare, driver.picture()).getbbox() is None


def test_mods_have_no_say_in_the_daily_run(launch, write):
    shipped = (ROOT / "themes/frontier/campaigns/expedition.yaml").read_text("utf-8")
    easier = shipped.replace("medal_repair:", "medal_repair: 99 #")
    write("mods/easy/themes/frontier/campaigns/expedition.yaml", easier)
    driver = launch()
    open_list(driver)
    assert driver.screen.charter.campaign.medal_repair == 99
    driver.click("daily")
    run = driver.screen.run
    assert run == replace(begin_daily(EXPEDITION, date.today()), id=run.id)


@pytest.mark.parametrize("lost", [0, 3, 90])
def test_the_crew_mends_no_more_than_was_lost(lost):
    run = runs.travel(runs.after_story(runs.begin(EXPEDITION, 1)), 0)
    seen = fights.match_of(GAME, run).observe(0)
    flagship = replace(seen.ships[0], shields=seen.ships[0].shields - lost)
    seen = replace(seen, ships=(flagship,), outcome=Outcome((0,), ()), turn=2)
    damage_left = runs.after_fight(run, seen).fleet[0].damage
    assert runs.mended_after(run, seen) == lost - damage_left


def test_two_windows_battles_both_count_for_a_character(home):
    here = Career.begin(home, progress.new_character("Ora", "Ora", "proving", proving(), "plain"))
    there = Career(Home(), here.path, here.character)
    there.advance(lambda character: character.but(xp=character.xp + 300))
    here.advance(lambda character: character.but(xp=character.xp + 50))
    assert read_character(PROVING, here.path).character.xp == here.character.xp == 350
