"""Reads a plain word list, however it was saved.

Lines that are one word are taken at once. The others are sorted by their form: a word with a note,
or a row of several words. What a row means depends on the rest of the file, so rows are settled
only after every line has been seen.
"""

import csv
import lzma
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from spacewar_arcade.games.words.content.lexicons import word_lines
from spacewar_arcade.games.words.rules.letters import (
    ENGLISH,
    LONGEST_WORD,
    capital,
    fold,
    without_brackets,
)
from spacewar_arcade.i18n import Message, cmsg, msg, nmsg
from spacewar_arcade.storage.problems import Problem, ProblemError
from spacewar_arcade.storage.text import decode, read_bytes

MAX_BYTES = 64_000_000
_MOST_WARNINGS = 10
_LONGEST_QUOTE = 40  # characters of a line in a warning
_WORDS_SHOWN = 20  # by `show`
_COMMENTS = ("#", ";", "//", "sep=")  # Excel reads a file's separator from the last
_WORD_TITLE = r"(?:words?|wort|mot|palabra)"
_OTHER_TITLE = (
    r"(?:d[eé]finitions?|definición|meanings?|bedeutung|significado|count|frequency|length)"
)
_HEADER = re.compile(rf'"?{_WORD_TITLE}"? *[,;\t] *"?{_OTHER_TITLE}\b.*', re.IGNORECASE)
_WORDS_SECOND_HEADER = re.compile(
    rf'\s*"?{_OTHER_TITLE}"? *(?P<separator>[,;\t]) *"?{_WORD_TITLE}"? *(?:[,;\t].*)?$',
    re.IGNORECASE | re.MULTILINE,
)
_LONGEST_PHRASE = 3  # words
_DOS_END_OF_FILE = "\x1a"
# These say which words of a row are taken.
_EVERY_WORD = slice(None)
_FIRST_WORD = slice(1)
_LATER_WORDS = slice(1, None)


def read_list_text(path: Path, warnings: list[Problem]) -> str:
    data = read_bytes(path, MAX_BYTES)
    if path.suffix.lower() == ".xz":
        unpacker = lzma.LZMADecompressor(memlimit=2 * MAX_BYTES)
        try:
            data = unpacker.decompress(data, MAX_BYTES)
        except lzma.LZMAError:
            data = b""
        if not unpacker.eof:
            why = cmsg(
                "the file is damaged, or unpacks to more than {limit} bytes", limit=MAX_BYTES
            )
            raise ProblemError(Problem(path, 1, why))
    return decode(data, path, warnings)


def read_words(
    path: Path, alphabet: str, warnings: list[Problem], longest: int = LONGEST_WORD
) -> list[str]:
    """Returns the playable words, folded into the alphabet.

    Some may come twice. A word keeps the brackets that mark its tiles.
    """
    text = read_list_text(path, warnings).strip(_DOS_END_OF_FILE)
    if header := _WORDS_SECOND_HEADER.match(text):
        text = _second_column(text, header)
    is_one_row = not header and _is_one_row(text)
    if is_one_row:
        text = _one_word_a_line(text)
    folded = fold(text, alphabet)
    # Most lists are nothing but plain words, and those are found in one quick search.
    plain = re.findall(f"^[{re.escape(alphabet)}]{{2,{longest}}}$", folded, re.MULTILINE)
    reader = _LineReader(alphabet, longest)
    other_lines = list(_other_lines(text, folded, alphabet))
    if plain and len(other_lines) == 1:
        number, line = other_lines[0]
        if _is_title(line, text):
            reader.skip(number, line)
            other_lines.clear()
    for number, line in other_lines:
        reader.read(1 if is_one_row else number, line)
    reader.settle_rows(plain_word_count=len(plain))
    warnings += reader.warnings(path)
    return plain + reader.words


def _second_column(text: str, header: re.Match[str]) -> str:
    """Returns the words of a table whose header puts them second, each on the line that it had."""
    words = [""] * header[0].count("\n")
    for line in text[header.end() :].split("\n"):
        try:
            [cells] = csv.reader([line], delimiter=header["separator"], skipinitialspace=True)
        except csv.Error:  # The line is then read, or warned of, as in any other list.
            cells = []
        words.append(cells[1] if len(cells) > 1 else line)
    return "\n".join(words)


