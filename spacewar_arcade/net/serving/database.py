"""A server's one SQLite file: its tables, and its own certificate.

A table is a row of `tables`, with its large and seldom changing values in `parts`. Tokens are found
by their digests, and an opener's address is kept only as a salted digest.
"""

import hashlib
import hmac
import json
import secrets
import sqlite3
import time
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from spacewar_arcade.i18n import msg
from spacewar_arcade.net.hosting.seating import Seating
from spacewar_arcade.storage.codec import from_json, to_text
from spacewar_arcade.storage.files import cannot_write, writing
from spacewar_arcade.storage.locks import FileLock
from spacewar_arcade.storage.problems import (
    InputError,
    ProblemError,
    file_error,
    newer_release,
)

FILE_NAME = "tables.db"
VERSION = 1
_SCHEMA = """
CREATE TABLE server (name TEXT PRIMARY KEY, value) WITHOUT ROWID;
CREATE TABLE tables (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT UNIQUE,
    opener TEXT NOT NULL,
    bytes INTEGER NOT NULL DEFAULT 0,
    expires_at REAL NOT NULL,
    needs_work INTEGER NOT NULL DEFAULT 1,
    match_id TEXT,
    to_act TEXT NOT NULL DEFAULT '[]',
    moved_at REAL NOT NULL DEFAULT 0,
    due_since REAL NOT NULL DEFAULT 0,
    seating TEXT NOT NULL
);
CREATE INDEX tables_by_opener ON tables (opener);
CREATE INDEX tables_by_expiry ON tables (expires_at);
CREATE INDEX tables_with_work ON tables (number) WHERE needs_work;
CREATE TABLE tokens (
    digest BLOB PRIMARY KEY,
    number INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX tokens_by_table ON tokens (number);
CREATE TABLE parts (
    number INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    name TEXT NOT NULL,
    packed BLOB NOT NULL,
    PRIMARY KEY (number, name)
);
CREATE TABLE moves (
    number INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    place INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (number, place)
) WITHOUT ROWID;
CREATE TABLE told (
    number INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    place INTEGER NOT NULL,
    events TEXT NOT NULL,
    PRIMARY KEY (number, seat, place)
);
"""


class TableRow(NamedTuple):
    """What can be told of a table without loading its match. Times are seconds since 1970."""

    number: int
    plan: Seating
    opener: str  # It stands for the address that the table was opened from.
    bytes: int
    match_id: str | None
    to_act: frozenset[int]  # Nobody is, once the match is over.
    moved_at: float
    due_since: float

    @property
    def is_over(self) -> bool:
        return self.match_id is not None and not self.to_act


class Usage(NamedTuple):
    tables: int  # whose match is not over
    bytes: int


