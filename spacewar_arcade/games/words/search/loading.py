"""Loads the kernel, the compiled search. The first time it is compiled, which takes many seconds.

A window never searches by itself. It leaves that to the worker process, and has it load the kernel
early.
"""

import importlib
import threading
from functools import cache
from types import ModuleType

from spacewar_arcade.engine.background import WORKER, Job, Steps, in_worker
from spacewar_arcade.games.words.search import windows_runtime

_warm_up: Job[None] | None = None


@cache
def kernel() -> ModuleType:
    """Returns the kernel, once it has been loaded or compiled in this process."""
    windows_runtime.add_to_search_path()
    return importlib.import_module(f"{__package__}.kernel")


def _load() -> Steps[None]:
    """Loads it on a thread, so that the worker is free for another game's bots meanwhile."""
    thread = threading.Thread(target=kernel, daemon=True)
    thread.start()
    while thread.is_alive():
        thread.join(0.01)
        yield


def start() -> None:
    """Has the worker load the kernel now, so that the first bot or hint need not wait for it."""
    global _warm_up
    if WORKER.is_on and _warm_up is None:
        _warm_up = in_worker(_load)


def is_loading() -> bool:
    return _warm_up is not None and not _warm_up.advance(0)
