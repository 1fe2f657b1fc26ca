"""Narrowing the anagram quiz."""

import pytest

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.background import finish
from spacewar_arcade.games.words.api import make_setup
from spacewar_arcade.games.words.content.lexicons.store import with_lexicon
from spacewar_arcade.games.words.study.deck import Deck
from spacewar_arcade.games.words.study.selection import ANY_LENGTH, Selection, select_racks
from tests.support.tour.words import open_study

WORDS = "at\nact\ncat\neat\ntea\nzoo\nhit\ntoo\nhits\nshit\nquiz"


@pytest.fixture
def setup(write):
    return with_lexicon(make_setup(Library(), words=write("w.txt", WORDS)))


@pytest.mark.parametrize(
    ("selection", "racks"),
    [
        (Selection(), "AET OOT ACT HIT OOZ"),
        (Selection(first=2, last=3), "OOT ACT"),
        (Selection(all_of="OO"), "OOT OOZ"),
        (Selection(all_of="TT"), ""),
        (Selection(one_of="CZ"), "ACT OOZ"),
        (Selection(all_of="T", none_of="EH"), "OOT ACT"),
        (Selection(one_of="O", last=1), "OOT"),
    ],
)
def test_by_likelihood_and_letters(setup, selection, racks):
    assert finish(select_racks(setup, selection, 3)).racks == racks.split()


@pytest.mark.parametrize(
    "text",
    [
        "quiz\nzoo\ntea\neat\ntca\nshit\ndog",
        "My words - week 1\r\n\r\nQUIZ\r\nOOZ\r\nAET\r\nTCA\r\nSHIT\r\nDOG",
        "Word,Meaning\nquiz,a test\nzoo,a park\ntea,a drink\ntca,a slip\nshit,a curse\ndog,a pet",
        'Meaning,Word\n"a test, short",quiz\npark,zoo\n,tea\n\nslip,tca\ncurse,shit\npet,dog',
        "quiz, zoo, tea, tca, shit, dog",
    ],
)
def test_own_words_and_alphagrams(setup, write, text):
    selection = Selection(own_list=str(write("own.txt", text)))
    found = finish(select_racks(setup, selection, ANY_LENGTH))
    assert (found.racks, found.lengths) == (["AET", "OOZ", "HIST", "IQUZ"], [3, 4])
    assert found.left_out == ["TCA", "DOG"]
    assert finish(select_racks(setup, selection, 3)).racks == ["AET", "OOZ"]


def test_a_missed_rack_waits_while_it_is_outside_the_selection():
    deck = Deck()
    deck.miss("AET", in_a_game=True)
    assert deck.next_rack(["OOZ"], is_narrowed=True) == "OOZ"
    assert deck.next_rack([], is_narrowed=True) is None
    assert deck.next_rack(["OOZ"]) == "AET"


def narrow(driver, **fields):
    driver.click("narrow")
    for key, text in fields.items():
        driver.click(key.replace("_", "-"))
        driver.paste(text)
    driver.click("yes")
    driver.until(lambda: driver.screen.dialogs or "narrow" in driver.controls)


def test_the_window_narrows_refuses_and_remembers(launch):
    driver = launch()
    open_study(driver, "quiz")
    narrow(driver, first="20", last="10")
    assert "must not be less" in driver.reads()
    driver.press("ESCAPE")
    narrow(driver, all_of="q7")
    assert "7 is not a letter" in driver.reads()
    driver.press("ESCAPE")
    narrow(driver, last="1,000", all_of="q", none_of="u")
    racks = driver.screen.selected.racks
    assert racks
    assert all("Q" in rack and "U" not in rack for rack in racks)

    driver = launch()
    open_study(driver, "quiz")
    assert driver.screen.selected.racks == racks
    assert "With Q · Without U · Likeliest 1 to 1,000" in driver.reads()


def choose_list(driver, path):
    driver.click("narrow")
    driver.click("own-list")
    driver.paste(str(path))
    driver.press("ENTER")
    driver.click("yes")
    driver.until(lambda: hasattr(driver.screen, "selected"))


def test_the_window_asks_ones_own_words_and_outlives_their_file(launch, write):
    driver = launch()
    open_study(driver, "quiz")
    quiz = driver.screen
    choose_list(driver, write("empty.txt", "# nothing"))
    assert "no word here" in driver.reads()
    assert not quiz.selection.is_narrowed
    driver.press("ESCAPE")

    path = write("mine.txt", "quiz\nzzzq\n")
    choose_list(driver, path)
    assert "ZZZQ" in driver.reads()
    driver.press("ENTER")
    driver.wait(0.5)
    driver.type("quiz")
    driver.press("ENTER")
    driver.click("next")
    assert "You know all of these racks." in driver.reads()
    driver.click("again")
    assert quiz.card.words == ["QUIZ"]

    path.unlink()
    open_study(driver, "quiz")
    assert (driver.screen.selection, len(driver.screen.card.rack)) == (Selection(), 7)
