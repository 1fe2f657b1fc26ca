"""A fault in a file, with where it is."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from spacewar_arcade.i18n import Message, msg, pgettext

Severity = Literal["error", "warning"]
_LONGEST_COMPARED = 100  # A name is cut to this length, since difflib is slow on long texts.


@dataclass(frozen=True)
class Problem:
    path: Path
    line: int
    message: Message
    severity: Severity = "error"

    def __str__(self) -> str:
        if self.severity == "error":
            severity = pgettext("severity", "error")
        else:
            severity = pgettext("severity", "warning")
        text = f"{self.path}:{self.line}: {severity}: {self.message}"
        return text.replace("\n", r"\n")  # Each problem stays on one line of output.

    def to_json(self) -> dict[str, object]:
        return {
            "path": str(self.path),
            "line": self.line,
            "severity": self.severity,
            "message": str(self.message),
        }


class ProblemError(Exception):
    """A file cannot be used. `problems` holds everything found wrong with it."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        distinct = dict.fromkeys(problems)
        self.problems = tuple(sorted(distinct, key=lambda problem: (problem.path, problem.line)))

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def file_error(path: Path, why: Message) -> ProblemError:
    """Returns the error for a fault of a whole file, which lies on no one line."""
    return ProblemError(Problem(path, 1, why))


class InputError(Exception):
    """Something asked for by name (a theme, a bot, a language) cannot be had."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


def suggest(
    message: Message, wrong: str, known: Iterable[str], most_listed: int | None = None
) -> Message:
    """Adds the nearest known name to a complaint, or all of them when none is near.

    Where there are more than `most_listed`, as with the texts of a catalog, they are not listed.
    """
    names = {name.casefold(): name for name in known}
    near = difflib.get_close_matches(wrong.casefold()[:_LONGEST_COMPARED], names, n=1)
    if near:
        # Translators: {problem} is a complaint about a misspelt name in a file.
        return msg("{problem} (did you mean “{name}”?)", problem=message, name=names[near[0]])
    if names and (most_listed is None or len(names) <= most_listed):
        # Translators: {names} lists what may be written there, untranslated.
        return msg("{problem} (known: {names})", problem=message, names=", ".join(names.values()))
    return message


def newer_release(path: Path, line: int = 1) -> Problem:
    return Problem(path, line, msg("this file comes from a newer release of Spacewar Arcade"))
