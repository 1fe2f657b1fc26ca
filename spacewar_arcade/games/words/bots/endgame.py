"""Searches the end of a two-player game, when the bag is empty and both racks are known.

It is negamax with alpha-beta pruning, run again with more moves at each depth while the effort
lasts. Every line goes to the end of the game, so a run that leaves no move out is exact.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from spacewar_arcade.engine.background import Steps
from spacewar_arcade.games.words.bots.valued_move import TurnChoice, ValuedMove, unvalued
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.state import Pass, Place
from spacewar_arcade.games.words.search.searcher import Moves, Searcher
from spacewar_arcade.games.words.search.tables import Records

_ALL = 10**9
# Each run tries this many moves at each depth. Deeper than that, it tries only the likeliest.
_RUNS: tuple[Sequence[int], ...] = (
    (24,),
    (24, 4, 2),
    (40, 8, 4, 2),
    (80, 16, 8, 3, 2),
    (200, 40, 16, 8, 4, 2),
    (_ALL,) * 40,
)
_PER_LEAVE = 3  # first moves for each leave, so that they are not all one word in many places
_A_POSITION = 4000  # the effort that Python adds to the kernel's
_SLICE = 300_000  # of effort between two yields
_FEWEST_KEPT = 16  # moves of a position, so that a wider run seldom has to search it again
_PASS = -1  # stands for a pass where a move's index is expected


def is_endgame(seen: Observation) -> bool:
    """Tells whether two players are left with an empty bag, so that each knows the other's rack."""
    is_known = 0 < len(seen.unseen) <= seen.rules.rack_size
    return not seen.bag_size and len(seen.playing) == 2 and is_known


class _OutOfEffort(Exception):
    pass


@dataclass
class _Position:
    """A node of the search tree, seen by the player who is to move."""

    rack: str
    other: str  # the other player's rack
    moves: Moves | None = None  # the likeliest first
    count: int = 0  # of all moves, of which fewer may be kept
    best: int = 0  # the index of the best move so far, which the next run tries first
    after: dict[int, "_Position"] = field(default_factory=dict)  # by the index of the move


