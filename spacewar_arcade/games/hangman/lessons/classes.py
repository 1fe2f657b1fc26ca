"""The classes that a teacher keeps on this computer. Each is a small file beside its lessons."""

import uuid
from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import date
from random import Random
from typing import Any

from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.saved_games import saves_in_series, series_of
from spacewar_arcade.games.hangman.info import CLASS_SLOTS, INFO
from spacewar_arcade.games.hangman.lessons.history import LessonHistory, RawReport
from spacewar_arcade.games.hangman.lessons.rosters import plain, version_1
from spacewar_arcade.games.hangman.lessons.state import Pupil, Rotation
from spacewar_arcade.games.hangman.options import FIGURES
from spacewar_arcade.i18n import _, msg
from spacewar_arcade.storage import documents
from spacewar_arcade.storage.documents import Document
from spacewar_arcade.storage.files import cannot_write, latest_first
from spacewar_arcade.storage.formats import JsonFormat
from spacewar_arcade.storage.home import Home

PRACTICE_SLOT = "practice"


@dataclass(frozen=True)
class SchoolClass:
    name: str = ""
    roster: str = ""  # as `plain` reads it
    teams: int = 0  # to deal the pupils into, in place of the roster's
    rotation: Rotation = "letter"
    figures: dict[str, int] = field(default_factory=dict)  # of those who picked one
    absent: tuple[str, ...] = ()
    absent_on: date | None = None
    # Version 1 kept its lessons here. They move out as soon as they can be written elsewhere.
    reports: tuple[RawReport, ...] = ()

    def pupils(self) -> list[Pupil]:
        """Returns the pupils with their teams and figures. Raises InputError."""
        pupils = []
        for index, pupil in enumerate(plain.pupils_of(plain.read_plain(self.roster))):
            team = pupil.team
            if self.teams > 1:
                team = _("Team {number}", number=index % self.teams + 1)
            figure = self.figures.get(pupil.name, index) % len(FIGURES)
            pupils.append(Pupil(pupil.name, team, figure))
        return pupils

    def absent_today(self, today: date) -> tuple[str, ...]:
        """Returns who was marked absent today, unless that is everyone. Raises InputError."""
        names = [pupil.name for pupil in self.pupils()]
        if self.absent_on != today or set(names) <= set(self.absent):
            return ()
        return tuple(name for name in names if name in self.absent)

    def in_order(self, turns: Counter[str], rng: Random) -> list[Pupil]:
        """Returns the pupils, with those first who have had the fewest turns so far."""
        return sorted(self.pupils(), key=lambda pupil: (turns[pupil.name], rng.random()))


FORMAT = JsonFormat(
    value_type=SchoolClass,
    version=3,
    migrations={1: version_1.upgrade, 2: dict},  # Version 3 only adds absences and spelling turns.
    title=msg("a class"),
    max_bytes=50_000_000,
    is_private=True,
)


class ClassFile:
    """A class's file. A change is made to what it holds by then, which another window may write."""

    def __init__(self, home: Home, class_id: str | None = None) -> None:
        self._home = home
        self.id = class_id or uuid.uuid4().hex[:12]
        self.path = home.folders.classes / f"{self.id}.json"
        self.slot = CLASS_SLOTS + self.id
        self.history = LessonHistory(home.writes, self.path.with_suffix(".lessons"))
        self._document = Document(home.writes, self.path, FORMAT)
        self.last_known: SchoolClass | None = None  # as it was last read or written here

    @classmethod
    def all(cls, home: Home) -> list["ClassFile"]:
        """Returns the file of every class, the one that changed last first."""
        paths = latest_first(documents.listing(home.writes, home.folders.classes, "*.json"))
        return [cls(home, path.stem) for path in paths]

    @classmethod
    def of_lesson(cls, home: Home, slot: str) -> "ClassFile | None":
        """Returns the class whose lesson is saved in that slot. A practice has none."""
        if not slot.startswith(CLASS_SLOTS):
            return None
        return cls(home, series_of(slot).removeprefix(CLASS_SLOTS))

    def exists(self) -> bool:
        return self._document.exists()

    @property
    def is_stale(self) -> bool:
        return self._document.is_stale

    @property
    def was_deleted(self) -> bool:
        """Tells whether another window has deleted the class since it was read here."""
        return self.last_known is not None and not self.exists()

    def read(self) -> SchoolClass:
        """Returns the class, which is empty if it has no file yet. Raises ProblemError."""
        stored = self._document.read()
        if stored and stored.reports:
            stored = self._move_reports_out(stored)
        if stored is None:
            return SchoolClass()
        self.last_known = stored
        return stored

    def _move_reports_out(self, stored: SchoolClass) -> SchoolClass:
        def without_them(current: SchoolClass | None) -> SchoolClass | None:
            if current and current.reports == stored.reports:
                return replace(current, reports=())
            return None  # This leaves the file as it is.

        if self.history.take_over(stored.reports):
            return self._document.update(without_them) or stored
        return stored

    def change(self, **changes: Any) -> SchoolClass | None:
        """Returns the class as it now is, or None if it was deleted. Raises ProblemError.

        A `roster` is merged with the changes of other windows, and `figures` are added.
        """
        known = self.last_known

        def apply(stored: SchoolClass | None) -> SchoolClass | None:
            if stored is None and known is not None:
                return None
            stored = stored or SchoolClass()
            merged = changes | {"figures": stored.figures | changes.get("figures", {})}
            if "roster" in merged:
                before = known.roster if known else ""
                merged["roster"] = plain.merged(before, merged["roster"], stored.roster)
            return replace(stored, **merged)

        changed = self._document.update(apply)
        if changed:
            self.last_known = changed
        return changed

    def restore(self, school_class: SchoolClass) -> None:
        """Brings a deleted class back, at the teacher's wish. Raises ProblemError."""
        self.last_known = self._document.update(lambda stored: stored or school_class)

    def delete(self) -> None:
        """Deletes the class with its results and its lessons under way, which hold names too."""
        try:
            for lesson in saves_in_series(self._home, INFO, self.slot):
                Autosave.of(self._home, lesson).delete()
            self.history.delete()
            self._document.delete()
        except OSError as error:
            raise cannot_write(self.path, error) from None
        self.last_known = None
