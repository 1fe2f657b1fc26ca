"""Finds content: built in, in games' packages, in mods and the user's own. A later one wins."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from spacewar_arcade.content.media import SOUND_SUFFIXES
from spacewar_arcade.content.mods import installed_mods
from spacewar_arcade.content.yaml.tree import Mapping
from spacewar_arcade.content.yaml.yaml_reader import read_yaml
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.folders import BUILT_IN, Folders
from spacewar_arcade.storage.plugins import game_data_folders
from spacewar_arcade.storage.problems import Problem, ProblemError

CONTENT_FOLDERS = ("themes", "locale", "rules", "assets")
_LEADS_OUT = re.compile(r"^[/\\]|^\w:|(^|[/\\])\.\.([/\\]|$)")


@dataclass
class Library:
    """Files are asked for by name: a path inside a root, such as `themes/base/theme.yaml`."""

    roots: tuple[Path, ...] = (BUILT_IN,)
    # Loose folders or files that stand in for one inside a root, to be checked where they lie.
    mounts: tuple[tuple[str, Path], ...] = ()
    warnings: list[Problem] = field(default_factory=list, compare=False)
    validated: list[Mapping] | None = field(default=None, compare=False)  # kept only for `show`

    @classmethod
    def of(cls, folders: Folders) -> "Library":
        mods = (mod.folder for mod in installed_mods(folders))
        playing = (mod for mod in mods if mod.name not in folders.switched_off)
        return cls((BUILT_IN, *game_data_folders(), *playing, folders.data))

    def with_root(self, root: Path) -> "Library":
        return Library((*(other for other in self.roots if other != root), root), self.mounts)

    def with_mount(self, name: str, folder: Path) -> "Library":
        return Library(self.roots, (*self.mounts, (name, folder)))

    def copies(self, name: str) -> list[Path]:
        """Returns every file of that name, with the winning one last."""
        if _LEADS_OUT.search(name):  # a name can come from a host or a shared replay
            return []
        # With a hundred mods, making a Path for each would cost more than asking the disk.
        paths = [root / name for root in self.roots if os.path.isfile(f"{root}/{name}")]
        for prefix, folder in self.mounts:
            if f"{name}/".startswith(f"{prefix}/"):
                paths.append(folder / name.removeprefix(prefix).lstrip("/"))
        # Unlike Path.is_file, this takes an unreadable folder or an impossible name for "no".
        return list(filter(os.path.isfile, paths))

    def find(self, name: str) -> Path | None:
        copies = self.copies(name)
        return copies[-1] if copies else None

    def find_media(self, name: str) -> Path | None:
        """Finds a picture, or a sound in any format, so that a mod's Ogg can replace a WAV."""
        stem, suffix = os.path.splitext(name)  # noqa: PTH122
        names = [name]
        if suffix in SOUND_SUFFIXES:
            names += [stem + other for other in SOUND_SUFFIXES if other != suffix]
        copies = [path for candidate in names for path in self.copies(candidate)]
        if len(copies) < 2:
            return copies[0] if copies else None
        # The latest place wins, whatever the format.
        places = [
            Library(roots=(), mounts=self.mounts),
            *(Library((root,)) for root in reversed(self.roots)),
        ]
        for place in places:
            for candidate in names:
                if path := place.find(candidate):
                    return path
        return None

    def names(self, pattern: str) -> list[str]:
        """Returns the names that match a glob pattern in any root, without hidden files."""
        before_wildcards = re.split(r"[*?[]", pattern)[0]
        folder = before_wildcards.rpartition("/")[0]
        found = set()
        for root in self.roots:
            if not os.path.isdir(f"{root}/{folder}"):  # This is much quicker than a search.
                continue
            for path in _glob(root, pattern):
                if not path.name.startswith("."):
                    found.add(path.relative_to(root).as_posix())
        return sorted(found)

    def holds(self, path: Path) -> bool:
        """Tells whether a file is inside the content folders once links are followed."""
        folders = [str(folder) for _name, folder in self.mounts]
        for root in self.roots:
            folders += [f"{root}{os.sep}{name}" for name in CONTENT_FOLDERS]
        # Following links is slow, so the folder that the path itself names is asked first.
        written = str(path)
        folders.sort(key=lambda folder: not written.startswith(folder))
        real = Path(os.path.realpath(path))
        return any(real.is_relative_to(os.path.realpath(folder)) for folder in folders)


def load_yaml(library: Library, name: str) -> Mapping:
    path = library.find(name)
    if path is None:
        raise ProblemError(Problem(Path(name), 1, msg("there is no such file")))
    return read_yaml(path, name, library.warnings)


def _glob(folder: Path, pattern: str) -> list[Path]:
    try:
        return list(folder.glob(pattern))
    except (OSError, ValueError):
        return []
