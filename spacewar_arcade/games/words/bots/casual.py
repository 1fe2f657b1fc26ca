"""Opponents who look only at this turn's score."""

from collections.abc import Generator
from random import Random

import numpy as np

from spacewar_arcade.games.words.rules.letters import BLANK
from spacewar_arcade.games.words.rules.lexicon import Grade
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.state import Exchange, Move, Pass, Place

Deciding = Generator[None, None, Move]


def easy(seen: Observation, rng: Random) -> Deciding:
    return _modest(seen, rng, Grade.EVERYDAY, rng.uniform(0.25, 0.6))


def normal(seen: Observation, rng: Random) -> Deciding:
    return _modest(seen, rng, Grade.COMMON, rng.uniform(0.65, 0.95))


def greedy(seen: Observation, rng: Random) -> Deciding:
    best = yield from seen.search().best(lambda moves: moves.scores, 1)
    return Place(best.tiles(0)) if len(best) else _stuck(seen)


def _modest(seen: Observation, rng: Random, up_to: Grade, ambition: float) -> Deciding:
    """Takes the score that far up the list of those to be had, with the longest word for it."""
    search, luck = seen.search(up_to), np.random.default_rng(rng.getrandbits(32))
    kept = search.nothing
    for batch in search.batches():
        kept = kept.plus(batch)
        kept = kept.pick(np.argsort(luck.random(len(kept)) - kept.lengths))
        kept = kept.pick(np.unique(kept.scores, return_index=True)[1])
        yield
    return Place(kept.tiles(int(ambition * len(kept)))) if len(kept) else _stuck(seen)


def _stuck(seen: Observation) -> Move:
    dearest_first = sorted(seen.rack.replace(BLANK, ""), key=seen.rules.value_of.__getitem__)[::-1]
    tiles = "".join(dearest_first[: seen.bag_size])
    is_dear = seen.rules.exchange_penalty > 3 * seen.rules.rack_value(seen.rack)
    return Exchange(tiles) if tiles and not is_dear else Pass()
