"""A household at the real window."""

import shutil
from datetime import date, timedelta
from random import Random

import pytest

from spacewar_arcade.engine.bots import choice_of
from spacewar_arcade.games.battleships.game import GAME
from spacewar_arcade.games.registry import INFOS
from spacewar_arcade.household.under_way import all_under_way
from spacewar_arcade.storage.scores import Result
from tests.helpers import FIXTURES
from tests.household.helpers import start_battle
from tests.support.tour.household import add_player

ANN, BEN, CY = 1, 2, 3


def name_the_first_player(driver, name):
    driver.click("players")
    driver.click("edit-1")
    driver.type(name)
    driver.press("ENTER", "ESCAPE")


def become(driver, player_id):
    driver.window.go_home()
    if driver.home.player.id != player_id:
        driver.click(f"player-{player_id}")


def make_moves(driver, count):
    """Plays the battle on the screen, and returns its id and how far it has come."""
    flow = driver.screen.flow
    for _ in range(count):
        driver.until(lambda: flow.table.outcome or 0 in flow.table.to_act)
        if flow.table.outcome:
            break
        flow.table.play(choice_of(GAME.bot("normal"), flow.table.observe(), Random(1)))
    driver.until(lambda: flow.table.outcome or 0 in flow.table.to_act)
    return flow.match.id, len(flow.match.log)


def start_a_battle(driver, opponent=None):
    driver.window.go_home()
    driver.click("play-battleships")
    if opponent:
        driver.click("more")
        driver.click(f"seat_2-{opponent}")
    driver.click("start")


def battles_of(driver, player_id):
    """Continues each of the player's battles from the list, and returns what it found there."""
    become(driver, player_id)
    found = {}
    for index in range(len(all_under_way(driver.home))):
        driver.window.go_home()
        driver.click("matches")
        driver.click(f"match-{index}")
        match = driver.screen.flow.match
        found[match.id] = (len(match.log), match.players[1].bot)
    return found


@pytest.mark.slow
def test_three_players_share_a_laptop_through_a_restart_a_backup_and_a_restore(
    launch, folder, tmp_path
):
    driver = launch()
    name_the_first_player(driver, "Ann")
    add_player(driver, "Ben", "fox")
    driver.click("settings")
    driver.choose("language", "de")
    driver.choose("font_size", 115)
    driver.press("ESCAPE")
    add_player(driver, "Cy", "cat")
    assert "Play" in driver.reads()

    # Ann chooses the hard bot, and nobody else gets it.
    wanted = {ANN: {}, BEN: {}, CY: {}}
    starts = [(ANN, "hard", "hard"), (BEN, None, "easy"), (CY, "normal", "normal")]
    starts += [(ANN, None, "hard"), (CY, None, "normal"), (BEN, None, "easy")]
    for moves, (player, chosen, bot) in enumerate(starts, 1):
        become(driver, player)
        start_a_battle(driver, chosen)
        match_id, log_length = make_moves(driver, moves)
        wanted[player][match_id] = (log_length, bot)
    become(driver, CY)
    driver.click("match-0")
    finished, _length = make_moves(driver, 200)
    driver.until(lambda: "rematch" in driver.controls)
    del wanted[CY][finished]

    def check_everyone():
        assert {player: battles_of(driver, player) for player in wanted} == wanted
        for player, results, word in ((ANN, 0, "Play"), (BEN, 0, "Spielen"), (CY, 1, "Play")):
            become(driver, player)
            assert len(driver.home.scores.results("battleships")) == results
            assert word in driver.reads().split("\n")
            assert driver.home.display.values.font_size == (115 if player == BEN else 100)

    driver = launch()
    assert "Cy" in driver.reads().split("\n")
    check_everyone()

    driver.click("settings")
    driver.click("backup")
    driver.until(lambda: "yes" in driver.controls)
    [backup] = driver.home.folders.backups.iterdir()
    stick = shutil.copy(backup, tmp_path / "stick.zip")
    driver.close()
    shutil.rmtree(folder)

    driver = launch()
    driver.click("settings")
    driver.click("restore")
    driver.paste(str(stick))
    driver.press("ENTER")
    driver.until(lambda: "go-on" in driver.controls)
    assert "Ann, Ben, and Cy" in driver.reads()
    driver.click("go-on")
    check_everyone()


