"""The classes that a teacher keeps on this computer, each in one file."""

import uuid
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from typing import Any

from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.games.hangman.info import INFO
from spacewar_arcade.games.hangman.lessons.reports import Report, turns_taken
from spacewar_arcade.games.hangman.lessons.roster import read_roster
from spacewar_arcade.games.hangman.lessons.rules import Pupil, Rotation
from spacewar_arcade.games.hangman.options import FIGURES
from spacewar_arcade.i18n import _, msg
from spacewar_arcade.storage import documents
from spacewar_arcade.storage.documents import Document
from spacewar_arcade.storage.files import cannot_write, latest_first
from spacewar_arcade.storage.formats import JsonFormat
from spacewar_arcade.storage.home import Home

PRACTICE_SLOT, SLOT_START = "practice", "class-"


@dataclass(frozen=True)
class SchoolClass:
    name: str = ""
    roster: str = ""  # as it was typed
    teams: int = 0  # to deal the pupils into, in place of the roster's
    rotation: Rotation = "letter"
    figures: dict[str, int] = field(default_factory=dict)  # of those who picked one
    reports: tuple[Report, ...] = ()

    def pupils(self) -> list[Pupil]:
        """Raises InputError."""
        pupils = read_roster(self.roster)
        deals = self.teams > 1
        return [
            Pupil(
                pupil.name,
                _("Team {number}", number=n % self.teams + 1) if deals else pupil.team,
                self.figures.get(pupil.name, n) % len(FIGURES),
            )
            for n, pupil in enumerate(pupils)
        ]

    def in_order(self, rng: Random) -> list[Pupil]:
        """Those who have had the fewest turns so far go first."""
        turns = turns_taken(self.reports)
        return sorted(self.pupils(), key=lambda pupil: (turns[pupil.name], rng.random()))


FORMAT = JsonFormat(
    value_type=SchoolClass,
    title=msg("a class and its results"),
    max_bytes=50_000_000,
    is_private=True,
)


class ClassFile:
    """Each change reads the file again, so that two windows lose none of each other's results."""

    def __init__(self, home: Home, class_id: str | None = None) -> None:
        self._home = home
        self.id = class_id or uuid.uuid4().hex[:12]
        self.path = self._folder(home) / f"{self.id}.json"
        self.document = Document(home.writes, self.path, FORMAT)
        self.slot = SLOT_START + self.id

    @staticmethod
    def _folder(home: Home) -> Path:
        return home.folders.saves / "classes"

    @classmethod
    def all(cls, home: Home) -> list["ClassFile"]:
        """The one used last comes first."""
        paths = latest_first(documents.listing(home.writes, cls._folder(home), "*.json"))
        return [cls(home, path.stem) for path in paths]

    def read(self) -> SchoolClass:
        """Raises ProblemError."""
        return self.document.read() or SchoolClass()

    def change(self, **changes: Any) -> SchoolClass:
        """Raises ProblemError."""
        changed = self.document.update(lambda stored: replace(stored or SchoolClass(), **changes))
        assert changed
        return changed

    def record(self, report: Report) -> None:
        """Adds a lesson's report once, however often it is given. Raises ProblemError."""

        def add(stored: SchoolClass | None) -> SchoolClass | None:
            if stored is None or any(one.match_id == report.match_id for one in stored.reports):
                return None
            return replace(stored, reports=(*stored.reports, report))

        if report.words:
            self.document.update(add)

    def delete(self) -> None:
        """With its lesson under way, which holds the names too."""
        try:
            Autosave(self._home, INFO.id, self.slot).delete()
            self.document.delete()
        except OSError as error:
            raise cannot_write(self.path, error) from None
