"""Bots play many matches with no window, on all cores."""

import math
import multiprocessing
import os
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

from spacewar_arcade.engine.bot_registry import no_such_bot
from spacewar_arcade.engine.bots import play_out_by_name
from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.outside_bots.failures import BotFailed
from spacewar_arcade.engine.outside_bots.places import BotPlace
from spacewar_arcade.engine.parts.simulation import BotFault, Series, SimResult
from spacewar_arcade.storage.problems import InputError

_FEW_GAMES = 8  # not worth starting processes for
_MOST_WORKERS_ON_WINDOWS = 61
# Games are handed out in batches, which are small enough that all cores finish together.
_BATCHES_PER_CORE = 8
_LARGEST_BATCH = 20
_MOST_HANGS = 2  # A bot that has hung this often loses its other games without being waited for.
_SEED_SPACING = 1_000_000_007  # Runs with neighbouring seeds share no game.


def simulate(
    game: TurnGame, setups: Sequence[Any], bots: Sequence[str], games: int, seed: int
) -> Iterator[SimResult]:
    """Each setup is played once from every seating before the next. Results come in order."""
    play = partial(_play, game, setups, bots, seed)
    return _on_all_cores(_GameRunner(game, bots, play), games)


def simulate_series(
    game: TurnGame, series: Series, bot: str, games: int, seed: int
) -> Iterator[SimResult]:
    play = partial(_play_series, series, bot, seed)
    return _on_all_cores(_GameRunner(game, [bot], play), games)


def _seed_of_game(seed: int, game_number: int) -> int:
    return seed * _SEED_SPACING + game_number


def _play_series(series: Series, bot: str, seed: int, game_number: int) -> SimResult:
    return series.play(bot, _seed_of_game(seed, game_number), game_number)


def _seating(bots: int, game_number: int) -> list[int]:
    """Returns the index of the bot in each seat. They move round one seat with each game."""
    return [(seat + game_number) % bots for seat in range(bots)]


# The bots that have hung in this process, with what was said of each time.
_hangs: dict[BotPlace | None, list[BotFailed]] = defaultdict(list)


class _GameRunner:
    """Plays the game with a number, in any process. A bot that fails loses that game."""

    def __init__(
        self, game: TurnGame, bots: Sequence[str], play: Callable[[int], SimResult]
    ) -> None:
        for name in bots:
            if name not in game.bots:
                raise InputError(no_such_bot(name, game.bots))
        self._game = game
        self._bots = bots
        self._play = play
        self._places = {name: game.bots.place_of(name) for name in bots}

    def __call__(self, game_number: int) -> SimResult:
        for name, place in self._places.items():
            if place is None:
                continue
            self._game.bots.put_place(name, place)  # Another process knows nothing of the flags.
            if len(_hangs[place]) >= _MOST_HANGS:
                return self._forfeit(self._bots.index(name), _hangs[place][-1])
        try:
            return self._play(game_number)
        except BotFailed as failure:
            if failure.has_stopped:
                _hangs[self._places[failure.bot]].append(failure)
            seating = _seating(len(self._bots), game_number)
            return self._forfeit(seating[failure.seat % len(seating)], failure)

    def _forfeit(self, loser: int, failure: BotFailed) -> SimResult:
        winners = tuple(index for index in range(len(self._bots)) if index != loser)
        # A bot that plays alone has lost against the game itself.
        winning_seats = winners or (1,)
        return SimResult(0, winners, winning_seats, fault=BotFault(loser, failure.cause))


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
    game: TurnGame, setups: Sequence[Any], bots: Sequence[str], seed: int, game_number: int
) -> SimResult:
    """Plays the game with that number. Raises BotFailed."""
    setup_index = game_number // len(bots) % len(setups)
    setup = setups[setup_index]
    seating = _seating(len(bots), game_number)
    names = [bots[index] for index in seating]
    seed = _seed_of_game(seed, game_number)
    facts = None
    outcome = game.simulation.shortcut(setup, names, seed)
    if outcome is None:
        match = Match(game, setup, game.simulation.players(setup, names), seed)
        outcome = play_out_by_name(match)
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


def wilson_interval(successes: float, trials: int) -> tuple[float, float]:
    """Returns the 95% Wilson interval of a share."""
    if not trials:
        return 0.0, 1.0
    z = 1.96  # This many standard deviations hold 95% of a normal distribution.
    share = successes / trials
    centre = share + z * z / (2 * trials)
    reach = z * math.sqrt(share * (1 - share) / trials + z * z / (4 * trials * trials))
    scale = 1 + z * z / trials
    return max(0.0, (centre - reach) / scale), min(1.0, (centre + reach) / scale)
