"""Asks bots for their moves, showing each only its own seat's Observation."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from random import Random
from typing import Any

from spacewar_arcade.engine.background import Job, Steps, finish, in_slices, in_worker
from spacewar_arcade.engine.background.jobs import steps_of
from spacewar_arcade.engine.bot_process import OutsideBot, runnable_bot
from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.outside_bots.failures import BotFailed, describe_failure
from spacewar_arcade.engine.rules import Bot, IllegalMove, Outcome, Seat, SeenT

# It is given a function and its arguments, as `in_worker` is.
StartJob = Callable[..., Job[Any]]


def think(match: Match, seat: Seat, bot: Bot) -> Steps[Any]:
    """Yields while the bot works, and returns its move."""
    return steps_of(bot, match.observe(seat), match.bot_random(seat))


def choice_of(bot: Bot[SeenT], seen: SeenT, rng: Random) -> Any:
    """Returns the bot's move, however long that takes."""
    return finish(steps_of(bot, seen, rng))


def think_in_worker(game: TurnGame, bot: Bot, seen: Any, rng: Random) -> Steps[Any]:
    # What is too large for an Observation, such as a word list, does not travel with it.
    return steps_of(bot, game.loaded(seen), rng)


@contextmanager
def _blaming_bot(
    game: TurnGame, name: str, seat: Seat, kind: type[Exception] = Exception
) -> Iterator[None]:
    """Turns an error of that kind into BotFailed. That of a built-in bot stays our own fault."""
    try:
        yield
    except BotFailed as failure:
        failure.seat = seat
        raise
    except kind as error:
        if game.bots.is_built_in(name):
            raise
        raise BotFailed(name, describe_failure(error), seat) from error


class BotRunner:
    """Lets a match's bots think in the background, one after another by seat."""

    def __init__(
        self, match: Match, bots: Mapping[str, Bot] | None = None, start_job: StartJob = in_worker
    ) -> None:
        """Any `bots` that are given stand in for the game's own of the same name."""
        self._match = match
        self._bots = bots or {}
        self._start_job = start_job
        self._jobs: dict[Seat, Job[Any]] = {}

    def cancel(self, seat: Seat) -> None:
        """Drops what the seat's bot was thinking about, because someone else has moved for it."""
        if job := self._jobs.pop(seat, None):
            job.cancel()

    def move_one(
        self, bots: Mapping[Seat, str], seconds: float, play: Callable[[Seat, Any], None]
    ) -> bool:
        """Has the first of these seats that is to act `play`, once its bot has a move.

        Returns whether it has. Raises BotFailed.
        """
        game = self._match.game
        seat = min(self._match.to_act.intersection(bots), default=None)
        if seat is None:
            return False
        with _blaming_bot(game, bots[seat], seat):
            job = self._jobs.pop(seat, None) or self._start(seat, bots[seat])
            is_done = job.advance(seconds)
        if not is_done:
            self._jobs[seat] = job
            return False
        with _blaming_bot(game, bots[seat], seat, IllegalMove):
            play(seat, job.result)
        return True

    def _start(self, seat: Seat, name: str) -> Job[Any]:
        match = self._match
        bot = self._bots.get(name) or runnable_bot(match.game, name)
        if isinstance(bot, OutsideBot):
            if self._start_job is in_worker:
                return in_slices(think(match, seat, bot))  # It has a process of its own.
            bot = match.game.bot(name)  # A server's workers have time limits too.
        seen = match.observe(seat)
        return self._start_job(think_in_worker, match.game, bot, seen, match.bot_random(seat))


def play_out(match: Match, bots: Sequence[Bot]) -> Outcome:
    """Plays a match to its end, with a bot for each seat that acts."""
    while (outcome := match.outcome) is None:
        seat = min(match.to_act)
        match.play(seat, finish(think(match, seat, bots[seat])))
    return outcome


def play_out_by_name(match: Match) -> Outcome:
    """Plays a match to its end with the bots that it names. Raises BotFailed."""
    game = match.game
    while (outcome := match.outcome) is None:
        seat = min(match.to_act)
        player = match.players[seat]
        assert player
        assert player.bot
        with _blaming_bot(game, player.bot, seat):
            move = finish(think(match, seat, runnable_bot(game, player.bot)))
        with _blaming_bot(game, player.bot, seat, IllegalMove):
            match.play(seat, move)
    return outcome
