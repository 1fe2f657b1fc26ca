"""A lock between processes, which the system lets go of however its holder ends."""

import sqlite3
from pathlib import Path


class FileLock:
    """Borrows SQLite's locking, which works alike on every system."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._connection: sqlite3.Connection | None = None

    def acquire(self, seconds: float = 0) -> bool:
        """Waits up to that long for the lock, and returns whether it is now held."""
        try:
            self._connection = sqlite3.connect(
                self._path, timeout=seconds, isolation_level=None, check_same_thread=False
            )
            self._connection.execute("PRAGMA journal_mode = OFF")  # It would be a second file.
            self._connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.DatabaseError:
            self.release()
            return False
        return True

    def release(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None
