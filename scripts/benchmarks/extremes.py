"""What the window takes at large but legal sizes, beside the same step with very little."""

import json
import shutil
import time
from collections.abc import Callable
from multiprocessing import get_context
from pathlib import Path
from random import Random

from scripts.environment import ROOT
from spacewar_arcade.storage.folders import BUILT_IN
from tests.support.driver import Driver

_FIXTURES = ROOT / "tests/fixtures"


def _add_themes(home: Path, count: int) -> None:
    for number in range(count):
        name = f"frontier-{number}"
        shutil.copytree(BUILT_IN / "themes/frontier", home / "mods" / name / "themes" / name)


def _add_word_list(home: Path, count: int) -> None:
    rng = Random(1)
    words = ("".join(rng.choices("abcdefghiklmnoprstu", k=9)) for _word in range(count))
    (home / "assets/wordlists").mkdir(parents=True)
    (home / "assets/wordlists/long.txt").write_text("\n".join(words), "utf-8")


def _add_replays(home: Path, count: int) -> None:
    (home / "replays").mkdir(parents=True)
    for number in range(count):
        shutil.copy(_FIXTURES / "network/v1/replays/words.json", home / f"replays/{number}.json")


def _add_class(home: Path, lessons: int) -> None:
    stored = json.loads((_FIXTURES / "hangman/v1/saves/classes/3b.json").read_bytes())
    report = stored["reports"][0]
    words = (report["words"] * 20)[:20]
    stored["reports"] = [
        report | {"match_id": str(number), "words": words} for number in range(lessons)
    ]
    (home / "saves/classes").mkdir(parents=True)
    (home / "saves/classes/3b.json").write_text(json.dumps(stored), "utf-8")


# Each case has what fills the home, its small and large size, the steps that lead up to the timed
# ones, and those. A step is the key of a control, or a single letter to type.
_Case = tuple[Callable[[Path, int], None], tuple[int, int], list[str], list[str]]
_CASES: dict[str, _Case] = {
    "Instant Action, theme mods": (_add_themes, (1, 100), [], ["play-spacewar", "more", "instant"]),
    "Hangman's menu, words in a list": (_add_word_list, (10, 1_000_000), [], ["play-hangman"]),
    "listing replays": (_add_replays, (20, 5000), [], ["replays"]),
    "deleting a replay": (_add_replays, (20, 5000), ["replays", "delete-0"], ["yes"]),
    "a key in a roster, lessons": (
        _add_class,
        (1, 570),
        ["play-hangman", "more", "class", "roster"],
        ["a"],
    ),
}


def _take(driver: Driver, steps: list[str]) -> None:
    for step in steps:
        if len(step) == 1:
            driver.type(step)
        else:
            driver.click(step)
    driver.wait(0)
    driver.window.paint_whole()


def _seconds(name: str, home: Path, size: int) -> float:
    fill, _sizes, leading_up, timed = _CASES[name]
    fill(home, size)
    driver = Driver(home)
    _take(driver, leading_up)
    start = time.perf_counter()
    _take(driver, timed)
    seconds = time.perf_counter() - start
    driver.close()
    shutil.rmtree(home)
    return seconds


def run(home: Path) -> None:
    for name, (_fill, sizes, _leading_up, _timed) in _CASES.items():
        jobs = [(name, home / "case", size) for size in sizes]
        # Each has a process of its own, so that none warms another's caches.
        with get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
            small, large = pool.starmap(_seconds, jobs, chunksize=1)
        print(f"{name}: {large:.2f} s for {sizes[1]:,}, against {small:.2f} s for {sizes[0]}")
