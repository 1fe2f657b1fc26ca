"""The table that a player hosts at their own computer: a server with one table, and its lobby.

While a guest is away, their chair is kept. Another computer can only request it, and the person at
the host's window decides.
"""

import time
from contextlib import suppress
from typing import Any

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.outside_bots.failures import BotFailed, takeover_notice
from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.engine.tables.remote import RemoteTable
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.net import certificates, protocol
from spacewar_arcade.net.addresses import Address, own_addresses
from spacewar_arcade.net.discovery import Announcer
from spacewar_arcade.net.hosting import seating
from spacewar_arcade.net.hosting.folder_storage import FolderStorage
from spacewar_arcade.net.hosting.lobby import TableChoices, TableOffer
from spacewar_arcade.net.hosting.one_table import OneTable
from spacewar_arcade.net.hosting.own_screen import OwnScreen
from spacewar_arcade.net.hosting.referee import Referee
from spacewar_arcade.net.hosting.results import KeptResults
from spacewar_arcade.net.hosting.seating import HostedSeat, Seating
from spacewar_arcade.net.hosting.server import AdmissionPolicy, Server
from spacewar_arcade.net.hosting.table import HostedTable, new_token, refuse
from spacewar_arcade.net.invitations import Invitation
from spacewar_arcade.net.links import Link
from spacewar_arcade.net.translations import TranslationFinder
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import InputError, ProblemError

_MOST_REQUESTS = 4  # that wait for the host's answer
_THINKING_SECONDS = 0.006  # Bots get this much of a tick, which leaves time to draw a frame.
_CLOCK_SAVED_EVERY = 2.0  # seconds; a crash gives back no more of a turn than this


