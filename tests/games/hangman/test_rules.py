# ruff: noqa: RUF001
import json
from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from spacewar_arcade.api import IllegalMove, InputError, Library, Match, Outcome
from spacewar_arcade.games.hangman.api import BuyHint, GoOn, Guess, make_setup
from spacewar_arcade.games.hangman.bots.guessers import candidates
from spacewar_arcade.games.hangman.content.pictures import load_pictures
from spacewar_arcade.games.hangman.content.setup import MOST_WORDS
from spacewar_arcade.games.hangman.options import BOTS
from spacewar_arcade.games.hangman.rules.dealing import still_used
from spacewar_arcade.games.hangman.rules.observation import places
from tests.games.hangman.helpers import (
    HANGMAN,
    board,
    guess,
    match_of,
    miss,
    play,
    read,
    score,
    shipped,
    solve,
    win_rounds,
)
from tests.helpers import ROOT


@pytest.mark.parametrize(
    ("round", "limit"), [(1, 10), (5, 10), (6, 9), (10, 9), (11, 8), (45, 2), (46, 1), (51, 1)]
)
def test_the_last_wrong_guess_of_a_round_ends_the_game_and_shows_the_word(round, limit):
    match = match_of("cat")
    win_rounds(match, round - 1)
    miss(match, limit - 1)
    assert (board(match).round, board(match).word, match.outcome) == (round, None, None)
    miss(match, 1)
    assert (board(match).word, match.outcome) == ("cat", Outcome((), (score(match),)))


@pytest.mark.parametrize("limit", range(1, 31))
def test_each_wrong_guess_draws_more_and_the_last_completes_the_picture(limit):
    pictures, problems = load_pictures(Library())
    assert (set(pictures), problems) == ({"gallows", "snowman", "flower"}, [])
    for picture in pictures.values():
        drawn = [picture.parts_drawn(wrong, limit) for wrong in range(limit + 1)]
        assert drawn == sorted(set(drawn))
        assert (drawn[0], drawn[-1]) == (0, len(picture.parts))


def test_a_letter_scores_once_a_guess_and_the_bonus_grows_with_the_round():
    match = match_of("banana")
    guess(match, "a")
    assert (score(match), board(match).pattern) == (10, (None, "A", None, "A", None, "A"))
    guess(match, "Nxyz")
    assert score(match) == 30
    guess(match, "b")
    assert score(match) == 50 + 20 * 1 * 7
    play(match, GoOn())
    guess(match, "xban")
    assert score(match) == 190 + 50 + 20 * 2 * 9


def test_the_score_passes_32767():
    match = match_of("cat")
    win_rounds(match, 60)
    limits = [limit for limit in range(10, 0, -1) for _ in range(5)] + [1] * 10
    assert score(match) == sum(50 + 20 * n * left for n, left in enumerate(limits, 1)) > 32_767


@pytest.mark.parametrize("typed", ["a", "A", "á", "x", "7", " ", "", "ct", "-", "ж", "\u0301"])
def test_a_repeat_or_a_key_that_is_no_letter_costs_nothing(typed):
    match = match_of("cat")
    guess(match, "ax")
    before = match.state
    with pytest.raises(IllegalMove, match="costs nothing"):
        play(match, Guess(typed))
    assert match.state == before


def test_a_hint_costs_the_bonus_of_its_round_only():
    match = match_of("cat; It purrs")
    assert (board(match).has_hint, board(match).hint) == (True, None)
    play(match, BuyHint())
    assert board(match).hint == "It purrs"
    with pytest.raises(IllegalMove):
        play(match, BuyHint())
    win_rounds(match, 2)
    assert score(match) == 50 + 50 + 400


def test_moves_out_of_place_are_refused():
    match = match_of("cat")
    for move, why in ((BuyHint(), "no hint"), (GoOn(), "Finish")):
        with pytest.raises(IllegalMove, match=why):
            play(match, move)
    solve(match)
    with pytest.raises(IllegalMove, match="over"):
        guess(match, "z")


@pytest.mark.parametrize(
    ("language", "text", "typed", "shown", "points"),
    [
        ("fr", "élève", "e", "É_È_E", 10),
        ("fr", "cœur", "é", "__E__", 10),
        ("fr", "stylo", "y", "__Y__", 10),
        ("en", "story", "y", "____Y", 20),
        ("es", "niño", "n", "N___", 20),
        ("es", "niño", "Ñ", "__Ñ_", 20),
        ("en", "piñata", "n", "__Ñ___", 20),
        ("de", "Straße", "s", "S_____", 20),
        ("de", "Straße", "ẞ", "____ß_", 20),
        ("de", "Bär", "ä", "_Ä_", 10),
        ("de", "Bär", "a", "___", 0),
        ("ru", "чайник", "И", "____И_", 10),
        ("ru", "Ёжик", "ё", "Ё___", 10),
        ("el", "ήλιος", "σ", "____Σ", 20),
        ("tr", "Irmak İki", "i", "_____ İ_İ", 10),
        ("en", "jack-o’-lantern day", "z", "____-_'-_______ ___", 0),
    ],
)
def test_letters_follow_the_language(language, text, typed, shown, points):
    match = match_of(f"# language: {language}\n{text}")
    guess(match, typed)
    assert ("".join(cell or "_" for cell in board(match).pattern), score(match)) == (shown, points)
    solve(match)
    assert board(match).is_solved


