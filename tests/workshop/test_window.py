"""Live reload, the Mods screen and dropped files."""

import io
import time
from pathlib import Path

import pytest
from PIL import Image

from spacewar_arcade.engine.background import WORKER
from spacewar_arcade.workshop import inventory, last_good
from tests.helpers import FIXTURES
from tests.support.systems import FOLDER_OPENER
from tests.support.tour.workshop import open_item
from tests.workshop.test_sharing import FLEET, NAME, zipped


def change(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def wait_for(driver, done, tries=600):
    driver.window.workshop.is_watching = True
    for _ in range(tries):
        driver.wait(0)
        if done():
            return
        time.sleep(0.02)
    pytest.fail("the change was not noticed")


def watch(driver):
    driver.picture()
    workshop = driver.window.workshop
    wait_for(driver, lambda: workshop._last_good and not workshop._last_good._unread)


def has_colour(driver, colour):
    picture = driver.picture()
    return colour in {found for _, found in picture.getcolors(picture.width * picture.height)}


@pytest.fixture
def new(run):
    return lambda *words: Path(run("new", *words)[1].splitlines()[0])


def start_battle(driver):
    open_item(driver, "themes/mine/theme.yaml", driver.folder.name)
    driver.click("try")
    driver.click("start")
    if "yes" in driver.controls:
        driver.click("yes")
    driver.wait(1)


@pytest.mark.slow
def test_pictures_and_text_change_mid_match_and_rules_with_the_next(launch, new):
    theme = new("theme", "Mine")
    driver = launch()
    watch(driver)
    start_battle(driver)
    battle = driver.screen
    assert not has_colour(driver, (1, 222, 3))
    for name in ("comet", "shade"):
        picture = io.BytesIO()
        Image.new("RGB", (64, 64), (1, 222, 3)).save(picture, "PNG")
        theme.with_name(f"{name}.png").write_bytes(picture.getvalue())
    wait_for(driver, lambda: has_colour(driver, (1, 222, 3)))
    driver.click("ship-0")
    change(theme, "rows: 12", "rows: 8")
    change(theme, "name: Comet", "name: Narwhal")
    change(theme, "name: Shade", "name: Narwhal")
    wait_for(driver, lambda: "Narwhal" in driver.reads())
    assert (driver.screen, battle.seen.theme.rules.field.rows) == (battle, 12)
    start_battle(driver)
    assert driver.screen.seen.theme.rules.field.rows == 8


@pytest.mark.slow
def test_a_bad_edit_keeps_the_last_good_version_and_shows_why(launch, new):
    skin = new("skin", "Mine")
    driver = launch(skin="mine")
    watch(driver)
    list(skin.parent.iterdir())  # Wine reports changes only in folders that were opened since
    change(skin, "radius: 14", "radius: 3")
    wait_for(driver, lambda: driver.window.skin.radius == 3)
    change(skin, 'edge: "#3c6a5a"', "edge: #3c6a5a")
    wait_for(driver, lambda: driver.window.notices.standing)
    assert (f"{skin}:11" in str(driver.window.notices.standing), driver.window.skin.radius) == (
        True,
        3,
    )
    driver.press("F5")
    assert "quotes" in driver.reads()
    change(skin, "edge: #3c6a5a", 'edge: "#010203"')
    wait_for(driver, lambda: driver.window.skin.edge == (1, 2, 3))
    assert driver.window.notices.standing is None


@pytest.mark.slow
def test_a_large_file_is_checked_in_the_worker_and_its_last_good_version_stays(
    launch, new, monkeypatch
):
    skin = new("skin", "Mine")
    driver = launch(skin="mine")
    watch(driver)
    monkeypatch.setattr(last_good, "LARGE_FILE", 10)
    for module in (inventory, last_good):
        monkeypatch.setattr(module, "read_file", None)  # so this process cannot check it
    monkeypatch.setattr(WORKER, "is_on", True)
    try:
        change(skin, "radius: 14", "radius: 3")
        driver.window.workshop.reload()
        assert driver.window.skin.radius == 14
        wait_for(driver, lambda: driver.window.skin.radius == 3, tries=3000)
        change(skin, 'edge: "#3c6a5a"', "edge: #3c6a5a")
        wait_for(driver, lambda: driver.window.notices.standing)
        driver.press("F5")
    finally:
        WORKER.stop()
    assert "quotes" in driver.reads()
    assert driver.window.skin.radius == 3


@pytest.mark.slow
def test_a_catalog_shows_as_it_is_saved(launch, new):
    catalog = new("language", "it")
    driver = launch(language="it")
    change(catalog, 'msgid "Pick a game."\nmsgstr ""', 'msgid "Pick a game."\nmsgstr "Scegli."')
    driver.press("F5")
    assert "Scegli." in driver.reads()


def test_a_level_is_fresh_at_its_start(launch, new):
    level = new("level", "Mine")
    driver = launch()
    open_item(driver, "assets/levels/mine.yaml", driver.folder.name)
    driver.click("try")
    change(level, "quota: 160", "quota: 150")
    driver.press("F5")
    assert driver.screen.world.level_map.level.quota == 150


def test_a_dropped_mod_is_installed_switched_and_replaced_only_if_asked(launch, tmp_path):
    (parcel := tmp_path / "river.zip").write_bytes(zipped({NAME: FLEET}))
    driver = launch()
    driver.send("on_file_drop", 5, 5, [str(parcel)])
    installed = driver.window.library.find(NAME)
    assert installed == driver.folder / "mods/river" / NAME

    parcel.write_bytes(zipped({NAME: FLEET + "# two"}))
    for answer in ("no", "yes"):
        driver.send("on_file_drop", 5, 5, [str(parcel)])
        driver.click(answer)
        assert installed.read_text("utf-8").endswith("# two") == (answer == "yes")

    open_item(driver, NAME, "river")
    driver.click("switch")
    assert not driver.window.library.find(NAME)
    driver = launch()
    assert not driver.window.library.find(NAME)
    open_item(driver, NAME, "river")
    driver.click("switch")
    driver.click("try")
    assert "River" in driver.reads()


def test_a_level_dropped_with_its_mask_is_installed_with_no_complaint(launch):
    driver = launch()
    files = sorted((FIXTURES / "final_hope/v1/assets/levels").iterdir())
    driver.send("on_file_drop", 5, 5, list(map(str, files)))
    assert driver.window.library.find("assets/levels/crater.png")
    assert not driver.screen.dialogs


def test_a_refused_drop_says_why(launch, tmp_path):
    (parcel := tmp_path / "bad.zip").write_bytes(zipped({"../x": ""}))
    driver = launch()
    driver.send("on_file_drop", 5, 5, [str(parcel)])
    assert "outside the mod" in driver.reads()


@pytest.mark.slow
def test_new_pack_and_install_by_buttons(launch, monkeypatch):
    opened = []
    monkeypatch.setattr(FOLDER_OPENER, opened.append)
    driver = launch()
    driver.click("mods")
    driver.click("new")
    driver.choose("kind", "fleet")
    driver.click("name")
    driver.type("Harbour")
    driver.press("ENTER")
    assert driver.screen.chosen.path == driver.folder / "rules/battleships/harbour.yaml"
    driver.click("folder")
    assert opened == [str(driver.folder / "rules/battleships")]
    driver.click("pack")
    driver.click("install")
    driver.type(str(driver.folder / "packed/harbour.zip"))
    driver.press("ENTER")
    assert driver.screen.chosen.root == driver.folder / "mods/harbour"
    assert "played in its place" in driver.reads()


@pytest.mark.slow
def test_everything_built_in_can_be_shown_and_tried(launch):
    driver = launch(width=800, height=480)
    driver.click("mods")
    mods = driver.screen
    for item in {item.kind.name: item for item in mods.items}.values():
        driver.click(f"item-/{item.name}")
        driver.until(lambda: mods.chosen.reading)  # A large file is checked in the background.
        assert "No problems" in driver.reads()
        if "try" in driver.controls:
            driver.click("try")
            assert (driver.screen is not mods, bool(driver.reads())) == (True, True)
            driver.window.show(mods)


def test_what_was_just_added_is_scrolled_into_view(launch, tmp_path):
    (parcel := tmp_path / "river.zip").write_bytes(zipped({NAME: FLEET}))
    driver = launch()
    open_item(driver, "assets/skins/night.yaml")
    driver.send("on_file_drop", 5, 5, [str(parcel)])
    row = driver.controls[f"item-river/{NAME}"]
    assert driver.controls["list-None-0"].rect.point_in_rect(row.rect.center)


def test_a_large_file_is_not_called_sound_before_it_has_been_checked(launch, write, monkeypatch):
    write("rules/battleships/wreck.yaml", "nmae: Wreck\n")
    monkeypatch.setattr(inventory, "LARGE_FILE", 1)
    monkeypatch.setattr("spacewar_arcade.app.mods.screen.Mods.advance", lambda *_: None)
    driver = launch()
    open_item(driver, "rules/battleships/wreck.yaml", driver.folder.name)
    assert driver.screen.chosen.reading is None
    assert "No problems" not in driver.reads()
