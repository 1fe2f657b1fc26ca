"""Blind salvo, islands, bent ships, the sonar and the daily sea."""

from dataclasses import replace
from datetime import date, timedelta
from random import Random
from statistics import fmean

import pytest

from spacewar_arcade.api import (
    HUMAN,
    IllegalMove,
    Library,
    Match,
    ProblemError,
    load_match,
    play_out,
)
from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.games.battleships import daily
from spacewar_arcade.games.battleships.api import (
    Berth,
    Cell,
    Chart,
    Deploy,
    Fire,
    Heading,
    Mark,
    Sonar,
    Volley,
    load_fleet,
    make_setup,
    random_layout,
)
from spacewar_arcade.games.battleships.bots.coach import heat_map, review_of
from spacewar_arcade.games.battleships.bots.practice import shortcut
from spacewar_arcade.games.battleships.daily import daily_setup, days_played
from spacewar_arcade.games.battleships.game import GAME
from spacewar_arcade.games.battleships.options import BOTS
from spacewar_arcade.games.battleships.rules.setup import Daily
from spacewar_arcade.games.battleships.rules.turns import RULES
from spacewar_arcade.games.battleships.views import commentary
from tests.games.battleships.helpers import HULLS, WATER, battle, fire, new_match
from tests.helpers import FIXTURES
from tests.support.tour.battleships_pilot import click_cell, fight

FLEET = "name: Mine\nrows: 4\ncolumns: 4\n{}ships:\n  - {{name: Hook, letter: H, {}}}\n"
LAND = "islands: |\n  x...\n  ....\n  ....\n  ...X\n"


def test_a_blind_salvo_is_whole_and_falls_together():
    match = battle(mode="salvo", blind=True)
    for wrong in (Fire(WATER[0]), Volley((WATER[0],) * 5), Volley(tuple(WATER[:6]))):
        with pytest.raises(IllegalMove, match="5 squares"):
            match.play(0, wrong)
    beside_the_wreck = Cell(8, 2)
    match.play(0, Volley((*HULLS[4], beside_the_wreck, *WATER[:2])))
    seen = match.observe(1)
    assert (seen.turn, seen.volley, seen.charts[1].at(beside_the_wreck)) == (1, 4, Mark.MISS)


def test_only_a_salvo_can_be_blind(run):
    code, _out, error = run("sim", "battleships", "--blind")
    assert (bool(code), "--salvo" in error) == (True, True)


def test_the_sonar_counts_once_costs_no_shot_and_clears_what_it_explains():
    match = battle(sonar=True, mode="blitz")
    match.play(0, Sonar(Cell(1, 5)))
    seen = match.observe(0)
    assert (seen.target.sweep.echoes, seen.turn, seen.target.shots) == (1, 0, ())
    area = seen.target.unexplained_echoes[0]
    assert sum(heat_map(seen.target).get(cell, 0) for cell in area) == pytest.approx(1)
    fire(match, Cell(0, 4))
    assert {match.observe(0).target.at(cell) for cell in area} == {Mark.HIT, Mark.CLEAR}
    for without in (match, battle()):
        with pytest.raises(IllegalMove, match="sonar"):
            without.play(0, Sonar(Cell(5, 5)))


@pytest.mark.parametrize("shape", ["shape: XX/X.", "shape: 'x x / x .', length: 3"])
def test_a_bent_ship_turns_and_keeps_off_the_land(write, library, shape):
    write("rules/battleships/mine.yaml", FLEET.format(LAND, shape))
    sea = load_fleet(library, "mine").sea()
    assert (sea.lengths, sea.islands) == ((3,), ((0, 0), (3, 3)))
    assert set(sea.hull(0, Berth(1, 2, Heading.SOUTH))) == {(1, 2), (2, 2), (1, 1)}
    assert len(list(sea.berths(sea.shapes[0]))) == 4 * 9 - 2 * 3
    assert sea.clash(0, Berth(0, 0, Heading.EAST), []).kind == "aground"


@pytest.mark.parametrize(
    ("land", "ship", "line", "says"),
    [
        ("", "shape: X./.X", 5, "joined"),
        ("", "shape: XO", 5, "“O”"),
        ("", "shape: XXX/XXX/XXX", 5, "at most 8"),
        ("", "shape: XX, length: 3", 5, "number of squares"),
        ("", "picture: null", 5, "needs a “length”"),
        ("islands: X...\n", "length: 2", 4, "whole sea"),
        ("islands: .X.X/X.X./.X.X/X.X.\n", "length: 2", 5, "do not fit"),
    ],
)
def test_a_bad_drawing_is_told_with_its_line(write, library, land, ship, line, says):
    write("rules/battleships/mine.yaml", FLEET.format(land, ship))
    with pytest.raises(ProblemError, match=says) as error:
        load_fleet(library, "mine")
    assert error.value.problems[0].line == line


def test_land_takes_no_shot():
    match = new_match(fleet_id="strait")
    for seat in (0, 1):
        match.play(seat, Deploy(random_layout(match.setup.sea, Random(seat))))
    with pytest.raises(IllegalMove, match="land"):
        fire(match, match.setup.sea.islands[0])


