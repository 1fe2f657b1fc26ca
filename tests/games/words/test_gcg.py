import json
from datetime import date
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacewar_arcade.api import Library, Match, Player, play_out
from spacewar_arcade.games.words.api import Exchange, Resign, make_setup
from spacewar_arcade.games.words.best_results import results_for_rules
from spacewar_arcade.games.words.content.board_edits import altered
from spacewar_arcade.games.words.content.rule_writer import write_rules
from spacewar_arcade.games.words.game import GAME as WORDS
from spacewar_arcade.games.words.options import BOTS
from spacewar_arcade.games.words.review import gcg
from spacewar_arcade.games.words.review.analysis import analysis
from spacewar_arcade.games.words.review.gcg_writer import write_gcg
from spacewar_arcade.games.words.review.record_files import open_record
from spacewar_arcade.storage.folders import BUILT_IN
from spacewar_arcade.storage.problems import ProblemError
from spacewar_arcade.storage.scores import Result
from tests.games.words.helpers import SMALL

GAME = """\
#character-encoding UTF-8
#player1 ann Ann Ash
#player2 rené René
>ann: AEINRST 8D RETAINS +66 66
#note It goes on
over two lines,
> ann: and quotes 8H A +1 1
>rené: QXZOOU? E7 Z.xO +24 24
>rené: QXZOOU? --  -24 0
>ann: DO  e7   DEO   +8  74  with, cross-words
>ann: AEEIIOU (challenge) +5 79
>rené: QXZOOU? -QU +0 0
>ann: AEEIIOU -3 +0 79
>rené: J7 A(S)k +2 2
>Ann Ash: EIO - +0 79
>ann: EIO (time) -10 69
>rené:  (EIO) +6 8
>ann: EIO (EIO) -3 66
"""


def analyze(run, path, *flags):
    code, out, _ = run("analyze", path, "--json", *flags)
    return code, json.loads(out)


@pytest.mark.parametrize("saved", [GAME.encode(), GAME.replace("\n", "\r\n").encode("latin-1")])
def test_every_kind_of_line(run, write, saved):
    code, found = analyze(run, write("game.gcg", saved), "--scores-only")
    assert (code, found["players"], found["totals"]) == (0, ["Ann Ash", "René"], [66, 8])
    assert [
        (t["line"], t["word"], t["recorded"], t["score"], t["withdrawn"]) for t in found["turns"]
    ] == [
        (4, "RETAINS", 66, 66, False),
        (8, "ZExO", 24, 12, True),
        (10, "DEO", 8, 4, False),
        (14, "ASk", 2, 2, False),
    ]
    assert not any("legal_moves" in turn or "best_score" in turn for turn in found["turns"])


def test_moves_are_counted_for_known_racks_with_the_list_given(run, write):
    words = write("w.txt", "retains\nat\nshit")
    path = write("game.gcg", GAME + ">ann: SHITAAA 1A AA +0 66")
    turns = analyze(run, path, "--words", words)[1]["turns"]
    # Seven places and two, each across and down. A double letter is worth 2 more.
    assert (turns[0]["legal_moves"], turns[0]["best_score"]) == (2 * (7 + 2), 66)
    assert ["legal_moves" in turn for turn in turns] == [True, True, True, False, True]
    assert turns[-1]["best_score"] > turns[-1]["best"][0]["score"]  # the best is no family word
    assert (
        "Lines that score otherwise than recorded: 8, 10"
        in run("analyze", path, "--scores-only")[1]
    )


@pytest.mark.parametrize(
    ("line", "why"),
    [
        (">ann: ABC 8D CAB +7 7", "does not match the tiles"),
        (">ann: ABC 1A C.B +7 7", "does not match the tiles"),
        (">ann: ABC 1N CAB +7 7", "does not fit"),
        (">ann: ABC 0A CAB +7 7", "does not fit"),
        (">ann: ABC 8D RET +7 7", "adds no tile"),
        (">ann: A2C 1A CAB +7 7", "“2” is not a letter"),
        (">ann: ABC 88 CAB +7 7", "“88” is no square"),
        (">ann: ABC HH CAB +7 7", "“HH” is no square"),
        (">ann: ABC 1A CAB", "is written like"),
    ],
)
def test_a_bad_line_is_named(run, write, line, why):
    code, found = analyze(run, write("game.gcg", GAME + line))
    assert (code, [problem["line"] for problem in found["problems"]]) == (1, [19])
    assert why in found["problems"][0]["message"]


@pytest.mark.parametrize("rules", ["x", "spanish", "tiny", "grand"])
def test_an_exported_game_reads_back_as_it_was_played(write, rules):
    setup = make_setup(Library(), rules, 3)
    match = Match(WORDS, setup, [Player("greedy")] * 3, 2)
    match.play(0, Exchange(match.state.racks[0][:2]))
    match.play(1, Resign())
    play_out(match, [BOTS["greedy"]] * 3)
    names = ("Ann Ash", "Bo: 2", "ann ash")
    again, record = open_record(
        Library(), write("g.gcg", write_gcg(setup, names, match.state.turns))
    )

    def essence(turns):
        return [
            (t.seat, t.tiles, t.words, t.score, t.total, sorted(t.rack + t.returned)) for t in turns
        ]

    assert (again.rules, record.names) == (setup.rules, names)
    assert essence(record.turns) == essence(match.state.turns)


