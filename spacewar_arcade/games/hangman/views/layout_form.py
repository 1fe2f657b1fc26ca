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
from spacewar_arcade.ui.widgets import Label, Row, Switch, Widget, heading

_MOST_WORDS = 60


def layout_form(sheet: Sheet, change: Callable[[ColumnLayout], None]) -> list[Widget]:
    layout = sheet.layout
    rows = [row.cells for row in sheet.rows[:50]]
    samples = [
        ", ".join([cells[column] for cells in rows if column < len(cells)][:3])
        for column in range(min(MOST_COLUMNS, max(map(len, rows), default=0)))
    ]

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


def understood_rows(read: ParsedList, is_whole: bool) -> list[Widget]:
    words = read.words.words if read.words else ()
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
        rows.append(Row(text.growing(2), hint.growing(3)))
    if len(words) > _MOST_WORDS:
        rows.append(Label("…", BODY.strong, "muted"))
    return rows
