"""Reading goes in small steps, so that a window stays alive over a list of a million words."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

from spacewar_arcade.engine.background import Steps

T = TypeVar("T")
BATCH = 500  # lines or words in one step


def batches(items: Iterable[T]) -> Iterator[list[T]]:
    remaining = iter(items)
    while batch := list(islice(remaining, BATCH)):
        yield batch


def as_part(steps: Steps[T], start: float, end: float) -> Steps[T]:
    """Makes some steps the stretch of a larger job from one share to another."""
    while True:
        try:
            share = next(steps)
        except StopIteration as done:
            result: T = done.value
            return result
        yield start + share * (end - start)
