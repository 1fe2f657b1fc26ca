"""Searches the end of a two-player game, when the bag is empty and both racks are known.

It is negamax with alpha-beta pruning, run again with more moves at each depth while the effort
lasts. Every line goes to the end of the game, so a run that leaves no move out is exact.

Effort is counted in steps of the search (see `Searcher.effort`), and not in seconds, so that a seed
gives the same game on any machine. A leave is the tiles that a move keeps on the rack.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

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
_POSITION_EFFORT = 4000  # the effort that Python adds to the kernel's to find moves
_VISIT_EFFORT = 1000  # the same for each visit to a position
_SLICE = 300_000  # of effort between two yields
_FEWEST_KEPT = 16  # moves of a position, so that a wider run seldom has to search it again
_PASS = -1  # stands for a pass where a move's index is expected
# A leave that could be played out is guessed from the score for that, and from its usual worth.
_PLAY_OUT_WEIGHT = 0.7
_USUAL_WORTH_WEIGHT = 0.3
_PLAY_OUT_HEAD_START = 20  # points that get a move that plays out tried early


def is_endgame(seen: Observation) -> bool:
    """Tells whether two players are left with an empty bag, so that each knows the other's rack."""
    is_known = 0 < len(seen.unseen) <= seen.rules.rack_size
    return not seen.bag_size and len(seen.playing) == 2 and is_known


class _OutOfEffort(Exception):
    pass


class _Ranked(NamedTuple):
    """One of the first moves, with the value that the search found for it."""

    value: float
    move_index: int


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
        moves = yield from self._find_moves(self._root, self._board, _ALL)
        order = _varied(moves)
        ranking: list[_Ranked] = []
        ranking_widths = _RUNS[0]
        for widths in _RUNS:
            self._widths = widths
            valued = yield from self._run(order, ranking, count)
            # A run that was cut short counts only if it has valued enough moves.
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

    def _run(self, order: list[int], ranking: list[_Ranked], count: int) -> Steps[list[_Ranked]]:
        """Values the first moves while the effort lasts, starting with the last run's best."""
        self._has_tried_all = len(order) <= self._widths[0]
        tried = [index for _value, index in ranking]
        passes = 0
        if self._seen.passing_ends_it:
            tried.append(_PASS)
            passes = 1
        tried += order[: self._widths[0]]
        tried.append(_PASS)
        valued: list[_Ranked] = []
        try:
            for index in dict.fromkeys(tried):  # This skips the repeats.
                is_full = len(valued) >= count
                self._may_stop = bool(ranking) or is_full
                to_beat = valued[count - 1].value if is_full else -math.inf
                value = yield from self._move_value(
                    self._root, self._board, index, passes, depth=0, alpha=to_beat, beta=math.inf
                )
                valued.append(_Ranked(value, index))
                valued.sort(key=lambda entry: -entry.value)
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
        value = yield from self._position_value(
            after, board, passes, depth=1, alpha=-math.inf, beta=math.inf
        )
        return replace(option, equity=option.score - value)

    def _find_moves(self, position: _Position, board: Records, width: int) -> Steps[Moves]:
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
        self._effort_left -= searcher.effort - effort_before + _POSITION_EFFORT
        return position.moves

    def _move_value(
        self,
        position: _Position,
        board: Records,
        index: int,
        passes: int,
        depth: int,
        alpha: float,
        beta: float,
    ) -> Steps[float]:
        """Returns the value of one move. It is exact only between `alpha` and `beta`."""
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
        # The other player's gain is this one's loss, so the bounds change places.
        value = yield from self._position_value(
            after, board, passes, depth + 1, alpha=score - beta, beta=score - alpha
        )
        return score - value

    def _position_value(
        self,
        position: _Position,
        board: Records,
        passes: int,
        depth: int,
        alpha: float,
        beta: float,
    ) -> Steps[float]:
        """Returns the value of a position's best move, exact only between `alpha` and `beta`."""
        rules = self._rules
        if not position.other:  # The other player has played out.
            return -rules.scoring_method * rules.rack_value(position.rack)
        if passes >= 2:  # Both have passed, which ends the game.
            return rules.rack_value(position.other) - rules.rack_value(position.rack)
        if self._effort_left <= 0 and self._may_stop:
            raise _OutOfEffort
        self._effort_left -= _VISIT_EFFORT
        width = self._widths[depth] if depth < len(self._widths) else 1
        yield from self._find_moves(position, board, width)
        tried = _moves_to_try(position, width, passes)
        if len(tried) <= position.count:
            self._has_tried_all = False
        best = -math.inf
        for index in tried:
            value = yield from self._move_value(
                position, board, index, passes, depth, max(alpha, best), beta
            )
            if value > best:
                best = value
                position.best = index
            if best >= beta:
                break
        return best


def _moves_to_try(position: _Position, width: int, passes: int) -> list[int]:
    """Returns the indexes of the moves to search, starting with the best of the last run."""
    if not position.count:
        return [_PASS]
    indexes = [position.best, *range(min(width, position.count))]
    if width > 1 or passes:
        indexes.append(_PASS)
    return list(dict.fromkeys(indexes))


def _likeliest_first(found: Records, worth: Records, out_gain: float) -> Records:
    """Returns the indexes of the found moves, ordered by their score plus a guess at their leave.

    `worth` has a value for each part of the rack. Part 0 is empty, and the last is the whole rack.
    """
    # These three arrays have an entry for each move.
    leaves = found["left"]
    scores = found["score"]
    laid_parts = len(worth) - 1 - leaves
    # A leave that could all be played now can most likely be played next turn. For each part
    # of the rack, `next_out` is 1 more than the top score for laying just it, or else 0.
    next_out = np.zeros(len(worth))
    np.maximum.at(next_out, laid_parts, scores + 1.0)
    blended = _PLAY_OUT_WEIGHT * next_out + _USUAL_WORTH_WEIGHT * worth
    leave_values = np.where(next_out > 0, blended, worth)
    leave_values[0] = out_gain + _PLAY_OUT_HEAD_START
    return np.argsort(-scores - leave_values[leaves], kind="stable")


def _varied(moves: Moves) -> list[int]:
    """Returns the moves' indexes, with those last whose leave has come up often before."""
    times_met: dict[int, int] = {}
    early = []
    late = []
    for index, leave in enumerate(moves.found["left"].tolist()):
        times_met[leave] = times_met.get(leave, 0) + 1
        if times_met[leave] > _PER_LEAVE:
            late.append(index)
        else:
            early.append(index)
    return early + late
