"""Asks bots for their moves, showing each only its own seat's Observation."""

import math
import time
from collections.abc import Generator, Mapping, Sequence
from random import Random
from typing import Any, TypeVar

from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.rules import Bot, Outcome, Seat, SeenT, Thinking

T = TypeVar("T")


def think(match: Match, seat: Seat, bot: Bot) -> Thinking:
    """Yields while the bot works, and returns its move."""
    answer = bot(match.observe(seat), match.bot_random(seat))
    if isinstance(answer, Generator):
        answer = yield from answer
        yield  # so that a long last slice and the move itself need not share a frame
    return answer


def work_on(work: Generator[Any, None, T], seconds: float) -> tuple[T] | None:
    """For about that long, and at least one step. The result comes wrapped, once there is one."""
    deadline = time.perf_counter() + seconds
    try:
        next(work)
        while time.perf_counter() < deadline:
            next(work)
    except StopIteration as done:
        return (done.value,)
    return None


def finish(work: Generator[Any, None, T]) -> T:
    done = work_on(work, math.inf)
    assert done
    return done[0]


def choice_of(bot: Bot[SeenT], seen: SeenT, rng: Random) -> Any:
    move = bot(seen, rng)
    return finish(move) if isinstance(move, Generator) else move


class Thinker:
    """Lets a match's bots think a slice at a time, so that a window stays smooth."""

    def __init__(self, match: Match, bots: Mapping[str, Bot] | None = None) -> None:
        self._match, self._bots = match, bots or {}
        self._thoughts: dict[Seat, Thinking] = {}

    def forget(self, seat: Seat) -> None:
        self._thoughts.pop(seat, None)

    def think(self, bots: Mapping[Seat, str], seconds: float) -> tuple[Seat, Any] | None:
        """The first seat of these that is to act, and its move, once it has one."""
        match = self._match
        seat = min(match.to_act.intersection(bots), default=None)
        if seat is None:
            return None
        if seat not in self._thoughts:
            bot = self._bots.get(bots[seat]) or match.game.bot(bots[seat])
            self._thoughts[seat] = think(match, seat, bot)
        if done := work_on(self._thoughts[seat], seconds):
            self.forget(seat)
        return done and (seat, done[0])


def play_out(match: Match, bots: Sequence[Bot]) -> Outcome:
    """Plays a match to its end, with a bot for each seat that acts."""
    while (outcome := match.outcome) is None:
        seat = min(match.to_act)
        match.play(seat, finish(think(match, seat, bots[seat])))
    return outcome
