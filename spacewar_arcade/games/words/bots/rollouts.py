"""Plays candidate moves forward against likely racks, and tells how each game then stands."""

import math
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from queue import SimpleQueue

import numpy as np

from spacewar_arcade.engine.background import Steps
from spacewar_arcade.games.words.bots.valued_move import ValuedMove
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.state import Exchange, Pass, Place
from spacewar_arcade.games.words.search import dtypes
from spacewar_arcade.games.words.search.dtypes import Records
from spacewar_arcade.games.words.search.searcher import Searcher

_THREADS = 2
_TO_THE_END = 1.5  # racks in the bag, from which games are played out
_POLL_SECONDS = 0.002  # between two yields while the threads work
_MOST_TURNS = 16  # of a game that is played out
# These two are standard deviations, as shares of a turn's usual score.
_TURN_SPREAD = 0.62  # how much one turn's score differs from another's
_END_SPREAD = 0.3  # how wrong a quickly played endgame can be
_LAID_A_TURN = 0.62  # the share of a rack that a turn usually lays


@dataclass
class Trial:
    """Holds a move and the games that were played forward from it."""

    option: ValuedMove
    boards: Records  # the board after the move, and a second one to play on
    playout: Records  # one `dtypes.PLAYOUT`: the racks and the bag that each game starts with
    outcomes: Records = field(default_factory=lambda: np.zeros(0, dtypes.OUTCOME))


class Rollouts:
    """Plays trials on two threads. All get the same deals, so that luck cancels out."""

    def __init__(self, seen: Observation, searcher: Searcher, deals: Records) -> None:
        self._seen = seen
        self._searcher = searcher
        self.deals = deals  # a row of shuffled tiles for each game
        own = seen.playing.index(seen.seat)
        self._seats = seen.playing[own:] + seen.playing[:own]  # in turn order, from the bot's
        self._idle_searchers = SimpleQueue[Searcher]()
        for _ in range(_THREADS):
            self._idle_searchers.put(searcher.twin())
        self.effort = 0
        self.usual_score = 0.0  # of a turn, as the first games show it

    @property
    def go_to_the_end(self) -> bool:
        return self._seen.bag_size <= _TO_THE_END * self._seen.rules.rack_size

    def trial(self, option: ValuedMove) -> Trial:
        """Sets up the position after a move, from which games can be played."""
        seen = self._seen
        move = option.move
        laid = move.tiles if isinstance(move, Place) else ()
        returned = move.tiles if isinstance(move, Exchange) else ""
        board = self._searcher.encode_board(seen.board.plus(laid))
        rack = self._searcher.encode_tiles(option.leave + returned)
        other_sizes = [seen.rack_sizes[seat] for seat in self._seats[1:]]
        playout = np.zeros(1, dtypes.PLAYOUT)
        fields = playout[0]
        fields["seats"] = len(self._seats)
        fields["returned"] = len(returned)
        tiles_dealt = self.deals.shape[1]  # Of a very large bag this is only a sample.
        fields["bag_size"] = min(seen.bag_size, tiles_dealt - sum(other_sizes))
        fields["turns"] = _MOST_TURNS if self.go_to_the_end else len(self._seats)
        fields["passes"] = seen.passes + 1 if isinstance(move, Pass) else 0
        fields["first_sizes"][: len(self._seats)] = len(rack), *other_sizes
        fields["first_rack"][: len(rack)] = rack
        fields["first_worth"] = option.equity - option.score
        # The kernel keeps the first board as it is, and plays each game on the second.
        return Trial(option, np.concatenate([board, board]), playout)

    def play(self, trials: Sequence[Trial], games: int, effort: int) -> Steps[int]:
        """Plays each trial up to that many games, within that effort. Returns how many all have."""
        pool = ThreadPoolExecutor(_THREADS)
        try:
            running = [pool.submit(self._play, trial, games, effort) for trial in trials]
            while wait(running, timeout=_POLL_SECONDS).not_done:
                yield
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
        self.effort += sum(task.result() for task in running)
        if not self.usual_score:
            played = np.concatenate([trial.outcomes for trial in trials])
            # Both numbers are divided by, so neither may be 0.
            turns = max(1, played["turns"].sum())
            self.usual_score = max(1.0, played["scored"].sum() / turns)
        return min(len(trial.outcomes) for trial in trials)

    def _play(self, trial: Trial, games: int, effort: int) -> int:
        searcher = self._idle_searchers.get()
        deals = self.deals[len(trial.outcomes) : games]
        more = searcher.play_forward(trial.boards, trial.playout, deals, effort)
        trial.outcomes = np.concatenate([trial.outcomes, more])
        spent = searcher.effort
        self._idle_searchers.put(searcher)
        return spent

    def leads(self, trial: Trial) -> tuple[Records, Records]:
        """Returns for each game the lead on the best other seat, and how far it may still swing."""
        seen = self._seen
        outcomes = trial.outcomes
        seats = len(self._seats)
        # `totals` has a row for each game and a column for each seat, the bot's first.
        totals = outcomes["gain"][:, :seats] + [seen.scores[seat] for seat in self._seats]
        own_totals = totals[:, 0] + trial.option.score
        best_other_totals = totals[:, 1:].max(axis=1)
        all_turns_left = outcomes["tiles_left"] / (_LAID_A_TURN * seen.rules.rack_size)
        turns = all_turns_left * 2 / seats  # Only two seats' turns change the lead.
        # While the game goes on, the next to move is half a turn ahead.
        behind = 0.5 * self.usual_score * (turns > 0)
        lead = own_totals - best_other_totals - behind
        # The variances of the endgame and of each turn to come add up.
        swing = self.usual_score * np.sqrt(_END_SPREAD**2 + _TURN_SPREAD**2 * turns)
        return lead, swing


def win_chance(lead: Records, swing: Records) -> Records:
    """Returns the chance of winning each game. The logistic curve stands in for the normal one."""
    chances: Records = 0.5 + 0.5 * np.tanh(lead / swing * math.sqrt(2 / math.pi))
    return chances
