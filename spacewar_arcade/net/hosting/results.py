"""The end of each guest's last match, kept until the guest has it: beyond the table's life."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from spacewar_arcade.engine import saves
from spacewar_arcade.engine.codec import from_json, to_json
from spacewar_arcade.net import protocol
from spacewar_arcade.storage.files import write_atomically
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import ProblemError
from spacewar_arcade.storage.text import read_bytes

VERSION = 1
_KEPT = 64
_Messages = tuple[protocol.FromHost, ...]


class KeptResults:
    """By token. Trouble with the disk costs only a result, and so is not raised."""

    def __init__(self, home: Home) -> None:
        self._folder = home.folders.saves / "hosted" / "results"

    def _files(self, token: str = "") -> list[Path]:
        """The latest first. Each is named by a token and then a match's id."""
        with suppress(OSError):
            found = self._folder.glob(f"{token}*.json")
            return sorted(found, key=lambda path: -path.stat().st_mtime_ns)
        return []

    @property
    def claims(self) -> list[str]:
        """What a certificate vouches for, so that a guest can tell whether a result is new."""
        return [claim for path in self._files() for claim in (path.stem[:32], path.stem)]

    def keep(self, token: str, match_id: str, messages: Sequence[object]) -> None:
        text = json.dumps({"version": VERSION, "messages": to_json(_Messages, tuple(messages))})
        self.forget(token)
        with suppress(OSError):
            write_atomically(self._folder / f"{token}{match_id}.json", text.encode(), private=True)
            for old in self._files()[_KEPT:]:
                old.unlink()

    def take(self, tokens: Iterable[str]) -> Sequence[object]:
        """What to send to a guest who shows these, if anything."""
        for path in (path for token in tokens for path in self._files(token)):
            with suppress(OSError, ValueError, LookupError, TypeError, ProblemError):
                data = json.loads(read_bytes(path, saves.MAX_BYTES))
                messages: _Messages = from_json(_Messages, data["messages"])
                path.unlink()
                return messages
        return ()

    def forget(self, token: str) -> None:
        with suppress(OSError):
            for path in self._files(token):
                path.unlink()
