"""Compares the shots of a finished game with the odds as they stood before each."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from statistics import fmean

from spacewar_arcade.games.battleships.bots.coach_odds import coach_odds
from spacewar_arcade.games.battleships.bots.orders import sweep_for
from spacewar_arcade.games.battleships.rules.chart import Chart, Mark
from spacewar_arcade.games.battleships.rules.observation import Observation
from spacewar_arcade.games.battleships.rules.sea import Cell, Layout, Sea

AS_GOOD = 0.95  # of the best chance; the odds are no finer than that


@dataclass(frozen=True)
class Verdict:
    before: Chart
    cell: Cell
    hit: bool
    chance: float
    best: Cell
    best_chance: float

    @property
    def quality(self) -> float:
        return self.chance / self.best_chance if self.best_chance else 1

    @property
    def is_best(self) -> bool:
        return self.quality >= AS_GOOD


@dataclass(frozen=True)
class Review:
    shots: tuple[Verdict, ...]

    @property
    def quality(self) -> float:
        return fmean(shot.quality for shot in self.shots) if self.shots else 0

    @property
    def best_picks(self) -> int:
        return sum(shot.is_best for shot in self.shots)

    @property
    def hopeless(self) -> int:
        """Shots where no ship could lie."""
        return sum(shot.chance == 0 for shot in self.shots)

    @property
    def hits(self) -> int:
        return sum(shot.hit for shot in self.shots)

    @property
    def expected_hits(self) -> float:
        return sum(shot.chance for shot in self.shots)


@lru_cache(maxsize=2)
def heat_map(chart: Chart) -> dict[Cell, float]:
    """The chance of a hit on each square where a ship can lie."""
    odds = zip(chart.sea.cells, coach_odds(chart).tolist(), strict=True)
    return {cell: chance for cell, chance in odds if chance > 0}


def review(final: Chart, layout: Layout) -> Review:
    """A blind salvo's shots are set against the best squares of the chart before it, in turn."""
    chart, verdicts = Chart.blank(final.sea), []
    for size in final.volleys or [1] * len(final.shots):
        if final.sweep and final.sweep.after == len(chart.shots):
            chart = chart.after_sweep(final.sweep.middle, layout)
        before, cells = chart, final.shots[len(chart.shots) :][:size]
        odds = dict.fromkeys(cells, 0.0) | heat_map(before)
        left = dict(odds)
        for cell in sorted(cells, key=lambda cell: -odds[cell]):
            best, chart = max(left, key=left.__getitem__), chart.after(cell, layout)
            hit = chart.at(cell) != Mark.MISS
            verdicts.append(Verdict(before, cell, hit, left.pop(cell), best, odds[best]))
    return Review(tuple(verdicts))


def shots_needed(sea: Sea, layout: Layout, has_sonar: bool) -> int:
    """By one who always fires at the coach's best square."""
    chart = Chart.blank(sea)
    while chart.afloat:
        # Rounded, so that every computer breaks ties alike.
        odds = defaultdict(float, {c: round(chance, 3) for c, chance in heat_map(chart).items()})
        if has_sonar and not chart.sweep and (middle := sweep_for(chart, odds.__getitem__)):
            chart = chart.after_sweep(middle, layout)
        else:
            chart = chart.after(max(chart.cells(Mark.OPEN), key=odds.__getitem__), layout)
    return len(chart.shots)


def review_of(seen: Observation, seat: int) -> Review:
    return review(seen.charts[1 - seat], seen.layouts[1 - seat] or ())
