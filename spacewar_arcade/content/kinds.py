"""Tells what kind of content a file is, and reads it as that."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any

from pydantic import BaseModel

from spacewar_arcade.content import media, scaffolds
from spacewar_arcade.content.appearance import emitters, skins, typefaces
from spacewar_arcade.content.library import CONTENT_FOLDERS, Library
from spacewar_arcade.content.manifest import Manifest, read_manifest
from spacewar_arcade.content.models import Model
from spacewar_arcade.content.mods import MANIFEST
from spacewar_arcade.content.translation import languages
from spacewar_arcade.content.translation.catalogs import read_catalog
from spacewar_arcade.content.yaml.tree import Mapping, SourcePlace
from spacewar_arcade.content.yaml.yaml_reader import read_yaml
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.faults import Fault
from spacewar_arcade.storage.problems import Problem, ProblemError, suggest
from spacewar_arcade.storage.settings import Display, General, Settings, SettingsFile

YAML_SUFFIXES = (".yaml", ".yml")
PAPERS = re.compile(
    r"(.*[-_ ])?(read ?me|licen[cs]e|ofl|copying|credits|changes|changelog)\b.*", re.I
)
NOTES = re.compile(r"(notes?|to ?do|info|about|instructions|install|authors?)\.txt", re.I)


@dataclass(frozen=True)
class Kind:
    name: str  # what `kind:` says in YAML
    pattern: str  # where its files live in a content folder
    read: Callable[[Library, str], dict[str, Any]]  # what `show` prints; may raise ProblemError
    loose: str = ""  # how its files are named anywhere else
    model: type[BaseModel] | None = None  # for docs/reference.md
    texts: Callable[[Library, str], object] | None = None  # a value that holds a file's `Text`s
    is_layered: bool = False  # whether a file need give only what it changes
    named_files: Callable[[Path], dict[str, Path]] | None = None  # where that is not YAML's way

    def companions(self, path: Path) -> dict[str, Path]:
        """Returns the files beside one that it needs, by the names that it gives them."""
        if self.named_files:
            return self.named_files(path)
        return scaffolds.companions(path) if self.pattern.endswith(YAML_SUFFIXES) else {}


@dataclass(frozen=True)
class Reading:
    """Holds what was understood from a file. `content` is None when it cannot be used."""

    content: dict[str, Any] | None
    problems: tuple[Problem, ...]
    sources: dict[str, SourcePlace] = field(
        default_factory=dict
    )  # by key, with dots between levels


def showing(read: Callable[[Library, str], Model]) -> Callable[[Library, str], dict[str, Any]]:
    """Makes a kind's `read` from a function that reads a model."""
    return lambda library, name: read(library, name).shown()


def show_catalog(library: Library, name: str) -> dict[str, Any]:
    path = library.copies(name)[-1]
    entries = read_catalog(path, library.warnings)
    written = {translation.line: "".join(translation.forms) for translation in entries.values()}
    library.warnings += typefaces.missing_letters(library, path, written)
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


def _font(library: Library, name: str) -> dict[str, Any]:
    return {"letters": len(typefaces.read_font(library.copies(name)[-1]).letters)}


def _sound(library: Library, name: str) -> dict[str, Any]:
    path = library.copies(name)[-1]
    try:
        frames, rate = media.read_sound(path)
    except Fault as fault:
        raise ProblemError(Problem(path, 1, fault.message)) from None
    return {"seconds": round(len(frames) / rate, 2), "channels": frames.shape[1], "rate": rate}


def settings_kind(game_id: str, model: type[Settings]) -> Kind:
    name = f"{game_id}.cfg"
    return Kind(f"{game_id}-settings", f"settings/{name}", _settings(model), name, model)


def _sound_kinds() -> Iterator[Kind]:
    for folder in ("assets/sounds", "assets/sounds/*", "assets/music", "themes/*/sounds"):
        for suffix in media.SOUND_SUFFIXES:
            yield Kind("sound", f"{folder}/*{suffix}", _sound)


MOD_KIND = Kind("mod", MANIFEST, showing(read_manifest), model=Manifest)
SHARED_KINDS = (
    Kind(
        "skin",
        skins.PATTERN,
        showing(skins.read_skin),
        model=skins.Skin,
        texts=skins.read_skin,
    ),
    Kind(
        "emitter",
        emitters.PATTERN,
        showing(emitters.read_emitter),
        model=emitters.Emitter,
    ),
    Kind("emitter", emitters.IN_THEME, showing(emitters.read_emitter)),
    *(Kind("font", f"{typefaces.FOLDER}/*{end}", _font, f"*{end}") for end in typefaces.SUFFIXES),
    *_sound_kinds(),
    Kind("catalog", f"themes/*/{languages.PATTERN}", show_catalog),
    Kind("catalog", languages.PATTERN, show_catalog, "*.po"),
    MOD_KIND,
    Kind("general-settings", "spacewar.ini", _settings(General), "spacewar.ini"),
    Kind("computer-settings", "settings.cfg", _settings(Display), "*.cfg"),
)


