"""The day's sea: the same for everyone, and scored in shots against the coach's."""

from dataclasses import replace
from datetime import date
from random import Random
from typing import NamedTuple

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.battleships.bots.coach import shots_needed
from spacewar_arcade.games.battleships.content.fleets import fleet_ids
from spacewar_arcade.games.battleships.content.setup import make_setup
from spacewar_arcade.games.battleships.info import DAILY, INFO
from spacewar_arcade.games.battleships.rules.setup import Daily, Setup, daily_layout
from spacewar_arcade.storage.scores import Scores


class Day(NamedTuple):
    day: date
    ahead: int  # the shots that were saved on the coach's
    is_assisted: bool


def daily_setup(day: date) -> Setup:
    """Mods have no say in it."""
    library, rng = Library(), Random(str(day))
    fleets = fleet_ids(library)
    setup = make_setup(
        library,
        fleets[day.toordinal() % len(fleets)],
        close_pack=rng.random() < 0.25,
        sonar=rng.random() < 0.5,
        practice=True,
    )
    par = shots_needed(setup.sea, daily_layout(setup.sea, day), setup.sonar)
    return replace(setup, daily=Daily(day, par))


def days_played(scores: Scores) -> dict[date, Day]:
    """Only a day's first game counts."""
    days: dict[date, Day] = {}
    for result in scores.results(INFO.id, DAILY):
        days.setdefault(result.day, Day(result.day, result.points, result.assisted))
    return days
