import json
import shutil
import stat
import subprocess
import sys
import zipfile
from datetime import date
from random import Random

import pytest

from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.background import finish
from spacewar_arcade.engine.bots import choice_of
from spacewar_arcade.games.battleships.game import GAME
from spacewar_arcade.household import backup as backups
from spacewar_arcade.household.backup import write_backup
from spacewar_arcade.household.restore import restore_backup
from spacewar_arcade.household.under_way import all_under_way, give_up
from spacewar_arcade.storage.folders import Folders
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import InputError, ProblemError
from spacewar_arcade.storage.scores import Result
from tests.helpers import FIXTURES, ROOT
from tests.household.helpers import start_battle

MANIFEST = json.dumps({"format": "spacewar-arcade-backup", "version": 1})


def files_of(folder):
    found = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def players_file(count, name):
    profiles = [{"id": number + 1, "name": name} for number in range(count)]
    return json.dumps({"version": 1, "profiles": profiles})


def win(home, match_id):
    home.scores.record([Result(match_id, 0, "hangman", "food", 70, True, date(2027, 1, 1))])


def belongings(home):
    """Returns what each player has, by their name."""
    found = {}
    for player in home.players.present:
        home.turn_to(player)
        found[player.shown_name] = (
            home.personal.values.language,
            {Autosave.of(home, saved).load(GAME).id for saved in all_under_way(home)},
            {result.match_id for result in home.scores.results("hangman")},
        )
    return found


@pytest.fixture
def household(home, library, write):
    home.players.edit(1, "Ann", "owl")
    home.change(language="de")
    start_battle(home, library)
    win(home, "anns")
    home.turn_to(home.add_player("Ben", "fox"))
    home.change(language="fr")
    start_battle(home, library)
    start_battle(home, library)
    win(home, "bens")
    write("mods/comets/assets/wordlists/comets.txt", "halley")
    write("saves/classes/0123.json", "{}")
    write("cache/large.bin", "can be made again")
    home.switch_mod("comets", on=False)
    return home


@pytest.fixture
def packed(household, tmp_path):
    finish(write_backup(household, tmp_path / "backup.zip"))
    return tmp_path / "backup.zip"


@pytest.fixture
def elsewhere(tmp_path):
    return Home(Folders.under(tmp_path / "elsewhere"))


def test_a_new_computer_gets_everything_but_the_caches(household, packed, elsewhere, folder):
    finish(restore_backup(elsewhere, packed))
    assert belongings(elsewhere) == belongings(household)
    assert elsewhere.folders.switched_off == {"comets"}
    before = files_of(folder)
    after = files_of(elsewhere.folders.data)
    assert before.keys() - after.keys() == {"cache/large.bin"}
    assert {name for name in after if after[name] != before[name]} <= {"scores.sqlite"}


def test_what_an_earlier_release_stored_moves_whole(folder, tmp_path, run, monkeypatch):
    shutil.copytree(FIXTURES / "v1", folder)
    before = files_of(folder)
    assert run("backup", tmp_path / "b.zip")[0] == 0
    monkeypatch.setenv("SPACEWAR_ARCADE_HOME", str(tmp_path / "new"))
    assert run("restore", tmp_path / "b.zip")[0] == 0
    after = files_of(tmp_path / "new")
    assert [name for name in before if before[name] != after[name]] == ["scores.sqlite"]
    assert Home().scores.best("spacewar").points == 740


def test_restoring_twice_changes_nothing(packed, elsewhere):
    finish(restore_backup(elsewhere, packed))
    once = files_of(elsewhere.folders.data)
    report = finish(restore_backup(elsewhere, packed))
    assert (report.files_added, report.results_added, report.files_put_aside) == (0, 0, 0)
    assert files_of(elsewhere.folders.data) == once


def test_a_computer_in_use_keeps_its_own_and_gains_the_rest(household, packed, elsewhere, library):
    elsewhere.players.edit(1, "Cy", "cat")
    start_battle(elsewhere, library)
    win(elsewhere, "cys")
    elsewhere.turn_to(elsewhere.add_player("ben", "frog"))
    elsewhere.change(language="es")
    own_match = start_battle(elsewhere, library)
    own_mod = elsewhere.folders.mods / "comets/assets/wordlists/comets.txt"
    own_mod.parent.mkdir(parents=True)
    own_mod.write_text("encke")
    cys = belongings(elsewhere)["Cy"]

    report = finish(restore_backup(elsewhere, packed))
    theirs = belongings(household)
    assert belongings(elsewhere) == {
        "Cy": cys,
        "ben": ("es", theirs["Ben"][1] | {own_match.id}, {"bens"}),
        "Ann": theirs["Ann"],
    }
    assert elsewhere.problems == []
    assert (own_mod.read_text(), elsewhere.folders.switched_off) == ("encke", set())
    assert (report.aside / "mods/comets/assets/wordlists/comets.txt").read_text() == "halley"


