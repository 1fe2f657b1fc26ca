"""Times SpaceWar's `hard` bot in battles of four and of twelve captains of the highest rank.

In the same positions it times what a player's previews work out.
"""

import argparse
import math
import os
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Generator, Sequence

from spacewar_arcade.api import Library, Match, Player
from spacewar_arcade.engine.bots import think
from spacewar_arcade.games.registry import TURN_GAMES
from spacewar_arcade.games.spacewar.api import Entrant, make_setup
from spacewar_arcade.games.spacewar.content.themes import theme_asked_for
from spacewar_arcade.games.spacewar.foresight.planner import Planner
from spacewar_arcade.games.spacewar.rules.observation import Observation


def timed(thinking: Generator[None, None, object], slices: list[float]) -> object:
    while True:
        started = time.perf_counter()
        try:
            next(thinking)
        except StopIteration as done:
            return done.value
        finally:
            slices.append(time.perf_counter() - started)


def previews(seen: Observation, times: dict[str, list[float]]) -> None:
    """For a pointer that comes to a new hex, and for the key that finds the best aims."""
    planner = Planner(seen)
    planner.own_draft.pick(destination := planner.own_draft.flights[0])
    works: dict[str, Callable[[], object]] = {
        "odds": lambda: planner.odds(destination, planner.own_draft.helm.targets(destination)[0]),
        "rehearsals": lambda: planner.rehearsal,
        "best aims": lambda: planner.best_aims(planner.focus, math.inf),
    }
    for name, work in works.items() if planner.own_draft.helm.targets(destination) else ():
        started = time.perf_counter()
        work()
        times[name].append(time.perf_counter() - started)


def report(name: str, seconds: Sequence[float]) -> None:
    cuts = statistics.quantiles(seconds, n=100, method="inclusive")
    figures = {"median": cuts[49], "95%": cuts[94], "99%": cuts[98], "longest": max(seconds)}
    print(
        f"{len(seconds)} {name}:", ", ".join(f"{k} {1000 * v:.1f} ms" for k, v in figures.items())
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=9)
    battles = parser.parse_args().battles
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the game does
    game, library = TURN_GAMES["spacewar"], Library()
    for theme, map_id, ships in (
        (None, None, 4),
        ("frontier", "crossroads", 4),
        ("frontier", "crossroads", 12),
    ):
        theme_id, found = theme_asked_for(library, theme)
        rank = len(found.rules.ranks) - 1
        admirals = [Entrant("random", rank, side=1 + n % 4) for n in range(ships)]
        setup = make_setup(library, theme_id, admirals, map_id=map_id)
        decisions, slices, turns = list[float](), list[float](), list[float]()
        previewed: dict[str, list[float]] = defaultdict(list)
        for seed in range(battles * 4 // ships):
            match = Match(game, setup, [Player("hard")] * ships, seed)
            while match.to_act:
                previews(match.observe(min(match.to_act)), previewed)
                started, is_whole = time.perf_counter(), len(match.to_act) == ships
                for seat in sorted(match.to_act):
                    before = len(slices)
                    match.play(seat, timed(think(match, seat, game.bot("hard")), slices))
                    decisions += [sum(slices[before:])] * is_whole
                turns += [time.perf_counter() - started] * is_whole
        print(f"{theme_id}, {ships} ships, while all are left")
        report("decisions", decisions)
        report("whole turns", turns)
        report("slices between frames", slices)
        for name, seconds in previewed.items():
            report(name, seconds)


if __name__ == "__main__":
    main()
