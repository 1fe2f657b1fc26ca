"""A match as the people at one screen play it. Views get this, and never the Match."""

import time
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import Any, Protocol

from spacewar_arcade.engine.bots import think
from spacewar_arcade.engine.match import HUMAN, Match, Player
from spacewar_arcade.engine.rules import ONLOOKER, Outcome, Seat, Thinking
from spacewar_arcade.engine.spec import GameSpec
from spacewar_arcade.i18n import Message
from spacewar_arcade.storage.problems import InputError, ProblemError
from spacewar_arcade.storage.scores import Result


class Source(Protocol):
    """What a table looks at: a Match, or what has been told of one."""

    spec: GameSpec
    id: str
    players: tuple[Player | None, ...]
    names: tuple[str, ...]

    @property
    def to_act(self) -> frozenset[Seat]: ...
    @property
    def outcome(self) -> Outcome | None: ...
    def observe(self, seat: Seat) -> Any: ...
    def history(self, seat: Seat) -> list[Any]: ...
    def news(self, seat: Seat) -> list[Any]: ...


class Table:
    """`humans` sit at this screen. `seat` is whose eyes it shows: between two, the ONLOOKER's."""

    is_shared = False  # with other computers
    is_replay = False
    is_frozen = False  # in the middle of a move's animation
    has_jumped = False  # whether the latest change passed over moves

    def __init__(self, match: Match, after_move: Callable[[Match], None] | None = None) -> None:
        self._match = match
        self._after_move = after_move
        self._thinking: tuple[Seat, Thinking] | None = None
        self._sit(match, tuple(seat for seat, who in enumerate(match.players) if who == HUMAN))

    def _sit(self, source: Source, humans: tuple[Seat, ...]) -> None:
        self._source = source
        self.spec = source.spec
        self.match_id = source.id
        self.players = source.players
        self.names = source.names
        self.humans = humans
        takes_turns = len(humans) > 1 and source.outcome is None
        self.seat = humans[0] if humans and not takes_turns else ONLOOKER

    @property
    def awaited(self) -> list[Seat]:
        """The humans who are to move."""
        return sorted(self._source.to_act.intersection(self.humans))

    @property
    def hand_over_to(self) -> Seat | None:
        awaited = self.awaited
        return awaited[0] if awaited and self.seat not in awaited else None

    @property
    def outcome(self) -> Outcome | None:
        return self._source.outcome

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
        return self._source.observe(self.seat)

    def history(self) -> list[Any]:
        return self._source.history(self.seat)

    def news(self) -> list[Any]:
        """What the screen has not shown yet. Everyone at it watches together, once."""
        news = {seat: self._source.news(seat) for seat in (*self.humans, ONLOOKER)}
        return news[self.seat]

    def play(self, move: Any) -> None:
        self._play(self.seat, move)

    def _play(self, seat: Seat, move: Any) -> None:
        self._match.play(seat, move)
        self._look_away_if_due(bool(self._match.log[-1].events))
        if self._after_move:
            self._after_move(self._match)

    def _look_away_if_due(self, is_eventful: bool) -> None:
        awaited = self.awaited
        if awaited and (self.seat not in awaited or (awaited[1:] and is_eventful)):
            self.seat = ONLOOKER

    @property
    def has_answer(self) -> bool:
        """Whether a move that was sent from here has come back, and waits to be shown."""
        return False

    def take_refusal(self) -> Message | None:
        """Of a move that was sent from here."""
        return None

    @property
    def others_have_a_move(self) -> bool:
        """Whether `let_bots_think` would lead to one."""
        return bool(self.bots_to_move)

    @property
    def bots_to_move(self) -> list[Seat]:
        return sorted(self._source.to_act.difference(self.humans))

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
