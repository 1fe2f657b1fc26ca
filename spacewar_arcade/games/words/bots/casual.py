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


@challenging(Grade.EVERYDAY, doubt=0.1, nerve=0.4)
def easy(seen: Observation, rng: Random) -> Steps[Move]:
    return _modest(seen, rng, Grade.EVERYDAY, ambition=rng.uniform(0.25, 0.6))


@challenging(Grade.COMMON, doubt=0.1, nerve=0.75)
def normal(seen: Observation, rng: Random) -> Steps[Move]:
    return _modest(seen, rng, Grade.COMMON, ambition=rng.uniform(0.65, 0.95))


@challenging()
def greedy(seen: Observation, rng: Random) -> Steps[Move]:
    searcher = yield from Searcher.when_ready(seen)
    leave_values = searcher.take(seen.rack)
    leave_values[:] = 0  # Only the score counts.
    best = yield from searcher.best(searcher.board(seen.board), 1)
    return Place(best.tiles(0)) if len(best) else _stuck(seen)


def _modest(seen: Observation, rng: Random, up_to: Grade, ambition: float) -> Steps[Move]:
    """Picks a move whose score is `ambition` of the way up the list of possible scores."""
    searcher = yield from Searcher.when_ready(seen, up_to)
    searcher.take(seen.rack)
    luck = np.random.default_rng(rng.getrandbits(32))
    by_score: Moves | None = None  # one move for each score, the lowest first
    for batch in searcher.batches(searcher.board(seen.board)):
        moves = batch if by_score is None else by_score.plus(batch)
        # Of the moves with one score, one that lays the most tiles is kept. Luck breaks ties.
        longest_first = np.argsort(luck.random(len(moves)) - moves.found["count"])
        _scores, firsts = np.unique(moves.found["score"][longest_first], return_index=True)
        by_score = moves.pick(longest_first[firsts])
        yield
    if not by_score:
        return _stuck(seen)
    return Place(by_score.tiles(int(ambition * len(by_score))))


def _stuck(seen: Observation) -> Move:
    """Exchanges the tiles of most points when there is no move, unless that costs too much."""
    dearest_first = sorted(seen.rack.replace(BLANK, ""), key=seen.rules.value_of.__getitem__)[::-1]
    tiles = "".join(dearest_first[: seen.can_exchange])
    costs_too_much = seen.rules.exchange_penalty > 3 * seen.rules.rack_value(seen.rack)
    return Exchange(tiles) if tiles and not costs_too_much else Pass()