def test_someone_who_only_opened_the_game_gets_their_settings(packed, elsewhere):
    elsewhere.change(language="es")
    report = finish(restore_backup(elsewhere, packed))
    assert belongings(elsewhere)["Ann"][0] == "de"
    assert "language = es" in (report.aside / "spacewar.ini").read_text()


def test_a_renamed_player_is_not_doubled(household, packed):
    household.players.edit(2, "Benjamin", "fox")
    before = belongings(household)
    finish(restore_backup(household, packed))
    assert belongings(household) == before


def test_folders_that_were_moved_do_not_follow_to_the_new_computer(
    home, library, tmp_path, elsewhere
):
    home.change(saves_folder=str(tmp_path / "cloud"), language="de")
    home = Home()
    match = start_battle(home, library)
    finish(write_backup(home, tmp_path / "b.zip"))
    shutil.rmtree(tmp_path / "cloud")
    finish(restore_backup(elsewhere, tmp_path / "b.zip"))
    assert belongings(elsewhere) == {"Player 1": ("de", {match.id}, set())}
    assert not (tmp_path / "cloud").exists()


def restored_in_two_tries(backup, folder, furnish):
    """Yields a home for each step after which a first try can be cut short."""

    def furnished(name):
        home = Home(Folders.under(folder / name))
        furnish(home)
        return home

    steps_in_all = len(list(restore_backup(furnished("whole"), backup)))
    for steps_taken in range(1, steps_in_all):
        home = furnished(f"cut-{steps_taken}")
        steps = restore_backup(home, backup)
        for _ in range(steps_taken):
            next(steps)
        steps.close()
        finish(restore_backup(home, backup))
        yield home


def test_a_restore_that_is_cut_short_is_finished_by_the_next(household, packed, tmp_path):
    wanted = belongings(household)
    for home in restored_in_two_tries(packed, tmp_path, lambda home: home.change(language="es")):
        assert belongings(home) == wanted
        assert home.folders.switched_off == {"comets"}


def test_a_second_try_neither_doubles_a_stranger_nor_switches_their_mod_on(
    home, library, write, tmp_path
):
    match = start_battle(home, library)
    write("mods/comets/assets/wordlists/comets.txt", "halley")
    home.switch_mod("comets", on=False)
    finish(write_backup(home, tmp_path / "b.zip"))

    def furnish(other):
        win(other, "own")
        other.add_player("Cy", "cat")

    for other in restored_in_two_tries(tmp_path / "b.zip", tmp_path, furnish):
        found = belongings(other)
        assert list(found) == ["Player 1", "Cy", "Player 3"]
        assert found["Player 3"][1] == {match.id}
        assert other.folders.switched_off == {"comets"}


@pytest.mark.slow
def test_a_restore_that_is_killed_is_finished_by_the_next():
    harness = [sys.executable, "-m", "tests.support.kill_at_every_step"]
    subprocess.run([*harness, "restore-to-a-household", "--stride", "20"], cwd=ROOT, check=True)


def make_zip(path, members):
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return path


@pytest.mark.parametrize("top", ["", "family/", "Downloads/family 2/"])
@pytest.mark.parametrize("slash", ["/", "\\"])
def test_a_backup_that_was_zipped_again_is_restored_without_litter(
    household, packed, elsewhere, tmp_path, top, slash
):
    members = {f"{top}saves/": "", f"{top}saves/.DS_Store": "x", f"{top}mods/desktop.ini": "x"}
    with zipfile.ZipFile(packed) as archive:
        for name in archive.namelist():
            members[top + name] = archive.read(name)
            members[f"__MACOSX/{top}{name}"] = "x"
    members[f"{top}saves/._battleships.json"] = "x"
    members = {name.replace("/", slash): data for name, data in members.items()}
    finish(restore_backup(elsewhere, make_zip(tmp_path / "again.zip", members)))
    plain = Home(Folders.under(tmp_path / "plain"))
    finish(restore_backup(plain, packed))
    assert files_of(elsewhere.folders.data).keys() == files_of(plain.folders.data).keys()
    assert belongings(elsewhere) == belongings(household)


