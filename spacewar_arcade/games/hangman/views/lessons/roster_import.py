"""A table that has just been pasted or opened as a roster, and the form that says how to read it.

The table is held only until the roster is next changed. The class may be watching, so the form
shows nothing of a column that is left out but its name.
"""

import re
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from spacewar_arcade.games.hangman.content.tables.sheet import ColumnLayout
from spacewar_arcade.games.hangman.content.tables.table_file import TableFile
from spacewar_arcade.games.hangman.lessons.rosters.cells import name_in
from spacewar_arcade.games.hangman.lessons.rosters.plain import as_plain
from spacewar_arcade.games.hangman.lessons.rosters.reader import read_roster
from spacewar_arcade.games.hangman.views import table_form
from spacewar_arcade.i18n import _, pgettext
from spacewar_arcade.ui.widgets import Button, Rule, Switch, TextBuffer, Widget, heading
from spacewar_arcade.ui.widgets.text_area import TextArea

T = TypeVar("T")


class RosterArea(TextArea):
    """What is pasted goes to `take_paste`, so that no other column ever reaches the screen."""

    def __init__(
        self, key: str, typed: TextBuffer, unfilled: str, take_paste: Callable[[str], object]
    ) -> None:
        super().__init__(key, typed, unfilled)
        self._take_paste = take_paste

    def paste(self, text: str) -> None:
        is_one_name = name_in(text) == text.strip(" ") and not re.search("[,;]| [-–—] ", text)
        if is_one_name:  # It may complete the line that is being typed.
            super().paste(text)
        else:
            self._take_paste(text)


class RosterImport:
    def __init__(self, source: TableFile, before: str = "", after: str = "") -> None:
        """The pupils go between the texts `before` and `after`. Raises ProblemError."""
        self._source = source
        self._before = before.removesuffix("\n") + "\n" if before else ""
        self._after = after.removeprefix("\n")
        self._read(next(iter(source.pages)), source.encoding, layout=None)
        has_warnings = self.roster.sheet.warnings or self._page.warnings
        self._is_open = bool(has_warnings or source.data or len(source.pages) > 1)

    def _read(self, sheet: str, encoding: str, layout: ColumnLayout | None) -> None:
        source = self._source.read_as(encoding) if self._source.data else self._source
        self.roster = read_roster(source.pages[sheet].text, layout, source.path)
        self._page = source.pages[sheet]
        self._sheet = sheet
        self._encoding = encoding
        self._layout = layout

    @property
    def text(self) -> str:
        """Returns the whole roster, with these pupils on lines of their own."""
        return self._before + as_plain(self.roster.members) + self._after

    @property
    def end(self) -> int:
        """Returns where these pupils end in the text."""
        return len(self.text) - len(self._after)

    def _descriptions(self) -> list[str]:
        sheet = self.roster.sheet
        header = self.roster.header
        body = sheet.rows[sheet.layout.heading :]
        descriptions = []
        for column in range(max((len(row.cells) for row in sheet.rows), default=0)):
            description = header.cell(column) if header else ""
            if column in (*sheet.layout.main, *sheet.layout.beside) and not description:
                samples = [name_in(row.cell(column)) for row in body[:3]]
                description = ", ".join(filter(None, samples))
            descriptions.append(description or _("Column {number}", number=column + 1))
        return descriptions

    def _set_sheet(self, name: str) -> None:
        self._read(name, self._encoding, layout=None)

    def _set_encoding(self, encoding: str) -> None:
        self._read(self._sheet, encoding, self._layout)

    def _set_layout(self, layout: ColumnLayout) -> None:
        self._read(self._sheet, self._encoding, layout)

    def _set_open(self, is_open: bool) -> None:
        self._is_open = is_open

    def form(self, apply: Callable[[Callable[[], None]], object]) -> list[Widget]:
        """Builds the form. `apply` is given each change to make, and then shows the new `text`."""

        def callback_for(change: Callable[[T], None]) -> Callable[[T], object]:
            """Makes a control's callback, which hands the change with its value to `apply`."""
            return lambda value: apply(partial(change, value))

        sheet = self.roster.sheet
        layout = sheet.layout
        if not self._is_open:
            if all(len(row.cells) == 1 for row in sheet.rows) and not layout.heading:
                return []
            return [
                Button(
                    "columns", _("Columns"), partial(callback_for(self._set_open), True), small=True
                )
            ]

        def set_splits(is_on: bool) -> None:
            self._set_layout(layout._replace(splits=is_on))

        if self._source.data:
            about_the_file = table_form.encoding_choice(
                self._source, self._encoding, callback_for(self._set_encoding), shows_a_word=False
            )
        else:
            about_the_file = table_form.sheet_choice(
                self._source, self._sheet, callback_for(self._set_sheet)
            )
            about_the_file += table_form.warning_labels(self._page.warnings)
        agree = partial(callback_for(self._set_open), False)
        return [
            heading(_("Is this what you meant?")),
            *about_the_file,
            *table_form.warning_labels(sheet.doubts),
            *table_form.line_warnings(
                [warning for warning in sheet.warnings if warning not in sheet.doubts]
            ),
            *table_form.column_choices(
                layout,
                self._descriptions(),
                pgettext("of pupils", "Names"),
                _("Teams"),
                callback_for(self._set_layout),
            ),
            Switch(
                "several", layout.splits, callback_for(set_splits), _("A line holds several pupils")
            ),
            Button("agree", _("That is right"), agree, icon="check", small=True),
            Rule(),
        ]
