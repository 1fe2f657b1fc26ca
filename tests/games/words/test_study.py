"""The word judge and the anagram quiz."""

from itertools import combinations

import pytest

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.background import finish
from spacewar_arcade.games.words.api import make_setup
from spacewar_arcade.games.words.options import WordOptions
from spacewar_arcade.games.words.rules.lexicon import Grade
from spacewar_arcade.games.words.study.anagrams import anagrams, hooks, likeliest_racks
from spacewar_arcade.games.words.study.deck import Deck, QuizCard, StoredDeck
from spacewar_arcade.storage.home import Home
from tests.games.words.helpers import match_of
from tests.support.tour.words import open_menu, open_study, start, wait_for_turn

WORDS = "at\nta\ncat\nact\nate\neat\ntea\nzoo\nshit\nhits\nhit\ntoo"


@pytest.fixture
def seen(write):
    return match_of("classic", ["A", "A"], "A", words=write("w.txt", WORDS)).observe(0)


def test_anagrams_and_hooks_keep_to_the_filter(seen):
    assert anagrams(seen.lexicon, "TA*", Grade.RARE) == ["ACT", "ATE", "CAT", "EAT", "TEA"]
    assert anagrams(seen.lexicon, "SITH", Grade.RARE) == ["HITS"]
    assert hooks(seen.lexicon, "AT", Grade.RARE) == ("CE", "E")
    assert [hooks(seen.lexicon, "HIT", up_to)[0] for up_to in (Grade.RARE, Grade.FILTERED)] == [
        "",
        "S",
    ]


def test_racks_come_by_the_ways_to_draw_them(seen):
    def ways(rack):
        bag = [tile for tile in seen.rules.full_bag if tile in rack + "*"]
        fits = (
            all(draw.count(t) <= rack.count(t) for t in draw if t != "*")
            for draw in combinations(bag, 3)
        )
        return sum(fits)

    racks = finish(likeliest_racks(seen.rules, seen.lexicon, 3, Grade.RARE))
    assert racks == sorted(["AET", "ACT", "OOZ", "HIT", "OOT"], key=ways, reverse=True)


def test_a_missed_rack_comes_back_until_it_is_solved_three_times():
    deck, racks, asked = Deck(), [f"R{n}" for n in range(99)], []
    for n in range(70):
        asked.append(deck.next_rack(racks))
        deck.answer(asked[-1], n > 0)
    assert [n for n, rack in enumerate(asked) if rack == "R0"] == [0, 4, 15, 46]
    assert (deck.missed, len(deck.known)) == ({}, 67)


def test_only_a_word_that_is_none_spoils_a_rack(seen):
    card = QuizCard(seen.lexicon, "ACT", Grade.RARE)
    assert [bool(card.guess(word)) for word in ("CAT", "CAT", "CA", "ACT")] == [
        False,
        True,
        True,
        False,
    ]
    assert card.is_solved
    card = QuizCard(seen.lexicon, "ACT", Grade.RARE)
    assert [bool(card.guess(word)) for word in ("TCA", "CAT", "ACT")] == [True, False, False]
    assert (card.is_over, card.is_solved) == (True, False)


def test_two_windows_add_to_one_deck(home):
    lexicon = make_setup(Library(), "quick").lexicon
    stale, other = StoredDeck(home, lexicon), StoredDeck(Home(), lexicon)
    other.change(lambda deck: deck.answer("AEINRT", is_solved=True))
    stale.change(lambda deck: deck.answer("AEINST", is_solved=False))
    deck = StoredDeck(Home(), lexicon).deck
    assert (deck.known, set(deck.missed), deck.asked) == ({"AEINRT"}, {"AEINST"}, 2)


def test_the_judge_is_reached_from_the_menu(launch):
    driver = launch()
    open_study(driver, "judge")
    driver.type("care")
    driver.press("ENTER")
    assert all(text in driver.reads() for text in ("That may be played.", "RACE", "D, R, S, T, X"))
    assert "family filter" not in driver.reads()
    driver.type("hit")
    driver.press("ENTER")
    assert "family filter" in driver.reads()
    driver.type("care zzq")
    driver.press("ENTER")
    assert "That may not be played." in driver.reads()


def test_the_quiz_remembers_and_brings_back_what_a_game_missed(launch):
    driver = launch()
    open_study(driver, "position", "quick")
    driver.click("rack")
    driver.type("retain")
    driver.click("play-on")
    wait_for_turn(driver)
    driver.click("pass")
    driver.click("yes")
    wait_for_turn(driver)
    driver.click("menu")
    driver.click("resign")
    driver.click("yes")
    driver.until(lambda: "rematch" in driver.controls)

    open_study(driver, "quiz", "quick")
    assert "one of your games" in driver.reads()
    missed = set(driver.screen.deck.missed)
    assert "AEINRT" in missed
    while driver.screen.card.rack in missed:
        driver.click("reveal")
        driver.click("next")
    for word in (card := driver.screen.card).words:
        driver.type(word.lower())
        driver.press("ENTER")

    driver = launch()
    open_study(driver, "quiz", "quick")
    assert (driver.screen.deck.known, set(driver.screen.deck.missed)) == ({card.rack}, missed)
    assert not any(own.in_a_game for own in driver.screen.deck.missed.values())


def test_a_clock_runs_under_a_dialog_but_not_in_the_pause_menu(launch):
    driver = launch()
    open_menu(driver, "quick", "human", "easy")
    driver.click("club")
    start(driver)
    driver.click("exchange")
    driver.wait(10)
    driver.press("ESCAPE", "ESCAPE")
    driver.wait(20)
    driver.press("ESCAPE")
    assert "24:50" in driver.reads()
    driver = launch()
    assert driver.home.game_settings("words", WordOptions).clock == 25
    driver.click("continue-words")
    assert "24:50" in driver.reads()
