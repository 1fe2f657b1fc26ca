"""The running server: many tables behind one `Server`, with their database and their workers."""

import os
import sqlite3
import time
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import Any

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.net import certificates, protocol
from spacewar_arcade.net.addresses import Address, own_addresses
from spacewar_arcade.net.hosting.join_codes import GuessLimit
from spacewar_arcade.net.hosting.server import Server, TableFailed
from spacewar_arcade.net.hosting.table import HostedTable
from spacewar_arcade.net.invitations import Invitation
from spacewar_arcade.net.links import Link
from spacewar_arcade.net.serving import limits, standing
from spacewar_arcade.net.serving.database import Database
from spacewar_arcade.net.serving.faults import LOG, outline_of
from spacewar_arcade.net.serving.limits import Limits
from spacewar_arcade.net.serving.openings import Openings
from spacewar_arcade.net.serving.pool import Pool
from spacewar_arcade.net.serving.served_table import SharedResources
from spacewar_arcade.net.serving.stored_table import StoredTable
from spacewar_arcade.net.serving.tables_in_memory import TablesInMemory
from spacewar_arcade.storage.folders import Folders

_WORKER_POLL = 0.005  # seconds between looks at the workers, while they have a job
_TIDY_EVERY = 0.25  # seconds
_MEASURE_EVERY = 30.0  # seconds; a crash gives the players at most this much extra time
_SHARE_FOR_NEW_TABLES = 0.8  # of the storage. The rest is left for the matches under way to grow.


def _bytes_in(folder: Path) -> int:
    with suppress(OSError), os.scandir(folder) as entries:
        return sum(entry.stat().st_size for entry in entries if entry.is_file())
    return 0


