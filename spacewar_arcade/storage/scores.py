"""Results of finished matches, in SQLite."""

import json
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path
from typing import Any

from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.codec import compact
from spacewar_arcade.storage.files import reason, set_aside
from spacewar_arcade.storage.folders import FIRST_PLAYER
from spacewar_arcade.storage.write_queue import WriteQueue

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
    (
        f"ALTER TABLE results ADD COLUMN player_id INTEGER NOT NULL DEFAULT {FIRST_PLAYER}",
        "ALTER TABLE results ADD COLUMN opponent TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE results ADD COLUMN is_draw INTEGER NOT NULL DEFAULT 0",
        "CREATE INDEX results_of_player ON results (player_id, game)",
    ),
)
VERSION = len(_MIGRATIONS)
_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_BEST_FIRST = "AND NOT assisted ORDER BY points DESC, day, rowid LIMIT ?"

NO_PLAYER = 0  # A guest's or a bot's result has this in place of a player's id.
# An opponent is stored as one of these, followed by the bot's id or the person's name.
BOT_OPPONENT = "bot:"
PERSON_OPPONENT = "person:"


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
    player_id: int | None = None  # None is stored as whoever is playing.
    opponent: str = ""  # It is empty for a game played alone, and in earlier releases' results.
    is_draw: bool = False


def _row_of(result: Result) -> tuple[object, ...]:
    return (
        result.match_id,
        result.seat,
        result.game,
        result.variant,
        result.points,
        result.won,
        result.day.isoformat(),
        result.name,
        result.assisted,
        compact(result.detail),
        result.player_id,
        result.opponent,
        result.is_draw,
    )


def _result_of(row: sqlite3.Row, with_detail: bool) -> Result:
    return Result(
        match_id=row["match_id"],
        seat=row["seat"],
        game=row["game"],
        variant=row["variant"],
        points=int(row["points"]),
        won=bool(row["won"]),
        day=date.fromisoformat(row["day"]),
        name=str(row["name"]),
        assisted=bool(row["assisted"]),
        detail=dict(json.loads(row["detail"])) if with_detail else {},
        player_id=int(row["player_id"]),
        opponent=str(row["opponent"]),
        is_draw=bool(row["is_draw"]),
    )


class _NewerRelease(Exception):
    """The file has a later version than this release knows."""


class Scores:
    """Stores and finds results. A fault is told to the player, and the game plays on.

    Results that cannot be written wait here, and this object is then a `Write` in the queue.
    `results` and `best` give those of the player who is playing, and `top` everyone's.
    """

    title: Message | None = msg("your latest results")
    data: bytes | None = None

    def __init__(self, path: Path, queue: WriteQueue) -> None:
        self.path = path
        self.player_id = FIRST_PLAYER
        self._queue = queue
        self._tell = queue.tell
        # These are by the match's id and the seat.
        self._unwritten: dict[tuple[str, int], Result] = {}

    def record(self, results: Sequence[Result]) -> bool:
        """Stores each result once, however often it is given. Returns whether they are safe."""
        if not results:
            return True
        for result in results:
            if result.player_id is None:
                result = replace(result, player_id=self.player_id)
            self._unwritten.setdefault((result.match_id, result.seat), result)
        return self._queue.submit(self)

    def best(self, game: str, variant: str | None = None) -> Result | None:
        """Returns the player's best result, of one variant or of any."""
        condition = f"player_id = ? AND game = ? AND variant = coalesce(?, variant) {_BEST_FIRST}"
        found = self._read(condition, self.player_id, game, variant, 1)
        return found[0] if found else None

    def top(self, game: str, variant: str, count: int = 10) -> list[Result]:
        """Returns the best results. Of two equal ones, the earlier comes first."""
        return self._read(f"game = ? AND variant = ? {_BEST_FIRST}", game, variant, count)

    def results(self, game: str, variant: str | None = None) -> list[Result]:
        """Returns the player's results, the oldest first, with those that wait to be written."""
        return self._results(game, variant, self.player_id)

    def results_without_detail(self, game: str) -> list[Result]:
        """Like `results`, but quicker, since their details are left unread."""
        return self._results(game, None, self.player_id, with_detail=False)

    def everyones_results(self, game: str | None, variant: str | None = None) -> list[Result]:
        """Like `results`, for all players and their guests. With no game, it is for all games."""
        return self._results(game, variant, player_id=None)

    def _results(
        self, game: str | None, variant: str | None, player_id: int | None, with_detail: bool = True
    ) -> list[Result]:
        asked = {"game": game, "variant": variant, "player_id": player_id}
        wanted = {column: value for column, value in asked.items() if value is not None}
        condition = " AND ".join(f"{column} = ?" for column in wanted) or "TRUE"
        found = self._read(f"{condition} ORDER BY rowid", *wanted.values(), with_detail=with_detail)
        stored_keys = {(result.match_id, result.seat) for result in found}
        for key, result in self._unwritten.items():
            is_wanted = all(getattr(result, column) == value for column, value in wanted.items())
            if is_wanted and key not in stored_keys:
                found.append(result)
        return found

    def _read(self, condition: str, *values: object, with_detail: bool = True) -> list[Result]:
        found: list[Result] = []
        with self._telling_of_faults():
            if not self.path.exists():
                return []
            with self._open() as database:
                for row in database.execute(f"SELECT * FROM results WHERE {condition}", values):
                    with self._telling_of_faults():  # A bad row costs only itself.
                        found.append(_result_of(row, with_detail))
        return found

    def snapshot(self) -> bytes:
        """Returns the file as it is between two writes, even if another window writes to it.

        Raises OSError.
        """
        try:
            with closing(sqlite3.connect(self.path)) as database:
                return database.serialize()
        except sqlite3.DatabaseError:  # Nobody writes to a damaged file, so it is taken as it is.
            return self.path.read_bytes()

    def attempt(self) -> bool:
        """Writes all that waits. Returns whether that worked."""
        with self._telling_of_faults():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            try:
                self._write()
            except sqlite3.DatabaseError as error:
                if getattr(error, "sqlite_errorcode", None) not in _DAMAGE_CODES:
                    raise
                self._tell(set_aside(self.path))
                self._write()
            self._unwritten.clear()
            return True
        return False

    def _write(self) -> None:
        rows = [_row_of(result) for result in self._unwritten.values()]
        with self._open() as database, database:  # The second of these commits.
            database.executemany(
                "INSERT OR IGNORE INTO results VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?)", rows
            )

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        with closing(sqlite3.connect(self.path)) as database:
            database.row_factory = sqlite3.Row
            if _version(database) < VERSION:
                _migrate(database)
            yield database

    @contextmanager
    def _telling_of_faults(self) -> Iterator[None]:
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


def _migrate(database: sqlite3.Connection) -> None:
    with database:
        database.execute("BEGIN IMMEDIATE")
        # The version is read again, since another copy of the game may have been quicker.
        for statements in _MIGRATIONS[_version(database) :]:
            for statement in statements:
                database.execute(statement)
        database.execute(f"PRAGMA user_version = {VERSION}")
