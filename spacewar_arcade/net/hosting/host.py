"""A table that guests can join: its lobby, its connections and one match after another.

A chair is a seat at the table, and a link is a connection. A guest gets a secret token with its
chair, and shows that to get the chair back after a break. Meanwhile the chair is kept: another
computer can only request it, and the person at the host's window decides.
"""

import errno
import queue
import secrets
import time
from contextlib import suppress
from typing import Any

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine import options, replay_store, replays
from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.game import MatchRequest, TurnGame
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.phrase import Phrase
from spacewar_arcade.engine.rules import HUMAN, IllegalMove, Player, Seat
from spacewar_arcade.engine.tables.remote import RemoteTable
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.net import protocol
from spacewar_arcade.net.addresses import Address, own_addresses
from spacewar_arcade.net.certificates import host_context, new_certificate
from spacewar_arcade.net.hosting import seating
from spacewar_arcade.net.hosting.join_codes import JoinCodeGuard
from spacewar_arcade.net.hosting.lobby import TableChoices
from spacewar_arcade.net.hosting.referee import Referee, in_parts
from spacewar_arcade.net.hosting.results import KeptResults
from spacewar_arcade.net.hosting.seating import HostedSeat, Seating
from spacewar_arcade.net.links import HOST_BYTES, Link, Listener
from spacewar_arcade.net.protocol import SeatStatus
from spacewar_arcade.storage.codec import from_json
from spacewar_arcade.storage.files import reason
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import InputError, Problem, ProblemError

_MOST_AT_ONCE = 16  # messages, so that a flood cannot hold a frame up
_MOST_REQUESTS = 4  # that wait for the host's answer
_THINKING = 0.006  # Bots get this many seconds of a tick, which leaves time to draw a frame.
_TOKEN_BYTES = 16
_CLOCK_SAVED_EVERY = 2.0  # seconds; a crash gives back no more of a turn than this
_BACKLOG = 8  # bots wait while a guest has this many messages coming


