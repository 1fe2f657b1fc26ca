"""The file behind the board editor."""

from dataclasses import dataclass
from pathlib import Path

from spacewar_arcade.games.words.content.rule_editing import with_rules
from spacewar_arcade.games.words.content.rule_reader import MAX_BYTES, parse_rules
from spacewar_arcade.games.words.rules.rule_file import RuleFile
from spacewar_arcade.storage.files import write_atomically
from spacewar_arcade.storage.text import decode, encoding_of, read_bytes


@dataclass(frozen=True)
class BoardFile:
    """A rule file as it was when it was last read or written."""

    path: Path
    text: str
    rules: RuleFile
    encoding: str
    line_end: str

    @classmethod
    def read(cls, path: Path) -> "BoardFile":
        data = read_bytes(path, MAX_BYTES)
        text = decode(data, path, warnings=[])
        line_end = "\r\n" if b"\r" in data else "\n"
        rules, _line = parse_rules(text, path, warnings=[])
        return cls(path, text, rules, encoding_of(data), line_end)

    def saved_as(self, path: Path, rules: RuleFile) -> "BoardFile":
        """Writes those rules there, with this file's comments, layout and encoding."""
        text = with_rules(self.text, self.path, rules).replace("\n", self.line_end)
        try:
            write_atomically(path, text.encode(self.encoding))
        except UnicodeError:  # a new name has letters that the old encoding lacks
            write_atomically(path, text.encode())
        return BoardFile.read(path)
