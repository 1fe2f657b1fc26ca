"""Endless runs, assists, timed acts, friends' ghosts and the editor, in the window."""

import shutil
from datetime import date

import pytest

from spacewar_arcade.games.final_hope.content.levels import find_level_map
from spacewar_arcade.games.final_hope.endless.run import variant_of
from spacewar_arcade.games.final_hope.rules.levels.surfaces import Surface
from spacewar_arcade.household.under_way import all_under_way
from tests.support.tour.battleships_pilot import drag
from tests.support.tour.final_hope import cheat, lose, win

QUICK = {
    "quota": 40,
    "start": [50, 100],
    "relay": [50, 60],
    "wells": [{"at": [90, 100], "power": 99}],
}
GOLD = {"medals": {"gold": 9, "silver": 5, "bronze": 1}}


@pytest.fixture
def driver(launch):
    return launch(width=800, height=480)


def open_menu(driver, button):
    driver.open_game("final-hope", 1)
    driver.show_choices()
    driver.click(button)


@pytest.mark.parametrize("mode", ["endless", "daily"])
@pytest.mark.slow
def test_a_run_goes_on_after_a_restart_and_enters_its_own_top_ten(driver, launch, mode):
    if mode == "daily":
        driver.click("daily-final-hope")
    else:
        open_menu(driver, "endless")
        driver.click("endless")
    driver.press("R")
    cheat(driver)
    driver = launch()
    driver.click("daily-final-hope" if mode == "daily" else "continue-final-hope")
    driver.click("upgrade-1")
    run = driver.screen.mode.run
    assert (run.cleared, len(run.upgrades)) == (1, 1)
    while hasattr(driver.screen, "world"):
        lose(driver)
    (result,) = driver.home.scores.results("final-hope")
    variant = variant_of(date.today() if mode == "daily" else None)
    assert (result.variant, result.points) == (variant, run.points)
    driver.click("next")
    assert all_under_way(driver.home) == []


def test_an_assist_slows_time_and_keeps_its_score_apart(driver, level):
    level(folder="assets/levels", **QUICK, **GOLD)
    driver.open_game("final-hope", level="yard")
    play = driver.screen
    driver.press("ESCAPE")
    driver.click("settings")
    driver.choose("pace", 50)
    driver.press("ESCAPE", "ESCAPE", "LEFT")
    driver.wait(2)
    assert play.world.ticks == pytest.approx(60, abs=2)
    play.prefer(pace=100)
    win(driver)
    progress = play.mode.catalog.progress
    assert (progress.top("yard"), progress.medal("yard")) == ([], None)
    assert (len(progress.top("yard", assisted=True)), progress.is_finished("yard")) == (1, True)


def test_an_act_ends_with_totals_a_suit_for_all_golds_and_a_timed_run(driver, level):
    path = level(folder="assets/levels", act=3, **QUICK, **GOLD)
    shutil.copy(path, path.with_name("zone.yaml"))
    driver.open_game("final-hope", level="yard")
    for _ in range(2):
        assert not driver.screen.scene.is_golden
        win(driver)
        driver.click("next")
    assert "The golden suit is yours" in driver.reads()
    driver.click("timed")
    driver.press("LEFT")
    driver.wait(5)
    assert driver.screen.scene.is_golden
    driver.press("R")
    for _ in range(2):
        win(driver)
    first, both = driver.screen.splits
    assert first - (both - first) == pytest.approx(50, abs=3)
    driver.screen.back()
    driver.click(next(key for key in driver.controls if key.startswith("act-3")))
    assert driver.screen.splits == [first, both]


def test_a_ghost_is_exported_and_raced_on_another_computer(driver, launch, folder, tmp_path):
    driver.open_game("final-hope", level="0-training-yard")
    win(driver)
    driver.press("ESCAPE")
    driver.click("export")
    sent = shutil.copy(next((folder / "exports").iterdir()), tmp_path)
    shutil.rmtree(folder)
    driver = launch()
    open_menu(driver, "levels")
    (tmp_path / "bad.ghost").write_text("{}", "utf-8")
    driver.send("on_file_drop", 0, 0, [str(tmp_path / "bad.ghost")])
    assert "damaged" in driver.reads()
    driver.press("ESCAPE")
    driver.send("on_file_drop", 0, 0, [sent])
    assert driver.screen.level_map.id == "0-training-yard"
    assert len(driver.screen.scene.rival) > 100


def test_a_level_is_painted_timed_tried_and_saved_as_plain_files(driver, library, run, folder):
    open_menu(driver, "levels")
    driver.click("new")
    editor, spot = driver.screen, driver.controls["board"].spot
    drag(driver, spot((10, 120)), spot((390, 120)))
    assert "cannot be reached" in driver.reads()
    driver.click("undo")
    driver.click("ground-ice")
    drag(driver, spot((10, 120)), spot((390, 120)))
    driver.click("tab-things")
    for thing, places in (
        ("listener", [(50, 250), (90, 250)]),
        ("crate", [(300, 250), (350, 250)]),
    ):
        driver.click(f"thing-{thing}")
        for place in places:
            driver.click_at(*spot(place))
    driver.click_at(*spot((350, 250)), button=4)
    driver.click("tab-goal")
    driver.click("suggest")
    driver.until(lambda: not editor.autopilot_job)
    driver.click("try")
    win(driver)
    driver.click("save")
    level_map = find_level_map(library, "my-level")[0]
    assert level_map.level.model_copy(update={"mask": ""}) == editor.draft.level
    assert level_map.surface(level_map.place((200, 120))) == Surface.ICE
    assert (len(level_map.level.crates), len(level_map.level.drones[0].route)) == (1, 2)
    assert level_map.level.time > level_map.level.medals.gold > 0
    assert "Errors: 0. Warnings: 0." in run("check", folder / "assets/levels")[1]
    assert driver.home.scores.results("final-hope") == []


def test_an_edited_level_keeps_its_comments_its_rules_and_its_picture(driver, level):
    path = level(folder="assets/levels", rules={"pack": 60})
    before, mask = path.read_text("utf-8") + "# mine\n", path.with_suffix(".png").read_bytes()
    path.write_text(before, "utf-8")
    open_menu(driver, "levels")
    driver.click("level-yard")
    driver.click("edit")
    driver.click("tab-goal")
    driver.click("time-more")
    driver.click("save")
    assert path.read_text("utf-8") == before.replace("time: 60", "time: 65")
    assert path.with_suffix(".png").read_bytes() == mask


def test_leaving_an_endless_level_is_no_free_retry(driver):
    open_menu(driver, "endless")
    driver.click("endless")
    driver.press("LEFT")
    driver.wait(1)
    driver.press("ESCAPE")
    driver.click("leave")
    driver.click("yes")
    driver.click("continue-endless")
    assert driver.screen.mode.run.is_assisted
