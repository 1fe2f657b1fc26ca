"""One match of any turn-based game: its setup, seed, moves and latest state."""

import secrets
import uuid
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic

from spacewar_arcade.engine.game import MatchRequest, TurnGame
from spacewar_arcade.engine.rules import (
    EventT,
    IllegalMove,
    MoveT,
    Outcome,
    Player,
    Rules,
    Seat,
    SeenT,
    SetupT,
    StateT,
    forfeit_outcome,
)
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.codec import from_json, to_json


@dataclass(frozen=True)
class LoggedMove(Generic[MoveT, EventT]):
    seat: Seat
    move: MoveT
    events: tuple[EventT, ...]


def as_stored(rules: Rules[Any, Any, MoveT], move: MoveT) -> MoveT:
    """Returns a move as a save or a network peer would get it. Raises IllegalMove."""
    try:
        stored: MoveT = from_json(rules.move_type, to_json(rules.move_type, move))
    except (TypeError, ValueError):
        raise IllegalMove(msg("That is not a move of this game.")) from None
    return stored


class Match(Generic[SetupT, StateT, MoveT, EventT, SeenT]):
    """`players` has an entry for each seat. None is a seat that the rules play themselves."""

    def __init__(
        self,
        game: TurnGame[Any, SetupT, StateT, MoveT, EventT, SeenT],
        setup: SetupT,
        players: Sequence[Player | None],
        seed: int | None = None,
        *,
        match_id: str | None = None,
        state: StateT | None = None,
        log: Sequence[LoggedMove[MoveT, EventT]] = (),
        names: Sequence[str] = (),
        forfeited: Sequence[Seat] = (),
    ) -> None:
        self.game = game
        self.forfeited = tuple(forfeited)  # the seats that have ended it early, and so lost
        self.players = tuple(players)
        if state is None:
            setup = game.seated(setup, self.players)
        self.setup = setup
        # A player who gave no name has an empty one.
        seats = range(len(self.players))
        self.names = tuple(names[seat] if seat < len(names) else "" for seat in seats)
        self.seed = secrets.randbits(48) if seed is None else seed
        self.id = match_id or uuid.uuid4().hex
        self.log = list(log)
        self._rules = game.rules
        if state is None:
            state = self._rules.start(setup, self._random("start"))
        self.state: StateT = state
        self._moves_seen_by: dict[Seat, int] = {}
        self._resumed_at = len(self.log)

    @staticmethod
    def of(game: TurnGame, request: MatchRequest) -> "Match":
        """Makes a new match. Raises InputError or ProblemError."""
        names = game.names(request)
        return Match(game, game.setup(request), game.players(request), request.seed, names=names)

    def _random(self, *purpose: object) -> Random:
        # A text seed is hashed the same way on every system and in every process.
        return Random("/".join(map(str, (self.seed, *purpose))))

    def bot_random(self, seat: Seat) -> Random:
        """Returns a bot's luck. It follows from its own moves, whoever answers first."""
        own_moves = [entry for entry in self.log if entry.seat == seat]
        return self._random("bot", seat, len(own_moves))

    @property
    def to_act(self) -> frozenset[Seat]:
        if self.forfeited:
            return frozenset()
        return self._rules.to_act(self.state)

    @property
    def outcome(self) -> Outcome | None:
        if self.forfeited:
            return forfeit_outcome(self.forfeited, len(self.players))
        return self._rules.outcome(self.state)

    def play(self, seat: Seat, move: MoveT, seconds: float | None = None) -> tuple[EventT, ...]:
        """Makes a move and returns its events, or raises IllegalMove and changes nothing."""
        move = as_stored(self._rules, move)
        if seat not in self.to_act and not self._rules.is_out_of_turn(move):
            raise IllegalMove(msg("It is not your turn."))
        if seconds is not None:
            move = self._rules.timed(self.state, move, seconds)
        rng = self._random("move", len(self.log))
        self.state, events = self._rules.play(self.game.loaded(self.state), seat, move, rng)
        self.log.append(LoggedMove(seat, move, events))
        return events

    def replace_bot(self, seat: Seat, bot: str) -> None:
        """Gives that bot the seat, and every other seat that its present bot has."""
        old = self.players[seat]
        self.players = tuple(Player(bot) if player == old else player for player in self.players)

    def rewound(self, moves: int, state: StateT) -> "Match":
        """Returns a new match that has made only the first moves, and has the same luck."""
        return Match(
            self.game,
            state.setup,  # type: ignore[attr-defined]
            self.players,
            self.seed,
            state=state,
            log=self.log[:moves],
            names=self.names,
        )

    def observe(self, seat: Seat) -> SeenT:
        self.state = self.game.loaded(self.state)
        return self._rules.observe(self.state, seat)

    def history(self, seat: Seat, since: int = 0, until: int | None = None) -> list[EventT]:
        """Returns the events that a seat may know of, from the move with that index on."""
        events = (event for entry in self.log[since:until] for event in entry.events)
        seen = (self._rules.observe_event(event, seat) for event in events)
        return [event for event in seen if event is not None]

    def news(self, seat: Seat) -> list[EventT]:
        """Returns the seat's events since it last asked."""
        since = self._moves_seen_by.get(seat, self._resumed_at)
        self._moves_seen_by[seat] = len(self.log)
        return self.history(seat, since)
