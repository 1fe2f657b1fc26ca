"""The `Tables` of a server that has just one."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from spacewar_arcade.net import protocol
from spacewar_arcade.net.hosting.join_codes import GuessLimit, is_same_code
from spacewar_arcade.net.hosting.results import KeptResults
from spacewar_arcade.net.hosting.table import HostedTable, refuse
from spacewar_arcade.net.links import Link

_NUMBER = 0


class OneTable:
    def __init__(self, table: HostedTable, results: KeptResults) -> None:
        self._table = table
        self._results = results

    @property
    def _live_tokens(self) -> set[str]:
        return {chair.token for chair in self._table.plan.chairs}

    def with_tokens(self, tokens: Sequence[str]) -> list[int]:
        return [] if self._live_tokens.isdisjoint(tokens) else [_NUMBER]

    def with_code(self, code: str) -> int | None:
        return _NUMBER if is_same_code(code, self._table.plan.code) else None

    def at(self, number: int) -> AbstractContextManager[HostedTable | None]:
        return nullcontext(self._table)

    def missed_result(self, tokens: Sequence[str]) -> Sequence[object]:
        return self._results.take(set(tokens) - self._live_tokens)

    def hear_stranger(self, link: Link, message: Any, guesses: GuessLimit) -> None:
        if isinstance(message, protocol.Open | protocol.Ask):
            refuse(link, "no-server")
        elif not link.is_closing:
            link.cut()
