"""Worker processes for a server. Each does one job at a time, and the jobs' owners take turns.

Unlike the window's worker, it never runs a job in the calling process, and it ends one that hangs.
"""

import os
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from spacewar_arcade.engine.background.jobs import Job, Steps, steps_of
from spacewar_arcade.engine.background.worker import Worker
from spacewar_arcade.net.serving import limits
from spacewar_arcade.net.serving.faults import outline_of

_NICENESS = 10  # Answering moves comes before thinking about them.


class JobFailed(Exception):
    """A job has raised, hung or lost its worker. The message holds no secret."""


@dataclass(frozen=True)
class _FailedResult:
    outline: str


def _run_in_worker(function: Callable[..., Any], *arguments: Any) -> Steps[Any]:
    """Runs a job in the worker, at a low priority. An error becomes its result."""
    if hasattr(os, "nice"):
        os.nice(max(0, _NICENESS - os.nice(0)))
    try:
        return (yield from steps_of(function, *arguments))
    except Exception as error:
        return _FailedResult(outline_of(error))


class _PooledJob(Job[Any]):
    def __init__(self, call: tuple[Any, ...]) -> None:
        super().__init__()
        self.call = call
        self.is_cancelled = False

    def finish(self, result: Any) -> None:
        self.result = result
        self.is_done = True
        self.call = ()

    def advance(self, seconds: float) -> bool:
        if self.is_done and isinstance(self.result, _FailedResult):
            raise JobFailed(self.result.outline)
        return self.is_done

    def cancel(self) -> None:
        self.is_cancelled = True


class _PoolWorker:
    """One worker process, and the job that it has."""

    def __init__(self) -> None:
        self.job: _PooledJob | None = None
        self._worker = Worker(falls_back=False)
        self._worker.is_on = True
        self._running: Job[Any] | None = None
        self._deadline = 0.0

    def begin(self, job: _PooledJob) -> None:
        self.job = job
        self._running = self._worker.start(_run_in_worker, *job.call)
        self._deadline = time.monotonic() + limits.JOB_SECONDS

    def collect(self) -> bool:
        """Returns whether its job has ended. One that was cancelled runs on, to its time limit."""
        if not (self.job and self._running):
            return False
        try:
            if self._running.advance(0):
                self.job.finish(self._running.result)
            elif time.monotonic() > self._deadline:
                self.stop()
                self.job.finish(_FailedResult("its time ran out"))
        except ChildProcessError:
            self.job.finish(_FailedResult("its worker has died"))
        if not self.job.is_done:
            return False
        self.job = None
        self._running = None
        return True

    def stop(self) -> None:
        self._worker.stop()


class Pool:
    def __init__(self, processes: int) -> None:
        self._workers = [_PoolWorker() for _process in range(processes)]
        self._waiting: dict[str, deque[_PooledJob]] = {}  # by owner

    def start(self, owner: str, function: Callable[..., Any], *arguments: Any) -> Job[Any]:
        """Queues a job. Advancing it raises JobFailed if the work has failed."""
        job = _PooledJob((function, *arguments))
        self._waiting.setdefault(owner, deque()).append(job)
        return job

    def _next_job(self) -> _PooledJob:
        owner = next(iter(self._waiting))
        jobs = self._waiting.pop(owner)
        job = jobs.popleft()
        if jobs:
            self._waiting[owner] = jobs  # The owner goes to the back of the line.
        return job

    @property
    def is_busy(self) -> bool:
        return bool(self._waiting) or any(worker.job for worker in self._workers)

    def tick(self) -> bool:
        """Returns whether a job has ended."""
        has_ended = False
        for worker in self._workers:
            has_ended |= worker.collect()
            while worker.job is None and self._waiting:
                job = self._next_job()
                if not job.is_cancelled:
                    worker.begin(job)
        return has_ended

    def stop(self) -> None:
        for worker in self._workers:
            worker.stop()