class Service:
    """Listens from its making until `close`, and does its work in `tick`.

    With no `certificate` it uses one of its own, which it keeps. Raises InputError or ProblemError.
    """

    def __init__(
        self,
        folder: Path,
        library: Library,
        games: Mapping[str, TurnGame],
        address: Address,
        code: str,
        allowed: Limits | None = None,
        certificate: bytes = b"",
    ) -> None:
        self._limits = allowed or Limits()
        self.database = Database(folder, self._limits.keep_days * protocol.DAY)
        self._workers = Pool(self._limits.workers)
        shared = SharedResources(library.roots, self._workers, self._has_room_for)
        self.in_memory = TablesInMemory(self.database, games, shared)
        self._openings = Openings(
            code, self.database, games, shared, self._is_full, self._seat_opener
        )
        certificate = certificate or self.database.setting(
            "certificate", certificates.new_certificate()
        )
        try:
            self._server = Server(address, certificate, self, self._limits.admission)
        except Exception:
            self.database.close()
            raise
        self.addresses = own_addresses(address.host, self._server.port)
        self.fingerprint = certificates.fingerprint_of_pem(certificate)
        self._tidied_at = 0.0
        self._measure_storage()

    @property
    def invitation(self) -> Invitation:
        """The invitation has no code, and so can stand in a log."""
        return Invitation(self.addresses[0], fingerprint=self.fingerprint)

    # As the server's `Tables`

    def with_tokens(self, tokens: Sequence[str]) -> list[int]:
        return self.in_memory.with_tokens(tokens)

    def with_code(self, code: str) -> int | None:
        return self.in_memory.with_code(code)

    def at(self, number: int) -> AbstractContextManager[HostedTable | None]:
        return self.in_memory.at(number)

    def missed_result(self, tokens: Sequence[str]) -> Sequence[object]:
        return ()  # A finished table stays until it expires.

    def hear_stranger(self, link: Link, message: Any, guesses: GuessLimit) -> None:
        if link in self._openings:
            self._openings.hear(link, message)
        elif link.is_closing:
            return
        elif isinstance(message, protocol.Open):
            self._openings.begin(link, message, guesses)
        elif isinstance(message, protocol.Ask):
            self._answer(link, message)
        else:
            link.cut()

    def _seat_opener(self, link: Link, hello: protocol.Hello, number: int) -> None:
        try:
            if not link.is_closing:  # The seat of one who has gone waits for its token.
                self._server.seat_again(link, hello, number)
        except TableFailed:
            link.cut()

    def _answer(self, link: Link, ask: protocol.Ask) -> None:
        news = []
        for token in ask.giving_up:
            with suppress(TableFailed):
                self._give_up(token)
                news.append(protocol.TableNews(token, "gone"))
        for token in ask.tokens:
            number = self.database.with_token(token)
            with suppress(ValueError):  # One table's damaged row must not hide the others.
                row = None if number is None else self.database.row(number)
                news.append(standing.news_of(row, token))
        link.send(protocol.News(tuple(news)))
        link.close()

    def _give_up(self, token: str) -> None:
        for number in self.with_tokens([token]):
            with self.in_memory.at(number) as table:
                if table:
                    table.give_up(table.plan.seat_of(token))

    # Limits

    def _is_full(self, origin: str) -> bool:
        allowed = self._limits
        usage = self.database.usage_of(origin)
        # Each alphabet that an opener brings makes the server compile a word list for it.
        stored = self.database.used_bytes + _bytes_in(Folders.of_user().cache)
        return (
            usage.tables >= allowed.each_address
            or usage.bytes >= _SHARE_FOR_NEW_TABLES * allowed.storage_bytes_of_an_address
            or self.database.table_count >= allowed.tables
            or stored >= _SHARE_FOR_NEW_TABLES * allowed.storage_bytes
        )

    def _has_room_for(self, table: StoredTable) -> bool:
        if self._is_storage_full:
            return False
        if table.opener not in self._bytes_by_opener:
            self._bytes_by_opener[table.opener] = self.database.usage_by(table.opener).bytes
        return self._bytes_by_opener[table.opener] < self._limits.storage_bytes_of_an_address

    def _measure_storage(self) -> None:
        """Counts what is stored. That is done now and then, and not for every move."""
        self._measured_at = time.monotonic()
        self._is_storage_full = self.database.used_bytes >= self._limits.storage_bytes
        self._bytes_by_opener: dict[str, int] = {}
        self.database.note_running()

    def _cut_idle_and_slow_links(self) -> None:
        """Cuts off those who take no seat, and if memory runs short, those who read least."""
        links = self._server.links
        for link in links:
            if not link.is_seated and time.monotonic() - link.made_at > limits.STRANGER_SECONDS:
                link.cut()
        unsent = sum(link.unsent_length for link in links)
        for link in sorted(links, key=lambda link: link.unsent_length, reverse=True):
            if unsent <= limits.UNSENT_BYTES:
                break
            unsent -= link.unsent_length
            link.cut()

    # Running

    @property
    def is_working(self) -> bool:
        """Whether a worker has a job."""
        return self._workers.is_busy

    def tick(self, timeout: float = 0) -> bool:
        """Waits up to `timeout` seconds for something to do. Returns whether there was any."""
        try:
            # One wait for the disk serves all the moves of a tick, and their answers wait for it.
            with self._server.dispatcher.holding_back():
                is_busy = self._tick(timeout)
                self.database.flush()
        except Exception as error:  # The disk may be full, and then may have room again.
            LOG.error("A round of work has failed: %s", outline_of(error))
            time.sleep(timeout)
            return False
        return is_busy

    def _tick(self, timeout: float) -> bool:
        has_job_ended = self._workers.tick()
        if has_job_ended:
            self._openings.finish_checked()
            self.in_memory.work()
        if time.monotonic() - self._tidied_at > _TIDY_EVERY:
            self._tidy()
        if self.is_working:
            timeout = min(timeout, _WORKER_POLL)
        if has_job_ended or self._server.dispatcher.has_held_tasks:
            timeout = 0
        return self._server.tick(timeout) or has_job_ended

    def _tidy(self) -> None:
        now = time.monotonic()
        self._tidied_at = now
        self._cut_idle_and_slow_links()
        self.in_memory.work()  # A bot may have been waiting for a guest to catch up.
        self.in_memory.tidy()
        if now - self._measured_at > _MEASURE_EVERY:
            self._measure_storage()

    def close(self, seconds: float = 1) -> None:
        """Stops without telling the guests, who then keep trying to get back."""
        self._server.close(seconds)
        self._workers.stop()
        with suppress(sqlite3.Error):
            self.database.note_running()
        self.database.close()
