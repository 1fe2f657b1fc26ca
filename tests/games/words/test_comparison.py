"""Ranking and simulating the moves of a reviewed turn, among them the player's own."""

import json
import math
from dataclasses import replace

import numpy as np
import pytest

from spacewar_arcade.api import Library
from spacewar_arcade.engine.background import finish
from spacewar_arcade.games.words import figures
from spacewar_arcade.games.words.bots.endgame import Endgame
from spacewar_arcade.games.words.bots.expert import rank_moves
from spacewar_arcade.games.words.content.lexicons.store import with_lexicon
from spacewar_arcade.games.words.review import verdicts
from spacewar_arcade.games.words.review.comparison import Comparison
from spacewar_arcade.games.words.review.record_files import open_record
from spacewar_arcade.games.words.review.simulation import ROUND_GAMES, Measure, Tally
from spacewar_arcade.games.words.rules.state import Exchange, Pass, Place
from tests.games.words.helpers import laid, place
from tests.support.tour.words import drag_tiles, open_menu, open_study, type_tiles

OPENING = ">a: ABCDEIR 8G CAB +14 14\n"
# On a bag of eight tiles, the second turn is an endgame.
SHORT_BAG = """[LanWords]
Name=Short
BoardSize=5
Row01=1 1 1 1 1
Row02=1 1 1 1 1
Row03=1 1 1 1 1
Row04=1 1 1 1 1
Row05=1 1 1 1 1
RackSize=3
Alphabet=ACST
Distribution=3 1 1 3 0
Value=1 3 1 1 0
FullRackBonus=0
"""
ENDGAME = ">a: ACT 3B CAT +5 5\n>b: AST C3 .T +2 2\n"


@pytest.fixture
def verdict(write):
    setup, record = open_record(Library(), write("g.gcg", OPENING))
    return finish(verdicts.judge_turn(with_lexicon(setup), 2, record.turns, 0))


def few(verdict):
    return Comparison(replace(verdict, best=verdict.best[:2], played=None), seed=0)


def settle(comparison):
    while comparison.is_busy:
        comparison.work(math.inf)


def simulate(comparison, games):
    comparison.simulate()
    while comparison.games < games:
        comparison.work(math.inf)
    comparison.stop()


def figures_of(comparison):
    return {one.option.move: one for one in comparison.standings(Measure.SPREAD)}


def test_a_gap_is_surer_than_the_spreads_and_memory_stays_fixed():
    rng = np.random.default_rng(1)
    better, worse = Tally(), Tally()
    for _ in range(25):
        luck = rng.normal(0, 50, (2, ROUND_GAMES))
        better.add(luck + 1 + rng.normal(0, 5, luck.shape))
        worse.add(luck)
    gap = worse.gap_to(better, Measure.SPREAD)
    assert worse.estimate(Measure.SPREAD).margin == pytest.approx(1.96 * 50 / 50, rel=0.2)
    assert gap.margin == pytest.approx(1.96 * 5 / 50, rel=0.2)
    assert gap.mean == pytest.approx(-1, abs=0.3)
    assert gap.is_clearly_negative
    assert not better.gap_to(better, Measure.SPREAD).is_clearly_negative
    assert (worse.games, worse.sums.shape) == (2500, (2, ROUND_GAMES))


def test_a_move_that_joins_late_meets_the_same_deals(verdict):
    early, late = few(verdict), few(verdict)
    early.add(Exchange("CB"))
    settle(early)
    simulate(early, 200)
    simulate(late, 100)
    first_round = figures_of(late)
    simulate(late, 200)
    own = late.add(Exchange("BC"))
    settle(late)
    assert figures_of(late) == figures_of(early)
    assert figures_of(late)[own].gap.is_clearly_negative
    best = verdict.best[0].move
    assert first_round[best].spread != figures_of(late)[best].spread


def test_the_chance_of_winning_follows_the_lead(verdict):
    def chance(lead):
        seen = replace(verdict.seen, scores=(200 + lead, 200))
        comparison = Comparison(replace(verdict, seen=seen, best=verdict.best[:1], played=None), 0)
        simulate(comparison, 100)
        return comparison.standings(Measure.CHANCE)[0].chance.mean

    assert chance(-300) < 0.1 < 0.3 < chance(-60) < 0.8 < 0.95 < chance(200)


def test_a_move_is_listed_once_in_whatever_order_it_was_laid(verdict):
    comparison = Comparison(verdict, seed=0)
    listed = len(comparison.options)
    comparison.add(Place(verdict.best[0].move.tiles[::-1]))
    comparison.add(Pass())
    comparison.add(Pass())
    settle(comparison)
    assert len(comparison.options) == listed + 1
    comparison.list_more()
    settle(comparison)
    equities = [option.equity for option in comparison.by_equity()]
    assert len(equities) >= 20
    assert equities == sorted(equities, reverse=True)
    assert comparison.options[Pass()] == finish(rank_moves(verdict.seen, Pass()))[1]


@pytest.mark.parametrize(
    ("chance", "text"), [(0, "<0.1%"), (0.05, "5.0%"), (0.6634, "66.3%"), (0.9996, ">99.9%")]
)
def test_an_estimated_chance_is_never_a_certainty(chance, text):
    assert figures.estimated_chance(chance) == text


def review(driver, path, rules="classic"):
    open_menu(driver, rules, "human", "hard")
    driver.screen._review(path)
    driver.until(lambda: hasattr(driver.screen, "reviewer") and not driver.screen.reviewer.is_busy)
    return driver.screen