def _is_one_row(text: str) -> bool:
    """Tells whether the whole file is one line of words, and not one word with its meaning."""
    line = text.strip()
    if "\n" in line or line.startswith("#"):
        return False
    has_one_dash = len(re.findall(rf"{word_lines.DASH}|[:|]\s", line)) == 1
    return not (has_one_dash and word_lines.first_word(line))


def _is_title(line: str, text: str) -> bool:
    """Tells whether a line is a title such as “Animals - week 1”, and no word with its meaning."""
    word = word_lines.first_word(line) or ""
    return word.istitle() and " " in line and text.lstrip().startswith(line)


def _one_word_a_line(row: str) -> str:
    row = row.strip()
    if row.startswith("[") and row.endswith("]") and "]" not in row[:-1]:  # a list in JSON
        row = row[1:-1]
    return re.sub(r"[\s,;|]+", "\n", row)


def _other_lines(text: str, folded: str, alphabet: str) -> Iterator[tuple[int, str]]:
    """Yields the lines that hold more than a plain word, as written, with their numbers."""
    letters = re.escape(alphabet)
    lines: list[str] = []
    index = 0
    counted_to = 0
    # This finds each line with a character from outside the alphabet.
    for found in re.finditer(f"^[{letters}]*[^{letters}\n].*", folded, re.MULTILINE):
        index += folded.count("\n", counted_to, found.start())
        counted_to = found.start()
        # The text is split only if needed, which for most lists is never.
        if not lines:
            lines = text.split("\n")
        line = lines[index].strip()
        is_comment = line.startswith(_COMMENTS) or _HEADER.fullmatch(line)
        if line.strip(",;\t") and not is_comment:
            yield index + 1, line.strip(",;|\t ")


@dataclass(frozen=True, slots=True)
class _Row:
    """A line of several words. Whether they all count depends on the other lines."""

    number: int
    line: str
    words: list[str]


