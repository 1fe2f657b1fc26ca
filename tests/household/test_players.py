import json
import shutil
from datetime import date

import pytest

from spacewar_arcade.engine.results import store_results
from spacewar_arcade.engine.rules import HUMAN, Player
from spacewar_arcade.engine.tables.local import LocalTable
from spacewar_arcade.games.battleships.options import BattleshipsOptions
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import InputError
from spacewar_arcade.storage.scores import NO_PLAYER, Result
from tests.helpers import FIXTURES
from tests.household.helpers import finished_battle


def test_someone_alone_needs_no_file(home, folder):
    assert [player.shown_name for player in home.players.present] == ["Player 1"]
    assert not folder.exists()


def test_a_new_player_inherits_nothing_but_the_size_of_the_window(home):
    home.change(language="de", skin="day", font_size=130, volume=5, width=900)
    home.change_game_settings("battleships", BattleshipsOptions, seat_2="hard")
    home.scores.record([Result("m", 0, "hangman", "food", 70, True, date(2027, 1, 1))])
    first = home.player

    home.turn_to(home.add_player("Ben", "fox"))
    shown = home.display.values
    assert (home.personal.values.language, home.personal.values.skin) == ("auto", "night")
    assert (shown.font_size, shown.volume, shown.width) == (100, 80, 900)
    assert home.game_settings("battleships", BattleshipsOptions).seat_2 == "easy"
    assert (home.scores.results("hangman"), home.scores.best("hangman")) == ([], None)
    assert [result.points for result in home.scores.top("hangman", "food")] == [70]

    home.change(language="fr", font_size=85)
    home.turn_to(first)
    assert (home.personal.values.language, home.display.values.font_size) == ("de", 130)
    assert home.game_settings("battleships", BattleshipsOptions).seat_2 == "hard"


def test_mods_and_classes_belong_to_the_computer(home):
    classes = home.folders.classes
    home.turn_to(home.add_player("Ben", "fox"))
    home.switch_mod("comets", on=False)
    assert home.folders.classes == classes
    assert Home().folders.switched_off == {"comets"}


def test_a_moved_saves_folder_holds_every_players_saves(home, tmp_path):
    home.change(saves_folder=str(tmp_path / "cloud"))
    home = Home()
    home.turn_to(home.add_player("Ben", "fox"))
    assert home.folders.saves.is_relative_to(tmp_path / "cloud")


def test_what_a_release_stored_is_the_first_players(folder):
    shutil.copytree(FIXTURES / "v1", folder)
    home = Home()
    home.add_player("Ben", "fox")
    assert (home.personal.values.skin, home.scores.best("spacewar").points) == ("dusk", 740)
    assert (home.folders.characters / "Ora.chr").exists()
    home.turn_to(home.players.named("ben"))
    assert (home.scores.best("spacewar"), home.folders.characters.exists()) == (None, False)


@pytest.mark.parametrize("name", ["", "  ", "ben", " BEN ", "Player 1"])
def test_a_name_must_be_given_and_be_free(home, name):
    home.add_player("Ben", "fox")
    with pytest.raises(InputError):
        home.add_player(name, "cat")
    assert len(Home().players.everyone) == 2


@pytest.mark.parametrize("name", ["../../x", "CON", "a/b", "{name}", "Zoë"])
def test_a_name_never_becomes_a_path(home, folder, name):
    home.turn_to(home.add_player(name, "fox"))
    assert home.folders.saves == folder / "saves" / "players" / "2"
    assert Home().players.named(name).id == 2


def test_a_removed_player_keeps_everything_and_can_come_back(home):
    ben = home.add_player("Ben", "fox")
    home.turn_to(ben)
    home.change(language="fr")
    home.players.remember_as_last(ben.id)
    home.players.remove(ben.id)

    home = Home()
    assert (home.player.id, home.players.find("Ben")) == (1, None)
    assert home.add_player("Cy", "cat").id == 3
    home.players.bring_back(ben.id)
    home.turn_to(home.players.named("Ben"))
    assert home.personal.values.language == "fr"


def test_two_windows_each_add_a_player(home):
    other = Home()
    home.add_player("Ben", "fox")
    other.add_player("Cy", "cat")
    assert [player.name for player in Home().players.present] == ["Player 1", "Ben", "Cy"]


def test_a_damaged_list_loses_only_the_names(home, folder):
    home.add_player("Ben", "fox")
    (folder / "players.json").write_text("{")
    home = Home()
    assert "players.json:1" in str(home.notices[0])
    assert [player.id for player in home.players.present] == [1, 2]
    assert home.add_player("Cy", "cat").id == 3
    assert (folder / "players.json.kept-1").read_text() == "{"


def test_a_list_from_a_newer_release_is_never_written(folder, write):
    text = json.dumps({"version": 99})
    write("players.json", text)
    with pytest.raises(InputError):
        Home().add_player("Ben", "fox")
    assert (folder / "players.json").read_text() == text


def credits(home, library, names, players=(HUMAN, HUMAN)):
    match = finished_battle(library, players, names)
    store_results(home, match.game, LocalTable(match))
    results = home.scores.everyones_results("battleships")
    return [(r.player_id, r.opponent) for r in results if r.match_id == match.id]


def test_each_seat_is_credited_to_its_player(home, library):
    home.players.edit(1, "Ann", "owl")
    ben = home.add_player("Ben", "fox")
    home.add_player("Cy", "cat")
    assert credits(home, library, ["cy", "Ben"]) == [(3, "person:Ben"), (2, "person:Cy")]
    assert credits(home, library, ["", "Gran"]) == [(1, "person:Gran"), (NO_PLAYER, "person:Ann")]
    assert credits(home, library, ["Gran", "Ann"]) == [
        (NO_PLAYER, "person:Ann"),
        (1, "person:Gran"),
    ]
    home.players.edit(ben.id, "Benjamin", "fox")
    assert credits(home, library, ["Ann", "Ben"]) == [(1, "person:Benjamin"), (2, "person:Ann")]


def test_a_player_who_was_removed_during_a_match_keeps_its_result(home, library):
    home.players.edit(1, "Ann", "owl")
    home.players.remove(home.add_player("Ben", "fox").id)
    assert credits(home, library, ["Ann", "Ben"]) == [(1, "person:Ben"), (2, "person:Ann")]


def test_a_guest_in_the_first_seat_is_not_the_only_player(home, library):
    home.players.edit(1, "Ann", "owl")
    assert [player_id for player_id, _ in credits(home, library, ["Gran", "Pop"])] == [
        NO_PLAYER
    ] * 2


def test_a_lone_human_is_whoever_is_playing(home, library):
    home.add_player("Ben", "fox")
    assert credits(home, library, ["Ben", ""], (HUMAN, Player("easy"))) == [(1, "bot:easy")]


def test_the_command_line_chooses_a_player(home, run):
    home.turn_to(home.add_player("Ben", "fox"))
    home.change(language="de")
    for arguments in (("--player", "ben", "paths"), ("paths", "--player", "BEN")):
        assert "Spielstände" in run(*arguments)[1]
    assert "Saves" in run("--language", "en", "paths", "--player", "Ben")[1]
    assert "Saves" in run("paths")[1]
    assert run("paths", "--player", "Bem") == (
        1,
        "",
        "there is no player “Bem” (did you mean “Ben”?)\n",
    )
    assert run("check")[0] == 0
