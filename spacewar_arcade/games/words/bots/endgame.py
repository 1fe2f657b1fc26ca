"""Searches the end of a two-player game, when the bag is empty and both racks are known."""

import math
from collections.abc import Generator
from typing import NamedTuple

import numpy as np

from spacewar_arcade.games.words.rules.board import Board, Tile
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.search import Moves, Numbers, Search
from spacewar_arcade.games.words.rules.state import Move, Pass, Place

_POSITIONS = 120  # whose moves may be listed for one decision
_WIDTHS = (24, 4, 2)  # moves tried at each depth; deeper, only the likeliest
_PER_LEAVE = 3  # of the first moves, so that they are not all one word in different places


class _Option(NamedTuple):
    tiles: tuple[Tile, ...]  # none in a pass
    score: int
    kept: str


def ranked(seen: Observation) -> Generator[None, None, list[Move]]:
    """By the spread at the end of the game, against the best replies found."""
    tree = _Tree(seen)
    options = yield from tree.options(seen.board, seen.rack, seen.unseen, _WIDTHS[0])
    if not seen.passing_ends_it:
        options.append(_Option((), 0, seen.rack))
    else:
        options.insert(min(1, len(options)), _Option((), 0, seen.rack))  # it costs no search
    best, valued = -math.inf, list[tuple[float, _Option]]()
    for option in options:
        if valued and tree.listed >= _POSITIONS:
            break
        value = yield from tree.after(
            option, seen.board, seen.unseen, seen.passing_ends_it, 0, best, math.inf
        )
        valued.append((value, option))
        best = max(best, value)
    valued.sort(key=lambda pair: -pair[0])
    return [Place(option.tiles) if option.tiles else Pass() for _, option in valued]


class _Tree:
    """Negamax with alpha-beta pruning. A value is what the mover gains on the other from here."""

    def __init__(self, seen: Observation) -> None:
        self._rules = seen.rules
        self._lexicon = seen.lexicon
        self._vocabulary = seen.vocabulary
        self.listed = 0

    def options(
        self, board: Board, rack: str, other: str, count: int
    ) -> Generator[None, None, list[_Option]]:
        rules = self._rules
        search = Search(rules, self._lexicon, board, rack, self._vocabulary)
        self.listed += 1
        stuck = search.rack.counts @ [rules.value_of[kind] for kind in search.rack.kinds]
        kept = -rules.scoring_method * stuck - 10.0
        kept[0] = rules.scoring_method * rules.rack_value(other)

        def worth(moves: Moves) -> Numbers:
            return np.asarray(moves.scores + kept[moves.left])

        best = yield from search.best(worth, count * (8 if count == _WIDTHS[0] else 1))
        lefts = best.left.tolist()
        varied = sorted(range(len(best)), key=lambda n: lefts[:n].count(lefts[n]) >= _PER_LEAVE)
        return [
            _Option(best.tiles(n), best.scores.item(n), search.rack.left(lefts[n]))
            for n in varied[:count]
        ]

    def after(
        self,
        option: _Option,
        board: Board,
        other: str,
        passed: bool,
        depth: int,
        least: float,
        most: float,
    ) -> Generator[None, None, float]:
        """The value of a move; exact only between `least` and `most`."""
        rules, score = self._rules, option.score
        if not option.kept:
            return score + rules.scoring_method * rules.rack_value(other)
        if passed and not option.tiles:
            return rules.rack_value(other) - rules.rack_value(option.kept)
        board, depth = board.plus(option.tiles), depth + 1
        width = _WIDTHS[depth] if depth < len(_WIDTHS) and self.listed < _POSITIONS else 1
        replies = yield from self.options(board, other, option.kept, width)
        if not (replies and option.tiles):
            replies.append(_Option((), 0, other))
        best, low, high = -math.inf, score - most, score - least
        for reply in replies:
            value = yield from self.after(
                reply, board, option.kept, not option.tiles, depth, max(low, best), high
            )
            best = max(best, value)
            if best >= high:
                break
        return score - best
