"""A record that disagrees with itself or the rules is read, with a warning at the line."""

import json

import pytest

from spacewar_arcade.api import Library, Match, Player, play_out
from spacewar_arcade.games.words.api import Exchange, Resign, make_setup
from spacewar_arcade.games.words.game import GAME
from spacewar_arcade.games.words.options import BOTS
from spacewar_arcade.games.words.review.gcg_writer import write_gcg
from spacewar_arcade.games.words.review.record_files import open_record
from spacewar_arcade.games.words.rules.position_builder import PositionBuilder
from spacewar_arcade.games.words.rules.state import Challenge, Club, Pass, Place
from tests.games.words.helpers import laid

START = """\
#player1 ida Ida
#player2 max Max
>ida: DEGIOST 8G DOG +10 10
>max: AELNRUV H7 L.VE +7 7
"""


@pytest.fixture
def analyze(run, write):
    def analyze(lines, *flags):
        return run("analyze", write("g.gcg", START + lines), "--rules", "classic", *flags)

    return analyze


@pytest.mark.parametrize(
    ("lines", "why"),
    [
        (">ida: EIST 8G ...S +6 61", "the total is recorded as 61, but the scores add up to 16"),
        (">ida: EIST 8G ...S +6 61\n>max: AN - +0 7\n>ida: EIT - +0 61", "add up to 16"),
        (">ida: EIST 8G ...S +6 61\n>max: AN - +0 7\n>ida: EIT - +0 16", "add up to 16"),
        (">ida: EIST 8G ...S +8 18", "the score is recorded as 8, but should be 6"),
        (">ida: EIST - +3 13", "recorded as 3, but should be 0"),
        (">ida: EIST -EI +3 13", "recorded as 3, but should be 0"),
        (">max: AELNRUV -- -5 2", "recorded as -5, but should be -7"),
        (">max: AELNRUV -- -7 7", "add up to 0"),
        (">ida: EIST -- -7 3", "the move that is withdrawn was made by Max"),
        (">max: ANRU (challenge) +5 7", "add up to 12"),
        (">ida: EIST (time) -10 10", "the time penalty is not applied: the total is 10, but"),
        (">ida: EIST (time) +10 20", "a time penalty takes points away"),
        (">ida: (JX) +6 16", "JX are worth 16, which counts once or twice, but 6 is recorded"),
        (">ida: JX (JX) -32 -22", "JX are worth 16, so their holder loses that"),
        (">ida: JX (JX) +16 26", "JX are worth 16, so their holder loses that"),
        (">ida: EIT 8G ...S +6 16", "the rack EIT lacks S, so this turn is not judged"),
        (">ida: EIST 8G ...s +5 15", "the rack EIST lacks ?"),
        (">ida: EIST -QEE +0 10", "the rack EIST lacks QE"),
        (">ida: AEIOSTUN 8G ...S +6 16", "a rack holds at most 7 tiles"),
        (">ida: SZZ 8G ...S +6 16", "hold more of Z than the 1 of these rules"),
        (">ida: EIST 2C IT +2 12", "The word must touch a tile"),
        (">max: ANRS 8G ...S +6 13", "Max moves twice in a row"),
        (">idda: EIST 8G ...S +6 6", "“idda” is not one of the players"),
    ],
)
def test_a_mistake_is_named_once_with_its_line(analyze, lines, why):
    code, out, errors = analyze(lines, "--scores-only")
    (warning,) = (line for line in errors.splitlines() if "fit the rules" not in line)
    assert (code, "g.gcg:5: warning: " in warning, why in warning) == (0, True, True), warning
    assert out.rstrip().endswith(": 5")
    assert "Every move" not in out
    found = json.loads(analyze(lines, "--scores-only", "--json")[1])
    assert [own["line"] for own in found["warnings"]] == [5]


@pytest.mark.parametrize(
    "lines",
    [
        ">ida: (JX) +32 42",
        ">ida: (JX) +16 26\n>max: JX (JX) -16 -9",
        ">ida: (J_) +18 28",
        ">ida: EIST (time) -10 0",
        ">ida: EIST (time) -10",
        ">max: AELNRUV -- -7 0",
        ">max: UNKNOWN (challenge) +10 17",
        ">ida: UNKNOWN 8G ...S +6 16",
        ">ida: EI_____ 8G ...S +6 16",
        ">ida: 8G ...S +6 16",
        ">ida: EIST -3 +0 10",
    ],
)
def test_what_other_programs_write_is_no_mistake(analyze, lines):
    code, out, errors = analyze(lines, "--scores-only")
    assert (code, errors, "Every move scores as recorded." in out) == (0, "", True)


@pytest.mark.parametrize("line", [">ida: EIT 8G ...S +6 16", ">ida: EIST 2C IT +2 12"])
def test_a_move_that_could_not_be_made_gets_no_verdict(analyze, line):
    turns = json.loads(analyze(line, "--json")[1])["turns"]
    assert ["equity_lost" in turn for turn in turns] == [True, True, False]
    assert analyze(line)[0] == 0


def test_check_warns_too(run, write):
    errors = "".join(run("check", write("g.gcg", START + ">ida: (JX) +6 16"))[1:])
    assert "g.gcg:5: warning: the tiles JX are worth 16" in errors


def warnings_of_export(write, setup, turns):
    path = write("g.gcg", write_gcg(setup, "ABC"[: len(setup.names)], turns))
    return open_record(Library(), path)[1].warnings


@pytest.mark.parametrize("rules", ["diamond", "x", "tiny", "spanish-club"])
@pytest.mark.parametrize("challenge", ["five", "turn"])
def test_our_own_games_have_no_mistake(write, rules, challenge):
    setup = make_setup(Library(), rules, 3, club=Club(challenge, minutes=1))
    match = Match(GAME, setup, [Player("greedy")] * 3, 2)
    match.play(0, Exchange(match.state.racks[0][:2]))
    match.play(1, Pass(seconds=100))
    seen = match.observe(2)
    tiles = seen.rack.replace("*", "")[:2]
    match.play(2, Place(laid(*setup.rules.centre, tiles)))
    match.play(0, Challenge())
    match.play(match.state.to_move, Resign())
    play_out(match, [BOTS["greedy"]] * 3)
    assert {"time", "rack", "exchange"} <= {turn.kind for turn in match.state.turns}
    assert warnings_of_export(write, setup, match.state.turns) == ()


def test_nor_has_a_position_that_was_set_up(write):
    setup = make_setup(Library())
    layout = PositionBuilder(Match(GAME, setup, [Player("greedy")] * 2, 1).observe(0))
    layout.cursor = (0, 0)
    for letter in "CAT":
        layout.type(letter)
    turns = layout.turns([120, 95])
    assert any(turn.tiles for turn in turns)
    assert warnings_of_export(write, setup, turns) == ()


def test_the_window_lists_the_mistakes_and_shows_each_at_its_turn(launch, write):
    write("records/g.gcg", START + ">ida: EIT 8G ...S +6 16\n>max: AN (time) -10 7\n")
    driver = launch()
    driver.open_game("words")
    driver.click("more")
    driver.click("review")
    driver.click("entry-0")
    driver.until(lambda: hasattr(driver.screen, "reviewer") and not driver.screen.reviewer.is_busy)
    assert "Line 5: the rack EIT lacks S" in driver.reads()
    assert "Line 6: the time penalty is not applied" in driver.reads()
    driver.click("warning-0")
    assert (driver.screen.index, driver.screen.verdict) == (2, None)
    assert "Line 5: the rack EIT lacks S" in driver.reads()
    assert "Line 6" not in driver.reads()
