"""Bots from files, modules and installed packages, and what becomes of those that fail."""

import json
import re
import sys
from contextlib import closing
from dataclasses import fields
from random import Random
from typing import get_args

import pytest

from spacewar_arcade.api import ALL, Library, Match, Player, play_out
from spacewar_arcade.cli.bots import bot_name
from spacewar_arcade.engine import bot_process, round_robin
from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.bots import choice_of
from spacewar_arcade.engine.outside_bots.failures import describe_failure
from spacewar_arcade.engine.outside_bots.places import parse_place
from spacewar_arcade.engine.parts.simulation import SimResult
from spacewar_arcade.engine.rules import HUMAN
from spacewar_arcade.engine.tables.local import LocalTable
from spacewar_arcade.engine.tally import Tally
from spacewar_arcade.games.battleships.rules import moves as battleships_moves
from spacewar_arcade.games.hangman.rules import state as hangman_state
from spacewar_arcade.games.registry import TURN_GAMES
from spacewar_arcade.games.spacewar.api import theme_ids
from spacewar_arcade.games.words.rules.state import TurnKind
from spacewar_arcade.net.headless import GuestBot
from spacewar_arcade.storage import plugins
from tests.helpers import QUICK_OPTIONS, ROOT
from tests.support.friends import Friends
from tests.support.installed_bots import SOURCE, installed_bots

PAGE = (ROOT / "docs/bots.md").read_text("utf-8")
GUNNER, PROGRAM = re.findall(r"```python\n(.*?)```", PAGE, re.S)
BATTLESHIPS = TURN_GAMES["battleships"]
QUICK = ("--fleet", "small", "--games", 2)


@pytest.fixture(autouse=True)
def _forget_typed_bots(monkeypatch):
    for game in TURN_GAMES.values():
        monkeypatch.setattr(game.bots, "_bots", dict(game.bots._bots))
    yield
    bot_process.end_idle_processes()


@pytest.fixture
def mine(write):
    return write("bots/mine.py", SOURCE)


@pytest.fixture
def installed(tmp_path):
    offered = {f"battleships.{name}": f"trial_bots:{name}" for name in ("scan", "raises")}
    with installed_bots(tmp_path / "site", offered):
        yield


def sim(run, bots, *flags, game="battleships"):
    status, output, errors = run("sim", game, "--bots", bots, "--json", *flags)
    assert status == 0, errors
    return json.loads(output), errors


# The page


@pytest.mark.parametrize("theme", sorted(set(theme_ids(Library())) - {"academy", "base"}))
def test_the_example_plays_every_race_of_every_theme_and_hits_something(theme):
    names = {}
    exec(GUNNER, names)
    game = TURN_GAMES["spacewar"]
    hits = 0
    for setup in game.setups(Library(), 2, {"theme": theme}):
        match = Match(game, setup, [Player("gunner")] * 2, seed=1)
        while not match.outcome and len(match.log) < 30:
            seat = min(match.to_act)
            events = match.play(seat, names["gunner"](match.observe(seat), match.bot_random(seat)))
            hits += sum(hit.cause == "weapon" for turn in events for hit in turn.hits)
    assert hits > 0


def test_the_program_on_the_page_runs(write, monkeypatch, capsys):
    monkeypatch.syspath_prepend(write("gunner.py", GUNNER).parent)
    exec(PROGRAM, {})
    del sys.modules["gunner"]
    assert re.fullmatch(r"\([01]?,?\) \(\d+, \d+\) \d+\n", capsys.readouterr().out)


def test_the_page_has_every_kind_of_event_with_all_its_fields():
    for game, module in (("battleships", battleships_moves), ("hangman", hangman_state)):
        for event in get_args(get_args(module.Event)[0]):
            (row,) = re.findall(rf"^\| `{game}` \| `{event.kind}` \|(.*)", PAGE, re.M)
            own = {field.name for field in fields(event)} - {"seat", "kind"}
            assert own <= set(re.findall(r"`(\w+)`", row))
    assert all(f"`{kind}`" in PAGE for kind in get_args(TurnKind))


def test_a_stand_alone_game_blames_the_bots_line_and_not_a_bundled_module(tmp_path):
    names = {}
    exec(compile("def choose(): raise IndexError", "random.py", "exec"), names)
    with pytest.raises(IndexError) as raised:
        exec(compile("\nchoose()", tmp_path / "mine.py", "exec"), names)
    assert str(describe_failure(raised.value)) == "IndexError (mine.py:2)"


# The command line


