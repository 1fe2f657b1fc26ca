"""Tiles of two or three letters."""

import json
import re

import pytest

from spacewar_arcade.api import Library, Match, Player, play_out
from spacewar_arcade.games.words.content.rule_reader import parse_rules
from spacewar_arcade.games.words.content.rule_writer import write_rules
from spacewar_arcade.games.words.content.setup import make_setup
from spacewar_arcade.games.words.game import GAME
from spacewar_arcade.games.words.options import BOTS
from spacewar_arcade.games.words.review.gcg import read_gcg
from spacewar_arcade.games.words.review.gcg_writer import write_gcg
from spacewar_arcade.games.words.rules.pending_move import PendingMove
from spacewar_arcade.storage.problems import ProblemError
from tests.games.words.helpers import SMALL, laid, match_of


def rules_with(alphabet, count, tmp_path):
    text = re.sub(r"(Distribution|Value)=.*", r"\1=" + " 3" * (count + 1), SMALL)
    return parse_rules(f"{text}Alphabet={alphabet}\n", tmp_path / "r.ini", [])[0]


@pytest.mark.parametrize(
    ("written", "tiles"),
    [
        ("A CH E", "A CH E"),
        ("a, ch, e, *", "A CH E"),
        ("A[CH]E", "A CH E"),
        ("D DZ DZS S Z", "D DZ DZS S Z"),
        ("L LL", "L LL"),
        ("A L L·L", "A L L·L"),
        ("ABCD EFG", "A B C D E F G"),
    ],
)
def test_an_alphabet_is_read_as_it_is_meant_and_written_back(tmp_path, written, tiles):
    rules = rules_with(written, len(tiles.split()), tmp_path)
    assert " ".join(rules.shown()["values"]) == f"{tiles} *"
    assert parse_rules(write_rules(rules), tmp_path / "r.ini", [])[0] == rules


@pytest.mark.parametrize(
    ("written", "why"), [("A B SCHT", "three letters"), ("A CH B CH E", "twice")]
)
def test_a_tile_that_cannot_be_is_named(tmp_path, written, why):
    with pytest.raises(ProblemError, match=why):
        rules_with(written, 3, tmp_path)


@pytest.mark.slow
def test_ch_is_one_tile_and_cannot_be_made_from_two(run):
    seen = match_of("spanish-club", ["A", "A"], "A").observe(0)
    assert len(seen.rules.tiles_for("chorrillo")) == 6
    assert seen.rules.tiles_for("chorrillo") in seen.lexicon
    assert "CHISTE" not in seen.lexicon
    verdict = json.loads(run("judge", "Chiste", "--rules", "spanish-club", "--json")[1])
    assert [(own["word"], own["valid"]) for own in verdict["words"]] == [("CHISTE", True)]


@pytest.mark.parametrize(
    ("rack", "lying", "typed", "wanted"),
    [
        ("CH O", "", "CHO", "CH O"),
        ("C CH O", "", "CHO", "CH O"),
        ("C CH O", "", "CO", "C O"),
        ("* O", "", "CHO", "ch O"),
        ("L LL A", "", "LLAL", "LL A L"),
        ("R R O", "", "RRO", "R R O"),
        ("C O", "CH", "CHO", "O"),
    ],
)
def test_typing_its_letters_lays_it(rack, lying, typed, wanted):
    rules = make_setup(Library(), "spanish-club").rules
    own = "".join(map(rules.tiles_for, rack.split()))
    draft = PendingMove(
        match_of("spanish-club", [own, "A"], "A", laid(7, 7, rules.tiles_for(lying))).observe(0)
    )
    draft.cursor = 7, 7
    assert [draft.type(letter) for letter in typed] == [None] * len(typed)
    shown = (
        rules.spelt(t.letter).lower() if t.blank else rules.spelt(t.letter) for t in draft.tiles
    )
    assert " ".join(shown) == wanted


def test_a_game_with_them_goes_through_gcg(write):
    setup = make_setup(Library(), "spanish-club")
    match = Match(GAME, setup, [Player("hard")] * 2, 1)
    play_out(match, [BOTS["hard"]] * 2)
    text = write_gcg(setup, "AB", match.state.turns)
    assert all(f"[{tile}]" in text for tile in ("CH", "LL", "RR"))
    record = read_gcg(write("g.gcg", text), setup.rules)
    assert [(t.tiles, t.total) for t in record.turns] == [
        (t.tiles, t.total) for t in match.state.turns
    ]
    blank = read_gcg(write("b.gcg", ">a: ?EO 8G E[ch]O +4 4"), setup.rules).turns[0].tiles[1]
    assert (setup.rules.spelt(blank.letter), blank.blank) == ("CH", True)


@pytest.mark.parametrize(
    ("typed", "chosen"), [("rr", {1}), ("r", {0}), ("chrr", {1, 2}), ("rrr", {0, 1})]
)
def test_typing_its_letters_picks_it_for_an_exchange(launch, typed, chosen):
    driver = launch()
    from spacewar_arcade.games.words.views.play.dialogs import ExchangeDialog

    seen = match_of("spanish-club", ["A", "A"], "AAAA").observe(0)
    faces = list(map(seen.rules.tiles_for, ("R", "RR", "CH")))
    driver.screen.open(dialog := ExchangeDialog(seen, faces, print))
    driver.type(typed)
    assert dialog.chosen == chosen
