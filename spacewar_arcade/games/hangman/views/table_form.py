"""Says how a table is read, be it a word list or a roster: its sheet, encoding and columns."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from spacewar_arcade.games.hangman.content.tables.sheet import LONGEST_QUOTE, ColumnLayout
from spacewar_arcade.games.hangman.content.tables.table_file import TableFile
from spacewar_arcade.i18n import _
from spacewar_arcade.storage.problems import Problem
from spacewar_arcade.storage.text import possible_readings
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.widgets import Choice, Label, Row, Switch, Widget, field

MOST_COLUMNS = 40
_MOST_WARNINGS = 10
_AROUND = 12  # letters that are shown on each side of the first that is not ASCII
_UNUSUAL_WORD = re.compile(rf"[a-zA-Z]{{0,{_AROUND}}}[^\0-\x7f][^\s,;\"]{{0,{_AROUND}}}")


def warning_labels(problems: Sequence[Problem]) -> list[Widget]:
    return [Label(problem.message, SMALL, "warning", verbatim=True) for problem in problems]


def line_warnings(problems: Sequence[Problem]) -> list[Widget]:
    texts = (
        _("Line {line}: {problem}", line=str(problem.line), problem=problem.message)
        for problem in problems[:_MOST_WARNINGS]
    )
    return [Label(text, SMALL, "warning", verbatim=True) for text in texts]


def sheet_choice(
    source: TableFile | None, name: str, choose: Callable[[str], object]
) -> list[Widget]:
    if source is None or len(source.pages) < 2:
        return []
    names = {page: page for page in source.pages}
    return [field(_("Sheet"), Choice("sheet", names, name, choose, verbatim=True))]


@lru_cache(maxsize=1)
def _first_unusual_words(data: bytes, guessed: str) -> dict[str, str]:
    """Returns the file's first word that is not ASCII, as each possible encoding reads it."""
    words = {}
    for encoding, text in possible_readings(data, guessed).items():
        plain_start = re.split("[^\0-\x7f]", text, maxsplit=1)[0]
        found = _UNUSUAL_WORD.search(text, max(0, len(plain_start) - _AROUND))
        words[encoding] = found[0] if found else ""
    return words


def encoding_choice(
    source: TableFile,
    encoding: str,
    choose: Callable[[str], object],
    why_not: object = None,
    shows_a_word: bool = True,
) -> list[Widget]:
    """Offers the encodings that a file may be in. Few know their names, so a word is shown too."""
    names = {}
    for candidate, word in _first_unusual_words(source.data, source.encoding).items():
        name = re.sub(r"^CP(125\d)$", r"Windows-\1", candidate.upper())
        names[candidate] = f"{word} · {name}" if word and shows_a_word else name
    advice = _("This file is not UTF-8. If any letters look wrong, choose another encoding.")
    return [
        Label(advice, SMALL, "warning"),
        Choice("encoding", names, encoding, choose, why_not=why_not, verbatim=True),
    ]


def column_choices(
    layout: ColumnLayout,
    descriptions: Sequence[str],
    main: str,
    beside: str,
    change: Callable[[ColumnLayout], object],
) -> list[Widget]:
    """Offers a choice for each described column. `main` and `beside` name what it may hold."""
    roles = {"main": main, "beside": beside, "": _("Leave out")}

    def give(column: int, role: str) -> None:
        main = [other for other in layout.main if other != column]
        beside = [other for other in layout.beside if other != column]
        if role == "main":
            to_its_left = [other for other in main if other < column]
            main.insert(len(to_its_left), column)
        elif role == "beside":
            beside.insert(0, column)
        change(layout._replace(main=tuple(main), beside=tuple(beside)))

    def role_of(column: int) -> str:
        if column in layout.main:
            return "main"
        return "beside" if column in layout.beside else ""

    def set_heading(has_one: bool) -> None:
        change(layout._replace(heading=1 if has_one else 0))

    choices = (
        Row(
            Label(description[:LONGEST_QUOTE], SMALL, "muted", lines=2, verbatim=True).growing(),
            Choice(f"column-{column}", roles, role_of(column), partial(give, column)).growing(),
        )
        for column, description in enumerate(descriptions[:MOST_COLUMNS])
    )
    heading = Switch("heading", bool(layout.heading), set_heading, _("The first row is a heading"))
    return [*choices, heading]