def test_an_old_backup_neither_doubles_nor_revives_a_match(household, packed):
    played_on, ended = all_under_way(household)
    autosave = Autosave.of(household, played_on)
    match = autosave.load(GAME)
    match.play(0, choice_of(GAME.bot("easy"), match.observe(0), Random(1)))
    autosave.save(match)
    win(household, Autosave.of(household, ended).load(GAME).id)
    give_up(household, ended)
    household.players.remember_as_last(household.player.id)
    report = finish(restore_backup(household, packed))
    [saved] = all_under_way(household)
    assert len(Autosave.of(household, saved).load(GAME).log) == 1
    assert len(files_of(report.aside / "saves")) == 2


def test_a_stranger_with_no_name_is_not_mixed_into_the_first_player(
    household, elsewhere, library, tmp_path
):
    match = start_battle(elsewhere, library)
    win(elsewhere, "strangers")
    finish(write_backup(elsewhere, tmp_path / "b.zip"))
    wanted = belongings(household)
    for _ in range(2):
        report = finish(restore_backup(household, tmp_path / "b.zip"))
        found = belongings(household)
        assert found.pop("Player 3")[1:] == ({match.id}, {"strangers"})
        assert (found, report.players) == (wanted, ["Player 3"])


def test_someone_who_took_a_name_after_the_backup_is_not_doubled(home, library, tmp_path):
    start_battle(home, library)
    finish(write_backup(home, tmp_path / "b.zip"))
    home.players.edit(1, "Ann", "owl")
    home.add_player("Ben", "fox")
    before = belongings(home)
    finish(restore_backup(home, tmp_path / "b.zip"))
    assert belongings(home) == before


@pytest.mark.parametrize(
    ("members", "why"),
    [
        ({"saves/x.json": "{}"}, "no backup"),
        ({"a/backup.json": MANIFEST, "b/backup.json": MANIFEST}, "no backup"),
        ({"backup.json": "[]"}, "no backup"),
        ({"backup.json": MANIFEST.replace("1", "2")}, "newer release"),
        ({"backup.json": MANIFEST, "a.txt": "", "../evil": ""}, "leads outside"),
        ({"backup.json": MANIFEST, "/evil": ""}, "leads outside"),
        ({"backup.json": MANIFEST, "C:\\evil": ""}, "leads outside"),
        ({"backup.json": MANIFEST, "a.txt": "", "players.json": "{"}, "damaged"),
        ({"backup.json": MANIFEST, "players.json": players_file(201, "Ann")}, "damaged"),
        ({"backup.json": MANIFEST, "players.json": players_file(1, "A" * 201)}, "damaged"),
        ({"backup.json": MANIFEST, "a.txt": "", "scores.sqlite": "x" * 999}, "damaged"),
        ({"backup.json": MANIFEST, "a.txt": "x" * 20_000}, "at most"),
    ],
)
def test_a_faulty_backup_is_refused_and_nothing_changes(
    members, why, run, tmp_path, folder, monkeypatch
):
    monkeypatch.setattr(backups, "MAX_BYTES", 10_000)
    code, _out, error = run("restore", make_zip(tmp_path / "b.zip", members))
    assert (code, why in error, "b.zip" in error) == (1, True, True)
    assert not folder.exists()


@pytest.mark.parametrize("saves_folder", ["", "moved"])
def test_damaged_settings_do_not_hold_up_a_restore(
    saves_folder, household, write, elsewhere, tmp_path
):
    write("spacewar.ini", b"[general]\nlanguage\xa0= de\nskin =\0dusk\n")
    finish(write_backup(household, tmp_path / "b.zip"))
    elsewhere.change(saves_folder=saves_folder)
    elsewhere.read_again()
    report = finish(restore_backup(elsewhere, tmp_path / "b.zip"))
    assert (report.players, report.results_added) == (["Ann", "Ben"], 2)
    assert elsewhere.general.values.saves_folder == saves_folder


def test_the_list_of_players_never_grows_too_long_to_be_read(write, folder, packed):
    write("players.json", players_file(200, "Cy"))
    with pytest.raises(InputError, match="200 players"):
        finish(restore_backup(Home(Folders.under(folder)), packed))
    assert len(Home(Folders.under(folder)).players.everyone) == 200


