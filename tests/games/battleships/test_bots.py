import json
from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from scripts.benchmarks import battleships as bench
from spacewar_arcade.api import Library, Match, Player, play_out
from spacewar_arcade.games.battleships.api import Cell, Chart, Mark, make_setup, random_layout
from spacewar_arcade.games.battleships.bots.coach import heat_map, review
from spacewar_arcade.games.battleships.bots.odds import square_odds
from spacewar_arcade.games.battleships.bots.practice import shortcut
from spacewar_arcade.games.battleships.game import GAME as BATTLESHIPS
from spacewar_arcade.games.battleships.options import BOTS
from spacewar_arcade.games.battleships.rules.sea import Sea
from tests.games.battleships.helpers import HULLS, ROWS, WATER, battle, fire

SEA = Sea(10, 10, (5, 4, 3, 3, 2), False)


def shots_of(bot, games, **options):
    setup = make_setup(Library(), practice=True, **options)
    return [setup.sea.size - shortcut(setup, [bot], seed).scores[0] for seed in range(games)]


def chart_after(*cells, sea=SEA):
    chart = Chart.blank(sea)
    for cell in cells:
        chart = chart.after(cell, ROWS)
    return chart


@pytest.mark.slow
def test_each_bot_is_better_than_the_last():
    easy, normal, hard = (fmean(shots_of(bot, 150)) for bot in ("easy", "normal", "hard"))
    assert easy > normal + 4 > hard + 6
    assert hard < 40.5


def test_normal_hunts_on_one_colour_and_finishes_along_the_line():
    match = battle(mode="salvo")
    fire(match, WATER[0])
    hunted = {BOTS["normal"](match.observe(0), Random(n)).cell for n in range(40)}
    assert {sum(cell) % 2 for cell in hunted} == {sum(WATER[0]) % 2}
    fire(match, Cell(2, 1), Cell(2, 2))
    assert {BOTS["normal"](match.observe(0), Random(n)).cell for n in range(20)} == {(2, 0), (2, 3)}


def test_the_odds_use_the_no_touch_rule():
    corner = 3 * 10 + 2  # diagonal to the hit
    assert square_odds(chart_after(Cell(2, 1)))[corner] == 0
    assert square_odds(chart_after(Cell(2, 1), sea=SEA._replace(close_pack=True)))[corner] > 0.05


@pytest.mark.parametrize("close_pack", [False, True])
@pytest.mark.slow
def test_the_odds_never_rule_a_ship_out_and_promise_about_what_they_deliver(close_pack):
    sea, rng, promised, hits = SEA._replace(close_pack=close_pack), Random(3), 0, 0
    for _ in range(40):
        layout, chart = random_layout(sea, rng), Chart.blank(sea)
        while chart.afloat:
            odds = dict(zip(sea.cells, square_odds(chart), strict=True))
            hidden = [
                cell for cell in chart.cells(Mark.OPEN) if sea.ship_at(cell, layout) is not None
            ]
            assert all(odds[cell] > 0 for cell in hidden)
            cell = max(odds, key=odds.get)
            promised, hits = promised + odds[cell], hits + (cell in hidden)
            chart = chart.after(cell, layout)
    assert promised == pytest.approx(hits, rel=0.1)


@pytest.mark.slow
def test_hard_learns_the_rim_and_is_not_fooled_by_chance():
    rim, uniform = bench.rim_layout, random_layout
    assert bench.measure(SEA, None, rim, 3, Random(1))[0] > 45
    assert bench.measure(SEA, rim, rim, 3, Random(1))[0] <= 28
    assert bench.measure(SEA, uniform, uniform, 8, Random(1))[0] <= 40.5


def test_hard_learns_a_favourite_layout_through_its_observation():
    seen, chart = replace(battle().observe(0), enemy_habits=(ROWS,) * 4), Chart.blank(SEA)
    while chart.afloat:
        move = BOTS["hard"](replace(seen, charts=(chart, chart)), Random(1))
        chart = chart.after(move.cell, ROWS)
    assert len(chart.shots) <= 20


