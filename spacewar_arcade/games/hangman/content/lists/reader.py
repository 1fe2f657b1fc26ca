"""Makes a playable word list of a file, and reports each line that it leaves out."""

import re
import unicodedata
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.typefaces import Fonts, no_font_for
from spacewar_arcade.games.hangman.content.lists import languages as tongues
from spacewar_arcade.games.hangman.content.lists import workbooks
from spacewar_arcade.games.hangman.content.lists.kvtml import read_kvtml
from spacewar_arcade.games.hangman.content.lists.languages import Languages
from spacewar_arcade.games.hangman.content.lists.sheet import Entry, Layout, Sheet
from spacewar_arcade.games.hangman.content.lists.table import read_table
from spacewar_arcade.games.hangman.rules.alphabet import Alphabet, bare, is_mark
from spacewar_arcade.games.hangman.rules.state import Word
from spacewar_arcade.i18n import Message, Text, cmsg, msg
from spacewar_arcade.storage.problems import Problem, ProblemError, newer_release, suggest
from spacewar_arcade.storage.text import decode, read_bytes

SUFFIXES = (".txt", ".csv", ".tsv", ".kvtml", *workbooks.SUFFIXES)
VERSION = 1
MAX_BYTES = 16_000_000
LONGEST_WORD = 48
LONGEST_HINT = 300
LONGEST_TITLE = 60
MOST_KEYS = 120

_SHOWN = " -'.,!?¡¿&/·\""
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
# Word processors curl apostrophes, vary hyphens and leave invisible characters behind.
_TIDY = str.maketrans(
    dict.fromkeys("\u2018\u2019\u02bb\u02bc\u00b4`", "'")
    | dict.fromkeys("\u2010\u2011\u2013\u2014", "-")
    | dict.fromkeys("“”„«»", '"')
    | dict.fromkeys("\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", "")
)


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

    def shown(self) -> dict[str, Any]:
        return {
            "title": self.title.source,
            "language": self.language or None,
            "alphabet": self.alphabet.letters,
            "vowels": self.alphabet.vowels,
            "words": [{"word": word.text, "hint": word.hint or None} for word in self.words],
        }


def read_list(
    path: Path, list_id: str, library: Library, languages: Languages | None = None
) -> WordList:
    """Giving the library's `languages` saves reading them for each list."""
    sheet = Sheet(path)
    pages = read_pages(path, sheet.warnings)
    for name in list(pages)[:1] if len(pages) > 1 else ():
        sheet.doubt(
            1, msg("only the sheet “{name}” was read; the editor can take another", name=name)
        )
    fill_sheet(sheet, next(iter(pages.values()), ""), is_spreadsheet(path))
    return list_of(sheet, list_id, library, languages)


def list_of(
    sheet: Sheet, list_id: str, library: Library, languages: Languages | None = None
) -> WordList:
    languages = languages or tongues.read_alphabets(library).languages
    path, fonts = sheet.path, Fonts.of(library)
    entries = [tidy for entry in sheet.entries if (tidy := _usable(entry, sheet))]
    if not entries:
        nothing = Problem(path, 1, msg("there is no word to play in this file"))
        raise ProblemError(nothing, *sheet.warnings)
    entries = _without_stray_scripts(entries, sheet, fonts)
    texts = [entry.word for entry in entries]
    language = _language(sheet, texts, languages)
    alphabet = _alphabet(sheet, texts, languages[language].alphabet if language else None)
    if len(alphabet.letters) > MOST_KEYS:
        why = cmsg("the words need more than the limit of {limit} keys", limit=MOST_KEYS)
        raise ProblemError(Problem(path, 1, why), *sheet.warnings)
    if lacking := fonts.lacking("".join(entry.word + entry.hint for entry in entries)):
        first = next(entry for entry in entries if lacking[0] in entry.word + entry.hint)
        sheet.warnings.append(no_font_for(lacking, path, first.line))
    words = _without_duplicates(entries, alphabet, sheet)
    name = path.stem.replace("_", " ")
    title = " ".join(sheet.setting("title").split()) or name[:1].upper() + name[1:]
    warnings = tuple(sorted(sheet.warnings, key=lambda problem: problem.line))
    icon = sheet.setting("icon")
    shown, can_be_drawn = Text(title[:LONGEST_TITLE]), not fonts.lacking(alphabet.letters)
    return WordList(list_id, shown, language, alphabet, words, icon, warnings, can_be_drawn)


def is_spreadsheet(path: Path) -> bool:
    return path.suffix.lower() in (".csv", ".tsv", *workbooks.SUFFIXES)


def read_pages(path: Path, warnings: list[Problem]) -> dict[str, str]:
    """A text file is one page, and a workbook has one for each sheet."""
    data = read_bytes(path, MAX_BYTES)
    is_packed = data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))
    if is_packed and is_spreadsheet(path):
        return workbooks.read_workbook(data, path)
    if is_packed or data.startswith(b"{\\rtf"):
        why = msg("this is an office document; save it as CSV or as plain text")
        raise ProblemError(Problem(path, 1, why))
    return {"": decode(data, path, warnings)}


