"""Judges a whole game in the background, and first the turn that is being looked at."""

from collections.abc import Sequence
from dataclasses import replace

from spacewar_arcade.engine.background import Job, Steps, in_worker
from spacewar_arcade.games.words.content.lexicons.store import loaded
from spacewar_arcade.games.words.review import verdicts
from spacewar_arcade.games.words.review.comparison import Comparison
from spacewar_arcade.games.words.review.game_record import GameRecord
from spacewar_arcade.games.words.review.verdicts import TurnVerdict
from spacewar_arcade.games.words.rules.state import Setup, Turn

_MISTAKE = 0.08  # of a usual turn's score; less than that is within what equity can tell
_MOST_MISTAKES = 5
_MOST_JOBS = 4  # A few at once keep the worker busy between two frames.


def _judge(setup: Setup, seats: int, turns: Sequence[Turn], index: int) -> Steps[TurnVerdict]:
    return verdicts.judge_turn(loaded(setup), seats, turns, index)


class Reviewer:
    """Collects a verdict for each turn of a record, by the turn's index."""

    def __init__(self, setup: Setup, record: GameRecord, is_open: bool = False) -> None:
        """With `is_open`, the last turn is only a rack whose move is still to be made."""
        self._open_turn = len(record.turns) - 1 if is_open else None
        self.setup = setup
        self.record = record
        self.verdicts: dict[int, TurnVerdict] = {}
        self.comparisons: dict[int, Comparison] = {}
        self.waiting = [  # the turns that have no verdict yet, the most urgent first
            index
            for index in range(len(record.turns))
            if verdicts.had_a_choice(setup, record.turns, index)
        ]
        self._jobs: dict[int, Job[TurnVerdict]] = {}

    @property
    def is_busy(self) -> bool:
        return bool(self.waiting)

    def look_at(self, index: int) -> None:
        if index in self.waiting:
            self.waiting.remove(index)
            self.waiting.insert(0, index)

    def work(self, seconds: float) -> list[int]:
        """Returns the turns that now have a verdict."""
        done = []
        for index in self.waiting[:_MOST_JOBS]:
            job = self._job_for(index)
            if job.advance(seconds / _MOST_JOBS):
                # Its position gets back the lexicon, which did not travel with it.
                seen = replace(job.result.seen, setup=self.setup)
                played = None if index == self._open_turn else job.result.played
                self.verdicts[index] = replace(job.result, seen=seen, played=played)
                self.comparisons[index] = Comparison(self.verdicts[index], seed=index)
                self.waiting.remove(index)
                del self._jobs[index]
                done.append(index)
        return done

    def _job_for(self, index: int) -> Job[TurnVerdict]:
        if index not in self._jobs:
            seats = len(self.record.names)
            self._jobs[index] = in_worker(_judge, self.setup, seats, self.record.turns, index)
        return self._jobs[index]

    def _verdicts_of(self, seat: int) -> dict[int, TurnVerdict]:
        in_order = sorted(self.verdicts.items())
        return {index: verdict for index, verdict in in_order if verdict.seen.seat == seat}

    def lost_by(self, seat: int) -> float:
        return round(sum(verdict.lost for verdict in self._verdicts_of(seat).values()), 1)

    def mistakes(self, seat: int) -> list[int]:
        """Returns the turns at which the seat lost most, the worst first."""
        scores = [turn.score for turn in self.record.turns if turn.tiles]
        usual_score = sum(scores) / len(scores) if scores else 0
        losses = {index: verdict.lost for index, verdict in self._verdicts_of(seat).items()}
        mistakes = [index for index, lost in losses.items() if lost > _MISTAKE * usual_score]
        mistakes.sort(key=lambda index: -losses[index])
        return mistakes[:_MOST_MISTAKES]

    def missed_plays(self, seat: int) -> list[int]:
        return [index for index, verdict in self._verdicts_of(seat).items() if verdict.missed]
