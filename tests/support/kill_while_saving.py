"""Kills a SpaceWar career at random moments while it saves, and checks that nothing is lost."""

import argparse
import multiprocessing
import tempfile
import time
from collections.abc import Callable
from datetime import date
from pathlib import Path
from random import Random
from typing import Any

from spacewar_arcade.api import HUMAN, Library, Match
from spacewar_arcade.engine import replay_store, replays
from spacewar_arcade.engine.bots import choice_of
from spacewar_arcade.engine.tables.local import LocalTable
from spacewar_arcade.games.registry import TURN_GAMES
from spacewar_arcade.games.spacewar.career import progress
from spacewar_arcade.games.spacewar.career.reader import read_character
from spacewar_arcade.games.spacewar.career_files import Career, character_files
from spacewar_arcade.games.spacewar.content.setup import make_setup
from spacewar_arcade.games.spacewar.content.themes import load_theme
from spacewar_arcade.games.spacewar.game import GAME as SPACEWAR
from spacewar_arcade.games.spacewar.rules.state import Entrant
from spacewar_arcade.storage.folders import Folders
from spacewar_arcade.storage.home import Home

THEME = "pocket"
# What the victim tells through shared memory: what it is saving, and what it has finished.
SAVING, BATTLES, MOVES = range(3)
STEPS = ("", "move", "score", "character", "replay")


def _open(folder: Path) -> tuple[Home, Career]:
    home = Home(Folders.under(folder))
    [path] = character_files(home)
    return home, Career(home, path, read_character(Library(), path).character)


def play(folder: Path, told: Any) -> None:
    """For ever, in the order in which the battle screen stores things."""
    home, career = _open(folder)
    setup = make_setup(Library(), THEME, [Entrant("random")] * 2)

    def saving(step: str, save: Callable[..., object], *what: object) -> None:
        told[SAVING] = STEPS.index(step)
        save(*what)
        told[SAVING] = 0

    while True:
        autosave = career.autosave()
        match = (
            autosave.load(SPACEWAR) if autosave.exists() else Match(SPACEWAR, setup, [HUMAN] * 2)
        )
        while match.to_act:
            seat = min(match.to_act)
            match.play(seat, choice_of(SPACEWAR.bot("classic"), match.observe(seat), Random()))
            saving("move", autosave.save, match)
            told[MOVES] = len(match.log)
        saving("score", home.scores.record, SPACEWAR.results(LocalTable(match))[:1])
        after = progress.after_battle(career.character, match.observe(0), match.id, date.today())
        saving("character", career.change, after)
        told[MOVES], told[BATTLES] = 0, after.games
        saving("replay", autosave.discard)


def check(folder: Path, told: Any) -> None:
    home, career = _open(folder)
    autosave, character, results = (
        career.autosave(),
        career.character,
        home.scores.results("spacewar"),
    )
    match = autosave.load(SPACEWAR) if autosave.exists() else None
    assert len(match.log if match else ()) >= told[MOVES], "a move was lost"
    assert character.games >= told[BATTLES], "a battle was lost"
    # A result that the character has yet to count belongs to the match that is still saved.
    counted = results[: character.games]
    assert [one.match_id for one in results[character.games :]] in ([], [match and match.id])
    assert (len(counted), sum(max(0, one.points) for one in counted)) == (
        character.games,
        character.xp,
    )
    assert all(replays.load_replay(TURN_GAMES, path) for path in replay_store.kept(home)[:1]), (
        "a replay is damaged"
    )
    assert not home.notices, home.notices
    assert not list(folder.rglob("*.kept-*")), "a file had to be set aside"


def kill_often(folder: Path, times: int, seed: int = 1) -> dict[str, int]:
    """Returns how often each sort of save was under way at the moment of death."""
    rng, theme = Random(seed), load_theme(Library(), THEME)
    Career.begin(
        Home(Folders.under(folder)), progress.new_character("Ada", "Lark", THEME, theme, "dart")
    )
    has_server = "forkserver" in multiprocessing.get_all_start_methods()
    context: Any = multiprocessing.get_context("forkserver" if has_server else "spawn")
    if has_server:
        context.set_forkserver_preload(["kill_while_saving"])
    told, hits = context.RawArray("i", 3), dict.fromkeys(STEPS[1:], 0)
    while sum(hits.values()) < times:
        told[SAVING], target = 0, rng.choice((1, 1, 2, 3, 4))
        victim = context.Process(target=play, args=(folder, told))
        victim.start()
        while told[SAVING] != target:
            assert victim.is_alive()
            time.sleep(0.0002)
        time.sleep(rng.expovariate(1 / 0.002))
        victim.kill()
        victim.join()
        if told[SAVING]:
            hits[STEPS[told[SAVING]]] += 1
        check(folder, told)
    return hits


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=int, default=500)
    with tempfile.TemporaryDirectory() as folder:
        hits = kill_often(Path(folder), parser.parse_args().times)
        battles = _open(Path(folder))[1].character.games
    print(f"Nothing was lost in {battles} battles. Killed while saving: {hits}")


if __name__ == "__main__":
    main()
