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
Sample = tuple[str, float]


def best_worth(searcher: Searcher, board: Records, rack: str) -> float:
    exchange = searcher.take(rack)[:-1].max() - searcher.rules.exchange_penalty
    return float(
        np.max(finish(searcher.best(board, 1, exchange)).found["equity"], initial=exchange)
    )


def play(setup: Setup, seed: int) -> list[Sample]:
    """Racks, each with how much better it was than the others in its position."""
    match, rng = Match(TURN_GAMES["words"], setup, [Player("hard")] * 2, seed), Random(seed)
    samples: list[Sample] = []
    while match.to_act and (seen := match.observe(min(match.to_act))).bag_size:
        searcher, pool = Searcher.of(seen), seen.unseen + seen.rack
        board = searcher.board(seen.board)
        racks = ["".join(rng.sample(pool, len(seen.rack))) for _ in range(RACKS_A_POSITION)]
        worth = np.array([best_worth(searcher, board, rack) for rack in racks])
        above_others = (worth - worth.mean()) * len(racks) / (len(racks) - 1)
        samples += zip(racks, above_others.tolist(), strict=True)
        match.play(seen.seat, finish(think(match, seen.seat, hard)))
    return samples


def fit(samples: list[Sample], rng: Random) -> dict[str, float]:
    columns: dict[str, int] = {}
    rows = []
    for rack, worth in samples:
        for _ in range(PARTS_A_RACK):
            terms = leaves.terms_of("".join(sorted(rng.sample(rack, rng.randrange(1, len(rack))))))
            rows.append(([columns.setdefault(t, len(columns)) for t, _ in terms], terms, worth))
    square, target = SHRINKING * np.eye(len(columns)), np.zeros(len(columns))
    for start in range(0, len(rows), 10_000):
        chunk = rows[start : start + 10_000]
        table = np.zeros((len(chunk), len(columns)), np.float32)
        for row, (places, terms, _) in zip(table, chunk, strict=True):
            row[places] = [times for _, times in terms]
        square += table.T @ table
        target += table.T @ np.array([worth for *_, worth in chunk], np.float32)
    values = np.linalg.solve(square, target).round(2).tolist()
    return dict(sorted((t, v) for t, v in zip(columns, values, strict=True) if v))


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
            samples = [
                s for game in pool.map(partial(play, setup), seeds, chunksize=8) for s in game
            ]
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
