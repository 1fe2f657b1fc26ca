"""What a player who listens is told, and the ways to play that need no sight and no dragging."""

import pytest

from spacewar_arcade.engine.rules import HUMAN, Player
from tests.games.words.helpers import match_of
from tests.support.driver import RIGHT
from tests.support.hearing import all_names, focused_name, listen

GREEDY = Player("greedy")
BAG = "EEEEAAAAOOOIIINNRRSSTT"


@pytest.fixture
def sit(launch):
    def sit(racks, players=(HUMAN, GREEDY)):
        driver = launch()
        driver.open_game("words")
        driver.click("more")
        heard = listen(driver)
        driver.screen.flow.begin(match_of("classic", racks, BAG, players=players))
        driver.until(lambda: hasattr(driver.screen, "table"))
        return driver, heard

    return sit


def test_the_cursor_the_keys_and_laid_tiles_are_read(sit):
    driver, heard = sit(["QUIZ*", "E"])
    assert heard == ["Your turn. Your rack: Q, U, I, Z, blank."]
    assert focused_name(driver) == "H8, double word, empty"
    driver.press("SPACE")
    driver.type("quiz1")
    driver.press("BACKSPACE")
    driver.type("k")
    assert heard[1:] == [
        "down.",
        "Q.",
        "U.",
        "I.",
        "QUIZ, H8 down. 44 points.",
        "blank.",
        "Back on the rack: Z.",
        "K as a blank.",
    ]
    driver.type("4")
    assert heard[-1] == "QUIK, H8 down. QUIK is not in the word list."
    assert "H8, double word, Q, not played" in all_names(driver)


def test_a_wrong_typed_move_keeps_its_text_and_a_right_one_is_told_once(sit):
    driver, heard = sit(["QUIZ", "E"])
    heard.clear()
    driver.type(",8h quix")
    driver.press("ENTER")
    assert driver.top.typed.text == "8h quix"
    assert "There is no X on your rack." in driver.reads()
    driver.press("BACKSPACE")
    driver.type("z")
    driver.press("ENTER")
    assert heard == ["There is no X on your rack.", "Player 1: QUIZ, H8 across, 44 points."]
    driver.type("7")
    assert heard[-1] == "QUIZ, H8 across."


def test_no_rack_is_told_between_two_people(sit):
    driver, heard = sit(["QUIZJ", "VWX"], players=(HUMAN, HUMAN))
    driver.click("ready")
    driver.type("/-qz")
    driver.press("ENTER")
    driver.type("1")
    driver.until(lambda: driver.screen.is_handing_over)
    driver.type("1")
    assert not set("QZJVWX") & set("".join(heard + all_names(driver)))
    assert "Player 1: Exchanged 2 tiles. Player 2’s turn." in heard
    driver.click("ready")
    driver.type("1")
    assert heard[-2:] == ["Your turn.", "V, W, X."]


def test_the_rack_is_sorted_and_played_without_dragging(sit):
    driver, heard = sit(["CAT*", "E"])
    driver.click_at(*driver.controls["rack"].slot(0).center, RIGHT)
    driver.type("1")
    assert heard[-1] == "A, T, blank, C."
    for _ in driver.controls:
        if driver.screen.layer.focus_key == "rack":
            break
        driver.press("TAB")
    driver.press("SPACE")
    assert heard[-1] == "T, blank, C, A."
    driver.press("LEFT", "LEFT", "ENTER")
    assert focused_name(driver) == "C, 3 points, on the board"
    assert [tile.letter for tile in driver.screen.pending.tiles] == ["C"]


def test_a_listener_keeps_their_square_after_a_move(sit):
    driver, _heard = sit(["QUIZ*", "E"])
    driver.type("quiz")
    driver.press("ENTER")
    driver.until(lambda: driver.screen.seen.turns)
    assert focused_name(driver) == "H8, Q"
