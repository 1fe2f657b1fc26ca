"""The file behind the board editor, which someone may be editing by hand as well."""

import os
from dataclasses import dataclass
from pathlib import Path

from spacewar_arcade.games.words.content.rule_editing import Clash, merged, with_rules
from spacewar_arcade.games.words.content.rule_reader import MAX_BYTES, parse_rules
from spacewar_arcade.games.words.rules.rule_file import RuleFile
from spacewar_arcade.storage.files import free_name, write_atomically
from spacewar_arcade.storage.problems import ProblemError
from spacewar_arcade.storage.text import decode, encoding_of, read_bytes


@dataclass(frozen=True)
class BoardFile:
    """As it was when it was last read or written."""

    path: Path
    text: str
    rules: RuleFile
    encoding: str
    line_end: str

    @classmethod
    def read(cls, path: Path) -> "BoardFile":
        data = read_bytes(path, MAX_BYTES)
        text, line_end = decode(data, path, []), "\r\n" if b"\r" in data else "\n"
        return cls(path, text, parse_rules(text, path, [])[0], encoding_of(data), line_end)

    def saved_as(self, path: Path, rules: RuleFile) -> "BoardFile":
        """Keeps changes made outside. Where they clash with `rules`, it takes a new name."""
        source = self
        if os.path.isfile(self.path):
            try:
                today = BoardFile.read(self.path)
                source, rules = today, merged(self.rules, rules, today.rules)
            except (Clash, ProblemError):
                if path == self.path:
                    path = free_name(path.parent, f"{path.stem}-", ".ini")
        text = with_rules(source.text, source.path, rules).replace("\n", source.line_end)
        try:
            write_atomically(path, text.encode(source.encoding))
        except UnicodeError:  # a new name has letters that the old encoding lacks
            write_atomically(path, text.encode())
        return BoardFile.read(path)
