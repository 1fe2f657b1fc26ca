"""Results of finished matches, in SQLite."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import astuple, dataclass
from datetime import date
from pathlib import Path

from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.files import reason, set_aside

VERSION = 1
_SCHEMA = f"""
    BEGIN IMMEDIATE;
    CREATE TABLE IF NOT EXISTS results (
        match_id TEXT NOT NULL, seat INTEGER NOT NULL, game TEXT NOT NULL, variant TEXT NOT NULL,
        points INTEGER NOT NULL, won INTEGER NOT NULL, day TEXT NOT NULL,
        PRIMARY KEY (match_id, seat)
    );
    PRAGMA user_version = {VERSION};
    COMMIT;
"""
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


@dataclass(frozen=True)
class Result:
    match_id: str
    seat: int
    game: str
    variant: str
    points: int
    won: bool
    day: date


class _NewerRelease(Exception):
    pass


class Scores:
    """Never raises: what goes wrong is told to the player, and the game plays on."""

    def __init__(self, path: Path, tell: Callable[[Message], None]) -> None:
        self.path = path
        self._tell = tell

    def record(self, results: Sequence[Result]) -> bool:
        """Stores each result once, however often it is given. Returns whether they are safe."""
        rows = [(*astuple(result)[:-1], result.day.isoformat()) for result in results]
        with self._reporting():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            try:
                self._insert(rows)
            except sqlite3.DatabaseError as error:
                if getattr(error, "sqlite_errorcode", None) not in _DAMAGE:
                    raise
                self._tell(set_aside(self.path))
                self._insert(rows)
            return True
        return False

    def best(self, game: str) -> Result | None:
        query = "SELECT * FROM results WHERE game = ? ORDER BY points DESC, day LIMIT 1"
        with self._reporting():
            if self.path.exists():
                with self._open() as database:
                    for match, seat, _, variant, points, won, day in database.execute(
                        query, [game]
                    ):
                        when = date.fromisoformat(day)
                        return Result(match, seat, game, variant, int(points), bool(won), when)
        return None

    def _insert(self, rows: list[tuple[object, ...]]) -> None:
        with self._open() as database, database:
            database.executemany("INSERT OR IGNORE INTO results VALUES (?,?,?,?,?,?,?)", rows)

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        with closing(sqlite3.connect(self.path)) as database:
            version = database.execute("PRAGMA user_version").fetchone()[0]
            if version > VERSION:
                raise _NewerRelease
            if version == 0:
                database.executescript(_SCHEMA)
            yield database

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except _NewerRelease:
            self._tell(msg("Scores are not kept: {path} is from a newer release.", path=self.path))
        except (OSError, sqlite3.Error, ValueError, TypeError) as error:
            why = reason(error)
            self._tell(
                msg("Scores cannot be kept in {path}: {reason}.", path=self.path, reason=why)
            )
