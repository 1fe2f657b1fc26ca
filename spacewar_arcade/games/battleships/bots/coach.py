"""Compares the shots of a finished game with the odds as they stood before each."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from statistics import fmean

from spacewar_arcade.games.battleships.bots.coach_odds import coach_odds
from spacewar_arcade.games.battleships.bots.orders import sweep_for
from spacewar_arcade.games.battleships.rules.chart import Chart, Mark
from spacewar_arcade.games.battleships.rules.observation import Observation
from spacewar_arcade.games.battleships.rules.sea import Cell, Layout, Sea

# A shot with this share of the best chance counts as best, since the odds are no finer than that.
AS_GOOD = 0.95


@dataclass(frozen=True)
class ShotVerdict:
    """Compares one shot with the best square of the chart as it stood before."""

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
class CoachReview:
    """Holds the coach's verdict on each of one side's shots."""

    shots: tuple[ShotVerdict, ...]

    @property
    def quality(self) -> float:
        return fmean(shot.quality for shot in self.shots) if self.shots else 0

    @property
    def best_shots(self) -> int:
        return sum(1 for shot in self.shots if shot.is_best)

    @property
    def hopeless_shots(self) -> int:
        """Counts the shots at squares where no ship could lie."""
        return sum(1 for shot in self.shots if shot.chance == 0)

    @property
    def hits(self) -> int:
        return sum(1 for shot in self.shots if shot.hit)

    @property
    def expected_hits(self) -> float:
        return sum(shot.chance for shot in self.shots)


@lru_cache(maxsize=2)
def heat_map(chart: Chart) -> dict[Cell, float]:
    """Returns the chance of a hit on each square where a ship can lie."""
    odds = zip(chart.sea.cells, coach_odds(chart).tolist(), strict=True)
    return {cell: chance for cell, chance in odds if chance > 0}


def review(final: Chart, layout: Layout) -> CoachReview:
    """Plays the shots of a finished chart again, and judges each.

    The shots of a blind salvo are all judged on the chart before it: the likeliest against the
    best square, the next against the best that is left, and so on.
    """
    chart = Chart.blank(final.sea)
    verdicts = []
    # Outside a blind salvo, each shot is a volley of its own.
    volley_sizes = final.volleys or [1] * len(final.shots)
    for size in volley_sizes:
        fired = len(chart.shots)
        if final.sweep and final.sweep.after == fired:
            chart = chart.after_sweep(final.sweep.middle, layout)
        before = chart
        volley = final.shots[fired : fired + size]
        # The heat map leaves out the squares where no ship can lie, but shots may go there.
        odds = dict.fromkeys(volley, 0.0) | heat_map(before)
        not_yet_fired = dict(odds)
        for cell in sorted(volley, key=lambda cell: -odds[cell]):
            best = max(not_yet_fired, key=lambda square: not_yet_fired[square])
            del not_yet_fired[cell]
            chart = chart.after(cell, layout)
            verdict = ShotVerdict(
                before=before,
                cell=cell,
                hit=chart.at(cell) != Mark.MISS,
                chance=odds[cell],
                best=best,
                best_chance=odds[best],
            )
            verdicts.append(verdict)
    return CoachReview(tuple(verdicts))


def _rounded_odds(chart: Chart) -> Callable[[Cell], float]:
    """Returns a look-up of each square's chance, rounded so that all computers break ties alike."""
    odds = {cell: round(chance, 3) for cell, chance in heat_map(chart).items()}
    return lambda cell: odds.get(cell, 0.0)


def shots_needed(sea: Sea, layout: Layout, has_sonar: bool) -> int:
    """Counts the shots that sink a layout if each goes to the coach's best square."""
    chart = Chart.blank(sea)
    while chart.afloat:
        chance_at = _rounded_odds(chart)
        may_sweep = has_sonar and not chart.sweep
        middle = sweep_for(chart, chance_at) if may_sweep else None
        if middle:
            chart = chart.after_sweep(middle, layout)
        else:
            best = max(chart.cells(Mark.OPEN), key=chance_at)
            chart = chart.after(best, layout)
    return len(chart.shots)


def review_of(seen: Observation, seat: int) -> CoachReview:
    enemy = 1 - seat
    return review(seen.charts[enemy], seen.layouts[enemy] or ())


def reviews_of(seen: Observation, seats: Sequence[int]) -> dict[int, CoachReview]:
    return {seat: review_of(seen, seat) for seat in seats}
