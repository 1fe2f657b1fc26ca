"""Cuts plain text and CSV into rows of cells, leaving out comments and blank lines."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from spacewar_arcade.engine.background import Steps
from spacewar_arcade.games.hangman.content.tables import markup
from spacewar_arcade.games.hangman.content.tables.batches import batches
from spacewar_arcade.games.hangman.content.tables.sheet import Setting, Sheet, TableRow
from spacewar_arcade.i18n import msg

SETTINGS = ("title", "language", "alphabet", "vowels", "icon", "version", "layout")
_DELIMITERS = "\t;,|"
_COMMENT = re.compile(
    r"""
    "?                                      # A spreadsheet may have put it in quotes.
    ( \# (?! \d+\W+\w | \s*[,;\t]\s*"?\w )  # "#1 cat" and "#,word" are no comments.
    | // | ```
    | [-=_*~|: ]{3,} [,;\t]* $              # This is a ruled line.
    )
    """,
    re.VERBOSE,
)
# Word's bullets are private characters of its symbol fonts.
BULLET = r"[-*+>•–·‣\u2043→■-◿☐-☒★☆✓✔❖➢➤\uf000-\uf0ff]"
SETTING = re.compile(rf'"?#\s*(?P<name>{"|".join(SETTINGS)})\s*[:=](?P<value>.*)', re.IGNORECASE)
_ANKI_COLUMN = re.compile(r"#(?:tags|guid|notetype|deck) column:(?P<column>\d{1,2})")
# These two are a first cell that only numbers or marks its line, as in "3.," or "a)<tab>".
_NUMBER_CELL = re.compile(r"#?\d+[.)]?\s*[\t;,]\s*")
_MARK_CELL = re.compile(rf"({BULLET}|o|\(?[a-zA-Z][.)]) *\t\s*")
# This is the gap before the "2." of "1. cat  2. dog".
_NEXT_NUMBER = re.compile(r"(?<=[^\W\d])(?:\t| {2})\s*(?=\d+[.)]\s)")
NUMBER = re.compile(r"#?\d+([.,]0*|\))?")  # a cell such as "3", "#3", "3." or "3,0"
_LEADING_NUMBER = r"\(?#?\d+(\s*[.):]\s*|\s+[-–]\s+|-\s+|\s+)"  # "3. ", "(3) ", "3 - " or "3 "
_LEADING_LETTER = r"\(?[a-zA-Z]\)\s+"  # "a) " or "(a) "
NUMBERING = re.compile(rf"^({_LEADING_NUMBER}|{_LEADING_LETTER}|{BULLET}\s*)")
_SEPARATOR = r"[;,]|\s[-–—=]\s"  # a comma, a semicolon, or a dash or "=" between spaces
# These separate only where most lines have them, since a heading or a slip may have one too.
_RARE_SEPARATORS = (r":(?= *\w)", r"\|", "=", r" {3}")
_BRACKETS = re.compile(r"\([^()]*\)")
_SAMPLE_LINES = 200  # from which a separator is guessed
_LONGEST_CELL = 20  # lines, after which a quote is taken to be unclosed


def is_comment(line: str) -> bool:
    return bool(_COMMENT.match(line.strip()))


def content_lines(text: str, sheet: Sheet) -> Steps[list[str]]:
    """Returns every line, with the comments made blank. Their settings are noted in the sheet."""
    lines = text.split("\n")
    for batch in batches(range(len(lines))):
        for index in batch:
            line = lines[index]
            if line.isalpha():
                continue
            if is_comment(line):
                _note_setting(line.strip(), index + 1, sheet)
                lines[index] = ""
            else:
                lines[index] = markup.plain(line)
        yield batch[-1] / len(lines)
    return lines


def _note_setting(comment: str, line: int, sheet: Sheet) -> None:
    if found := _ANKI_COLUMN.match(comment):
        sheet.own_columns.add(int(found["column"]) - 1)
    if found := SETTING.match(comment):
        value = found["value"].strip(' \t,;"')
        sheet.settings.setdefault(found["name"].lower(), Setting(line, value))


def text_rows(lines: Sequence[str]) -> Iterator[TableRow]:
    """Yields a word and the rest of its line as a row. Each line may have its own separator."""
    separator = _separator(lines)
    for number, line in enumerate(lines, 1):
        if line.isalpha():  # as nearly all lines of a very long list are
            yield TableRow(number, [line])
            continue
        for item in _items(line.split(" # ")[0].strip()):
            numbering = _NUMBER_CELL.match(item) or _MARK_CELL.match(item)
            if numbering:
                item = item[numbering.end() :]
            if item.strip(" \t;,"):
                cells = [_unquoted(cell.strip()) for cell in _split(item, separator)]
                yield TableRow(number, cells)


def _items(line: str) -> list[str]:
    """Splits a line at a word processor's own breaks, and between numbered words side by side."""
    items = _NEXT_NUMBER.split(line) if re.match(r"\d+[.)] ", line) else [line]
    return [part.strip() for item in items for part in item.splitlines()]