@pytest.mark.slow
def test_a_file_and_a_module_play_as_the_function_itself_does(run, mine, monkeypatch):
    monkeypatch.chdir(mine.parent)
    by_file, _errors = sim(run, f"{mine}:scan", "--fleet", "small", "--games", 12)
    by_module, _errors = sim(run, "mine:scan", "--fleet", "small", "--games", 12)
    assert (by_file["bots"], by_file["faults"]) == ([f"{mine}:scan"], [])
    assert by_file["mean_shots"] == by_module["mean_shots"]
    assert "mine" not in sys.modules

    names = {}
    exec(SOURCE, names)
    (setup,) = BATTLESHIPS.setups(Library(), 2, {"fleet": "small"})
    outside = bot_process.runnable_bot(BATTLESHIPS, bot_name(BATTLESHIPS, "mine:scan"))
    logs = []
    for bot in (names["scan"], outside):
        match = Match(BATTLESHIPS, setup, [Player("scan")] * 2, seed=1)
        play_out(match, [bot, bot])
        logs.append(match.history(ALL))
    assert logs[0] == logs[1]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("function", "cause"),
    [
        ("raises", r"ZeroDivisionError: division by zero \(mine\.py:\d+\)"),
        ("exits", "SystemExit: 3"),
        ("dies", "its process has ended"),
        ("hangs", "it made no move in 2 seconds"),
        ("cheats", "its move is illegal"),
        ("returns_nothing", "not a move of this game"),
    ],
)
def test_a_bot_that_fails_in_sim_is_named_and_loses_from_either_seat(
    run, mine, monkeypatch, function, cause
):
    if function == "hangs":
        monkeypatch.setenv(bot_process.SECONDS_VARIABLE, "2")
    result, errors = sim(run, f"easy,{mine}:{function}", *QUICK)
    (fault,) = result["faults"]
    assert (result["wins"], fault["bot"], fault["games"]) == ([2, 0], f"{mine}:{function}", 2)
    assert re.search(cause, fault["cause"])
    assert fault["cause"] in errors


@pytest.mark.slow
@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("mine.py", "must be written FILE.py:function"),
        ("absent.py:scan", "there is no file"),
        ("mine.py:scna", "scan"),
        ("absent:scan", "No module named 'absent'"),
        ("broken.py:scan", "SyntaxError"),
    ],
)
def test_a_bot_that_cannot_be_loaded_is_refused_before_any_game(
    run, mine, write, monkeypatch, typed, words
):
    write("bots/broken.py", "def scan(:")
    monkeypatch.chdir(mine.parent)
    status, _output, errors = run("sim", "battleships", "--bots", f"{typed},easy")
    assert (status, words in errors) == (1, True)


def test_a_typed_bot_gets_a_free_name_that_shows_no_folder(write):
    first, second = (write(f"{folder}/bot.py", "") for folder in "ab")
    typed = [f"{first}:hard", f"{second}:hard", f"{first}:hard", f"{first}:Human"]
    names = [BATTLESHIPS.bots.add_place(parse_place(one)) for one in typed]
    assert names == ["hard-2", "hard-3", "hard-2", "human-2"]


@pytest.mark.slow
def test_a_round_robin_ranks_more_bots_than_a_table_has_seats(run, mine):
    bots = f"{mine}:raises,easy,hard"
    result, _errors = sim(run, bots, "--round-robin", "--fleet", "small", "--games", 8)
    assert [entry["bot"] for entry in result["ranking"]] == ["hard", "easy", f"{mine}:raises"]
    assert (result["games"], result["faults"][0]["games"]) == (24, 16)
    assert "1. hard" in run("sim", "battleships", "--bots", bots, "--round-robin", *QUICK)[1]


def test_a_ranking_counts_a_draw_as_half_a_point():
    def game(pair, *winners):
        return pair, SimResult(0, winners, winners)

    played = [game((0, 1), 1), game((0, 2)), game((1, 2), 0)]
    best, *others = round_robin.ranking(3, played)
    assert (best.bot, best.tally, best.against) == (1, Tally(won=2), {0: 1, 2: 1})
    assert best.interval == pytest.approx((0.3424, 1), abs=1e-4)
    assert [standing.share for standing in others] == [0.25, 0.25]


# Installed bots, and names from elsewhere


def test_an_installed_bot_is_listed_for_its_game_alone_and_is_not_yet_loaded(installed):
    assert list(BATTLESHIPS.bots) == ["easy", "normal", "hard", "raises", "scan"]
    assert "scan" not in TURN_GAMES["hangman"].bots
    assert BATTLESHIPS.options().but(seat_2="scan").seat_2 == "scan"
    assert "trial_bots" not in sys.modules


def test_with_no_plug_in_no_entry_point_is_read(monkeypatch):
    plugins.look_again()
    monkeypatch.setattr("importlib.metadata.entry_points", None)
    assert plugins.installed(plugins.BOTS_GROUP) == ()


def test_a_save_that_names_a_file_runs_none_of_it_and_offers_another_bot(home, write, tmp_path):
    trap = write("trap.py", f"open({str(tmp_path / 'ran')!r}, 'w')\nbot = print")
    (setup,) = BATTLESHIPS.setups(Library(), 2)
    Autosave(home, "battleships").begin(Match(BATTLESHIPS, setup, [HUMAN, Player(f"{trap}:bot")]))
    autosave = Autosave(home, "battleships")
    table = LocalTable(autosave.load(BATTLESHIPS), autosave.save)
    assert not table.poll(1)
    assert "no longer installed" in str(table.bot_failure)
    table.replace_bot("easy")
    assert (table.poll(5), table.bot_failure) == (True, None)
    assert Autosave(home, "battleships").load(BATTLESHIPS).players[1] == Player("easy")
    assert not (tmp_path / "ran").exists()


