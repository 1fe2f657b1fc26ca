"""A match as the people at one screen play it. Views get this, and never the Match."""

import time
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import Any

from spacewar_arcade.engine.bots import think
from spacewar_arcade.engine.match import HUMAN, Match
from spacewar_arcade.engine.rules import ONLOOKER, Outcome, Seat, Thinking
from spacewar_arcade.storage.problems import InputError, ProblemError
from spacewar_arcade.storage.scores import Result


class Table:
    """`seat` is whose eyes the screen shows. Between two humans it is the ONLOOKER's."""

    def __init__(self, match: Match, after_move: Callable[[Match], None] | None = None) -> None:
        self._match = match
        self._after_move = after_move
        self._thinking: tuple[Seat, Thinking] | None = None
        self.spec = match.spec
        self.match_id = match.id
        self.players = match.players
        self.humans = tuple(seat for seat, who in enumerate(match.players) if who == HUMAN)
        shared = len(self.humans) > 1 and match.outcome is None
        self.seat = self.humans[0] if self.humans and not shared else ONLOOKER

    @property
    def awaited(self) -> list[Seat]:
        """The humans who are to move."""
        return sorted(self._match.to_act.intersection(self.humans))

    @property
    def hand_over_to(self) -> Seat | None:
        awaited = self.awaited
        return awaited[0] if awaited and self.seat not in awaited else None

    @property
    def outcome(self) -> Outcome | None:
        return self._match.outcome

    def hand_over(self) -> None:
        if self.hand_over_to is not None:
            self.seat = self.hand_over_to

    def look_away(self) -> None:
        """Hides the seat's secrets before the next human is due, as others may be looking."""
        self.seat = ONLOOKER

    def end_secrecy(self) -> None:
        """For when no human is left in the match, so that none has anything to hide."""
        if self.seat == ONLOOKER and self.humans:
            self.seat = self.humans[0]

    def observe(self) -> Any:
        return self._match.observe(self.seat)

    def history(self) -> list[Any]:
        return self._match.history(self.seat)

    def news(self) -> list[Any]:
        """What the screen has not shown yet. Everyone at it watches together, once."""
        news = {seat: self._match.news(seat) for seat in (*self.humans, ONLOOKER)}
        return news[self.seat]

    def play(self, move: Any) -> None:
        self._play(self.seat, move)

    def _play(self, seat: Seat, move: Any) -> None:
        self._match.play(seat, move)
        awaited = self.awaited
        if awaited and (self.seat not in awaited or (awaited[1:] and self._match.log[-1].events)):
            self.seat = ONLOOKER
        if self._after_move:
            self._after_move(self._match)

    @property
    def bots_to_move(self) -> list[Seat]:
        return sorted(self._match.to_act.difference(self.humans))

    def let_bots_think(self, seconds: float) -> bool:
        """Works on one bot's move for about that long. Returns whether it was made."""
        if self._thinking is None:
            if not self.bots_to_move:
                return False
            seat = self.bots_to_move[0]
            player = self.players[seat]
            bot = self.spec.bot((player and player.bot) or "")
            self._thinking = seat, think(self._match, seat, bot)
        seat, thinking = self._thinking
        deadline = time.perf_counter() + seconds
        try:
            next(thinking)
            while time.perf_counter() < deadline:
                next(thinking)
        except StopIteration as done:
            self._thinking = None
            self._play(seat, done.value)
            return True
        return False

    def rematch(self, renew: Callable[[Any], Any] = lambda setup: setup) -> Match:
        """The same players with new luck. `renew` makes the setup again from today's files."""
        setup = self._match.setup
        with suppress(ProblemError, InputError):  # then the rules that were just played will do
            setup = renew(setup)
        return Match(self.spec, setup, self.players, self._match.seed + 1)

    def results(self, variant: str) -> list[Result]:
        """The humans' results in a finished match."""
        outcome = self.outcome
        if outcome is None:
            return []
        game, today = self.spec.id, date.today()
        return [
            Result(self.match_id, s, game, variant, outcome.scores[s], s in outcome.winners, today)
            for s in self.humans
        ]
