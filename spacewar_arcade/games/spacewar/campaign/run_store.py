"""What is stored of runs: a file for each that is under way, and a record of the rest."""

import json
import zlib
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any
from uuid import uuid4

from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.phrase import Phrase
from spacewar_arcade.engine.saved_games import (
    RunFormat,
    SavedGame,
    SaveSummary,
    saved_games,
    saves_in_series,
    series_of,
    unused_slot,
)
from spacewar_arcade.games.spacewar.campaign.daily import is_challenge, name_of
from spacewar_arcade.games.spacewar.campaign.model import Campaign, LoadedCampaign, StartingShip
from spacewar_arcade.games.spacewar.campaign.run import ending_index
from spacewar_arcade.games.spacewar.campaign.state import CampaignRun
from spacewar_arcade.games.spacewar.info import INFO, RUNS_SCORED_AS
from spacewar_arcade.i18n import msg, nmsg
from spacewar_arcade.storage.documents import Document, usual_name
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import InputError, ProblemError
from spacewar_arcade.storage.scores import Result, Scores

_PREFIX = "campaign@"
_BATTLE = "@battle@"
_DAILY = "~daily-"


def _checksum(data: object) -> int:
    return zlib.crc32(json.dumps(data).encode())


def summarize(run: CampaignRun) -> SaveSummary:
    stage = len(run.path)
    if run.phase in ("story", "route"):  # The fleet is on its way to the next one.
        stage += 1
    state = nmsg(
        "Stage {number} of {most}, {count} point",
        "Stage {number} of {most}, {count} points",
        run.points,
        number=stage,
        most=len(run.sector),
    )
    day = run.day if is_challenge(run) else None
    return SaveSummary(Phrase.of(run.campaign.name), (), Phrase.of(state), day)


class _CheckedRunFormat(RunFormat[CampaignRun]):
    """Valid JSON can still be a run that makes no sense, so the file has a checksum."""

    def wrap(self, fields: dict[str, Any]) -> dict[str, Any]:
        return {"format": "spacewar-arcade-run", "checksum": _checksum(fields), "run": fields}

    def unwrap(self, stored: dict[str, Any]) -> dict[str, Any]:
        if stored["checksum"] != _checksum(stored["run"]):
            raise ValueError("checksum")
        return dict(stored["run"])


FORMAT = _CheckedRunFormat(
    value_type=CampaignRun,
    summarize=summarize,
    title=msg("a run under way"),
    max_bytes=20_000_000,
    is_ascii=True,
)


def _series_for(loaded: LoadedCampaign) -> str:
    return f"{_PREFIX}{loaded.theme_id}@{loaded.id}"


class RunFile:
    """The file of a run under way.

    It lies among the saved matches, so that the launcher lists it. Its battle is saved beside it.
    """

    def __init__(self, home: Home, slot: str, path: Path | None = None) -> None:
        self._home = home
        self._slot = slot
        self.document = Document(home.writes, Autosave(home, INFO.id, slot, path).path, FORMAT)

    @classmethod
    def of(cls, home: Home, saved: SavedGame) -> "RunFile":
        return cls(home, saved.slot, saved.path)

    @classmethod
    def latest(cls, home: Home, loaded: LoadedCampaign) -> "RunFile | None":
        """Returns the campaign's run that was played last, leaving daily runs aside."""
        under_way = saves_in_series(home, INFO, _series_for(loaded))
        return cls.of(home, under_way[0]) if under_way else None

    @classmethod
    def for_new(cls, home: Home, run: CampaignRun) -> "RunFile":
        """Returns an unused file, or for a daily run that day's, in which one may be under way."""
        series = _series_for(run.charter)
        if run.day:
            return cls(home, f"{series}{_DAILY}{run.day}@")
        return cls(home, unused_slot(home, INFO, series))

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
        """Returns the run, if there is one that can be read."""
        try:
            return self.document.read()
        except ProblemError:  # The next save sets a bad file aside, and says so.
            return None

    def give_up(self) -> None:
        """Records the run as it stands, and removes it with its battle. Raises ProblemError."""
        run = self.document.read()
        if run is None:  # Another window has finished it meanwhile.
            return
        record(self._home.scores, run)
        with suppress(OSError):  # A battle that is left behind is never continued.
            self.battle().delete()
        self.document.retire()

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
    for saved in saved_games(home, INFO):
        if not RunFile.owns(saved.slot) or _DAILY in saved.slot:
            continue
        name = series_of(saved.slot).removeprefix(_PREFIX).replace("@", "/", 1)
        if name in installed or name in campaigns:
            continue
        if run := RunFile.of(home, saved).under_way():
            campaigns[name] = run.charter
    return dict(sorted(campaigns.items()))


def record(scores: Scores, run: CampaignRun) -> None:
    """Stores the run's result, unless it was given up before anything was fought in it."""
    detail = {
        "wins": run.wins,
        "medals": run.medals,
        "turns": run.turns,
        "difficulty": run.difficulty,
        "race": run.first_hull,
        "seed": run.seed,
        "daily": run.day.isoformat() if run.day else None,
        "places": [node.key for node in run.places_so_far],
        "ending": ending_index(run) if run.phase == "won" else None,
    }
    result = Result(
        run.id,
        seat=0,
        game=RUNS_SCORED_AS,
        variant=name_of(run.charter),
        points=run.points,
        won=run.phase == "won",
        day=date.today(),
        detail=detail,
    )
    if run.turns or run.is_over:
        scores.record([result])


def records(scores: Scores, loaded: LoadedCampaign) -> list[Result]:
    """Returns the results of a campaign's finished runs, the oldest first."""
    return scores.results(RUNS_SCORED_AS, name_of(loaded))


def wins_in(result: Result) -> int:
    wins = result.detail.get("wins")
    return wins if isinstance(wins, int) else 0


def is_unlocked(start: StartingShip, results: list[Result]) -> bool:
    return start.after <= sum(map(wins_in, results))


def open_difficulties(campaign: Campaign, results: list[Result]) -> list[str]:
    """Returns those that are not locked. One that has been played stays open."""
    played = {result.detail.get("difficulty") for result in results}
    won = {result.detail.get("difficulty") for result in results if result.won}
    levels = campaign.difficulties.items()
    return [key for key, level in levels if level.after in (None, *won) or key in played]
