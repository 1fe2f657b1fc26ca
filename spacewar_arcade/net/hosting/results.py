"""The end of each guest's last match, kept until the guest has it: beyond the table's life."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from spacewar_arcade.engine import saves
from spacewar_arcade.net import protocol
from spacewar_arcade.storage import documents
from spacewar_arcade.storage.documents import Document
from spacewar_arcade.storage.files import keep_latest, latest_first
from spacewar_arcade.storage.formats import JsonFormat
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import ProblemError

_KEPT = 64  # results; older ones are deleted
_TOKEN_LENGTH = 32


@dataclass(frozen=True)
class _KeptResult:
    messages: tuple[protocol.FromHost, ...]


_FORMAT = JsonFormat(
    value_type=_KeptResult, max_bytes=saves.MAX_BYTES, is_private=True, is_ascii=True
)


class KeptResults:
    """Stores the last messages of each guest's match, under the guest's token."""

    def __init__(self, home: Home) -> None:
        self._queue = home.writes
        self._folder = home.folders.saves / "hosted" / "results"

    def _files(self, token: str = "") -> list[Path]:
        """Returns the files, the latest first. Each is named by a token and then a match's id."""
        return latest_first(documents.listing(self._queue, self._folder, f"{token}*.json"))

    @property
    def claims(self) -> list[str]:
        """Lists what a certificate vouches for, so a guest can tell whether a result is new."""
        claims = []
        for path in self._files():
            token = path.stem[:_TOKEN_LENGTH]
            claims += [token, path.stem]
        return claims

    def keep(self, token: str, match_id: str, messages: Sequence[Any]) -> None:
        self.forget(token)
        path = self._folder / f"{token}{match_id}.json"
        decoded = [protocol.decode(protocol.FromHost, protocol.encode(one)) for one in messages]
        if Document(self._queue, path, _FORMAT).save(_KeptResult(tuple(decoded))):
            keep_latest(path, self._files(), _KEPT)

    def take(self, tokens: Iterable[str]) -> Sequence[object]:
        """Returns what to send to a guest who shows these, if anything, and then forgets it."""
        for token in tokens:
            for path in self._files(token):
                document = Document(self._queue, path, _FORMAT)
                with suppress(OSError, ProblemError):
                    if ending := document.read():
                        document.delete()
                        return ending.messages
        return ()

    def forget(self, token: str) -> None:
        with suppress(OSError):
            for path in self._files(token):
                documents.delete(self._queue, path)
