"""The list editor's side: what was understood, and which column holds what."""

from collections.abc import Callable
from functools import partial

from spacewar_arcade.games.hangman.content.lists.draft import Understood
from spacewar_arcade.games.hangman.content.lists.sheet import Layout, Sheet
from spacewar_arcade.i18n import _, ngettext, pgettext
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.widgets import Choice, Label, Row, Switch, Widget, heading

_MOST_COLUMNS, _MOST_WORDS, _MOST_PROBLEMS = 12, 60, 10


def layout_form(sheet: Sheet, change: Callable[[Layout], None]) -> list[Widget]:
    layout, rows = sheet.layout, [cells for _line, cells in sheet.rows[:50]]
    roles = {"words": pgettext("of a list", "Words"), "hint": _("Hints"), "": _("Leave out")}

    def give(column: int, role: str) -> None:
        words = {*layout.words} - {column} | ({column} if role == "words" else set())
        hint = column if role == "hint" else None if layout.hint == column else layout.hint
        change(layout._replace(words=tuple(sorted(words)), hint=hint))

    def line(column: int) -> Widget:
        sample = ", ".join([cells[column] for cells in rows if cells[column:]][:3])
        role = "words" if column in layout.words else "hint" if column == layout.hint else ""
        return Row(
            Label(sample[:60], SMALL, "muted", lines=2, verbatim=True).growing(),
            Choice(f"column-{column}", roles, role, partial(give, column)).growing(),
        )

    def set_heading(has_one: bool) -> None:
        change(layout._replace(heading=int(has_one)))

    def set_spaces(at_spaces: bool) -> None:
        change(layout._replace(at_spaces=at_spaces))

    return [
        *map(line, range(min(_MOST_COLUMNS, max(map(len, rows), default=0)))),
        Switch("heading", bool(layout.heading), set_heading, _("The first row is a heading")),
        Switch("spaces", layout.at_spaces, set_spaces, _("A space starts a new word")),
    ]


def understood_rows(read: Understood) -> list[Widget]:
    words = read.words.words if read.words else ()
    problems = [
        one for one in read.problems if one not in read.sheet.doubts and one.severity != "error"
    ]
    return [
        heading(ngettext("{count} word", "{count} words", len(words))),
        *(
            Label(
                _("Line {line}: {problem}", line=str(one.line), problem=one.message),
                SMALL,
                "warning",
                verbatim=True,
            )
            for one in problems[:_MOST_PROBLEMS]
        ),
        *(
            Row(
                Label(word.text, BODY.strong, verbatim=True).growing(2),
                Label(word.hint, SMALL, "muted", verbatim=True).growing(3),
            )
            for word in words[:_MOST_WORDS]
        ),
        *[Label("…", BODY.strong, "muted")] * (len(words) > _MOST_WORDS),
    ]
