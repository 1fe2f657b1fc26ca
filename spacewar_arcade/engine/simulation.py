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
from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.parts.simulation import Series, SimResult

_FEW_GAMES = 8  # not worth starting processes for
_MOST_WORKERS_ON_WINDOWS = 61
# Games are handed out in batches, which are small enough that all cores finish together.
_BATCHES_PER_CORE = 8
_LARGEST_BATCH = 20
_SEED_SPACING = 1_000_000_007  # Runs with neighbouring seeds share no game.


def simulate(
    game: TurnGame, setups: Sequence[Any], bots: Sequence[str], games: int, seed: int
) -> Iterator[SimResult]:
    """Each setup is played once from every seating before the next. Results come in order."""
    for name in bots:
        game.bot(name)
    yield from _on_all_cores(partial(_play, game, setups, bots, seed), games)


def simulate_series(series: Series, bot: str, games: int, seed: int) -> Iterator[SimResult]:
    return _on_all_cores(partial(_play_series, series, bot, seed), games)


def _own_seed(seed: int, n: int) -> int:
    return seed * _SEED_SPACING + n


def _play_series(series: Series, bot: str, seed: int, n: int) -> SimResult:
    return series.play(bot, _own_seed(seed, n), n)


def usable_cores() -> int:
    """Returns the largest size that a pool of processes should have."""
    cores = os.cpu_count() or 1
    if sys.platform == "win32":
        return min(cores, _MOST_WORKERS_ON_WINDOWS)
    return cores


def _on_all_cores(play: Callable[[int], SimResult], games: int) -> Iterator[SimResult]:
    cores = usable_cores()
    if games <= _FEW_GAMES or cores == 1:
        yield from map(play, range(games))
        return
    pool = ProcessPoolExecutor(cores, mp_context=multiprocessing.get_context("spawn"))
    batch = min(_LARGEST_BATCH, games // (_BATCHES_PER_CORE * cores))
    try:
        yield from pool.map(play, range(games), chunksize=max(1, batch))
    finally:
        pool.shutdown(cancel_futures=True)


def _play(
    game: TurnGame, setups: Sequence[Any], bots: Sequence[str], seed: int, n: int
) -> SimResult:
    """Plays the game with that number. The bots move round one seat with each game."""
    setup_index = n // len(bots) % len(setups)
    setup = setups[setup_index]
    seating = [(seat + n) % len(bots) for seat in range(len(bots))]
    names = [bots[index] for index in seating]
    seed = _own_seed(seed, n)
    facts = None
    outcome = game.simulation.shortcut(setup, names, seed)
    if outcome is None:
        match = Match(game, setup, game.simulation.players(setup, names), seed)
        # A seat that the rules play is never asked for a move, so any bot will do for it.
        by_seat = [player.bot if player and player.bot else names[0] for player in match.players]
        outcome = play_out(match, [game.bot(name) for name in by_seat])
        moves = [(entry.seat, entry.move) for entry in match.log]
        events = [event for entry in match.log for event in entry.events]
        facts = game.simulation.facts(moves, events, match.state)
    return SimResult(
        setup=setup_index,
        winners=tuple(seating[seat] for seat in outcome.winners if seat < len(seating)),
        winning_seats=outcome.winners,
        scores=tuple(outcome.scores[seating.index(index)] for index in range(len(bots))),
        seating=tuple(seating),
        facts=facts,
    )


def wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    """Returns the 95% Wilson interval of a share."""
    if not trials:
        return 0.0, 1.0
    z = 1.96  # This many standard deviations hold 95% of a normal distribution.
    share = successes / trials
    centre = share + z * z / (2 * trials)
    reach = z * math.sqrt(share * (1 - share) / trials + z * z / (4 * trials * trials))
    scale = 1 + z * z / trials
    return max(0.0, (centre - reach) / scale), min(1.0, (centre + reach) / scale)
