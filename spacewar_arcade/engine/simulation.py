"""Bots play many matches with no window, on all cores."""

import math
import multiprocessing
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

from spacewar_arcade.engine.bots import play_out
from spacewar_arcade.engine.game import Played, Series, TurnGame
from spacewar_arcade.engine.match import Match

_FEW_GAMES = 8  # not worth starting processes for
_MOST_WORKERS_ON_WINDOWS = 61


def simulate(
    game: TurnGame, setups: Sequence[Any], bots: Sequence[str], games: int, seed: int
) -> Iterator[Played]:
    """Each setup is played once from every seating before the next. Results come in order."""
    for name in bots:
        game.bot(name)
    yield from _on_all_cores(partial(_play, game, setups, bots, seed), games)


def simulate_series(series: Series, bot: str, games: int, seed: int) -> Iterator[Played]:
    return _on_all_cores(partial(_play_series, series, bot, seed), games)


def _own_seed(seed: int, n: int) -> int:
    return seed * 1_000_000_007 + n


def _play_series(series: Series, bot: str, seed: int, n: int) -> Played:
    return series.play(bot, _own_seed(seed, n), n)


def usable_cores() -> int:
    """The largest size that a pool of processes should have."""
    cores = os.cpu_count() or 1
    if sys.platform == "win32":
        return min(cores, _MOST_WORKERS_ON_WINDOWS)
    return cores


def _on_all_cores(play: Callable[[int], Played], games: int) -> Iterator[Played]:
    cores = usable_cores()
    if games <= _FEW_GAMES or cores == 1:
        yield from map(play, range(games))
        return
    pool = ProcessPoolExecutor(cores, mp_context=multiprocessing.get_context("spawn"))
    try:
        yield from pool.map(play, range(games), chunksize=max(1, min(20, games // (8 * cores))))
    finally:
        pool.shutdown(cancel_futures=True)


def _play(game: TurnGame, setups: Sequence[Any], bots: Sequence[str], seed: int, n: int) -> Played:
    which = n // len(bots) % len(setups)
    seating = [(seat + n) % len(bots) for seat in range(len(bots))]
    names, seed = [bots[index] for index in seating], _own_seed(seed, n)
    outcome, facts = game.sim_shortcut(setups[which], names, seed), None
    if outcome is None:
        match = Match(game, setups[which], game.sim_players(setups[which], names), seed)
        # A seat that the rules play is never asked for a move.
        outcome = play_out(
            match, [game.bot((one and one.bot) or names[0]) for one in match.players]
        )
        facts = game.sim_facts([(entry.seat, entry.move) for entry in match.log], match.state)
    winners = tuple(seating[seat] for seat in outcome.winners if seat < len(seating))
    scores = tuple(outcome.scores[seating.index(index)] for index in range(len(bots)))
    return Played(which, winners, outcome.winners, scores, tuple(seating), facts)


def wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    """The 95% interval of a share."""
    if not trials:
        return 0.0, 1.0
    z, share = 1.96, successes / trials
    centre = share + z * z / (2 * trials)
    reach = z * math.sqrt(share * (1 - share) / trials + z * z / (4 * trials * trials))
    scale = 1 + z * z / trials
    return max(0.0, (centre - reach) / scale), min(1.0, (centre + reach) / scale)