def test_removing_a_player_asks_first_and_can_be_undone(launch):
    driver = launch()
    add_player(driver, "Ben", "fox")
    start_battle(driver.home, driver.window.library)
    driver.click("players")
    driver.click("remove-2")
    driver.press("ENTER")
    assert driver.home.player.name == "Ben"
    driver.click("remove-2")
    driver.click("yes")
    assert (driver.home.player.id, "player-2" in driver.controls) == (1, False)
    driver.click("players")
    assert "remove-1" not in driver.controls
    driver.click("bring-back-2")
    driver.click("choose-2")
    assert "continue-battleships" in driver.controls


def test_a_taken_name_is_refused_in_place(launch):
    driver = launch()
    add_player(driver, "Ben", "fox")
    add_player(driver, "ben", "cat")
    assert "Someone is called Ben already." in driver.reads()
    assert driver.top.typed.text == "ben"


def test_giving_up_asks_first(launch):
    driver = launch()
    assert "Under way" not in driver.reads()
    assert {"record", "replays", "matches"} & set(driver.controls) == {"record", "replays"}
    start_battle(driver.home, driver.window.library)
    driver.window.go_home()
    driver.click("matches")
    driver.click("give-up-0")
    driver.press("ENTER")
    assert len(all_under_way(driver.home)) == 1
    driver.click("give-up-0")
    driver.click("yes")
    assert "No match is under way." in driver.reads()


def test_todays_result_is_copied_and_a_new_day_comes_by_itself(launch, monkeypatch):
    driver = launch()
    assert driver.controls["copy-today"].disabled
    driver.home.scores.record([Result("a", 0, "battleships", "daily", 4, True, date.today())])
    driver.window.go_home()
    driver.click("copy-today")
    assert "Battleships: " in driver.window.get_clipboard_text()
    monkeypatch.setattr("spacewar_arcade.engine.daily.today", lambda: date.today() + timedelta(1))
    driver.wait(0.1)
    assert driver.controls["copy-today"].disabled


def test_a_faulty_backup_is_refused_in_the_window(launch, tmp_path):
    (tmp_path / "b.zip").write_text("no zip")
    driver = launch()
    driver.click("settings")
    driver.click("restore")
    driver.paste(str(tmp_path / "b.zip"))
    driver.press("ENTER")
    driver.until(lambda: "damaged" in driver.reads())


RELEASED_HOMES = ("v1", "battleships/v1", "final_hope/v1", "hangman/v1", "words/v1", "household/v1")


@pytest.mark.slow
@pytest.mark.parametrize("sample", RELEASED_HOMES)
def test_what_a_release_stored_is_listed_and_goes_on_for_the_first_player(launch, folder, sample):
    shutil.copytree(FIXTURES / sample, folder)
    driver = launch(language="en")
    home = driver.home
    results = home.scores.everyones_results(game=None)
    saves = all_under_way(home)
    assert results
    assert saves
    add_player(driver, "Newcomer", "ghost")
    assert [home.scores.results(game) for game in INFOS] == [[]] * 5
    # A class's lesson is the computer's.
    assert all_under_way(home) == [saved for saved in saves if saved.slot.startswith("class-")]

    become(driver, 1)
    assert all_under_way(home) == saves
    for saved in saves:
        driver.window.go_home()
        driver.click("matches")
        assert "Has problems" not in driver.reads()
        driver.click(f"match-{[other.path for other in all_under_way(home)].index(saved.path)}")
        driver.until(lambda: type(driver.screen).__name__ != "WaitingScreen")
        assert driver.screen.game_id == saved.game_id
    driver.window.go_home()
    driver.click("record")
    assert "No result yet" not in driver.reads()
    assert home.scores.everyones_results(game=None) == results
