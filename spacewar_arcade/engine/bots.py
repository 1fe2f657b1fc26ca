"""Asks bots for their moves, showing each only its own seat's Observation."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any

from spacewar_arcade.engine.background import Job, Steps, finish, in_worker
from spacewar_arcade.engine.background.jobs import steps_of
from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.rules import Bot, Outcome, Seat, SeenT

# It is given a function and its arguments, as `in_worker` is.
StartJob = Callable[..., Job[Any]]


def think(match: Match, seat: Seat, bot: Bot) -> Steps[Any]:
    """Yields while the bot works, and returns its move."""
    return steps_of(bot, match.observe(seat), match.bot_random(seat))


def choice_of(bot: Bot[SeenT], seen: SeenT, rng: Random) -> Any:
    """Returns the bot's move, however long that takes."""
    return finish(steps_of(bot, seen, rng))


def _think_in_worker(game: TurnGame, bot: Bot, seen: Any, rng: Random) -> Steps[Any]:
    # What is too large for an Observation, such as a word list, does not travel with it.
    return steps_of(bot, game.loaded(seen), rng)


class BotRunner:
    """Lets a match's bots think in the background, one after another by seat."""

    def __init__(
        self, match: Match, bots: Mapping[str, Bot] | None = None, start_job: StartJob = in_worker
    ) -> None:
        """`bots` stand in for the game's own of the same name."""
        self._match = match
        self._bots = bots or {}
        self._start_job = start_job
        self._jobs: dict[Seat, Job[Any]] = {}

    def cancel(self, seat: Seat) -> None:
        """Drops what the seat's bot was thinking about, because someone else has moved for it."""
        if job := self._jobs.pop(seat, None):
            job.cancel()

    def next_move(self, bots: Mapping[Seat, str], seconds: float) -> tuple[Seat, Any] | None:
        """Returns the first of these seats that is to act, and its move, once it has one."""
        seat = min(self._match.to_act.intersection(bots), default=None)
        if seat is None:
            return None
        if seat not in self._jobs:
            self._jobs[seat] = self._start(seat, bots[seat])
        if not self._jobs[seat].advance(seconds):
            return None
        return seat, self._jobs.pop(seat).result

    def _start(self, seat: Seat, name: str) -> Job[Any]:
        match = self._match
        bot = self._bots.get(name) or match.game.bot(name)
        seen = match.observe(seat)
        return self._start_job(_think_in_worker, match.game, bot, seen, match.bot_random(seat))


def play_out(match: Match, bots: Sequence[Bot]) -> Outcome:
    """Plays a match to its end, with a bot for each seat that acts."""
    while (outcome := match.outcome) is None:
        seat = min(match.to_act)
        match.play(seat, finish(think(match, seat, bots[seat])))
    return outcome
