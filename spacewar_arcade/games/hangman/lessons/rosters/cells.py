"""Tells what a single cell of a roster holds: a name, a team or something private."""

import re

from spacewar_arcade.games.hangman.content.tables.rows import NUMBERING
from spacewar_arcade.games.hangman.content.tables.sheet import TableRow
from spacewar_arcade.games.hangman.lessons.rosters import column_names
from spacewar_arcade.games.hangman.rules.alphabet import JOINERS, is_mark

# An email address, a date, or a long number such as a telephone's.
_PRIVATE = re.compile(r"(?<!\S)(\S+@\S+|[(+]*\d(?:[ ./()-]{0,2}\d){4})")
_REMARK = re.compile(r" \((?P<text>\w[^()]*)\)$")
_LONGEST_CELL = 200  # letters that are looked at


def is_private(cell: str) -> bool:
    return bool(_PRIVATE.search(cell[:_LONGEST_CELL]))


def name_in(cell: str) -> str:
    """Returns a cell's name, without a number before it or a remark or an address after it."""
    visible = "".join(
        sign if sign.isprintable() or sign in JOINERS else " " for sign in cell[:_LONGEST_CELL]
    )
    name = " ".join(visible.split())
    starts_with_number_or_bullet = re.match(r"\(?\d|\W ", name)
    has_two_letters = re.search(r"[^\W\d]{2}", name)
    if starts_with_number_or_bullet and has_two_letters:
        name = NUMBERING.sub("", name)
    if private := _PRIVATE.search(name):
        name = name[: private.start()].rstrip(" ,;:-–")
    if remark := _REMARK.search(name):
        is_nickname = not remark["text"][0].islower() and " " not in remark["text"]
        if not is_nickname:
            name = name[: remark.start()]
    return name


def is_name(cell: str) -> bool:
    name = name_in(cell)
    signs = f" -'’.,()\"{JOINERS}"
    has_only_letters = all(sign.isalpha() or sign in signs or is_mark(sign) for sign in name)
    return has_only_letters and any(map(str.isalpha, name))


def team_heading(row: TableRow) -> str | None:
    """Returns the team that a line such as “Red:”, “Red: Ann, Bo” or “Team 1” names."""
    first = row.cell(0)
    if ":" in first:
        return first.partition(":")[0].strip()
    if column_names.TEAM_HEADING.search(first) and not any(row.cells[1:]):
        return first
    return None
