"""Works out which key reveals which letter of a word."""

import unicodedata
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

_HANGUL_KEY = "ㄱ"
JOINERS = "\u200c\u200d"  # They shape the letters around them, and take no place of their own.
# Thai, Lao and Armenian each type a pair of signs as one letter, which is played as the pair.
COMPOUND_LETTERS = {
    letter: unicodedata.normalize("NFKC", letter) for letter in "\u0e33\u0eb3\u0587"
}


# Keyboards and word processors differ in their apostrophes and hyphens.
_APOSTROPHES = "\u2018\u2019\u02bb\u02bc\u00b4`"
_HYPHENS = "\u2010\u2011\u2013\u2014"
PLAIN_SIGNS = dict.fromkeys(_APOSTROPHES, "'") | dict.fromkeys(_HYPHENS, "-")


class LetterCell(NamedTuple):
    """One place of a word. A space or a hyphen has no key, and shows from the start."""

    shown: str
    key: str


def bare(letter: str) -> str:
    """Returns a letter without its accents."""
    parts = unicodedata.normalize("NFD", letter)
    return parts[0] if all(map(is_mark, parts[1:])) else letter


def is_mark(character: str) -> bool:
    return unicodedata.category(character).startswith("M")


def _as_jamo(syllable: str) -> str:
    """Takes a Korean syllable apart into its letters, so that each gets a place of its own."""
    if not unicodedata.name(syllable, "").startswith("HANGUL SYLLABLE"):
        return syllable
    names = (unicodedata.name(part).split()[-1] for part in unicodedata.normalize("NFD", syllable))
    return "".join(unicodedata.lookup(f"HANGUL LETTER {name}") for name in names)


@dataclass(frozen=True)
class Alphabet:
    letters: str  # the keyboard, in lower case
    vowels: str
    spelled: tuple[tuple[str, str], ...] = ()  # œ is played as o and e
    capitals: tuple[tuple[str, str], ...] = ()  # where they are not the usual ones
    alike: tuple[str, ...] = ()  # a key, and the letters that it reveals too
    shows_small: bool = False  # whether a word shows as it is written, and not in capitals

    @cached_property
    def _lowering(self) -> dict[int, str]:
        # Python lowers İ to two characters.
        return {ord("İ"): "i"} | {ord(capital): small for small, capital in self.capitals}

    @cached_property
    def _spelling(self) -> dict[int, str]:
        pairs = (*COMPOUND_LETTERS.items(), *self.spelled)
        left_out = dict.fromkeys(map(ord, JOINERS), "")
        return left_out | {ord(letter): spelling for letter, spelling in pairs}

    @cached_property
    def _cells(self) -> dict[str, LetterCell]:
        """Holds the cell of each character met so far, since a long list repeats them all."""
        return {}

    def lower(self, text: str) -> str:
        if _HANGUL_KEY in self.letters:
            text = "".join(map(_as_jamo, text))
        return text.translate(self._lowering).lower().translate(self._spelling)

    def upper(self, letter: str) -> str:
        """Returns a letter as it is shown, which is usually as a capital."""
        if self.shows_small:
            return letter
        capital = dict(self.capitals).get(letter) or letter.upper()
        return capital if len(capital) == 1 else letter  # ß stays ß, not SS

    def key(self, typed: str) -> str | None:
        """Returns the key that a letter stands for, in either case and with any accent."""
        cells = self.cells(unicodedata.normalize("NFC", typed))
        key = cells[0].key if len(cells) == 1 else ""
        return key if key and key in self.letters else None

    def cells(self, word: str) -> list[LetterCell]:
        cells: list[LetterCell] = []
        for character in self.lower(word):
            if character not in self._cells:
                if is_mark(character):  # It shares the place of the letter before it.
                    if cells:
                        cells[-1] = LetterCell(cells[-1].shown + character, cells[-1].key)
                    continue
                self._cells[character] = self._cell(character)
            cells.append(self._cells[character])
        if self.shows_small and len(cells) == len(word) and not word.isupper():
            return [LetterCell(letter, cell.key) for letter, cell in zip(word, cells, strict=True)]
        return cells

    def _cell(self, character: str) -> LetterCell:
        if not character.isalpha():
            return LetterCell(character, "")
        key = character if character in self.letters else bare(character)
        for group in self.alike:
            if key in group:
                key = group[0]
                break
        return LetterCell(self.upper(character), key)

    def places_of(self, key: str, word: str) -> tuple[int, ...]:
        """Returns the places in a word that a key reveals."""
        return tuple(place for place, needed in enumerate(self.keys(word)) if needed == key)

    def shown_letters(self, word: str) -> list[str]:
        return [cell.shown for cell in self.cells(word)]

    def keys(self, word: str) -> str:
        """Returns a key for each place of a word, and a space where it needs none."""
        return "".join(cell.key or " " for cell in self.cells(word))
