"""What words mean, where a lexicon says."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.words.content.lexicons.source import part
from spacewar_arcade.games.words.content.lexicons.word_list import read_list_text
from spacewar_arcade.storage.problems import ProblemError

_DEFAULT = "english"


@dataclass(frozen=True)
class Definition:
    root: str  # the word that it is a form of, if any
    meaning: str


@lru_cache(maxsize=1)
def _lines(path: Path) -> bytes:
    try:
        return f"\n{read_list_text(path, [])}\n".encode()
    except ProblemError:  # `check` reports it
        return b""


def define(library: Library, lexicon_id: str, word: str) -> Definition | None:
    """A plain list borrows the English meanings, since most such lists are English."""
    is_plain = not part(library, lexicon_id, "words")
    path = part(library, _DEFAULT if is_plain else lexicon_id, "definitions")
    lines = _lines(path) if path else b""
    for spelling in (word.lower(), word):
        if (start := lines.find(f"\n{spelling}\t".encode())) >= 0:
            *roots, meaning = lines[start : lines.index(b"\n", start + 1)].decode().split("\t")[1:]
            return Definition("".join(roots).upper(), meaning)
    return None
