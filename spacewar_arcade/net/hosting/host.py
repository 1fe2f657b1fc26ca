"""A table that guests can join: its lobby, its connections and one match after another."""

import errno
import queue
import secrets
import time
from contextlib import suppress
from typing import Any

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine import options, replay_store, replays
from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.game import Terms, TurnGame
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.rules import HUMAN, IllegalMove, Player, Seat
from spacewar_arcade.engine.tables.remote import RemoteTable
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.net import protocol
from spacewar_arcade.net.addresses import Address, own_addresses
from spacewar_arcade.net.certificates import host_context, new_certificate
from spacewar_arcade.net.hosting import seating
from spacewar_arcade.net.hosting.door import Door
from spacewar_arcade.net.hosting.lobby import Lobby
from spacewar_arcade.net.hosting.referee import Referee, in_parts
from spacewar_arcade.net.hosting.results import KeptResults
from spacewar_arcade.net.hosting.seating import Chair, Seating
from spacewar_arcade.net.links import HOST_BYTES, Link, Listener
from spacewar_arcade.net.phrases import Phrase
from spacewar_arcade.net.protocol import Sitter
from spacewar_arcade.storage.codec import from_json
from spacewar_arcade.storage.files import reason
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import InputError, Problem, ProblemError

_MOST_AT_ONCE = 16  # messages, so that a flood cannot hold a frame up
_MOST_REQUESTS = 4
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


