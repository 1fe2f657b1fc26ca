"""The end of each guest's last match, kept until the guest has it: beyond the table's life."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from spacewar_arcade.engine.codec import from_json, to_json
from spacewar_arcade.net import protocol
from spacewar_arcade.storage.files import write_atomically
from spacewar_arcade.storage.home import Home

VERSION = 1
_KEPT = 64
_Messages = tuple[protocol.FromHost, ...]


class KeptResults:
    """By token. Trouble with the disk costs only a result, and so is not raised."""

    def __init__(self, home: Home) -> None:
        self._folder = home.folders.saves / "hosted" / "results"

    def _path(self, token: str) -> Path:
        return self._folder / f"{token}.json"

    @property
    def tokens(self) -> list[str]:
        """The latest first."""
        with suppress(OSError):
            found = sorted(self._folder.glob("*.json"), key=lambda path: -path.stat().st_mtime_ns)
            return [path.stem for path in found]
        return []

    def keep(self, token: str, messages: Sequence[object]) -> None:
        text = json.dumps({"version": VERSION, "messages": to_json(_Messages, tuple(messages))})
        with suppress(OSError):
            write_atomically(self._path(token), text.encode(), private=True)
        for old in self.tokens[_KEPT:]:
            self.forget(old)

    def take(self, tokens: Iterable[str]) -> Sequence[object]:
        """What to send to a guest who shows these, if anything."""
        for token in tokens:
            with suppress(OSError, ValueError, LookupError, TypeError):
                stored = json.loads(self._path(token).read_bytes())
                messages: _Messages = from_json(_Messages, stored["messages"])
                self.forget(token)
                return messages
        return ()

    def forget(self, token: str) -> None:
        with suppress(OSError):
            self._path(token).unlink()
