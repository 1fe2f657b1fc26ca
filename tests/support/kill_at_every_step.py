"""Kills a backup, a restore or the migration to players before each of its steps on the disk.

Nothing that the home had may be gone after the kill. Done again, the task must leave the home as
if it had never been cut short.
"""

import argparse
import multiprocessing
import shutil
import sys
import tempfile
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from itertools import count
from pathlib import Path

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.background import finish
from spacewar_arcade.household.backup import write_backup
from spacewar_arcade.household.restore import restore_backup
from spacewar_arcade.storage.folders import Folders
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.players import Profile
from spacewar_arcade.storage.scores import Result
from tests.helpers import FIXTURES
from tests.household.helpers import start_battle
from tests.support.killing import die_after

# These are compared by what they say, or may rightly differ after a second try.
_NOT_COMPARED = ("scores.sqlite", "scores.sqlite-journal", "players.json", "not-restored")


@dataclass(frozen=True)
class Task:
    furnish: Callable[[Path], None]  # It is given the home, and may put a backup beside it.
    do: Callable[[Home], None]


def _open(folder: Path) -> Home:
    return Home(Folders.under(folder))


def _backup_beside(folder: Path) -> Path:
    return folder.with_name("backup.zip")


def _play_a_little(home: Home, font_size: int) -> None:
    match = start_battle(home, Library())
    result = Result(f"before-{match.id}", 0, "battleships", "standard", 7, True, date(2026, 11, 1))
    home.scores.record([result])
    home.change(font_size=font_size)


def _furnish_loner(folder: Path) -> None:
    """Gives someone with no name a class, a character, and a mod that is switched off."""
    shutil.copytree(FIXTURES / "hangman/v3/saves/classes", folder / "saves/classes")
    shutil.copytree(FIXTURES / "v1/saves/characters", folder / "saves/characters")
    shutil.copytree(FIXTURES / "mod", folder / "mods/proving")
    home = _open(folder)
    home.switch_mod("proving", on=False)
    _play_a_little(home, font_size=115)


def _furnish_household(folder: Path) -> None:
    _furnish_loner(folder)
    home = _open(folder)
    home.players.edit(home.player.id, "Ada", "owl")
    home.turn_to(home.add_player("Bo", "cat"))
    _play_a_little(home, font_size=130)


def _pack(furnish: Callable[[Path], None], beside: Path) -> None:
    with tempfile.TemporaryDirectory() as other:
        furnish(Path(other))
        finish(write_backup(_open(Path(other)), _backup_beside(beside)))


def _furnish_new_computer(folder: Path) -> None:
    _pack(_furnish_household, beside=folder)
    _open(folder).change(width=900, skin="light")  # The game has only been opened here.


def _furnish_other_household(folder: Path) -> None:
    _pack(_furnish_loner, beside=folder)
    home = _open(folder)
    _play_a_little(home, font_size=85)
    home.add_player("Cy", "fox")


def _back_up(home: Home) -> None:
    finish(write_backup(home, home.folders.backups / "own.zip"))


def _restore(home: Home) -> None:
    finish(restore_backup(home, _backup_beside(home.folders.data)))


def _become_a_household(home: Home) -> None:
    assert home.scores.everyones_results(game=None), "the results are gone"
    if not home.players.find("Bo"):
        home.players.add("Bo", "cat")
    home.players.remember_as_last(home.players.named("Bo").id)


def _migration_of(sample: str) -> Task:
    def furnish(folder: Path) -> None:
        shutil.copytree(FIXTURES / sample, folder)

    return Task(furnish, _become_a_household)


TASKS = {
    "backup": Task(_furnish_household, _back_up),
    "restore-to-a-new-computer": Task(_furnish_new_computer, _restore),
    "restore-to-a-household": Task(_furnish_other_household, _restore),
    "migration-from-scores-1": _migration_of("v1"),
    "migration-from-scores-2": _migration_of("hangman/v1"),
}


@dataclass(frozen=True)
class Holdings:
    players: tuple[Profile, ...]
    results: list[Result]
    files: dict[Path, object]


def _contents(path: Path) -> object:
    if path.suffix != ".zip":
        return path.read_bytes()
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _holdings(folder: Path) -> Holdings:
    home = _open(folder)
    results = home.scores.everyones_results(game=None)
    assert not home.notices, home.notices
    files = {}
    for path in folder.rglob("*"):
        place = path.relative_to(folder)
        if path.is_file() and path.suffix != ".tmp" and place.parts[0] not in _NOT_COMPARED:
            files[place] = _contents(path)
    return Holdings(home.players.everyone, results, files)


def _check_nothing_is_gone(before: Holdings, after: Holdings, folder: Path) -> None:
    assert after.results[: len(before.results)] == before.results, "a result is gone"
    assert len(after.players) >= len(before.players), "a player is gone"
    aside = [_contents(path) for path in folder.glob("not-restored/**/*") if path.is_file()]
    for place, contents in before.files.items():
        assert after.files.get(place) == contents or contents in aside, f"{place} is gone"


def _differences(found: Holdings, wanted: Holdings) -> list[str]:
    places = found.files.keys() | wanted.files.keys()
    differing = [str(path) for path in places if found.files.get(path) != wanted.files.get(path)]
    if found.players != wanted.players:
        differing.append("the players")
    if found.results != wanted.results:
        differing.append("the results")
    return sorted(differing)


def _live(name: str, folder: Path, steps: int) -> None:
    tempfile.tempdir = str(folder.parent)  # What a killed restore has unpacked is removed with it.
    die_after(steps)
    TASKS[name].do(_open(folder))


def kill_at_every_step(name: str, scratch: Path, stride: int) -> int:
    """Returns the number of kills."""
    task = TASKS[name]
    # A fork has the modules and validators of the undisturbed try, and so takes a moment.
    processes = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    original = scratch / "original"
    original.mkdir(parents=True)
    task.furnish(original / "home")

    def fresh_home(label: object) -> Path:
        return shutil.copytree(original, scratch / str(label)) / "home"

    before = _holdings(fresh_home("before"))
    undisturbed = fresh_home("undisturbed")
    task.do(_open(undisturbed))
    wanted = _holdings(undisturbed)
    faults = {}
    kills = 0
    for steps in count(0, stride):
        folder = fresh_home(steps)
        victim = processes.Process(target=_live, args=(name, folder, steps))
        victim.start()
        victim.join()
        assert victim.exitcode != 1, f"{name} failed"
        if victim.exitcode == 0:
            break
        kills += 1
        _check_nothing_is_gone(before, _holdings(folder), folder)
        task.do(_open(folder))
        if differing := _differences(_holdings(folder), wanted):
            faults[steps] = differing
    assert not faults, f"{name} ends differently after a kill at these steps: {faults}"
    return kills


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tasks", nargs="*", default=list(TASKS))
    parser.add_argument("--stride", type=int, default=1, help="steps from one kill to the next")
    asked = parser.parse_args()
    for name in asked.tasks:
        with tempfile.TemporaryDirectory() as scratch:
            kills = kill_at_every_step(name, Path(scratch), asked.stride)
        print(f"{name}: killed {kills} times", flush=True)


if __name__ == "__main__":
    main()
