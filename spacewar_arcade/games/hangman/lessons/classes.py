"""The classes that a teacher keeps on this computer, each in one file."""

import uuid
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from typing import Any

from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.stored import read_value, write_value
from spacewar_arcade.games.hangman.info import INFO
from spacewar_arcade.games.hangman.lessons.reports import Report, turns_taken
from spacewar_arcade.games.hangman.lessons.roster import read_roster
from spacewar_arcade.games.hangman.lessons.rules import Pupil, Rotation
from spacewar_arcade.games.hangman.options import FIGURES
from spacewar_arcade.i18n import _
from spacewar_arcade.storage.files import cannot_write, remove
from spacewar_arcade.storage.home import Home

VERSION = 1
MAX_BYTES = 50_000_000
PRACTICE_SLOT, SLOT_START = "practice", "class-"


@dataclass(frozen=True)
class SchoolClass:
    name: str = ""
    roster: str = ""  # as it was typed
    teams: int = 0  # to deal the pupils into, in place of the roster's
    rotation: Rotation = "letter"
    figures: dict[str, int] = field(default_factory=dict)  # of those who picked one
    reports: tuple[Report, ...] = ()
    version: int = VERSION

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


class ClassFile:
    """Each change reads the file again, so that two windows lose none of each other's results."""

    def __init__(self, home: Home, class_id: str | None = None) -> None:
        self._home = home
        self.id = class_id or uuid.uuid4().hex[:12]
        self.path = self._folder(home) / f"{self.id}.json"
        self.slot = SLOT_START + self.id

    @staticmethod
    def _folder(home: Home) -> Path:
        return home.folders.saves / "classes"

    @classmethod
    def all(cls, home: Home) -> list["ClassFile"]:
        """The one used last comes first."""
        paths = sorted(cls._folder(home).glob("*.json"), key=lambda path: -path.stat().st_mtime_ns)
        return [cls(home, path.stem) for path in paths]

    def read(self) -> SchoolClass:
        """Raises ProblemError."""
        is_new = not self.path.exists()
        return SchoolClass() if is_new else read_value(self.path, SchoolClass, VERSION, MAX_BYTES)

    def change(self, **changes: Any) -> SchoolClass:
        """Raises ProblemError or InputError."""
        changed = replace(self.read(), **changes)
        write_value(self.path, changed, private=True)
        return changed

    def record(self, report: Report) -> None:
        """Once, however often it is given."""
        reports = self.read().reports
        if report.words and all(one.match_id != report.match_id for one in reports):
            self.change(reports=(*reports, report))

    def delete(self) -> None:
        """With its lesson under way, which holds the names too."""
        lesson = Autosave(self._home, INFO.id, self.slot).path
        try:
            for path in (*lesson.parent.glob(f"{self.slot}.json*"), self.path):
                remove(path)
        except OSError as error:
            raise cannot_write(self.path, error) from None
