"""Looks up what a word means, in a lexicon's definitions or in a player's own list."""

import re
import threading
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.words.content.lexicons.source import lexicon_file
from spacewar_arcade.games.words.content.lexicons.word_lines import DASH, WORD, are_anagrams
from spacewar_arcade.games.words.content.lexicons.word_list import read_list_text
from spacewar_arcade.games.words.rules.letters import fold, letters_of, without_brackets
from spacewar_arcade.games.words.rules.lexicon import LexiconName
from spacewar_arcade.games.words.rules.rule_file import DEFAULT_LEXICON
from spacewar_arcade.storage.problems import ProblemError

# This finds a word, a club's marks, the separator and the rest of the line.
_ENTRY = re.compile(rf'^"?({WORD})"?[$+^#*]*( *(?:{DASH}|[:|])|[\t ,;])(.*)', re.M)
_SMALL_LETTER = re.compile("[a-zà-ÿа-я]")
# This finds a run of lines that begin with the same two bytes.
_SAME_START = re.compile(rb"\n(?P<opening>..).*(?:\n(?P=opening).*)*")


@dataclass(frozen=True)
class Definition:
    root: str  # the word that it is a form of, if any
    meaning: str
    is_screened: bool = True  # A player's own list may hold meanings that are unfit.


def _text_or_nothing(path: Path) -> str:
    try:
        return read_list_text(path, warnings=[])
    except ProblemError:  # `check` reports it
        return ""


class _DefinitionIndex:
    """Searches lines that hold a word, its root and its meaning, with tabs between them."""

    def __init__(self, text: str, is_screened: bool) -> None:
        self._data = f"\n{text}\n".encode()
        self._is_screened = is_screened
        # For each pair of first bytes, this is the part of the data that has all such lines.
        self._spans: dict[bytes, tuple[int, int]] = {}
        for run in _SAME_START.finditer(self._data):
            start, _end = self._spans.get(run["opening"], run.span())
            self._spans[run["opening"]] = start, run.end()

    def find(self, word: str) -> Definition | None:
        data = self._data
        for spelling in (word.lower(), word):
            head = f"\n{spelling}\t".encode()
            span = self._spans.get(head[1:3], (0, 0))
            start = data.find(head, *span)
            if start >= 0:
                line = data[start : data.index(b"\n", start + 1)].decode()
                *roots, meaning = line.split("\t")[1:]
                return Definition("".join(roots).upper(), meaning, self._is_screened)
        return None


@lru_cache(maxsize=1)
def _lexicon_definitions(path: Path) -> _DefinitionIndex:
    return _DefinitionIndex(_text_or_nothing(path), is_screened=True)


def _is_meaning(word: str, text: str) -> bool:
    """Tells whether a text is a meaning, and not a count, a row of capitals or of anagrams."""
    if not _SMALL_LETTER.search(text):
        return False
    other_characters = set(text.lower()) - set(word.lower())
    has_other_letters = any(character.isalpha() for character in other_characters)
    return has_other_letters or not are_anagrams([word, *re.findall(WORD, text)])


@lru_cache(maxsize=1)
def _own_definitions(path: Path, letters: str, _digest: str) -> _DefinitionIndex:
    """Finds the meanings in a plain list. Single words between commas are not meanings."""
    lines = []
    has_clear_meaning = False
    for word, separator, rest in _ENTRY.findall(_text_or_nothing(path)):
        if not _is_meaning(word, rest):
            continue
        meaning = rest.lstrip('\t ,;"').rstrip('\t "')
        if separator not in " ,;" or re.search(r"\w \w", meaning):
            has_clear_meaning = True
        folded = fold(without_brackets(word), letters)
        lines.append(f"{folded}\t\t{' '.join(meaning.split())}")
    return _DefinitionIndex("\n".join(lines) if has_clear_meaning else "", is_screened=False)


def _definitions_file(library: Library, lexicon: LexiconName) -> Path | None:
    is_plain = not lexicon_file(library, lexicon.id, "words")
    return lexicon_file(library, DEFAULT_LEXICON if is_plain else lexicon.id, "definitions")


def read_definitions_ahead(library: Library, lexicon: LexiconName) -> None:
    """Spares the first word that is played the wait for them.

    A thread will do, since most of the work is unpacking, which lets go of the interpreter.
    """
    if path := _definitions_file(library, lexicon):
        threading.Thread(target=_lexicon_definitions, args=(path,), daemon=True).start()


def define(library: Library, lexicon: LexiconName, word: str) -> Definition | None:
    """Looks a spelt word up. Where a plain list gives no meaning, the English one is used."""
    if lexicon.path:
        letters = letters_of(lexicon.alphabet, lexicon.long_tiles)
        found = _own_definitions(Path(lexicon.path), letters, lexicon.digest).find(word)
        if found:
            return found
    path = _definitions_file(library, lexicon)
    return _lexicon_definitions(path).find(word) if path else None