def fill_sheet(sheet: Sheet, text: str, is_table: bool, layout: Layout | None = None) -> None:
    path = sheet.path
    if path.suffix.lower() == ".kvtml" or text.lstrip().startswith(("<?xml", "<kvtml")):
        read_kvtml(text, sheet)
    else:
        read_table(text, sheet, is_table, layout)
    version = sheet.settings.get("version")
    if version and re.fullmatch("[0-9]{1,3}", version.value) and int(version.value) > VERSION:
        raise ProblemError(newer_release(path, version.line))


def _usable(entry: Entry, sheet: Sheet) -> Entry | None:
    word, hint = entry.word, " ".join(_CONTROL.sub(" ", entry.hint).split())
    if not (word.isascii() and word.isalpha()):
        word = " ".join(unicodedata.normalize("NFKC", word.translate(_TIDY)).split())
    if why := _fault(word):
        sheet.warn(entry.line, why)
        return None
    if len(hint) > LONGEST_HINT:
        cut = cmsg("the hint was cut to the limit of {limit} letters", limit=LONGEST_HINT)
        sheet.warn(entry.line, cut)
        hint = hint[: LONGEST_HINT - 1] + "…"
    return Entry(entry.line, word, hint)


def _fault(word: str) -> Message | None:
    if not word:
        return msg("this entry was skipped: it has no word")
    if len(word) > LONGEST_WORD:
        return cmsg(
            "“{word}” was skipped: it is longer than the limit of {limit} letters",
            limit=LONGEST_WORD,
            word=word[:LONGEST_WORD] + "…",
        )
    for sign in "" if word.isalpha() else word:
        if not (sign.isalpha() or sign in _SHOWN or is_mark(sign)):
            return msg(
                "“{word}” was skipped: “{sign}” is not a letter",
                word=_CONTROL.sub("?", word),
                sign=_CONTROL.sub("?", sign),
            )
    letters = sum(map(str.isalpha, unicodedata.normalize("NFD", word)))  # Korean has them in blocks
    if letters < (1 if any(map(is_mark, word[:3])) else 2):  # in India's scripts a mark is a vowel
        return msg("“{word}” was skipped: a word needs two letters", word=word)
    return None


def _without_stray_scripts(entries: list[Entry], sheet: Sheet, fonts: Fonts) -> list[Entry]:
    """A few words that the window cannot show must not cost the whole list."""
    foreign = set(fonts.lacking("".join(entry.word for entry in entries)))
    strays = [entry for entry in entries if not foreign.isdisjoint(entry.word)]
    if 2 * len(strays) >= len(entries):
        return entries
    for line, word, _hint in strays:
        why = msg("“{word}” was skipped: the window cannot show its letters", word=word)
        sheet.warn(line, why)
    return [entry for entry in entries if foreign.isdisjoint(entry.word)]


def _language(sheet: Sheet, words: list[str], languages: Languages) -> str:
    written, path = sheet.settings.get("language"), sheet.path
    code = tongues.known_code(written.value, languages) if written else None
    if path.suffix.lower() == ".kvtml" and code in (None, "en"):
        # KHangMan keeps a folder a language, and its converter marks files of any language "en".
        code = tongues.known_code(path.absolute().parent.name, languages) or code
    if written and not code and "alphabet" not in sheet.settings:
        why = msg("the alphabet of “{name}” is not known, so it was guessed", name=written.value)
        sheet.warn(written.line, suggest(why, written.value, languages))
    if code and tongues.coverage(languages[code], tongues.letter_counts(words)) >= 0.5:
        return code
    if written and code:
        why = msg("the words are not in the alphabet of “{name}”, so it was guessed", name=code)
        sheet.warn(written.line, why)
    return tongues.guess_code(words, languages) or ""


def _alphabet(sheet: Sheet, words: list[str], usual: Alphabet | None) -> Alphabet:
    alphabet = usual or Alphabet("", "")

    def letters(name: str) -> str:
        written = sheet.setting(name)
        small = alphabet.lower(written) if name == "vowels" else written.replace("İ", "i").lower()
        return "".join(dict.fromkeys(filter(str.isalpha, small)))

    if own := letters("alphabet"):
        vowels = "".join(letter for letter in own if bare(letter) in alphabet.vowels)
        spelled = tuple(pair for pair in alphabet.spelled if pair[0] not in own)
        alike = tuple(group for group in alphabet.alike if set(group) & set(own) == {group[0]})
        alphabet = Alphabet(own, vowels, spelled, alphabet.capitals, alike)
    return tongues.with_keys_for(
        replace(alphabet, vowels=letters("vowels") or alphabet.vowels), words
    )


def _without_duplicates(entries: list[Entry], alphabet: Alphabet, sheet: Sheet) -> tuple[Word, ...]:
    kept: dict[str, Entry] = {}
    for entry in entries:
        spelling = alphabet.lower(entry.word)
        if first := kept.get(spelling):
            why = msg(
                "“{word}” was skipped: it is on line {line} already",
                word=entry.word,
                line=str(first.line),
            )
            sheet.warn(entry.line, why)
            entry = first._replace(hint=first.hint or entry.hint)
        kept[spelling] = entry
    return tuple(Word(entry.word, entry.hint) for entry in kept.values())
