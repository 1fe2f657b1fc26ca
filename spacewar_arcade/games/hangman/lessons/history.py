"""The results of a class's lessons. Each file is written once and never changed.

So two windows cannot undo each other's lessons, and the roster is saved without them.
"""

import math
import shutil
import time
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from spacewar_arcade.engine.background import Steps
from spacewar_arcade.games.hangman.lessons.reports import Report
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage import documents
from spacewar_arcade.storage.codec import from_json, to_json
from spacewar_arcade.storage.documents import Document
from spacewar_arcade.storage.formats import JsonFormat, reporting_damage
from spacewar_arcade.storage.problems import ProblemError
from spacewar_arcade.storage.write_queue import WriteQueue

RawReport = dict[str, Any]  # A Report as JSON data, which costs little to pass on unchecked.
_TAKEN_OVER_IN_ONE_FILE = 20


@dataclass(frozen=True)
class StoredLessons:
    reports: tuple[RawReport, ...]
    order: float  # in which they were recorded


class _ReadFile(NamedTuple):
    order: float
    reports: tuple[Report, ...]


FORMAT = JsonFormat(
    value_type=StoredLessons,
    version=2,
    migrations={1: dict},  # Version 2 only adds fields: whole words, and who was there.
    title=msg("a lesson’s results"),
    max_bytes=50_000_000,
    is_private=True,
)


class LessonHistory:
    def __init__(self, queue: WriteQueue, folder: Path) -> None:
        self._queue = queue
        self.folder = folder
        self._read: dict[Path, _ReadFile] = {}
        self._not_moved: Sequence[RawReport] = ()  # those that are still in the class's own file

    def _paths(self) -> list[Path]:
        return documents.listing(self._queue, self.folder, "*.json")

    def is_empty(self) -> bool:
        has_files = next(self.folder.glob("*.json"), None) is not None
        return not (has_files or self._not_moved or self._paths())

    def unread_bytes(self) -> int:
        total = 0
        for path in self._paths():
            if path not in self._read:
                with suppress(OSError):
                    total += path.stat().st_size
        return total

    def _write(self, name: str, lessons: StoredLessons) -> Document[StoredLessons]:
        document = Document(self._queue, self.folder / f"{name}.json", FORMAT)
        document.update(lambda stored: None if stored else lessons)
        return document

    def record(self, report: Report) -> None:
        """Adds a report once, however often it is given. Raises ProblemError.

        Two windows may go on with one lesson, so what was played is part of the file's name.
        """
        if report.words:
            name = f"{_checksum(report.match_id)}-{_checksum(report.words)}"
            self._write(name, StoredLessons((to_json(Report, report),), time.time()))

    def take_over(self, reports: Sequence[RawReport]) -> bool:
        """Moves in the reports that a class file of version 1 held.

        Returns whether all of them are now on the disk here. If not, they still count.
        """
        self._not_moved = reports
        for start in range(0, len(reports), _TAKEN_OVER_IN_ONE_FILE):
            some = tuple(reports[start : start + _TAKEN_OVER_IN_ONE_FILE])
            name = f"earlier-{_checksum([report.get('match_id') for report in some])}"
            try:
                document = self._write(name, StoredLessons(some, start))
            except ProblemError:
                return False
            if not document.is_saved:  # They are safe where they are, so nothing need wait.
                self._queue.cancel(document.path)
                return False
        self._not_moved = ()
        return True

    def read(self) -> Steps[list[Report]]:
        """Returns the reports, the oldest first. It tells of any that cannot be read."""
        paths = self._paths()
        for done, path in enumerate(paths):
            if path not in self._read:
                with self._leaving_out_faults():
                    stored = Document(self._queue, path, FORMAT).read()
                    if stored:
                        self._read[path] = _ReadFile(stored.order, _checked(stored.reports, path))
                yield done / len(paths)
        groups = [self._read[path] for path in paths if path in self._read]
        with self._leaving_out_faults():
            oldest = _checked(self._not_moved, self.folder.with_suffix(".json"))
            groups.append(_ReadFile(order=-math.inf, reports=oldest))
        groups.sort(key=lambda group: group.order)
        return in_order([report for group in groups for report in group.reports])

    @contextmanager
    def _leaving_out_faults(self) -> Iterator[None]:
        try:
            yield
        except ProblemError as error:
            self._queue.tell(msg("A lesson is left out. {problem}", problem=error.problems[0]))

    def delete(self) -> None:
        """Deletes every report. Raises OSError."""
        for path in self._paths():
            documents.delete(self._queue, path)
        if self.folder.exists():
            shutil.rmtree(self.folder)
        self._not_moved = ()


def in_order(reports: Sequence[Report]) -> list[Report]:
    """Sorts reports by their days, and drops any that is there twice."""
    by_lesson: dict[str, list[Report]] = {}
    for report in reports:
        versions = by_lesson.setdefault(report.match_id, [])
        if all(report.words != other.words for other in versions):
            versions.append(report)
    distinct = [report for versions in by_lesson.values() for report in versions]
    return sorted(distinct, key=lambda report: report.day)


def _checksum(value: object) -> str:
    return f"{zlib.crc32(ascii(value).encode()):08x}"


def _checked(reports: Sequence[RawReport], path: Path) -> tuple[Report, ...]:
    with reporting_damage(path):
        return tuple(from_json(Report, report) for report in reports)
