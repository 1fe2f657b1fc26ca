"""Kills the game just before a random step of its writing to the disk, and starts it again.

Each job goes on for ever from what it finds, and yields how much of it is finished. Started again,
it must find that much done, or one step more.
"""

import argparse
import multiprocessing
import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from random import Random
from typing import Any

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.mods import installed_mods
from spacewar_arcade.engine.background import finish
from spacewar_arcade.games.hangman.content.lists.shelf import load_list
from spacewar_arcade.games.hangman.lessons.classes import ClassFile
from spacewar_arcade.games.spacewar.campaign import run_store
from spacewar_arcade.workshop.bundles import gather
from spacewar_arcade.workshop.installing import install
from tests.support.display import virtual_display
from tests.support.driver import Driver
from tests.support.tour import hangman, pilot, words
from tests.support.tour.workshop import open_item

Job = Callable[[Driver], Iterator[int]]
_WRITES = ("os.rename", "os.remove", "os.rmdir", "sqlite3.connect")


def expedition(driver: Driver) -> Iterator[int]:
    """Counts the fights won."""
    while True:
        driver.window.go_home()
        if "continue-spacewar" in driver.controls:
            driver.click("continue-spacewar")
        else:
            driver.open_game("spacewar", theme="frontier", campaign="expedition")
            driver.choose("difficulty", "outing")
            pilot.start_battle(driver)
        while type(driver.screen).__name__ != "EndingScreen":
            run = driver.screen.flow.run
            ended = [
                r
                for r in run_store.records(driver.home.scores, run.charter)
                if r.match_id != run.id
            ]
            yield sum(map(run_store.wins_in, ended)) + run.wins
            pilot.step_of_run(driver)


def a_class(driver: Driver) -> Iterator[int]:
    """Counts the letters guessed in all its lessons."""
    if not ClassFile.all(driver.home):
        ClassFile(driver.home).change(roster=hangman.ROSTER)
    while True:
        hangman.open_menu(driver, "week")
        driver.click("class")
        driver.click("continue" if "continue" in driver.controls else "start")
        view, [file] = driver.screen, ClassFile.all(driver.home)
        reports = [
            one for one in finish(file.history.read()) if one.match_id != view.table.match_id
        ]
        earlier = sum(len(part.right) for one in reports for w in one.words for part in w.parts)
        while driver.screen is view:
            yield earlier + sum(len(tried.guessed) for tried in view.flow.match.state.tries)
            if view.seen.board.is_over:
                driver.click("go-on")
            else:
                driver.type(min(set(hangman.secret(driver)) - set(view.seen.board.guessed)))
            driver.wait(0.1)


def quiz(driver: Driver) -> Iterator[int]:
    words.open_study(driver, "quiz", "quick")
    while True:
        yield driver.screen.deck.asked
        driver.click("reveal")
        driver.click("next")


def _edit(driver: Driver, name: str, tab: str) -> Any:
    open_item(driver, name, driver.folder.name)
    driver.click("tool")
    driver.click(f"tab-{tab}")
    return driver.screen


def level_editor(driver: Driver) -> Iterator[int]:
    editor = _edit(driver, "assets/levels/own.yaml", "goal")
    while True:
        yield editor.draft.level.time // 5
        driver.click("time-more")
        driver.click("tab-ground")
        driver.click("board", 0.02)
        driver.click("tab-goal")
        driver.click("save")


def board_editor(driver: Driver) -> Iterator[int]:
    editor = _edit(driver, "rules/words/own.ini", "bonuses")
    while True:
        yield editor.rules.word_bonus
        driver.click("word_bonus-more")
        driver.click("save")


def mission_editor(driver: Driver) -> Iterator[int]:
    editor = _edit(driver, "themes/frontier/missions/own.yaml", "text")
    while True:
        yield (done := int(editor.document.content.name.source.partition("#")[2] or 0))
        driver.click("name")
        driver.paste(f"Own#{done + 1}")
        driver.click("save")


