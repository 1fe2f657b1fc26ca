"""Opponents who look only at this turn's score."""

from random import Random

import numpy as np

from spacewar_arcade.engine.background import Steps
from spacewar_arcade.games.words.bots.challenges import challenging
from spacewar_arcade.games.words.rules.letters import BLANK
from spacewar_arcade.games.words.rules.lexicon import Grade
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.state import Exchange, Move, Pass, Place
from spacewar_arcade.games.words.search.searcher import Moves, Searcher

# A stuck bot passes if an exchange would cost more than this many times its rack's points.
_MOST_EXCHANGE_COST = 3


@challenging(Grade.EVERYDAY, wrong_chance=0.1, right_chance=0.4)
def easy(seen: Observation, rng: Random) -> Steps[Move]:
    return _move_of_modest_score(seen, rng, Grade.EVERYDAY, ambition=rng.uniform(0.25, 0.6))


@challenging(Grade.COMMON, wrong_chance=0.1, right_chance=0.75)
def normal(seen: Observation, rng: Random) -> Steps[Move]:
    return _move_of_modest_score(seen, rng, Grade.COMMON, ambition=rng.uniform(0.65, 0.95))


@challenging()
def greedy(seen: Observation, rng: Random) -> Steps[Move]:
    searcher = yield from Searcher.when_ready(seen)
    leave_values = searcher.set_rack(seen.rack)
    leave_values[:] = 0  # Only the score counts.
    best = yield from searcher.best_moves(searcher.encode_board(seen.board), count=1)
    if not best:
        return _exchange_or_pass(seen)
    return Place(best.tiles(0))


def _move_of_modest_score(
    seen: Observation, rng: Random, up_to: Grade, ambition: float
) -> Steps[Move]:
    """Picks a move whose score is `ambition` of the way up the list of possible scores.

    `ambition` is from 0 to 1. Only words up to the grade `up_to` are played.
    """
    searcher = yield from Searcher.when_ready(seen, up_to)
    searcher.set_rack(seen.rack)
    luck = np.random.default_rng(rng.getrandbits(32))
    by_score: Moves | None = None  # one move for each score, the lowest first
    for batch in searcher.batches(searcher.encode_board(seen.board)):
        moves = batch if by_score is None else by_score.plus(batch)
        # Of the moves with one score, one that lays the most tiles is kept. Luck breaks ties.
        tie_breaks = luck.random(len(moves))
        longest_first = np.argsort(tie_breaks - moves.found["count"])
        scores = moves.found["score"][longest_first]
        _distinct_scores, firsts = np.unique(scores, return_index=True)
        by_score = moves.pick(longest_first[firsts])
        yield
    if not by_score:
        return _exchange_or_pass(seen)
    return Place(by_score.tiles(int(ambition * len(by_score))))


def _exchange_or_pass(seen: Observation) -> Move:
    """Exchanges the tiles of most points when there is no move, unless that costs too much."""
    rules = seen.rules
    letters = seen.rack.replace(BLANK, "")
    by_points = sorted(letters, key=lambda letter: rules.value_of[letter])
    by_points.reverse()
    tiles = "".join(by_points[: seen.can_exchange])
    if not tiles or rules.exchange_penalty > _MOST_EXCHANGE_COST * rules.rack_value(seen.rack):
        return Pass()
    return Exchange(tiles)
