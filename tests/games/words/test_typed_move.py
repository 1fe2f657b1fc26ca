from random import Random

import pytest

from spacewar_arcade.engine.rules import IllegalMove
from spacewar_arcade.games.words.rules.state import Exchange, Pass, Place
from spacewar_arcade.games.words.rules.typed_move import read_move
from tests.games.words.helpers import laid, match_of

BAG = "EEEEAAAAOOOIIINNRRSSTT"
CAT = laid(7, 7, "CAT")


def position(rack, tiles=(), rules="classic"):
    return match_of(rules, [rack, "E"], BAG, tiles).observe(0)


@pytest.mark.parametrize("text", ["8H QUIZ", "8h quiz", " 8 h  Quiz ", "8-H, qUIZ", "8H Q U I Z"])
def test_the_row_first_runs_across(text):
    assert read_move(text, position("QUIZ*")) == Place(laid(7, 7, "QUIZ"))


@pytest.mark.parametrize("text", ["H8 QUIZ", "h8quiz", "H-8: quíz"])
def test_the_column_first_runs_down(text):
    assert read_move(text, position("QUIZ*")) == Place(laid(7, 7, "QUIZ", down=True))


@pytest.mark.parametrize("text", ["8G SCATS", "8G S(CAT)S", "8G S...S"])
def test_letters_on_the_board_are_written_out(text):
    assert read_move(text, position("SS", CAT)) == Place(laid(7, 6, "S...S"))


@pytest.mark.parametrize(
    ("rack", "text", "letters"),
    [
        ("QU*Z", "8H QUIZ", "QUiZ"),
        ("QUIZ*", "8H QU?IZ", "QUiZ"),
        ("QUIZ*", "8H /QUIZ", "qUIZ"),
        # L8 is a double letter, so the real tile goes there.
        ("SEAT*", "8H SEATS", "sEATS"),
    ],
)
def test_a_blank_stands_in_where_it_costs_least(rack, text, letters):
    assert read_move(text, position(rack)) == Place(laid(7, 7, letters))


def test_a_tile_of_several_letters_is_typed_as_its_letters():
    rules = position("E", rules="spanish-club").rules
    rack = rules.tiles_for("CHICO")
    seen = position(rack, rules="spanish-club")
    assert [tile.letter for tile in read_move("8h chico", seen).tiles] == list(rack)
    assert len(rack) == 4
    assert read_move("-ch", seen) == Exchange(rack[0])


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("-", Pass()),
        ("PASS", Pass()),
        ("-qz?", Exchange("QZ*")),
        ("exchange q, z", Exchange("QZ")),
    ],
)
def test_an_exchange_and_a_pass(text, move):
    assert read_move(text, position("QUIZ*")) == move


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "Type a square and a word"),
        ("CATS", "Type a square and a word"),
        ("8H CUTS", "I8 holds A already"),
        ("8N SEA", "does not fit"),
        ("16A SEA", "does not fit"),
        ("8H CATZ", "no Z on your rack"),
        ("8G SCATS", "too few of S"),
        ("8H CAT?S", "no blank"),
        ("8H CAT?", "After a question mark"),
        ("8H CAT5", "5 is not a letter"),
        ("8H CATAE", "CATAE is not in the word list"),
        ("1A SEA", "must touch"),
        ("-Z", "no Z on your rack"),
        ("exchange", "Choose the tiles"),
    ],
)
def test_a_wrong_move_says_why(text, why):
    with pytest.raises(IllegalMove) as refused:
        read_move(text, position("SEA", CAT))
    assert why in str(refused.value.reason)


@pytest.mark.parametrize("rules", ["classic", "spanish-club", "atoll"])
def test_any_text_is_refused_or_is_a_move_that_the_rules_allow(rules):
    rng = Random(34)
    match = match_of(rules, ["SEAT**O", "E"], BAG)
    row, column = match.setup.rules.centre
    letter = chr(ord("A") + column)
    starts = [f"{row + 1}{letter} ", f"{letter}{row + 1} ", "-", "", "0A ", "99z", "exchange "]
    pieces = [*"seatoSEATO" * 4, *"?*/.()[] ,-8\n\0ßİñ٣\ue000\u0301{", "ch", "LL"]
    accepted = 0
    for _ in range(1500):
        text = rng.choice(starts) + "".join(rng.choices(pieces, k=rng.randrange(6)))
        try:
            move = read_move(text, match.observe(0))
        except IllegalMove:
            continue
        else:
            match.game.rules.play(match.state, 0, move, rng)
            accepted += 1
    assert accepted > 50
