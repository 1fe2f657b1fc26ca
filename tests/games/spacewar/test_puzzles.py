import math

import pytest

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.rules import HUMAN
from spacewar_arcade.games.spacewar.content.missions import load_missions, players_of
from spacewar_arcade.games.spacewar.content.themes import load_theme
from spacewar_arcade.games.spacewar.game import GAME
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.pilots.known_orders import known_order
from spacewar_arcade.games.spacewar.rules.state import Order
from spacewar_arcade.games.spacewar.views.help_pages import help_pages
from tests.games.spacewar.solver import solve, winning_order
from tests.support.tour.pilot import enter_order, finish_turn

SHELF = load_missions(Library(), "frontier", load_theme(Library(), "frontier"))
PUZZLES = [briefing for briefing in SHELF.playable.values() if briefing.mission.puzzle]

# The solver's figures, in percent, say how often random orders win, and how often obvious ones.
MEASURED = {
    "puzzle-01": (3.04, 100),
    "puzzle-02": (3.72, 100),
    "puzzle-03": (2.33, 100),
    "puzzle-04": (3.93, 100),
    "puzzle-11": (3.33, 100),
    "puzzle-15": (3.22, 100),
    "puzzle-10": (2.31, 100),
    "puzzle-12": (2.41, 100),
    "puzzle-13": (3.72, 100),
    "puzzle-19": (3.05, 100),
    "puzzle-05": (1.97, 100),
    "puzzle-09": (2.13, 100),
    "puzzle-08": (1.74, 100),
    "puzzle-33": (2.13, 100),
    "puzzle-31": (1.35, 100),
    "puzzle-17": (1.17, 100),
    "puzzle-32": (1.56, 100),
    "puzzle-20": (2, 100),
    "puzzle-18": (0.846, 100),
    "puzzle-07": (0.945, 100),
    "puzzle-14": (0.637, 100),
    "puzzle-16": (0.425, 100),
    "puzzle-06": (0.191, 100),
    "puzzle-22": (1.85, 100),
    "puzzle-26": (1.49, 100),
    "puzzle-28": (0.0155, 100),
    "puzzle-21": (0.283, 67),
    "puzzle-29": (0.045, 57),
    "puzzle-23": (1.33, 50),
    "puzzle-30": (0.007, 50),
    "puzzle-24": (0.232, 25),
    "puzzle-25": (0.182, 20),
    "puzzle-38": (0.718, 5),
    "puzzle-37": (2.11, 0),
    "puzzle-35": (0.646, 0),
    "puzzle-36": (0.108, 0),
    "puzzle-39": (0.0429, 0),
    "puzzle-27": (0.0049, 0),
    "puzzle-34": (0.383, 0),
    "puzzle-40": (0.102, 0),
}


def match_of(puzzle):
    setup = puzzle.setup()
    return Match(GAME, setup, players_of(setup, [HUMAN]), 0)


def difficulty(puzzle):
    """Shares that are within a factor of two count as alike, so that ideas can come in order."""
    share, obvious = MEASURED[puzzle.id]
    return puzzle.mission.limit, -obvious, round(math.log2(100 / share))


def test_the_list_gets_harder_and_obvious_orders_fail_at_its_end():
    assert [puzzle.id for puzzle in PUZZLES] == list(MEASURED)
    assert sorted(PUZZLES, key=difficulty) == PUZZLES
    assert all(MEASURED[puzzle.id][1] <= 5 for puzzle in PUZZLES[-8:])


def test_ids_and_medals_stay_as_results_have_stored_them():
    medals = {puzzle.id: len(puzzle.mission.medals) for puzzle in PUZZLES}
    assert medals == {f"puzzle-{number:02}": 1 for number in range(1, 41)}


def test_help_tells_of_a_puzzles_equipment_only_in_that_puzzle():
    def topics(mission=None):
        pages = help_pages(PUZZLES[0].theme, mission)
        return {str(topic.title) for page in pages for topic in page.topics}

    assert not {"Jolt", "Stalled", "Statuses"} & topics()
    added = topics(SHELF.playable["puzzle-35"].mission) - topics(PUZZLES[0].mission)
    assert added == {"Jolt", "Stalled", "Limping", "Statuses"}


def test_a_beguiled_ship_with_no_pilot_still_shows_its_order():
    match = match_of(SHELF.playable["puzzle-37"])
    match.play(0, Order(Hex(3, 2), "siren", Hex(4, 2)))
    seen = match.observe(0)
    order = known_order(seen, seen.ships[1])
    assert (order.action, order.target) == ("mortar", seen.ships[2].position.at)


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.id)
@pytest.mark.slow
def test_a_puzzle_can_be_won_with_its_medal_but_by_few_orders(puzzle):
    match = match_of(puzzle)
    seen = match.observe(0)
    assert all(known_order(seen, ship) for ship in seen.ships[1:])
    assert puzzle.mission.hint
    solution = solve(match.state)
    share, obvious = MEASURED[puzzle.id]
    assert 0 < solution.share < 0.05
    assert 100 * solution.share == pytest.approx(share, rel=0.02)
    assert round(100 * solution.obvious) == obvious
    for order in next(orders for orders, medals in solution.lines if all(medals)):
        match.play(0, order)
    assert 0 in match.outcome.winners


@pytest.mark.slow
def test_a_solved_puzzle_is_ticked_off_and_leaves_the_saved_battle_alone(launch, folder):
    driver = launch()
    driver.open_menu("spacewar")
    driver.click("missions")
    driver.click("start")
    enter_order(driver, winning_order(match_of(PUZZLES[0]).state))
    finish_turn(driver)
    driver.until(lambda: "next" in driver.controls)
    assert "Well done" in driver.reads()
    assert not list(folder.glob("saves/spacewar*"))
    driver = launch()
    driver.open_menu("spacewar")
    driver.click("missions")
    assert driver.screen.options.mission == PUZZLES[1].id
    assert "mission-ore-train" in driver.controls