def list_editor(driver: Driver) -> Iterator[int]:
    while True:
        hangman.open_menu(driver, "week")
        yield (done := len(driver.screen.words.words))
        driver.click("edit")
        driver.type("word" + "".join(chr(ord("a") + int(digit)) for digit in str(done)))
        driver.press("ENTER")
        driver.click("save")


def upgrade(driver: Driver) -> Iterator[int]:
    """Counts the version that is played."""
    home, source = driver.home, driver.folder.with_name("download") / "fruit"
    (source / "assets/wordlists").mkdir(parents=True, exist_ok=True)
    while True:
        library, done = Library.of(home.folders), 0
        if installed_mods(home.folders):
            done = int(load_list(library, "fruit").title.source)
        yield done
        (source / "mod.yaml").write_text(
            f"name: Fruit\nid: fruit\nversion: 1.{done + 1}\n", "utf-8"
        )
        (source / "assets/wordlists/fruit.txt").write_text(f"# title: {done + 1}\npear\n", "utf-8")
        install(gather(source), home, library)
        assert len(installed_mods(home.folders)) == 1, "a mod was doubled"


# Each with the mean number of steps on the disk between two kills.
JOBS: dict[Job, int] = {
    expedition: 60,
    a_class: 16,
    quiz: 5,
    level_editor: 8,
    board_editor: 5,
    mission_editor: 5,
    list_editor: 6,
    upgrade: 12,
}


def _furnish(folder: Path) -> None:
    (folder / "assets/wordlists").mkdir(parents=True)
    (folder / "assets/wordlists/week.txt").write_text("cat\ndog\n", "utf-8")
    for kind in ("level", "board", "mission"):
        command = [sys.executable, "-m", "spacewar_arcade", "new", kind, "own"]
        env = os.environ | {"SPACEWAR_ARCADE_HOME": str(folder)}
        subprocess.run(command, env=env, check=True, capture_output=True)


def _live(job: Job, folder: Path, told: Any, steps: int) -> None:
    driver = Driver(folder, width=800, height=480)
    progress, taken = job(driver), count()
    found = next(progress)
    assert told.value in (-1, found, found - 1), f"{told.value} was finished, but {found} is there"
    assert not [*folder.rglob("*kept-*"), *folder.rglob("*.also-*")], "a file was set aside"

    def die_in_time(event: str, arguments: tuple[Any, ...]) -> None:
        is_written = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        if (is_written or event in _WRITES) and next(taken) == steps:
            os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))

    told.value, sys.dont_write_bytecode = found, True  # Python's own writes are no steps
    sys.addaudithook(die_in_time)
    for told.value in progress:
        pass


def kill_often(job: Job, folder: Path, times: int, seed: int = 1) -> int:
    """Returns how much was finished in the end."""
    has_server = "forkserver" in multiprocessing.get_all_start_methods()
    context: Any = multiprocessing.get_context("forkserver" if has_server else "spawn")
    if has_server:
        context.set_forkserver_preload(["tests.support.tour", "spacewar_arcade.app.launcher"])
    rng, told = Random(seed), context.RawValue("i", -1)
    _furnish(folder)
    for _kill in range(times + 1):  # the last start checks the kill before it
        steps = rng.randrange(2 * JOBS[job])
        victim = context.Process(target=_live, args=(job, folder, told, steps))
        victim.start()
        victim.join()
        assert victim.exitcode not in (0, 1), f"{job.__name__} failed"
    return int(told.value)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=int, default=63, help="for each job")
    parser.add_argument("jobs", nargs="*")
    asked = parser.parse_args()
    with virtual_display() as display:
        os.environ.update(DISPLAY=display, PYGLET_AUDIO="silent")
        for job in (job for job in JOBS if job.__name__ in asked.jobs or not asked.jobs):
            with tempfile.TemporaryDirectory() as folder:
                done = kill_often(job, Path(folder, "home"), asked.times)
            print(f"{job.__name__}: killed {asked.times} times; it got to {done}", flush=True)


if __name__ == "__main__":
    main()
