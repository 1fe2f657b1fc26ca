"""Upgrades a class of version 1, which kept its roster as it was pasted.

The pupils must stay those that it had, so this reads the text exactly as that version did.
"""

import re
from collections.abc import Sequence
from typing import Any

from spacewar_arcade.games.hangman.lessons.rosters.plain import LONGEST_NAME, Member, as_plain

_NUMBER = re.compile(r"#?\d+([.,]0*|\))?")
_BULLET = r"[-*+>•–·‣\u2043→■-◿☐-☒★☆✓✔❖➢➤\uf000-\uf0ff]"
_NUMBERING = re.compile(
    rf"^(\(?#?\d+(\s*[.):]\s*|\s+[-–]\s+|-\s+|\s+)|\(?[a-zA-Z]\)\s+|{_BULLET}\s*)"
)
_NAME = re.compile(
    r"((first|last|full|given|family|student|pupil|child)('s)? )?(sur|vor|nach)?names?|pupils?"
    r"|students?|child|schüler(in)?|élèves?|(pré)?nom|nombres?|alumn[oa]s?|apellidos?",
    re.IGNORECASE,
)
_TEAM = re.compile(r"\b(teams?|groups?|gruppe|équipe|equipo|grupo)\b", re.IGNORECASE)
_ABOUT = re.compile(r"class|klasse|classe|clase|teacher|lehrer(in)?|date|datum", re.IGNORECASE)
_PRIVATE = re.compile(r"\S+@\S+|\d+([./-]\d+){2}")  # an address or a birthday
Rows = list[tuple[list[str], str]]  # the parts of each name, and the team


def _cells(line: str) -> list[str]:
    return [" ".join(cell.split()).strip('"') for cell in re.split("[,;\t]| [-–] ", line)]


def upgrade(stored: dict[str, Any]) -> dict[str, Any]:
    return stored | {"roster": as_plain(_members(stored.get("roster", "")))}


def _members(text: str) -> list[Member]:
    lines = [line for line in text.splitlines() if line.strip(" \t,;")]
    lines = [line for line in lines if not (":" in line and _ABOUT.fullmatch(line.split(":")[0]))]
    has_header = lines and any(map(_NAME.fullmatch, _cells(lines[0])))
    members = []
    rows = _by_header(lines) if has_header else _by_look(lines)
    for cells, team in rows:
        name = " ".join(cells)
        if re.match(r"\d|\W ", name):
            name = _NUMBERING.sub("", name) or name
        members.append(Member(name[:LONGEST_NAME], team))
    return members


def _by_header(lines: Sequence[str]) -> Rows:
    header = _cells(lines[0])
    rows = Rows()
    if len(header) == 1:
        return _by_look(lines[1:])
    for line in lines[1:]:
        # A line may have more or fewer cells than the header.
        cells = list(zip(header, _cells(line), strict=False))
        name = [cell for title, cell in cells if cell and _NAME.fullmatch(title)]
        teams = [cell for title, cell in cells if _TEAM.search(title)]
        if name:
            rows.append((name, teams[0] if teams else ""))
    return rows


def _rows_under_headings(lines: Sequence[str]) -> Rows:
    rows = Rows()
    team = ""
    for line in lines:
        heading, is_headed, rest = line.partition(":")
        if is_headed or (_TEAM.search(line) and len(_cells(line)) == 1):
            team = heading.strip()
            rows += [([name], team) for name in _cells(rest) if name]
            continue
        cells = [cell for cell in _cells(line) if cell and not _PRIVATE.fullmatch(cell)]
        if len(cells) > 1 and _NUMBER.fullmatch(cells[0]):
            cells = cells[1:]
        if cells:
            rows.append((cells, team))
    return rows


def _with_last_as_team(cells: list[str], team: str) -> tuple[list[str], str]:
    return (cells[:-1], cells[-1]) if len(cells) > 1 else (cells, team)


def _by_look(lines: Sequence[str]) -> Rows:
    rows = _rows_under_headings(lines)
    # A last column of teams repeats itself, and one of surnames hardly does.
    lasts = [cells[-1].casefold() for cells, _team in rows if len(cells) > 1]
    if 1 < len(set(lasts)) <= len(lasts) * 2 / 3:
        return [_with_last_as_team(cells, team) for cells, team in rows]
    has_long_rows = any(len(cells) > 2 for cells, _team in rows)
    if len(lines) == 1 or (has_long_rows and "\t" not in "".join(lines)):
        return [([name], team) for cells, team in rows for name in cells]
    return rows