def test_a_mod_changes_the_numbers(write, library):
    rules = (ROOT / "rules/hangman/standard.yaml").read_text("utf-8")
    write("rules/hangman/standard.yaml", rules.replace(": 10", ": 3").replace(": 20", ": 7"))
    match = Match(HANGMAN, make_setup(library, read("cat")), [None])
    solve(match)
    assert score(match) == 7 + 3 + 7 + 7 * 3


def test_no_word_repeats_until_the_list_is_used_up():
    words = win_rounds(match_of(shipped("animals")), 80)
    assert len(set(words[:40])) == len(set(words[40:])) == 40
    assert words[39] != words[40]


def test_nor_from_one_game_to_the_next():
    played = []
    for seed in range(12):
        played += win_rounds(match_of(shipped("food"), seed=seed, played=played), 7)
    assert len(set(played[:40])) == len(set(played[40:80])) == 40


def test_what_is_used_survives_an_edit_of_the_list():
    assert still_used(["a", "gone", "b"], {"a", "b", "new"}) == {"a", "b"}
    assert still_used(["a", "b", "a"], {"a", "b", "new"}) == {"a"}
    assert still_used(["a", "b"], {"a", "b"}) == set()


def test_a_huge_list_is_sampled_without_its_used_words():
    texts = ["".join("abcdefghij"[int(n)] for n in str(10_000 + i)) for i in range(11_000)]
    setup = match_of("\n".join(texts), played=texts[:500]).setup
    assert len(setup.words) == MOST_WORDS
    assert {word.text for word in setup.words}.isdisjoint(texts[:500])


def test_words_grow_harder():
    """By a yardstick of its own: the misses of someone who goes through the usual order."""

    def misses(text):
        order = "eariotnslcudpmhgbfywkvxzjq"
        return max(map(order.index, text)) + 1 - len(set(text))

    first = match_of(shipped("english"))
    games = [win_rounds(Match(HANGMAN, first.setup, first.players, n), 20) for n in range(8)]
    early, middle, late = (
        fmean(misses(text) for words in games for text in words[start : start + 5])
        for start in (0, 8, 15)
    )
    assert early < middle < late


def test_a_tournament_gives_each_their_whole_run_on_other_words_as_hard():
    match = match_of(shipped("english"), 4, 6)
    runs = []
    for seat in range(4):
        assert match.to_act == {seat}
        runs.append(win_rounds(match, 6))
    assert match.outcome
    assert len({text for run in runs for text in run}) == 24
    ranked = [word.text for word in match.setup.words]
    for round in zip(*runs, strict=True):
        ranks = list(map(ranked.index, round))
        assert max(ranks) - min(ranks) <= 6


def test_a_list_just_long_enough_for_a_tournament_repeats_nothing():
    match = match_of(shipped("ocean"), 4, 10, played=["whale", "crab", "wave"])
    assert len(set(win_rounds(match, 40))) == 40


def test_nor_does_it_leave_the_last_player_the_easy_words():
    setup, ranks = match_of(shipped("ocean"), 4, 10).setup, [[], [], [], []]
    for seed in range(5):
        match = Match(HANGMAN, setup, [None] * 4, seed)
        win_rounds(match, 40)
        for own, run in zip(ranks, match.state.runs, strict=True):
            own += [round.word for round in run.rounds]
    assert max(map(fmean, ranks)) - min(map(fmean, ranks)) < 2


def test_a_hanged_player_stops_and_equal_scores_share_a_place():
    match = match_of("cat\ndog\nhen\npig\nfox\nbus\nsun\nmap", 4, 2)
    win_rounds(match, 2)
    miss(match, 10)
    play(match, GoOn())
    win_rounds(match, 2)
    miss(match, 1)
    win_rounds(match, 2)
    assert match.outcome == Outcome((0, 2), (700, 0, 700, 680))
    assert places(match.outcome.scores) == [1, 4, 1, 3]


def test_a_tie_of_everyone_is_a_draw():
    match = match_of("cat\ndog", 2, 1)
    win_rounds(match, 2)
    assert match.outcome == Outcome((), (250, 250))


@pytest.mark.parametrize(("players", "rounds"), [(0, 1), (5, 1), (2, 0)])
def test_an_impossible_tournament_is_refused(players, rounds):
    with pytest.raises(InputError):
        match_of("cat", players, rounds)


def test_the_hard_bot_reasons_from_the_pattern():
    seen = match_of("bat\nmat\nmop\ntat\nsat\nm-t\nmast").observe(0)
    seen = replace(seen, board=replace(seen.board, pattern=(None, "A", "T"), guessed="atb"))
    assert sorted(candidates(seen)) == ["mat", "sat"]
    assert {BOTS["hard"](seen, Random(seed)).letter for seed in range(20)} == {"m", "s"}


def test_hard_beats_easy(run):
    code, out, _ = run("sim", "hangman", "--words", "german", "--games", 8, "--json")
    assert (code, json.loads(out)["bots"], json.loads(out)["wins"]) == (0, ["hard", "easy"], [8, 0])
