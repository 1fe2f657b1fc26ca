"""Kills the game just before a random step of its writing to the disk, and starts it again.

Each job goes on for ever from what it finds, and yields how much of it is finished. Started again,
it must find that much done, or one step more.
"""

import argparse
import multiprocessing
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from datetime import date
from pathlib import Path
from random import Random
from typing import Any

import polib

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.mods import installed_mods
from spacewar_arcade.engine.background import finish
from spacewar_arcade.games.hangman.content.lists.shelf import load_list
from spacewar_arcade.games.hangman.lessons.classes import ClassFile
from spacewar_arcade.games.spacewar.campaign import run_store
from spacewar_arcade.storage.scores import Result
from spacewar_arcade.workshop.bundles import gather
from spacewar_arcade.workshop.installing import install
from spacewar_arcade.workshop.translating.parts import all_parts
from tests.support.display import virtual_display
from tests.support.driver import Driver
from tests.support.killing import die_after
from tests.support.tour import hangman, household, pilot, translating, words
from tests.support.tour.workshop import open_item

Job = Callable[[Driver], Iterator[int]]
_PRELOADED = [
    "tests.support.tour",
    "spacewar_arcade.app.launcher.screen",
    "spacewar_arcade.app.translating.mode",
    "spacewar_arcade.games.spacewar.views.campaign.flow",
    "spacewar_arcade.workshop.all_content",
]
_PLAYERS = 4
_GOLD = 900
_PRICE = 5
_MARKETS = 15
_GOODS = 6  # at each market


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


def changing_player(driver: Driver) -> Iterator[int]:
    """The players take turns, and each is added when first due. Counts the changes and results."""
    home = driver.home
    while True:
        results = home.scores.everyones_results(game=None)
        owners = [result.player_id for result in results]
        assert owners == [1 + turn % _PLAYERS for turn in range(len(results))], owners
        due = 1 + len(results) % _PLAYERS
        names = [player.name for player in home.players.everyone[1:]]
        assert names == [f"Name {number + 2}" for number in range(len(names))], names
        if home.player.id == due:
            yield 2 * len(results) + 1
            result = Result(str(len(results)), 0, "hangman", "animals", 1, True, date.today())
            home.scores.record([result])
        else:
            yield 2 * len(results)
            if home.players.by_id(due):
                driver.click(f"player-{due}")
            else:
                household.add_player(driver, f"Name {due}", "owl")


def _bazaar() -> str:
    """Returns a campaign of one shop after another."""
    lines = [
        "name: Bazaar",
        "starts: [{race: harrier}]",
        f"variables: {{gold: {{name: Gold, start: {_GOLD}}}}}",
        f"stops: {{market: {{name: Market, shop: {_GOODS}}}}}",
        "stages:",
        *["  - {stops: [market]}"] * _MARKETS,
        "  - {missions: [long-odds]}",
        "rewards:",
    ]
    for number in range(_GOODS * _MARKETS):
        lines.append(f"  plate-{number}: {{name: Plate, shields: 1, cost: {{gold: {_PRICE}}}}}")
    return "\n".join(lines)


def shop(driver: Driver) -> Iterator[int]:
    """Counts the purchases, each of which must have been paid for once."""
    if "continue-spacewar" in driver.controls:
        driver.click("continue-spacewar")
    else:
        driver.open_game("spacewar", 1, theme="frontier", campaign="bazaar")
        pilot.start_battle(driver)
    while True:
        run = driver.screen.flow.run
        assert run.variables["gold"] == _GOLD - _PRICE * len(run.taken), "a price went astray"
        yield len(run.taken)
        if run.phase == "shop" and run.offer:
            driver.click("buy")
        else:
            pilot.step_of_run(driver)


def translating_on_screen(driver: Driver) -> Iterator[int]:
    """Counts the entries that a new language's catalog has answers for."""
    catalog = driver.folder / "locale/eo/LC_MESSAGES/messages.po"

    def answered() -> int:
        if not catalog.exists():
            return 0
        entries = polib.pofile(str(catalog))
        keys = {(entry.msgctxt, entry.msgid) for entry in entries}
        assert len(keys) == len(entries), "an entry was doubled"
        return len(entries.translated_entries())

    done = answered()
    yield done
    translating.start(driver, "eo")
    while True:
        if not driver.window.overlay.panel:
            mode = driver.window.overlay
            unfinished = [part for part in all_parts() if _has_english(mode.session, part)]
            mode.translate_part(unfinished[0])
        translating.press_with_control(driver, "E")
        driver.press("ENTER")
        done += 1
        yield done


def _has_english(session: Any, part: Any) -> bool:
    return not all(map(session.is_done, session.keys_of(part)))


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
    changing_player: 8,
    shop: 5,
    translating_on_screen: 12,
}
_EDITED_KINDS = {level_editor: "level", board_editor: "board", mission_editor: "mission"}


def _furnish(folder: Path, job: Job) -> None:
    (folder / "assets/wordlists").mkdir(parents=True)
    (folder / "assets/wordlists/week.txt").write_text("cat\ndog\n", "utf-8")
    if job is shop:
        (folder / "themes/frontier/campaigns").mkdir(parents=True)
        (folder / "themes/frontier/campaigns/bazaar.yaml").write_text(_bazaar(), "utf-8")
    if kind := _EDITED_KINDS.get(job):
        command = [sys.executable, "-m", "spacewar_arcade", "new", kind, "own"]
        env = os.environ | {"SPACEWAR_ARCADE_HOME": str(folder)}
        subprocess.run(command, env=env, check=True, capture_output=True)


def _live(job: Job, folder: Path, told: Any, steps: int) -> None:
    driver = Driver(folder, width=800, height=480)
    progress = job(driver)
    found = next(progress)
    assert told.value in (-1, found, found - 1), f"{told.value} was finished, but {found} is there"
    assert not [*folder.rglob("*kept-*"), *folder.rglob("*.also-*")], "a file was set aside"
    told.value = found
    die_after(steps)
    for told.value in progress:
        pass


def kill_often(job: Job, folder: Path, times: int, seed: int = 1) -> int:
    """Returns how much was finished in the end."""
    has_server = "forkserver" in multiprocessing.get_all_start_methods()
    context: Any = multiprocessing.get_context("forkserver" if has_server else "spawn")
    if has_server:
        context.set_forkserver_preload(_PRELOADED)
    rng, told = Random(seed), context.RawValue("i", -1)
    _furnish(folder, job)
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
