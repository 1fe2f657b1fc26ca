"""What the worker process runs, and the messages that it exchanges with the window."""

import importlib
import pickle
import signal
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeAlias

from spacewar_arcade.engine.background.jobs import Job, in_slices, steps_of

_SLICE = 0.02  # seconds; jobs take turns, and a cancelled one stops within this time


@dataclass(frozen=True)
class Start:
    number: int
    call: bytes  # the function and its arguments, pickled


@dataclass(frozen=True)
class Cancel:
    number: int


@dataclass(frozen=True)
class Import:
    module: str


@dataclass(frozen=True)
class Progress:
    number: int
    share: float


@dataclass(frozen=True)
class Done:
    number: int
    result: Any


@dataclass(frozen=True)
class Failed:
    number: int


Request: TypeAlias = Start | Cancel | Import
Answer: TypeAlias = Progress | Done | Failed


def serve(connection: Any) -> None:
    """Works on jobs until the window's end of the pipe is closed, however that process ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C in a terminal is the window's to answer.
    jobs: dict[int, Job[Any]] = {}
    with suppress(EOFError, OSError):
        while True:
            while not jobs or connection.poll():
                _obey(connection.recv(), jobs)
            for number in list(jobs):
                if not _advance(connection, number, jobs[number]):
                    del jobs[number]


def _obey(request: Request, jobs: dict[int, Job[Any]]) -> None:
    match request:
        case Start():
            jobs[request.number] = in_slices(steps_of(_call, request.call))
        case Cancel():
            if job := jobs.pop(request.number, None):
                job.cancel()
        case Import():
            with suppress(ImportError):  # A job that needs it will fail, and run in the window.
                importlib.import_module(request.module)


def _call(call: bytes) -> Any:
    function, arguments = pickle.loads(call)
    return function(*arguments)


def _advance(connection: Any, number: int, job: Job[Any]) -> bool:
    """Works on a job for one slice and reports on it. Returns whether it has more to do."""
    progress_before = job.progress
    try:
        if job.advance(_SLICE):
            connection.send(Done(number, job.result))
            return False
    except Exception:
        connection.send(Failed(number))
        return False
    if job.progress != progress_before:
        connection.send(Progress(number, job.progress))
    return True