@pytest.mark.slow
def test_the_window_runs_on_until_stopped_with_the_figures_of_analyze(launch, run, write):
    driver = launch()
    path = write("g.gcg", OPENING)
    view = review(driver, path)
    driver.click("simulate")
    driver.until(lambda: view.comparison.games >= 200)
    driver.click("simulate")
    games = view.comparison.games
    driver.wait(1)
    assert (view.comparison.games, view.comparison.is_busy) == (games, False)

    turn = json.loads(run("analyze", path, "--simulate", "--games", games, "--json")[1])["turns"][0]
    leader = max(turn["by_equity"], key=lambda move: move["spread"])
    assert figures.with_margin(leader["spread"], leader["spread_margin"]) in driver.reads()
    assert figures.estimated_chance(leader["win_chance"]) in driver.reads()
    played = figures_of(view.comparison)[view.verdict.played.move]
    assert figures.with_margin(*played.gap) == figures.with_margin(turn["gap"], turn["gap_margin"])
    assert turn["clearly_behind"]
    assert "Clearly behind" in driver.reads()


def test_the_played_move_is_listed_once_and_a_simulation_opens_at_its_leader(launch, write):
    driver = launch()
    view = review(driver, write("g.gcg", OPENING))
    cards = [key for key in driver.controls if key == "played" or key.startswith("best-")]
    assert (cards[0], len(cards)) == ("played", len(view.comparison.options))
    driver.click(cards[-1])
    driver.click("simulate")
    driver.until(lambda: view.comparison.games)
    driver.click("simulate")
    assert "Leads" in driver.reads()
    assert "Play from here" in driver.reads()  # "Play on" would seem to resume the simulation.
    driver.click("played")
    assert view.shown == view.step.turn
    assert "8G CAB +14 · DEIR" in driver.reads()


def test_the_review_names_the_cross_word_that_is_not_in_the_list(launch, write):
    driver = launch()
    review(driver, write("g.gcg", OPENING + ">b: AEIOTUV 9G AT +7 7\n"))
    driver.press("RIGHT")
    assert "CA: not in the word list." in driver.reads()


def test_any_move_can_be_tried_by_mouse_or_by_keys(launch):
    driver = launch()
    open_study(driver, "position")
    driver.click("rack")
    driver.type("abcdei?")
    driver.click("analyse")
    view = driver.screen
    driver.until(lambda: view.verdict)
    comparison = view.comparison
    assert Pass() not in comparison.options

    def is_shown(move):
        driver.until(lambda: not comparison.is_busy)
        assert driver.screen is view
        assert "Your own move" in driver.reads()
        return view.shown == verdicts.as_turn(view.verdict.seen, comparison.options[move])

    driver.click("own-move")
    drag_tiles(driver, laid(7, 7, "CAt"))
    driver.click("add")
    assert is_shown(place(7, 7, "CAt"))

    driver.click("own-move")
    type_tiles(driver, laid(0, 0, "DB"))
    driver.press("ENTER")
    assert len(driver.screen.pending.tiles) == 2  # It misses the centre, and so is refused.
    driver.press("ESCAPE")
    type_tiles(driver, laid(7, 7, "DB"))
    driver.press("ENTER")
    assert is_shown(place(7, 7, "DB"))
    assert "Not in the word list" in driver.reads()

    driver.click("own-move")
    driver.press("F3")
    driver.type("db")
    driver.press("ENTER")
    assert is_shown(Exchange("BD"))

    driver.type("/")
    driver.type("pass")
    driver.press("ENTER")
    assert is_shown(Pass())


@pytest.fixture(params=[False, True])
def is_proved(request, monkeypatch):
    """Makes the endgame's search claim a proof, or none."""
    ranked, valued = Endgame.ranked, Endgame.valued

    def claiming(self, count):
        best = yield from ranked(self, count)
        return [replace(option, is_proved=request.param) for option in best]

    def claiming_for_one(self, move):
        return replace((yield from valued(self, move)), is_proved=request.param)

    monkeypatch.setattr(Endgame, "ranked", claiming)
    monkeypatch.setattr(Endgame, "valued", claiming_for_one)
    return request.param


def test_analyze_prints_an_endgame_as_exact_only_if_it_is_proved(run, write, is_proved):
    command = ("analyze", write("g.gcg", ENDGAME), "--rules", write("short.ini", SHORT_BAG))
    command += ("--simulate", "--games", "100")
    turn = json.loads(run(*command, "--json")[1])["turns"][1]
    moves = [turn, *turn["by_equity"]]
    assert {move["proved"] for move in moves} == {is_proved}
    assert {move["win_chance"] in (0, 0.5, 1) for move in moves if move["spread"]} == {is_proved}
    assert ("≈" in run(*command)[1]) != is_proved


def test_the_review_shows_an_endgame_as_exact_only_if_it_is_proved(
    launch, write, folder, is_proved
):
    (folder / "rules/words").mkdir(parents=True)
    (folder / "rules/words/short.ini").write_text(SHORT_BAG)
    driver = launch()
    review(driver, write("g.gcg", ENDGAME), "short")
    driver.press("RIGHT")
    text = driver.reads()
    assert ("Proved:" in text, "Estimate:" in text) == (is_proved, not is_proved)
    assert ("≈" in text, "not proved" in text) == (not is_proved, not is_proved)
    assert driver.controls["simulate"].disabled
