"""The points of a record's plot: how a player's results have gone from game to game."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from statistics import fmean
from typing import NamedTuple

from spacewar_arcade.engine.parts.record import Measure
from spacewar_arcade.i18n import Message, msg, percent
from spacewar_arcade.storage.scores import Result

MOST_POINTS = 40  # Of more games, each point is the average of several that follow each other.
_RECENT_GAMES = 10  # The share of wins looks back over this many games.


class TrendPoint(NamedTuple):
    day: date
    value: float


@dataclass(frozen=True)
class Trend:
    title: Message
    points: Sequence[TrendPoint]
    shown: Callable[[float], str]
    limits: tuple[float, float] | None = None  # Without them, the plot fits its points.


def _thinned(points: Sequence[TrendPoint]) -> Sequence[TrendPoint]:
    """Averages neighbouring points until no more than `MOST_POINTS` are left."""
    if len(points) <= MOST_POINTS:
        return points
    size = math.ceil(len(points) / MOST_POINTS)
    thinned = []
    for start in range(0, len(points), size):
        stretch = points[start : start + size]
        day = stretch[0].day if start == 0 else stretch[-1].day  # The two ends are labelled.
        thinned.append(TrendPoint(day, fmean(point.value for point in stretch)))
    return thinned


def trend_of(title: Message, measure: Measure, games: Sequence[Result]) -> Trend:
    """Plots games that compare, by their measure."""
    points = []
    for game in games:
        value = measure.of(game)
        if value is not None:
            points.append(TrendPoint(game.day, value))
    return Trend(title, _thinned(points), measure.shown)


def trend_of_wins(contests: Sequence[Result]) -> Trend:
    """Plots games against opponents, whose points need not compare."""
    shares = []
    for end, game in enumerate(contests, 1):
        recent = contests[max(0, end - _RECENT_GAMES) : end]
        wins = [contest for contest in recent if contest.won]
        shares.append(TrendPoint(game.day, len(wins) / len(recent)))
    return Trend(msg("Wins in the last ten games"), _thinned(shares), percent, limits=(0, 1))