def test_another_programs_record_of_the_large_board_is_read_with_grand(write):
    lines = [
        "#lexicon NWL23",
        ">a: AEINRST 11K RETAINS +66 66",
        ">b: ABEGOQZ Q10 A.E +3 3",
        ">a: DEHIORZ 12Q .RODE +12 78",
    ]
    setup, record = open_record(Library(), write("g.gcg", "\n".join(lines)))
    assert setup.rules_id == "grand"
    assert [gcg.computed_score(setup.rules, turn) for turn in record.turns] == [66, 3, 12]
    assert record.turns[-1].tiles[-1].square == (11, 20)


def test_a_record_is_not_silently_read_with_other_rules(write, run):
    rules = write("away/small.ini", SMALL)
    setup = make_setup(Library(), rules)
    match = Match(WORDS, setup, [Player("greedy")] * 2, 2)
    play_out(match, [BOTS["greedy"]] * 2)
    path = write("g.gcg", write_gcg(setup, "AB", match.state.turns))
    assert (
        "g.gcg:4: error: this game was played with the rule file “small”" in run("analyze", path)[2]
    )
    assert "Every move scores as recorded." in run("analyze", path, "--rules", rules)[1]
    assert open_record(Library(), path, chosen=(str(rules), ""))[0].rules == setup.rules
    assert (
        open_record(Library(), write("h.gcg", GAME), chosen=("tiny", ""))[0].rules_id == "classic"
    )


def test_a_mangled_record_gives_turns_or_problems(write):
    setup, pieces = make_setup(Library()), st.text(">:#-+.()?8HAa \n²", max_size=4)

    @given(st.lists(st.tuples(st.integers(0, len(GAME)), st.integers(0, 9), pieces), max_size=3))
    def mangle(cuts):
        text = GAME
        for at, length, new in cuts:
            text = text[:at] + new + text[at + length :]
        try:
            record = gcg.read_gcg(write("m.gcg", text), setup.rules)
        except ProblemError as error:
            assert all(1 <= p.line <= text.count("\n") + 1 for p in error.problems)  # noqa: PT017
        else:
            assert len(analysis(setup, record, True)["turns"]) <= text.count(">")

    mangle()


def small_rules(write, alphabet, words):
    write("own.txt", "\n".join(words))
    rows = "".join(f"Row0{n}=1 2 1 4 1\n" for n in range(1, 6))
    head = f"[LanWords]\nBoardSize=5\n{rows}RackSize=3\nAlphabet={alphabet}\nLexicon=own.txt\n"
    return write("own.ini", head + "Distribution=4 4 4 8\nValue=5 3 2 0\n")


@pytest.mark.parametrize("alphabet", ["אבג", "あいう", "IİK", "ßAB"])
def test_blanks_survive_an_export_in_any_alphabet(write, alphabet):
    words = ["".join(word) for n in (2, 3) for word in product(alphabet, repeat=n)]
    setup = make_setup(Library(), small_rules(write, alphabet, words))
    for seed in range(5):
        match = Match(WORDS, setup, [Player("greedy")] * 2, seed)
        play_out(match, dict.fromkeys((0, 1), BOTS["greedy"]))
        turns = match.state.turns
        text = write_gcg(setup, ["A", "B"], turns)
        read = gcg.read_gcg(write("g.gcg", text), setup.rules)
        assert any(tile.blank for turn in turns for tile in turn.tiles)
        assert [set(turn.tiles) for turn in read.turns] == [set(turn.tiles) for turn in turns]


def test_unmarked_blanks_follow_from_the_rack_and_the_score(write):
    rules = make_setup(Library(), small_rules(write, "אבג", ["אא"])).rules
    record = gcg.read_gcg(write("g.gcg", ">A: אב? 3B אא +5 5\n"), rules)
    assert [tile.blank for tile in record.turns[0].tiles] == [True, False]


def test_a_rule_file_from_elsewhere_is_not_its_built_in_namesake(run, write, home):
    built_in = BUILT_IN / "rules/words/tiny.ini"
    path = write("away/tiny.ini", built_in.read_text("utf-8") + "\n")
    assert make_setup(Library(), path).rules_id == "tiny"
    rules = make_setup(Library(), path).rules
    path.write_text(write_rules(altered(rules, word_bonus=900)), "utf-8")
    match = Match(WORDS, setup := make_setup(Library(), path), [Player("greedy")] * 2, 1)
    play_out(match, dict.fromkeys((0, 1), BOTS["greedy"]))
    home.scores.record([Result("m", 0, "words", setup.rules_id, 9, True, date(2026, 1, 1))])
    counts = [
        len(results_for_rules(Library(), home.scores, own)) for own in ("tiny", setup.rules_id)
    ]
    assert counts == [0, 1]
    record = write("g.gcg", write_gcg(setup, ["A", "B"], match.state.turns))
    assert "choose that file first" in analyze(run, record)[1]["problems"][0]["message"]
    write("rules/words/tiny.ini", path.read_bytes())
    assert all(turn["score"] == turn["recorded"] for turn in analyze(run, record)[1]["turns"])


def test_a_word_list_from_elsewhere_is_not_its_namesake_either(write):
    setup = make_setup(Library(), words=write("away/english.txt", "cat"))
    assert "words: english.txt" in write_gcg(setup, ["A", "B"], [])
