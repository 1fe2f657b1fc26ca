"""Times the word game's search beside MAGPIE's, on the same word list and positions.

MAGPIE is a checkout of github.com/jvc56/MAGPIE with its data, after `make libmagpie`. It uses its
word map, as it does by default. The two take turns, and all times are the processor's. That of a
search or of setting up a board is the least of five, and ours include the calls from Python.
"""

import argparse
import re
import statistics
import subprocess
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from random import Random

import numpy as np

from spacewar_arcade.api import Library, Match, Player
from spacewar_arcade.engine.background import finish
from spacewar_arcade.engine.bots import think
from spacewar_arcade.games.words.bots.expert import rank_by_equity
from spacewar_arcade.games.words.bots.rollouts import Rollouts
from spacewar_arcade.games.words.content.lexicons.source import installed_source
from spacewar_arcade.games.words.content.lexicons.word_list import read_words
from spacewar_arcade.games.words.content.setup import make_setup
from spacewar_arcade.games.words.game import GAME
from spacewar_arcade.games.words.rules.board import Board
from spacewar_arcade.games.words.rules.letters import BLANK, ENGLISH
from spacewar_arcade.games.words.rules.lexicon import Grade
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.search.dtypes import Records
from spacewar_arcade.games.words.search.searcher import Searcher

_GAMES = 20
_REPEATS = 5
_SIMULATED_MOVES = 5
_DEALS = 200  # for each simulated move
_SIZE = 15
_EMPTY = "/".join([str(_SIZE)] * _SIZE)


class Magpie:
    """Builds and runs `words_magpie.c`, which says what it answers."""

    def __init__(self, folder: Path) -> None:
        listed = read_words(installed_source(Library(), "english").words, ENGLISH, [])
        words = sorted({word for word in listed if len(word) <= _SIZE})
        (folder / "data/lexica/CSWOURS.txt").write_text("\n".join(words) + "\n", "utf-8")
        objects = folder.glob("obj/lib-*/src/*/*.o")
        driver = Path(__file__).with_suffix(".c").resolve()
        flags = ["-O3", "-flto", "-march=native", "-DNDEBUG", "-DBOARD_DIM=15", "-DRACK_SIZE=7"]
        build = ["cc", *flags, "-w", "-Isrc", driver, *objects, "-pthread", "-lm", "-obin/timer"]
        subprocess.run(list(map(str, build)), cwd=folder, check=True)
        commands = [
            "convert text2kwg CSWOURS",
            "convert text2wordmap CSWOURS",
            f"cgp {_EMPTY} / 0/0 0 -lex CSWOURS -leaves CSW21 -wmp true",
        ]
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            ["bin/timer", *commands], cwd=folder, stdin=pipe, stdout=pipe, text=True
        )

    def ask(self, task: str, board: Board, rack: str) -> list[float]:
        assert self.process.stdout
        rows = re.sub(r"\.+", lambda empty: str(len(empty[0])), "/".join(board.rows))
        position = f"{rows} {rack.replace(BLANK, '?')}/ 0/0 0"
        print(task, position, file=self.process.stdin, flush=True)
        answer = next(line for line in self.process.stdout if line.startswith("= "))
        return [float(number) for number in answer.split()[1:]]


def positions() -> Iterator[Observation]:
    for seed in range(_GAMES):
        match = Match(GAME, make_setup(Library()), [Player("hard")] * 2, seed)
        while match.to_act and (seen := match.observe(min(match.to_act))).bag_size > 7:
            if not seen.board.blanks:  # so that a rack can hold both
                yield seen
            match.play(seen.seat, finish(think(match, seen.seat, GAME.bot("hard"))))


def least_seconds(task: Callable[[], object]) -> float:
    times = []
    for _ in range(_REPEATS):
        started = time.thread_time()
        task()
        times.append(time.thread_time() - started)
    return min(times)


def find_best(searcher: Searcher, board: Records, rack: str) -> None:
    searcher.set_rack(rack)
    finish(searcher.best_moves(board, 1))


def top_score(searcher: Searcher, board: Records, rack: str) -> int:
    searcher.set_rack(rack)[:] = 0
    best = finish(searcher.best_moves(board, 1))
    return best.score(0) if len(best) else 0


def playout_seconds(seen: Observation, searcher: Searcher) -> float:
    options = finish(rank_by_equity(seen, searcher, _SIMULATED_MOVES))
    started = time.process_time()
    unseen = np.array([searcher.encode_tiles(seen.unseen)] * _DEALS, np.int8)
    rollouts = Rollouts(seen, searcher, np.random.default_rng(1).permuted(unseen, axis=1))
    for option in options:
        trial = rollouts.trial(option)
        trial.playout["turns"] = 2
        searcher.play_forward(trial.boards, trial.playout, rollouts.deals, effort=10**12)
    return (time.process_time() - started) / (len(options) * _DEALS)


def report(task: str, pairs: Sequence[tuple[float, float]]) -> None:
    """Prints a line of the table from pairs of seconds: ours, and then MAGPIE's."""
    ours, theirs = zip(*pairs, strict=True)
    own = statistics.median(ours)
    its = statistics.median(theirs)
    means = statistics.mean(ours) / statistics.mean(theirs)
    print(
        f"{task}, {len(pairs)} boards: {own * 1e6:.0f} µs against {its * 1e6:.0f} µs, "
        f"a ratio of {own / its:.2f} (of means, {means:.2f})"
    )


def compare_searches(magpie: Magpie, searcher: Searcher, boards: Sequence[Observation]) -> None:
    rng = Random(1)
    set_ups = []
    differing = 0
    for blanks in range(3):
        searches = []
        for seen in boards:
            pool = Counter(seen.unseen + seen.rack) - Counter(BLANK * 2)
            rack = "".join(rng.sample(sorted(pool.elements()), 7 - blanks)) + BLANK * blanks
            its_score, its_search, its_set_up = magpie.ask("s", seen.board, rack)
            board = searcher.encode_board(seen.board)
            searches.append((least_seconds(partial(find_best, searcher, board, rack)), its_search))
            if not blanks:
                set_ups.append(
                    (least_seconds(partial(searcher.encode_board, seen.board)), its_set_up)
                )
            if top_score(searcher, board, rack) != its_score:
                differing += 1
        report(f"The best move with {blanks} blanks", searches)
    report("Setting up a board", set_ups)
    print(f"{differing} top scores differ")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("magpie", type=Path)
    magpie = Magpie(parser.parse_args().magpie.resolve())
    boards = list(positions())
    first = boards[0]
    searcher = Searcher(first.rules, first.lexicon, Grade.FILTERED, first.setup.leaves)
    compare_searches(magpie, searcher, boards)
    playouts = []
    for seen in boards[::4]:
        (its_playout,) = magpie.ask("p", seen.board, seen.rack)
        playouts.append((playout_seconds(seen, searcher), its_playout))
    report("A playout of two turns", playouts)
    magpie.process.communicate()


if __name__ == "__main__":
    main()
