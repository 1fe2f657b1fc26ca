"""Writes that failed, as on a full disk. They wait here and are tried again."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from spacewar_arcade.i18n import Message, msg

RETRY_SECONDS = 3.0
ALL_SAVED = msg("Everything is saved now.")


class Write(Protocol):
    path: Path
    title: Message | None  # what the player would lose with it, if that is worth a question
    data: bytes | None  # what the file is about to hold; None if it is not replaced as a whole

    def attempt(self) -> bool:
        """Returns whether it is done. If not, it has told the player why."""


class WriteQueue:
    """Holds at most one write for each file, in the order in which they were asked for."""

    def __init__(self, tell: Callable[[Message], None]) -> None:
        self.tell = tell
        self.waiting: list[Write] = []
        self._retry_at = 0.0

    def submit(self, write: Write) -> bool:
        """Tries it now, in place of any that waits for that file. Returns whether it is done."""
        self.cancel(write.path)
        if write.attempt():
            return True
        self.waiting.append(write)
        self._retry_at = time.monotonic() + RETRY_SECONDS
        return False

    def waiting_for(self, path: Path) -> Write | None:
        return next((write for write in self.waiting if write.path == path), None)

    def cancel(self, path: Path) -> None:
        self.waiting = [write for write in self.waiting if write.path != path]

    @property
    def unsaved(self) -> list[Message]:
        """What the player would lose by quitting now."""
        titles = (write.title for write in self.waiting if write.title)
        return list(dict.fromkeys(titles))

    def retry(self) -> None:
        had_unsaved = bool(self.unsaved)
        for write in list(self.waiting):
            if write.attempt():
                self.waiting.remove(write)
        self._retry_at = time.monotonic() + RETRY_SECONDS
        if had_unsaved and not self.unsaved:
            self.tell(ALL_SAVED)

    def retry_if_due(self) -> None:
        if self.waiting and time.monotonic() >= self._retry_at:
            self.retry()
