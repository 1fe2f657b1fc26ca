"""The `hard` bot, who is also the coach: it counts the tiles it keeps as well as the score."""

from collections import Counter
from collections.abc import Generator
from random import Random

import numpy as np

from spacewar_arcade.games.words.bots import endgame
from spacewar_arcade.games.words.bots.casual import Deciding
from spacewar_arcade.games.words.rules.leaves import estimated
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.search import Moves, Numbers, Rack
from spacewar_arcade.games.words.rules.state import Exchange, Move, Pass, Place

_LOST_TURN = 1.5  # an exchange must be this much better, since it brings the end no nearer


def hard(seen: Observation, rng: Random) -> Deciding:
    return (yield from ranked(seen, 1))[0]


def _worth_of_parts(seen: Observation, rack: Rack) -> Numbers:
    rules, parts = seen.rules, [rack.left(part) for part in range(rack.whole + 1)]
    if not seen.bag_size:
        stuck = np.array([rules.rack_value(part) for part in parts], float)
        worth: Numbers = -(rules.scoring_method * stuck + 5 * np.mean(rules.values))
        worth[0] = rules.scoring_method * rules.rack_value(seen.unseen) / (len(seen.playing) - 1)
        return worth
    leaves = seen.setup.leaves or estimated(rules, seen.lexicon)
    return np.array([leaves.worth(part) if part else 0.0 for part in parts])


def ranked(seen: Observation, count: int) -> Generator[None, None, list[Move]]:
    """The best moves, best first; never none."""
    if not seen.bag_size and len(seen.playing) == 2:
        return (yield from endgame.ranked(seen))[:count]
    search = seen.search()
    rack, kept = search.rack, _worth_of_parts(seen, search.rack)

    def worth(moves: Moves) -> Numbers:
        return np.asarray(moves.scores + kept[moves.left])

    best = yield from search.best(worth, count)
    options: list[tuple[float, Move]] = [
        (value, Place(best.tiles(n))) for n, value in enumerate(worth(best).tolist())
    ]
    can_return = np.flatnonzero((rack.used > 0) & (rack.used <= seen.bag_size))
    if len(can_return) and not (options and _must_score(seen)):
        part = can_return[kept[can_return].argmax()]
        tiles = "".join((Counter(seen.rack) - Counter(rack.left(part))).elements())
        options.append((kept[part] - seen.rules.exchange_penalty - _LOST_TURN, Exchange(tiles)))
    if not len(best):  # staying stuck is bad, but an exchange may cost more
        options.append((kept[rack.whole] - 3 * seen.rules.rack_value(seen.rack), Pass()))
    options.sort(key=lambda option: -option[0])
    return [move for _, move in options[:count]]


def _must_score(seen: Observation) -> bool:
    """Whether the game could end for want of scoring before this seat moves again."""
    return seen.scoreless >= len(seen.playing)
