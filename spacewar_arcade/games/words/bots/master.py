"""`master` tries its best moves out, and takes the one that is likeliest to win.

The candidates are the moves of most equity (score plus the worth of the tiles kept). Each is played
forward in many random games, a round at a time. After a round, the moves that clearly trail are
dropped, so that the effort goes to telling the best ones apart.
"""

from collections.abc import Sequence
from random import Random

import numpy as np

from spacewar_arcade.engine.background import Steps
from spacewar_arcade.games.words.bots import likely_racks
from spacewar_arcade.games.words.bots.challenges import challenging
from spacewar_arcade.games.words.bots.endgame import Endgame, is_endgame
from spacewar_arcade.games.words.bots.expert import rank_by_equity
from spacewar_arcade.games.words.bots.rollouts import Rollouts, Trial, win_chance
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.state import Move
from spacewar_arcade.games.words.search.dtypes import Records
from spacewar_arcade.games.words.search.searcher import Searcher

EFFORT = 12_000_000  # for one move
_ENDGAME_EFFORT = 25_000_000
_CANDIDATES = 14  # moves that are tried out
_LATE_CANDIDATES = 30  # with at most a rack in the bag, when equity is a poor guide
_GAMES = (24, 48, 80, 130, 200, 300, 450, 650, 900, 1200)  # that each survivor has after a round
# These say how far equity is from the truth, as shares of a turn's usual score.
_EQUITY_ERROR = 0.13
_LATE_EQUITY_ERROR = 0.5
# A win is worth this many usual turns. Points count too, so a decided game is still played well.
_WIN_IN_TURNS = 70
_DROP_MARGIN = 1.7  # standard errors by which a move must trail to be dropped


@challenging()
def master(seen: Observation, rng: Random) -> Steps[Move]:
    searcher = yield from Searcher.when_ready(seen)
    if is_endgame(seen):
        ranked = yield from Endgame(seen, searcher, _ENDGAME_EFFORT).ranked(count=1)
        return ranked[0].move
    is_late = seen.bag_size <= seen.rules.rack_size
    options = yield from rank_by_equity(
        seen, searcher, _LATE_CANDIDATES if is_late else _CANDIDATES
    )
    if len(options) == 1:
        return options[0].move
    rollouts = yield from _deal_rollouts(seen, searcher, rng, _GAMES[-1])
    trials = []
    best = options[0]
    for option in options:
        trials.append(rollouts.trial(option))
        yield
    for games in _GAMES:
        effort_each = (EFFORT - rollouts.effort) // len(trials)
        played = yield from rollouts.play(trials, games, effort_each)
        # So few games say too little to overrule equity.
        if played < _GAMES[0] // 2:
            break
        trials = _survivors(rollouts, trials, played)
        best = trials[0].option
        if played < games or rollouts.effort >= EFFORT or len(trials) == 1:
            break
    return best.move


def _deal_rollouts(
    seen: Observation, searcher: Searcher, rng: Random, games: int
) -> Steps[Rollouts]:
    luck = np.random.default_rng(rng.getrandbits(64))
    deals = yield from likely_racks.make_deals(seen, searcher, luck, games)
    return Rollouts(seen, searcher, deals)


def _merits(rollouts: Rollouts, trial: Trial, games: int, extra_points: float = 0) -> Records:
    """Returns for each game the chance of winning it, plus a little for the lead."""
    leads, swings = rollouts.leads(trial)
    leads = leads[:games] + extra_points
    return win_chance(leads, swings[:games]) + leads / (_WIN_IN_TURNS * rollouts.usual_score)


def _merits_in_points(rollouts: Rollouts, trials: Sequence[Trial], games: int) -> Records:
    """Returns how much better than the rest each trial did. The shape is (trials, games)."""
    as_played = _merits(rollouts, trials[0], games)
    with_a_point_more = _merits(rollouts, trials[0], games, extra_points=1)
    merit_of_a_point = (with_a_point_more - as_played).mean()
    merits = np.array([_merits(rollouts, trial, games) for trial in trials])
    points: Records = merits / merit_of_a_point
    points -= points.mean(axis=0)  # This takes out the luck of each deal.
    return points


def _survivors(rollouts: Rollouts, trials: Sequence[Trial], games: int) -> list[Trial]:
    """Returns the trials that may still be the best, best first.

    A move's worth is a blend of its equity and its games. The games count for more as they grow.
    """
    merits = _merits_in_points(rollouts, trials, games)
    equities = np.array([trial.option.equity for trial in trials])
    # These are two estimates for each trial, in points above the average trial.
    by_games = merits.mean(axis=1)
    by_equity = equities - equities.mean()

    error = _LATE_EQUITY_ERROR if rollouts.go_to_the_end else _EQUITY_ERROR
    equity_variance = (error * rollouts.usual_score) ** 2
    # Taking out each deal's mean has shrunk the variance, and the fraction makes up for that.
    one_game_variance = merits.var(axis=1).mean() * len(trials) / (len(trials) - 1)
    games_variance = one_game_variance / games
    # Each of the two estimates counts for more, the less certain the other is.
    games_weight = equity_variance / (equity_variance + games_variance)
    worth = games_weight * by_games + (1 - games_weight) * by_equity

    error_of_a_difference = np.sqrt(2 * games_weight * games_variance)
    cut_off = worth.max() - _DROP_MARGIN * error_of_a_difference
    best, *others = np.argsort(-worth, kind="stable").tolist()
    return [trials[best]] + [trials[n] for n in others if worth[n] > cut_off]