class Endgame:
    """Searches one position. A move's value is what it gains on the other player by the end."""

    def __init__(self, seen: Observation, searcher: Searcher, effort: int) -> None:
        self._seen = seen
        self._searcher = searcher
        self._rules = seen.rules
        self._board = searcher.board(seen.board)
        self._root = _Position(seen.rack, seen.unseen)
        self._effort_left = effort
        self._next_yield_at = effort - _SLICE
        self._may_stop = False  # whether there is an answer to fall back on
        self._widths = _RUNS[0]
        self._has_tried_all = False  # whether this run has left no move out so far
        self.is_exact = False

    def ranked(self, count: int) -> Steps[list[ValuedMove]]:
        """Returns that many of the best moves, best first."""
        moves = yield from self._list(self._root, self._board, _ALL)
        order = _varied(moves)
        ranking: list[tuple[float, int]] = []  # values and the indexes of their moves
        ranking_widths = _RUNS[0]
        for widths in _RUNS:
            self._widths = widths
            valued = yield from self._run(order, ranking, count)
            if len(valued) >= min(count, len(ranking)):
                ranking = valued
                ranking_widths = widths
            if self._has_tried_all or self._effort_left <= 0:
                break
        self._widths = ranking_widths
        self.is_exact = self._has_tried_all
        best = []
        for value, index in ranking[:count]:
            move: TurnChoice = Pass() if index == _PASS else Place(moves.tiles(index))
            best.append(replace(unvalued(self._seen, move), equity=value))
        return best

    def _run(
        self, order: list[int], ranking: list[tuple[float, int]], count: int
    ) -> Steps[list[tuple[float, int]]]:
        """Values the first moves while the effort lasts, starting with the last run's best."""
        self._has_tried_all = len(order) <= self._widths[0]
        tried = [index for _value, index in ranking]
        passes = 0
        if self._seen.passing_ends_it:
            tried.append(_PASS)
            passes = 1
        tried += [*order[: self._widths[0]], _PASS]
        valued: list[tuple[float, int]] = []
        try:
            for index in dict.fromkeys(tried):
                is_full = len(valued) >= count
                self._may_stop = bool(ranking) or is_full
                to_beat = valued[count - 1][0] if is_full else -math.inf
                value = yield from self._after(
                    self._root, self._board, index, passes, depth=0, least=to_beat, most=math.inf
                )
                valued.append((value, index))
                valued.sort(key=lambda pair: -pair[0])
        except _OutOfEffort:
            self._has_tried_all = False
        return valued

    def valued(self, move: TurnChoice) -> Steps[ValuedMove]:
        """Values any one move, searching as deeply as `ranked` did."""
        seen = self._seen
        option = unvalued(seen, move)
        if isinstance(move, Place):
            board = self._searcher.board(seen.board.plus(move.tiles))
            passes = 0
        else:
            board = self._searcher.board(seen.board)
            passes = 2 if seen.passing_ends_it else 1
        self._may_stop = False
        after = _Position(seen.unseen, option.leave)
        value = yield from self._value(
            after, board, passes, depth=1, least=-math.inf, most=math.inf
        )
        return replace(option, equity=option.score - value)

    def _list(self, position: _Position, board: Records, width: int) -> Steps[Moves]:
        """Finds a position's moves, and keeps at least `width` of the likeliest in it."""
        if position.moves is not None and len(position.moves) >= min(width, position.count):
            return position.moves
        searcher = self._searcher
        effort_before = searcher.effort
        out_gain = self._rules.scoring_method * self._rules.rack_value(position.other)
        worth = searcher.take(position.rack, out_gain)
        batches = []
        for batch in searcher.batches(board):
            batches.append(batch.found)
            if len(batches) > 1 or self._effort_left < self._next_yield_at:
                self._next_yield_at = self._effort_left - _SLICE
                yield
        found = np.concatenate(batches) if len(batches) > 1 else batches[0]
        order = _likeliest_first(found, worth, out_gain)[: max(_FEWEST_KEPT, width)]
        # Only the root's moves are ever read as tiles, so the others need keep no board.
        position.moves = Moves(searcher, self._board, position.rack, found.take(order))
        position.count = len(found)
        self._effort_left -= searcher.effort - effort_before + _A_POSITION
        return position.moves

    def _after(
        self,
        position: _Position,
        board: Records,
        index: int,
        passes: int,
        depth: int,
        least: float,
        most: float,
    ) -> Steps[float]:
        """Returns the value of one move. It is exact only between `least` and `most`."""
        moves = position.moves
        assert moves is not None
        if index not in position.after:
            kept = position.rack if index == _PASS else moves.kept(index)
            position.after[index] = _Position(position.other, kept)
        after = position.after[index]
        if index == _PASS:
            score = 0
            passes += 1
        else:
            score = moves.score(index)
            passes = 0
            if after.other:  # Once a player is out, nobody looks at the board.
                board = moves.laid_on(board, index)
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
    ) -> Steps[float]:
        """Returns the value of a position's best move, exact only between `least` and `most`."""
        rules = self._rules
        if not position.other:
            return -rules.scoring_method * rules.rack_value(position.rack)
        if passes >= 2:
            return rules.rack_value(position.other) - rules.rack_value(position.rack)
        if self._effort_left <= 0 and self._may_stop:
            raise _OutOfEffort
        self._effort_left -= _A_POSITION // 4
        width = self._widths[depth] if depth < len(self._widths) else 1
        yield from self._list(position, board, width)
        first = position.best if position.count else _PASS
        tried = dict.fromkeys((first, *range(min(width, position.count))))
        if width > 1 or passes:
            tried[_PASS] = None
        if len(tried) <= position.count:
            self._has_tried_all = False
        best = -math.inf
        for index in tried:
            value = yield from self._after(
                position, board, index, passes, depth, max(least, best), most
            )
            if value > best:
                best = value
                position.best = index
            if best >= most:
                break
        return best


def _likeliest_first(found: Records, worth: Records, out_gain: float) -> Records:
    """Returns the indexes of the found moves, ordered by their score plus a guess at their leave.

    `worth` has a value for each part of the rack. Part 0 is empty, and the last is the whole rack.
    """
    leaves = found["left"]
    scores = found["score"]
    laid_parts = len(worth) - 1 - leaves
    # A leave that could all be played now can most likely be played next turn. For each part
    # of the rack, `next_out` is 1 more than the top score for laying just it, or else 0.
    next_out = np.zeros(len(worth))
    np.maximum.at(next_out, laid_parts, scores + 1.0)
    leave_values = np.where(next_out > 0, 0.7 * next_out + 0.3 * worth, worth)
    leave_values[0] = out_gain + 20  # Playing out is tried early.
    return np.argsort(-scores - leave_values[leaves], kind="stable")


def _varied(moves: Moves) -> list[int]:
    """Returns the moves' indexes, with those last whose leave has come up often before."""
    times_met: dict[int, int] = {}
    is_late = []
    for leave in moves.found["left"].tolist():
        times_met[leave] = times_met.get(leave, 0) + 1
        is_late.append(times_met[leave] > _PER_LEAVE)
    return sorted(range(len(moves)), key=is_late.__getitem__)
