"""Reads the names of a class as they are pasted."""

import re
from collections import Counter
from collections.abc import Sequence

from spacewar_arcade.games.hangman.content.lists.rows import NUMBER, NUMBERING
from spacewar_arcade.games.hangman.lessons.rules import Pupil
from spacewar_arcade.i18n import cmsg, msg
from spacewar_arcade.storage.problems import InputError

MOST_PUPILS = 40
MOST_TEAMS = 8
LONGEST_NAME = 40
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


def read_roster(text: str) -> list[Pupil]:
    """A name a line. Its team follows it, or heads the lines as “Red:”. Raises InputError."""
    lines = [line for line in text.splitlines() if line.strip(" \t,;")]
    lines = [line for line in lines if not (":" in line and _ABOUT.fullmatch(line.split(":")[0]))]
    rows = (
        _by_header(lines)
        if lines and any(map(_NAME.fullmatch, _cells(lines[0])))
        else _by_look(lines)
    )
    if len(rows) > MOST_PUPILS:
        raise InputError(cmsg("A class can have up to {most} pupils.", most=MOST_PUPILS))
    return _pupils(rows)


def _by_header(lines: Sequence[str]) -> Rows:
    header, rows = _cells(lines[0]), Rows()
    if len(header) == 1:
        return _by_look(lines[1:])
    for line in lines[1:]:
        cells = list(zip(header, _cells(line), strict=False))
        if name := [cell for title, cell in cells if cell and _NAME.fullmatch(title)]:
            rows.append((name, next((cell for title, cell in cells if _TEAM.search(title)), "")))
    return rows


def _by_look(lines: Sequence[str]) -> Rows:
    rows, team = Rows(), ""
    for line in lines:
        heading, is_headed, rest = line.partition(":")
        if is_headed or (_TEAM.search(line) and len(_cells(line)) == 1):
            team = heading.strip()
            rows += [([name], team) for name in _cells(rest) if name]
            continue
        cells = [cell for cell in _cells(line) if cell and not _PRIVATE.fullmatch(cell)]
        if cells := cells[bool(cells[1:] and NUMBER.fullmatch(cells[0])) :]:
            rows.append((cells, team))
    # A last column of teams repeats itself, and one of surnames hardly does.
    lasts = [cells[-1].casefold() for cells, _team in rows if cells[1:]]
    if 1 < len(set(lasts)) <= len(lasts) * 2 / 3:
        return [(cells[:-1], cells[-1]) if cells[1:] else (cells, team) for cells, team in rows]
    if len(lines) == 1 or (any(cells[2:] for cells, _team in rows) and "\t" not in "".join(lines)):
        return [([name], team) for cells, team in rows for name in cells]
    return rows


def _pupils(rows: Rows) -> list[Pupil]:
    pupils, namesakes, spelling = [], Counter[str](), dict[str, str]()
    for cells, team in rows:
        name = " ".join(cells)
        name = (NUMBERING.sub("", name) if re.match(r"\d|\W ", name) else name) or name
        name = name[:LONGEST_NAME]
        namesakes[name] += 1
        name += f" {namesakes[name]}" * (namesakes[name] > 1)
        pupils.append(Pupil(name, spelling.setdefault(team.casefold(), team[:LONGEST_NAME])))
    if len(spelling) > MOST_TEAMS:
        raise InputError(cmsg("A class can have up to {most} teams.", most=MOST_TEAMS))
    if "" in spelling and len(spelling) > 1:
        alone = next(pupil.name for pupil in pupils if not pupil.team)
        raise InputError(msg("{name} has no team, but others have.", name=alone))
    return pupils
