"""What is stored of runs: the one under way in each campaign, and a record of the rest."""

import json
import zlib
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any
from uuid import uuid4

from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.games.spacewar.campaign.model import LoadedCampaign, StartingShip
from spacewar_arcade.games.spacewar.campaign.run import CampaignRun
from spacewar_arcade.games.spacewar.info import INFO
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.documents import Document, usual_name
from spacewar_arcade.storage.formats import JsonFormat
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import InputError, ProblemError
from spacewar_arcade.storage.scores import Result, Scores

_PREFIX = "campaign@"
_BATTLE = "@battle@"
SCORED_AS = f"{INFO.id}-campaign"


def _checksum(data: object) -> int:
    return zlib.crc32(json.dumps(data).encode())


class _RunFormat(JsonFormat[CampaignRun]):
    """Valid JSON can still be a run that makes no sense, so the file has a checksum."""

    def wrap(self, fields: dict[str, Any]) -> dict[str, Any]:
        return {"format": "spacewar-arcade-run", "checksum": _checksum(fields), "run": fields}

    def unwrap(self, stored: dict[str, Any]) -> dict[str, Any]:
        if stored["checksum"] != _checksum(stored["run"]):
            raise ValueError("checksum")
        return dict(stored["run"])


FORMAT = _RunFormat(
    value_type=CampaignRun, title=msg("a run under way"), max_bytes=20_000_000, is_ascii=True
)


class RunFile:
    """The file of a run under way.

    It lies among the saved matches, so that Continue finds it. Its battle is saved beside it.
    """

    def __init__(self, home: Home, slot: str) -> None:
        """The slot may be the run's own or its battle's."""
        self._home = home
        self._slot = slot.partition(_BATTLE)[0]
        path = Autosave(home, INFO.id, self._slot).path
        self.document = Document(home.writes, path, FORMAT)

    @classmethod
    def of(cls, home: Home, charter: LoadedCampaign) -> "RunFile":
        return cls(home, f"{_PREFIX}{charter.theme_id}@{charter.id}")

    @staticmethod
    def owns(slot: str) -> bool:
        return slot.startswith(_PREFIX)

    def battle(self) -> Autosave:
        """Returns the autosave of the run's battle. A run that waits behind another has its own."""
        path = self.document.path
        place_in_line = path.name.removeprefix(usual_name(path))
        slot = self._slot + _BATTLE
        if place_in_line:
            slot += f"{place_in_line}@"
        return Autosave(self._home, INFO.id, slot)

    def exists(self) -> bool:
        return self.document.exists()

    def load(self) -> CampaignRun:
        """Raises ProblemError or InputError, and leaves the file alone, when it cannot be read."""
        run = self.document.read()
        if run is None:
            raise InputError(msg("this run is no longer under way"))
        return run

    def under_way(self) -> CampaignRun | None:
        """Returns the run, if there is one that can be read. `begin` will then replace it."""
        try:
            return self.document.read()
        except ProblemError:  # The next save sets a bad file aside, and says so.
            return None

    def begin(self, run: CampaignRun, given_up: CampaignRun | None) -> None:
        """Stores a new run, and records the one that is given up as lost.

        That one is not recorded if another window has played it on since.
        """
        if given_up and not self.document.is_stale:
            record(self._home.scores, given_up)
            with suppress(OSError):  # A battle of another run is never continued.
                self.battle().delete()
        self.document.save(run)

    def save(self, run: CampaignRun) -> CampaignRun:
        """Returns the run to go on with.

        If another window has played it on meanwhile, there are now two runs. Each will have a
        result, so this one takes an id of its own.
        """
        if self.document.is_stale:
            run = replace(run, id=uuid4().hex)
        self.document.save(run)
        return run


def runs_of_missing_campaigns(home: Home, installed: Collection[str]) -> dict[str, LoadedCampaign]:
    """Returns the campaigns that only a run under way still holds, by THEME/ID."""
    campaigns = {}
    for slot in sorted(Autosave.slots(home, INFO.id)):
        if not RunFile.owns(slot) or _BATTLE in slot:
            continue
        name = slot.removeprefix(_PREFIX).replace("@", "/", 1)
        if name not in installed and (run := RunFile(home, slot).under_way()):
            campaigns[name] = run.charter
    return campaigns


def record(scores: Scores, run: CampaignRun) -> None:
    """Stores the run's result, unless nothing was fought in it."""
    detail = {
        "wins": run.wins,
        "medals": run.medals,
        "turns": run.turns,
        "difficulty": run.difficulty,
        "race": run.first_hull,
        "seed": run.seed,
        "daily": run.day.isoformat() if run.day else None,
    }
    result = Result(
        run.id,
        seat=0,
        game=SCORED_AS,
        variant=f"{run.charter.theme_id}/{run.charter.id}",
        points=run.points,
        won=run.phase == "won",
        day=date.today(),
        detail=detail,
    )
    if run.turns:
        scores.record([result])


def records(scores: Scores, charter: LoadedCampaign) -> list[Result]:
    """Returns the results of a campaign's finished runs, the oldest first."""
    return scores.results(SCORED_AS, f"{charter.theme_id}/{charter.id}")


def wins_in(result: Result) -> int:
    wins = result.detail.get("wins")
    return wins if isinstance(wins, int) else 0


def is_unlocked(start: StartingShip, results: list[Result]) -> bool:
    return start.after <= sum(map(wins_in, results))
