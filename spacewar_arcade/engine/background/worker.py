"""Runs jobs in a second process. A thread would fight the renderer for the interpreter.

The jobs are pure functions, so any of them can be started again. That is what happens when the
worker dies. One that cannot run there runs here in slices, and so gives the same result.
"""

import pickle
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from typing import TYPE_CHECKING, Any, TypeVar, overload
from weakref import WeakValueDictionary

from spacewar_arcade.engine.background import worker_loop
from spacewar_arcade.engine.background.jobs import Job, Steps, in_slices, steps_of

if TYPE_CHECKING:  # The launcher starts without loading these.
    from multiprocessing.process import BaseProcess

T = TypeVar("T")

_MOST_TRIES = 2  # workers that one job may see die, before it is given to no other


class _WorkerJob(Job[T]):
    def __init__(self, worker: "Worker", number: int, call: bytes, steps: Steps[T]) -> None:
        super().__init__()
        self.number = number
        self.call = call  # the function and its arguments, pickled
        self.tries = 0
        self.runs_here = False
        self._worker = worker
        self._local_job = in_slices(steps)

    def advance(self, seconds: float) -> bool:
        if not (self.runs_here or self.is_done):
            self._worker.collect()
        if self.runs_here:
            if not self._worker.falls_back:
                raise ChildProcessError
            self.is_done = self._local_job.advance(seconds)
            self.progress = self._local_job.progress
            if self.is_done:
                self.result = self._local_job.result
        return self.is_done

    def cancel(self) -> None:
        self._local_job.cancel()
        self._worker.cancel(self.number)


class Worker:
    """Owns the second process, which starts with the first job once `is_on` has been set."""

    def __init__(self, falls_back: bool = True) -> None:
        """Unless it `falls_back`, a job that cannot run there raises ChildProcessError."""
        self.falls_back = falls_back
        self.is_on = False
        self.process: BaseProcess | None = None
        self._connection: Any = None  # Its class differs between systems.
        # Sending blocks while the pipe is full, as it is while the worker starts.
        self._sender = ThreadPoolExecutor(1)
        self._numbers = count()
        self._running: set[int] = set()
        # A job that its owner has dropped disappears from here, and is then cancelled.
        self._jobs: WeakValueDictionary[int, _WorkerJob[Any]] = WeakValueDictionary()

    def start(self, function: Callable[..., Steps[T] | T], *arguments: Any) -> Job[T]:
        steps = steps_of(function, *arguments)
        if not self.is_on:
            return in_slices(steps)
        try:
            call = pickle.dumps((function, arguments))
        except (pickle.PicklingError, AttributeError, TypeError):  # It is a closure, for example.
            if not self.falls_back:
                raise
            return in_slices(steps)
        job = _WorkerJob(self, next(self._numbers), call, steps)
        self._jobs[job.number] = job
        self._hand_over(job)
        return job

    def warm_up(self, module: str) -> None:
        """Has the worker start and import a module now, so that a later job need not wait."""
        if self.is_on and self._ensure_process():
            self._send(worker_loop.Import(module))

    def _ensure_process(self) -> bool:
        """Starts the process if there is none. Returns whether there now is one."""
        if self.process:
            return True
        import multiprocessing

        context = multiprocessing.get_context("spawn")
        try:
            ours, theirs = context.Pipe()
            process = context.Process(target=worker_loop.serve, args=(theirs,), daemon=True)
            process.start()
        except OSError:
            return False
        theirs.close()  # Otherwise the worker's death would not end the pipe.
        self.process = process
        self._connection = ours
        return True

    def _hand_over(self, job: _WorkerJob[Any]) -> None:
        job.tries += 1
        if job.tries > _MOST_TRIES or not self._ensure_process():
            job.runs_here = True
            return
        self._running.add(job.number)
        self._send(worker_loop.Start(job.number, job.call))

    def _send(self, request: worker_loop.Request) -> None:
        # If this fails the worker is dead, which `collect` will notice.
        self._sender.submit(self._connection.send, request)

    def cancel(self, number: int) -> None:
        if number in self._running:
            self._running.remove(number)
            self._send(worker_loop.Cancel(number))

    def collect(self) -> None:
        """Takes in what the worker has answered, without waiting for more."""
        for number in self._running - set(self._jobs):
            self.cancel(number)
        try:
            while self.process and self._connection.poll():
                self._take(self._connection.recv())
        except (EOFError, OSError):
            self._replace_dead_process()

    def _take(self, answer: worker_loop.Answer) -> None:
        job = self._jobs.get(answer.number)
        if job is None or answer.number not in self._running:
            return
        match answer:
            case worker_loop.Progress(share=share):
                job.progress = share
            case worker_loop.Done(result=result):
                self._running.remove(job.number)
                job.result = result
                job.is_done = True
            case worker_loop.Failed():
                # Run here, it either works or raises with a traceback that can be logged.
                self._running.remove(job.number)
                job.runs_here = True

    def _replace_dead_process(self) -> None:
        unfinished = [job for number, job in self._jobs.items() if number in self._running]
        self._end_process()
        for job in unfinished:
            self._hand_over(job)

    def _end_process(self) -> None:
        self._running.clear()
        if self.process:
            self.process.kill()
            self.process.join()
            self.process = None
            self._sender.submit(self._connection.close)

    def stop(self) -> None:
        """Ends the process and frees its memory. Unfinished jobs go on in this one."""
        for job in self._jobs.values():
            if job.number in self._running:
                job.runs_here = True
        with suppress(OSError):
            self._end_process()


WORKER = Worker()


@overload
def in_worker(function: Callable[..., Steps[T]], *arguments: Any) -> Job[T]: ...
@overload
def in_worker(function: Callable[..., T], *arguments: Any) -> Job[T]: ...
def in_worker(function: Callable[..., Steps[T] | T], *arguments: Any) -> Job[T]:
    """Starts `function(*arguments)`, which must depend on nothing else and change nothing."""
    return WORKER.start(function, *arguments)