def test_a_damaged_backup_is_refused_whole(packed, elsewhere):
    data = packed.read_bytes()
    with zipfile.ZipFile(packed) as archive:
        last = archive.infolist()[-1]
    at = last.header_offset + 30 + len(last.filename) + last.compress_size // 2
    for damaged in (data[: len(data) // 2], data[:at] + bytes([data[at] ^ 255]) + data[at + 1 :]):
        packed.write_bytes(damaged)
        with pytest.raises(ProblemError, match="damaged"):
            finish(restore_backup(elsewhere, packed))
    assert not elsewhere.folders.data.exists()


def test_a_backup_replaces_no_file_unasked_and_leaves_itself_out(household, folder, run):
    path = folder / "mine.zip"
    path.write_text("precious")
    assert (run("backup", path)[0], path.read_text()) == (1, "precious")
    assert run("backup", path, "--force")[0] == 0
    assert "mine.zip" not in zipfile.ZipFile(path).namelist()


def test_a_backup_that_cannot_be_written_says_so(household, tmp_path):
    (tmp_path / "file").write_text("")
    with pytest.raises(InputError):
        finish(write_backup(household, tmp_path / "file" / "b.zip"))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has neither modes nor free links.")
def test_linked_mods_are_taken_along_and_secrets_stay_private(household, tmp_path, elsewhere):
    (tmp_path / "work").mkdir()
    (tmp_path / "work/mod.yaml").write_text("name: Mine")
    (tmp_path / "work/loop").symlink_to(tmp_path / "work")
    (household.folders.mods / "mine").symlink_to(tmp_path / "work")
    finish(write_backup(household, tmp_path / "b.zip"))
    finish(restore_backup(elsewhere, tmp_path / "b.zip"))
    assert list(files_of(elsewhere.folders.mods / "mine")) == ["mod.yaml"]
    for path in (tmp_path / "b.zip", elsewhere.folders.classes / "0123.json"):
        assert stat.S_IMODE(path.stat().st_mode) == 0o600


def test_the_first_format_of_a_backup_and_of_the_players_opens_whole(home):
    finish(restore_backup(home, FIXTURES / "household/v1-backup.zip"))
    players = [(player.name, player.figure, player.is_removed) for player in home.players.everyone]
    assert players == [("Ann", "owl", False), ("Ben", "fox", False), ("Cy", "cat", True)]
    home.turn_to(home.players.named("Benny"))
    [result] = home.scores.results("battleships")
    assert (result.opponent, home.personal.values.language) == ("person:Ann", "fr")
    assert len(all_under_way(home)) == 1


def test_an_unpacked_backup_is_refused_with_what_to_do(run, tmp_path):
    code, _out, error = run("restore", tmp_path)
    assert (code, "zip it again" in error) == (1, True)


KILLED = """
import os, sys
from pathlib import Path
from spacewar_arcade.household.backup import write_backup
from spacewar_arcade.household.restore import restore_backup
from spacewar_arcade.storage.home import Home

backup = write_backup(Home(), Path(sys.argv[1]))
restore = restore_backup(Home(), Path(sys.argv[2]))
next(backup), next(restore)
os._exit(9)
"""


@pytest.mark.slow
def test_what_a_killed_backup_or_restore_left_is_cleared_but_not_what_one_is_using(
    household, packed, elsewhere, tmp_path, monkeypatch
):
    stick, temporary = tmp_path / "stick", tmp_path / "temporary"
    temporary.mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    monkeypatch.setattr("tempfile.tempdir", str(temporary))
    running = [write_backup(household, stick / "running.zip"), restore_backup(elsewhere, packed)]
    for steps in running:
        next(steps)
    killed = subprocess.run([sys.executable, "-c", KILLED, stick / "killed.zip", packed], cwd=ROOT)
    assert killed.returncode == 9
    assert [len(list(folder.iterdir())) for folder in (stick, temporary)] == [2, 2]

    finish(write_backup(household, stick / "next.zip"))
    for steps in running:
        finish(steps)
    assert sorted(path.name for path in stick.iterdir()) == ["next.zip", "running.zip"]
    assert list(temporary.iterdir()) == []
    assert belongings(elsewhere) == belongings(household)


def test_a_backup_does_not_take_in_another_that_is_being_written(household, folder, tmp_path):
    running = write_backup(household, folder / "running.zip")
    next(running)
    finish(write_backup(household, tmp_path / "b.zip"))
    running.close()
    with zipfile.ZipFile(tmp_path / "b.zip") as archive:
        assert not [name for name in archive.namelist() if ".tmp" in name]
