"""A disk that can be filled and emptied."""

import errno
import os
import sqlite3

import pytest


class Disk:
    """While it is full, files can still be read, renamed and removed."""

    def __init__(self, monkeypatch: pytest.MonkeyPatch) -> None:
        self.is_full = False
        real_fsync = os.fsync
        real_connect = sqlite3.connect

        def fsync(descriptor: int) -> None:
            if self.is_full:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            real_fsync(descriptor)

        def connect(path: os.PathLike) -> sqlite3.Connection:
            database = real_connect(path)
            if self.is_full:
                database.execute("PRAGMA query_only = ON")
            return database

        monkeypatch.setattr(os, "fsync", fsync)
        monkeypatch.setattr(sqlite3, "connect", connect)
        monkeypatch.setattr("spacewar_arcade.storage.write_queue.RETRY_SECONDS", 0)
