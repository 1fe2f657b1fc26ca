"""Turns a zip, a folder or a single file into the files of a mod.

People send content in every shape: laid out in the content folders (`themes/`, `assets/` and so
on), wrapped in one more folder, as a bare theme, or as loose files. `gather` gives each file the
name under which the game will find it. Licences and read-me files, called papers, come along.
"""

import os
import tempfile
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath

from spacewar_arcade.content.kinds import NOTES, PAPERS, Kind, loose_kind
from spacewar_arcade.content.library import CONTENT_FOLDERS
from spacewar_arcade.content.mods import MANIFEST
from spacewar_arcade.content.scaffolds import Files
from spacewar_arcade.games.registry import GAMES
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.files import safe_name
from spacewar_arcade.storage.problems import Problem, ProblemError, file_error
from spacewar_arcade.storage.text import read_bytes
from spacewar_arcade.workshop import archives
from spacewar_arcade.workshop.all_content import all_kinds, kind_of, why_unrecognised
from spacewar_arcade.workshop.placement import (
    is_in_content_folder,
    kind_by_place_or_look,
    misplaced,
    proper_name,
)


@dataclass
class Bundle:
    """The files of one mod, by their names in it, before they are packed or installed."""

    name: str
    files: Files = field(default_factory=dict)
    main: str = ""  # the one file or folder that it is all about, if there is one
    origins: dict[str, Path] = field(default_factory=dict)  # for naming files in problems
    warnings: list[Problem] = field(default_factory=list)
    misplaced: list[Problem] = field(default_factory=list)  # content that would not be played
    laid_out: set[str] = field(default_factory=set)  # the content folders that came as such

    def add(self, name: str, path: Path) -> None:
        data = read_bytes(path, archives.MAX_BYTES)
        clashes = name in self.files and self.files[name] != data
        # At the top of a mod lie only its papers and manifest, of which the last one stays.
        if clashes and "/" in name:
            raise file_error(path, msg("another file becomes {name} too; rename one", name=name))
        self.files[name] = data
        self.origins[name] = path

    def add_folder(self, prefix: str, folder: Path) -> None:
        _refuse_links_and_oversize(folder)
        for path in list(_walk(folder)):
            name = f"{prefix}/{path.relative_to(folder).as_posix()}"
            self.add(name, path)
            self.check_place(name, path)

    def check_place(self, name: str, path: Path) -> None:
        self.misplaced += misplaced(name, path)


def _link_refusal(path: Path) -> ProblemError:
    return file_error(path, msg("“{name}” is a link, which a mod may not hold", name=path.name))


def _walk(folder: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not archives.is_litter([name]))
        for name in (*folders, *sorted(files)):
            path = Path(parent, name)
            if archives.is_litter([path.name]):
                continue
            if path.is_symlink() or not (os.path.isdir(path) or os.path.isfile(path)):
                raise _link_refusal(path)
            if os.path.isfile(path):
                yield path


def _refuse_links_and_oversize(folder: Path) -> None:
    if folder.is_symlink():
        raise _link_refusal(folder)
    archives.check_size(folder, (path.stat().st_size for path in _walk(folder)))


def gather(path: Path, as_kind: Kind | None = None) -> Bundle:
    """Collects the mod that a zip file, a folder or a single file holds. Raises ProblemError."""
    if not os.path.exists(path):
        raise file_error(path, msg("there is no such file"))
    path = path.resolve()
    if path.name in ("theme", "theme.yaml", MANIFEST) and os.path.isfile(path):
        path = path.parent  # Such a file stands for its whole folder.
    bundle = Bundle(safe_name(path.name if os.path.isdir(path) else path.stem))
    if os.path.isdir(path):
        _add_any_folder(bundle, path)
    elif path.suffix.lower() == ".zip" or _is_zip_by_another_name(path):
        _add_zip(bundle, path)
    else:
        _add_lone_file(bundle, path, as_kind)
    if bundle.misplaced and not any(map(kind_of, bundle.files)):
        raise ProblemError(*bundle.misplaced)
    bundle.warnings += [replace(problem, severity="warning") for problem in bundle.misplaced]
    if not any(is_in_content_folder(name) for name in bundle.files):
        raise file_error(path, why_unrecognised(_names_in(path)))
    archives.check_size(path, map(len, bundle.files.values()))
    return bundle


def _add_lone_file(bundle: Bundle, path: Path, kind: Kind | None) -> None:
    _add_file(bundle, path, kind)
    bundle.main = next(iter(bundle.files), "")  # The file comes before those that it needs.
    if bundle.main.startswith("locale/"):
        _locale, code, *_rest = bundle.main.split("/")
        bundle.name = f"language-{code}"


def _names_in(path: Path) -> list[str]:
    """Returns the names of the files in a folder or a zip file, or else the file's own."""
    if os.path.isdir(path):
        return [file.name for file in _walk(path)]
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            return archive.namelist()
    return [path.name]


def _is_zip_by_another_name(path: Path) -> bool:
    """Whether it is a zip file that is not content itself, as a spreadsheet would be."""
    return os.path.isfile(path) and zipfile.is_zipfile(path) and not loose_kind(path, all_kinds())


