"""Ranks the moves at the end of a two-player game, when the bag is empty and both racks are known.

The kernel values what follows each move. That is run again with more moves at each depth, until all
is proved or the effort is spent. Effort is counted in steps of the search (see `Searcher.effort`),
and not in seconds, so that a seed gives the same game on any machine. A leave is the tiles that a
move keeps on the rack.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from spacewar_arcade.engine.background import Steps
from spacewar_arcade.games.words.bots.valued_move import TurnChoice, ValuedMove, scored_move
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.state import Pass, Place
from spacewar_arcade.games.words.search.dtypes import DEEPEST, UNBOUNDED, Records
from spacewar_arcade.games.words.search.endgame_search import EndgameSearch
from spacewar_arcade.games.words.search.searcher import SLICE, Moves, Searcher

_EVERY_MOVE = 10**9
# Each run tries this many moves at each depth. Deeper than that, it tries only the likeliest.
_RUNS: tuple[Sequence[int], ...] = (
    (24,),
    (24, 4, 2),
    (40, 8, 4, 2),
    (80, 16, 8, 3, 2),
    (_EVERY_MOVE,) * DEEPEST,
)
_PER_LEAVE = 3  # first moves for each leave, so that they are not all one word in many places
_FIRST_MOVE_EFFORT = 500  # what Python adds to the kernel's effort for each first move
_PASS = -1  # stands for a pass where a move's index is expected
_PLAY_OUT_HEAD_START = 20  # points that get a move that plays out tried early


def is_endgame(seen: Observation) -> bool:
    """Tells whether two players are left with an empty bag, so that each knows the other's rack."""
    is_known = 0 < len(seen.unseen) <= seen.rules.rack_size
    return not seen.bag_size and len(seen.playing) == 2 and is_known


class _OutOfEffort(Exception):
    pass


class _Ranked(NamedTuple):
    """One of the first moves, with the value that the search found for it."""

    value: int
    is_proved: bool
    move_index: int


