"""Changes one entry of a `.po` file, and leaves every other byte of it as it is."""

import codecs
import copy
import os
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import polib
from polib import POEntry, POFile

from spacewar_arcade.content.translation.format_flags import with_format_flag
from spacewar_arcade.content.translation.po_files import Key, entry_lines, key_of, parse_po
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.files import cannot_write, write_atomically
from spacewar_arcade.storage.problems import Problem, ProblemError
from spacewar_arcade.storage.text import decode, encoding_of, read_bytes, tidy_text

_FUZZY = "fuzzy"
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_CHARSET = re.compile(rb"Content-Type: *text/plain; *charset=([\w-]+)")
_WRAP_WIDTH = 100


@dataclass(frozen=True)
class Answer:
    """What an entry says in the language: one form, or its plural forms."""

    forms: tuple[str, ...] = ()
    is_fuzzy: bool = False

    @classmethod
    def of(cls, entry: POEntry | None) -> "Answer":
        if entry is None:
            return cls()
        forms = tuple(text for _index, text in sorted(entry.msgstr_plural.items()))
        forms = forms or (entry.msgstr,)
        return cls(forms, entry.fuzzy) if any(forms) else cls()


def answered(entry: POEntry, forms: tuple[str, ...]) -> POEntry:
    """Returns a copy of an entry with those forms as its translation."""
    result = copy.deepcopy(entry)
    if entry.msgid_plural:
        result.msgstr_plural = dict(enumerate(forms or ("",)))
    else:
        result.msgstr = forms[0] if forms else ""
    return result


def _encoding(data: bytes) -> str:
    if data.startswith(codecs.BOM_UTF16_BE):
        return "utf-16-be"  # Plain "utf-16" would be written back with its bytes swapped.
    # While a file is all ASCII, only its header tells how other programs will read new letters.
    if data.isascii() and (declared := _CHARSET.search(data)):
        with suppress(LookupError):
            return codecs.lookup(declared[1].decode()).name
    return encoding_of(data)


class PoDocument:
    """Holds a catalog as its lines. Read it just before a change, since Poedit may have saved."""

    def __init__(self, path: Path, if_missing: bytes) -> None:
        """Raises ProblemError if the file cannot be read, so that it is never overwritten."""
        self.path = path
        self.data = read_bytes(path) if os.path.lexists(path) else b""
        data = self.data if self.data.strip() else if_missing
        self._encoding = _encoding(data)
        decode(data, path, [], self._encoding)  # This refuses what is not text.
        text = data.decode(self._encoding)
        self._mark = "\ufeff" if text.startswith("\ufeff") else ""
        self._lines: list[str] = _LINE.findall(text.removeprefix(self._mark))
        first_line_end = re.search(r"\r\n|\r|\n", text)
        self._line_end = first_line_end[0] if first_line_end else "\n"
        self._blocks = self._split()
        self.header = self._parse(self._blocks[0])

    def _split(self) -> list[list[int]]:
        """Returns the indexes of each entry's lines."""
        return list(entry_lines([line.strip() for line in self._lines]))

    def _parse(self, block: list[int]) -> POFile:
        faults: list[Problem] = []
        text = "".join(self._lines[block[0] : block[-1] + 1]) if block else ""
        parsed = parse_po(tidy_text(text), self.path, faults)
        if faults:
            line = block[0] + faults[0].line
            raise ProblemError(Problem(self.path, line, faults[0].message))
        return parsed

    def _find(self, key: Key) -> tuple[list[int], POEntry] | None:
        """Finds an entry, or else an obsolete one. Parsing is slow, so only likely ones are."""
        _context, english = key
        plain_start = re.split(r"[^ -~]", polib.escape(english))[0]
        clue = f"msgid{plain_start.replace(' ', '')}".replace('"', "")
        obsolete = None
        for block in self._blocks:
            written = "".join([self._lines[index].strip().removeprefix("#~") for index in block])
            if clue not in written.replace('"', "").replace(" ", "").replace("\t", ""):
                continue
            for entry in self._parse(block):
                if key_of(entry) == key and not entry.obsolete:
                    return block, entry
                if key_of(entry) == key:
                    obsolete = block, entry
        return obsolete

    def entry(self, key: Key) -> POEntry | None:
        found = self._find(key)
        return found[1] if found and not found[1].obsolete else None

    def put(self, wanted: POEntry, answer: Answer) -> None:
        """Gives an entry of the template that answer. It is added at the end if it is missing."""
        found = self._find(key_of(wanted))
        new = answered(wanted, answer.forms)
        flags = [flag for flag in (found[1] if found else wanted).flags if flag != _FUZZY]
        if answer.is_fuzzy:
            flags.insert(0, _FUZZY)
        new.flags = with_format_flag(flags, [new.msgid, new.msgid_plural], answer.forms)
        if found is None:
            self._end_last_line()
            self._lines += [self._line_end, *self._as_lines(new)]
        else:
            block, old = found
            span = slice(block[0], block[-1] + 1)
            self._lines[span] = self._edited(self._lines[span], old, new)
        self._blocks = self._split()

    def _end_last_line(self) -> None:
        if self._lines and not self._lines[-1].endswith(("\n", "\r")):
            self._lines[-1] += self._line_end

    def _as_lines(self, entry: POEntry) -> list[str]:
        written = entry.__unicode__(_WRAP_WIDTH).strip("\n")
        return [line + self._line_end for line in written.split("\n")]

    def _edited(self, lines: list[str], old: POEntry, new: POEntry) -> list[str]:
        """Returns an entry's lines with new flags and a new translation."""
        fresh = self._as_lines(new)
        # The earlier English, after "#|", is a help only while the entry needs work.
        outdated = ("#,", "#~") if new.fuzzy else ("#,", "#~", "#|")
        comments = [
            line
            for line in lines
            if line.lstrip().startswith("#") and not line.lstrip().startswith(outdated)
        ]
        flags = [line for line in fresh if line.startswith("#,")]
        is_english_kept = not old.obsolete and old.msgid_plural == new.msgid_plural
        english, _old_answer = _statements(lines if is_english_kept else fresh)
        _english, answer = _statements(fresh)
        return [*comments, *flags, *english, *answer]

    def save(self) -> None:
        try:
            data = (self._mark + "".join(self._lines)).encode(self._encoding)
        except UnicodeError:
            why = msg(
                "{encoding} does not have these letters; save the file as UTF-8",
                encoding=self._encoding,
            )
            raise ProblemError(Problem(self.path, 1, why)) from None
        try:
            write_atomically(self.path, data)
        except OSError as error:
            raise cannot_write(self.path, error) from None
        self.data = data


def _statements(lines: list[str]) -> tuple[list[str], list[str]]:
    """Returns the lines of an entry that hold its English, and those of its translation."""
    statements = [line for line in lines if not line.lstrip().startswith("#")]
    start = next(n for n, line in enumerate(statements) if line.lstrip().startswith("msgstr"))
    return statements[:start], statements[start:]
