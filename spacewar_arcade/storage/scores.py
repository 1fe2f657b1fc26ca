"""Results of finished matches, in SQLite."""

import json
import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any

from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.files import reason, set_aside

# The statements that lead to each version from the one before.
_MIGRATIONS = (
    (
        """CREATE TABLE IF NOT EXISTS results (
            match_id TEXT NOT NULL, seat INTEGER NOT NULL, game TEXT NOT NULL,
            variant TEXT NOT NULL, points INTEGER NOT NULL, won INTEGER NOT NULL, day TEXT NOT NULL,
            PRIMARY KEY (match_id, seat)
        )""",
    ),
    (
        "ALTER TABLE results ADD COLUMN name TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE results ADD COLUMN assisted INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE results ADD COLUMN detail TEXT NOT NULL DEFAULT '{}'",
    ),
)
VERSION = len(_MIGRATIONS)
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_BEST_FIRST = "AND NOT assisted ORDER BY points DESC, day, rowid LIMIT ?"


@dataclass(frozen=True)
class Result:
    match_id: str
    seat: int
    game: str
    variant: str
    points: int
    won: bool
    day: date
    name: str = ""
    assisted: bool = False  # kept, but left out of the best
    detail: Mapping[str, Any] = field(default_factory=dict)  # the game's own, as JSON data


def _row(r: Result) -> tuple[object, ...]:
    day, detail = r.day.isoformat(), json.dumps(r.detail, separators=(",", ":"))
    return r.match_id, r.seat, r.game, r.variant, r.points, r.won, day, r.name, r.assisted, detail


def _result(row: Sequence[Any]) -> Result:
    match_id, seat, game, variant, points, won, day, name, assisted, detail = row
    when, own = date.fromisoformat(day), dict(json.loads(detail))
    return Result(
        match_id, seat, game, variant, int(points), bool(won), when, str(name), bool(assisted), own
    )


class _NewerRelease(Exception):
    pass


class Scores:
    """Never raises: what goes wrong is told to the player, and the game plays on."""

    def __init__(self, path: Path, tell: Callable[[Message], None]) -> None:
        self.path = path
        self._tell = tell

    def record(self, results: Sequence[Result]) -> bool:
        """Stores each result once, however often it is given. Returns whether they are safe."""
        insert = "INSERT OR IGNORE INTO results VALUES (?,?,?,?,?,?,?,?,?,?)"
        return self._write(insert, list(map(_row, results)))

    def sign(self, result: Result, name: str) -> bool:
        """Names a stored result, so that it can be stored before the player is asked."""
        update = "UPDATE results SET name = ? WHERE match_id = ? AND seat = ?"
        return self._write(update, [(name, result.match_id, result.seat)])

    def best(self, game: str) -> Result | None:
        return next(iter(self._read(f"game = ? {_BEST_FIRST}", game, 1)), None)

    def top(self, game: str, variant: str, count: int = 10) -> list[Result]:
        """The best first; of equals, the earlier."""
        return self._read(f"game = ? AND variant = ? {_BEST_FIRST}", game, variant, count)

    def results(self, game: str, variant: str | None = None) -> list[Result]:
        """All of them, the oldest first."""
        return self._read("game = ? AND variant = ifnull(?, variant) ORDER BY rowid", game, variant)

    def _read(self, condition: str, *values: object) -> list[Result]:
        found: list[Result] = []
        with self._reporting():
            if self.path.exists():
                with self._open() as database:
                    for row in database.execute(f"SELECT * FROM results WHERE {condition}", values):
                        with self._reporting():  # one bad row costs only itself
                            found.append(_result(row))
        return found

    def _write(self, statement: str, rows: Sequence[Sequence[object]]) -> bool:
        def write() -> None:
            with self._open() as database, database:
                database.executemany(statement, rows)

        with self._reporting():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            try:
                write()
            except sqlite3.DatabaseError as error:
                if getattr(error, "sqlite_errorcode", None) not in _DAMAGE:
                    raise
                self._tell(set_aside(self.path))
                write()
            return True
        return False

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        with closing(sqlite3.connect(self.path)) as database:
            if _version(database) < VERSION:
                with database:
                    database.execute("BEGIN IMMEDIATE")
                    # Asked again, since another copy of the game may have been quicker.
                    for statements in _MIGRATIONS[_version(database) :]:
                        for statement in statements:
                            database.execute(statement)
                    database.execute(f"PRAGMA user_version = {VERSION}")
            yield database

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except _NewerRelease:
            self._tell(msg("Scores are not kept: {path} is from a newer release.", path=self.path))
        except (OSError, sqlite3.Error, ValueError, TypeError, OverflowError) as error:
            why = reason(error)
            self._tell(
                msg("Scores cannot be kept in {path}: {reason}.", path=self.path, reason=why)
            )


def _version(database: sqlite3.Connection) -> int:
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise _NewerRelease
    return version