def _separator(lines: Sequence[str]) -> re.Pattern[str]:
    filled = [line.strip() for line in lines[:_SAMPLE_LINES] if line.strip()]
    words = [re.split(rf"\t|{_SEPARATOR}", line)[0] for line in filled]
    for rare in _RARE_SEPARATORS:
        after_letter = rf"(?<=[^\W\d]) ?{rare}"
        separated = [word for word in words if re.search(after_letter, word)]
        if 2 * len(separated) > len(words):
            return re.compile(f"{_SEPARATOR}|{after_letter}")
    return re.compile(_SEPARATOR)


def _split(line: str, separator: re.Pattern[str]) -> list[str]:
    if "\t" in line:
        return [cell for cell in line.split("\t") if cell.strip()]
    if quoted := re.fullmatch(r'(?P<word>"[^"]*") *[;,](?P<rest>.*)', line):
        return [quoted["word"], quoted["rest"].strip(" ;,")]
    line = re.sub(r"^\d+ [-–—] ", "", line)
    # A separator inside brackets does not count, so they are masked out.
    masked = _BRACKETS.sub(lambda inner: "x" * len(inner[0]), line)
    if found := separator.search(masked):
        return [line[: found.start()], line[found.end() :].strip(" ;,")]
    return [line]


def in_quotes(cell: str) -> str:
    """Quotes a cell as CSV does."""
    doubled = cell.replace('"', '""')
    return f'"{doubled}"'


def _unquoted(cell: str) -> str:
    inner = cell[1:-1]
    if len(cell) > 1 and cell[0] == cell[-1] == '"' and '"' not in inner.replace('""', ""):
        return inner.replace('""', '"')
    return cell


def table_rows(lines: Sequence[str], sheet: Sheet) -> Iterator[TableRow]:
    # Excel may name its delimiter on the first line.
    named = re.fullmatch(r'"?sep=(?P<sign>.)"?[,;\t]*', lines[0].strip(" "), re.IGNORECASE)
    delimiter = named["sign"] if named and named["sign"] in _DELIMITERS else _delimiter(lines)
    start = 1 if named else 0
    while start < len(lines):
        if not lines[start].strip(delimiter):  # Excel may write a million empty rows.
            start += 1
            continue
        cells, length = _record(lines[start : start + _LONGEST_CELL], delimiter)
        if not length:
            sheet.warn(start + 1, msg("this line was skipped: check its quotes"))
            start += 1
            continue
        cells = [cell.strip() for cell in cells]
        if any(cells):
            yield TableRow(start + 1, cells)
        start += length


def _record(lines: Sequence[str], delimiter: str) -> tuple[list[str], int]:
    """Returns the first row and how many lines it takes, which is 0 if a quote is left open."""
    # Only a row that ends on its own line is read leniently: an open quote must swallow nothing.
    is_whole = lines[0].count('"') % 2 == 0
    if is_whole:
        lines = lines[:1]
    feed = (line + "\n" for line in lines)
    reader = csv.reader(feed, delimiter=delimiter, skipinitialspace=True, strict=not is_whole)
    try:
        return next(reader, []), reader.line_num
    except csv.Error:
        return [], 0


def _delimiter(lines: Sequence[str]) -> str:
    """Picks the delimiter that comes first on most lines, since a hint may hold the others.

    Of two that do so equally often, it is the one that more lines have at all.
    """
    firsts: Counter[str] = Counter()
    anywhere: Counter[str] = Counter()
    for line in lines[:_SAMPLE_LINES]:
        outside_quotes = re.sub(r'"[^"]*"', "", line)
        if found := re.findall(f"[{_DELIMITERS}]", outside_quotes):
            firsts[found[0]] += 1
            anywhere.update(set(found))
    if not firsts:
        return ","
    return max(_DELIMITERS, key=lambda sign: (firsts[sign], anywhere[sign]))
