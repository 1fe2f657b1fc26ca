"""What words mean, where a lexicon says."""

import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.words.content.lexicons.source import part
from spacewar_arcade.games.words.content.lexicons.word_list import read_list_text
from spacewar_arcade.games.words.rules.letters import fold, letters_of
from spacewar_arcade.games.words.rules.lexicon import LexiconName
from spacewar_arcade.storage.problems import ProblemError

_DEFAULT = "english"
# A word, and then a meaning: anything with small letters in it, so no count or row of capitals.
_ENTRY = re.compile(r'^"?([^\W\d_]+)"?[$+^#]*([\t ,;])[\t ,;"]*(.*[a-zà-ÿа-я].*?)["\s]*$', re.M)


@dataclass(frozen=True)
class Definition:
    root: str  # the word that it is a form of, if any
    meaning: str
    is_screened: bool = True  # false for one from a player's list


def _text(path: Path) -> str:
    try:
        return read_list_text(path, [])
    except ProblemError:  # `check` reports it
        return ""


@lru_cache(maxsize=1)
def _lines(path: Path) -> bytes:
    return f"\n{_text(path)}\n".encode()


@lru_cache(maxsize=1)
def _own_lines(path: Path, letters: str, _digest: str) -> bytes:
    """A plain list's meanings. Single words with commas between are rows of words, and none."""
    entries = _ENTRY.findall(_text(path))
    if not any(mark == "\t" or re.search(r"\w \w", meaning) for _, mark, meaning in entries):
        return b""
    lines = (f"{fold(word, letters)}\t\t{' '.join(own.split())}" for word, _, own in entries)
    return "\n".join(("", *lines, "")).encode()


@lru_cache(maxsize=16)  # the panel asks again at every move
def _found(lines: bytes, word: str, is_screened: bool) -> Definition | None:
    for spelling in (word.lower(), word):
        if (start := lines.find(f"\n{spelling}\t".encode())) >= 0:
            *roots, meaning = lines[start : lines.index(b"\n", start + 1)].decode().split("\t")[1:]
            return Definition("".join(roots).upper(), meaning, is_screened)
    return None


def define(library: Library, lexicon: LexiconName, word: str) -> Definition | None:
    """Of a word as it is spelt. Where a plain list says nothing, it borrows the English meaning."""
    letters = letters_of(lexicon.alphabet, lexicon.long_tiles)
    own = _own_lines(Path(lexicon.path), letters, lexicon.digest) if lexicon.path else b""
    is_plain = not part(library, lexicon.id, "words")
    path = part(library, _DEFAULT if is_plain else lexicon.id, "definitions")
    return _found(own, word, False) or _found(_lines(path) if path else b"", word, True)
