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
_HEADER = re.compile(
    r"(first |last |full |sur|vor|nach)?names?|pupils?|students?|schüler(in)?|élèves?|(pré)?nom"
    r"|nombres?|alumn[oa]s?|apellidos?|teams?|groups?|gruppe|équipe|equipo|grupo|#|no\.?|nr\.?",
    re.IGNORECASE,
)


def read_roster(text: str) -> list[Pupil]:
    """A name a line. Its team follows it, or heads the lines as “Red:”. Raises InputError."""
    rows, team = list[tuple[list[str], str]](), ""
    lines = [line for line in text.splitlines() if line.strip(" \t,;")]
    if len(lines) == 1 and ":" not in text:
        lines = re.split("[,;\t]", lines[0])
    for line in lines:
        heading, is_headed, rest = line.partition(":")
        team = heading.strip() if is_headed else team
        for part in re.split("[,;\t]", rest) if is_headed else [line]:
            cells = [" ".join(cell.split()).strip('"') for cell in re.split("[,;\t]", part)]
            cells = list(filter(None, cells[bool(cells[1:] and NUMBER.fullmatch(cells[0])) :]))
            if cells and (rows or not all(map(_HEADER.fullmatch, cells))):
                rows.append((cells, team))
    if len(rows) > MOST_PUPILS:
        raise InputError(cmsg("A class can have up to {most} pupils.", most=MOST_PUPILS))
    return _pupils(rows)


def _pupils(rows: Sequence[tuple[list[str], str]]) -> list[Pupil]:
    # A last column of teams repeats itself, and one of surnames hardly does.
    lasts = {cells[-1].casefold() for cells, _team in rows if cells[1:]}
    has_teams = 1 < len(lasts) <= sum(bool(cells[1:]) for cells, _team in rows) / 2
    pupils, namesakes, spelling = [], Counter[str](), dict[str, str]()
    for cells, team in rows:
        if has_teams and cells[1:]:
            *cells, team = cells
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
