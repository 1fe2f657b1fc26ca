"""Carries what the main thread asks of its links over to the sockets' thread, in order."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple


class SocketTask(NamedTuple):
    run: Callable[[], object]
    if_dropped: Callable[[], object]  # This runs in place of a task that is held back for good.


def _run_all(actions: list[Callable[[], object]]) -> None:
    for action in actions:
        action()


class Dispatcher:
    """Runs tasks on the sockets' thread. It can hold them back until a move is on the disk."""

    def __init__(self) -> None:
        self.loop: asyncio.AbstractEventLoop | None = None  # The sockets' thread sets it.
        self._held: list[SocketTask] | None = None

    @property
    def has_held_tasks(self) -> bool:
        return bool(self._held)

    def submit(self, task: SocketTask) -> None:
        if self._held is None:
            self._hand_over([task.run])
        else:
            self._held.append(task)

    def _hand_over(self, actions: list[Callable[[], object]]) -> None:
        if self.loop and actions:
            with suppress(RuntimeError):  # The thread has ended.
                self.loop.call_soon_threadsafe(_run_all, actions)

    @contextmanager
    def holding_back(self) -> Iterator[None]:
        """Nothing goes out before the block has ended, nor at all if it raises."""
        held: list[SocketTask] = []
        self._held = held
        try:
            yield
        except BaseException:
            self._hand_over([task.if_dropped for task in held])
            raise
        else:
            self._hand_over([task.run for task in held])
        finally:
            self._held = None
