"""Notices when content files are saved, and keeps the last good version of one that broke."""

import os
import tempfile
from collections.abc import Generator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from spacewar_arcade.content import media
from spacewar_arcade.content.kinds import read_file
from spacewar_arcade.content.library import CONTENT_FOLDERS, Library
from spacewar_arcade.content.scaffolds import MEDIA
from spacewar_arcade.content.translation.texts import texts_in
from spacewar_arcade.i18n import Text
from spacewar_arcade.storage.faults import Fault
from spacewar_arcade.storage.folders import BUILT_IN, Folders
from spacewar_arcade.storage.problems import Problem, ProblemError
from spacewar_arcade.workshop.archives import is_litter
from spacewar_arcade.workshop.catalogue import files_in, kind_of

_LARGEST_KEPT = 4_000_000
_ALL_KEPT = 48_000_000
Stamp = tuple[int, int]  # when a file was last changed, and its size


class Watcher:
    """Asked a few times a second. It needs no thread, which would slow the drawing."""

    def __init__(self) -> None:
        self._folders: list[Path] = []
        self._changes: Generator[Any, None, None] | None = None

    def has_news(self, folders: Folders, library: Library) -> bool:
        from watchfiles import watch

        # Mods are watched from above: Windows cannot move a folder with a watched one inside.
        roots = (root for root in library.roots if root.parent != folders.mods or root.is_symlink())
        wanted = [*(root / name for root in roots for name in CONTENT_FOLDERS), folders.mods]
        there = list(filter(os.path.isdir, wanted))
        is_new = there != self._folders and self._changes is not None
        if there != self._folders:
            self.close()
            self._folders = there
            self._changes = watch(
                *there,
                debounce=20,
                step=1,
                rust_timeout=1,
                yield_on_timeout=True,
                ignore_permission_denied=True,
            )
        try:
            return bool(next(self._changes or iter(()), None)) or is_new
        except (OSError, RuntimeError):  # the system may be out of watches; F5 still works
            return is_new

    def close(self) -> None:
        if self._changes:
            self._changes.close()


@dataclass
class ContentChanges:
    problems: list[Problem] = field(default_factory=list)  # in the files that were changed
    reworded: dict[Text, Text] = field(default_factory=dict)
    changed: set[Path] = field(default_factory=set)


class LastGoodFiles:
    """Good versions of broken files stand in from a scratch folder, which is searched last."""

    def __init__(self, roots: tuple[Path, ...]) -> None:
        self._stamps = _stamps(roots)
        self._good: dict[Path, bytes] = {}
        self._broken: set[tuple[Path, str]] = set()
        self._own_saves: dict[Path, Stamp] = {}
        self._scratch: tempfile.TemporaryDirectory[str] | None = None
        self._unread = [root / name for root, name in self._stamps]

    @property
    def roots(self) -> tuple[Path, ...]:
        return (Path(self._scratch.name),) if self._scratch else ()

    def read_ahead(self, files: int = 100) -> None:
        """A few files at a time, so that a large collection does not hold up a frame."""
        for path in self._unread[-files:]:
            is_our_media = path.is_relative_to(BUILT_IN) and path.suffix in (*MEDIA, ".xz", ".otf")
            if not is_our_media:
                self._keep(path)
        del self._unread[-files:]

    def note_own_save(self, path: Path) -> None:
        """An editor has told of this version's faults already, and must get it back as it is."""
        with suppress(OSError):
            self._own_saves[path] = _stamp(path)

    def _keep(self, path: Path) -> None:
        self._good.pop(path, None)
        with suppress(OSError):
            size = path.stat().st_size
            if size <= _LARGEST_KEPT and size + sum(map(len, self._good.values())) <= _ALL_KEPT:
                self._good[path] = path.read_bytes()

    def _stand_in(self, name: str, data: bytes | None) -> None:
        with suppress(OSError):
            if data is not None:
                self._scratch = self._scratch or tempfile.TemporaryDirectory(
                    ignore_cleanup_errors=True
                )
                (self.roots[0] / name).parent.mkdir(parents=True, exist_ok=True)
                (self.roots[0] / name).write_bytes(data)
            elif self.roots:
                (self.roots[0] / name).unlink(missing_ok=True)

    def update(self, roots: tuple[Path, ...]) -> ContentChanges:
        before, self._stamps = self._stamps, _stamps(roots)
        changed = {
            file for file in before | self._stamps if before.get(file) != self._stamps.get(file)
        }
        update = ContentChanges(changed={root / name for root, name in changed})
        suspects = sorted(changed | self._broken)
        for _root, name in suspects:
            self._stand_in(name, None)
        self._broken = set()
        for root, name in (file for file in suspects if file[0] in roots):
            path, old = root / name, self._good.get(root / name)
            is_own_save = path in self._own_saves and self._own_saves[path] == self._stamps.get(
                (root, name)
            )
            problems = [] if is_own_save else _problems(root, name, Library(roots))
            is_hidden = any(
                os.path.isfile(later / name) for later in roots[roots.index(root) + 1 :]
            )
            if any(problem.severity == "error" for problem in problems):
                self._broken.add((root, name))
                self._stand_in(name, None if is_hidden else old)
            else:
                if old is not None and not is_hidden:
                    update.reworded |= self._reworded(roots, name, old)
                self._keep(path)
            update.problems += problems
        update.problems = list(dict.fromkeys(update.problems))
        return update

    def _reworded(self, roots: tuple[Path, ...], name: str, old: bytes) -> dict[Text, Text]:
        """Text that changed in place, which a match under way holds copies of."""
        if not ((kind := kind_of(name)) and kind.texts and Library(roots).find(name)):
            return {}
        self._stand_in(name, old)
        try:
            was, now = (
                dict(texts_in(kind.texts(Library(r), name))) for r in (roots + self.roots, roots)
            )
        except ProblemError:
            return {}
        finally:
            self._stand_in(name, None)
        still_there = set(now.values())
        moved = {
            text: now[where]
            for where, text in was.items()
            if where in now and text not in still_there
        }
        return moved | {text: text for text in still_there}

    def close(self) -> None:
        if self._scratch:
            self._scratch.cleanup()


def _stamp(path: Path) -> Stamp:
    status = path.stat()
    return status.st_mtime_ns, status.st_size


def _stamps(roots: tuple[Path, ...]) -> dict[tuple[Path, str], Stamp]:
    found = {}
    for root in roots:
        for path in (path for folder in CONTENT_FOLDERS for path in files_in(root / folder)):
            with suppress(OSError):
                if not is_litter([path.name]):
                    found[root, path.relative_to(root).as_posix()] = _stamp(path)
    return found


def _problems(root: Path, name: str, library: Library) -> list[Problem]:
    path, users = root / name, [name]
    if name.lower().endswith(MEDIA):
        try:
            if os.path.isfile(path):
                (
                    media.check_sound
                    if name.lower().endswith(media.SOUND_SUFFIXES)
                    else media.check_picture
                )(path)
        except Fault as fault:
            return [Problem(path, 1, fault.message)]
        nearby = (file for folder in path.parents[:2] for file in folder.glob("*.yaml"))
        users = [file.relative_to(root).as_posix() for file in nearby if _mentions(file, path.name)]
    found: list[Problem] = []
    for user in users:
        with suppress(OSError):  # it was deleted
            if (kind := kind_of(user)) and (root / user).stat().st_size <= _LARGEST_KEPT:
                reading = read_file(root / user, [kind], library)
                found += reading.problems if reading else ()
    return found


def _mentions(file: Path, text: str) -> bool:
    try:
        return text.encode() in file.read_bytes()
    except OSError:
        return False
