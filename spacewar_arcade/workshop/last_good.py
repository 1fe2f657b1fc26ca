"""Checks the content files that have changed, and keeps the last good version of one that broke."""

import os
import tempfile
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from spacewar_arcade.content import media
from spacewar_arcade.content.kinds import Reading, read_file
from spacewar_arcade.content.library import CONTENT_FOLDERS, Library
from spacewar_arcade.content.scaffolds import MEDIA
from spacewar_arcade.content.translation.texts import texts_in
from spacewar_arcade.engine.background import Job, in_worker
from spacewar_arcade.i18n import Text
from spacewar_arcade.storage.faults import Fault
from spacewar_arcade.storage.folders import BUILT_IN
from spacewar_arcade.storage.problems import Problem, ProblemError
from spacewar_arcade.workshop.all_content import files_in, kind_of
from spacewar_arcade.workshop.archives import is_litter
from spacewar_arcade.workshop.inventory import LARGE_FILE, read_in_brief

_LARGEST_KEPT = 4_000_000  # bytes of one file
_ALL_KEPT = 48_000_000  # bytes of all files
ContentFile = tuple[Path, str]  # a root of the search path, and a name in it
Stamp = tuple[int, int]  # when a file was last changed, and its size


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
        self._good_bytes = 0  # of all those together
        self._broken: set[ContentFile] = set()
        self._own_saves: dict[Path, Stamp] = {}
        # Large files are checked in the worker. A finished check holds until its file changes.
        self._checks: dict[ContentFile, Job[Reading]] = {}
        self._awaited: set[ContentFile] = set()  # those whose check `update` has yet to take in
        self._scratch: tempfile.TemporaryDirectory[str] | None = None
        self._unread = [root / name for root, name in self._stamps]

    @property
    def roots(self) -> tuple[Path, ...]:
        return (Path(self._scratch.name),) if self._scratch else ()

    def read_ahead(self, files: int = 100) -> None:
        """Keeps copies of a few more files, so that many files do not hold up one frame."""
        for path in self._unread[-files:]:
            is_our_media = path.is_relative_to(BUILT_IN) and path.suffix in (*MEDIA, ".xz", ".otf")
            if not is_our_media:
                self._keep(path)
        del self._unread[-files:]

    def note_own_save(self, path: Path) -> None:
        """Notes an editor's save, which needs no check and no stand-in.

        The editor has told of the faults already, and must get the file back as it is.
        """
        with suppress(OSError):
            self._own_saves[path] = _stamp(path)

    def _keep(self, path: Path) -> None:
        self._good_bytes -= len(self._good.pop(path, b""))
        with suppress(OSError):
            size = path.stat().st_size
            if size <= _LARGEST_KEPT and self._good_bytes + size <= _ALL_KEPT:
                self._good[path] = path.read_bytes()
                self._good_bytes += len(self._good[path])

    def _stand_in(self, name: str, data: bytes) -> None:
        with suppress(OSError):
            if self._scratch is None:
                self._scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
            path = Path(self._scratch.name, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)

    def _remove_stand_in(self, name: str) -> None:
        if self._scratch:
            with suppress(OSError):
                Path(self._scratch.name, name).unlink(missing_ok=True)

    def has_finished_check(self) -> bool:
        """Whether the worker has a result for `update` to take in."""
        return any(self._checks[file].advance(seconds=0) for file in self._awaited)

    def update(self, roots: tuple[Path, ...]) -> ContentChanges:
        """Checks the files that changed or were broken, and says what is new.

        A large file counts as changed only once the worker has checked it.
        """
        before = self._stamps
        self._stamps = _stamps(roots)
        changed = _differing(before, self._stamps)
        for file in changed:
            self._checks.pop(file, None)  # A job that is dropped is cancelled.
        changed |= self._awaited
        suspects = sorted(changed | self._broken)
        self._broken = set()
        self._awaited = set()
        for _root, name in suspects:
            self._remove_stand_in(name)
        changes = ContentChanges()
        for root, name in suspects:
            if root in roots:
                self._take_in((root, name), roots, changes)
        changes.changed = {root / name for root, name in changed - self._awaited}
        changes.problems = list(dict.fromkeys(changes.problems))
        return changes

    def _take_in(self, file: ContentFile, roots: tuple[Path, ...], changes: ContentChanges) -> None:
        """Accepts a file's new version, or lets its last good one stand in."""
        root, name = file
        later_roots = roots[roots.index(root) + 1 :]
        is_hidden = any(os.path.isfile(later / name) for later in later_roots)
        old = None if is_hidden else self._good.get(root / name)
        problems = self._check(file, Library(roots))
        changes.problems += problems or []
        if problems is None:
            self._awaited.add(file)
        elif any(problem.severity == "error" for problem in problems):
            self._broken.add(file)
        else:
            if old is not None and not self._is_large(file):
                changes.reworded |= self._reworded(roots, name, old)
            self._keep(root / name)
            return
        if old is not None:
            self._stand_in(name, old)

    def _is_large(self, file: ContentFile) -> bool:
        _changed_at, size = self._stamps.get(file, (0, 0))
        return size > LARGE_FILE

    def _check(self, file: ContentFile, library: Library) -> list[Problem] | None:
        """Returns a file's problems, or None while the worker is still reading it."""
        root, name = file
        path = root / name
        if path in self._own_saves and self._own_saves[path] == self._stamps.get(file):
            return []
        if name.lower().endswith(MEDIA):
            return _media_problems(root, name, library)
        kind = kind_of(name)
        if not (kind and self._is_large(file)):
            return _problems(root, name, library)
        if file not in self._checks:
            self._checks[file] = in_worker(read_in_brief, path, kind.name, library)
        job = self._checks[file]
        return list(job.result.problems) if job.advance(seconds=0) else None

    def _reworded(self, roots: tuple[Path, ...], name: str, old: bytes) -> dict[Text, Text]:
        """Maps each text that was changed in place to its new wording, for a match under way."""
        kind = kind_of(name)
        if not (kind and kind.texts and Library(roots).find(name)):
            return {}
        self._stand_in(name, old)
        try:
            was = dict(texts_in(kind.texts(Library(roots + self.roots), name)))
            now = dict(texts_in(kind.texts(Library(roots), name)))
        except ProblemError:
            return {}
        finally:
            self._remove_stand_in(name)
        still_there = set(now.values())
        reworded = {text: text for text in still_there}
        for where, text in was.items():
            if where in now and text not in still_there:
                reworded[text] = now[where]
        return reworded

    def close(self) -> None:
        if self._scratch:
            self._scratch.cleanup()


