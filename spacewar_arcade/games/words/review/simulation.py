"""Plays moves forward in rounds of random games, and keeps sums that give each one's figures.

A round's deals come from the seed and the round's number alone. So every move meets the same
deals, however late it joins, and its figures do not depend on the other moves.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from spacewar_arcade.engine.background import Steps
from spacewar_arcade.games.words.bots import likely_racks
from spacewar_arcade.games.words.bots.rollouts import Rollouts, win_chance
from spacewar_arcade.games.words.bots.valued_move import ValuedMove
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.search.dtypes import Records
from spacewar_arcade.games.words.search.searcher import Searcher

ROUND_GAMES = 100
LEAST_CHANCE = 0.001  # Only a proof makes a chance smaller than this, or as near to 1.
_UNLIMITED_EFFORT = 1 << 50  # A round always has all of its games.
_MARGIN_IN_ERRORS = 1.98  # the standard errors that cover 95%, with a hundred samples
_ENDGAME_DOUBT = 10  # points by which an endgame's value is taken to be off, unless it is proved


class Measure(IntEnum):
    """What simulated moves are ranked by. Its number is its row in an array of results."""

    SPREAD = 0  # the lead on the best other player
    CHANCE = 1  # of winning


class Estimate(NamedTuple):
    mean: float
    margin: float  # Endless games would end up this near to the mean, 19 times in 20.

    @property
    def is_clearly_negative(self) -> bool:
        return self.mean + self.margin < 0


def _estimate(samples: Records) -> Estimate:
    error = samples.std(ddof=1) / math.sqrt(len(samples))
    return Estimate(float(samples.mean()), float(_MARGIN_IN_ERRORS * error))


@dataclass
class Tally:
    """Adds up one move's games in a fixed amount of memory.

    Each column sums the games that had that place in their round. The columns are thus a hundred
    samples, and the same column of another move has the same deals.
    """

    rounds: int = 0
    sums: Records = field(default_factory=lambda: np.zeros((len(Measure), ROUND_GAMES)))

    @property
    def games(self) -> int:
        return self.rounds * ROUND_GAMES

    def add(self, results: Records) -> None:
        self.sums += results
        self.rounds += 1

    def estimate(self, measure: Measure) -> Estimate:
        return _estimate(self.sums[measure] / self.rounds)

    def gap_to(self, other: "Tally", measure: Measure) -> Estimate:
        """Compares two moves deal by deal, which takes out the luck that they shared."""
        assert self.rounds == other.rounds
        return _estimate((self.sums[measure] - other.sums[measure]) / self.rounds)


def play_round(
    seen: Observation, yardstick: ValuedMove, options: Sequence[ValuedMove], seed: int, number: int
) -> Steps[list[Records]]:
    """Returns each option's results, with a row for each measure and a column for each game.

    Rollouts learn a turn's usual score from their first games. Those are always the
    yardstick's, so that the score is the same whichever options are played.
    """
    searcher = yield from Searcher.when_ready(seen)
    luck = np.random.default_rng([seed, number])
    deals = yield from likely_racks.make_deals(seen, searcher, luck, ROUND_GAMES)
    rollouts = Rollouts(seen, searcher, deals)
    trials = {yardstick.move: rollouts.trial(yardstick)}
    yield from rollouts.play([trials[yardstick.move]], ROUND_GAMES, _UNLIMITED_EFFORT)
    others = {}
    for option in options:
        if option.move not in trials:
            others[option.move] = rollouts.trial(option)
            yield
    if others:
        yield from rollouts.play(list(others.values()), ROUND_GAMES, _UNLIMITED_EFFORT)
    trials |= others
    results = []
    for option in options:
        leads, swings = rollouts.leads(trials[option.move])
        results.append(np.array([leads, win_chance(leads, swings)]))
    return results


def short_of_certain(estimated_chance: float) -> float:
    return min(1 - LEAST_CHANCE, max(LEAST_CHANCE, estimated_chance))


def final_spread(seen: Observation, option: ValuedMove) -> float:
    """Returns the lead with which a move ends an endgame. It is exact if the move is proved."""
    own_score = seen.scores[seen.seat]
    rival_score = sum(seen.scores[seat] for seat in seen.playing) - own_score
    return own_score - rival_score + option.equity


def endgame_chance(seen: Observation, option: ValuedMove) -> float:
    """Returns a move's chance of winning an endgame, where a draw counts as half."""
    spread = final_spread(seen, option)
    if option.is_proved:
        return (1 + float(np.sign(spread))) / 2
    [guess] = win_chance(np.array([spread]), np.array([_ENDGAME_DOUBT]))
    return short_of_certain(float(guess))
