"""Keeps a fault, or a move that never ends, from harming more than its own table."""

import logging
import signal
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

LOG = logging.getLogger("spacewar_arcade.server")
_FRAMES_LOGGED = 6


class TimeLimitExceeded(BaseException):
    """The time is up. It is no Exception, so that no `except` in a game's rules can swallow it."""


def outline_of(error: BaseException) -> str:
    """Names an error and where it arose. Its message is left out, since that may hold a secret."""
    frames = traceback.extract_tb(error.__traceback__)[-_FRAMES_LOGGED:]
    places = [f"{Path(frame.filename).name}:{frame.lineno} in {frame.name}" for frame in frames]
    return f"{type(error).__name__} at {' > '.join(places)}"


def _interrupt(_signal: int, _frame: object) -> None:
    raise TimeLimitExceeded


@cache
def _listen_for_the_timer() -> None:
    signal.signal(signal.SIGPROF, _interrupt)


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Raises TimeLimitExceeded after that much processor time. Windows has no such timer."""
    if not hasattr(signal, "setitimer") or threading.current_thread() != threading.main_thread():
        yield
        return
    _listen_for_the_timer()
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
