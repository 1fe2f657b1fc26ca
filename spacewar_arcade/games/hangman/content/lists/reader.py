"""Makes a playable word list of a file, and reports each line that it leaves out."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from spacewar_arcade.content.appearance.typefaces import Fonts, no_font_for
from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.background import Steps, finish
from spacewar_arcade.games.hangman.content.lists import languages as list_languages
from spacewar_arcade.games.hangman.content.lists.hint_pictures import checked_pictures
from spacewar_arcade.games.hangman.content.lists.kvtml import read_kvtml
from spacewar_arcade.games.hangman.content.lists.languages import Languages
from spacewar_arcade.games.hangman.content.lists.list_alphabet import (
    choose_alphabet,
    choose_language,
)
from spacewar_arcade.games.hangman.content.lists.table import read_table
from spacewar_arcade.games.hangman.content.lists.words import checked_entry
from spacewar_arcade.games.hangman.content.tables.batches import as_part, batches, thinned
from spacewar_arcade.games.hangman.content.tables.sheet import ColumnLayout, Sheet, TableEntry
from spacewar_arcade.games.hangman.content.tables.table_file import (
    SPREADSHEETS,
    is_spreadsheet,
    open_source,
)
from spacewar_arcade.games.hangman.rules.alphabet import Alphabet
from spacewar_arcade.games.hangman.rules.state import Word
from spacewar_arcade.i18n import Text, cmsg, msg
from spacewar_arcade.storage.problems import Problem, ProblemError, newer_release

SUFFIXES = (".txt", ".kvtml", *SPREADSHEETS)
VERSION = 1
LONGEST_TITLE = 60
MOST_KEYS = 120
_LANGUAGE_SAMPLE = 5000  # words
_WARNINGS_WITH_AN_ERROR = 1000  # at most
_UNSHOWN_SAMPLE = 100  # entries whose letters a warning about fonts names


@dataclass(frozen=True)
class WordList:
    id: str
    title: Text
    language: str  # empty when it is none that we know
    alphabet: Alphabet
    words: tuple[Word, ...]
    icon: str = ""
    warnings: tuple[Problem, ...] = ()
    can_be_drawn: bool = True  # with this computer's fonts
    # Where each word is, by its spelling in small letters, if the reader has worked that out.
    places: dict[str, int] = field(default_factory=dict, compare=False, repr=False)
    # The hints that are pictures, as names in the library, by their words.
    pictures: dict[str, str] = field(default_factory=dict)

    def shown(self) -> dict[str, Any]:
        return {
            "title": self.title.source,
            "language": self.language or None,
            "alphabet": self.alphabet.letters,
            "vowels": self.alphabet.vowels,
            "words": [self._shown_word(word) for word in self.words],
        }

    def _shown_word(self, word: Word) -> dict[str, str | None]:
        shown = {"word": word.text, "hint": word.hint or None}
        if word.text in self.pictures:
            shown["picture"] = self.pictures[word.text]
        return shown


def read_list(
    path: Path, list_id: str, library: Library, languages: Languages | None = None
) -> WordList:
    """Reads a word list. Giving the library's `languages` saves reading them for each list."""
    return finish(read_list_in_steps(path, list_id, library, languages))


def read_list_in_steps(
    path: Path, list_id: str, library: Library, languages: Languages | None = None
) -> Steps[WordList]:
    source = yield from as_part(open_source(path), start=0, end=0.1)
    page = source.first_page()
    sheet = Sheet(path, list(page.warnings), is_a_file=True)
    yield from as_part(fill_sheet(sheet, page.text, is_spreadsheet(path)), start=0.1, end=0.65)
    return (
        yield from as_part(make_word_list(sheet, list_id, library, languages), start=0.65, end=1)
    )


def fill_sheet(
    sheet: Sheet, text: str, is_table: bool, layout: ColumnLayout | None = None
) -> Steps[None]:
    """Puts a text's entries and settings into the sheet. Raises ProblemError."""
    path = sheet.path
    if path.suffix.lower() == ".kvtml" or text.lstrip().startswith(("<?xml", "<kvtml")):
        yield from read_kvtml(text, sheet)
    else:
        yield from read_table(text, sheet, is_table, layout)
    version = sheet.settings.get("version")
    if version and re.fullmatch("[0-9]{1,3}", version.value) and int(version.value) > VERSION:
        raise ProblemError(newer_release(path, version.line))


