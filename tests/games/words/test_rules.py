from collections import Counter

import pytest

from spacewar_arcade.engine.rules import ONLOOKER, IllegalMove
from spacewar_arcade.games.words.rules.board import Tile
from spacewar_arcade.games.words.rules.state import AskForHint, Exchange, Pass, Place, Resign
from tests.games.words.helpers import SMALL, laid, match_of, place


@pytest.fixture
def small(write):
    path = write("small.ini", SMALL)
    return lambda *arguments, **changes: match_of(path, *arguments, **changes)


def test_premiums_bonuses_and_cross_words(small):
    match = small(["CAT", "SO*"], "EEEAAA")
    match.play(0, place(2, 2, "CAT"))
    assert match.state.scores[0] == (3 + 1 + 1 * 3) * 2 + 5 + 20
    # Under A and T, whose premiums are spent: ah + to + the two-letter word across.
    match.play(1, place(3, 3, "hO"))
    assert {word.text: word.score for word in match.state.turns[-1].words} == {
        "HO": 0 + 1 + 5,
        "AH": 1 + 0 + 5,
        "TO": 1 + 1 + 5,
    }
    assert (match.state.scores, match.state.racks) == ((39, 19), ("EEE", "SAA"))


def test_word_premiums_multiply_each_other_up_to_quadruple(small):
    match = small(["SO", "E"], "E", laid(4, 1, "HAK") + laid(3, 1, "O"), rack_size=3)
    match.play(0, place(4, 0, "S...O"))
    assert match.state.scores[0] == (1 * 4 + 4 + 1 + 5 + 1) * 3 + 5
    across = match_of("x", ["BS", "E"], "EE", laid(0, 1, "OAT"))
    across.play(0, place(0, 0, "B...S"))
    assert across.state.scores[0] == (2 + 1 + 1 + 1 + 1 * 2) * 4


def test_the_rack_bonus_needs_a_whole_full_rack(small):
    match = small(["AT", "E"])
    match.play(0, place(2, 1, "AT"))
    assert match.state.turns[0].score == 2 * 2 + 5


@pytest.mark.parametrize(
    ("tiles", "on_board", "why"),
    [
        ((), (), "Put some tiles"),
        (laid(0, 0, "AT"), (), "must cover the centre"),
        (laid(2, 2, "A"), (), "at least two letters"),
        (laid(2, 2, "A") + laid(3, 3, "T"), (), "one row or one column"),
        (laid(2, 0, "A.T"), (), "gap"),
        (laid(2, 3, "ATE"), (), "no square there"),
        (laid(2, 2, "TE"), laid(2, 2, "AT"), "square is taken"),
        (laid(3, 2, "A") + laid(3, 2, "T"), laid(2, 2, "AT"), "square is taken"),
        (laid(1, 2, "A.T"), laid(2, 2, "AT"), "cannot cross a hole"),
        (laid(1, 3, "A"), laid(2, 2, "AT"), "no square there"),
        (laid(-1, 2, "AT", down=True), laid(1, 2, "AT", down=True), "no square there"),
        (laid(4, 0, "AT"), laid(2, 2, "AT"), "must touch"),
        (laid(3, 2, "AT"), laid(2, 2, "AT"), "^TT is not in the word list"),
        (laid(2, 2, "TT"), (), "not on your rack"),
        (laid(2, 2, "aT"), (), "not on your rack"),
        ((Tile(2, 2, "AT"),), (), "one letter of the alphabet"),
    ],
)
def test_a_refusal_says_why(small, tiles, on_board, why):
    with pytest.raises(IllegalMove, match=why):
        small(["ATE", "OOO"], "S", on_board).play(0, Place(tiles))


def test_an_exchange_costs_once_and_needs_as_many_in_the_bag(small):
    match = small(["BCD", "OOO"], "ST")
    with pytest.raises(IllegalMove, match="only 2 tiles"):
        match.play(0, Exchange("BCD"))
    match.play(0, Exchange("BD"))
    assert (match.state.racks[0], sorted(match.state.bag)) == ("CST", ["B", "D"])
    assert match.state.scores == (-7, 0)
    assert [(t.exchanged, t.returned, t.rack) for t in match.history(1)] == [(2, "", "")]


@pytest.mark.parametrize(("method", "scores"), [(1, (9, -6, -1)), (2, (16, -6, -1))])
def test_playing_out_counts_the_racks(small, method, scores):
    match = small(["AT", "BC", "E*"], scoring_method=method)
    match.play(0, place(2, 1, "AT"))
    assert (match.outcome.scores, match.outcome.winners) == (scores, (0,))
    assert match.observe(ONLOOKER).racks == ("", "BC", "E*")


def test_all_passing_in_turn_ends_it_and_nobody_gains(small):
    match = small(["BCD", "AAA"], "ST")
    for seat, move in enumerate([Pass(), Exchange("A"), Pass()]):
        match.play(seat % 2, move)
    assert match.outcome is None
    match.play(1, Pass())
    assert (match.state.ending, match.outcome.scores) == ("all_passed", (-8, -10))


def test_three_scoreless_rounds_end_it(small):
    match = small(["AAA"] * 3, "AAA", exchange_penalty=0)
    for turn in range(9):
        assert match.outcome is None
        match.play(turn % 3, Exchange("A"))
    assert (match.state.ending, match.outcome.winners) == ("scoreless", ())


def test_after_a_resignation_the_others_play_on_with_those_tiles(small):
    match = small(["CAT", "BDD", "OOO"], "EEE")
    match.play(0, place(2, 2, "CAT"))
    match.play(1, Resign())
    assert (Counter(match.state.bag), match.to_act) == (Counter("BDD"), {2})
    match.play(2, Pass())
    match.play(0, Resign())
    assert (match.outcome.winners, match.outcome.scores) == ((2,), (39, 0, 0))


def test_a_hint_marks_the_seat_and_keeps_the_turn(small):
    match = small(["CAT", "OOO"])
    match.play(0, AskForHint())
    assert (match.observe(1).assisted, match.to_act, match.state.turns) == ((0,), {0}, ())


def test_the_unseen_tiles_are_the_bag_and_the_other_racks(library):
    from spacewar_arcade.api import GAMES, HUMAN, Match
    from spacewar_arcade.games.words.api import legal_moves, make_setup

    match = Match(GAMES["words"], make_setup(library, "tiny", 3), [HUMAN] * 3, 3)
    match.play(0, legal_moves(match.observe(0))[0][0])
    state = match.state
    assert Counter(match.observe(1).unseen) == Counter(state.bag + state.racks[0] + state.racks[2])
