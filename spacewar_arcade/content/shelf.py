"""A collection of content, by id or path: what can be played, and why the rest cannot."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from spacewar_arcade.storage.problems import InputError, Problem, ProblemError

T = TypeVar("T")


@dataclass
class Shelf(Generic[T]):
    playable: dict[str, T] = field(default_factory=dict)
    broken: dict[str, tuple[Problem, ...]] = field(default_factory=dict)

    @classmethod
    def of(cls, names: Iterable[str], read: Callable[[str], T]) -> "Shelf[T]":
        """A broken file stops no other."""
        shelf = cls()
        for name in names:
            shelf.add(name, read)
        return shelf

    def add(self, name: str, read: Callable[[str], T]) -> T | None:
        """A name that leads nowhere, such as that of a file since moved, is left out."""
        try:
            self.playable[name] = read(name)
        except ProblemError as error:
            self.broken[name] = error.problems
        except InputError:
            pass
        return self.playable.get(name)

    def in_order(self, key: Callable[[T], Any]) -> "Shelf[T]":
        return Shelf(dict(sorted(self.playable.items(), key=lambda one: key(one[1]))), self.broken)

    def first_of(self, *wanted: str | None) -> str:
        """The first that is playable, in any letter case; else any that is, or nothing."""
        known = {name.lower(): name for name in self.playable} | {own: own for own in self.playable}
        found = (known.get(name) or known.get(name.lower()) for name in wanted if name)
        return next(filter(None, found), next(iter(self.playable), ""))

    @property
    def problems(self) -> list[Problem]:
        return list(dict.fromkeys(one for found in self.broken.values() for one in found))
