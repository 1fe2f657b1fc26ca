"""A word list in the editor: its text, how that is read, and the plain list that it becomes."""

from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import Path

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.background import Steps, finish
from spacewar_arcade.games.hangman.content.lists import reader
from spacewar_arcade.games.hangman.content.lists.picture_names import join_hint, split_hint
from spacewar_arcade.games.hangman.content.lists.table import PLAIN
from spacewar_arcade.games.hangman.content.tables.batches import as_part
from spacewar_arcade.games.hangman.content.tables.rows import SETTING, is_comment
from spacewar_arcade.games.hangman.content.tables.sheet import (
    ColumnLayout,
    Setting,
    Sheet,
    TableEntry,
)
from spacewar_arcade.games.hangman.content.tables.table_file import TableFile, is_spreadsheet
from spacewar_arcade.i18n import cmsg
from spacewar_arcade.storage.problems import Problem, ProblemError

MOST_LETTERS = 1_000_000
_UNSAVED_PATH = Path("list.txt")  # It stands for the file that the text does not have yet.
_SAMPLE_LINES = 200  # that tell whether a text was pasted from a spreadsheet


@dataclass(frozen=True)
class ParsedList:
    sheet: Sheet
    words: reader.WordList | None
    problems: tuple[Problem, ...]


@dataclass(frozen=True)
class ListText:
    """Holds a list's text in the editor, with the choices that say how to read it."""

    text: str = ""
    is_table: bool = False
    layout: ColumnLayout | None = None  # until one is chosen, it is guessed
    language: str = ""  # likewise
    encoding: str = ""  # in which its file was read, if the file did not say

    def _fill(self, sheet: Sheet) -> Steps[None]:
        """Puts the text's entries and settings into the sheet. Raises ProblemError."""
        is_table = self.is_table or _has_columns(self.text)
        yield from reader.fill_sheet(sheet, self.text, is_table, self.layout)
        if self.language:
            sheet.settings["language"] = Setting(1, self.language)

    def _read_sheet(self) -> Sheet:
        sheet = Sheet(_UNSAVED_PATH)
        finish(self._fill(sheet))
        return sheet

    def parse(self, library: Library) -> Steps[ParsedList]:
        sheet = Sheet(_UNSAVED_PATH)
        try:
            yield from as_part(self._fill(sheet), start=0, end=0.6)
            words = yield from as_part(reader.make_word_list(sheet, "", library), start=0.6, end=1)
        except ProblemError as error:
            return ParsedList(sheet, None, error.problems)
        return ParsedList(sheet, words, words.warnings)

    def with_picture(self, word: str, picture: str) -> "ListText":
        """Returns the list with a picture for that word. A word that it lacks is added."""
        sheet = self._read_sheet()
        if not self.text.strip():
            return replace(self, text=f"{word}; {picture}\n")
        entry = TableEntry(len(self.text.rstrip().split("\n")) + 1, word, hint="")
        for listed in sheet.entries:
            if listed.word.casefold() == word.casefold():
                entry = listed
                sheet.entries.remove(listed)
                break
        written_hint, _old_picture = split_hint(entry.hint)
        sheet.entries.append(entry._replace(hint=join_hint(written_hint, picture)))
        # Only in a plain list is it certain where a line has room for a picture.
        text = self.as_plain(sheet.setting("title"), sheet.setting("language"), sheet)
        return ListText(text, language=self.language)

    def as_plain(self, title: str, language: str, sheet: Sheet | None = None) -> str:
        """Returns the text as a plain list.

        Comments stay where they are, and a line that gives no word becomes one. Giving the `sheet`
        that was parsed saves reading the text again.
        """
        if sheet is None:
            sheet = self._read_sheet()
        on_line = defaultdict[int, list[TableEntry]](list)
        for entry in sheet.entries:
            on_line[entry.line].append(entry)
        settings = {"title": title, "language": language, "layout": PLAIN}
        lines = [f"# {key}: {value}" for key, value in settings.items() if value]
        typed_lines = self.text.rstrip().split("\n")
        if len(typed_lines) + 1 in on_line:  # A word has been added below the text.
            typed_lines.append("")
        for number, line in enumerate(typed_lines, 1):
            setting = SETTING.match(line.strip())
            if setting and setting["name"].lower() in settings:
                continue
            entries = on_line[number]
            if not entries:
                is_kept = is_comment(line) or not line.strip()
                lines.append(line.rstrip() if is_kept else f"// {line.strip()}")
                continue
            notes = list(sheet.spare_cells.get(number, ()))
            if not self.is_table:
                notes += line.split(" # ")[1:]
            lines += map(_as_line, entries)
            if comment := " # ".join(notes):
                lines[-1] += f" # {comment}"
        return "\n".join(lines) + "\n"


def _has_columns(text: str) -> bool:
    """Tells whether every line has as many tabs, as cells pasted from a spreadsheet do."""
    sample = text.split("\n", _SAMPLE_LINES)[:_SAMPLE_LINES]
    lines = [line for line in sample if line.strip() and not is_comment(line)]
    tab_counts = {line.count("\t") for line in lines}
    return len(tab_counts) == 1 and "\t" in lines[0] and " # " not in text


def _as_line(entry: TableEntry) -> str:
    """Writes an entry as a line of a plain list."""
    # After a plain space, “#” would begin a comment.
    hint = " ".join(entry.hint.split()).replace(" # ", "\xa0# ")
    if entry.word.replace(" ", "").isalpha():
        return f"{entry.word}; {hint}" if hint else entry.word
    quotable = entry.word.replace('"', "”")
    return f'"{quotable}"; {hint}'.rstrip()


def drafts_of(source: TableFile) -> dict[str, ListText]:
    """Returns a text to edit for each sheet of a file. Raises ProblemError."""
    path = source.path
    drafts = {}
    for name, (text, _warnings) in source.pages.items():
        if len(text) > MOST_LETTERS:
            why = cmsg("the text is longer than the limit of {limit} letters", limit=MOST_LETTERS)
            raise ProblemError(Problem(path, 1, why))
        drafts[name] = ListText(text, is_spreadsheet(path), encoding=source.encoding)
        if text.lstrip().startswith("<"):
            sheet = Sheet(path)
            finish(reader.fill_sheet(sheet, text, is_table=False))
            if not sheet.rows:  # It is KVTML, which nobody wants to edit.
                settings = (f"# {key}: {setting.value}" for key, setting in sheet.settings.items())
                lines = (*settings, f"# layout: {PLAIN}", *map(_as_line, sheet.entries))
                drafts[name] = ListText("\n".join(lines), encoding=source.encoding)
    return drafts