def _listen(bind: str, port: int, certificate: bytes) -> Listener:
    try:
        return Listener(bind, port, host_context(certificate))
    except (OSError, UnicodeError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            why = msg("Port {port} is in use. Choose another.", port=str(port))
        else:
            where = Address(bind, port)
            why = msg("Cannot listen on {address}: {reason}.", address=where, reason=reason(error))
        raise InputError(why) from None


def _choice_for(chair: HostedSeat) -> options.SeatChoice:
    who = options.PERSON
    if chair.occupant == "bot" and chair.bot:
        who = chair.bot
    return options.SeatChoice(who, chair.name, chair.pick, chair.side)


class Host:
    """Listens from its making until `close`, and does its work in `tick`.

    `changes` counts what a lobby would show. Raises InputError or ProblemError.
    """

    def __init__(
        self, home: Home, library: Library, game: TurnGame, plan: Seating, resume: bool = False
    ) -> None:
        self.game = game
        self.plan = plan
        self.changes = 0
        self.referee: Referee | None = None
        self.lobby = TableChoices(library, game, plan)
        self.has_window = False  # and so somebody who can answer requests
        self.requests: dict[Link, str] = {}  # for a kept seat, with the names that were given
        self._home = home
        self._library = library
        self._links: dict[HostedSeat, Link] = {}
        self._wanting_rematch: set[HostedSeat] = set()
        self._code_guard = JoinCodeGuard(plan.code)
        self._results = KeptResults(home)
        self._record: str | None = None
        self._plan_saved_at = 0.0
        self._previous_setup: object = None
        self._told_of_result: set[HostedSeat] = set()
        self._autosave = Autosave(home, game.id, path=plan.folder(home) / "match.json")
        if resume:
            self._resume()
            with suppress(InputError, ProblemError):  # the saved match has its own rules
                self.lobby.choose()
        else:
            self.lobby.choose()
        saved = seating.saved_certificate(plan.folder(home)) if resume else b""
        self.certificate = saved or self._new_certificate()
        self._listener = _listen(plan.bind, plan.port, self.certificate)
        plan.port = self._listener.port
        self.addresses = own_addresses(plan.bind, plan.port)
        self._changed()

    def _new_certificate(self) -> bytes:
        """It vouches for the tokens that this table knows, so that their guests trust it."""
        tokens = [chair.token for chair in self.plan.chairs if chair.token]
        return new_certificate([*tokens, *self._results.claims])

    def _resume(self) -> None:
        match = self._autosave.load(self.game)
        chairs = len(self.plan.chairs)
        has_seatless_human = HUMAN in match.players[chairs:]
        if has_seatless_human or not 0 < chairs <= len(match.players):
            why = msg("this saved match is damaged")
            raise ProblemError(Problem(self._autosave.path, 1, why))
        for chair in self.plan.chairs:
            if chair.bot and chair.bot not in self.game.options.followers:
                self.game.bot(chair.bot)
        self._take_match(match)
        self._finish_if_over()

    # The lobby

    @property
    def table(self) -> RemoteTable | None:
        return self.referee.table if self.referee else None

    @property
    def is_playing(self) -> bool:
        return bool(self.referee and not self.referee.match.outcome)

    @property
    def to_act(self) -> frozenset[Seat]:
        return self.referee.match.to_act if self.referee else frozenset()

    @property
    def sitters(self) -> tuple[SeatStatus, ...]:
        return tuple(self._status_of(chair) for chair in self.plan.chairs)

    def _status_of(self, chair: HostedSeat) -> SeatStatus:
        return SeatStatus(
            occupant=chair.occupant,
            name=chair.name,
            bot=chair.bot,
            is_taken=not chair.is_free,
            is_here=chair.occupant != "guest" or chair in self._links,
            wants_rematch=chair in self._wanting_rematch,
            pick=chair.pick,
            side=chair.side,
        )

    def choose(self, **changes: object) -> None:
        self.lobby.choose(**changes)
        self._changed()

    def pick(self, seat: Seat, pick: str) -> None:
        self.plan.chairs[seat].pick = pick
        self._changed()

    def put_on_side(self, seat: Seat, side: int) -> None:
        self.plan.chairs[seat].side = side
        self._changed()

    def rename(self, seat: Seat, name: str) -> None:
        self.plan.chairs[seat].name = protocol.plain_name(name)
        self._changed()

    def seat(self, seat: Seat, chair: HostedSeat | None) -> None:
        """Replaces, adds or removes a seat. Its guest moves to a free one, or is out."""
        chairs = self.plan.chairs
        old = chairs[seat] if seat < len(chairs) else None
        # A slice can be replaced by one item or by none, and also just past the list's end.
        chairs[seat : seat + 1] = [chair] if chair else []
        if old and old in self._links:
            if free := self.plan.free_chair():
                chairs[chairs.index(free)] = old
            else:
                link = self._links.pop(old)
                link.send(protocol.Closed())
                link.close()
        self._changed()

    def stand_in(self, seat: Seat, bot: str | None) -> None:
        """The bot plays the seat until its guest joins again or moves. None gives it back."""
        self.plan.chairs[seat].bot = bot
        self._changed()

    def _changed(self) -> None:
        """Tidies the seats after any change, saves them, and sends every guest the lobby."""
        self.changes += 1
        for chair in self.plan.chairs:
            if self.lobby.picks and chair.pick not in self.lobby.picks:
                chair.pick = next(iter(self.lobby.picks))
            if not self.referee and chair.occupant == "guest" and chair not in self._links:
                chair.free()
        if self.referee:
            self._save_plan()
        for chair, link in self._links.items():
            link.send(*self.lobby.messages(self.plan.chairs.index(chair), self.sitters))

    def _save_plan(self) -> None:
        self.plan.clock = self.referee.clock if self.referee else None
        self._plan_saved_at = time.monotonic()
        try:
            self.plan.save(self._home, self.certificate)
        except ProblemError as error:
            self._home.tell(msg("The table cannot be saved. {problem}", problem=error.problems[0]))

    # Matches

    @property
    def seat_range(self) -> range:
        return self.game.seats_for(self.lobby.options)

    @property
    def why_not_start(self) -> Message | None:
        if len(self.plan.chairs) < self.seat_range[0]:
            return msg("It takes at least two players.")
        if len(self.plan.chairs) > self.seat_range[-1]:
            return msg("There are too many seats for these rules.")
        if not all(sitter.is_here for sitter in self.sitters):
            return msg("A guest’s seat is still empty.")
        return None

    def start(self, seed: int | None = None) -> None:
        """Starts a match. Never reuse a seed, since guests have seen it in that match's record."""
        if why := self.why_not_start:
            raise InputError(why)
        chosen = self.lobby.options.seated([_choice_for(chair) for chair in self.plan.chairs])
        request = MatchRequest(
            self._library, chosen, self._home.scores, self._previous_setup, seed, is_hosted=True
        )
        match = Match.of(self.game, request)
        self.game.loaded(match.state)  # what cannot be loaded is told of in the lobby
        self.to_lobby()
        self._take_match(match)
        self._changed()
        self._autosave.begin(match)
        for chair in self._links:
            self._results.forget(chair.token)
            self._show_match(chair)

    def _take_match(self, match: Match) -> None:
        local = [seat for seat, chair in enumerate(self.plan.chairs) if chair.occupant == "local"]
        self.referee = Referee(match, local, self._moved, self.plan.clock)
        self._record = None
        self._previous_setup = match.setup
        self._wanting_rematch.clear()
        self._told_of_result.clear()

    def to_lobby(self) -> None:
        """Leaves a finished match behind. The seats of guests who are gone become free."""
        if self.referee and not self.is_playing:
            for request in list(self.requests):
                self.answer(request, seat=None)
            self.referee = None
            seating.forget(self._home, self.plan.folder(self._home))
            self._changed()

    def _match_messages(self, chair: HostedSeat, whole: bool) -> list[object]:
        assert self.referee
        messages: list[object] = []
        if whole:
            messages.append(self.lobby.texts_of(self.referee.match.setup))
        messages += in_parts(self.referee.position(self.plan.chairs.index(chair), whole))
        # The record grows when it is quoted inside a message, so it gets only half of the limit.
        if self._record and len(self._record) < HOST_BYTES / 2:
            messages.append(protocol.Record(self._record))
        return messages

    def _show_match(self, chair: HostedSeat, whole: bool = True) -> None:
        if self.referee:
            self._links[chair].send(*self._match_messages(chair, whole))
            if self.referee.match.outcome:
                self._told_of_result.add(chair)

    @property
    def is_owed_a_result(self) -> bool:
        """Whether a guest who played to the end has not been told of it."""
        guests = (chair for chair in self.plan.chairs if chair.occupant == "guest")
        return any(not chair.bot and chair not in self._told_of_result for chair in guests)

    def _moved(self) -> None:
        assert self.referee
        self._autosave.save(self.referee.match)  # before any guest can act on it
        self._finish_if_over()
        for chair in self._links:
            self._show_match(chair, whole=False)

    def _finish_if_over(self) -> None:
        """Keeps the replay, and the ending for each guest to fetch."""
        if self.referee and self.referee.match.outcome:
            match = self.referee.match
            self._record = replays.record_of(match)
            replay_store.keep(self._home, self.game.id, match.id, self._record)
            for seat, chair in enumerate(self.plan.chairs):
                if chair.token:  # even one that seems to be here: its line may just have died
                    lobby = self.lobby.messages(seat, self.sitters)
                    ending = self._match_messages(chair, whole=True)
                    self._results.keep(
                        chair.token, match.id, [self._welcome(chair), *lobby, *ending]
                    )

    @property
    def is_saved(self) -> bool:
        return self._autosave.is_saved

    # Guests

    def tick(self, thinking: float = _THINKING, patience: float = 0) -> bool:
        """Waits up to `patience` seconds for something to do. Returns whether there was any."""
        self._home.writes.retry_if_due()
        is_timed = self.referee and self.referee.clock
        if is_timed and time.monotonic() - self._plan_saved_at > _CLOCK_SAVED_EVERY:
            self._save_plan()
        busy = self._let_bots_think(thinking)
        with suppress(queue.Empty):
            for _message in range(_MOST_AT_ONCE):
                link, message = self._listener.inbox.get(timeout=0 if busy else patience)
                assert link
                self._hear(link, message)
                busy = True
        return busy

    def _let_bots_think(self, seconds: float) -> bool:
        """Returns whether any had a move to think about."""
        if not self.referee or any(link.unsent >= _BACKLOG for link in self._links.values()):
            return False
        # A match can have more seats than the table, such as a mission's enemies.
        chairs = self.plan.chairs
        seated: list[HostedSeat | Player | None] = [
            *chairs,
            *self.referee.match.players[len(chairs) :],
        ]
        bots = {seat: player.bot for seat, player in enumerate(seated) if player and player.bot}
        return self.referee.let_bots_think(bots, seconds)

    def _chair_of(self, link: Link) -> HostedSeat | None:
        for chair, known in self._links.items():
            if known is link:
                return chair
        return None

    def _hear(self, link: Link, message: Any) -> None:
        """Acts on a message. One that is out of place, or None for a lost line, ends the link."""
        chair = self._chair_of(link)
        match message:
            case protocol.TooNew() if not chair:
                self._refuse(link, "too-new")
            case _ if link in self.requests:  # One who waits has nothing to say.
                del self.requests[link]
                link.cut()
                self.changes += 1
            case protocol.Hello() if not (chair or link.is_closing):
                self._admit(link, message)
            case protocol.Play() if chair:
                self._take_move(chair, message)
            case protocol.Pick() if chair:
                if message.pick in self.lobby.picks and not self.is_playing:
                    self.pick(self.plan.chairs.index(chair), message.pick)
            case protocol.Again() if chair:
                if not (self.is_playing or chair in self._wanting_rematch):
                    self._wanting_rematch.add(chair)
                    self._changed()
            case protocol.Leave() if chair:
                if chair in self._told_of_result:
                    self._results.forget(chair.token)
                self._drop(chair)
            case _ if chair:
                self._drop(chair)
            case _ if not link.is_closing:
                link.cut()

    def _drop(self, chair: HostedSeat) -> None:
        self._links.pop(chair).cut()
        self._wanting_rematch.discard(chair)
        self._changed()

    def _refuse(self, link: Link, why: protocol.RefusalReason) -> None:
        # A caller who has not given the code is not told what is being played.
        game = self.game.id if why == "other-game" else ""
        link.send(protocol.Refused(why, game))
        link.close()

    def _admit(self, link: Link, hello: protocol.Hello) -> None:
        """Answers a caller with its old seat, a result that it missed, a new seat, or a refusal."""
        chair = self.plan.own_chair(hello, set(self._links))
        live = {other.token for other in self.plan.chairs}
        if not chair and (result := self._results.take(set(hello.tokens) - live)):
            link.send(*result)
            link.close()  # it may call again, for a seat at this table
            return
        why = None if chair else self._code_guard.refusal(link.address, hello.code)
        if not why and not hello.can_play(self.game.id, self.game.version):
            why = "other-game"
        if why:
            self._refuse(link, why)
        elif chair:
            self._give(chair, link, hello.name)
        elif free := self.plan.free_chair():
            self._give(free, link, hello.name)
        elif not self.kept_seats:
            self._refuse(link, "full")
        elif self.has_window and len(self.requests) < _MOST_REQUESTS:
            self.requests[link] = hello.name
            link.send(protocol.Waiting())
            self.changes += 1
        else:
            self._refuse(link, "seat-kept")

    def _give(self, chair: HostedSeat, link: Link, name: str) -> None:
        if chair in self._links:
            self._links[chair].cut()
        if not chair.token:
            chair.name = self.plan.own_name(name)
            chair.token = secrets.token_hex(_TOKEN_BYTES)
        self._links[chair] = link
        link.is_seated = True
        chair.bot = None
        link.send(self._welcome(chair))
        self._changed()
        self._show_match(chair)
        if not self.kept_seats:
            for waiting in list(self.requests):
                self.answer(waiting, seat=None)

    def _welcome(self, chair: HostedSeat) -> protocol.Welcome:
        return protocol.Welcome(protocol.VERSION, self.game.id, chair.token)

    @property
    def kept_seats(self) -> list[Seat]:
        """The seats that are being kept for guests who are away."""
        chairs = enumerate(self.plan.chairs)
        return [seat for seat, chair in chairs if chair.token and chair not in self._links]

    def answer(self, request: Link, seat: Seat | None) -> None:
        """Gives a kept seat to another computer, and ends its old token. None refuses."""
        if self.requests.pop(request, None) is None:
            return
        self.changes += 1
        if seat is not None and seat in self.kept_seats:
            chair = self.plan.chairs[seat]
            self._results.forget(chair.token)
            chair.token = secrets.token_hex(_TOKEN_BYTES)
            self._give(chair, request, chair.name)
        else:
            self._refuse(request, "seat-kept" if self.kept_seats else "full")

    def _take_move(self, chair: HostedSeat, play: protocol.Play) -> None:
        referee = self.referee
        link = self._links[chair]
        seat = self.plan.chairs.index(chair)
        if chair.bot:
            self.stand_in(seat, bot=None)
        if not referee or (play.match, play.number) != (referee.match.id, referee.moves[seat]):
            return  # it was sent again after a break, and had arrived
        try:
            move = from_json(self.game.rules.move_type, play.move)
        except ValueError:
            self._drop(chair)
            return
        try:
            referee.play(seat, move)
        except IllegalMove as refusal:
            link.send(protocol.Illegal(Phrase.of(refusal.reason)))
        else:
            link.refund()

    def close(self, seconds: float = 1) -> None:
        """A match under way stays saved, and its guests keep trying to get back."""
        if self.is_playing:
            self._save_plan()
        else:
            for link in self._links.values():
                link.send(protocol.Closed())
            if self.referee:
                seating.forget(self._home, self.plan.folder(self._home))
        self._home.writes.retry()
        self._listener.close(seconds)