@pytest.mark.slow
def test_a_servers_guest_can_name_neither_a_file_nor_an_installed_bot(installed, mine, tmp_path):
    with closing(Friends(tmp_path / "friends")) as friends:
        server = friends.server()
        for bot in ("scan", f"{mine}:scan"):
            opener = friends.open_at(server, "battleships", "local", bot)
            assert "no bot" in str(opener.failure)


@pytest.mark.slow
def test_the_usual_bot_plays_on_for_one_that_fails_at_a_host_or_at_a_guest(installed, tmp_path):
    with closing(Friends(tmp_path / "friends")) as friends:
        host = friends.host("battleships", "raises", "guest", fleet="small")
        guest = friends.guest(host)
        told = []
        friends.bots[guest] = GuestBot(guest, "raises", Random(1), told.append)
        host.start(1)
        friends.until(lambda: guest.has_record)
    for (message,) in (host.notices, told):
        assert re.search("“raises”.*ZeroDivisionError.*Normal bot plays on", str(message))


@pytest.mark.slow
def test_the_window_lists_an_installed_bot_and_plays_on_after_it_fails(installed, launch):
    from tests.support.tour.battleships_pilot import await_turn, open_setup, start

    driver = launch(width=1280, height=800)
    open_setup(driver, seat_2="raises")
    start(driver)
    driver.click("random")
    driver.click("deploy")
    driver.until(lambda: "ZeroDivisionError" in driver.reads())
    driver.choose("bot", "scan")
    driver.click("replace")
    await_turn(driver)
    table = driver.screen.table
    assert (table.players[1], table.bot_failure) == (Player("scan"), None)
    assert not table.observe().deploying


def test_a_bot_that_a_program_has_added_is_named_when_it_raises():
    BATTLESHIPS.bots["own"] = lambda seen, rng: {}["move"]
    (setup,) = BATTLESHIPS.setups(Library(), 2)
    table = LocalTable(Match(BATTLESHIPS, setup, [HUMAN, Player("own")]))
    table.poll(1)
    assert re.search("“own”.*KeyError", str(table.bot_failure))


@pytest.mark.slow
def test_luck_moves_on_from_one_question_to_the_next(installed):
    (setup,) = BATTLESHIPS.setups(Library(), 2)
    seen = Match(BATTLESHIPS, setup, [HUMAN, HUMAN]).observe(0)
    rng = Random(1)
    bot = bot_process.runnable_bot(BATTLESHIPS, "scan")
    assert choice_of(bot, seen, rng) != choice_of(bot, seen, rng)


@pytest.mark.slow
@pytest.mark.parametrize("game_id", QUICK_OPTIONS)
def test_every_game_can_be_played_in_the_window_against_an_installed_bot(launch, tmp_path, game_id):
    from spacewar_arcade.app.screens import MATCH_SCREENS
    from spacewar_arcade.ui.match.local_flow import LocalFlow

    game = TURN_GAMES[game_id]
    module, function = game.bots._bots["easy"].split(":")
    with installed_bots(tmp_path / "site", {f"{game_id}.trial": f"{module}:{function}"}):
        driver = launch(width=1280, height=800, animation_speed=400)
        flow = LocalFlow(driver.window, MATCH_SCREENS[game_id])
        flow.change(seat_2="trial", **QUICK_OPTIONS[game_id])
        flow.seed = 1
        flow.show_setup()
        driver.press("F1")
        driver.press("ESCAPE")
        flow.start()
        driver.until(lambda: hasattr(flow, "match"))
        match = flow.match
        while not match.outcome:
            if 0 in match.to_act:
                flow.table.play(choice_of(game.bot("hard"), match.observe(0), Random(1)))
            if hasattr(driver.screen, "end_animation"):
                driver.screen.end_animation()
            driver.wait(0.5)
            assert not flow.table.bot_failure
        flow.show_result()
        assert "rematch" in driver.controls
        results = driver.home.scores.everyones_results(game_id)
        assert "trial" in results[0].opponent


@pytest.mark.slow
@pytest.mark.parametrize("game_id", QUICK_OPTIONS)
def test_continuing_a_save_whose_bot_is_gone_offers_another(launch, home, game_id):
    game = TURN_GAMES[game_id]
    setup = game.setups(Library(), 2, QUICK_OPTIONS[game_id])[0]
    Autosave(home, game_id).begin(Match(game, setup, [HUMAN, Player("gunner")], seed=1))
    driver = launch(width=1280, height=800)
    assert "gunner" in driver.reads()
    driver.click(f"continue-{game_id}")
    driver.until(lambda: "no longer installed" in driver.reads())
    driver.choose("bot", "hard")
    driver.click("replace")
    assert Autosave(home, game_id).load(game).players == (HUMAN, Player("hard"))
