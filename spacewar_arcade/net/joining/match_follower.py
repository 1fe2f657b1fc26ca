"""Turns the positions that a host sends into a table that a screen can show."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.engine.tables.remote import Frame, RemoteTable
from spacewar_arcade.net.joining.position_checks import check_position
from spacewar_arcade.net.protocol import PositionMessage
from spacewar_arcade.storage.codec import from_json

_MOST_FRAMES = 5000  # that wait to be shown; older ones are then passed over


@contextmanager
def _upgrading() -> Iterator[None]:
    """Turns the errors that a game's upgrade raises for data of a wrong shape into ValueError."""
    try:
        yield
    except (LookupError, TypeError) as error:
        raise ValueError("shape") from error


def events_in(game: TurnGame, moves: Sequence[Sequence[Any]], version: int) -> list[Any]:
    """Reads the events of these moves. Raises ValueError for any that is malformed."""
    with _upgrading():
        events = [game.upgraded("event", event, version) for of_move in moves for event in of_move]
    return [from_json(game.rules.event_type, event) for event in events]


def _filled_in(position: PositionMessage, last: PositionMessage | None) -> PositionMessage:
    """Takes the field that the host has left out from the last position. Raises ValueError."""
    name = position.unchanged
    if last is None or not isinstance(position.observation, dict) or name not in last.observation:
        raise ValueError("unchanged")
    return replace(position, observation=position.observation | {name: last.observation[name]})


class MatchFollower:
    """Keeps `table` in step with a host. `send` is given the moves that are made at it."""

    def __init__(self, library: Library, send: Callable[[Seat, Any], None]) -> None:
        self.table: RemoteTable | None = None
        self.position: PositionMessage | None = None
        self.heard = 0  # moves whose events have come
        self.heard_at = 0.0  # when the position came, on the monotonic clock
        self._library = library
        self._send = send

    def follow(
        self, game: TurnGame, position: PositionMessage, seats_in_lobby: int
    ) -> Frame | None:
        """Returns the frame that it has added, or None if the table has started anew.

        Raises ValueError for a position that is malformed, or that no match comes to.
        """
        last = self._position_before(position)
        if position.unchanged:
            position = _filled_in(position, last)
        frame = self._frame_of(game, position, last, seats_in_lobby)
        self.heard = position.since + len(position.events)
        self.heard_at = time.monotonic()
        self.position = position
        if last and self.table:
            self.table.waiting.append(frame)
            if len(self.table.waiting) > _MOST_FRAMES:
                self.table.poll()
            return frame
        self.table = RemoteTable(
            game=game,
            match_id=position.match,
            players=position.players,
            names=position.names,
            humans=[position.seat],
            first=frame,
            send=self._send,
        )
        return None

    def _position_before(self, position: PositionMessage) -> PositionMessage | None:
        """Returns the position that this one follows on from, or None if the table starts anew."""
        last = self.position
        if not position.continues(last):
            last = None
            self.heard = 0
        if position.since <= self.heard <= position.since + len(position.events):
            return last
        # The host has gone back to an earlier save, and must tell the match from its start.
        self.heard = 0
        if position.since:
            raise ValueError("events are missing")
        return None

    def _frame_of(
        self,
        game: TurnGame,
        position: PositionMessage,
        last: PositionMessage | None,
        seats_in_lobby: int,
    ) -> Frame:
        new_moves = position.events[self.heard - position.since :]
        events = events_in(game, new_moves, position.version)
        with _upgrading():
            observation = game.upgraded("observation", position.observation, position.version)
        seen = from_json(game.rules.seen_type, observation)
        check_position(game, position, seats_in_lobby, seen, events)
        return Frame(
            views={position.seat: game.hosting.received(self._library, seen)},
            events={position.seat: events},
            to_act=frozenset(position.to_act),
            outcome=position.outcome,
            is_own=last is not None and position.moves > last.moves,
            is_jump=len(new_moves) > 1,
            began=time.monotonic() - position.seconds,
        )
