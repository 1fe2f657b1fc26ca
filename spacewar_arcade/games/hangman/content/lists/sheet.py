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


@dataclass
class Sheet:
    path: Path
    warnings: list[Problem] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    settings: dict[str, Setting] = field(default_factory=dict)

    def warn(self, line: int, message: Message) -> None:
        self.warnings.append(Problem(self.path, line, message, "warning"))

    def setting(self, name: str) -> str:
        return self.settings[name].value if name in self.settings else ""
