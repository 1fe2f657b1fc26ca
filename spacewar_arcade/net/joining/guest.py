"""A seat at another computer's table. It comes back by itself when the connection breaks.

A call goes: the host's certificate, our hello, and its welcome or refusal. Then come the lobby and
a position after every move. A ticket is our stored proof of a seat, and is shown only to a host
whose certificate it trusts. Moves are numbered, so one can safely be sent again after a break.
"""

import queue
import time
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from spacewar_arcade import i18n
from spacewar_arcade.content.library import Library
from spacewar_arcade.engine import replay_store, replays
from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.options import Wording
from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.engine.tables.remote import Frame, RemoteTable
from spacewar_arcade.i18n import Message, Text, msg
from spacewar_arcade.net import certificates, protocol
from spacewar_arcade.net.addresses import Address
from spacewar_arcade.net.hosting import join_codes
from spacewar_arcade.net.joining import tickets
from spacewar_arcade.net.joining.sense import check_position
from spacewar_arcade.net.joining.tickets import Ticket
from spacewar_arcade.net.links import Call, Certificate, Link
from spacewar_arcade.net.protocol import SeatStatus
from spacewar_arcade.storage.codec import from_json, to_json
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import ProblemError

RETRY = 0.5  # seconds between attempts to get back
_SLICE = 0.01  # seconds of a frame, for reading messages
_MOST_FRAMES = 5000  # that wait to be shown; older ones are then passed over
_MOST_UNPLAYED = 5  # No more replays are kept of matches in which it made no move.
_CLOSED = msg("The host has closed the table.")
SENSELESS = msg("The host sent something that makes no sense, and was dropped.")

# It is given the tickets that this computer holds for a table, and returns the player's own.
# It returns None if the player has to be asked first.
Identify = Callable[[Sequence[Ticket]], Sequence[Ticket] | None]


def _refusal(refused: protocol.Refused) -> Message:
    return {
        "wrong-code": msg("That code is wrong. The host’s screen shows the right one."),
        "too-many-guesses": msg("Too many wrong codes. Wait half a minute, then try again."),
        "too-new": msg("Your release is too new for this host. The host needs to update."),
        "full": msg("The table is full."),
        "seat-kept": msg(
            "The table is full. A seat is kept for its own computer, unless the host lets you in."
        ),
        "other-game": msg(
            "The host plays “{name}”, which your bot or your release cannot.", name=refused.game
        ),
    }[refused.why]


def _borrow_translations(texts: protocol.Texts) -> None:
    for code, entries in texts.catalogs.items():
        i18n.borrow(code, {Text(source, domain): text for domain, source, text in entries})


