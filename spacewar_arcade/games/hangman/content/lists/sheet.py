"""What a file says, in any of the formats, before its words are checked."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from spacewar_arcade.i18n import Message
from spacewar_arcade.storage.problems import Problem


class Entry(NamedTuple):
    line: int
    word: str
    hint: str


class Setting(NamedTuple):
    line: int
    value: str


class Layout(NamedTuple):
    """How rows become words: as the reader guessed, or as was chosen in the editor."""

    words: tuple[int, ...] = (0,)  # columns
    hint: int | None = 1
    heading: int = 0  # how many rows at the top are no words
    at_spaces: bool = False  # whether a cell holds several words


@dataclass
class Sheet:
    path: Path
    warnings: list[Problem] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    settings: dict[str, Setting] = field(default_factory=dict)
    own_columns: set[int] = field(default_factory=set)  # Anki's, of tags and the like
    rows: list[tuple[int, list[str]]] = field(default_factory=list)  # each with its line
    layout: Layout = field(default_factory=Layout)
    doubts: list[Problem] = field(default_factory=list)  # those warnings that a layout settles

    def doubt(self, line: int, message: Message) -> None:
        self.warn(line, message)
        self.doubts.append(self.warnings[-1])

    def warn(self, line: int, message: Message) -> None:
        self.warnings.append(Problem(self.path, line, message, "warning"))

    def setting(self, name: str) -> str:
        return self.settings[name].value if name in self.settings else ""
