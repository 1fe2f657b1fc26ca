"""What is announced of a round, and what the voice says in the list's language."""

import pytest

from tests.support.hearing import all_names, listen
from tests.support.tour.hangman import ROSTER, WEEK, add_list, miss, solve


@pytest.fixture
def driver(launch):
    return launch(width=800, height=480)


def test_only_what_the_board_shows_can_be_said_and_in_the_lists_language(driver, write):
    words = write("tiere.txt", "# language: de\nIgel\tEin Igel hat Stacheln\n")
    driver.open_game("hangman", 1, words=str(words))
    said = []
    driver.window.narrator.say_in = lambda *asked: said.append(asked)
    heard = listen(driver)
    assert "say-word" not in driver.controls
    driver.click("hint")
    assert said == []
    driver.click("hint")
    assert said == [("de", "Ein … hat Stacheln")]
    driver.type("g1")
    assert heard[-2:] == ["Yes, G. blank, G, blank, blank.", "blank, G, blank, blank."]
    assert not any("igel" in text.lower() for text in heard + all_names(driver))
    miss(driver)
    assert "Out of guesses. The word was Igel." in heard[-1]
    driver.click("say-word")
    assert said[-1] == ("de", "Igel")


def test_a_lesson_tells_whose_turn_it_is_and_keeps_the_teachers_word(driver):
    add_list(driver, "Week 12", WEEK)
    driver.click("class")
    driver.paste(ROSTER)
    driver.wait(0.1)
    driver.click("start")
    heard = listen(driver)
    skipped = driver.screen.seen.pupil
    driver.click("pass")
    assert driver.screen.seen.pupil != skipped
    assert heard == [f"{driver.screen.seen.pupil.name}’s turn."]

    driver.click("menu")
    driver.click("secret")
    driver.type("zebra")
    driver.press("ENTER")
    driver.type("z")
    assert heard[-2:] == [
        "Yes, Z. Z, blank, blank, blank, blank.",
        f"{driver.screen.seen.pupil.name}’s turn.",
    ]
    assert not any("zebra" in text.lower() for text in heard + all_names(driver))
    solve(driver)
    assert heard[-1].endswith("That is the word! zebra.")
