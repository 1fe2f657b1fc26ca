import shutil

import pytest

from spacewar_arcade.engine.options import SeatChoice
from spacewar_arcade.games.registry import INFOS
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.settings import Settings
from tests.helpers import FIXTURES


def test_each_setting_goes_to_its_own_file_and_comes_back(home, folder):
    home.change(skin="light", volume=35, full_screen=True)
    assert "skin = light" in (folder / "spacewar.ini").read_text("utf-8")
    assert "volume = 35" in (folder / "settings.cfg").read_text("utf-8")
    again = Home()
    assert again.general.values.skin == "light"
    assert (again.display.values.volume, again.display.values.full_screen) == (35, True)
    assert again.problems == []


def test_opening_writes_nothing(home, folder):
    assert home.scores.best("spacewar") is None
    assert not folder.exists()


def test_a_bad_line_costs_only_itself_and_stays_in_the_file(write):
    lines = ["; mine", "Font Size = 115 ; larger", "volume = loud", "volum = 3", "what"]
    path = write("settings.cfg", "\r\n".join(lines))
    home = Home()
    assert (home.display.values.font_size, home.display.values.volume) == (115, 80)
    assert {p.line: p.severity for p in home.problems} == dict.fromkeys((3, 4, 5), "warning")
    assert "did you mean “volume”" in "".join(map(str, home.problems))
    home.change(font_size=130)
    assert path.read_text("utf-8").splitlines()[:5] == [
        lines[0],
        "font_size = 130 ; larger",
        *lines[2:],
    ]


def test_a_newer_file_is_read_but_never_written(write):
    path = write("spacewar.ini", "version = 2\nskin = light\n")
    home = Home()
    assert home.general.values.skin == "light"
    home.change(skin="night")
    assert path.read_text("utf-8") == "version = 2\nskin = light\n"
    assert "newer release" in str(home.notices[0])


def test_an_unreadable_file_is_kept(write, folder):
    write("spacewar.ini", b"\0\1\2")
    home = Home()
    home.change(skin="light")
    assert (folder / "spacewar.ini.kept-1").read_bytes() == b"\0\1\2"
    assert Home().general.values.skin == "light"


def test_saves_and_mods_can_live_elsewhere(write, folder, tmp_path):
    write("spacewar.ini", f'saves_folder = "{tmp_path}/my #1 saves"\nmods_folder = extra\n')
    folders = Home().folders
    assert (folders.saves, folders.mods) == (tmp_path / "my #1 saves", folder / "extra")


def test_a_home_that_cannot_be_written_is_told_once(folder):
    folder.write_text("a file where the folder should be", "utf-8")
    home = Home()
    home.change(volume=10)
    home.change(volume=20)
    assert home.display.values.volume == 20
    assert ["cannot be saved" in str(notice) for notice in home.notices] == [True]


def test_a_game_keeps_its_own_settings(home):
    class Mine(Settings):
        gentle: bool = False

    home.change_game_settings("mine", Mine, gentle=True)
    assert Home(home.folders).game_settings("mine", Mine).gentle
    assert not Home(home.folders).game_settings("other", Mine).gentle


@pytest.mark.parametrize("game", ["battleships", "hangman", "words"])
def test_a_games_settings_of_version_1_are_rewritten_with_nothing_lost(folder, game):
    shutil.copytree(FIXTURES / game / "v1", folder)
    model = INFOS[game].options
    before = Home().game_settings(game, model)
    Home().change_game_settings(game, model, seat_2="easy")
    home = Home()
    assert home.game_settings(game, model) == before.but(seat_2="easy", version=2)
    assert (before.seat_2, home.notices) == ("hard", [])


def test_a_games_settings_of_version_2(folder):
    shutil.copytree(FIXTURES / "v2", folder)
    home = Home()
    last = home.game_settings("words", INFOS["words"].options)
    assert (last.rules, last.family_filter, home.notices) == ("tiny", False, [])
    assert last.taken == [SeatChoice("human", "Inés"), SeatChoice("hard")]
