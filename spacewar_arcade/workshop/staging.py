"""Lays a mod's files out somewhere safe, and checks them there."""

from dataclasses import replace
from pathlib import Path

from spacewar_arcade.content.library import Library
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.files import write_atomically
from spacewar_arcade.storage.problems import InputError, Problem, ProblemError
from spacewar_arcade.workshop.all_content import read_root
from spacewar_arcade.workshop.bundles import Bundle


class AlreadyThere(InputError):
    def __init__(self, path: Path) -> None:
        super().__init__(msg("{path} exists already; add --force to replace it", path=path))
        self.path = path


def lay_out(bundle: Bundle, root: Path) -> None:
    for name, data in bundle.files.items():
        write_atomically(root / name, data)


def problems_of(bundle: Bundle, root: Path, library: Library) -> list[Problem]:
    """Checks the files. A problem names where its file came from, since it is mended there."""

    def traced(problem: Problem) -> Problem:
        if not problem.path.is_relative_to(root):
            return problem
        name = problem.path.relative_to(root).as_posix()
        return replace(problem, path=bundle.origins.get(name, Path(name)))

    readings = read_root(root, library).values()
    problems = [traced(problem) for reading in readings for problem in reading.problems]
    return list(dict.fromkeys(problems))  # This drops repeats and keeps the order.


def check_files(bundle: Bundle, root: Path, library: Library) -> list[Problem]:
    """Returns the warnings about the files, or raises ProblemError if there is an error."""
    problems = [*bundle.warnings, *problems_of(bundle, root, library)]
    if any(problem.severity == "error" for problem in problems):
        raise ProblemError(*problems)
    return problems
