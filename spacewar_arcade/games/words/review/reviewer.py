"""Judges a whole game a slice at a time, and first the turn that is being looked at."""

import time
from collections.abc import Generator
from random import Random

from spacewar_arcade.games.words.bots.master import win_chances
from spacewar_arcade.games.words.bots.valued_move import TurnChoice
from spacewar_arcade.games.words.review import verdicts
from spacewar_arcade.games.words.review.gcg import Record
from spacewar_arcade.games.words.rules.state import Setup

_MISTAKE = 0.08  # of a usual turn's score; less than that is within what equity can tell
_WORST = 5


class Reviewer:
    """Its mappings are by a turn's index."""

    def __init__(self, setup: Setup, record: Record) -> None:
        self.setup, self.record, turns = setup, record, record.turns
        self.verdicts: dict[int, verdicts.Verdict] = {}
        self.chances: dict[int, dict[TurnChoice, float]] = {}
        self.share: float | None = None  # of a simulation that is under way
        self.waiting = {
            n: self._judge(n) for n in range(len(turns)) if verdicts.had_a_choice(setup, turns, n)
        }

    def _judge(self, index: int) -> Generator[None, None, None]:
        record = self.record
        self.verdicts[index] = yield from verdicts.judged(
            self.setup, len(record.names), record.turns, index
        )

    def _simulate(self, index: int) -> Generator[None, None, None]:
        verdict = self.verdicts[index]
        options = [*verdict.best, *filter(None, [verdict.played])]
        work = win_chances(verdict.seen, options, Random(index))
        try:
            while True:
                self.share = next(work)
                yield
        except StopIteration as done:
            self.chances[index] = dict(zip((own.move for own in options), done.value, strict=True))
        self.share = None

    def simulate(self, index: int) -> None:
        if self.share is None and index not in self.chances:
            self.share, self.waiting = 0, {index: self._simulate(index)} | self.waiting

    def look_at(self, index: int) -> None:
        if index in self.waiting:
            self.waiting = {index: self.waiting[index]} | self.waiting

    @property
    def is_busy(self) -> bool:
        return bool(self.waiting)

    def work(self, seconds: float) -> list[int]:
        """Returns the turns of which more is now known."""
        deadline, done = time.perf_counter() + seconds, []
        while self.waiting and time.perf_counter() < deadline:
            index, work = next(iter(self.waiting.items()))
            if next(work, "done"):
                del self.waiting[index]
                done.append(index)
        return done

    def _of(self, seat: int) -> dict[int, verdicts.Verdict]:
        return {n: own for n, own in sorted(self.verdicts.items()) if own.seen.seat == seat}

    def lost_by(self, seat: int) -> float:
        return round(sum(verdict.lost for verdict in self._of(seat).values()), 1)

    def mistakes(self, seat: int) -> list[int]:
        """The worst first."""
        scores = [turn.score for turn in self.record.turns if turn.tiles]
        least, own = _MISTAKE * sum(scores) / max(1, len(scores)), self._of(seat)
        return sorted((n for n in own if own[n].lost > least), key=lambda n: -own[n].lost)[:_WORST]

    def missed_plays(self, seat: int) -> list[int]:
        return [n for n, verdict in self._of(seat).items() if verdict.missed]
