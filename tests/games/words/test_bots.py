import json
import re
from dataclasses import replace
from random import Random

import pytest

from spacewar_arcade.api import Library, Match, Player, play_out
from spacewar_arcade.engine.background import finish
from spacewar_arcade.games.words.api import legal_moves, make_setup
from spacewar_arcade.games.words.content.variants import installed
from spacewar_arcade.games.words.game import GAME as WORDS
from spacewar_arcade.games.words.options import BOTS
from spacewar_arcade.games.words.rules.board import words_made
from spacewar_arcade.games.words.rules.leave_estimates import estimate_leaves
from spacewar_arcade.games.words.rules.lexicon import Grade
from spacewar_arcade.games.words.rules.state import Exchange, Pass
from tests.games.words.helpers import SMALL, laid, match_of

BAG = "AEINRST" * 4


def move_of(bot, match):
    return finish(BOTS[bot](match.observe(0), Random(1)))


def text_of(match, move):
    return words_made(match.setup.rules, match.state.board, move.tiles)[0].text


@pytest.mark.slow
def test_each_level_keeps_to_its_vocabulary_and_outscores_the_one_below():
    setup, totals, grades = make_setup(Library(), players=3), [0, 0, 0], [set(), set(), set()]
    names = ["easy", "normal", "greedy"]
    for seed in range(4):
        match = Match(WORDS, setup, list(map(Player, names)), seed)
        play_out(match, [BOTS[name] for name in names])
        for turn in match.state.turns:
            totals[turn.seat] += turn.score
            grades[turn.seat] |= {match.observe(0).lexicon.grade(word.text) for word in turn.words}
    assert list(map(max, grades)) == [Grade.EVERYDAY, Grade.COMMON, Grade.RARE]
    assert 1.3 * 1.3 * totals[0] < 1.3 * totals[1] < totals[2]


@pytest.mark.parametrize("bot", BOTS)
def test_no_bot_offers_a_filtered_word_even_across(write, bot):
    words = write("w.txt", "shit\nhit\nso")
    main = match_of("classic", ["SHIT", "E"], words=words)
    assert text_of(main, move_of(bot, main)) == "HIT"
    cross = match_of("classic", ["SO", "E"], tiles=laid(7, 7, "HIT"), words=words)
    assert move_of(bot, cross) == Pass()
    free = match_of("classic", ["SO", "E"], tiles=laid(7, 7, "HIT"), words=words, family=False)
    assert bool(legal_moves(free.observe(0)))


@pytest.mark.parametrize("bot", BOTS)
def test_a_stuck_bot_exchanges_unless_that_is_ruinous(bot):
    moves = [
        move_of(bot, match_of("classic", ["VVCCGGQ", "E"], BAG, exchange_penalty=cost))
        for cost in (5, 1000)
    ]
    assert [move.kind for move in moves] == ["exchange", "pass"]


def test_greedy_takes_the_top_score_where_hard_keeps_its_blank():
    match = match_of("classic", ["*VWKCUO", "E"], BAG, laid(7, 7, "TEA"))
    scores = dict(legal_moves(match.observe(0)))
    greedy, hard = move_of("greedy", match), move_of("hard", match)
    assert scores[greedy] == max(scores.values()) > scores[hard]
    assert [any(tile.blank for tile in move.tiles) for move in (greedy, hard)] == [True, False]


@pytest.mark.parametrize("learned", [True, False])
def test_hard_exchanges_a_bad_rack_unless_that_is_dear(learned):
    def move(**changes):
        match = match_of("classic", ["UUUIIVS", "E"], BAG, laid(7, 7, "AT"), **changes)
        if not learned:
            match.state = replace(match.state, setup=replace(match.setup, leaves=None))
        return move_of("hard", match)

    assert isinstance(move(), Exchange)
    assert "S" not in move().tiles
    assert not isinstance(move(exchange_penalty=40), Exchange)


def test_hard_sees_an_endgame_block_that_greedy_misses(write):
    # TZ scores most, but lets the other play out with QAT. BAT spoils that, and TZ can wait.
    words = write("w.txt", "at\nqat\nbat\ntz")

    def spread(bot):
        match = match_of("classic", ["BZ", "Q"], tiles=laid(7, 9, "AT"), words=words)
        scores = play_out(match, [BOTS[bot], BOTS["greedy"]]).scores
        return scores[0] - scores[1]

    assert (spread("hard"), spread("greedy")) == (5 + 11 + 2 * 10, 11 - 12 - 2 * 3)


def test_every_shipped_rule_file_has_learned_leaves_and_an_edited_one_has_none(write):
    for rules in installed(Library()):
        assert make_setup(Library(), rules).leaves.worth("*") > 0, rules
    text = installed(Library())["classic"].read_text("utf-8")
    assert make_setup(Library(), write("copy.ini", text)).leaves
    assert not make_setup(Library(), write("edit.ini", text.replace("Bonus=50", "Bonus=5"))).leaves


def test_estimated_leaves_follow_the_bag():
    seen = match_of("classic", ["A", "A"], BAG).observe(0)
    usual = estimate_leaves(seen.rules, seen.lexicon)
    assert usual.worth("*") > usual.worth("S") > 0 > usual.worth("V") > usual.worth("VV")
    assert usual.worth("AERT") > usual.worth("AEIO")
    heavy = seen.rules.model_copy(update={"distribution": (*seen.rules.distribution[:-1], 100)})
    assert abs(estimate_leaves(heavy, seen.lexicon).worth("*")) < 1


def test_a_bag_of_blanks_is_played_out(write):
    text = re.sub("Distribution=.*", "Distribution=" + "0 " * 26 + "14", SMALL)
    match = Match(WORDS, make_setup(Library(), write("b.ini", text)), [Player("hard")] * 2, 1)
    play_out(match, [BOTS["hard"]] * 2)
    assert {turn.kind for turn in match.state.turns} <= {"place", "rack"}


def test_sim_takes_rules_and_a_list(run, write):
    words = write("w.txt", "at\nto\nas\nate\ntea\nsea\nset\nno\non\nit\nis")
    code, out, _ = run("sim", "words", "--rules", "tiny", "--words", words, "--games", 4, "--json")
    result = json.loads(out)
    assert (code, result["rules"], sum(result["wins"]) + result["draws"]) == (0, "tiny", 4)
    assert run("sim", "words", "--bots", "hard")[::2] == (
        1,
        "the word game takes two to four players\n",
    )
