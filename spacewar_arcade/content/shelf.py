"""Collects content by id or path, with what can be played and why the rest cannot."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from spacewar_arcade.content.headings import FileHeading
from spacewar_arcade.i18n import Text
from spacewar_arcade.storage.problems import InputError, Problem, ProblemError

T = TypeVar("T")
FEW = 16  # files, which take about a second to read


@dataclass
class Shelf(Generic[T]):
    playable: dict[str, T] = field(default_factory=dict)
    broken: dict[str, tuple[Problem, ...]] = field(default_factory=dict)
    # These two are set by `listing`. The headings are of all that is on offer, read or not.
    headings: dict[str, FileHeading] = field(default_factory=dict)
    reader: Callable[[str], T] | None = field(default=None, compare=False, repr=False)

    @classmethod
    def listing(
        cls, headings: Mapping[str, FileHeading | None], read: Callable[[str], T], few: int = FEW
    ) -> "Shelf[T]":
        """A few files are read at once. Of more, each is read when it is first asked for.

        A file with no heading has a fault, and is read at once so that it can be named.
        """
        offered = {name: heading for name, heading in headings.items() if heading}
        names = sorted(offered, key=lambda name: offered[name].order)
        in_order = {name: offered[name] for name in names}
        shelf = cls(headings=in_order, reader=read)
        for name in headings:
            if name not in offered:
                shelf.add(name, read)
        for name in list(in_order):
            # Even of many, files are read until one proves playable.
            if len(offered) <= few or not shelf.playable:
                shelf.get(name)
        return shelf

    def get(self, name: str) -> T | None:
        """Reads an entry if need be. One that turns out not to be playable is no longer offered."""
        is_unread = name in self.headings and name not in self.playable
        if is_unread and self.reader:
            entry = self.add(name, self.reader)
            if entry is None:
                del self.headings[name]
        return self.playable.get(name)

    @property
    def titles(self) -> dict[str, Text]:
        """Returns the names that a listing offers, in their order."""
        return {name: heading.name for name, heading in self.headings.items()}

    @classmethod
    def of(cls, names: Iterable[str], read: Callable[[str], T]) -> "Shelf[T]":
        """Reads all the names at once. A broken file stops no other."""
        shelf = cls()
        for name in names:
            shelf.add(name, read)
        return shelf

    def add(self, name: str, read: Callable[[str], T]) -> T | None:
        """Reads one entry. A name that leads nowhere, such as a moved file's, is left out."""
        try:
            self.playable[name] = read(name)
        except ProblemError as error:
            self.broken[name] = error.problems
        except InputError:
            pass
        return self.playable.get(name)

    def only(self, is_wanted: Callable[[str], bool]) -> "Shelf[T]":
        """Returns a part of a listing."""
        headings = {name: heading for name, heading in self.headings.items() if is_wanted(name)}
        playable = {name: self.playable[name] for name in headings if name in self.playable}
        return Shelf(playable, headings=headings, reader=self.reader)

    def in_order(self, key: Callable[[T], Any]) -> "Shelf[T]":
        names = sorted(self.playable, key=lambda name: key(self.playable[name]))
        return Shelf({name: self.playable[name] for name in names}, self.broken)

    def first_playable(self, *wanted: str | None) -> str:
        """Returns the first wanted name that is playable, ignoring case, or else any that is."""
        names = [*self.headings, *self.playable]
        # An exact spelling wins over one that differs in its capitals.
        known = {name.lower(): name for name in names} | {name: name for name in names}
        preferred = [known.get(name) or known.get(name.lower()) for name in wanted if name]
        for name in (*preferred, *names):
            if name and self.get(name) is not None:
                return name
        return ""

    @property
    def problems(self) -> list[Problem]:
        return list(dict.fromkeys(problem for found in self.broken.values() for problem in found))
