"""The review by equity, records of other rules, and positions to play on from."""

import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from spacewar_arcade.api import Library, Match, Player, play_out
from spacewar_arcade.engine import replays
from spacewar_arcade.engine.background import finish
from spacewar_arcade.games.words.bots.expert import rank_moves
from spacewar_arcade.games.words.content.lexicons.store import with_lexicon
from spacewar_arcade.games.words.content.setup import make_setup
from spacewar_arcade.games.words.game import GAME
from spacewar_arcade.games.words.options import BOTS
from spacewar_arcade.games.words.review import verdicts
from spacewar_arcade.games.words.review.game_record import GameRecord
from spacewar_arcade.games.words.review.gcg_writer import why_macondo_cannot_read, write_gcg
from spacewar_arcade.games.words.review.reviewer import Reviewer
from spacewar_arcade.games.words.rules import sheet
from spacewar_arcade.games.words.rules.board import score_breakdown, words_made
from spacewar_arcade.games.words.rules.position_builder import PositionBuilder
from spacewar_arcade.games.words.rules.state import Opening, Turn
from tests.games.words.helpers import laid, match_of

MISSED = ">a: AEINRST 8G AT +4 4\n>b: QUVVWZ 9G QU +22 22\n"


def analysed(run, write, text, *flags):
    code, out, errors = run("analyze", write("g.gcg", text), "--json", *flags)
    assert code == 0, errors
    return json.loads(out), errors


@pytest.mark.parametrize("players", [2, 3])
def test_a_game_of_hints_loses_no_equity(run, write, players):
    def hinted(seen, _rng):
        return (yield from rank_moves(seen))[0][0].move

    match = Match(GAME, make_setup(Library(), "quick", players), [Player("hard")] * players, 4)
    play_out(match, [hinted] * players)
    turns = analysed(run, write, write_gcg(match.setup, "ABC"[:players], match.state.turns))[0][
        "turns"
    ]
    assert {turn["equity_lost"] for turn in turns} == {0}
    assert any(turn["best_score"] > turn["score"] for turn in turns)
    assert min(len(turn["rack"]) for turn in turns) < 6


def test_analyze_ranks_by_equity_and_simulates_on_request(run, write):
    plain = analysed(run, write, MISSED)[0]["turns"]
    best = plain[0]["by_equity"]
    assert (len(best), set(best[0])) == (10, {"place", "word", "score", "leave", "equity"})
    assert (best[0]["leave"], best[0]["equity"]) == ("", best[0]["score"])
    assert plain[0]["equity_lost"] == pytest.approx(
        best[0]["equity"] - plain[0]["equity"], abs=0.11
    )
    assert any(own["word"].startswith("-") for own in plain[1]["by_equity"])
    assert "win_chance" not in plain[0]
    first = analysed(run, write, MISSED.split("\n")[0], "--simulate", "--games", "100")[0]["turns"][
        0
    ]
    assert 0.3 < first["win_chance"] < first["by_equity"][0]["win_chance"] < 0.9


def test_the_summary_names_mistakes_and_missed_full_rack_plays():
    setup = with_lexicon(make_setup(Library()))
    tiles = laid(7, 6, "AT")
    words = words_made(setup.rules, sheet.board_after(setup.rules, ()), tiles)
    reviewer = Reviewer(
        setup, GameRecord(("a", "b"), (Turn(0, "place", 4, 4, "AEINRST", tiles, words),))
    )
    assert reviewer.work(60) == [0]
    assert (reviewer.mistakes(0), reviewer.missed_plays(0), reviewer.mistakes(1)) == ([0], [0], [])
    assert len(reviewer.verdicts[0].missed.move.tiles) == 7


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("#lexicon FRA24\n>a: AEIKSWY 8G KIWIS +46 46", "french"),
        ("#Lexicon ods8\n>a: AEIRSTU 8G ETUIS +10 10", "french"),
        ("#lexicon FISE2\n>a: A[CH]EIOST 8G [CH]ISTE +18 18", "spanish-club"),
        ("#lexicon CSW21\n>a: AEIRSTU 8G SUITE +10 10", "classic"),
        (">a: AEIKSWY 8G KIWIS +46 46", "french"),
        ("#lexicon FRA24\n>a: AEIKSWY 8G KIWIS +24 24", "classic"),
    ],
)
def test_a_record_is_read_by_the_rules_that_it_names_or_that_fit(run, write, text, rules):
    assert analysed(run, write, text, "--scores-only")[0]["rules"] == rules


