"""A seat at another computer's table. It comes back by itself when the connection breaks.

A call goes: the host's certificate, our hello, and its welcome or refusal. Then come the lobby and
a position after every move. A ticket is our stored proof of a seat, and is shown only to a host
whose certificate it trusts. Moves are numbered, so one can safely be sent again after a break.
"""

import queue
import time
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from spacewar_arcade import i18n
from spacewar_arcade.content.library import Library
from spacewar_arcade.engine import replay_store, replays
from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.options import Wording
from spacewar_arcade.engine.rules import Outcome, Seat, forfeit_outcome
from spacewar_arcade.engine.tables.remote import RemoteTable
from spacewar_arcade.i18n import Message, Text, msg
from spacewar_arcade.net import protocol
from spacewar_arcade.net.addresses import Address
from spacewar_arcade.net.certificates import Certificate
from spacewar_arcade.net.hosting import join_codes
from spacewar_arcade.net.invitations import Invitation
from spacewar_arcade.net.joining import launcher_notes
from spacewar_arcade.net.joining.credentials import Credentials, Identify
from spacewar_arcade.net.joining.match_follower import MatchFollower, events_in
from spacewar_arcade.net.joining.opening import TableRequest
from spacewar_arcade.net.joining.refusals import why_refused
from spacewar_arcade.net.joining.served_matches import ServedMatch
from spacewar_arcade.net.links import Call, Link
from spacewar_arcade.net.protocol import SeatStatus
from spacewar_arcade.storage.codec import to_json
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import ProblemError

_RETRY_SECONDS = 0.5  # between attempts to get back
_SLOWEST_RETRY = 5  # seconds, after a server has been away for long
_SLICE = 0.01  # seconds of a frame, for reading messages
_MOST_UNPLAYED = 5  # No more replays are kept of matches in which it made no move.
_CLOSED = msg("The host has closed the table.")
INVALID_MESSAGE = msg("The host sent something that makes no sense, and was dropped.")


def _borrow_translations(texts: protocol.Texts) -> None:
    for code, entries in texts.catalogs.items():
        i18n.borrow(code, {Text(source, domain): text for domain, source, text in entries})


