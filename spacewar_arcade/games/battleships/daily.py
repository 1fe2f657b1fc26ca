"""The daily sea, which is the same for everyone and is scored against the coach's shots."""

from dataclasses import replace
from datetime import date
from random import Random
from typing import NamedTuple

from spacewar_arcade.engine.daily import pick_for, shipped_library
from spacewar_arcade.games.battleships.bots.coach import shots_needed
from spacewar_arcade.games.battleships.content.setup import make_setup
from spacewar_arcade.games.battleships.info import DAILY_SEA
from spacewar_arcade.games.battleships.rules.setup import Daily, Setup, daily_layout
from spacewar_arcade.storage.scores import Scores

# They take turns. The large sea is left out, since it takes too long for a daily game.
_FLEETS = ("archipelago", "standard", "small", "standard", "strait")
MOST_PAR = 50  # A day on which the coach would need more shots is played on the small sea.
_SMALL_FLEET = "small"  # Its sea has fewer squares than that.
_CLOSE_PACK_CHANCE = 0.25
_SONAR_CHANCE = 0.5


class DayPlayed(NamedTuple):
    day: date
    ahead: int  # The player needed this many shots fewer than the coach.
    is_assisted: bool


def daily_setup(day: date) -> Setup:
    setup = _setup_with(pick_for(day, _FLEETS), day)
    if setup.daily and setup.daily.par > MOST_PAR:
        return _setup_with(_SMALL_FLEET, day)
    return setup


def _setup_with(fleet_id: str, day: date) -> Setup:
    rng = Random(DAILY_SEA.seed(day))
    setup = make_setup(
        shipped_library(),
        fleet_id,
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
