"""What is stored of endless runs: a file for each that is under way, and then its result."""

from dataclasses import replace
from datetime import date
from typing import Any

from spacewar_arcade.engine.phrase import Phrase
from spacewar_arcade.engine.saved_games import (
    RunFormat,
    SavedGame,
    SaveSummary,
    saves_in_series,
    unused_slot,
)
from spacewar_arcade.games.final_hope.endless.run import EndlessRun, variant_of
from spacewar_arcade.games.final_hope.info import INFO, run_standing
from spacewar_arcade.games.final_hope.progress import new_result
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.documents import Document, first_in_line
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.scores import Result

_SERIES = "endless"
# The rules of a run of version 2 get these numbers, which give it no tool.
_WITHOUT_TOOLS = {
    "dashes": 0,
    "dash_length": 230,
    "dash_wait": 3,
    "throws": 0,
    "throw_range": 380,
    "throw_wait": 7,
    "burst_radius": 110,
    "burst_draw": 45,
    "burst_stun": 6,
    "field_relays": 0,
    "field_rate": 3,
    "field_wait": 6,
    "dash_burst": 0,
    "beam_haste": 1,
    "field_surge": 0,
}
# The catalogs translate only the newer wording of these texts.
_REWORDED = {
    "It holds 20 more.": "You carry more on each trip.",
    "Every timer has 6 more seconds.": "Every level gives you more time.",
}


def _from_version_2(fields: dict[str, Any]) -> dict[str, Any]:
    if rules := fields["rules"]:
        rules["tuning"] = _WITHOUT_TOOLS | rules["tuning"]
        for upgrade in rules["plan"]["upgrades"].values():
            text = upgrade["text"]
            text["source"] = _REWORDED.get(text["source"], text["source"])
    return fields


def summarize(run: EndlessRun) -> SaveSummary:
    standing = run_standing(run.cleared, run.points)
    return SaveSummary(Phrase.of(msg("Endless")), (), Phrase.of(standing), run.day)


FORMAT = RunFormat(
    value_type=EndlessRun,
    summarize=summarize,
    version=3,
    migrations={1: lambda fields: fields | {"rules": None}, 2: _from_version_2},
    title=msg("a run under way"),
)


def document_of(home: Home, saved: SavedGame) -> Document[EndlessRun]:
    return Document(home.writes, saved.path, FORMAT)


def latest_endless(home: Home) -> SavedGame | None:
    """Returns the run that was played last, leaving daily runs aside."""
    return next(iter(saves_in_series(home, INFO, _SERIES)), None)


def document_for_new(home: Home, day: date | None) -> Document[EndlessRun]:
    """Returns an unused file, or for a daily run that day's, in which one may be under way."""
    slot = f"daily-{day}@" if day else unused_slot(home, INFO, _SERIES)
    path = first_in_line(home.writes, home.folders.saves / INFO.id / f"{slot}.json")
    return Document(home.writes, path, FORMAT)


def result_of(run: EndlessRun) -> Result:
    """Returns the result under the run's id, so that it cannot be stored twice."""
    detail = {"levels": run.cleared, "seed": run.seed, "upgrades": run.upgrades}
    result = new_result(variant_of(run.day), run.points, run.is_assisted, detail)
    return replace(result, match_id=run.id)
