"""What a screen tells the help dialog about itself."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Topic:
    icon: str
    title: object
    text: object


@dataclass(frozen=True)
class Page:
    title: str
    topics: Sequence[Topic] = ()
    keys: Sequence[tuple[str, str]] = ()  # Each is a key's name, and what it does.
