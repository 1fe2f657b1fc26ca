"""What a listener is told of buttons in lists, of the word judge, and of reviews."""

import re

import pytest

from spacewar_arcade.ui.access.outline import outline_of
from tests.support.hearing import all_names, listen
from tests.support.tour import battleships, household, spacewar, words


def walk_to(driver, leg, stop):
    assert stop in leg(driver)  # The search ends at that stop.


def names_by_key(driver):
    return {item.key: item.name for item in outline_of(driver.screen).walk()}


@pytest.mark.slow
def test_giving_up_names_the_match(launch):
    driver = launch()
    walk_to(driver, household.household, "matches")
    names = names_by_key(driver)
    assert names["give-up-0"].startswith("Give it up, Battleships, ")


@pytest.mark.slow
def test_deleting_names_the_character(launch):
    driver = launch()
    walk_to(driver, spacewar.career, "career-characters")
    names = names_by_key(driver)
    for index in (0, 1):
        assert names[f"delete-{index}"] == f"Delete, {names[f'character-{index}']}"


def test_removing_names_the_seat_and_its_player(launch):
    driver = launch()
    words.open_menu(driver, "classic", "human", "hard", "hard")
    assert re.fullmatch(r"Remove the seat, Seat 2, \w.*", names_by_key(driver)["remove-1"])


def test_the_judge_announces_each_words_verdict(launch):
    driver = launch()
    heard = listen(driver)
    walk_to(driver, words.study, "words-judge")
    assert heard[-1] == "CARE: That may be played. ZZQ: That may not be played."
    driver.type("qui?")
    driver.press("ENTER")
    assert "QUIZ" in heard[-1]


def test_the_review_of_words_says_the_move_and_the_board(launch):
    driver = launch()
    walk_to(driver, words.study, "words-position-moves")
    move = r"Another choice: \w+, \w+ (across|down), \d+ points?.* Board: QUIZ, \w+ across\."
    assert any(re.fullmatch(move, name) for name in all_names(driver))


def test_every_turn_of_a_faulty_record_is_read(launch):
    driver = launch()
    walk_to(driver, words.a_faulty_record, "words-record-mistake")
    for index in range(driver.screen.step_count):
        driver.screen.go_to(index)
        assert any(" Board: " in name for name in all_names(driver))


@pytest.mark.slow
def test_the_review_of_battleships_is_a_grid_and_its_replay_is_named(launch):
    driver = launch()
    walk_to(driver, battleships.hot_seat, "battleships-review-two")
    driver.screen.go_to(1)
    first = driver.screen.review.shots[0]
    squares = [item.name for item in outline_of(driver.screen).walk() if item.role == "square"]
    assert len(squares) == len(first.before.sea.cells)
    result = "(hit|sunk)" if first.hit else "miss"
    assert any(re.match(f"{str(first.cell).replace('-', '')}, {result}", name) for name in squares)
    assert any(re.search(r"untried, \d+%", name) for name in squares)

    driver.window.go_home()
    driver.click("replays")
    names = names_by_key(driver)
    assert names["keep-0"] == f"Keep it for good, {names['replay-0']}"
    assert names["delete-0"] == f"Delete, {names['replay-0']}"
