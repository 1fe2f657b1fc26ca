"""What a check has found, before it is given its file and line."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.yaml.tree import Mapping, locate
from spacewar_arcade.games.spacewar.rules.data.references import Keys
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.problems import Problem, ProblemError, Severity, suggest


class Finding(NamedTuple):
    where: Keys  # the keys and indexes that lead to a value in the file
    why: Message
    severity: Severity = "error"


def no_such(sort: str, name: str, known: Collection[str]) -> Message:
    """Says that an id of that sort is unknown, and which one may have been meant."""
    complaints = {
        "race": msg("there is no race “{name}”", name=name),
        "weapon": msg("there is no weapon “{name}”", name=name),
        "ability": msg("there is no ability “{name}”", name=name),
        "terrain": msg("there is no terrain “{name}”", name=name),
        "speaker": msg("there is no speaker “{name}”", name=name),
        "character": msg("no enemy character has the id “{name}”", name=name),
        "ship": msg("no ship has the id “{name}”", name=name),
        "mission": msg("there is no mission “{name}”", name=name),
        "stop": msg("there is no stop “{name}”", name=name),
        "reward": msg("there is no reward “{name}”", name=name),
        "family": msg("there is no family “{name}”", name=name),
        "difficulty": msg("there is no difficulty “{name}”", name=name),
    }
    return suggest(complaints[sort], name, known)


def unknown(
    sort: str, known: Collection[str], where: Keys, names: Iterable[str | None]
) -> Iterator[Finding]:
    """Yields a finding for each of the names that is not among the known ones of its sort."""
    for index, name in enumerate(names):
        if name is not None and name not in known:
            yield Finding((*where, index), no_such(sort, name, known))


def located(tree: Mapping, findings: Iterable[Finding]) -> list[Problem]:
    return [
        locate(tree, finding.where).problem(finding.why, finding.severity) for finding in findings
    ]


def report(library: Library, problems: Collection[Problem]) -> None:
    """Raises ProblemError for the errors. If there are none, the library keeps the warnings."""
    if errors := [problem for problem in problems if problem.severity == "error"]:
        raise ProblemError(*errors)
    library.warnings += problems