class Host:
    """Listens from its making until `close`, and does its work in `tick`.

    `changes` counts what a lobby would show. Raises InputError or ProblemError.
    """

    def __init__(
        self, home: Home, library: Library, game: TurnGame, plan: Seating, resume: bool = False
    ) -> None:
        self.game, self.plan = game, plan
        self.changes = 0
        self.referee: Referee | None = None
        self.lobby = Lobby(library, game, plan)
        self.has_window = False  # and so somebody who can answer requests
        self.requests: dict[Link, str] = {}  # for a kept seat, with the names that were given
        self._home, self._library = home, library
        self._links: dict[Chair, Link] = {}
        self._wanting: set[Chair] = set()  # a rematch
        self._door, self._results = Door(plan.code), KeptResults(home)
        self._record: str | None = None
        self._plan_saved_at = 0.0
        self._previous: object = None  # the setup of the latest match
        self._informed: set[Chair] = set()  # of the result
        self._autosave = Autosave(home, game.id, path=plan.folder(home) / "match.json")
        if resume:
            self._resume()
            with suppress(InputError, ProblemError):  # the saved match has its own rules
                self.lobby.choose()
        else:
            self.lobby.choose()
        saved = seating.saved_certificate(plan.folder(home)) if resume else b""
        known = [*(chair.token for chair in plan.chairs if chair.token), *self._results.claims]
        self.certificate = saved or new_certificate(known)
        self._listener = _listen(plan.bind, plan.port, self.certificate)
        plan.port = self._listener.port
        self.addresses = own_addresses(plan.bind, plan.port)
        self._changed()

    def _resume(self) -> None:
        match = self._autosave.load(self.game)
        if any(player == HUMAN for player in match.players[len(self.plan.chairs) :]) or not (
            0 < len(self.plan.chairs) <= len(match.players)
        ):
            why = msg("this saved match is damaged")
            raise ProblemError(Problem(self._autosave.path, 1, why))
        for chair in self.plan.chairs:
            if chair.bot and chair.bot not in self.game.options.followers:
                self.game.bot(chair.bot)
        self._referee(match)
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
    def sitters(self) -> tuple[Sitter, ...]:
        return tuple(
            Sitter(
                chair.occupant,
                chair.name,
                chair.bot,
                chair.occupant != "guest" or bool(chair.token),
                chair.occupant != "guest" or chair in self._links,
                chair in self._wanting,
                chair.pick,
                chair.side,
            )
            for chair in self.plan.chairs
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

    def seat(self, seat: Seat, chair: Chair | None) -> None:
        """Replaces, adds or removes a seat. Its guest moves to a free one, or is out."""
        chairs = self.plan.chairs
        gone, chairs[seat : seat + 1] = chairs[seat : seat + 1], [chair] if chair else []
        for old in (old for old in gone if old in self._links):
            free = [n for n, c in enumerate(chairs) if c.occupant == "guest" and not c.token]
            if free:
                chairs[free[0]] = old
            else:
                self._links[old].send(protocol.Closed())
                self._links.pop(old).close()
        self._changed()

    def stand_in(self, seat: Seat, bot: str | None) -> None:
        """The bot plays the seat until its guest joins again or moves. None gives it back."""
        self.plan.chairs[seat].bot = bot
        self._changed()

    def _changed(self) -> None:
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
        """Never from the seed of the last match, which guests have seen in its record."""
        if why := self.why_not_start:
            raise InputError(why)
        sitters = [
            options.Sitter(
                c.bot if c.occupant == "bot" and c.bot else options.PERSON, c.name, c.pick, c.side
            )
            for c in self.plan.chairs
        ]
        chosen, scores = self.lobby.options.seated(sitters), self._home.scores
        match = Match.of(
            self.game, Terms(self._library, chosen, scores, self._previous, seed, is_hosted=True)
        )
        self.game.loaded(match.state)  # what cannot be loaded is told of in the lobby
        self.to_lobby()
        self._referee(match)
        self._changed()
        self._autosave.begin(match)
        for chair in self._links:
            self._results.forget(chair.token)
            self._show_match(chair)

    def _referee(self, match: Match) -> None:
        local = [seat for seat, chair in enumerate(self.plan.chairs) if chair.occupant == "local"]
        self.referee, self._record = Referee(match, local, self._moved, self.plan.clock), None
        self._previous = match.setup
        self._wanting.clear()
        self._informed.clear()

    def to_lobby(self) -> None:
        """After a match. The seats of guests who are gone become free."""
        if self.referee and not self.is_playing:
            for request in list(self.requests):
                self.answer(request, None)
            self.referee = None
            seating.forget(self._home, self.plan.folder(self._home))
            self._changed()

    def _match_messages(self, chair: Chair, whole: bool) -> list[object]:
        assert self.referee
        position = self.referee.position(self.plan.chairs.index(chair), whole)
        texts = [self.lobby.texts_of(self.referee.match.setup)] if whole else []
        fits = self._record and len(self._record) < HOST_BYTES / 2  # quoted, it grows
        record = [protocol.Record(self._record)] if self._record and fits else []
        return [*texts, *in_parts(position), *record]

    def _show_match(self, chair: Chair, whole: bool = True) -> None:
        if self.referee:
            self._links[chair].send(*self._match_messages(chair, whole))
            if self.referee.match.outcome:
                self._informed.add(chair)

    @property
    def is_owed_a_result(self) -> bool:
        """Whether a guest who played to the end has not been told of it."""
        chairs = self.plan.chairs
        return any(c.occupant == "guest" and not (c.bot or c in self._informed) for c in chairs)

    def _moved(self) -> None:
        assert self.referee
        self._autosave.save(self.referee.match)  # before any guest can act on it
        self._finish_if_over()
        for chair in self._links:
            self._show_match(chair, whole=False)

    def _finish_if_over(self) -> None:
        if self.referee and (match := self.referee.match).outcome:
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

    def tick(self, thinking: float = 0.006, patience: float = 0) -> bool:
        """Waits up to `patience` seconds for something to do. Returns whether there was any."""
        self._home.writes.retry_if_due()
        is_timed = self.referee and self.referee.clock
        if is_timed and time.monotonic() - self._plan_saved_at > _CLOCK_SAVED_EVERY:
            self._save_plan()
        players = self.referee.match.players if self.referee else ()
        seated: list[Chair | Player | None] = [*self.plan.chairs, *players[len(self.plan.chairs) :]]
        bots = {seat: one.bot for seat, one in enumerate(seated) if one and one.bot}
        may_think = all(link.unsent < _BACKLOG for link in self._links.values())
        busy = bool(may_think and self.referee and self.referee.let_bots_think(bots, thinking))
        with suppress(queue.Empty):
            for _message in range(_MOST_AT_ONCE):
                link, message = self._listener.inbox.get(timeout=0 if busy else patience)
                assert link
                self._hear(link, message)
                busy = True
        return busy

    def _hear(self, link: Link, message: Any) -> None:
        chair = next((chair for chair, own in self._links.items() if own is link), None)
        match message:
            case protocol.TooNew() if not chair:
                self._refuse(link, "too-new")
            case _ if link in self.requests:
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
                if not (self.is_playing or chair in self._wanting):
                    self._wanting.add(chair)
                    self._changed()
            case protocol.Leave() if chair:
                if chair in self._informed:
                    self._results.forget(chair.token)
                self._drop(chair)
            case _ if chair:
                self._drop(chair)
            case _ if not link.is_closing:
                link.cut()

    def _drop(self, chair: Chair) -> None:
        self._links.pop(chair).cut()
        self._wanting.discard(chair)
        self._changed()

    def _refuse(self, link: Link, why: protocol.Why) -> None:
        link.send(protocol.Refused(why, self.game.id * (why == "other-game")))
        link.close()

    def _admit(self, link: Link, hello: protocol.Hello) -> None:
        chair = self.plan.own_chair(hello, set(self._links))
        live = {own.token for own in self.plan.chairs}
        if not chair and (result := self._results.take(set(hello.tokens) - live)):
            link.send(*result)
            link.close()  # it may call again, for a seat at this table
            return
        why = None if chair else self._door.refusal(link.address, hello.code)
        if not why and not hello.can_play(self.game.id, self.game.version):
            why = "other-game"
        if why:
            self._refuse(link, why)
        elif chair := chair or self.plan.free_chair():
            self._give(chair, link, hello.name)
        elif not self.kept_seats:
            self._refuse(link, "full")
        elif self.has_window and len(self.requests) < _MOST_REQUESTS:
            self.requests[link] = hello.name
            link.send(protocol.Waiting())
            self.changes += 1
        else:
            self._refuse(link, "seat-kept")

    def _give(self, chair: Chair, link: Link, name: str) -> None:
        if chair in self._links:
            self._links[chair].cut()
        if not chair.token:
            chair.name, chair.token = self.plan.own_name(name), secrets.token_hex(16)
        self._links[chair], link.is_seated, chair.bot = link, True, None
        link.send(self._welcome(chair))
        self._changed()
        self._show_match(chair)
        for waiting in list(self.requests) if not self.kept_seats else ():
            self.answer(waiting, None)

    def _welcome(self, chair: Chair) -> protocol.Welcome:
        return protocol.Welcome(protocol.VERSION, self.game.id, chair.token)

    @property
    def kept_seats(self) -> list[Seat]:
        """Those of guests who are away."""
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
            chair.token = secrets.token_hex(16)
            self._give(chair, request, chair.name)
        else:
            self._refuse(request, "seat-kept" if self.kept_seats else "full")

    def _take_move(self, chair: Chair, play: protocol.Play) -> None:
        referee, link, seat = self.referee, self._links[chair], self.plan.chairs.index(chair)
        if chair.bot:
            self.stand_in(seat, None)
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