def _stamp(path: Path) -> Stamp:
    status = path.stat()
    return status.st_mtime_ns, status.st_size


def _stamps(roots: tuple[Path, ...]) -> dict[ContentFile, Stamp]:
    found = {}
    for root in roots:
        for folder in CONTENT_FOLDERS:
            for path in files_in(root / folder):
                if is_litter([path.name]):
                    continue
                with suppress(OSError):
                    found[root, path.relative_to(root).as_posix()] = _stamp(path)
    return found


def _differing(before: dict[ContentFile, Stamp], now: dict[ContentFile, Stamp]) -> set[ContentFile]:
    """Returns the files that have been added, changed or removed."""
    return {file for file in before | now if before.get(file) != now.get(file)}


def _problems(root: Path, name: str, library: Library) -> list[Problem]:
    kind = kind_of(name)
    with suppress(OSError):  # It was deleted.
        if kind and (root / name).stat().st_size <= LARGE_FILE:
            reading = read_file(root / name, [kind], library)
            return list(reading.problems) if reading else []
    return []


def _media_problems(root: Path, name: str, library: Library) -> list[Problem]:
    """Checks a picture or a sound, and then the YAML files nearby that name it."""
    path = root / name
    is_sound = name.lower().endswith(media.SOUND_SUFFIXES)
    check = media.check_sound if is_sound else media.check_picture
    try:
        if os.path.isfile(path):
            check(path)
    except Fault as fault:
        return [Problem(path, 1, fault.message)]
    problems = []
    for folder in path.parents[:2]:
        for file in folder.glob("*.yaml"):
            if _mentions(file, path.name):
                problems += _problems(root, file.relative_to(root).as_posix(), library)
    return problems


def _mentions(file: Path, text: str) -> bool:
    try:
        return text.encode() in file.read_bytes()
    except OSError:
        return False
