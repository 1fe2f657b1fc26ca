"""A roster as it is typed and stored: nothing but names and teams, with nothing to guess.

A line is “Ann Lee”, “Ann Lee, Red”, three or more names, or “Red:” above or before some names.
A name with one of those signs in it stands in quotes.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from spacewar_arcade.games.hangman.lessons.rules import Pupil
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


def read_plain(text: str) -> list[Member]:
    members = []
    team = ""
    for line in text.split("\n"):
        if numbering := _NUMBERING.match(line):
            line = line[numbering.end() :]
        cells = list(_cells(line))
        is_headed = cells[0][1] == ":"
        if is_headed:
            team = cells.pop(0)[0]
        names = [cell for cell, _sign in cells if cell]
        if len(names) == 2 and not is_headed:
            members.append(Member(*names))
        else:
            members += (Member(name, team) for name in names)
    return members


def _cells(line: str) -> Iterator[tuple[str, str]]:
    """Yields each cell of a line with the sign that follows it."""
    for found in _CELL.finditer(line):
        quoted, bare, sign = found.groups()
        yield (" ".join(bare.split()) if quoted is None else quoted.replace('""', '"')), sign


def as_plain(members: Iterable[Member]) -> str:
    return "".join(", ".join(map(_written, filter(None, member))) + "\n" for member in members)


def _written(cell: str) -> str:
    is_tidy = cell == " ".join(cell.split())
    if is_tidy and not re.search(f'"|{_SIGN}', f" {cell} ") and not _NUMBERING.match(f"{cell},"):
        return cell
    return '"{}"'.format(cell.replace('"', '""'))


def merged(before: str, ours: str, theirs: str) -> str:
    """Two windows have each changed the roster `before`. Returns it with the changes of both."""
    if theirs in (before, ours):
        return ours
    if ours == before:
        return theirs
    at_first = Counter(read_plain(before))
    mine = Counter(read_plain(ours))
    others = Counter(read_plain(theirs))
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
    namesakes = Counter[str]()
    spellings: dict[str, str] = {}
    for name, team in members:
        name = name[:LONGEST_NAME]
        namesakes[name] += 1
        if namesakes[name] > 1:
            name = f"{name} {namesakes[name]}"
        pupils.append(Pupil(name, spellings.setdefault(team.casefold(), team[:LONGEST_NAME])))
    if len(spellings) > MOST_TEAMS:
        raise InputError(cmsg("A class can have up to {most} teams.", most=MOST_TEAMS))
    if "" in spellings and len(spellings) > 1:
        alone = next(pupil.name for pupil in pupils if not pupil.team)
        raise InputError(msg("{name} has no team, but others have.", name=alone))
    return pupils
