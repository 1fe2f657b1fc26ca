"""Searches the end of a two-player game, when the bag is empty and both racks are known.

It is negamax with alpha-beta pruning, run again with more moves at each depth while the effort
lasts. Every line goes to the end of the game, so a run that leaves no move out is exact.
"""

import math
from collections.abc import Generator, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from spacewar_arcade.games.words.bots.valued_move import TurnChoice, ValuedMove, unvalued
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.state import Pass, Place
from spacewar_arcade.games.words.search.searcher import Moves, Searcher
from spacewar_arcade.games.words.search.tables import Records

_ALL = 10**9
# The moves that are tried at each depth. Deeper, only the likeliest is.
_RUNS: tuple[Sequence[int], ...] = (
    (24,),
    (24, 4, 2),
    (40, 8, 4, 2),
    (80, 16, 8, 3, 2),
    (200, 40, 16, 8, 4, 2),
    (_ALL,) * 40,
)
_PER_LEAVE = 3  # of the first moves, so that they are not all one word in different places
_A_POSITION = 4000  # the effort that Python adds to the kernel's
_SLICE = 300_000  # of effort between two yields
_PASS = -1
Valuing = Generator[None, None, float]


def is_endgame(seen: Observation) -> bool:
    is_known = 0 < len(seen.unseen) <= seen.rules.rack_size
    return not seen.bag_size and len(seen.playing) == 2 and is_known


class _OutOfEffort(Exception):
    pass


@dataclass
class _Position:
    rack: str
    other: str
    moves: Moves | None = None  # the likeliest first
    count: int = 0  # of all moves, of which fewer may be kept
    best: int = 0
    after: dict[int, "_Position"] = field(default_factory=dict)


class Endgame:
    """A value is what the mover gains on the other from here to the end."""

    def __init__(self, seen: Observation, searcher: Searcher, effort: int) -> None:
        self._seen, self._searcher, self._rules = seen, searcher, seen.rules
        self._board, self._root = searcher.board(seen.board), _Position(seen.rack, seen.unseen)
        self._left, self._may_stop = effort, False
        self._widths, self._rests_at = _RUNS[0], effort - _SLICE
        self._is_whole = self.is_exact = False

    def ranked(self, count: int) -> Generator[None, None, list[ValuedMove]]:
        root, ranking, done = self._root, list[tuple[float, int]](), _RUNS[0]
        moves = yield from self._list(root, self._board, _ALL)
        order = _varied(moves)
        for self._widths in _RUNS:
            self._is_whole, valued = len(order) <= self._widths[0], list[tuple[float, int]]()
            passes_first = [_PASS] * self._seen.passing_ends_it
            tried = (*(n for _, n in ranking), *passes_first, *order[: self._widths[0]], _PASS)
            try:
                for n in dict.fromkeys(tried):
                    self._may_stop = bool(ranking) or len(valued) >= count
                    least = valued[count - 1][0] if valued[count - 1 :] else -math.inf
                    value = yield from self._of_root(n, least)
                    valued = sorted([*valued, (value, n)], key=lambda pair: -pair[0])
            except _OutOfEffort:
                self._is_whole = False
            if len(valued) >= min(count, len(ranking)):
                ranking, done = valued, self._widths
            if self._is_whole or self._left <= 0:
                break
        self._widths, self.is_exact = done, self._is_whole
        made = ((Pass() if n == _PASS else Place(moves.tiles(n)), v) for v, n in ranking[:count])
        return [replace(unvalued(self._seen, move), equity=value) for move, value in made]

    def valued(self, move: TurnChoice) -> Generator[None, None, ValuedMove]:
        """Any move at all, as deeply as those that were ranked."""
        seen, option = self._seen, unvalued(self._seen, move)
        board = self._searcher.board(seen.board.plus(move.tiles if isinstance(move, Place) else ()))
        passes = (1 + seen.passing_ends_it) * (not isinstance(move, Place))
        self._may_stop = False
        after = _Position(seen.unseen, option.leave)
        value = yield from self._value(after, board, passes, 1, -math.inf, math.inf)
        return replace(option, equity=option.score - value)

    def _of_root(self, n: int, least: float) -> Valuing:
        passes = int(self._seen.passing_ends_it)
        return self._after(self._root, self._board, n, passes, 0, least, math.inf)

    def _list(
        self, position: _Position, board: Records, width: int
    ) -> Generator[None, None, Moves]:
        if position.moves is not None and len(position.moves) >= min(width, position.count):
            return position.moves
        searcher, rules, before = self._searcher, self._rules, self._searcher.effort
        gain = rules.scoring_method * rules.rack_value(position.other)
        worth, batches = searcher.take(position.rack, gain), []
        for batch in searcher.batches(board):
            batches.append(batch.found)
            if batches[1:] or self._left < self._rests_at:
                self._rests_at = self._left - _SLICE
                yield
        found = np.concatenate(batches) if batches[1:] else batches[0]
        # A leave that could all be played now can most likely be played next turn.
        left, scores, next_out = found["left"], found["score"], np.zeros(len(worth))
        np.maximum.at(next_out, len(worth) - 1 - left, scores + 1.0)
        kept = np.where(next_out > 0, 0.7 * next_out + 0.3 * worth, worth)
        kept[0] = gain + 20
        order = np.argsort(-scores - kept[left], kind="stable")[: max(16, width)]
        # Only the root's moves are ever read as tiles, so the others need keep no board.
        position.moves = Moves(searcher, self._board, position.rack, found.take(order))
        position.count = len(found)
        self._left -= searcher.effort - before + _A_POSITION
        return position.moves

    def _after(
        self,
        position: _Position,
        board: Records,
        n: int,
        passes: int,
        depth: int,
        least: float,
        most: float,
    ) -> Valuing:
        """The value of one move; exact only between `least` and `most`."""
        moves, score = position.moves, 0
        assert moves is not None
        if n not in position.after:
            kept = position.rack if n == _PASS else moves.kept(n)
            position.after[n] = _Position(position.other, kept)
        after, passes = position.after[n], passes + 1 if n == _PASS else 0
        if n != _PASS:
            score, board = moves.score(n), moves.laid_on(board, n) if after.other else board
        value = yield from self._value(after, board, passes, depth + 1, score - most, score - least)
        return score - value

    def _value(
        self,
        position: _Position,
        board: Records,
        passes: int,
        depth: int,
        least: float,
        most: float,
    ) -> Valuing:
        rules = self._rules
        if not position.other:
            return -rules.scoring_method * rules.rack_value(position.rack)
        if passes >= 2:
            return rules.rack_value(position.other) - rules.rack_value(position.rack)
        if self._left <= 0 and self._may_stop:
            raise _OutOfEffort
        self._left -= _A_POSITION // 4
        width = self._widths[depth] if depth < len(self._widths) else 1
        yield from self._list(position, board, width)
        first = position.best if position.count else _PASS
        passing = [_PASS] * (width > 1 or passes)
        tried = dict.fromkeys((first, *range(min(width, position.count)), *passing))
        self._is_whole &= len(tried) > position.count
        best = -math.inf
        for n in tried:
            value = yield from self._after(
                position, board, n, passes, depth, max(least, best), most
            )
            if value > best:
                best, position.best = value, n
            if best >= most:
                break
        return best


def _varied(moves: Moves) -> list[int]:
    seen: dict[int, int] = {}
    is_late = []
    for left in moves.found["left"].tolist():
        seen[left] = seen.get(left, 0) + 1
        is_late.append(seen[left] > _PER_LEAVE)
    return sorted(range(len(moves)), key=is_late.__getitem__)