class Host(HostedTable):
    """Listens from its making until `close`, and does its work in `tick`.

    Raises InputError or ProblemError.
    """

    def __init__(
        self, home: Home, library: Library, game: TurnGame, plan: Seating, resume: bool = False
    ) -> None:
        self._folder_storage = FolderStorage(home, plan)
        super().__init__(game, plan, TableOffer(), self._folder_storage)
        self.lobby = TableChoices(library, game, plan, TranslationFinder(library))
        self.has_window = False  # and so somebody who can answer requests
        self.requests: dict[Link, str] = {}  # for a kept seat, with the names that were given
        self.notices: list[Message] = []  # for the person at this computer to take
        self._home = home
        self._results = KeptResults(home)
        self._own_screen: OwnScreen | None = None
        self._announcer: Announcer | None = None
        self._seats_saved_at = 0.0
        self._previous_setup: object = None
        self._told_of_result: set[HostedSeat] = set()
        if resume:
            self._resume()
        else:
            self._read_rules()
        saved = seating.saved_certificate(plan.folder(home)) if resume else b""
        certificate = saved or self._new_certificate()
        self._folder_storage.certificate = certificate
        tables = OneTable(self, self._results)
        self._server = Server(Address(plan.bind, plan.port), certificate, tables, AdmissionPolicy())
        plan.port = self._server.port
        self.addresses = own_addresses(plan.bind, plan.port)
        self.fingerprint = certificates.fingerprint_of_pem(certificate)
        self._changed()

    def _new_certificate(self) -> bytes:
        """Makes one that vouches for this table's tokens, so that their guests trust it."""
        tokens = [chair.token for chair in self.plan.chairs if chair.token]
        return certificates.new_certificate([*tokens, *self._results.claims])

    def _resume(self) -> None:
        match = self._folder_storage.load(self.game, len(self.plan.chairs))
        with suppress(InputError, ProblemError):  # The saved match has its own rules.
            self._read_rules()
        self._take_match(match)
        self._keep_results_if_over()

    @property
    def invitation(self) -> Invitation:
        return Invitation(self.addresses[0], self.plan.code, self.fingerprint)

    @property
    def table(self) -> RemoteTable | None:
        """The match as the players at this computer see it."""
        return self._own_screen.table if self._own_screen else None

    @property
    def is_saved(self) -> bool:
        return self._folder_storage.is_saved

    def _save_seats(self) -> None:
        self.plan.clock = self.referee.clock if self.referee else None
        self._seats_saved_at = time.monotonic()
        super()._save_seats()

    # The lobby

    def _read_rules(self, **changes: object) -> None:
        self.lobby.choose(**changes)
        self.offer = self.lobby.for_guests()

    def choose(self, **changes: object) -> None:
        self._read_rules(**changes)
        for link in self.links:
            link.send(protocol.Texts(self.offer.catalogs))
        self._changed()

    def allow_hints(self, are_allowed: bool) -> None:
        self.plan.hints = are_allowed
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
        self.plan.replace_chair(seat, chair)
        if old:  # What was said names seats, which have now changed hands.
            self.plan.chat = ()
        if old and old in self._links:
            if free := self.plan.free_chair():
                chairs[chairs.index(free)] = old
            else:
                link = self._links.pop(old)
                link.send(protocol.Closed())
                link.close()
        self._changed()

    # Matches

    @property
    def why_not_start(self) -> Message | None:
        if why := self.lobby.why_not_these_seats:
            return why
        if not all(status.is_here for status in self.seat_statuses):
            return msg("A guest’s seat is still empty.")
        return None

    def start(self, seed: int | None = None) -> None:
        """Starts a match. Never reuse a seed, since guests have seen it in that match's record."""
        if why := self.why_not_start:
            raise InputError(why)
        match = self.lobby.new_match(self._previous_setup, seed, self._home.scores)
        self.to_lobby()
        self._take_match(match)
        self._changed()
        self._folder_storage.save_new_match(match)
        for chair in self._links:
            self._results.forget(chair.token)
            self._show_match(chair)

    def _take_match(self, match: Match) -> None:
        local = [seat for seat, chair in enumerate(self.plan.chairs) if chair.occupant == "local"]
        self.referee = Referee(match, self.plan.clock)
        self._own_screen = OwnScreen(self.referee, local, self.play)
        self._own_screen.table.allows_hints = self.plan.allows_hints
        self._folder_storage.take(match, self.lobby.catalogs_for(match.setup))
        self._previous_setup = match.setup
        self._told_of_result.clear()
        for chair in self.plan.chairs:
            chair.wants_rematch = False

    def to_lobby(self) -> None:
        """Leaves a finished match behind. The seats of guests who are gone become free."""
        if self.referee and not self.is_playing:
            self._refuse_requests()
            self.referee = None
            self._own_screen = None
            self._folder_storage.forget()
            self._changed()

    def _show_match(self, chair: HostedSeat) -> None:
        super()._show_match(chair)
        if self.referee and not self.is_playing:
            self._told_of_result.add(chair)

    @property
    def is_owed_a_result(self) -> bool:
        """Whether a guest who played to the end has not been told of it."""
        guests = (chair for chair in self.plan.chairs if chair.occupant == "guest")
        return any(not chair.bot and chair not in self._told_of_result for chair in guests)

    def _after_move(self, seat: Seat) -> None:
        assert self._own_screen
        self._own_screen.show_move_of(seat)
        self._keep_results_if_over()

    def _replace_failed_bot(self, failure: BotFailed) -> None:
        """Other people are waiting, so the usual bot takes over without a question."""
        usual = self.game.usual_bot
        if failure.bot == usual:
            raise failure
        self.notices.append(takeover_notice(failure, self.game.bots.title(usual)))
        self.stand_in(failure.seat, usual)

    def _keep_results_if_over(self) -> None:
        """Keeps the ending for each guest to fetch, beyond this table's life."""
        if not self.referee or self.is_playing:
            return
        self._told_of_result.update(self._links)
        for chair in self.plan.chairs:
            if chair.token:  # even one that seems to be here: its line may just have died
                greeting = [self._welcome(chair), protocol.Texts(self.offer.catalogs)]
                ending = [*greeting, self._lobby_for(chair), *self._whole_match_for(chair)]
                self._results.keep(chair.token, self.referee.match.id, ending)

    # Guests

    def tick(self, thinking: float = _THINKING_SECONDS, timeout: float = 0) -> bool:
        """Waits up to `timeout` seconds for something to do. Returns whether there was any."""
        self._home.writes.retry_if_due()
        is_timed = self.referee and self.referee.clock
        if is_timed and time.monotonic() - self._seats_saved_at > _CLOCK_SAVED_EVERY:
            self._save_seats()
        are_bots_busy = self.let_bots_think(thinking)
        has_heard = self._server.tick(0 if are_bots_busy else timeout)
        self._announce(is_wanted=bool(self.plan.free_chair() or self.kept_seats))
        return are_bots_busy or has_heard

    def _announce(self, is_wanted: bool) -> None:
        """The network is told of the table only while a seat waits for somebody."""
        if is_wanted and not self._announcer:
            self._announcer = Announcer(self.game.id, Address(self.plan.bind, self.plan.port))
        elif self._announcer and not is_wanted:
            self._announcer.close()
            self._announcer = None

    def holds(self, link: Link) -> bool:
        return link in self.requests or super().holds(link)

    def hear(self, link: Link, message: Any) -> None:
        if link in self.requests:  # One who waits has nothing to say.
            del self.requests[link]
            link.cut()
            self.changes += 1
        else:
            super().hear(link, message)

    def _hear_guest(self, chair: HostedSeat, message: Any) -> None:
        if isinstance(message, protocol.Leave) and chair in self._told_of_result:
            self._results.forget(chair.token)
        super()._hear_guest(chair, message)

    def _give_chair(self, chair: HostedSeat, link: Link, hello: protocol.Hello) -> None:
        super()._give_chair(chair, link, hello)
        if not self.kept_seats:
            self._refuse_requests()

    def _ask_for_kept_seat(self, link: Link, hello: protocol.Hello) -> None:
        if self.has_window and len(self.requests) < _MOST_REQUESTS:
            self.requests[link] = hello.name
            link.send(protocol.Waiting())
            self.changes += 1
        else:
            super()._ask_for_kept_seat(link, hello)

    def _refuse_requests(self) -> None:
        for request in list(self.requests):
            self.answer(request, seat=None)

    def answer(self, request: Link, seat: Seat | None) -> None:
        """Gives a kept seat to another computer, and ends its old token. None refuses."""
        if self.requests.pop(request, None) is None:
            return
        self.changes += 1
        if seat is not None and seat in self.kept_seats:
            chair = self.plan.chairs[seat]
            self._results.forget(chair.token)
            chair.token = new_token()
            self._give_chair(chair, request, protocol.Hello(protocol.VERSION, code=""))
        else:
            refuse(request, "seat-kept" if self.kept_seats else "full")

    def close(self, seconds: float = 1) -> None:
        """A match under way stays saved, and its guests keep trying to get back."""
        self._announce(is_wanted=False)
        if self.is_playing:
            self._save_seats()
        else:
            for link in self.links:
                link.send(protocol.Closed())
            if self.referee:
                self._folder_storage.forget()
        self._home.writes.retry()
        self._server.close(seconds)
