"""A piece of slow work under way, and running one a slice at a time in this process."""

import math
import time
from collections.abc import Callable, Generator
from typing import Any, Generic, TypeAlias, TypeVar

T = TypeVar("T")
Steps: TypeAlias = Generator[Any, None, T]


class Job(Generic[T]):
    result: T  # It is there once `is_done` is true.

    def __init__(self) -> None:
        self.progress = 0.0  # the share that is done, if the work tells it
        self.is_done = False

    def advance(self, seconds: float) -> bool:
        """Takes up to about that long, and returns `is_done`. It raises what the work raises."""
        raise NotImplementedError

    def cancel(self) -> None:
        """Stops the work. The job is not to be advanced again."""
        raise NotImplementedError


class _SlicedJob(Job[T]):
    def __init__(self, steps: Steps[T]) -> None:
        super().__init__()
        self._steps = steps

    def advance(self, seconds: float) -> bool:
        deadline = time.perf_counter() + seconds
        # At least one step is taken, however short the slice.
        while not self.is_done:
            try:
                share = next(self._steps)
            except StopIteration as end:
                self.result = end.value
                self.is_done = True
                break
            if isinstance(share, int | float):
                self.progress = share
            if time.perf_counter() >= deadline:
                break
        return self.is_done

    def cancel(self) -> None:
        self._steps.close()


def in_slices(steps: Steps[T]) -> Job[T]:
    """Starts work that needs this process's own objects. It runs only while it is advanced."""
    return _SlicedJob(steps)


def finish(steps: Steps[T]) -> T:
    """Does all of the work now, for a caller with no window to keep alive."""
    job = in_slices(steps)
    job.advance(math.inf)
    return job.result


def steps_of(function: Callable[..., Steps[T] | T], *arguments: Any) -> Steps[T]:
    """Calls a function that either returns its result or is a generator."""
    answer = function(*arguments)
    if isinstance(answer, Generator):
        result: T = yield from answer
        return result
    return answer
