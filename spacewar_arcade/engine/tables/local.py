"""A match that runs in this window, with its bots."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from spacewar_arcade.engine.bot_process import end_idle_processes
from spacewar_arcade.engine.bots import BotRunner
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.outside_bots.failures import BotFailed
from spacewar_arcade.engine.rules import (
    HUMAN,
    ONLOOKER,
    Bot,
    EventT,
    IllegalMove,
    MoveT,
    Outcome,
    Seat,
    SeenT,
)
from spacewar_arcade.engine.table import Table, first_view
from spacewar_arcade.i18n import Message, msg


class LocalTable(Table[MoveT, EventT, SeenT]):
    """Runs a match. Any `bots` that are given stand in for the game's own of the same name."""

    def __init__(
        self,
        match: Match[Any, Any, MoveT, EventT, SeenT],
        after_move: Callable[[Match], None] = lambda match: None,
        bots: Mapping[str, Bot[SeenT, MoveT]] | None = None,
    ) -> None:
        self.match_id = match.id
        self.players = match.players
        self.runs_its_bots = True
        self.names = match.names
        self.humans = tuple(seat for seat, who in enumerate(match.players) if who == HUMAN)
        self.seat = first_view(self.humans, match.outcome)
        self._match = match
        self._after_move = after_move
        self._bot_runner = BotRunner(match, bots)
        self._refusal: Message | None = None
        self._has_answer = False
        self._seconds = 0.0
        self.bot_failure = self._bot_that_is_gone(bots or {})

    def _bots_by_seat(self) -> dict[Seat, str]:
        players = enumerate(self.players)
        return {seat: player.bot for seat, player in players if player and player.bot}

    def _bot_that_is_gone(self, stand_ins: Collection[str] = ()) -> BotFailed | None:
        for seat, bot in self._bots_by_seat().items():
            if bot not in self._match.game.bots and bot not in stand_ins:
                return BotFailed(bot, msg("it is no longer installed"), seat)
        return None

    def replace_bot(self, bot: str) -> None:
        """Answers `bot_failure`. Naming the same bot tries it again, with its code read anew."""
        assert self.bot_failure
        end_idle_processes()
        self._match.replace_bot(self.bot_failure.seat, bot)
        self.players = self._match.players
        self.bot_failure = self._bot_that_is_gone()
        self._after_move(self._match)

    @property
    def to_act(self) -> frozenset[Seat]:
        return self._match.to_act

    @property
    def outcome(self) -> Outcome | None:
        return self._match.outcome

    def observe(self) -> SeenT:
        return self._match.observe(self.seat)

    def history(self) -> list[EventT]:
        return self._match.history(self.seat)

    def news(self) -> list[EventT]:
        # Everyone at this screen watches together, so it is old news to all of them afterwards.
        news = {seat: self._match.news(seat) for seat in (*self.humans, ONLOOKER)}
        return news[self.seat]

    def play(self, move: MoveT) -> None:
        try:
            self._play(self.seat, move)
            self._has_answer = True
        except IllegalMove as refusal:
            self._refusal = refusal.reason

    def _play(self, seat: Seat, move: MoveT) -> None:
        self._match.play(seat, move, self._seconds)
        self._seconds = 0
        self.look_away_if_due(bool(self._match.log[-1].events))
        self._after_move(self._match)

    @property
    def seconds(self) -> float:
        return self._seconds

    def spend(self, seconds: float) -> None:
        self._seconds += seconds

    def note_time(self, move: MoveT) -> None:
        if self._seconds >= 1 and self.seat in self.awaited:
            self._play(self.seat, move)

    def take_refusal(self) -> Message | None:
        refusal = self._refusal
        self._refusal = None
        return refusal

    @property
    def has_answer(self) -> bool:
        return self._has_answer

    @property
    def is_due(self) -> bool:
        return self._has_answer or bool(self.to_act.difference(self.humans))

    def poll(self, seconds: float = 0) -> bool:
        if self._has_answer:
            self._has_answer = False
            return True
        if self.bot_failure:
            return False
        try:
            return self._bot_runner.move_one(self._bots_by_seat(), seconds, self._play)
        except BotFailed as failure:
            self.bot_failure = failure
            return False