def _digest(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()


def _lock(folder: Path) -> FileLock:
    """Keeps a second server out of the folder, until the lock is released."""
    lock = FileLock(folder / "server.lock")
    if not lock.acquire(seconds=1):
        raise InputError(msg("Another server is using {name}.", name=str(folder)))
    return lock


def back_up(folder: Path, to: Path) -> None:
    """Writes a whole and consistent copy, even while a server runs. Raises InputError."""
    source = folder / FILE_NAME
    if not source.is_file():
        raise InputError(msg("there is no file “{name}”", name=str(source)))
    try:
        to.touch(0o600, exist_ok=False)
        with closing(sqlite3.connect(source)) as database:
            database.execute("VACUUM INTO ?", (str(to),))
    except OSError as error:
        raise cannot_write(to, error) from None
    except sqlite3.Error as error:
        to.unlink()
        raise InputError(msg("{name}: {text}", name=str(to), text=str(error))) from None


class Database:
    """Stores a server's tables. Making one raises InputError or ProblemError.

    What is written outlives a crash of the server at once, and one of its machine after `flush`.
    """

    def __init__(self, folder: Path, keep_seconds: float) -> None:
        self._keep_seconds = keep_seconds
        path = folder / FILE_NAME
        with writing(path):
            folder.mkdir(0o700, parents=True, exist_ok=True)
            path.touch(0o600)  # It holds every seat's secrets.
        self._lock = _lock(folder)
        self._sql = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        try:
            self._prepare(path)
        except sqlite3.DatabaseError:
            self.close()
            raise file_error(path, msg("this file is damaged, or of another kind")) from None
        except ProblemError:
            self.close()
            raise
        self._salt: bytes = self.setting("salt", secrets.token_bytes(16))
        self._refund_downtime()
        self._changes_flushed = -1
        self.flush()

    def _prepare(self, path: Path) -> None:
        version = self.value("PRAGMA user_version")
        if version > VERSION:
            raise ProblemError(newer_release(path))
        self._sql.execute("PRAGMA journal_mode = WAL")
        self._sql.execute("PRAGMA synchronous = NORMAL")
        self._sql.execute("PRAGMA foreign_keys = ON")
        if version == 0:
            self._sql.executescript(f"BEGIN; {_SCHEMA} PRAGMA user_version = {VERSION}; COMMIT;")

    def close(self) -> None:
        self._sql.close()
        self._lock.release()

    def rows(self, query: str, *values: object) -> list[Any]:
        return self._sql.execute(query, values).fetchall()

    def value(self, query: str, *values: object) -> Any:
        """Returns the first value of the first row, or None."""
        rows = self.rows(query, *values)
        return rows[0][0] if rows else None

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Makes the block's changes all or none. One that is begun within another is part of it."""
        if self._sql.in_transaction:
            yield
            return
        self._sql.execute("BEGIN IMMEDIATE")
        with self._sql:  # This commits, or after an error rolls back.
            yield

    # The server's own

    def setting(self, name: str, first_value: object) -> Any:
        """Returns a value of the server's own, after storing `first_value` if it has none."""
        self.rows("INSERT OR IGNORE INTO server VALUES (?, ?)", name, first_value)
        return self.value("SELECT value FROM server WHERE name = ?", name)

    def note_running(self) -> None:
        self.rows("REPLACE INTO server VALUES ('running_at', ?)", time.time())

    def flush(self) -> None:
        """Waits for the disk. One commit that is synchronous takes all the earlier ones with it."""
        if self._sql.total_changes == self._changes_flushed:
            return
        self._sql.execute("PRAGMA synchronous = FULL")
        try:
            self.note_running()
        finally:
            self._sql.execute("PRAGMA synchronous = NORMAL")
        self._changes_flushed = self._sql.total_changes

    def _refund_downtime(self) -> None:
        """Puts off clocks, deadlines and expiry by the time for which no server has run."""
        with self.transaction():
            now = time.time()
            down = max(0, now - self.setting("running_at", now))
            self.rows(
                "UPDATE tables SET expires_at = expires_at + ?1, moved_at = moved_at + ?1,"
                " due_since = due_since + ?1",
                down,
            )
            self.note_running()

    # Finding tables

    def with_code(self, code: str) -> int | None:
        number: int | None = self.value("SELECT number FROM tables WHERE code = ?", code)
        return number

    def with_token(self, token: str) -> int | None:
        number: int | None = self.value(
            "SELECT number FROM tokens WHERE digest = ?", _digest(token)
        )
        return number

    def with_work(self) -> list[int]:
        return [number for (number,) in self.rows("SELECT number FROM tables WHERE needs_work")]

    def expired(self, most: int) -> list[int]:
        rows = self.rows(
            "SELECT number FROM tables WHERE expires_at < ? LIMIT ?", time.time(), most
        )
        return [number for (number,) in rows]

    def row(self, number: int) -> TableRow | None:
        rows = self.rows(
            "SELECT seating, opener, bytes, match_id, to_act, moved_at, due_since"
            " FROM tables WHERE number = ?",
            number,
        )
        if not rows:
            return None
        seating, opener, size, match_id, to_act, moved_at, due_since = rows[0]
        plan = from_json(Seating, json.loads(seating))
        seats_to_act = frozenset(json.loads(to_act))
        return TableRow(number, plan, opener, size, match_id, seats_to_act, moved_at, due_since)

    def _opener(self, address: str) -> str:
        return hmac.new(self._salt, address.encode(), "sha256").hexdigest()[:16]

    def usage_of(self, address: str) -> Usage:
        return self.usage_by(self._opener(address))

    def usage_by(self, opener: str) -> Usage:
        query = "SELECT total(match_id IS NULL OR to_act != '[]'), total(bytes) FROM tables"
        [(tables, size)] = self.rows(f"{query} WHERE opener = ?", opener)
        return Usage(round(tables), round(size))

    @property
    def table_count(self) -> int:
        count: int = self.value("SELECT count(*) FROM tables")
        return count

    @property
    def used_bytes(self) -> int:
        pages = self.value("PRAGMA page_count") - self.value("PRAGMA freelist_count")
        size: int = pages * self.value("PRAGMA page_size")
        return size

    # Changing them

    def expiry_for(self, plan: Seating) -> float:
        """Returns when a table that changes now will go. The time for a move does not count."""
        return time.time() + self._keep_seconds + (plan.patience or 0)

    def add_table(self, plan: Seating, address: str) -> int:
        with self.transaction():
            number: int = self.value(
                "INSERT INTO tables (code, opener, expires_at, seating)"
                " VALUES (?, ?, 0, '') RETURNING number",
                plan.code,
                self._opener(address),
            )
            self.save_seats(number, plan)
        return number

    def save_seats(self, number: int, plan: Seating) -> None:
        tokens = [chair.token for chair in plan.chairs if chair.token]
        with self.transaction():
            self.rows(
                "UPDATE tables SET seating = ?, expires_at = ? WHERE number = ?",
                to_text(Seating, plan),
                self.expiry_for(plan),
                number,
            )
            self.rows("DELETE FROM tokens WHERE number = ?", number)
            for token in tokens:
                self.rows("INSERT INTO tokens VALUES (?, ?)", _digest(token), number)

    def set_needs_work(self, number: int, needs_work: bool) -> None:
        """Work, such as a bot's move, needs nobody at the table. It goes on after a restart."""
        query = "UPDATE tables SET needs_work = ?1 WHERE number = ?2 AND needs_work != ?1"
        self.rows(query, needs_work, number)

    def note_match_over(self, number: int) -> None:
        """Frees the table's code for another table. Its guests still have their tokens."""
        self.rows("UPDATE tables SET code = NULL, to_act = '[]' WHERE number = ?", number)

    def delete(self, number: int) -> None:
        self.rows("DELETE FROM tables WHERE number = ?", number)

    def part(self, number: int, name: str) -> str | None:
        packed = self.value("SELECT packed FROM parts WHERE number = ? AND name = ?", number, name)
        return None if packed is None else zlib.decompress(packed).decode()

    def part_sizes(self, number: int) -> dict[str, int]:
        return dict(self.rows("SELECT name, length(packed) FROM parts WHERE number = ?", number))

    def save_part(self, number: int, name: str, text: str) -> int:
        """Stores one of a table's large values, and returns how many bytes it takes."""
        packed = zlib.compress(text.encode(), level=1)
        self.rows(
            "INSERT INTO parts VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET packed = excluded.packed",
            number,
            name,
            packed,
        )
        return len(packed)
