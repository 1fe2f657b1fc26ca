"""Carries what the main thread asks of its links over to the sockets' thread, in order."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple


class Errand(NamedTuple):
    run: Callable[[], object]
    instead: Callable[[], object]  # It runs if the errand has been held back, and is then dropped.


def _run_all(actions: list[Callable[[], object]]) -> None:
    for action in actions:
        action()


class Courier:
    def __init__(self) -> None:
        self.loop: asyncio.AbstractEventLoop | None = None  # The sockets' thread sets it.
        self._held: list[Errand] | None = None

    @property
    def has_errands(self) -> bool:
        return bool(self._held)

    def carry(self, errand: Errand) -> None:
        if self._held is None:
            self._hand_over([errand.run])
        else:
            self._held.append(errand)

    def _hand_over(self, actions: list[Callable[[], object]]) -> None:
        if self.loop and actions:
            with suppress(RuntimeError):  # The thread has ended.
                self.loop.call_soon_threadsafe(_run_all, actions)

    @contextmanager
    def holding_back(self) -> Iterator[None]:
        """Nothing goes out before the block has ended, nor at all if it raises."""
        held: list[Errand] = []
        self._held = held
        try:
            yield
        except BaseException:
            self._hand_over([errand.instead for errand in held])
            raise
        else:
            self._hand_over([errand.run for errand in held])
        finally:
            self._held = None
