"""Installs and packs mods. Each is checked first, and happens whole or not at all."""

import os
import shutil
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from spacewar_arcade.content.library import Library
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.files import cannot_write, move, write_atomically
from spacewar_arcade.storage.problems import InputError, Problem, ProblemError
from spacewar_arcade.workshop import archives
from spacewar_arcade.workshop.bundles import Bundle
from spacewar_arcade.workshop.catalogue import kind_of, read_root


class AlreadyThere(InputError):
    def __init__(self, path: Path) -> None:
        super().__init__(msg("{path} exists already; add --force to replace it", path=path))
        self.path = path


class WouldHide(InputError):
    def __init__(self, name: str) -> None:
        super().__init__(
            msg("this would hide the built-in {name}; rename it, or add --force", name=name)
        )
        self.name = name


@dataclass(frozen=True)
class Installed:
    path: Path
    warnings: tuple[Problem, ...]
    hides: tuple[str, ...]  # content of the same name, which is not played while this is on


def _lay_out(bundle: Bundle, root: Path) -> None:
    for name, data in bundle.files.items():
        write_atomically(root / name, data)


def _problems(bundle: Bundle, root: Path, library: Library) -> list[Problem]:
    """Named by where each file came from, since that is where it can be mended."""

    def traced(problem: Problem) -> Problem:
        if not problem.path.is_relative_to(root):
            return problem
        name = problem.path.relative_to(root).as_posix()
        return replace(problem, path=bundle.origins.get(name, Path(name)))

    readings = read_root(root, library).values()
    return list(dict.fromkeys(traced(problem) for one in readings for problem in one.problems))


def _checked(bundle: Bundle, root: Path, library: Library) -> list[Problem]:
    problems = [*bundle.warnings, *_problems(bundle, root, library)]
    if any(problem.severity == "error" for problem in problems):
        raise ProblemError(*problems)
    return problems


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise cannot_write(path, error) from None


def install(bundle: Bundle, mods: Path, library: Library, force: bool = False) -> Installed:
    target = mods / bundle.name
    if os.path.lexists(target) and not force:
        raise AlreadyThere(target)
    # A mod that is laid out in content folders means to replace what it names.
    for name in () if force else _hidden(bundle, Library()):
        if name.split("/")[0] not in bundle.laid_out:
            raise WouldHide(name.removesuffix("/theme.yaml"))
    others = Library(tuple(root for root in library.roots if root != target))
    # Hidden beside its place, so that one rename installs it.
    staged, old = (mods.absolute() / f".{uuid.uuid4().hex}" for _ in range(2))
    try:
        with _writing(target):
            _lay_out(bundle, staged)
            warnings = _checked(bundle, staged, others)
            if os.path.lexists(target):
                move(target, old)
            try:
                move(staged, target)
            except OSError:
                if os.path.lexists(old):
                    move(old, target)
                raise
            old.unlink() if old.is_symlink() or os.path.isfile(old) else shutil.rmtree(old, True)
    finally:
        shutil.rmtree(staged, ignore_errors=True)
    return Installed(target / bundle.main, tuple(warnings), tuple(_hidden(bundle, others)))


def _hidden(bundle: Bundle, library: Library) -> Iterator[str]:
    """Catalogs and a game's own numbers add to their namesakes, and hide nothing."""
    for name in bundle.files:
        kind = kind_of(name)
        adds = name.endswith(".po") or (kind and kind.is_layered and name.startswith("rules/"))
        if kind and not adds and library.find(name):
            yield name


def pack(bundle: Bundle, output: Path, library: Library, force: bool = False) -> list[Problem]:
    """Returns the warnings, among them whatever needs content that other players may not have."""
    if os.path.lexists(output) and not force:
        raise AlreadyThere(output)
    with _writing(output), tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch).resolve()
        _lay_out(bundle, root)
        warnings = _checked(bundle, root, library)
        for problem in _problems(bundle, root, Library()):
            if problem.severity == "error":
                why = msg("without your other content: {problem}", problem=problem.message)
                warnings.append(Problem(problem.path, problem.line, why, "warning"))
        write_atomically(output, archives.zipped(bundle.files))
    return warnings
