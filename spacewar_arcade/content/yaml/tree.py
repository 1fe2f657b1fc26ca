"""Holds the contents of a YAML file, with every part knowing its file and line."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self, TypeAlias, cast

from spacewar_arcade.i18n import Message
from spacewar_arcade.storage.problems import Problem, Severity


@dataclass(frozen=True)
class SourcePlace:
    path: Path
    line: int
    name: str  # the file's name in the library

    def problem(self, message: Message, severity: Severity = "error") -> Problem:
        return Problem(self.path, self.line, message, severity)


class Scalar(str):
    """Every value stays text until a model says what it is, so a ship named 007 keeps its zeros."""

    place: SourcePlace
    unquoted = ""  # as it stands in the file, with its line breaks; empty if it is in quotes
    comment = ""  # what follows it on its line, from “#” on
    unfolded = ""  # with the line breaks that YAML has turned into spaces; empty if there were none
    cut_off = ""  # a comment that stands where its own lines would have gone on
    is_before_comma = False  # whether it has no quotes, and a comma has ended it

    @property
    def lines(self) -> str:
        """Returns its text with every line break that the author typed."""
        return self.unfolded or self

    @classmethod
    def at(cls, text: str, place: SourcePlace) -> Self:
        scalar = cls(text)
        scalar.place = place
        return scalar


class Sequence(list["Node"]):
    def __init__(self, place: SourcePlace, items: Iterable["Node"] = ()) -> None:
        super().__init__(items)
        self.place = place


class Mapping(dict[str, "Node"]):
    def __init__(self, place: SourcePlace) -> None:
        super().__init__()
        self.place = place
        self.places: dict[str, SourcePlace] = {}

    def put(self, key: str, value: "Node", place: SourcePlace) -> None:
        self[key] = value
        self.places[key] = place

    def without(self, *keys: str) -> "Mapping":
        rest = Mapping(self.place)
        for key, value in self.items():
            if key not in keys:
                rest.put(key, value, self.places[key])
        return rest

    def section(self, key: str) -> "Mapping":
        """Returns the mapping under a key, or an empty one. Models complain of anything else."""
        value = self.get(key)
        return value if isinstance(value, Mapping) else Mapping(self.place)


Node: TypeAlias = Scalar | Sequence | Mapping | None


def merge(below: Mapping, above: Mapping) -> Mapping:
    """Mappings merge key by key; anything else in `above` replaces what was there."""
    merged = below.without()  # With no key left out, this is a copy.
    merged.place = above.place
    for key, value in above.items():
        old = below.get(key)
        if isinstance(old, Mapping) and isinstance(value, Mapping):
            value = merge(old, value)
        merged.put(key, value, above.places[key])
    return merged


def node_at(tree: Mapping, steps: Iterable[str | int]) -> Node:
    """Returns what the steps lead to, or None if they lead nowhere."""
    node: Any = tree
    for step in steps:
        try:
            node = node[step]
        except (LookupError, TypeError):
            return None
    return cast(Node, node)


def locate(tree: Mapping, steps: Iterable[str | int]) -> SourcePlace:
    """Returns the place that the steps lead to, or the last one on the way that exists."""
    node: Node = tree
    place = tree.place
    for step in steps:
        if isinstance(node, Mapping) and isinstance(step, str) and step in node:
            place = node.places[step]
            node = node[step]
        elif isinstance(node, Sequence) and isinstance(step, int) and step < len(node):
            node = node[step]
            place = place if node is None else node.place
        elif isinstance(node, Mapping) and step == 0:
            continue  # One entry may stand for a list of one.
        else:
            break
    return place