def _add_zip(bundle: Bundle, path: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        # Two levels down, since a theme of the original SpaceWar may name files that far up.
        folder = Path(scratch).resolve() / "a" / "b" / bundle.name
        folder.mkdir(parents=True)
        archives.unpack(path, folder)

        def in_zip(file: Path) -> Path:
            return path / file.relative_to(folder) if file.is_relative_to(folder) else path

        def moved(problems: Iterable[Problem]) -> list[Problem]:
            """Names each file by its place in the zip, and not in the scratch folder."""
            return [replace(problem, path=in_zip(problem.path)) for problem in problems]

        try:
            _add_any_folder(bundle, folder)
        except ProblemError as error:
            raise ProblemError(*moved(error.problems)) from None
        bundle.main = ""
        bundle.origins = {name: in_zip(file) for name, file in bundle.origins.items()}
        bundle.warnings = moved(bundle.warnings)
        bundle.misplaced = moved(bundle.misplaced)


def _add_converted(bundle: Bundle, folder: Path) -> bool:
    """Adds a folder that some game can convert, and returns whether one could."""
    for game in GAMES.values():
        if files := game.convert(folder, bundle.warnings):
            bundle.files |= files
            bundle.origins |= dict.fromkeys(files, folder)
            bundle.main = str(PurePosixPath(next(iter(files))).parent)
            return True
    return False


def _add_any_folder(bundle: Bundle, folder: Path) -> None:
    if os.path.isfile(folder / "theme.yaml"):
        _add_theme_folder(bundle, folder)
        return
    was_converted = _add_converted(bundle, folder)
    if not was_converted:
        _add_mod_folder(bundle, folder)


def _add_theme_folder(bundle: Bundle, folder: Path) -> None:
    bundle.main = f"themes/{safe_name(folder.name)}"
    bundle.add_folder(bundle.main, folder)
    # A manifest beside theme.yaml is the whole mod's, and moves to the top.
    inner_manifest = f"{bundle.main}/{MANIFEST}"
    if inner_manifest in bundle.files:
        del bundle.files[inner_manifest]
        bundle.add(MANIFEST, bundle.origins.pop(inner_manifest))


def _add_mod_folder(bundle: Bundle, folder: Path) -> None:
    """Adds a folder's content folders or, if it has none, whatever lies loose in it."""
    inside = [path for path in sorted(folder.iterdir()) if not archives.is_litter([path.name])]
    content_folders = [
        path for path in inside if path.name in CONTENT_FOLDERS and os.path.isdir(path)
    ]
    is_loose = not content_folders
    if is_loose:
        _refuse_links_and_oversize(folder)
    # Plain text comes last, when it is known whether there is any other content.
    texts = [path for path in inside if path.suffix.lower() == ".txt" and is_loose]
    others = [path for path in inside if path not in texts]
    for path in others:
        if path in content_folders:
            _add_content_folder(bundle, path)
        elif path.is_symlink():
            raise _link_refusal(path)
        elif os.path.isfile(path) and path.name.lower() in (MANIFEST, "mod.yml"):
            bundle.add(MANIFEST, path)
        elif os.path.isfile(path) and PAPERS.fullmatch(path.name):
            bundle.add(path.name, path)
        elif is_loose and os.path.isdir(path):  # The mod may be wrapped in one more folder.
            _add_any_folder(bundle, path)
        elif is_loose:
            _add_file(bundle, path, kind=None)
        elif os.path.isfile(path):  # Beside content folders, a stray file is only warned of.
            bundle.check_place(path.name, path)
    _add_texts(bundle, texts)
    bundle.main = ""


def _add_texts(bundle: Bundle, paths: list[Path]) -> None:
    """Adds loose text files.

    Any text reads as a word list, so beside other content it is taken for the author's notes.
    """
    kinds = filter(None, map(kind_of, bundle.files))
    has_other_content = any(kind.name not in ("wordlist", "mod") for kind in kinds)
    for path in paths:
        if path in bundle.origins.values():  # It came along with a file that names it.
            continue
        if PAPERS.fullmatch(path.name):
            bundle.add(path.name, path)
        elif has_other_content or NOTES.fullmatch(path.name):
            bundle.add(path.name, path)
            why = msg("this was taken for notes; if it is a word list, put it in assets/wordlists/")
            bundle.warnings.append(Problem(path, 1, why, "warning"))
        else:
            _add_file(bundle, path, kind=None)


def _add_content_folder(bundle: Bundle, folder: Path) -> None:
    has_original_themes = folder.name == "themes" and any(folder.glob("*/theme"))
    if has_original_themes:  # Each of them has to be converted.
        _refuse_links_and_oversize(folder)
        for theme in filter(os.path.isdir, sorted(folder.iterdir())):
            _add_any_folder(bundle, theme)
    else:
        bundle.laid_out.add(folder.name)
        bundle.add_folder(folder.name, folder)


def _add_file(bundle: Bundle, path: Path, kind: Kind | None) -> None:
    """Adds a single file under its proper name, with what it needs, if it is content."""
    kind = kind or kind_by_place_or_look(path)
    if kind is None or not is_in_content_folder(kind.pattern):
        return
    name = proper_name(path, kind)
    bundle.add(name, path)
    for written, file in kind.companions(path).items():
        beside = PurePosixPath(name).parent / written.replace("\\", "/")
        bundle.add(os.path.normpath(beside).replace("\\", "/"), file)
