"""The list editor's side: what was understood, and which column holds what."""

from collections.abc import Callable

from spacewar_arcade.games.hangman.content.lists.list_text import ParsedList
from spacewar_arcade.games.hangman.content.tables.sheet import ColumnLayout, Sheet
from spacewar_arcade.games.hangman.views.table_form import (
    MOST_COLUMNS,
    column_choices,
    line_warnings,
)
from spacewar_arcade.i18n import _, ngettext, pgettext
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.widgets import Label, Picture, Row, Switch, Widget, heading

_MOST_WORDS = 60
_SAMPLE_ROWS = 50
_SAMPLE_CELLS = 3  # that describe a column


def _column_samples(sheet: Sheet) -> list[str]:
    """Describes each column by its first few cells."""
    rows = [row.cells for row in sheet.rows[:_SAMPLE_ROWS]]
    width = max(map(len, rows), default=0)
    samples = []
    for column in range(min(MOST_COLUMNS, width)):
        cells = [row[column] for row in rows if column < len(row)]
        samples.append(", ".join(cells[:_SAMPLE_CELLS]))
    return samples


def layout_form(sheet: Sheet, change: Callable[[ColumnLayout], None]) -> list[Widget]:
    layout = sheet.layout
    samples = _column_samples(sheet)

    def set_spaces(is_on: bool) -> None:
        change(layout._replace(splits=is_on))

    def set_joining(is_on: bool) -> None:
        change(layout._replace(joins_lines=is_on))

    form = column_choices(layout, samples, pgettext("of a list", "Words"), _("Hints"), change)
    form.append(Switch("spaces", layout.splits, set_spaces, _("A space starts a new word")))
    if layout.joins_lines or sheet.has_loose_lines:
        text = _("A hint goes on in the lines below")
        form.append(Switch("joins", layout.joins_lines, set_joining, text))
    return form


def parsed_rows(read: ParsedList, is_whole: bool) -> list[Widget]:
    words = read.words.words if read.words else ()
    pictures = read.words.pictures if read.words else {}
    problems = [
        problem
        for problem in read.problems
        if problem not in read.sheet.doubts and problem.severity != "error"
    ]
    count = ngettext("{count} word", "{count} words", len(words))
    rows: list[Widget] = [heading(count if is_whole else _("Reading the word list"))]
    rows += line_warnings(problems)
    for word in words[:_MOST_WORDS]:
        text = Label(word.text, BODY.strong, verbatim=True)
        hint = Label(word.hint, SMALL, "muted", verbatim=True)
        picture = Picture(pictures[word.text]).sized(32, 32) if word.text in pictures else None
        rows.append(Row(text.growing(2), Row(picture, hint.growing()).growing(3)))
    if len(words) > _MOST_WORDS:
        rows.append(Label("…", BODY.strong, "muted"))
    return rows
