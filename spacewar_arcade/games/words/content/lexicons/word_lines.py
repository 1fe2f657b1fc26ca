"""Tells whether a line of a word list is a word with something beside it, or a row of words."""

import re

from spacewar_arcade.games.words.rules.letters import LONGEST_TILE, without_brackets

_LETTER = r"[^\W\d_]"
# Brackets make one tile of what they hold, as in KÖZ[S]ÉG or [CH]ICO.
WORD = rf"(?:{_LETTER}+|{_LETTER}*(?:\[{_LETTER}{{1,{LONGEST_TILE}}}\]{_LETTER}*)+)"
# A hyphen needs a space beside it, or it would split “x-ray”.
DASH = r"(?:[ \xa0]-{1,3}>?|-{1,3}>?[ \xa0]|--|[–—→]|=>?)"
_NUMBER_OR_BULLET = re.compile(r"\d+[.):]?[\s,;]+|[-*•–]\s+")
_CLUB_MARKS = "#$+^*"  # which say that a word is new, or only in one club's list
_BESIDE_A_WORD = (
    r"[\t,;#/|:].*",  # more columns, a comment or a meaning
    r"[$+^*]+(?:\s.*)?",
    r"\s\d.*",  # a count
    rf"{DASH}.*",
    r"\s[(\[].*",  # a note in brackets
)
_WORD_AND_MORE = re.compile(rf"""["']?(?P<word>{WORD})["']?\s*(?:{"|".join(_BESIDE_A_WORD)})?""")
_LABEL_AND_ROW = re.compile(rf"{WORD} *:\s*{WORD}(?:\s*[,;]\s*{WORD})+|{_LETTER} *:.*")
_BETWEEN_CELLS = re.compile(r"[,;\t|]")
_BETWEEN_WORDS = re.compile(rf"{DASH}|[\s,;|/:]")
_ONE_WORD = re.compile(WORD)


def without_numbering(line: str) -> str:
    numbering = _NUMBER_OR_BULLET.match(line)
    return line[numbering.end() :] if numbering else line


def _word_before_meaning(line: str) -> str | None:
    """Reads a line as Zyzzyva writes it: a word in capitals, and a meaning in small letters."""
    word, _space, meaning = line.partition(" ")
    if word.isupper() and meaning != meaning.upper() and _ONE_WORD.fullmatch(word):
        return word
    return None


def first_word(line: str) -> str | None:
    """Returns a line's first word, if the rest is only a count, a note or a meaning."""
    if word := _word_before_meaning(line):
        return word
    if _LABEL_AND_ROW.fullmatch(line):  # as in “Animals: cat, dog”
        return None
    found = _WORD_AND_MORE.fullmatch(line)
    return found["word"] if found else None


def _as_words(parts: list[str]) -> list[str]:
    """Returns the parts if there are several and each is one word, and otherwise nothing."""
    words = []
    for part in parts:
        word = part.strip(" \"'").rstrip(_CLUB_MARKS)
        if not word:
            continue
        if not _ONE_WORD.fullmatch(word):
            return []
        words.append(word)
    return words if len(words) > 1 else []


def has_columns(line: str) -> bool:
    return bool(_BETWEEN_CELLS.search(line))


def words_in_columns(line: str) -> list[str]:
    """Returns the words of a row that has commas, semicolons, tabs or bars, or several dashes."""
    if has_columns(line):
        return _as_words(_BETWEEN_CELLS.split(line))
    words = _as_words(re.split(DASH, line))
    return words if len(words) > 2 else []  # one dash comes before a meaning


def words_in_any_row(line: str) -> list[str]:
    if _word_before_meaning(line):
        return []
    if "/" in line and not (line.isupper() or line.islower()):  # a spelling checker's “cat/SM”
        return []
    return _as_words(_BETWEEN_WORDS.split(line))


def are_anagrams(words: list[str]) -> bool:
    """Tells whether the words have the same letters. A repeat such as “bye bye” does not count."""
    if len(set(map(len, words))) > 1 and "[" not in "".join(words):
        return False  # This is the usual answer, and quick to find.
    spellings = {without_brackets(word).upper() for word in words}
    letters = {"".join(sorted(spelling)) for spelling in spellings}
    return len(spellings) > 1 and len(letters) == 1
