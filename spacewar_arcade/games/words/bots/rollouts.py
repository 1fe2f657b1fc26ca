"""Plays moves forward against likely racks, on two threads, and says how each game then stands."""

import math
from collections.abc import Generator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from queue import SimpleQueue

import numpy as np

from spacewar_arcade.games.words.bots.valued_move import ValuedMove
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.state import Exchange, Pass, Place
from spacewar_arcade.games.words.search import dtypes
from spacewar_arcade.games.words.search.searcher import Searcher
from spacewar_arcade.games.words.search.tables import Records

_THREADS = 2
_TO_THE_END = 1.5  # racks in the bag, from which games are played out
_MOST_TURNS = 16
# In a turn's usual score: how much turns differ, and how wrong a quick endgame can be.
_TURN_SPREAD, _END_SPREAD = 0.62, 0.3
_LAID_A_TURN = 0.62  # of a rack


@dataclass
class Trial:
    """A move, and the games that were played forward from it. All get the same deals."""

    option: ValuedMove
    boards: Records
    future: Records
    outcomes: Records = field(default_factory=lambda: np.zeros(0, dtypes.OUTCOME))


class Rollouts:
    def __init__(self, seen: Observation, searcher: Searcher, deals: Records) -> None:
        self._seen, self._searcher, self._deals = seen, searcher, deals
        at = seen.playing.index(seen.seat)
        self._seats = seen.playing[at:] + seen.playing[:at]
        self._spare = SimpleQueue[Searcher]()
        for _ in range(_THREADS):
            self._spare.put(searcher.twin())
        self.effort = 0
        self.usual_score = 0.0  # of a turn, as the first games show it

    @property
    def go_to_the_end(self) -> bool:
        return self._seen.bag_size <= _TO_THE_END * self._seen.rules.rack_size

    def trial(self, option: ValuedMove) -> Trial:
        seen, searcher, move = self._seen, self._searcher, option.move
        board = searcher.board(seen.board.plus(move.tiles if isinstance(move, Place) else ()))
        returned = move.tiles if isinstance(move, Exchange) else ""
        future, rack = np.zeros(1, dtypes.FUTURE), searcher.encoded(option.leave + returned)
        own, sizes = future[0], [seen.rack_sizes[seat] for seat in self._seats[1:]]
        own["seats"], own["returned"] = len(self._seats), len(returned)
        own["bag_size"] = min(seen.bag_size, self._deals.shape[1] - sum(sizes))
        own["turns"] = _MOST_TURNS if self.go_to_the_end else len(self._seats)
        own["passes"] = (seen.passes + 1) * isinstance(move, Pass)
        own["first_sizes"][: len(self._seats)] = len(rack), *sizes
        own["first_rack"][: len(rack)] = rack
        own["first_worth"] = option.equity - option.score
        return Trial(option, np.concatenate([board, board]), future)

    def play(self, trials: Sequence[Trial], games: int, effort: int) -> Generator[None, None, int]:
        """Brings each up to that many games, within that effort each. Returns how many all have."""
        pool = ThreadPoolExecutor(_THREADS)
        try:
            running = [pool.submit(self._play, trial, games, effort) for trial in trials]
            while wait(running, timeout=0.002).not_done:
                yield
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
        self.effort += sum(one.result() for one in running)
        if not self.usual_score:
            played = np.concatenate([trial.outcomes for trial in trials])
            self.usual_score = max(1.0, played["scored"].sum() / max(1, played["turns"].sum()))
        return min(len(trial.outcomes) for trial in trials)

    def _play(self, trial: Trial, games: int, effort: int) -> int:
        searcher, deals = self._spare.get(), self._deals[len(trial.outcomes) : games]
        more = searcher.play_forward(trial.boards, trial.future, deals, effort)
        trial.outcomes, spent = np.concatenate([trial.outcomes, more]), searcher.effort
        self._spare.put(searcher)
        return spent

    def leads(self, trial: Trial) -> tuple[Records, Records]:
        """For each game, the lead on the best of the others, and how far that may still swing."""
        seen, outcomes, seats = self._seen, trial.outcomes, len(self._seats)
        totals = outcomes["gain"][:, :seats] + [seen.scores[seat] for seat in self._seats]
        turns = outcomes["tiles_left"] / (_LAID_A_TURN * seen.rules.rack_size) * 2 / seats
        # While the game goes on, the next to move is half a turn ahead.
        behind = 0.5 * self.usual_score * (turns > 0)
        lead = totals[:, 0] + trial.option.score - totals[:, 1:].max(axis=1) - behind
        return lead, self.usual_score * np.sqrt(_END_SPREAD**2 + _TURN_SPREAD**2 * turns)


def chance(lead: Records, swing: Records) -> Records:
    """Of winning. The logistic curve stands in for the normal one."""
    chances: Records = 0.5 + 0.5 * np.tanh(lead / swing * math.sqrt(2 / math.pi))
    return chances
