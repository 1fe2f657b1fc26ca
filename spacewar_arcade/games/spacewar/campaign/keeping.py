"""What is stored of runs: the one under way in each campaign, and a record of the rest."""

import json
import zlib
from contextlib import suppress
from datetime import date

from spacewar_arcade.engine import saves
from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.codec import from_json, to_json
from spacewar_arcade.games.spacewar.campaign.model import Charter, Start
from spacewar_arcade.games.spacewar.campaign.run import Run
from spacewar_arcade.games.spacewar.info import INFO
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.files import reason, remove, set_aside, write_atomically
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import ProblemError, newer_release
from spacewar_arcade.storage.scores import Result, Scores
from spacewar_arcade.storage.text import read_text

FORMAT, VERSION = "spacewar-arcade-run", 1
_LARGEST = 20_000_000
_PREFIX = "campaign@"
_SCORED_AS = f"{INFO.id}-campaign"


def _checksum(data: object) -> int:
    return zlib.crc32(json.dumps(data).encode())


class RunFile:
    """It lies among the saved matches, so that Continue finds it. Its battle is saved beside it."""

    def __init__(self, home: Home, slot: str) -> None:
        self._home, self._slot = home, slot.removesuffix("@battle@")
        self.path = Autosave(home, INFO.id, self._slot).path
        self.failed = False

    @classmethod
    def of(cls, home: Home, charter: Charter) -> "RunFile":
        return cls(home, f"{_PREFIX}{charter.theme_id}@{charter.id}")

    @staticmethod
    def owns(slot: str) -> bool:
        return slot.startswith(_PREFIX)

    def battle(self) -> Autosave:
        return Autosave(self._home, INFO.id, f"{self._slot}@battle@")

    def exists(self) -> bool:
        return Autosave(self._home, INFO.id, self._slot).exists()

    def load(self) -> Run:
        """Raises ProblemError, and leaves the file alone, when it cannot be read."""
        text = read_text(self.path, [], _LARGEST)
        with saves.reading(self.path):
            file = json.loads(text)
            if file["format"] == FORMAT and file["version"] > VERSION:
                raise ProblemError(newer_release(self.path))
            if file["checksum"] != _checksum(file["run"]):
                raise ValueError("checksum")
            run: Run = from_json(Run, file["run"])
            return run

    def begin(self, run: Run) -> None:
        """A run that was under way counts as lost."""
        with suppress(OSError):  # which saving tells
            try:
                if self.exists():
                    record(self._home.scores, self.load())
            except ProblemError:
                self._home.tell(set_aside(self.path))
            remove(self.battle().path)
        self.save(run)

    def save(self, run: Run) -> bool:
        data = to_json(Run, run)
        file = {"format": FORMAT, "version": VERSION, "checksum": _checksum(data), "run": data}
        try:
            write_atomically(self.path, json.dumps(file).encode())
            self.failed = False
        except OSError as error:
            self.failed = True
            self._home.tell(
                msg("The run goes on, but cannot be saved: {reason}.", reason=reason(error))
            )
        return not self.failed

    def discard(self) -> None:
        with suppress(OSError):
            remove(self.path)


def record(scores: Scores, run: Run) -> bool:
    """One in which nothing was fought leaves none."""
    detail = {
        "wins": run.wins,
        "medals": run.medals,
        "turns": run.turns,
        "difficulty": run.difficulty,
        "race": run.first_hull,
        "seed": run.seed,
        "daily": run.day and run.day.isoformat(),
    }
    variant, is_won = f"{run.charter.theme_id}/{run.charter.id}", run.phase == "won"
    result = Result(run.id, 0, _SCORED_AS, variant, run.points, is_won, date.today(), detail=detail)
    return not run.turns or scores.record([result])


def records(scores: Scores, charter: Charter) -> list[Result]:
    """The oldest first."""
    return scores.results(_SCORED_AS, f"{charter.theme_id}/{charter.id}")


def wins_in(result: Result) -> int:
    wins = result.detail.get("wins")
    return wins if isinstance(wins, int) else 0


def is_unlocked(start: Start, results: list[Result]) -> bool:
    return start.after <= sum(map(wins_in, results))
