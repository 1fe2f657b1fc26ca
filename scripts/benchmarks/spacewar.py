"""Times SpaceWar's `hard` bot in battles of four captains of the highest rank."""

import argparse
import os
import statistics
import time
from collections.abc import Generator, Sequence

from spacewar_arcade.api import Library, Match, Player
from spacewar_arcade.engine.bots import think
from spacewar_arcade.games.registry import TURN_GAMES
from spacewar_arcade.games.spacewar.api import Entrant, make_setup


def timed(thinking: Generator[None, None, object], slices: list[float]) -> object:
    while True:
        started = time.perf_counter()
        try:
            next(thinking)
        except StopIteration as done:
            return done.value
        finally:
            slices.append(time.perf_counter() - started)


def report(name: str, seconds: Sequence[float]) -> None:
    cuts = statistics.quantiles(seconds, n=100)
    figures = {"median": cuts[49], "95%": cuts[94], "99%": cuts[98], "longest": max(seconds)}
    print(
        f"{len(seconds)} {name}:", ", ".join(f"{k} {1000 * v:.1f} ms" for k, v in figures.items())
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=20)
    battles = parser.parse_args().battles
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the game does
    game, library = TURN_GAMES["spacewar"], Library()
    first = game.setups(library, 2)[0]
    admirals = [Entrant("random", rank=len(first.theme.rules.ranks) - 1)] * 4
    setup = make_setup(library, first.theme_id, admirals)
    decisions: list[float] = []
    slices: list[float] = []
    for seed in range(battles):
        match = Match(game, setup, [Player("hard")] * 4, seed)
        while match.to_act:
            seat, before = min(match.to_act), len(slices)
            match.play(seat, timed(think(match, seat, game.bot("hard")), slices))
            decisions.append(sum(slices[before:]))
    report("decisions", decisions)
    report("slices between frames", slices)


if __name__ == "__main__":
    main()
