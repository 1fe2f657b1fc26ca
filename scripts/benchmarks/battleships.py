"""Measures how well Battleships' `hard` bot learns and hides, against a plain density shooter."""

import argparse
from collections.abc import Callable
from functools import cache
from random import Random

import numpy as np

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.background import finish
from spacewar_arcade.games.battleships.bots.hard import aim, hide
from spacewar_arcade.games.battleships.bots.practice import mean_and_error
from spacewar_arcade.games.battleships.content.setup import make_setup
from spacewar_arcade.games.battleships.rules.chart import Chart, Mark
from spacewar_arcade.games.battleships.rules.packing import random_layout
from spacewar_arcade.games.battleships.rules.sea import Berth, Cell, Layout, Sea, straight

Hider = Callable[[Sea, Random], Layout]
STUDIED = 20  # games that the learner has seen
FACED = 20  # fresh layouts that each learner then fires at


@cache
def _berths(sea: Sea, length: int) -> tuple[np.ndarray, np.ndarray]:
    hulls = [berth.cells(length) for berth in sea.berths(straight(length))]
    rings = [[] if sea.close_pack else sea.around(hull) for hull in hulls]
    hull, ring = (
        [[cell in some for cell in sea.cells] for some in every] for every in (hulls, rings)
    )
    return np.array(hull, np.float32), np.array(ring, np.float32)


def density(chart: Chart, rng: Random) -> Cell:
    """The yardstick, which shares no code with `hard`: counts the berths left over each square."""
    marks = np.array(list(chart.marks))
    hits, unknown = marks == Mark.HIT.value, marks == Mark.OPEN.value
    counts = np.zeros(chart.sea.size)
    for ship in chart.afloat:
        hull, ring = _berths(chart.sea, chart.sea.lengths[ship])
        possible, covered = hull @ ~(hits | unknown) + ring @ hits == 0, hull @ hits
        counts += (possible * (covered > 0) * 20**covered if hits.any() else possible) @ hull
    counts[~unknown] = -1
    return Cell(
        *divmod(int(rng.choice(np.flatnonzero(counts == counts.max()).tolist())), chart.sea.columns)
    )


@cache
def _on_rim(sea: Sea, length: int) -> list[Berth]:
    def is_rim(cell: Cell) -> bool:
        return cell.row in (0, sea.rows - 1) or cell.column in (0, sea.columns - 1)

    return [
        berth for berth in sea.berths(straight(length)) if all(map(is_rim, berth.cells(length)))
    ]


def rim_layout(sea: Sea, rng: Random) -> Layout:
    """Uniform among the legal layouts in which every ship lies along the rim."""
    while True:
        layout = tuple(rng.choice(_on_rim(sea, length)) for length in sea.lengths)
        if sea.allows(layout):
            return layout


def shots(sea: Sea, layout: Layout, rng: Random, habits: tuple[Layout, ...] | None) -> int:
    """`hard`'s, with those habits known; the density shooter's for None."""
    chart = Chart.blank(sea)
    while chart.afloat:
        cell = density(chart, rng) if habits is None else aim(chart, rng, habits)
        chart = chart.after(cell, layout)
    return len(chart.shots)


def measure(
    sea: Sea, studied: Hider | None, faced: Hider, learners: int, rng: Random
) -> tuple[float, float | None]:
    """The error is that of the learners' means, since one learner's games are not independent."""
    means = []
    for _ in range(learners):
        habits = tuple(studied(sea, rng) for _ in range(STUDIED)) if studied else None
        means.append(sum(shots(sea, faced(sea, rng), rng, habits) for _ in range(FACED)) / FACED)
    return mean_and_error(means)


def own_layout(sea: Sea, rng: Random) -> Layout:
    return finish(hide(sea, rng))


ROWS: dict[str, tuple[Hider | None, Hider, float]] = {
    "density shooter, uniform fleets": (None, random_layout, 1),
    "density shooter, rim fleets": (None, rim_layout, 1),
    "hard after 20 rim fleets, rim fleets": (rim_layout, rim_layout, 1),
    "hard after 20 uniform fleets, uniform fleets": (random_layout, random_layout, 1),
    "hard after 20 rim fleets, uniform fleets": (rim_layout, random_layout, 1),
    "density shooter, hard's fleets": (None, own_layout, 0.2),
    "hard after 20 of hard's fleets, hard's fleets": (own_layout, own_layout, 0.2),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="a row; a fifth for hard's fleets")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--close-pack", action="store_true")
    parser.add_argument("--only", default="", help="the rows whose names hold this")
    asked = parser.parse_args()
    sea = make_setup(Library(), close_pack=asked.close_pack).sea
    for name, (studied, faced, share) in ROWS.items():
        if asked.only in name:
            learners = max(2, round(asked.games * share / FACED))
            mean, error = measure(sea, studied, faced, learners, Random(f"{asked.seed}/{name}"))
            print(f"{name:48}{learners * FACED:6} games  {mean:.2f} ± {error:.2f}", flush=True)


if __name__ == "__main__":
    main()
