"""Times the search for the best move beside MAGPIE's, on the same word list and positions.

MAGPIE is a checkout of github.com/jvc56/MAGPIE with its data, after `make libmagpie`. The two take
turns, and each time is the least of five. Neither includes laying out the board.
"""

import argparse
import re
import statistics
import subprocess
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random

from spacewar_arcade.api import Library, Match, Player
from spacewar_arcade.engine.background import finish
from spacewar_arcade.engine.bots import think
from spacewar_arcade.games.words.content.lexicons.source import installed_source
from spacewar_arcade.games.words.content.lexicons.word_list import read_words
from spacewar_arcade.games.words.content.setup import make_setup
from spacewar_arcade.games.words.game import GAME
from spacewar_arcade.games.words.rules.board import Board
from spacewar_arcade.games.words.rules.letters import BLANK, ENGLISH
from spacewar_arcade.games.words.rules.lexicon import Grade
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.search.searcher import Searcher

_GAMES = 20
_EMPTY = "/".join(["15"] * 15)


def start(magpie: Path) -> subprocess.Popen[str]:
    words = read_words(installed_source(Library(), "english").words, ENGLISH, [])
    (magpie / "data/lexica/CSWOURS.txt").write_text("\n".join(sorted(set(words))) + "\n", "utf-8")
    objects, driver = magpie.glob("obj/lib-*/src/*/*.o"), Path(__file__).with_suffix(".c").resolve()
    flags = ["-O3", "-flto", "-march=native", "-DNDEBUG", "-DBOARD_DIM=15", "-DRACK_SIZE=7", "-w"]
    build = ["cc", *flags, "-Isrc", driver, *objects, "-pthread", "-lm", "-o", "bin/timer"]
    subprocess.run(list(map(str, build)), cwd=magpie, check=True)
    first = [
        "convert text2kwg CSWOURS",
        f"cgp {_EMPTY} / 0/0 0 -lex CSWOURS -leaves CSW21 -wmp false",
    ]
    pipe = subprocess.PIPE
    return subprocess.Popen(["bin/timer", *first], cwd=magpie, stdin=pipe, stdout=pipe, text=True)


def positions() -> Iterator[Observation]:
    for seed in range(_GAMES):
        match = Match(GAME, make_setup(Library()), [Player("hard")] * 2, seed)
        while match.to_act and (seen := match.observe(min(match.to_act))).bag_size > 7:
            if not seen.board.blanks:  # so that a rack can hold both
                yield seen
            match.play(seen.seat, finish(think(match, seen.seat, GAME.bot("hard"))))


def as_cgp(board: Board, rack: str) -> str:
    rows = re.sub(r"\.+", lambda empty: str(len(empty[0])), "/".join(board.rows))
    return f"{rows} {rack.replace(BLANK, '?')}/ 0/0 0"


def ours(seen: Observation, searcher: Searcher, rack: str) -> tuple[int, float]:
    board, times = searcher.board(seen.board), []
    for _ in range(5):
        started = time.thread_time()
        searcher.take(rack)
        finish(searcher.best(board, 1))
        times.append(time.thread_time() - started)
    searcher.take(rack)[:] = 0
    best = finish(searcher.best(board, 1))
    return best.score(0) if len(best) else 0, min(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("magpie", type=Path)
    peer, rng, boards = start(parser.parse_args().magpie.resolve()), Random(1), list(positions())
    assert peer.stdin
    assert peer.stdout
    first, answers = boards[0], (line.split()[1:] for line in peer.stdout if line.startswith("= "))
    searcher = Searcher(first.rules, first.lexicon, Grade.FILTERED, first.setup.leaves)
    for blanks in range(3):
        own_times, its_times, differing = [], [], 0
        for seen in boards:
            pool = Counter(seen.unseen + seen.rack) - Counter(BLANK * 2)
            rack = "".join(rng.sample(sorted(pool.elements()), 7 - blanks)) + BLANK * blanks
            print(as_cgp(seen.board, rack), file=peer.stdin, flush=True)
            its_score, its_time = next(answers)
            score, seconds = ours(seen, searcher, rack)
            own_times.append(seconds * 1000)
            its_times.append(float(its_time) * 1000)
            differing += score != int(its_score)
        own, its = map(statistics.median, (own_times, its_times))
        means = statistics.mean(own_times) / statistics.mean(its_times)
        print(
            f"{blanks} blanks, {len(boards)} boards: {own:.3f} ms against {its:.3f} ms, a ratio of "
            f"{own / its:.2f} (of means, {means:.2f}); {differing} top scores differ"
        )
    peer.communicate()


if __name__ == "__main__":
    main()
