"""Opponents who look only at this turn's score."""

from random import Random

import numpy as np

from spacewar_arcade.games.words.bots.challenges import Deciding, challenging
from spacewar_arcade.games.words.rules.letters import BLANK
from spacewar_arcade.games.words.rules.lexicon import Grade
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.state import Exchange, Move, Pass, Place
from spacewar_arcade.games.words.search.searcher import Moves, Searcher


@challenging(Grade.EVERYDAY, doubt=0.1, nerve=0.4)
def easy(seen: Observation, rng: Random) -> Deciding:
    return _modest(seen, rng, Grade.EVERYDAY, rng.uniform(0.25, 0.6))


@challenging(Grade.COMMON, doubt=0.1, nerve=0.75)
def normal(seen: Observation, rng: Random) -> Deciding:
    return _modest(seen, rng, Grade.COMMON, rng.uniform(0.65, 0.95))


@challenging()
def greedy(seen: Observation, rng: Random) -> Deciding:
    searcher = yield from Searcher.when_ready(seen)
    searcher.take(seen.rack)[:] = 0
    best = yield from searcher.best(searcher.board(seen.board), 1)
    return Place(best.tiles(0)) if len(best) else _stuck(seen)


def _modest(seen: Observation, rng: Random, up_to: Grade, ambition: float) -> Deciding:
    """Takes the score that far up the list of those to be had, with the longest word for it."""
    searcher = yield from Searcher.when_ready(seen, up_to)
    searcher.take(seen.rack)
    luck, kept = np.random.default_rng(rng.getrandbits(32)), list[Moves]()
    for batch in searcher.batches(searcher.board(seen.board)):
        moves = kept[0].plus(batch) if kept else batch
        order = np.argsort(luck.random(len(moves)) - moves.found["count"])
        kept = [moves.pick(order[np.unique(moves.found["score"][order], return_index=True)[1]])]
        yield
    return Place(kept[0].tiles(int(ambition * len(kept[0])))) if len(kept[0]) else _stuck(seen)


def _stuck(seen: Observation) -> Move:
    dearest_first = sorted(seen.rack.replace(BLANK, ""), key=seen.rules.value_of.__getitem__)[::-1]
    tiles = "".join(dearest_first[: seen.can_exchange])
    is_dear = seen.rules.exchange_penalty > 3 * seen.rules.rack_value(seen.rack)
    return Exchange(tiles) if tiles and not is_dear else Pass()
