import shutil

import pytest

from spacewar_arcade.games.spacewar.rules.state import Action
from tests.helpers import FIXTURES
from tests.support.tour.pilot import (
    ace,
    charge,
    enter_order,
    fight_to_the_end,
    finish_turn,
    open_roster,
)


@pytest.fixture
def veteran(launch, folder, write):
    shutil.copytree(FIXTURES / "mod", folder / "mods/proving")

    def veteran(old="", new=""):
        text = (FIXTURES / "original.chr").read_text("utf-8").replace(old, new)
        path = write("saves/characters/ora.chr", text)
        driver = launch()
        open_roster(driver)
        driver.click("character-0")
        return driver, path

    return veteran


@pytest.mark.slow
def test_create_win_a_promotion_spend_a_point_and_find_it_all_after_a_restart(launch):
    driver = launch()
    open_roster(driver)
    driver.click("new")
    driver.type("Zo: 7/Жан")
    driver.press("ENTER")
    driver.type("0077")
    driver.press("BACKSPACE", "ENTER")
    driver.choose("seat-0-bot", "classic")
    driver.click("teams")
    games = 0
    while "start" in driver.controls:
        games += 1
        driver.click("start")
        fight_to_the_end(driver, ace)
        driver.click("onward")
    assert "Zo: 7/Жан now holds the rank of Ensign." in driver.reads()
    driver.click("onward")
    driver.click("plus-torpedo")
    before = driver.screen.career.character

    driver = launch()
    open_roster(driver)
    driver.click("character-0")
    character = driver.screen.career.character
    assert character == before
    assert (character.name, character.ship, character.games, character.torpedo) == (
        "Zo: 7/Жан",
        "007",
        games,
        35,
    )
    assert (driver.controls["seat-0-bot"].value, driver.controls["teams"].value) == (
        "classic",
        True,
    )
    for fact in ("Ensign", "4 bonus points to spend", f"Experience: {character.xp:,}"):
        assert fact in driver.reads()


def test_a_battle_that_ends_just_before_a_crash_counts_once(veteran, launch):
    driver, _ = veteran("- sentry", "- null")
    driver.click("start")
    enter_order(driver, charge(driver.screen.seen, Action.SELF_DESTRUCT))
    driver.click("confirm")
    driver.click("yes")
    driver.until(lambda: driver.screen.animation)

    driver = launch()
    driver.click("continue-spacewar")
    driver.until(lambda: "onward" in driver.controls)
    driver.click("onward")
    assert driver.screen.career.character.games == 9
    assert "continue" not in driver.controls


def test_a_character_has_its_own_battle_under_way(veteran):
    driver, _ = veteran()
    driver.click("start")
    assert [player and player.bot for player in driver.screen.table.players] == [
        None,
        "normal",
        None,
    ]
    enter_order(driver, charge(driver.screen.seen))
    finish_turn(driver)
    driver.press("ESCAPE")
    driver.click("leave")
    driver.click("continue")
    assert (driver.screen.seen.turn, driver.screen.seen.me.identity.stats.shields) == (2, 130)


def test_save_as_offers_the_loaded_name_cancels_and_asks_before_overwriting(veteran, write):
    driver, path = veteran()
    other = write("saves/characters/other.chr", "precious")
    driver.click("save-as")
    assert driver.top.typed.text == "ora"
    driver.type("nope")
    driver.press("ESCAPE")
    driver.click("save-as")
    driver.type("Other")
    for answer, kept in (("no", True), ("yes", False)):
        driver.press("ENTER")
        driver.click(answer)
        assert (other.read_text("utf-8") == "precious") == kept
    assert sorted(path.parent.iterdir()) == [path, other]
    assert "Ora Finch" in other.read_text("utf-8")


@pytest.mark.keyboard
def test_a_held_key_repeats_in_a_name_and_escape_cancels(veteran):
    driver, path = veteran()
    driver.click("tab-captain")
    for last_key, name in (("ESCAPE", "Ora Finch"), ("ENTER", "Ora Fé")):
        driver.click("rename-name")
        driver.press("END", "BACKSPACE")
        for _ in range(3):
            driver.send("on_text_motion", 0xFF08)
        driver.type("é")
        driver.press(last_key)
        assert driver.screen.career.character.name == name
        assert name in path.read_text("utf-8")


def test_reset_asks_first(veteran):
    driver, _ = veteran()
    driver.click("tab-statistics")
    for answer, games in (("no", 8), ("yes", 0)):
        driver.click("reset")
        driver.click(answer)
        assert (driver.screen.career.character.games, driver.screen.career.character.xp) == (
            games,
            5000,
        )


@pytest.mark.parametrize(
    "gone", [("theme: proving", "theme: gone"), ("race: random", "race: gone")]
)
def test_a_replacement_is_offered_and_kills_are_kept(veteran, gone):
    driver, path = veteran(*gone)
    assert "“gone”" in driver.reads()
    driver.click("accept")
    driver.click("tab-statistics")
    assert "vanished\n2" in driver.reads()
    assert ("gone" in path.read_text("utf-8"), "kills-ghost: 3" in path.read_text("utf-8")) == (
        False,
        True,
    )


def test_impossible_upgrades_are_shown_with_their_line(veteran):
    driver, _ = veteran("engine: 6", "engine: 60")
    assert "ora.chr:9: error" in driver.reads()
    driver.click("remedy")
    assert driver.screen.career.character.engine == 10


def test_help_takes_its_numbers_from_the_theme(veteran, write):
    theme = (FIXTURES / "mod/themes/proving/theme.yaml").read_text("utf-8")
    write("themes/proving/theme.yaml", theme + "rules: {ship: {collision_damage: 77}}\n")
    driver, _ = veteran()
    driver.press("F1")
    driver.click("page-1")
    assert "deals 77 damage" in driver.reads()


def test_deleting_asks_first_and_takes_the_battle_under_way_too(veteran, folder):
    driver, path = veteran()
    driver.click("start")
    battle = driver.screen.flow.autosave.path
    open_roster(driver)
    driver.click("delete-0")
    driver.press("ENTER")
    assert path.exists()
    assert battle.exists()
    driver.click("delete-0")
    driver.click("yes")
    assert not path.exists()
    assert not battle.exists()
    assert "No characters yet" in driver.reads()


@pytest.mark.parametrize("is_damaged", [False, True])
def test_a_battle_under_way_must_be_given_up_before_the_next(veteran, is_damaged):
    driver, _ = veteran()
    driver.click("start")
    flow = driver.screen.flow
    battle = flow.autosave.path
    if is_damaged:
        battle.write_text("{", "utf-8")
    flow.leave_match()
    assert "continue" in driver.controls
    assert "start" not in driver.controls
    driver.click("give-up")
    driver.press("ENTER")
    assert battle.exists()
    driver.click("give-up")
    driver.click("yes")
    assert "start" in driver.controls
    assert len(list(battle.parent.iterdir())) == (1 if is_damaged else 0)


@pytest.mark.parametrize("way", ["launcher", "roster"])
def test_a_renamed_character_keeps_its_battle_under_way(veteran, launch, way):
    driver, path = veteran()
    games = driver.screen.career.character.games
    driver.click("start")
    path.rename(path.with_name("the best.chr"))
    driver = launch()
    if way == "roster":
        open_roster(driver)
        driver.click("character-0")
    driver.click("continue" if way == "roster" else "continue-spacewar")
    fight_to_the_end(driver, lambda seen: charge(seen, Action.SELF_DESTRUCT))
    assert f"games played: {games + 1}" in path.with_name("the best.chr").read_text("utf-8")