@pytest.mark.parametrize("fleet", ["archipelago", "strait"])
@pytest.mark.parametrize("close_pack", [False, True])
@pytest.mark.slow
def test_the_coach_never_rules_out_a_bent_ship_or_promises_one_in_vain(fleet, close_pack):
    sea, rng = load_fleet(Library(), fleet).sea(close_pack), Random(1)
    for _ in range(3):
        layout, chart = random_layout(sea, rng), Chart.blank(sea)
        assert sea.allows(layout)
        chart = chart.after_sweep(rng.choice(sea.cells), layout)
        while chart.afloat:
            odds, water = heat_map(chart), chart.cells(Mark.OPEN)
            ships = {cell for cell in water if sea.ship_at(cell, layout) is not None}
            assert {cell for cell in odds if odds[cell] == 1} <= ships <= odds.keys()
            chart = chart.after(rng.choice(water), layout)


@pytest.mark.slow
def test_hard_is_best_at_all_of_them_and_gains_by_its_sonar():
    def shots(bot, sonar=True):
        setup = make_setup(
            Library(), "strait", mode="salvo", blind=True, sonar=sonar, practice=True
        )
        return fmean(setup.sea.water - shortcut(setup, [bot], n).scores[0] for n in range(60))

    assert shots("hard") < shots("hard", sonar=False) < shots("normal") < shots("easy")


def test_the_review_of_a_blind_salvo_knows_only_what_the_player_knew():
    setup = make_setup(Library(), "small", mode="salvo", blind=True, sonar=True, practice=True)
    match, rng = Match(GAME, setup, (HUMAN, None), 1), Random(1)
    match.play(0, Sonar(Cell(3, 3)))
    while match.to_act:
        match.play(0, BOTS["normal"](match.observe(0), rng))
    shots = review_of(match.observe(0), 0).shots
    assert [len(shot.before.shots) for shot in shots[:5]] == [0, 0, 0, 0, 4]
    assert shots[0].before.sweep
    assert sum(shot.hit for shot in shots) == sum(setup.sea.lengths)


def test_a_day_has_one_sea_whatever_the_seed():
    def layout(day, seed):
        return Match(GAME, daily_setup(date(2027, 1, day)), (HUMAN, None), seed).state.layouts[1]

    assert layout(1, 1) == layout(1, 2) != layout(6, 1)


@pytest.mark.slow
def test_the_daily_sea_goes_on_after_a_restart_and_its_first_game_counts(launch):
    driver = launch(width=800, height=480)
    driver.click("daily-battleships")
    click_cell(driver, driver.screen.seen.target.cells(Mark.OPEN)[0])
    driver = launch()
    driver.click("continue-battleships")
    fight(driver)
    seen = driver.screen.seen
    first = {seen.daily.day: (seen.daily.day, seen.daily.par - len(seen.target.shots), False)}
    assert days_played(driver.home.scores) == first
    driver.click("watch")
    driver.wait(3)
    driver.window.go_home()
    driver.click("daily-battleships")
    fight(driver, "normal")
    assert days_played(driver.home.scores) == first


@pytest.mark.slow
def test_no_daily_sea_is_large_or_long():
    # The step shares no factor with the fleets' turns, so that each of them is met.
    for days in range(0, 3653, 146):
        setup = daily_setup(date(2027, 1, 1) + timedelta(days))
        assert setup.sea.rows * setup.sea.columns < 14 * 14
        assert sum(setup.sea.lengths) <= setup.daily.par <= 50


def test_a_day_that_would_take_long_is_played_on_the_small_sea(monkeypatch):
    monkeypatch.setattr(daily, "shots_needed", lambda sea, *_rest: sea.rows * sea.columns)
    days = [date(2027, 1, day) for day in range(1, 6)]
    assert {daily_setup(day).daily.par for day in days} == {49}


@pytest.mark.slow
def test_a_released_daily_sea_goes_on_beside_todays_and_counts_for_its_own_day(launch, home):
    yesterday = date.today() - timedelta(1)
    large = replace(make_setup(Library(), "large", practice=True), daily=Daily(yesterday, 87))
    Autosave(home, GAME.id).begin(Match(GAME, large, (HUMAN, None)))
    driver = launch(width=1280, height=800)
    driver.click("daily-battleships")
    click_cell(driver, driver.screen.seen.target.cells(Mark.OPEN)[0])
    driver.screen.flow.leave_match()
    assert "1 shot" in driver.reads()
    driver.click("match-1")
    assert driver.screen.seen.sea.rows == 14
    fight(driver, "normal")
    driver.click("onward")
    assert list(days_played(driver.home.scores)) == [yesterday]
    driver.click("daily-battleships")
    assert len(driver.screen.seen.target.shots) == 1


def test_a_saved_blind_salvo_among_islands_plays_on():
    match = load_match(GAME, FIXTURES / "battleships/v1/saves/battleships/blind.json")
    assert sorted(chart.volleys for chart in match.observe(0).charts) == [(), (5,)]
    assert play_out(match, [GAME.bot("normal")] * 2).winners


@pytest.mark.parametrize("has_seat", [True, False])
def test_while_the_other_side_thinks_the_keys_offer_a_pause_and_no_shot(has_seat):
    seen = RULES.observe(RULES.start(make_setup(Library()), Random(0)), seat=0)
    hints = commentary.firing_keys(
        seen, is_animating=False, is_waiting=True, has_seat=has_seat, has_coach=False
    )
    offered = [what for _key, what in hints]
    assert "Pause" in offered
    assert "Fire" not in offered