class Guest:
    """Does its work in `tick`. `failure` says why it has ended, and `changes` counts the news.

    A first attempt that reaches nobody is repeated for `knock` seconds. Without `identify`, the
    name says whose seat it is, of those that this computer has held at the table.
    """

    def __init__(
        self,
        home: Home,
        library: Library,
        games: Mapping[str, TurnGame],
        address: Address,
        code: str,
        name: str = "",
        knock: float = 0,
        identify: Identify | None = None,
    ) -> None:
        self.address = address
        self.code = join_codes.parse_code(code)
        self.game: TurnGame | None = None
        self.lobby: protocol.Lobby | None = None
        self.table: RemoteTable | None = None
        self.position: protocol.PositionMessage | None = None
        self.failure: Message | None = None
        self.lost_at: float | None = None  # when the connection broke
        self.has_record = False
        self.is_waiting = False  # for the host to let it have a kept seat
        self.is_elsewhere = False  # whether another table answers at the address now
        self.changes = 0
        self._home = home
        self._library = library
        self._games = games
        self._name = protocol.plain_name(name)
        self._identify = identify or partial(tickets.for_player, name=self._name)
        self._ticket: Ticket | None = None
        self._fitting: list[Ticket] = []  # the seats that this computer has held at that table
        self._pin = ""  # the fingerprint of the host's certificate
        self._unplayed = 0  # records kept of matches in which it made no move
        self._has_moved = False
        self._link: Link | None = None
        self._call: Call | None = None
        self._next_call = 0.0
        self._give_up_at = time.monotonic() + knock
        self._unanswered: deque[Any] = deque()  # moves; the first is on its way
        self._heard = 0  # moves whose events have come
        self._is_back = False  # whether it has reconnected since the latest position

    @property
    def sitters(self) -> tuple[SeatStatus, ...]:
        return self.lobby.seats if self.lobby else ()

    @property
    def rules(self) -> list[tuple[Wording, Wording]]:
        if not self.lobby:
            return []
        return [(label.wording, value.wording) for label, value in self.lobby.rules]

    @property
    def picks(self) -> dict[str, Wording]:
        return {pick: name.wording for pick, name in self.lobby.picks.items()} if self.lobby else {}

    @property
    def is_playing(self) -> bool:
        return bool(self.position and not self.position.outcome)

    @property
    def to_act(self) -> frozenset[Seat]:
        return frozenset(self.position.to_act if self.position else ())

    @property
    def is_cut(self) -> bool:
        return self._link is None

    @property
    def awaits_answer(self) -> bool:
        return bool(self._unanswered)

    def _send(self, message: object) -> None:
        if self._link:
            self._link.send(message)

    def pick(self, seat: Seat, pick: str) -> None:
        self._send(protocol.Pick(pick))

    def ask_for_rematch(self) -> None:
        self._send(protocol.Again())

    def _play(self, seat: Seat, move: Any) -> None:
        self._has_moved = True
        if move not in self._unanswered:
            self._unanswered.append(move)
            if len(self._unanswered) == 1:
                self._send_move()

    def _send_move(self) -> None:
        if self._unanswered and self.position and self.game:
            move = to_json(self.game.rules.move_type, self._unanswered[0])
            self._send(protocol.Play(self.position.match, self.position.moves, move))

    def _give_up_move(self) -> None:
        """Drops the move that was refused, and sends the next."""
        if self._unanswered:
            self._unanswered.popleft()
        self._send_move()

    def tick(self, patience: float = 0) -> bool:
        """Waits up to `patience` seconds for a message. Returns whether there was any."""
        if self._call is None and not self.failure and time.monotonic() >= self._next_call:
            self._call = Call(*self.address)
        if self._call is None:
            time.sleep(patience)
        busy = False
        deadline = time.perf_counter() + patience + _SLICE
        with suppress(queue.Empty):
            while self._call and time.perf_counter() < deadline:
                link, message = self._call.inbox.get(timeout=0 if busy else patience)
                busy = True
                try:
                    self._hear(link, message)
                except (ValueError, ProblemError):
                    self._fail(SENSELESS)
        return busy

    def _hear(self, link: Link | None, message: Any) -> None:
        match message:
            case None:
                self._lose_connection()
            case protocol.TooNew():
                self._fail(msg("The host’s release is too new for yours. You need to update."))
            case protocol.Refused():
                self._refused(message)
            case Certificate() if link:
                self._greet(link, message)
            case protocol.Waiting() if not self._link:
                self.is_waiting = True
                self.changes += 1
            case protocol.Welcome() if not self._link:
                self._sit(link, message)
            case protocol.Texts() if self._link:
                _borrow_translations(message)
            case protocol.Lobby() if self._link:
                self.lobby = message
                self._update_ticket(seat=message.seat)
                self.changes += 1
            case protocol.PositionMessage() if self._link and self.lobby:
                self._follow(message)
            case protocol.Illegal() if self.table:
                self.table.refusals.append(msg("{problem}", problem=message.reason.wording))
                self._give_up_move()
            case protocol.Record() if self._link:
                self._keep_replay(message.text)
            case protocol.Closed():
                self._fail(_CLOSED)
            case _:
                raise ValueError(message)

    def _keep_replay(self, record: str) -> None:
        """Keeps only the replay of the match just ended, so that a host cannot crowd out others."""
        match = replays.parse_replay(self._games, record, Path()).match
        ended = self.position.match if self.position and self.position.outcome else None
        if match.id != ended or self.has_record:
            return
        if not self._has_moved:
            self._unplayed += 1
        if self._unplayed <= _MOST_UNPLAYED:
            replay_store.keep(self._home, match.game.id, match.id, record)
        self.has_record = True
        self._update_ticket(ended=match.id)

    def _greet(self, link: Link, certificate: bytes) -> None:
        """Says hello to a host, with those of our tickets that trust its certificate."""
        own_ticket = self._ticket
        self.is_elsewhere = bool(
            own_ticket and self.is_playing and not own_ticket.trusts(certificate)
        )
        if self.is_elsewhere:
            self.changes += 1
            link.cut()  # not even the code is for whoever has taken the address
            return
        held = [own_ticket] if own_ticket else tickets.held(self._home)
        self._fitting = [ticket for ticket in held if ticket.trusts(certificate)]
        self._pin = certificates.fingerprint(certificate)
        shown = self._fitting if own_ticket else self._identify(self._fitting)
        if shown is None:
            self._fail(msg("Say whose seat is yours."))
            return
        link.send(
            protocol.Hello(
                protocol=protocol.VERSION,
                code=self.code,
                name=self._name,
                tokens=tuple(ticket.token for ticket in shown),
                resuming=own_ticket is not None,
                games=tuple(self._games),
                reads=max(game.version for game in self._games.values()),
            )
        )

    def _refused(self, refused: protocol.Refused) -> None:
        seats = sorted({ticket.seat + 1 for ticket in self._fitting if ticket.seat is not None})
        if self.position and self.position.outcome:
            self._fail(_CLOSED)
        elif refused.why == "seat-kept" and seats and len(self._fitting) > 1:
            why = msg(
                "This computer has held several seats there. As your name, type the number of "
                "yours: {names}",
                names=", ".join(map(str, seats)),
            )
            self._fail(why)
        else:
            self._fail(_refusal(refused))

    def _sit(self, link: Link | None, welcome: protocol.Welcome) -> None:
        if welcome.game not in self._games or (self.game and self.game.id != welcome.game):
            self._refused(protocol.Refused("other-game", welcome.game))
            return
        self.game = self._games[welcome.game]
        self._link = link
        self.lost_at = None
        self._take_ticket(welcome.token)
        self._is_back = True
        self.is_waiting = False
        self.changes += 1

    def _take_ticket(self, token: str) -> None:
        """Goes on with the ticket that has this token, or makes one in place of the old."""
        known = next((ticket for ticket in self._fitting if ticket.token == token), None)
        if self._ticket and not known:
            tickets.discard(self._home, self._ticket)
        mark = tickets.mark_of(self._home, self.code)
        self._ticket = known or Ticket(token, mark, name=self._name)
        name = self._name if self._ticket.name is None else self._ticket.name
        self._update_ticket(pin=self._pin, name=name)

    def _update_ticket(self, **changes: Any) -> None:
        if self._ticket is None:
            return
        ticket = replace(self._ticket, **changes)
        if ticket != self._ticket:
            self._ticket = ticket
            tickets.keep(self._home, ticket)

    def _follow(self, position: protocol.PositionMessage) -> None:
        """Shows a position at the table, and sends the next move that waits for it."""
        last = self._position_before(position)
        frame = self._frame_of(position, last)
        self._heard = position.since + len(position.events)
        self.position = position
        if last and self.table:
            self.table.waiting.append(frame)
            if len(self.table.waiting) > _MOST_FRAMES:
                self.table.poll()
        else:
            assert self.game
            self.table = RemoteTable(
                game=self.game,
                match_id=position.match,
                players=position.players,
                names=position.names,
                humans=[position.seat],
                first=frame,
                send=self._play,
            )
        # A quick player's next move stands only if nobody else came between.
        if not last or position.seat not in position.to_act or frame.is_jump:
            self._unanswered.clear()
        elif frame.is_own and self._unanswered:
            self._unanswered.popleft()
        if frame.is_own or self._is_back:
            self._send_move()
        self._is_back = False

    def _position_before(
        self, position: protocol.PositionMessage
    ) -> protocol.PositionMessage | None:
        """Returns the position that this one follows on from, or None if the table starts anew."""
        last = self.position
        if not last or (last.match, last.seat) != (position.match, position.seat):
            last = None
            self._heard = 0
            self.has_record = False
            self._has_moved = False
        if position.since <= self._heard <= position.since + len(position.events):
            return last
        # The host has gone back to an earlier save, and must tell the match from its start.
        self._heard = 0
        if position.since:
            raise ValueError("events are missing")
        return None

    def _frame_of(
        self, position: protocol.PositionMessage, last: protocol.PositionMessage | None
    ) -> Frame:
        """Raises ValueError for a position that is malformed, or that no match comes to."""
        game = self.game
        assert game
        new_moves = position.events[self._heard - position.since :]
        try:
            events = [
                game.upgraded("event", event, position.version)
                for of_move in new_moves
                for event in of_move
            ]
            observation = game.upgraded("observation", position.observation, position.version)
        except (LookupError, TypeError) as error:
            raise ValueError("shape") from error
        events = [from_json(game.rules.event_type, event) for event in events]
        seen = from_json(game.rules.seen_type, observation)
        check_position(game, position, len(self.sitters), seen, events)
        return Frame(
            views={position.seat: game.hosting.received(self._library, seen)},
            events={position.seat: events},
            to_act=frozenset(position.to_act),
            outcome=position.outcome,
            is_own=last is not None and position.moves > last.moves,
            is_jump=len(new_moves) > 1,
            began=time.monotonic() - position.seconds,
        )

    def _hang_up(self, seconds: float) -> None:
        if self._call:
            self._call.close(seconds)
        self._call = None
        self._link = None

    def _lose_connection(self) -> None:
        now = time.monotonic()
        self._hang_up(seconds=0)
        self._next_call = now + RETRY
        self.is_waiting = False
        if not self.game and now > self._give_up_at:
            self._fail(
                msg(
                    "Nobody answers at {address}. Check the address, that a table is open there, "
                    "that the host’s release is up to date, and that a firewall lets you in.",
                    address=self.address,
                )
            )
        elif self.game and self.lost_at is None:
            self.lost_at = now
            self.changes += 1

    def _fail(self, why: Message) -> None:
        self._hang_up(seconds=0)
        self.failure = why
        self.changes += 1

    def close(self, seconds: float = 1) -> None:
        self._send(protocol.Leave())
        self._hang_up(seconds)
        if not self.failure:
            self.failure = msg("You have left the table.")
