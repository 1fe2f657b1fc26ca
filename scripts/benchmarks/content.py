"""Ten times the content: themes with their maps and missions, boards, and a list of words."""

import shutil
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import median
from timeit import timeit

from scripts.benchmarks.start import LAUNCHER, medians
from spacewar_arcade.content.library import Library
from spacewar_arcade.games.words.content.lexicons import store
from spacewar_arcade.games.words.content.lexicons.kept_copies import kept_file
from spacewar_arcade.games.words.content.setup import make_setup
from spacewar_arcade.storage.folders import BUILT_IN, Folders
from tests.support.driver import Driver


def _fill(home: Path, times: int) -> None:
    """With the shipped ones, that is all themes, maps and missions, and 10 boards, `times` over."""
    shipped = Library()
    for n in range(1, times):
        for theme in (BUILT_IN / "themes").iterdir():
            shutil.copytree(theme, home / f"themes/{theme.name}-{n}")
    (home / "rules/words").mkdir(parents=True)
    for n in range(10 * times - len(shipped.names("rules/words/*.ini"))):
        shutil.copy(BUILT_IN / "rules/words/classic.ini", home / f"rules/words/copy-{n}.ini")
    rng, words = Random(1), set[str]()
    parts = [a + b for a in "bcdfglmnprst" for b in "aeiou"]
    while len(words) < 100_000 * times:
        stem = "".join(rng.choices(parts, k=rng.randint(2, 5)))
        words.update(stem + ending for ending in ("", "s", "ed", "ing"))
    (home / "assets/lexicons").mkdir(parents=True)
    (home / "assets/lexicons/large.txt").write_text("\n".join(sorted(words)), "utf-8")


def _costs(home: Path) -> dict[str, float]:
    driver = Driver(home)
    setup = make_setup(Library(), "classic", words=home / "assets/lexicons/large.txt")

    def shown(*keys: str) -> None:
        driver.window.go_home()
        for key in keys:
            driver.click(key)
        driver.window.paint_whole()

    def compile_list() -> None:
        store._memory.clear()
        shutil.rmtree(Folders.of_user().cache, ignore_errors=True)
        kept_file(Folders.of_user(), setup.lexicon.digest).unlink(missing_ok=True)
        store.lexicon_of(setup.lexicon)

    tasks: dict[str, Callable[[], object]] = {
        "opening SpaceWar's setup": lambda: shown("play-spacewar", "more", "instant"),
        "opening the word game": lambda: shown("play-words"),
        "opening the Mods screen": lambda: shown("mods"),
    }
    costs = {
        name: timeit(task, "gc.enable()", number=1) for name, task in tasks.items()
    }  # a first time only
    costs["compiling the list"] = median(
        timeit(compile_list, "gc.enable()", number=1) for _run in range(9)
    )
    driver.close()
    return costs


def run(home: Path) -> None:
    from multiprocessing import get_context

    usual, large = home / "usual", home / "large"
    _fill(usual, 1)
    _fill(large, 10)
    with get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        few, many = pool.map(_costs, (usual, large), chunksize=1)
    few["launcher"], many["launcher"] = medians((LAUNCHER, usual), (LAUNCHER, large))
    for name, cost in many.items():
        print(f"{name}: {cost:.2f} s against {few[name]:.2f} s, ratio {cost / few[name]:.2f}")
