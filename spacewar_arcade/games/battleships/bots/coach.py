"""Compares the shots of a finished game with the odds as they stood before each."""

from dataclasses import dataclass
from statistics import fmean

from spacewar_arcade.games.battleships.bots.coach_odds import coach_odds
from spacewar_arcade.games.battleships.rules.chart import Chart, Mark
from spacewar_arcade.games.battleships.rules.observation import Observation
from spacewar_arcade.games.battleships.rules.sea import Cell, Layout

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


def heat_map(chart: Chart) -> dict[Cell, float]:
    """The chance of a hit on each square where a ship can lie."""
    odds = zip(chart.sea.cells, coach_odds(chart).tolist(), strict=True)
    return {cell: chance for cell, chance in odds if chance > 0}


def review(final: Chart, layout: Layout) -> Review:
    chart, verdicts = Chart.blank(final.sea), []
    for cell in final.shots:
        odds = {cell: 0.0} | heat_map(chart)
        best, after = max(odds, key=odds.__getitem__), chart.after(cell, layout)
        hit = after.at(cell) != Mark.MISS
        verdicts.append(Verdict(chart, cell, hit, odds[cell], best, odds[best]))
        chart = after
    return Review(tuple(verdicts))


def review_of(seen: Observation, seat: int) -> Review:
    return review(seen.charts[1 - seat], seen.layouts[1 - seat] or ())
