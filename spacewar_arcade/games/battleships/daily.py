"""The daily sea, which is the same for everyone and is scored against the coach's shots."""

from dataclasses import replace
from datetime import date
from random import Random
from typing import NamedTuple

from spacewar_arcade.engine.daily import pick_for, shipped_library
from spacewar_arcade.games.battleships.bots.coach import shots_needed
from spacewar_arcade.games.battleships.content.fleets import fleet_ids
from spacewar_arcade.games.battleships.content.setup import make_setup
from spacewar_arcade.games.battleships.info import DAILY_SEA
from spacewar_arcade.games.battleships.rules.setup import Daily, Setup, daily_layout
from spacewar_arcade.storage.scores import Scores

_CLOSE_PACK_CHANCE = 0.25
_SONAR_CHANCE = 0.5


class DayPlayed(NamedTuple):
    day: date
    ahead: int  # The player needed this many shots fewer than the coach.
    is_assisted: bool


def daily_setup(day: date) -> Setup:
    library = shipped_library()
    rng = Random(DAILY_SEA.seed(day))
    setup = make_setup(
        library,
        pick_for(day, fleet_ids(library)),
        close_pack=rng.random() < _CLOSE_PACK_CHANCE,
        sonar=rng.random() < _SONAR_CHANCE,
        practice=True,
    )
    par = shots_needed(setup.sea, daily_layout(setup.sea, day), setup.sonar)
    return replace(setup, daily=Daily(day, par))


def days_played(scores: Scores) -> dict[date, DayPlayed]:
    """Returns how each day went. Only a day's first game counts."""
    return {
        day: DayPlayed(day, results[0].points, results[0].assisted)
        for day, results in DAILY_SEA.results_by_day(scores).items()
    }
