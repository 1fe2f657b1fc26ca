"""Tells what kind of content a file is, and reads it as that."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from pydantic import BaseModel

from spacewar_arcade.content import emitters, languages, skins
from spacewar_arcade.content.catalogs import read_catalog
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.yaml_reader import read_yaml
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.problems import Problem, ProblemError, suggest
from spacewar_arcade.storage.settings import Computer, General, Settings, SettingsFile

YAML_SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True)
class Kind:
    name: str  # what `kind:` says in YAML
    pattern: str  # where its files live in a content folder
    read: Callable[[Library, str], dict[str, Any]]  # what `show` prints; may raise ProblemError
    loose: str = ""  # how its files are named anywhere else
    model: type[BaseModel] | None = None  # for docs/reference.md
    texts: Callable[[Library, str], object] | None = None  # a value that holds a file's `Text`s


@dataclass(frozen=True)
class Reading:
    """What was understood from a file; `content` is None when it cannot be used."""

    content: dict[str, Any] | None
    problems: tuple[Problem, ...]


def _catalog(library: Library, name: str) -> dict[str, Any]:
    entries = read_catalog(library.copies(name)[-1], library.warnings)
    return {
        "translations": [
            {"context": context, "id": english, "forms": list(translation.forms)}
            for (context, english), translation in entries.items()
        ]
    }


def _settings(model: type[Settings]) -> Callable[[Library, str], dict[str, Any]]:
    def read(library: Library, name: str) -> dict[str, Any]:
        file: SettingsFile[Any] = SettingsFile(library.copies(name)[-1], model)
        library.warnings += file.problems
        return dict(file.values.model_dump())

    return read


def settings_kind(game_id: str, model: type[Settings]) -> Kind:
    return Kind(f"{game_id}-settings", f"settings/{game_id}.cfg", _settings(model), model=model)


SHARED_KINDS = (
    Kind("skin", skins.PATTERN, lambda *file: skins.read_skin(*file).shown()),
    Kind("emitter", emitters.PATTERN, lambda *file: emitters.read_emitter(*file).shown()),
    Kind("catalog", f"themes/*/{languages.PATTERN}", _catalog),
    Kind("catalog", languages.PATTERN, _catalog, "*.po"),
    Kind("general-settings", "spacewar.ini", _settings(General), "spacewar.ini"),
    Kind("computer-settings", "settings.cfg", _settings(Computer), "*.cfg"),
)


def read_file(
    path: Path, kinds: Sequence[Kind], library: Library, as_kind: Kind | None = None
) -> Reading | None:
    """Reads a file wherever it lies, as if it were installed. None if it is of no known kind."""
    path = path.absolute()
    try:
        placed = _place(path, [as_kind] if as_kind else kinds, library, as_kind)
        if placed is None:
            return None
        kind, library, name = placed
    except ProblemError as error:
        return Reading(None, error.problems)
    try:
        content = {"kind": kind.name} | kind.read(library, name)
    except ProblemError as error:
        return Reading(None, (*library.warnings, *error.problems))
    return Reading(content, tuple(library.warnings))


def _place(
    path: Path, kinds: Sequence[Kind], library: Library, loose: Kind | None
) -> tuple[Kind, Library, str] | None:
    for kind in kinds:
        depth = kind.pattern.count("/")
        if path.match(kind.pattern) and len(path.parents) > depth:
            root = path.parents[depth]
            return kind, library.with_root(root), path.relative_to(root).as_posix()
    loose = loose or _loose_kind(path, kinds)
    if loose is None:
        return None
    folder = str(PurePosixPath(loose.pattern).parent).replace("*", path.resolve().parent.name)
    return loose, library.with_mount(folder, path.parent), f"{folder}/{path.name}"


def _loose_kind(path: Path, kinds: Sequence[Kind]) -> Kind | None:
    # A whole name says more than an ending: spacewar.ini is no rule file.
    for kind in sorted(kinds, key=lambda kind: kind.loose.startswith("*")):
        if kind.loose and PurePosixPath(path.name.lower()).match(kind.loose):
            return kind
    if path.suffix.lower() not in YAML_SUFFIXES:
        return None
    tree = read_yaml(path, path.name, [])
    if not tree.get("kind"):
        return None
    by_name = {kind.name: kind for kind in kinds if kind.pattern.endswith(YAML_SUFFIXES)}
    written = str(tree["kind"])
    if written not in by_name:
        why = suggest(msg("unknown kind “{name}”", name=written), written, by_name)
        raise ProblemError(tree.places["kind"].problem(why))
    return by_name[written]
