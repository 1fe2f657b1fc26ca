"""Ends a process with no warning, just before one of its steps on the disk."""

import os
import signal
import sqlite3
import sys
from itertools import count
from typing import Any

_FILE_STEPS = ("os.rename", "os.remove", "os.rmdir", "os.utime")
_DATABASE_STEPS = ("ALTER", "COMMIT", "CREATE", "INSERT", "PRAGMA user_version =")


def die_after(steps: int) -> None:
    """Lets this process take that many more steps that change a file or a database."""
    taken = count()
    connect = sqlite3.connect

    def take_step() -> None:
        if next(taken) == steps:
            os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))

    def note_event(event: str, arguments: tuple[Any, ...]) -> None:
        is_written = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        if is_written or event in _FILE_STEPS:
            take_step()

    def note_statement(statement: str) -> None:
        if statement.startswith(_DATABASE_STEPS):
            take_step()

    def traced_connect(*arguments: Any, **options: Any) -> sqlite3.Connection:
        database = connect(*arguments, **options)
        database.set_trace_callback(note_statement)
        return database

    sys.dont_write_bytecode = True  # Python's own writes are no steps.
    sqlite3.connect = traced_connect
    sys.addaudithook(note_event)