@pytest.mark.slow
def test_hard_hides_better_than_chance():
    rng = Random(1)
    layouts = [bench.own_layout(SEA, rng) for _ in range(10)]
    assert fmean(bench.shots(SEA, layout, rng, None) for layout in layouts * 4) >= 42


@pytest.mark.parametrize("close_pack", [False, True])
@pytest.mark.parametrize("bot", BOTS)
def test_bots_cope_with_one_square_ships_in_an_oblong_sea(write, library, bot, close_pack):
    ships = "".join(
        f"- {{name: X, letter: {c}, length: {n}}}\n"
        for c, n in zip("ABCD", (6, 2, 1, 1), strict=True)
    )
    write("rules/battleships/odd.yaml", f"name: Odd\nrows: 4\ncolumns: 7\nships:\n{ships}")
    past = [random_layout(Sea(4, 7, (6, 2, 1, 1), True), Random(n)) for n in range(5)]
    setup = make_setup(library, "odd", close_pack=close_pack, habits=(past, past))
    assert play_out(Match(BATTLESHIPS, setup, [Player(bot)] * 2, 1), [BOTS[bot]] * 2).winners


def test_the_shortcut_fires_at_the_fleet_that_a_match_would_hide():
    setup = make_setup(Library(), practice=True)
    in_order = lambda seen, rng: BOTS["hard"](seen, Random(0))  # noqa: E731
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(BOTS, "fixed", in_order)
        for seed in range(3):
            match = Match(BATTLESHIPS, setup, [Player("fixed")], seed)
            assert shortcut(setup, ["fixed"], seed) == play_out(match, [in_order])


@pytest.mark.slow
def test_sim_with_one_bot_reports_its_shots(run):
    code, out, _ = run("sim", "battleships", "--bots", "hard", "--games", 8, "-c", "--json")
    shots, result = shots_of("hard", 8, close_pack=True), json.loads(out)
    spread = (sum((n - fmean(shots)) ** 2 for n in shots) / 7) ** 0.5
    assert (code, result["games"], result["mean_shots"]) == (0, 8, fmean(shots))
    assert result["standard_error"] == pytest.approx(spread / 8**0.5, abs=0.001)
    table = run("sim", "battleships", "--bots", "easy", "--games", 1)[1]
    assert ("Mean shots" in table, "Wins" in table) == (True, False)
    one = run("sim", "battleships", "--bots", "easy", "--games", 1, "--json")
    assert json.loads(one[1])["standard_error"] is None


def test_sim_with_two_bots_counts_wins(run):
    result = json.loads(
        run("sim", "battleships", "--bots", "easy,normal", "--games", 4, "-s", "--json")[1]
    )
    assert sum(result["wins"]) == 4
    assert "mean_shots" not in result
    assert run("sim", "battleships", "--bots", "easy,easy,easy")[0] == 1


def test_the_heat_map_leaves_out_squares_that_the_last_ship_cannot_reach():
    chart = chart_after(*(cell for hull in HULLS[:4] for cell in hull), HULLS[4][0])
    assert heat_map(chart) == pytest.approx({(8, 1): 0.5, (9, 0): 0.5})


def test_the_review_tells_good_shots_from_hopeless_ones():
    beside = Cell(1, 1)  # diagonal to the first hit
    judged = review(chart_after(HULLS[0][0], beside, HULLS[0][1], HULLS[0][2]), ROWS)
    assert [shot.hit for shot in judged.shots] == [True, False, True, True]
    assert [shot.is_best for shot in judged.shots] == [False, False, True, True]
    assert (judged.hopeless_shots, judged.best_shots, judged.hits) == (1, 2, 3)
    assert judged.shots[0].best in [(4, 4), (4, 5), (5, 4), (5, 5)]
    assert 0.5 < judged.quality < 0.65