class Guest:
    """Does its work in `tick`. `failure` says why it has ended, and `changes` counts the news.

    A first attempt that reaches nobody is repeated for `retry_seconds`. Without `identify`, the
    name says whose seat it is, of those that this computer has held at the table.

    The host must have the certificate whose `fingerprint` is given. With an `opening`, the guest
    asks a server for a new table, and with `served` it goes back to its seat at one.
    """

    def __init__(
        self,
        home: Home,
        library: Library,
        games: Mapping[str, TurnGame],
        address: Address,
        code: str,
        name: str = "",
        retry_seconds: float = 0,
        identify: Identify | None = None,
        fingerprint: str = "",
        opening: TableRequest | None = None,
        served: ServedMatch | None = None,
    ) -> None:
        self.address = address
        self.code = join_codes.parse_code(code)
        self.game: TurnGame | None = None
        self.lobby: protocol.Lobby | None = None
        self.is_at_server = served is not None
        self.missed: list[Any] = []  # at a server, the events since the player last looked
        self.missed_phrases: list[protocol.Said] = []  # and what the others had said since
        self.failure: Message | None = None
        self.lost_at: float | None = None  # when the connection broke
        self.has_record = False
        self.is_waiting = False  # for the host to let it have a kept seat, or to open its table
        self.is_elsewhere = False  # whether another table answers at the address now
        self.changes = 0
        self._home = home
        self._games = games
        self._name = protocol.plain_name(name)
        self._opening = opening
        invitation = Invitation(address, self.code, fingerprint)
        self._credentials = Credentials(home, invitation, self._name, identify, served)
        self._follower = MatchFollower(library, self._play)
        self._unplayed = 0  # records kept of matches in which it made no move
        self._has_moved = False
        self._link: Link | None = None
        self._call: Call | None = None
        self._next_call = 0.0
        self._give_up_at = time.monotonic() + retry_seconds
        self._unanswered: deque[Any] = deque()  # moves; the first is on its way
        self._is_back = False  # whether it has reconnected since the latest position

    @property
    def table(self) -> RemoteTable | None:
        return self._follower.table

    @property
    def position(self) -> protocol.PositionMessage | None:
        return self._follower.position

    @property
    def invitation(self) -> Invitation:
        return Invitation(self.address, self.code, self._credentials.pin)

    @property
    def seat_statuses(self) -> tuple[SeatStatus, ...]:
        return self.lobby.seats if self.lobby else ()

    @property
    def rules(self) -> list[tuple[Wording, Wording]]:
        if not self.lobby:
            return []
        return [(label.wording, value.wording) for label, value in self.lobby.rules]

    @property
    def picks(self) -> dict[str, Wording]:
        if not self.lobby:
            return {}
        return {pick: name.wording for pick, name in self.lobby.picks.items()}

    @property
    def forfeit(self) -> Outcome | None:
        """The outcome of a match that a claim, or somebody's giving up, has ended."""
        if not (self.lobby and self.lobby.forfeited):
            return None
        return forfeit_outcome(self.lobby.forfeited, len(self.seat_statuses))

    @property
    def is_playing(self) -> bool:
        return bool(self.position and not self.position.outcome and not self.forfeit)

    @property
    def to_act(self) -> frozenset[Seat]:
        return frozenset(self.position.to_act if self.position else ())

    @property
    def is_cut(self) -> bool:
        return self._link is None

    @property
    def awaits_answer(self) -> bool:
        return bool(self._unanswered)

    @property
    def must_confirm(self) -> bool:
        """Whether a server waits for `confirm`. Until then, leaving gives the seat up."""
        return bool(
            self.is_at_server and self.lobby and not self.seat_statuses[self.lobby.seat].is_ready
        )

    @property
    def seconds_left(self) -> float | None:
        """The time until the move now due is late, at a table that has a limit."""
        if not (self.position and self.is_playing) or self.position.left is None:
            return None
        return max(0, self.position.left - (time.monotonic() - self._follower.heard_at))

    @property
    def late_seats(self) -> list[Seat]:
        """The other people against whom the player may now `claim`."""
        is_time_up = self.seconds_left == 0
        if not (is_time_up and self.position) or self.position.seat in self.to_act:
            return []
        statuses = enumerate(self.seat_statuses)
        return [seat for seat, status in statuses if seat in self.to_act and not status.bot]

    def _send(self, message: object) -> None:
        if self._link:
            self._link.send(message)

    def pick(self, seat: Seat, pick: str) -> None:
        self._send(protocol.Pick(pick))

    def ask_for_rematch(self) -> None:
        self._send(protocol.Again())

    def confirm(self) -> None:
        self._send(protocol.Ready())

    def say(self, phrase: str) -> None:
        if self.lobby and self.lobby.chat is not None:
            self._send(protocol.Say(phrase))

    def claim(self, what: Literal["win", "bot"]) -> None:
        self._send(protocol.Claim(what))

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

    def tick(self, timeout: float = 0) -> bool:
        """Waits up to `timeout` seconds for a message. Returns whether there was any."""
        if self._call is None and not self.failure and time.monotonic() >= self._next_call:
            self._call = Call(*self.address)
        if self._call is None:
            time.sleep(timeout)
        has_heard = False
        deadline = time.perf_counter() + timeout + _SLICE
        with suppress(queue.Empty):
            while self._call and time.perf_counter() < deadline:
                link, message = self._call.inbox.get(timeout=0 if has_heard else timeout)
                has_heard = True
                try:
                    self._hear(link, message)
                except (ValueError, ProblemError):
                    self._fail(INVALID_MESSAGE)
        return has_heard

    def _hear(self, link: Link | None, message: Any) -> None:
        match message:
            case None:
                self._lose_connection()
            case protocol.TooNew():
                self._fail(msg("The host’s release is too new for yours. You need to update."))
            case protocol.Refused():
                self._take_refusal(message)
            case Certificate() if link:
                self._greet(link, message)
            case protocol.Waiting() if not self._link:
                self.is_waiting = True
                self.changes += 1
            case protocol.Welcome() if not self._link:
                self._take_welcome(link, message)
            case protocol.Texts() if self._link:
                _borrow_translations(message)
            case protocol.Lobby() if self._link:
                self._take_lobby(message)
            case protocol.PositionMessage() if self._link and self.lobby:
                self._follow(message)
            case protocol.Illegal() if self.table:
                self.table.refusals.append(msg("{problem}", problem=message.reason.wording))
                self._give_up_move()
            case protocol.Record() if self._link:
                self._keep_replay(message.text)
            case protocol.Closed():
                self._take_closing()
            case _:
                raise ValueError(message)

    def _keep_replay(self, record: str) -> None:
        """Keeps only the replay of the match just ended, so that a host cannot crowd out others."""
        match = replays.parse_replay(self._games, record, Path()).match
        ended = self.position.match if self.position and not self.is_playing else None
        if match.id != ended or self.has_record:
            return
        if not self._has_moved:
            self._unplayed += 1
        if self._unplayed <= _MOST_UNPLAYED:
            replay_store.keep(self._home, match.game.id, match.id, record)
        self.has_record = True
        self._credentials.update_ticket(ended=match.id)

    def _take_lobby(self, lobby: protocol.Lobby) -> None:
        assert self.game
        if self.is_at_server and self.lobby is None:
            self._note_missed_phrases(lobby)
        self.lobby = lobby
        self.changes += 1
        self._credentials.update_ticket(seat=lobby.seat)
        if self.is_at_server and not self.must_confirm:
            self._credentials.list_match(self.game.id)
        self._note_standing()

    def _note_missed_phrases(self, first: protocol.Lobby) -> None:
        served = self._credentials.served
        seen = served.seen_phrases if served else 0
        others = (said for said in first.chat or () if said.seat != first.seat)
        self.missed_phrases = [said for said in others if said.number > seen]

    def _note_standing(self) -> None:
        """Keeps the launcher's line for a match at a server up to date."""
        if not (self.is_at_server and self.lobby and self.game):
            return
        notes = launcher_notes.of_lobby(self.game, self.lobby)
        if self.position:
            notes |= launcher_notes.of_position(self.lobby, self.position, self._follower.heard)
        self._credentials.update_match(**notes)

    def _take_closing(self) -> None:
        if self.is_at_server and self.position and not self.is_playing:
            self._credentials.update_ticket(ended=self.position.match)
        lobby = self.lobby
        if not (lobby and lobby.forfeited):
            self._fail(_CLOSED)
        elif lobby.seat in lobby.forfeited:
            self._fail(msg("Your time ran out, and the win was claimed."))
        else:
            self._fail(msg("You win, since the other side gave up or ran out of time."))

    def _greet(self, link: Link, certificate: Certificate) -> None:
        """Says hello to a host, with those of our tickets that trust its certificate."""
        credentials = self._credentials
        needs_own_host = credentials.ticket and (self.is_playing or self.is_at_server)
        self.is_elsewhere = bool(needs_own_host and not credentials.is_own_host(certificate))
        # Not even the code is for whoever has taken the address.
        if self.is_elsewhere and self.game:
            self.changes += 1
            link.cut()
            return
        if self.is_elsewhere or not credentials.is_invited_by(certificate):
            why = msg(
                "Another computer than the one you expect answers at {address}.",
                address=self.address,
            )
            self._fail(why)
            return
        credentials.note_host(certificate)
        if self._opening and not credentials.ticket:
            link.send(self._opening.wanted, *self._opening.parts)
            return
        tokens = credentials.tokens_for(certificate)
        if tokens is None:
            self._fail(msg("Say whose seat is yours."))
            return
        link.send(self._hello(tokens))

    def _hello(self, tokens: tuple[str, ...]) -> protocol.Hello:
        return protocol.Hello(
            protocol=protocol.VERSION,
            # Once a table has expired, its code may be a stranger's.
            code="" if self._credentials.served else self.code,
            name=self._name,
            tokens=tokens,
            resuming=self._credentials.ticket is not None,
            games=tuple(self._games),
            reads=max(game.version for game in self._games.values()),
            confirms=True,
            remembers=True,
        )

    def _take_refusal(self, refused: protocol.Refused) -> None:
        fitting = self._credentials.fitting
        seats = sorted({ticket.seat + 1 for ticket in fitting if ticket.seat is not None})
        if self._credentials.served and refused.why == "wrong-code":
            self._credentials.update_match(standing="gone")
            self._fail(msg("The server no longer has this table."))
        elif self.position and self.position.outcome:
            self._fail(_CLOSED)
        elif refused.why in ("seat-kept", "full") and seats and len(fitting) > 1:
            why = msg(
                "This computer has held several seats there. As your name, type the number of "
                "yours: {names}",
                names=", ".join(map(str, seats)),
            )
            self._fail(why)
        else:
            self._fail(why_refused(refused))

    def _take_welcome(self, link: Link | None, welcome: protocol.Welcome) -> None:
        if welcome.game not in self._games or (self.game and self.game.id != welcome.game):
            self._take_refusal(protocol.Refused("other-game", welcome.game))
            return
        self.game = self._games[welcome.game]
        self._link = link
        self.lost_at = None
        self.is_at_server = welcome.is_server
        self._credentials.take(welcome)
        self._is_back = True
        self.is_waiting = False
        self.changes += 1

    def _follow(self, position: protocol.PositionMessage) -> None:
        """Shows a position at the table, and sends the next move that waits for it."""
        assert self.game
        assert self.lobby
        if not position.continues(self.position):
            self.has_record = False
            self._has_moved = False
        frame = self._follower.follow(self.game, position, len(self.seat_statuses))
        assert self.table
        self.table.allows_hints = self.lobby.hints
        if frame is None:
            self._note_missed(position)
        self._note_standing()
        # A quick player's next move stands only if nobody else came between.
        if frame is None or position.seat not in position.to_act or frame.is_jump:
            self._unanswered.clear()
        elif frame.is_own and self._unanswered:
            self._unanswered.popleft()
        if self._is_back or (frame and frame.is_own):
            self._send_move()
        self._is_back = False

    def _note_missed(self, first: protocol.PositionMessage) -> None:
        assert self.game
        if served := self._credentials.served:
            seen_moves = served.seen_moves if served.seen_match == first.match else 0
            self.missed = events_in(self.game, first.events[seen_moves:], first.version)

    def _hang_up(self, seconds: float) -> None:
        if self._call:
            self._call.close(seconds)
        self._call = None
        self._link = None

    def _lose_connection(self) -> None:
        now = time.monotonic()
        self._hang_up(seconds=0)
        self._next_call = now + _RETRY_SECONDS
        if self.is_at_server and self.lost_at is not None:  # Hundreds may be calling it at once.
            self._next_call += min(_SLOWEST_RETRY, (now - self.lost_at) / 10)
        if self.is_waiting and self._opening:  # Asking again is safe.
            self._give_up_at = now + _SLOWEST_RETRY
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
