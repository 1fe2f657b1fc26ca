"""A roster as it is typed and stored: nothing but names and teams, with nothing to guess.

A line is “Ann Lee”, “Ann Lee, Red”, three or more names, or “Red:” above or before some names.
A name with one of those signs in it stands in quotes.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from spacewar_arcade.games.hangman.content.tables.rows import in_quotes
from spacewar_arcade.games.hangman.lessons.state import Pupil
from spacewar_arcade.i18n import cmsg, msg
from spacewar_arcade.storage.problems import InputError

MOST_PUPILS = 40
MOST_TEAMS = 8
LONGEST_NAME = 40
_SIGN = r"[,;:\t]| [-–] "
_CELL = re.compile(rf' *(?:"((?:[^"]|"")*)" *|(.*?))({_SIGN}|$)')
_NUMBERING = re.compile(r"\s*(\d+[.)]\s*|[-*•] +)(?=\S)")


class Member(NamedTuple):
    name: str
    team: str = ""


class _Cell(NamedTuple):
    text: str
    sign_after: str


def read_plain(text: str) -> list[Member]:
    members = []
    team = ""
    for line in text.split("\n"):
        if numbering := _NUMBERING.match(line):
            line = line[numbering.end() :]
        cells = list(_cells(line))
        is_headed = cells[0].sign_after == ":"
        if is_headed:
            team = cells.pop(0).text
        names = [cell.text for cell in cells if cell.text]
        if len(names) == 2 and not is_headed:
            members.append(Member(*names))
        else:
            members += (Member(name, team) for name in names)
    return members


def _cells(line: str) -> Iterator[_Cell]:
    for found in _CELL.finditer(line):
        quoted, bare, sign = found.groups()
        text = " ".join(bare.split()) if quoted is None else quoted.replace('""', '"')
        yield _Cell(text, sign)


def as_plain(members: Iterable[Member]) -> str:
    lines = []
    for member in members:
        cells = [_written(cell) for cell in (member.name, member.team) if cell]
        lines.append(", ".join(cells) + "\n")
    return "".join(lines)


def _written(cell: str) -> str:
    is_tidy = cell == " ".join(cell.split())
    # The cell is tried with what may stand around it on its line.
    has_a_sign = re.search(f'"|{_SIGN}', f" {cell} ")
    looks_numbered = _NUMBERING.match(f"{cell},")
    if is_tidy and not has_a_sign and not looks_numbered:
        return cell
    return in_quotes(cell)


def merged(before: str, ours: str, theirs: str) -> str:
    """Returns the roster `before` with the changes that two windows have each made to it."""
    if theirs in (before, ours):
        return ours
    if ours == before:
        return theirs
    at_first = Counter(read_plain(before))
    mine = Counter(read_plain(ours))
    others = Counter(read_plain(theirs))
    # These are the other window's changes that were not made here too.
    removed = (at_first - others) - (at_first - mine)
    added = (others - at_first) - (mine - at_first)
    if removed:
        return as_plain([*(mine - removed).elements(), *added.elements()])
    # What is being typed here stays as it is. A lone colon ends the team of any heading in it.
    end_of_team = ":\n" if ":" in ours and any(not member.team for member in added) else ""
    return ours.removesuffix("\n") + "\n" + end_of_team + as_plain(added.elements())


def pupils_of(members: Sequence[Member]) -> list[Pupil]:
    """Makes the pupils. Namesakes get numbers, and each team one spelling. Raises InputError."""
    if len(members) > MOST_PUPILS:
        raise InputError(cmsg("A class can have up to {most} pupils.", most=MOST_PUPILS))
    pupils = []
    written_names = {member.name[:LONGEST_NAME] for member in members}
    namesakes = Counter[str]()
    spellings: dict[str, str] = {}
    for name, team in members:
        name = name[:LONGEST_NAME]
        namesakes[name] += 1
        if namesakes[name] > 1:
            # The teacher may have given another pupil that number already.
            while f"{name} {namesakes[name]}" in written_names:
                namesakes[name] += 1
            name = f"{name} {namesakes[name]}"
        pupils.append(Pupil(name, spellings.setdefault(team.casefold(), team[:LONGEST_NAME])))
    if len(spellings) > MOST_TEAMS:
        raise InputError(cmsg("A class can have up to {most} teams.", most=MOST_TEAMS))
    if "" in spellings and len(spellings) > 1:
        alone = next(pupil.name for pupil in pupils if not pupil.team)
        raise InputError(msg("{name} has no team, but others have.", name=alone))
    return pupils
