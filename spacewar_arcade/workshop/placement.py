"""Says where in a mod a file belongs, and notices one that lies elsewhere."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath

from spacewar_arcade.content.kinds import YAML_SUFFIXES, Kind, loose_kind
from spacewar_arcade.content.library import CONTENT_FOLDERS
from spacewar_arcade.content.translation import languages
from spacewar_arcade.content.translation.catalogs import language_named_in
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.files import safe_name
from spacewar_arcade.storage.problems import Problem, ProblemError, file_error
from spacewar_arcade.workshop.all_content import all_kinds, kind_of

_LANGUAGE_CODE = re.compile(r"[a-z]{2,3}([_@-]\w+)*")


def is_in_content_folder(name: str) -> bool:
    top, slash, _rest = name.partition("/")
    return bool(slash) and top in CONTENT_FOLDERS


def misplaced(name: str, path: Path) -> Iterator[Problem]:
    """Yields a problem if the file looks like content but lies where the game does not look."""
    if not kind_of(name) and (place := _proper_place(name, path)):
        why = msg("the game does not look for this file here; make it {place}", place=place)
        yield Problem(path, 1, why)


def _proper_place(name: str, path: Path) -> str | None:
    """Returns where the game would find a file that looks like content, or None if it does not."""
    # The fault may be only in the ending, as in ".yml" or Notepad's ".yaml.txt".
    mended = re.sub(r"(?i)\.ya?ml(\.txt)?$", ".yaml", name)
    if kind_of(mended):
        return mended
    if path.suffix.lower() in (".txt", ".csv", ".tsv"):  # Any text would pass for a word list.
        return None
    is_themes_part = re.fullmatch(r"themes/[^/]+/.+", name) and path.suffix in YAML_SUFFIXES
    if is_themes_part and path.stem != "theme":
        return None
    with suppress(ProblemError):  # It may be another program's YAML.
        kind = loose_kind(path, all_kinds())
        if kind and is_in_content_folder(kind.pattern):
            return _suggested_place(path, kind)
    return None


def _ending_for(path: Path, kind: Kind) -> str:
    """Returns the ending with which the game finds the file. A .yml has to become a .yaml."""
    return ".yaml" if kind.pattern.endswith(".yaml") else path.suffix.lower()


def _suggested_place(path: Path, kind: Kind) -> str:
    """Fills in a kind's pattern for a message. A folder that the author must name is left open."""
    folder, _slash, file = kind.pattern.rpartition("/")
    if "*" in file:
        file = path.stem + _ending_for(path, kind)
    placeholder = "CODE" if kind.name == "catalog" else "NAME"
    return f"{folder.replace('*', placeholder)}/{file}"


def kind_by_place_or_look(path: Path) -> Kind | None:
    kinds = all_kinds()
    for kind in kinds:
        if path.match(kind.pattern):
            return kind
    return loose_kind(path, kinds)


def _matching_end(path: Path, pattern: str) -> str:
    """Returns as many of a path's last parts as the pattern has."""
    depth = len(PurePosixPath(pattern).parts)
    return "/".join(path.parts[-depth:])


def proper_name(path: Path, kind: Kind) -> str:
    """Returns the name in a mod under which the game finds a file of that kind."""
    pattern = PurePosixPath(kind.pattern)
    if kind.name == "catalog":
        return _catalog_name(path)
    if path.match(kind.pattern):
        return _matching_end(path, kind.pattern)
    stem = safe_name(path.stem)
    file_name = pattern.name
    if "*" in file_name:
        file_name = stem + _ending_for(path, kind)
    return f"{pattern.parent}/".replace("*", stem) + file_name


def _catalog_name(path: Path) -> str:
    """Returns locale/CODE/LC_MESSAGES/messages.po, perhaps under themes/THEME/."""
    in_a_theme = f"themes/*/{languages.PATTERN}"
    if path.match(in_a_theme):
        return _matching_end(path, in_a_theme)
    code = ""
    if language_named_in(path) or _LANGUAGE_CODE.fullmatch(path.stem):
        code = languages.code_of_catalog(path)
    if path.match(languages.PATTERN):
        code = path.parent.parent.name
    if not code:
        why = msg("the catalog must name its language, in a line such as “Language: de”")
        raise file_error(path, why)
    return languages.PATTERN.replace("*", code)
