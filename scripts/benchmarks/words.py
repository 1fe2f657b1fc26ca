"""Times the word game's search and the loading of its lexicons, in processor time.

POSITIONS is JSON with `positions`, each a `board` (rows, with dots, and blanks in lower case) and
a `rack`, on the classic rules. A `count`, `best_score` and `score_sum` are checked if given.
Without it, the positions of a few games between bots are used.
"""

import argparse
import json
import time
import tracemalloc
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from scripts.benchmarks.spacewar import report, timed
from spacewar_arcade.api import Library, Match, Player
from spacewar_arcade.engine.bots import think
from spacewar_arcade.games.registry import TURN_GAMES
from spacewar_arcade.games.words.content.lexicons import store
from spacewar_arcade.games.words.content.setup import make_setup
from spacewar_arcade.games.words.rules.board import Board
from spacewar_arcade.games.words.rules.state import Setup
from spacewar_arcade.games.words.search import loading
from spacewar_arcade.games.words.search.searcher import Searcher

Position = tuple[Board, str, dict[str, Any]]


def from_file(path: Path) -> Iterator[Position]:
    for given in json.loads(path.read_text("utf-8"))["positions"]:
        rows = given["board"]
        blanks = [(r, c) for r, row in enumerate(rows) for c, t in enumerate(row) if t.islower()]
        board = Board(tuple(row.upper() for row in rows), tuple(blanks))
        yield board, given["rack"].replace("?", "*"), given


def from_games(setup: Setup) -> list[Position]:
    game, positions = TURN_GAMES["words"], list[Position]()
    decisions, slices = list[float](), list[float]()
    for seed in range(20):
        match = Match(game, setup, [Player("hard")] * 2, seed)
        while match.to_act:
            seen, before = match.observe(min(match.to_act)), len(slices)
            positions.append((seen.board, seen.rack, {}))
            match.play(seen.seat, timed(think(match, seen.seat, game.bot("hard")), slices))
            decisions.append(sum(slices[before:]))
    report("decisions of hard", decisions)
    report("slices between frames", slices)
    return positions


def time_search(setup: Setup, positions: list[Position]) -> None:
    searcher = Searcher(setup.rules, store.lexicon_of(setup.lexicon))
    searching = converting = moves_found = differing = 0.0
    for board, rack, given in positions:
        started = time.process_time()
        searcher.set_rack(rack)
        moves = searcher.all_moves(searcher.encode_board(board))
        found = time.process_time()
        for index in range(len(moves)):
            moves.tiles(index)
        searching += found - started
        converting += time.process_time() - found
        moves_found += len(moves)
        scores = moves.found["score"].tolist()
        got = {"count": len(scores), "best_score": max(scores, default=0), "score_sum": sum(scores)}
        differing += any(given.get(key, value) != value for key, value in got.items())
    print(f"{len(positions)} positions, {moves_found:.0f} moves, {differing:.0f} positions differ")
    print(f"listed and scored in {searching:.3f} s; {converting:.3f} s more as Tile objects")


def time_loading(rules: str) -> None:
    name = make_setup(Library(), rules).lexicon
    store.lexicon_of(name)
    store._memory.clear()
    tracemalloc.start()
    started = time.process_time()
    assert store.cached_lexicon(name), "the cache cannot be written"
    seconds, peak = time.process_time() - started, tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    print(f"{name.id} loads from the cache in {seconds:.3f} s, with a peak of {peak / 1e6:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("positions", type=Path, nargs="?")
    parser.add_argument("--words", help="a word list's id or path")
    asked = parser.parse_args()
    setup, _kernel = make_setup(Library(), words=asked.words), loading.kernel()
    time_search(setup, list(from_file(asked.positions)) if asked.positions else from_games(setup))
    for rules in ("classic", "french", "spanish"):
        time_loading(rules)


if __name__ == "__main__":
    main()