class _LineReader:
    """Sorts the lines that are not plain words by their form, and then takes their words."""

    def __init__(self, alphabet: str, longest: int) -> None:
        self._alphabet = alphabet
        self._longest = longest
        self.words: list[str] = []
        self._anagram_rows: list[_Row] = []  # such as “east eats seat”
        self._column_rows: list[_Row] = []  # such as “cat, dog, hen”
        self._spaced_rows: list[_Row] = []  # such as “cat dog hen”
        self._single_word_count = 0
        self._noted_word_count = 0  # of lines such as “cat, a small animal”
        self._skipped: list[tuple[int, str]] = []
        self._doubts: list[tuple[int, Message]] = []

    def read(self, number: int, line: str) -> None:
        entry = word_lines.without_numbering(line)
        row = word_lines.words_in_any_row(entry)
        if row and word_lines.are_anagrams(row):
            self._anagram_rows.append(_Row(number, line, row))
        elif row and (columns := self._playable_columns(entry)):
            self._column_rows.append(_Row(number, line, columns))
        elif word := word_lines.first_word(entry):
            self._add(word, number, line)
            self._single_word_count += 1
            if word_lines.has_columns(entry):
                self._noted_word_count += 1
        elif row and ":" not in entry:
            self._spaced_rows.append(_Row(number, line, row))
        else:
            self.skip(number, line)

    def skip(self, number: int, line: str) -> None:
        self._skipped.append((number, line))

    def _playable_columns(self, entry: str) -> list[str]:
        """Returns a row's words, or none if one is in another alphabet and so a translation."""
        columns = word_lines.words_in_columns(entry)
        letters = fold(without_brackets("".join(columns)), self._alphabet)
        return columns if self._is_in_alphabet(letters) else []

    def _is_in_alphabet(self, letters: str) -> bool:
        return not letters.strip(self._alphabet)

    def _add(self, written: str, number: int, line: str) -> None:
        word = fold(written, self._alphabet)
        letters = without_brackets(word)
        # Unless tiles can be long, this is an ending that may be left out, as in “cat[s]”.
        is_ending = written.endswith("]") and written.islower() and self._longest <= LONGEST_WORD
        if is_ending or not self._is_in_alphabet(letters):
            self.skip(number, line)
        elif 2 <= len(letters) <= self._longest:
            self.words.append(word)

    def _add_rows(self, rows: list[_Row], part: slice = _EVERY_WORD) -> None:
        for row in rows:
            for word in row.words[part]:
                self._add(word, row.number, word)

    def settle_rows(self, plain_word_count: int) -> None:
        """Decides which words of the rows count, now that every line has been seen."""
        self._single_word_count += plain_word_count
        self._read_anagram_rows()
        self._read_column_rows()
        if self._are_spaced_rows_words():
            self._add_rows(self._spaced_rows)
        else:
            self._skipped += [(row.number, row.line) for row in self._spaced_rows]

    def _read_anagram_rows(self) -> None:
        """Adds the rows of anagrams, without the key that starts a row like “AEST east seat”."""
        rows = self._anagram_rows
        firsts = [row.words[0].upper() for row in rows]
        are_in_order = all(list(first) == sorted(first) for first in firsts)
        if len(rows) > 1 and are_in_order and not self._single_word_count:
            why = msg("each line starts with its letters in order, which are not read as a word")
            self._doubts.append((rows[0].number, why))
            self._add_rows(rows, _LATER_WORDS)
        else:
            self._add_rows(rows)

    def _read_column_rows(self) -> None:
        """Adds all words of uneven rows. Of even ones, which may hold meanings, adds the first."""
        rows = self._column_rows
        self._add_rows(rows, _FIRST_WORD)
        # Where most such lines are a word and a note, the other columns are notes too.
        if len(rows) <= self._noted_word_count:
            return
        anagrams = [row for row in self._anagram_rows if word_lines.has_columns(row.line)]
        row_lengths = {len(row.words) for row in (*rows, *anagrams)}
        if len(row_lengths) > 1:
            self._add_rows(rows, _LATER_WORDS)
        else:
            why = msg(
                "only the first word of each line is read; to play them all, give each its own line"
            )
            self._doubts.append((rows[0].number, why))

    def _are_spaced_rows_words(self) -> bool:
        """Tells whether rows with spaces are words, and not phrases or words with meanings."""
        rows = self._spaced_rows
        # A word of one letter, such as “a”, gives a sentence away.
        if any(len(word) == 1 for row in rows for word in row.words):
            return False
        longest_row = max((len(row.words) for row in (*rows, *self._anagram_rows)), default=0)
        # Pairs may be phrases, such as “ice cream”.
        if longest_row <= 2:
            return False
        # One row alone is too little to go by.
        is_mostly_rows = len(rows) + len(self._anagram_rows) > max(1, self._single_word_count)
        if is_mostly_rows:
            return all(row.line.isupper() for row in rows) or _are_orderly(rows)
        # Among single words, rows count only if one is too long to be a phrase.
        return any(len(row.words) > _LONGEST_PHRASE for row in rows) and _are_orderly(rows)

    def warnings(self, path: Path) -> list[Problem]:
        found = list(self._doubts)
        skipped = sorted(self._skipped)
        for number, line in skipped[:_MOST_WARNINGS]:
            why = msg(
                "“{word}” is skipped: it is not one word of the alphabet",
                word=line[:_LONGEST_QUOTE],
            )
            found.append((number, why))
        if more := skipped[_MOST_WARNINGS:]:
            why = nmsg("{count} more line is skipped", "{count} more lines are skipped", len(more))
            number, _line = more[0]
            found.append((number, why))
        return [Problem(path, number, why, "warning") for number, why in found]


def _are_orderly(rows: list[_Row]) -> bool:
    """Tells whether the words are in alphabetical order, or of one length in each row."""
    words = [word.upper() for row in rows for word in row.words]
    if words == sorted(words):
        return True
    return all(len(set(map(len, row.words))) == 1 for row in rows)


def describe_list(path: Path, warnings: list[Problem]) -> dict[str, object]:
    """Describes a list for `check` and `show`, taking its own letters as the alphabet."""
    characters = set(read_list_text(path, warnings=[]))
    letters = {capital(character) for character in characters if character.isalpha()}
    alphabet = "".join(sorted(letters)) or ENGLISH
    words = sorted(set(read_words(path, alphabet, warnings)))
    if not words:
        raise no_words(path)
    return {
        "count": len(words),
        "letters": "".join(sorted(set(without_brackets("".join(words))))),
        "first": words[:_WORDS_SHOWN],
    }


def no_words(path: Path) -> ProblemError:
    why = cmsg(
        "no word here can be played; a list has a word a line, of 2 to {most} letters",
        most=LONGEST_WORD,
    )
    return ProblemError(Problem(path, 1, why))
