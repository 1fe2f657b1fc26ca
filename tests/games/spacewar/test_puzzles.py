import pytest

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.rules import HUMAN
from spacewar_arcade.games.spacewar.content.missions import load_missions, players_of
from spacewar_arcade.games.spacewar.content.themes import load_theme
from spacewar_arcade.games.spacewar.game import GAME
from spacewar_arcade.games.spacewar.rules.pilots.known_orders import known_order
from tests.games.spacewar.solver import solve, winning_order
from tests.support.tour.pilot import enter_order, finish_turn

SHELF = load_missions(Library(), "frontier", load_theme(Library(), "frontier"))
PUZZLES = [briefing for briefing in SHELF.playable.values() if briefing.mission.puzzle]


def match_of(puzzle):
    setup = puzzle.setup()
    return Match(GAME, setup, players_of(setup, [HUMAN]), 0)


def test_there_are_thirty_of_one_turn_and_then_of_two():
    limits = [puzzle.mission.limit for puzzle in PUZZLES]
    assert (len(limits), limits, set(limits)) == (30, sorted(limits), {1, 2})


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.id)
@pytest.mark.slow
def test_a_puzzle_can_be_won_with_its_medal_but_by_few_orders(puzzle):
    match = match_of(puzzle)
    seen = match.observe(0)
    assert all(known_order(seen, ship) for ship in seen.ships[1:])
    share, lines = solve(match.state)
    assert 0 < share < 0.05
    assert puzzle.mission.medals
    for order in next(orders for orders, medals in lines if all(medals)):
        match.play(0, order)
    assert 0 in match.outcome.winners


@pytest.mark.slow
def test_a_solved_puzzle_is_ticked_off_and_leaves_the_saved_battle_alone(launch, folder):
    driver = launch()
    driver.open_menu("spacewar")
    driver.click("puzzles")
    driver.click("start")
    enter_order(driver, winning_order(match_of(PUZZLES[0]).state))
    finish_turn(driver)
    driver.until(lambda: "next" in driver.controls)
    assert "Well done" in driver.reads()
    assert not list(folder.glob("saves/spacewar*"))
    driver = launch()
    driver.open_menu("spacewar")
    driver.click("puzzles")
    assert driver.screen.options.mission == PUZZLES[1].id
