"""Cuts reading into small steps, so that a window stays alive over a million words."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

from spacewar_arcade.engine.background import Steps, in_slices

T = TypeVar("T")
BATCH = 500  # lines or words in one step


def batches(items: Iterable[T]) -> Iterator[list[T]]:
    remaining = iter(items)
    while batch := list(islice(remaining, BATCH)):
        yield batch


def as_part(steps: Steps[T], start: float, end: float) -> Steps[T]:
    """Does some steps as the stretch of a larger job from one share to another."""
    job = in_slices(steps)
    while not job.advance(0):
        yield start + job.progress * (end - start)
    return job.result