def is_stray(path: Path, folder: Path) -> bool:
    """Tells whether a file in a folder is a mod's paperwork or raw material, and not content."""
    inside = {folder.name, *path.relative_to(folder).parts[:-1]}
    is_text = path.suffix.lower() in (".txt", ".csv", ".tsv")
    is_paper = PAPERS.fullmatch(path.name) or NOTES.fullmatch(path.name)
    return is_text and bool(is_paper or inside & set(CONTENT_FOLDERS))


def missing_theme(library: Library, name: str) -> Message | None:
    """Names the theme that a file adds to, if it lies in the folder of one that is not there."""
    top, _slash, inside = name.partition("/")
    theme_id = inside.split("/")[0]
    if top != "themes" or library.find(f"themes/{theme_id}/theme.yaml"):
        return None
    if not any(os.path.isfile(root / name) for root in library.roots):
        return None  # It is a loose file, whose folder only stands in for a theme's.
    why = msg(
        "this file adds to the theme “{name}”, which is not installed or is switched off",
        name=theme_id,
    )
    installed = [
        installed_name.split("/")[1] for installed_name in library.names("themes/*/theme.yaml")
    ]
    return suggest(why, theme_id, installed, most_listed=0)


def read_file(
    path: Path, kinds: Sequence[Kind], library: Library, as_kind: Kind | None = None
) -> Reading | None:
    """Reads a file wherever it lies, as if it were installed. None if it is of no known kind."""
    path = path.absolute()
    try:
        placed = _locate_in_library(path, [as_kind] if as_kind else kinds, library, as_kind)
        if placed is None:
            return None
        kind, library, name = placed
    except ProblemError as error:
        return Reading(None, error.problems)
    library.validated = []
    try:
        content = {"kind": kind.name} | kind.read(library, name)
    except ProblemError as error:
        return Reading(None, (*library.warnings, *error.problems))
    # Themes may share sounds from a folder that is no theme's.
    if kind.name not in ("theme", "sound") and (why := missing_theme(library, name)):
        library.warnings.append(Problem(path, 1, why, "warning"))
    trees = [tree for tree in library.validated or () if tree.place.name == name]
    if trees:
        sources = dict(_key_places(trees[-1], ""))
    else:  # Only YAML has a line for each key.
        sources = dict.fromkeys(sorted(content.keys() - {"kind"}), SourcePlace(path, 1, name))
    return Reading(content, tuple(library.warnings), sources)


def _key_places(tree: Mapping, prefix: str) -> Iterator[tuple[str, SourcePlace]]:
    for key, value in tree.items():
        if isinstance(value, Mapping) and value:
            yield from _key_places(value, f"{prefix}{key}.")
        else:
            yield prefix + key, tree.places[key]


def _locate_in_library(
    path: Path, kinds: Sequence[Kind], library: Library, loose: Kind | None
) -> tuple[Kind, Library, str] | None:
    """Works out a file's kind, a library that holds the file, and its name in that library."""
    for kind in kinds:
        depth = kind.pattern.count("/")
        if path.match(kind.pattern) and len(path.parents) > depth:
            root = path.parents[depth]
            return kind, library.with_root(root), path.relative_to(root).as_posix()
    for kind in kinds:  # It may be a part of a theme whose folder lies anywhere.
        inside = kind.pattern.removeprefix("themes/*/")
        is_in_a_subfolder = inside != kind.pattern and "/" in inside
        if is_in_a_subfolder and path.match(inside) and len(path.parts) > 3:
            theme = path.parents[inside.count("/")]
            if os.path.isfile(theme / "theme.yaml"):
                folder = f"themes/{theme.resolve().name}"
                name = f"{folder}/{path.relative_to(theme).as_posix()}"
                return kind, library.with_mount(folder, theme), name
    # It lies outside any content folder, so its own folder stands in for the one of its kind.
    loose = loose or loose_kind(path, kinds)
    if loose is None:
        return None
    folder = str(PurePosixPath(loose.pattern).parent).replace("*", path.resolve().parent.name)
    return loose, library.with_mount(folder, path.parent), f"{folder}/{path.name}"


def loose_kind(path: Path, kinds: Sequence[Kind]) -> Kind | None:
    """Tells the kind of a file outside the content folders, by its name or its `kind:` line."""
    # A whole name says more than an ending: spacewar.ini is no rule file.
    for kind in sorted(kinds, key=lambda kind: kind.loose.startswith("*")):
        if kind.loose and PurePosixPath(path.name.lower()).match(kind.loose):
            return kind
    if path.suffix.lower() not in YAML_SUFFIXES:
        return None
    tree = read_yaml(path, path.name, warnings=[])
    if not tree.get("kind"):
        return None
    by_name = {kind.name: kind for kind in kinds if kind.pattern.endswith(YAML_SUFFIXES)}
    written = str(tree["kind"]).lower()
    if written not in by_name:
        why = suggest(msg("unknown kind “{name}”", name=written), written, by_name)
        raise ProblemError(tree.places["kind"].problem(why))
    return by_name[written]
