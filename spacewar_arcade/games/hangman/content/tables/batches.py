"""Cuts reading into small steps, so that a window stays alive over a million words."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import TypeVar

from spacewar_arcade.engine.background import Steps, in_slices

T = TypeVar("T")
BATCH = 500  # lines or words in one step


def batches(items: Iterable[T]) -> Iterator[list[T]]:
    remaining = iter(items)
    while batch := list(islice(remaining, BATCH)):
        yield batch


def thinned(items: Sequence[T], count: int) -> Sequence[T]:
    """Returns at least that many items, evenly spread, or all of them if there are too few."""
    if len(items) <= count:
        return items
    return items[:: len(items) // count]


def as_part(steps: Steps[T], start: float, end: float) -> Steps[T]:
    """Does some steps as a part of a larger job, whose progress they take from `start` to `end`."""
    job = in_slices(steps)
    while not job.advance(0):
        yield start + job.progress * (end - start)
    return job.result