def make_word_list(
    sheet: Sheet, list_id: str, library: Library, languages: Languages | None = None
) -> Steps[WordList]:
    """Makes a word list of a sheet's entries. Raises ProblemError."""
    languages = languages or list_languages.read_alphabets(library).languages
    fonts = Fonts.of(library)
    entries, letters = yield from as_part(_usable_entries(sheet), start=0, end=0.3)
    if not entries:
        nothing = Problem(sheet.path, 1, msg("there is no word to play in this file"))
        raise ProblemError(nothing, *sheet.warnings[:_WARNINGS_WITH_AN_ERROR])
    if lacking := fonts.lacking(letters):
        dropping = _without_stray_scripts(entries, lacking, sheet)
        entries = yield from as_part(dropping, start=0.3, end=0.3)

    sample = [entry.word for entry in thinned(entries, _LANGUAGE_SAMPLE)]
    language = choose_language(sheet, sample, languages)
    alphabet = choose_alphabet(sheet, languages[language].alphabet if language else None)
    merging = _without_duplicates(entries, alphabet, sheet)
    words, places, used = yield from as_part(merging, start=0.3, end=1)
    alphabet = list_languages.with_keys_for(alphabet, sorted(used))
    if len(alphabet.letters) > MOST_KEYS:
        why = cmsg("the words need more than the limit of {limit} keys", limit=MOST_KEYS)
        raise ProblemError(Problem(sheet.path, 1, why), *sheet.warnings[:_WARNINGS_WITH_AN_ERROR])

    # A word that came twice may have its picture on the later line, in another case.
    pictured = (
        entry._replace(word=words[places[alphabet.lower(entry.word)]].text)
        for entry in entries
        if entry.picture
    )
    pictures = yield from as_part(checked_pictures(pictured, sheet, library), start=1, end=1)

    return WordList(
        id=list_id,
        title=title_of(sheet),
        language=language,
        alphabet=alphabet,
        words=tuple(words),
        icon=sheet.setting("icon"),
        warnings=tuple(sorted(sheet.warnings, key=lambda problem: problem.line)),
        can_be_drawn=not fonts.lacking(alphabet.letters),
        places=places,
        pictures=pictures,
    )


def title_of(sheet: Sheet) -> Text:
    name = sheet.path.stem.replace("_", " ")
    title = " ".join(sheet.setting("title").split()) or name[:1].upper() + name[1:]
    return Text(title[:LONGEST_TITLE])


def _letters_in(entries: Iterable[TableEntry]) -> dict[str, None]:
    """Returns the letters of the words and the hints, in the order in which they come."""
    return dict.fromkeys("".join(entry.word + entry.hint for entry in entries))


def _usable_entries(sheet: Sheet) -> Steps[tuple[list[TableEntry], str]]:
    """Returns the entries that can be played, and the letters that they use."""
    entries: list[TableEntry] = []
    letters: dict[str, None] = {}
    done = 0
    for batch in batches(sheet.entries):
        checked = [checked_entry(entry, sheet) for entry in batch]
        kept = [entry for entry in checked if entry]
        entries += kept
        letters |= _letters_in(kept)
        done += len(batch)
        yield done / len(sheet.entries)
    return entries, "".join(letters)


def _without_stray_scripts(
    entries: list[TableEntry], lacking: str, sheet: Sheet
) -> Steps[list[TableEntry]]:
    """Drops a few words that no font can show, so that they do not cost the whole list."""
    foreign = set(lacking)
    strays: list[TableEntry] = []
    others: list[TableEntry] = []
    for batch in batches(entries):
        for entry in batch:
            if foreign.isdisjoint(entry.word):
                others.append(entry)
            else:
                strays.append(entry)
        yield 0
    if len(strays) < len(others):
        entries = others
        for line, word, _hint, _picture in strays:
            why = msg("“{word}” was skipped: the window cannot show its letters", word=word)
            sheet.warn(line, why)
    unshown: list[TableEntry] = []
    for batch in batches(entries):
        unshown += (entry for entry in batch if not foreign.isdisjoint(entry.word + entry.hint))
        yield 0
    if unshown:
        sampled_letters = _letters_in(unshown[:_UNSHOWN_SAMPLE])
        letters = "".join(letter for letter in sampled_letters if letter in foreign)
        sheet.warnings.append(no_font_for(letters, sheet.path, unshown[0].line))
    return entries


def _without_duplicates(
    entries: list[TableEntry], alphabet: Alphabet, sheet: Sheet
) -> Steps[tuple[list[Word], dict[str, int], set[str]]]:
    """Returns the words, the place of each spelling among them, and the letters that they use."""
    words: list[Word] = []
    lines: list[int] = []
    places: dict[str, int] = {}
    letters: set[str] = set()
    done = 0
    for batch in batches(entries):
        spellings = alphabet.lower("\n".join(entry.word for entry in batch)).split("\n")
        letters.update(*spellings)
        for (line, word, hint, _picture), spelling in zip(batch, spellings, strict=True):
            # Keeping one text for both, where they are alike, saves much memory in a long list.
            key = word if spelling == word else spelling
            place = places.setdefault(key, len(words))
            if place == len(words):  # It is a new word.
                words.append(Word(word, hint))
                lines.append(line)
                continue
            why = msg(
                "“{word}” was skipped: it is on line {line} already",
                word=word,
                line=str(lines[place]),
            )
            sheet.warn(line, why)
            words[place] = Word(words[place].text, words[place].hint or hint)
        done += len(batch)
        yield done / len(entries)
    return words, places, letters
