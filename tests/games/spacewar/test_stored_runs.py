"""A run and a character outlive a second window, a full disk and the mod they came from."""

import shutil
from dataclasses import replace
from datetime import date, timedelta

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
from spacewar_arcade.household.under_way import all_under_way, give_up, summary_of
from spacewar_arcade.storage.home import Home
from tests.games.spacewar.test_campaigns import at_first_fight
from tests.helpers import FIXTURES, PROVING, ROOT, proving
from tests.support.tour.pilot import go_to_the_first_fight, start_battle
from tests.support.tour.spacewar_plans import await_dangers, await_preview

EXPEDITION = read_campaign(Library(), "themes/frontier/campaigns/expedition.yaml")


def open_list(driver, theme="frontier"):
    driver.open_game("spacewar", seed=1, theme=theme, campaign="expedition")


def win_twice_in_another_window():
    file = RunFile.latest(Home(), EXPEDITION)
    return file.save(replace(file.load(), wins=2, turns=20))


def test_a_stale_window_leaves_the_run_and_the_battle_of_another_alone(launch):
    driver = launch()
    open_list(driver)
    start_battle(driver)
    theirs = win_twice_in_another_window()
    their_battle = fights.match_of(GAME, runs.travel(replace(theirs, path=(0,)), 0))
    RunFile.latest(Home(), EXPEDITION).battle().begin(their_battle)
    go_to_the_first_fight(driver)
    ours = driver.screen.flow.run

    file = RunFile.latest(Home(), EXPEDITION)
    assert (file.load(), file.battle().load(GAME).id) == (theirs, their_battle.id)
    assert ours.id != theirs.id
    file.document.retire()
    match_id = driver.screen.table.match_id
    driver = launch()
    driver.click("continue-spacewar")
    assert (driver.screen.flow.run, driver.screen.table.match_id) == (ours, match_id)


def test_a_new_run_leaves_the_others_and_continue_offers_the_latest(launch):
    driver = launch()
    open_list(driver)
    driver.click("start")
    first = driver.screen.run
    driver.press("ESCAPE")
    driver.click("start")
    go_to_the_first_fight(driver)
    second = driver.screen.flow.run
    assert first.id != second.id

    driver = launch()
    open_list(driver)
    driver.click("continue")
    assert driver.screen.flow.run == second
    driver.window.go_home()
    assert len(all_under_way(driver.home)) == 2
    assert "Stage 1 of" in driver.reads()
    driver.click("match-1")
    assert driver.screen.run == first


def test_a_released_run_is_listed_and_giving_it_up_keeps_its_wins(home, write):
    text = (FIXTURES / "spacewar/v1-run.json").read_text("utf-8")
    path = write("saves/spacewar/campaign@sail@mine.json", text)
    charter = run_store.runs_of_missing_campaigns(home, installed=())["sail/mine"]
    file = RunFile.latest(home, charter)
    file.battle().begin(fights.match_of(GAME, file.load()))
    [saved] = all_under_way(home)
    assert str(summary_of(home, saved).state.wording).startswith("Stage 2 of")
    give_up(home, saved)
    assert list(path.parent.glob("*.json*")) == []
    [result] = run_store.records(home.scores, charter)
    assert (result.won, run_store.wins_in(result)) == (False, 1)


def test_a_damaged_run_says_so_on_the_launcher(launch, write):
    write("saves/spacewar/campaign@frontier@expedition.json", '{"version": 1')
    driver = launch()
    assert "Has problems" in driver.reads()
    driver.click("match-0")
    assert "damaged" in driver.reads()


def test_each_daily_run_has_its_own_save_and_ends_on_the_launcher(launch):
    driver = launch()
    yesterdays = begin_daily(EXPEDITION, date.today() - timedelta(1))
    RunFile.for_new(driver.home, yesterdays).save(yesterdays)
    driver.click("daily-spacewar")
    todays = driver.screen.run
    driver.press("ESCAPE")
    driver.click("daily-spacewar")
    assert driver.screen.run == todays
    assert len(all_under_way(driver.home)) == 2

    driver.screen.flow.go(replace(runs.travel(todays, 0), phase="lost"))
    driver.click("onward")
    assert "0 points" in driver.reads()
    driver.click("match-0")
    assert driver.screen.run == yesterdays
    driver.screen.flow.go(replace(runs.travel(yesterdays, 0), phase="lost"))
    driver.click("onward")
    assert "2 days in a row" in driver.reads()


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
    assert RunFile.latest(Home(), EXPEDITION).load() == run


@pytest.fixture
def mod(folder):
    """A theme that has the expedition, and its own copy of every picture."""
    theme = folder / "mods/rim/themes/rim"
    shutil.copytree(ROOT / "themes/frontier", theme, ignore=shutil.ignore_patterns("locale"))
    return folder / "mods/rim"


def settled_picture(driver):
    """The marks and the preview are worked out in slices, so they must be waited for."""
    driver.until(lambda: driver.screen.draft)
    await_dangers(driver)
    await_preview(driver)
    driver.wait(1)
    return driver.picture()


def picture_of_the_battle(launch):
    driver = launch(width=800, height=480, reduced_motion=True)
    open_list(driver, "rim")
    driver.click("continue")
    return settled_picture(driver)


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
    driver.open_menu("spacewar")
    driver.click("campaigns")
    driver.click("campaign-rim/expedition")
    assert driver.controls["start"].disabled
    driver.click("continue")
    assert ImageChops.difference(before, settled_picture(driver)).getbbox() is None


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
    easier = shipped.replace("slots: 4", "slots: 9")
    write("mods/easy/themes/frontier/campaigns/expedition.yaml", easier)
    driver = launch()
    open_list(driver)
    assert driver.screen.loaded.campaign.slots == 9
    driver.window.go_home()
    driver.click("daily-spacewar")
    run = driver.screen.run
    assert run == replace(begin_daily(EXPEDITION, date.today()), id=run.id)


@pytest.mark.parametrize("lost", [0, 3, 90])
def test_the_crew_mends_no_more_than_was_lost(lost):
    run = at_first_fight()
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
