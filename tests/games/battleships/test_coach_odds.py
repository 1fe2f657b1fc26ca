from collections import Counter
from itertools import product
from random import Random

import pytest

from spacewar_arcade.games.battleships.api import Cell, Chart, Mark, random_layout
from spacewar_arcade.games.battleships.bots.coach import heat_map
from spacewar_arcade.games.battleships.rules.sea import Berth, Heading, Sea


def squares(sea, layout):
    return {cell for berth, n in zip(layout, sea.lengths, strict=True) for cell in berth.cells(n)}


@pytest.mark.parametrize("close_pack", [False, True])
@pytest.mark.parametrize("side", [7, 10])
@pytest.mark.slow
def test_scattered_hits_neither_hide_a_ship_nor_promise_one_in_vain(side, close_pack):
    sea, rng, promised, found = Sea(side, side, (5, 4, 3, 3, 2), close_pack), Random(1), 0, 0
    for _ in range(5):
        layout, chart = random_layout(sea, rng), Chart.blank(sea)
        while chart.afloat:
            odds, hidden = heat_map(chart), squares(sea, layout) & {*chart.cells(Mark.OPEN)}
            assert {cell for cell in odds if odds[cell] > 0.9999} <= hidden <= {*odds}
            promised, found = promised + sum(odds.values()), found + len(hidden)
            chart = chart.after(rng.choice(chart.cells(Mark.OPEN)), layout)
    assert promised == pytest.approx(found, rel=0.05)


@pytest.mark.parametrize("close_pack", [False, True])
def test_the_odds_of_two_hurt_ships_are_those_of_a_full_count(close_pack):
    sea, hits = Sea(5, 5, (4, 3), close_pack), {Cell(1, 1), Cell(3, 2)}
    layout, chart = (Berth(1, 0, Heading.EAST), Berth(3, 1, Heading.EAST)), Chart.blank(sea)
    for cell in sorted(hits):
        chart = chart.after(cell, layout)
    legal = filter(sea.allows, product(*map(sea.berths, sea.shapes)))
    fitting = [cells - hits for other in legal if hits <= (cells := squares(sea, other))]
    counts = Counter(cell for cells in fitting for cell in cells)
    assert heat_map(chart) == pytest.approx({cell: n / len(fitting) for cell, n in counts.items()})