class Endgame:
    """Searches one position. A move's value is what it gains on the other player by the end.

    The moves to rank are those of `searcher`. All later ones are those of `later`, if it is given.
    """

    def __init__(
        self, seen: Observation, searcher: Searcher, effort: int, later: Searcher | None = None
    ) -> None:
        self._seen = seen
        self._first_searcher = searcher
        self._searcher = later or searcher
        self._search = EndgameSearch(self._searcher)
        self._board = self._searcher.encode_board(seen.board)
        self._out_gain = seen.rules.scoring_method * seen.rules.rack_value(seen.unseen)
        self._effort = effort
        self._effort_left = effort
        self._effort_since_yield = 0
        self._may_stop = False  # whether there is an answer to fall back on
        self._last_whole_run = 0
        self.is_exact = False  # whether it is proved that no move is better than those ranked

    def ranked(self, count: int) -> Steps[list[ValuedMove]]:
        """Returns that many of the best moves, best first."""
        moves, order = yield from self._first_moves()
        ranking: list[_Ranked] = []
        for number, widths in enumerate(_RUNS):
            self._search.set_run(number, widths[1:])
            # A run starts with the last one's best. A pass that ends the game is quick to value.
            indexes = [entry.move_index for entry in ranking]
            if self._seen.passing_ends_it:
                indexes.append(_PASS)
            likeliest = order[: max(count, widths[0])]
            indexes = list(dict.fromkeys([*indexes, *likeliest, _PASS]))
            valued = yield from self._run(moves, indexes, ranking, count)
            ranking = _merged_ranking(valued, ranking, count)
            if len(valued) < len(indexes):
                break
            self._last_whole_run = number
            has_all_moves = len(valued) == len(moves) + 1
            self.is_exact = has_all_moves and all(entry.is_proved for entry in valued)
            if self.is_exact or self._effort_left <= 0:
                break
        best = []
        for value, is_proved, index in ranking[:count]:
            move: TurnChoice = Pass() if index == _PASS else Place(moves.tiles(index))
            best.append(replace(scored_move(self._seen, move), equity=value, is_proved=is_proved))
        return best

    def valued(self, move: TurnChoice) -> Steps[ValuedMove]:
        """Values any one move as deeply as `ranked` did, or deeper while a little effort lasts."""
        seen = self._seen
        option = scored_move(seen, move)
        laid = move.tiles if isinstance(move, Place) else ()
        board = self._searcher.encode_board(seen.board.plus(laid))
        self._effort_left = self._effort // 4
        self._may_stop = False
        for number in range(self._last_whole_run, len(_RUNS)):
            self._search.set_run(number, _RUNS[number][1:])
            try:
                value, is_proved = yield from self._value(board, option.leave, option.score)
            except _OutOfEffort:
                break
            option = replace(option, equity=value, is_proved=is_proved)
            if is_proved:
                break
            self._may_stop = True
        return option

    def _first_moves(self) -> Steps[tuple[Moves, list[int]]]:
        """Returns all moves, and their indexes in the order to try them."""
        searcher = self._first_searcher
        searcher.set_rack(self._seen.rack, self._out_gain)
        batches = []
        for batch in searcher.batches(searcher.encode_board(self._seen.board)):
            batches.append(batch.found)
            yield
        found = np.concatenate(batches)
        searcher.kernel.value_leaves_that_play_out(searcher.scratch.work, found)
        guesses = found["equity"] + _PLAY_OUT_HEAD_START * (found["left"] == 0)
        moves = Moves(self._searcher, self._board, self._seen.rack, found)
        moves = moves.pick(np.argsort(-guesses, kind="stable"))
        return moves, _varied_order(moves)

    def _run(
        self, moves: Moves, indexes: list[int], ranking: list[_Ranked], count: int
    ) -> Steps[list[_Ranked]]:
        """Values first moves while the effort lasts. Those below the top `count` may be less."""
        valued: list[_Ranked] = []
        top: list[int] = []  # the `count` highest values so far
        for index in indexes:
            is_full = len(top) == count
            self._may_stop = bool(ranking) or is_full
            to_beat = top[-1] if is_full else -UNBOUNDED
            if index == _PASS:
                valuing = self._value(self._board, moves.rack, 0, to_beat)
            else:
                board = moves.laid_on(self._board, index)
                valuing = self._value(board, moves.kept(index), moves.score(index), to_beat)
            try:
                value, is_proved = yield from valuing
            except _OutOfEffort:
                break
            valued.append(_Ranked(value, is_proved, index))
            top = sorted([*top, value], reverse=True)[:count]
        return valued

    def _value(
        self, board: Records, leave: str, score: int, to_beat: int = -UNBOUNDED
    ) -> Steps[tuple[int, bool]]:
        """Returns the value of a move that has been laid, and whether it is proved.

        A value that is not above `to_beat` is only the most that the move can be worth.
        """
        seen = self._seen
        if not leave:
            return score + self._out_gain, True
        is_pass = len(leave) == len(seen.rack)
        passes = seen.passes + 1 if is_pass else 0
        scoreless = 0 if score else seen.scoreless + 1
        self._search.begin(board, seen.unseen, leave, passes, scoreless, beta=score - to_beat)
        is_done = False
        while not is_done:
            if self._effort_left <= 0 and self._may_stop:
                raise _OutOfEffort
            before = self._searcher.effort
            is_done = self._search.search_on()
            yield from self._spend(self._searcher.effort - before + _FIRST_MOVE_EFFORT)
        return score - self._search.value, self._search.is_proved

    def _spend(self, effort: int) -> Steps[None]:
        self._effort_left -= effort
        self._effort_since_yield += effort
        if self._effort_since_yield >= SLICE:
            self._effort_since_yield = 0
            yield


def _merged_ranking(valued: list[_Ranked], earlier: list[_Ranked], count: int) -> list[_Ranked]:
    """Ranks a run's moves. If it stopped before it had `count`, the earlier best fill the list."""
    # The run began with the earlier best, in their order.
    entries = valued + earlier[len(valued) : count]
    return sorted(entries, key=lambda entry: -entry.value)


def _varied_order(moves: Moves) -> list[int]:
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