def test_rules_that_were_asked_for_are_used_and_better_ones_offered(run, write):
    found, errors = analysed(
        run, write, ">a: AEIKSWY 8G KIWIS +46 46", "--rules", "classic", "--scores-only"
    )
    assert (found["rules"], "“french” better" in errors) == ("classic", True)


def test_a_clubs_list_is_found_by_its_name_and_gives_its_own_meanings(run, write, folder):
    (lists := folder / "assets" / "lexicons").mkdir(parents=True)
    (lists / "NWL23.txt").write_text(
        "AA\trough lava\nZA a pizza [n -S]\nQI\nXU an offensive term\n"
    )
    assert analysed(run, write, "#lexicon nwl23\n>a: AA 8G AA +4 4")[0]["lexicon"] == "NWL23"
    words = json.loads(run("judge", "aa", "za", "qi", "xu", "--words", "nwl23", "--json")[1])[
        "words"
    ]
    own, english = (
        [word["definition"] for word in words],
        json.loads(run("judge", "qi", "--json")[1]),
    )
    assert own == ["rough lava", "a pizza [n -S]", english["words"][0]["definition"], None]


@pytest.mark.parametrize(
    ("rules", "seats", "why"),
    [
        ("classic", 2, None),
        ("classic", 3, "two players"),
        ("x", 2, "board"),
        ("french", 2, "tiles"),
    ],
)
def test_an_export_says_when_macondo_cannot_read_it(rules, seats, why):
    found = why_macondo_cannot_read(make_setup(Library(), rules), seats, ())
    assert why in str(found) if why else found is None


def test_the_score_is_itemised():
    seen = match_of("classic", ["A", "A"], "A", laid(7, 7, "AT")).observe(0)
    tiles = laid(7, 3, "COMb")
    assert (
        score_breakdown(seen.rules, seen.board, tiles, words_made(seen.rules, seen.board, tiles)[0])
        == "3×2+1+3+0+1+1"
    )


@pytest.mark.parametrize("index", [0, 5, -3])
def test_one_can_play_on_from_any_turn(index):
    first = Match(GAME, make_setup(Library(), "quick"), [Player("hard")] * 2, 4)
    play_out(first, [BOTS["hard"]] * 2)
    before, turn = first.state.turns[:index], first.state.turns[index]
    racks = tuple(turn.rack * (seat == turn.seat) for seat in range(2))
    match = Match(
        GAME, replace(first.setup, opening=Opening(before, racks, turn.seat)), first.players, 1
    )
    state, seen = match.state, match.observe(turn.seat)
    there = verdicts.position_before(seen.setup, 2, before, turn)
    assert replace(seen, turns=before, assisted=()) == there
    tiles = "".join([*state.racks, state.bag, *(tile.on_rack for tile in state.board.tiles)])
    assert Counter(tiles) == Counter(state.setup.rules.full_bag)
    assert (match.observe(1 - turn.seat).setup.opening, seen.assisted) == (None, (0, 1))
    play_out(match, [BOTS["hard"]] * 2)
    assert replays.replay_text_of(match)


@pytest.mark.parametrize(
    "tiles",
    [(), laid(7, 7, "CAt"), laid(0, 0, "CAT") + laid(1, 0, "UP", down=True) + laid(9, 9, "GO")],
)
def test_a_position_that_is_set_up_becomes_a_score_sheet(tiles):
    setup = with_lexicon(make_setup(Library()))
    layout = PositionBuilder(verdicts.position_before(setup, 2, (), Turn(0, "pass", 0, 0)))
    layout.lay_all(tiles)
    assert layout.fault(layout.rack_of("ae?")) is None
    assert "Z" in str(layout.fault("ZZ"))
    match = Match(
        GAME,
        replace(setup, opening=Opening(layout.turns([120, 80]), ("AE*", ""), 0)),
        [Player("hard")] * 2,
    )
    assert (set(match.state.board.tiles), match.state.scores) == (set(tiles), (120, 80))
    match.play(0, finish(BOTS["hard"](match.observe(0), Random(1))))
    assert match.outcome is None
