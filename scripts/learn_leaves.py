#!/usr/bin/env python3
"""Learns what kept tiles are worth under a rule file, from games of `hard` against itself.

In each position, a few racks are drawn at random from the tiles not yet played, and each is given
the worth of its best move. Any part of such a rack is a leave that was filled up at random, so a
regression on the parts gives each leave's worth. The next round plays with those values.
"""

import argparse
import json
import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from random import Random

import bootstrap  # noqa: F401

import numpy as np

from environment import ROOT
from spacewar_arcade.api import Library, Match, Player
from spacewar_arcade.engine.background import finish
from spacewar_arcade.engine.bots import think
from spacewar_arcade.engine.simulation import usable_cores
from spacewar_arcade.games.registry import TURN_GAMES
from spacewar_arcade.games.words.bots.expert import hard
from spacewar_arcade.games.words.content import leave_files
from spacewar_arcade.games.words.content.setup import make_setup
from spacewar_arcade.games.words.rules import leaves
from spacewar_arcade.games.words.rules.state import Setup
from spacewar_arcade.games.words.search.dtypes import Records
from spacewar_arcade.games.words.search.searcher import Searcher

RACKS_A_POSITION = 6
PARTS_A_RACK = 12
SHRINKING = 150  # a term seen this often gets half of what the samples say
ROWS_AT_ONCE = 10_000  # The whole table of the regression would take too much memory.
Sample = tuple[str, float]


def best_worth(searcher: Searcher, board: Records, rack: str) -> float:
    """Returns the equity of a rack's best move, which may be an exchange."""
    # The last part is the whole rack, which an exchange cannot keep.
    best_leave = searcher.set_rack(rack)[:-1].max()
    exchange = best_leave - searcher.rules.exchange_penalty
    better_moves = finish(searcher.best_moves(board, 1, above=exchange))
    return float(np.max(better_moves.found["equity"], initial=exchange))


def samples_of_game(setup: Setup, seed: int) -> list[Sample]:
    """Returns random racks, each with how much better it was than the others in its position."""
    match = Match(TURN_GAMES["words"], setup, [Player("hard")] * 2, seed)
    rng = Random(seed)
    samples: list[Sample] = []
    while match.to_act:
        seen = match.observe(min(match.to_act))
        if not seen.bag_size:
            break
        searcher = Searcher.of(seen)
        board = searcher.encode_board(seen.board)
        unplayed = seen.unseen + seen.rack
        racks = ["".join(rng.sample(unplayed, len(seen.rack))) for _ in range(RACKS_A_POSITION)]
        worth = np.array([best_worth(searcher, board, rack) for rack in racks])
        above_others = (worth - worth.mean()) * len(racks) / (len(racks) - 1)
        samples += zip(racks, above_others.tolist(), strict=True)
        match.play(seen.seat, finish(think(match, seen.seat, hard)))
    return samples


def random_leave(rack: str, rng: Random) -> str:
    size = rng.randrange(1, len(rack))
    return "".join(sorted(rng.sample(rack, size)))


def fit(samples: list[Sample], rng: Random) -> dict[str, float]:
    """Returns the worth of each term of a leave, by ridge regression."""
    column_of: dict[str, int] = {}
    rows = []
    for rack, worth in samples:
        for _ in range(PARTS_A_RACK):
            terms = leaves.terms_of(random_leave(rack, rng))
            for term, _times in terms:
                column_of.setdefault(term, len(column_of))
            rows.append((terms, worth))
    # These are the two sides of the normal equations.
    square = SHRINKING * np.eye(len(column_of))
    target = np.zeros(len(column_of))
    for start in range(0, len(rows), ROWS_AT_ONCE):
        chunk = rows[start : start + ROWS_AT_ONCE]
        table = np.zeros((len(chunk), len(column_of)), np.float32)
        for row, (terms, _worth) in enumerate(chunk):
            for term, times in terms:
                table[row, column_of[term]] = times
        square += table.T @ table
        target += table.T @ np.array([worth for _terms, worth in chunk], np.float32)
    values = np.linalg.solve(square, target).round(2).tolist()
    by_term = sorted(zip(column_of, values, strict=True))
    return {term: value for term, value in by_term if value}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", help="a rule file's id or path")
    parser.add_argument("--games", type=int, default=800, help="in the last round")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--processes", type=int, default=usable_cores())
    parser.add_argument("--out", type=Path, help="by default in rules/words/leaves/")
    asked = parser.parse_args()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    setup = replace(make_setup(Library(), asked.rules), leaves=None)
    fits = leaves.fingerprint(setup.rules, setup.lexicon.id)
    with ProcessPoolExecutor(asked.processes, multiprocessing.get_context("spawn")) as pool:
        for round_ in range(1, asked.rounds + 1):
            games = asked.games if round_ == asked.rounds else max(1, asked.games // 4)
            # No seed of `sim` is negative and this small, so it never measures on these games.
            seeds = range(-round_ * 1_000_000, -round_ * 1_000_000 + games)
            samples: list[Sample] = []
            for of_game in pool.map(partial(samples_of_game, setup), seeds, chunksize=8):
                samples += of_game
            if not samples:
                raise SystemExit("The bag is empty from the start, so no leave matters.")
            learned = leaves.Leaves(fits, fit(samples, Random(round_)))
            setup = replace(setup, leaves=learned)
            singles = (
                f"{setup.rules.spelt(tile)} {learned.worth(tile):+.1f}"
                for tile in setup.rules.tiles
            )
            print(f"Round {round_}, {len(samples)} racks:", ", ".join(singles), flush=True)
    path = asked.out or ROOT / leave_files.PATTERN.replace("*", setup.rules_id)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(asdict(learned), ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    main()
