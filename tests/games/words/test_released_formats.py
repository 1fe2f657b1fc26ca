"""What version 1 wrote, every release must open."""

import shutil
from dataclasses import replace

import pytest

from spacewar_arcade.api import Library, load_match, play_out
from spacewar_arcade.engine.options import SeatChoice
from spacewar_arcade.games.words.api import Club, make_setup
from spacewar_arcade.games.words.best_results import best_words, results_for_rules
from spacewar_arcade.games.words.content.lexicons.source import installed_source
from spacewar_arcade.games.words.game import GAME as WORDS
from spacewar_arcade.games.words.options import WordOptions
from spacewar_arcade.games.words.study.deck import FORMAT
from spacewar_arcade.games.words.study.selection import Selection
from spacewar_arcade.storage.folders import Folders
from spacewar_arcade.storage.home import Home
from tests.helpers import FIXTURES


@pytest.fixture
def old(folder):
    shutil.copytree(FIXTURES / "words/v1", folder)
    return Home(Folders.under(folder))


def test_rules_and_their_leave_values(old, run):
    setup = make_setup(Library.of(old.folders), "small")
    assert (setup.rules.board[0], setup.rules.word_bonus) == ((7, 1, 1, 1, 0), 5)
    assert setup.leaves.worth("AES") == 4.5
    assert "Errors: 0. Warnings: 0." in run("check", old.folders.data / "rules")[1]


def test_settings_and_scores(old):
    last = old.game_settings("words", WordOptions)
    assert (last.rules, last.family_filter) == ("small", False)
    assert last.seats[:2] == [SeatChoice("human", "Inés"), SeatChoice("hard")]
    assert old.folders.switched_off == {"old friends"}
    played = results_for_rules(Library(), old.scores, "small@3e7a2e73")
    best = [(result.detail["word"], result.points) for result in best_words(played)]
    assert best == [("SEAR", 37), ("ICER", 37), ("EL", 9)]


def test_a_saved_game_plays_on_with_no_cache(old):
    match = load_match(WORDS, old.folders.saves / "words.json")
    seen = match.observe(0)
    assert (seen.rack, seen.scores, seen.board.rows[2]) == ("SEO", (35, 43), "..TOE")
    play_out(match, [WORDS.bot("hard")] * 2)
    assert match.observe(0).outcome == match.outcome is not None


@pytest.mark.slow
def test_a_game_under_club_rules_with_long_tiles_plays_on():
    match = load_match(WORDS, FIXTURES / "words/v1-club.json")
    seen = match.observe(0)
    assert (seen.setup.club, seen.seconds, seen.may_challenge) == (
        Club("five", 25, True),
        (9, 0),
        True,
    )
    assert seen.rules.long_tiles == ("CH", "LL", "RR")
    play_out(match, [WORDS.bot("hard")] * 2)
    assert match.outcome


def test_the_anagram_quiz():
    deck = FORMAT.read(FIXTURES / "words/v1-quiz.json")
    assert (deck.known, deck.next_rack(["AEINORT"])) == ({"AEINORT"}, "AEINRST")
    assert (deck.games, deck.selection, deck.length) == ({"0123abcd"}, Selection(), None)
    narrowed = Selection("week.txt", all_of="E", one_of="JQ", none_of="U", first=2, last=500)
    assert FORMAT.read(FIXTURES / "words/v2-quiz.json") == replace(
        deck, selection=narrowed, length=8
    )


def test_a_saved_game_keeps_the_words_that_it_began_with(old):
    lexicon = load_match(WORDS, old.folders.saves / "words.json").observe(0).lexicon
    assert [word in lexicon for word in ("QI", "OK", "EMOJI")] == [True, False, False]


@pytest.mark.parametrize(("name", "mark"), [("english", "25dc5a67"), ("french", "6bd8aa13")])
def test_saves_of_todays_lists_are_known_by_their_mark(name, mark):
    """If a list's file changes, its present words must be kept for these saves too."""
    source = installed_source(Library(), name)
    assert source.edition_for(mark + "0" * 24) == source
    assert source.edition_for("0" * 32).words.name == "earlier-words.txt.xz"
