"""A server's tables. One is in memory only while it has a guest connected, or work to do."""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple

from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.net.hosting.join_codes import normalised
from spacewar_arcade.net.hosting.server import TableFailed
from spacewar_arcade.net.serving import limits
from spacewar_arcade.net.serving.database import Database
from spacewar_arcade.net.serving.faults import LOG, outline_of
from spacewar_arcade.net.serving.pool import JobFailed
from spacewar_arcade.net.serving.served_table import ServedTable, SharedResources, Unplayable
from spacewar_arcade.net.serving.stored_table import StoredTable

_REST_AFTER_A_FAULT = 10  # seconds for which a table is not loaded again
_LONGEST_PAUSE = 6 * 60 * 60  # seconds
_TIDIED_AT_ONCE = 10  # tables, so that no move waits long


class _Faults(NamedTuple):
    """Counts the faults that a table has had since it last finished its work."""

    total: int
    latest_at: float

    @property
    def is_resting(self) -> bool:
        return time.monotonic() < self.latest_at + _REST_AFTER_A_FAULT

    @property
    def is_due_for_another_try(self) -> bool:
        """With nobody at the table, its work is tried again after ever longer pauses."""
        pause = min(_REST_AFTER_A_FAULT * self.total**2, _LONGEST_PAUSE)
        return time.monotonic() >= self.latest_at + pause


class TablesInMemory:
    def __init__(
        self, database: Database, games: Mapping[str, TurnGame], shared: SharedResources
    ) -> None:
        self._database = database
        self._games = games
        self._shared = shared
        self._loaded: dict[int, ServedTable] = {}
        self._working: set[int] = set()
        self._faults: dict[int, _Faults] = {}

    def __len__(self) -> int:
        return len(self._loaded)

    def with_tokens(self, tokens: Sequence[str]) -> list[int]:
        numbers = map(self._database.with_token, tokens)
        return [number for number in dict.fromkeys(numbers) if number is not None]

    def with_code(self, code: str) -> int | None:
        code = normalised(code)
        return self._database.with_code(code) if code.isprintable() else None

    def _load(self, number: int) -> ServedTable | None:
        if number in self._loaded:
            return self._loaded[number]
        row = self._database.row(number)
        if row is None:
            return None
        game = self._games[row.plan.game]
        stored = StoredTable(self._database, game, row)
        self._loaded[number] = ServedTable(game, row.plan, stored, self._shared)
        return self._loaded[number]

    @contextmanager
    def at(self, number: int) -> Iterator[ServedTable | None]:
        """Lends a table. Afterwards it is set to its work, and let go if nothing keeps it.

        Raises TableFailed after any fault, once the table has been put out of harm's way.
        """
        if number in self._faults and self._faults[number].is_resting:
            raise TableFailed
        try:
            table = self._load(number)
            yield table
            if table:
                self._settle(number, table)
        except Unplayable as why:
            self.delete(number, str(why))
        except Exception as error:
            self._put_to_rest(number, error)
            raise TableFailed from None

    def _settle(self, number: int, table: ServedTable) -> None:
        """Sets the table to its work, or lets it go from memory if nothing keeps it."""
        if table.has_work:
            table.work()
        table.stored.set_needs_work(table.has_work)
        if table.has_work:
            self._working.add(number)
            return
        self._working.discard(number)
        self._faults.pop(number, None)
        if not table.links:
            del self._loaded[number]

    def _unload(self, number: int) -> ServedTable | None:
        self._working.discard(number)
        table = self._loaded.pop(number, None)
        if table:
            table.stop_work()
        return table

    def _put_to_rest(self, number: int, error: Exception) -> None:
        """Drops a table from memory after a fault, since it may be ahead of what is stored."""
        cause = str(error) if isinstance(error, JobFailed) else outline_of(error)
        LOG.error("Table %d is put back as it was last stored: %s", number, cause)
        earlier = self._faults[number].total if number in self._faults else 0
        self._faults[number] = _Faults(earlier + 1, time.monotonic())
        if table := self._unload(number):
            for link in table.links:
                link.cut()

    def delete(self, number: int, why: str) -> None:
        LOG.info("Table %d is closed: %s", number, why)
        if table := self._unload(number):
            table.close()
        self._faults.pop(number, None)
        self._database.delete(number)

    def _visit(self, number: int) -> None:
        with suppress(TableFailed), self.at(number):
            pass  # Leaving a table sets it to its work.

    def work(self) -> None:
        for number in list(self._working):
            self._visit(number)

    def tidy(self) -> None:
        """Closes some tables that have expired, and takes up some work that was left undone."""
        for number in self._database.expired(_TIDIED_AT_ONCE):
            self.delete(number, "it has expired")
        waiting = set(self._database.with_work()) - self._working
        for number, faults in self._faults.items():
            if not faults.is_due_for_another_try:
                waiting.discard(number)
        room = max(0, limits.TABLES_AT_WORK - len(self._working))
        for number in sorted(waiting)[: min(room, _TIDIED_AT_ONCE)]:
            self._visit(number)
