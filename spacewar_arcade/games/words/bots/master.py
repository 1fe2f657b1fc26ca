"""`master` tries its best moves out, and takes the one that is likeliest to win."""

from collections.abc import Generator, Sequence
from random import Random
from typing import TypeVar

import numpy as np

from spacewar_arcade.games.words.bots import likely_racks
from spacewar_arcade.games.words.bots.challenges import Deciding, challenging
from spacewar_arcade.games.words.bots.endgame import Endgame, is_endgame
from spacewar_arcade.games.words.bots.expert import by_leave
from spacewar_arcade.games.words.bots.rollouts import Rollouts, Trial, chance
from spacewar_arcade.games.words.bots.valued_move import ValuedMove
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.search.searcher import Searcher
from spacewar_arcade.games.words.search.tables import Records

T = TypeVar("T")
EFFORT, _ENDGAME_EFFORT = 45_000_000, 40_000_000
_CANDIDATES, _LATE_CANDIDATES = 14, 30
_GAMES = (24, 48, 80, 130, 200, 300, 450, 650, 900, 1200)  # that each survivor has after a round
_REVIEW_GAMES = 500
# In a turn's usual score: how far equity is from the truth, early and late in a game.
_EQUITY_ERROR, _LATE_EQUITY_ERROR = 0.13, 0.5
_A_WIN = 70  # in the same. Points count too, so that a game which is decided is still played well
_DOUBT = 1.7  # standard errors by which a move must trail to be dropped


@challenging()
def master(seen: Observation, rng: Random) -> Deciding:
    searcher = yield from Searcher.when_ready(seen)
    if is_endgame(seen):
        return (yield from Endgame(seen, searcher, _ENDGAME_EFFORT).ranked(1))[0].move
    is_late = seen.bag_size <= seen.rules.rack_size
    options = yield from by_leave(seen, searcher, _LATE_CANDIDATES if is_late else _CANDIDATES)
    if not options[1:]:
        return options[0].move
    futures = yield from _futures(seen, searcher, rng, _GAMES[-1])
    trials, best = [], options[0]
    for option in options:
        trials.append(futures.trial(option))
        yield
    for games in _GAMES:
        played = yield from futures.play(trials, games, (EFFORT - futures.effort) // len(trials))
        if played < _GAMES[0] // 2:
            break
        trials = _survivors(futures, trials, played)
        best = trials[0].option
        if played < games or futures.effort >= EFFORT or not trials[1:]:
            break
    return best.move


def _futures(
    seen: Observation, searcher: Searcher, rng: Random, games: int
) -> Generator[None, None, Rollouts]:
    luck = np.random.default_rng(rng.getrandbits(64))
    return Rollouts(seen, searcher, (yield from likely_racks.deals(seen, searcher, luck, games)))


def _merits(futures: Rollouts, trial: Trial, games: int, more: float = 0) -> Records:
    lead, swing = (own[:games] for own in futures.leads(trial))
    return chance(lead + more, swing) + (lead + more) / (_A_WIN * futures.usual_score)


def _survivors(futures: Rollouts, trials: Sequence[Trial], games: int) -> list[Trial]:
    """The best first. Equity is the first guess, and yields as the games become more telling."""
    a_point = (_merits(futures, trials[0], games, 1) - _merits(futures, trials[0], games)).mean()
    merits = np.array([_merits(futures, trial, games) for trial in trials]) / a_point
    merits -= merits.mean(axis=0)  # the luck of each deal
    equities = np.array([trial.option.equity for trial in trials])
    error = _LATE_EQUITY_ERROR if futures.go_to_the_end else _EQUITY_ERROR
    doubt = (error * futures.usual_score) ** 2
    noise = merits.var(axis=1).mean() * len(trials) / (len(trials) - 1) / games
    trust = doubt / (doubt + noise)
    worth = trust * merits.mean(axis=1) + (1 - trust) * (equities - equities.mean())
    margin = _DOUBT * np.sqrt(2 * trust * noise)
    order = np.argsort(-worth, kind="stable").tolist()
    return [trials[n] for n in order if n == order[0] or worth[n] > worth.max() - margin]


def win_chances(
    seen: Observation, options: Sequence[ValuedMove], rng: Random
) -> Generator[float, None, list[float]]:
    """Yields the share that is done. In an endgame, equity says how the game ends."""
    if is_endgame(seen):
        lead = 2 * seen.scores[seen.seat] - sum(seen.scores[seat] for seat in seen.playing)
        return [(1 + float(np.sign(lead + option.equity))) / 2 for option in options]
    searcher = yield from _at(0, Searcher.when_ready(seen))
    futures = yield from _at(0, _futures(seen, searcher, rng, _REVIEW_GAMES))
    trials = list(map(futures.trial, options))
    for games in range(50, _REVIEW_GAMES + 1, 50):
        work = futures.play(trials, games, EFFORT // len(trials))
        if (yield from _at(games / _REVIEW_GAMES, work)) < games or futures.effort > EFFORT:
            break
    return [float(chance(*futures.leads(trial)).mean()) for trial in trials]


def _at(share: float, work: Generator[None, None, T]) -> Generator[float, None, T]:
    try:
        while True:
            next(work)
            yield share
    except StopIteration as done:
        result: T = done.value
        return result
