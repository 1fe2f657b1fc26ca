"""A broken game is named with its cause, and left out."""

import json

import pytest

from spacewar_arcade.games.registry import BUILT_IN_INFOS, INFOS, installed
from tests.support.packages import announce
from tests.support.tour.packaged import reach_card

GAME = "four-in-a-row"


def change(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("rules.py", "from pydantic", "from nowhere", "'nowhere' (game_four_in_a_row/rules.py:3)"),
        ("rules.py", "class Numbers", "clas Numbers", "SyntaxError"),
        ("rules.py", "class Numbers", "raise SystemExit(3)\nclass Numbers", "SystemExit: 3"),
        ("rules.py", "Rules[State, int]", "Rules", "Rules[State, Move]"),
        ("rules.py", "def moves", "def legal", "“GameRules.moves” is missing"),
        ("rules.py", "Field(7, ", "Field(", "“Numbers.columns” needs a default"),
        ("rules.py", "    turn: int", "    turn: Rules", "Unable to generate"),
        ("__init__.py", "GAME = ", "GAME = 3\nOTHER = ", "GAME must be TurnBasedGame"),
        ("__init__.py", "GAME = ", "OTHER = ", "has no attribute 'GAME'"),
        ("__init__.py", "GameRules(),", "GameRules,", "rules must be"),
        ("__init__.py", "variant=", "players=(2, 9), variant=", "players must be"),
        ("__init__.py", '"normal"', '"human"', "“human” is taken"),
    ],
)
def test_one_that_cannot_be_loaded(four, run, file, old, new, cause):
    change(four / file, old, new)
    code, out, errors = run("paths", "--json")
    assert (code, list(INFOS)) == (0, list(BUILT_IN_INFOS))
    assert json.loads(out)
    assert f"The game “{GAME}” is left out: " in errors
    assert cause in errors


@pytest.mark.parametrize(
    "game_id", ["words", "hangman-practice", "network", "hosted", "con", "Big", "../up", "a" * 33]
)
def test_an_id_that_is_taken_or_unfit(four, tmp_path, use_sites, game_id):
    announce(tmp_path / "site", "other", {game_id: "game_four_in_a_row:GAME"})
    use_sites(tmp_path / "site")
    assert list(INFOS) == [*BUILT_IN_INFOS, GAME]
    (why,) = installed().left_out
    assert f"“{game_id}”" in str(why)


def test_of_two_with_one_id_the_second_is_named(four, tmp_path, use_sites):
    announce(tmp_path / "site", "other", {GAME: "game_other:GAME"})
    use_sites(tmp_path / "site")
    assert GAME in INFOS
    assert [str(why) for why in installed().left_out] == [
        f"The game “game_other:GAME” is left out: the id “{GAME}” is taken"
    ]


def test_what_a_package_prints_spoils_no_json(four, run):
    change(four / "rules.py", "class Numbers", "print('hello')\nclass Numbers")
    assert json.loads(run("sim", GAME, "--games", 1, "--json")[1])["games"] == 1


def test_the_launcher_names_it(four, launch):
    change(four / "rules.py", "from pydantic", "from nowhere")
    driver = launch()
    assert f"play-{GAME}" not in driver.controls
    driver.click("left-out")
    assert "No module named 'nowhere'" in driver.reads()


def guarded(driver):
    from spacewar_arcade.app.crash_recovery import CrashHandler

    driver.window.rescue = CrashHandler(driver.window)
    return driver


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("from functools", "from nowhere", "'nowhere' (game_four_in_a_row/view.py:1)"),
        ("from functools", "raise SystemExit\nfrom functools", "SystemExit"),
        ("GameBoard(Board)", "GameBoard", "GameBoard must be class …(Board)"),
        ("cells = []", "cells = 1 / 0", "ZeroDivisionError"),
        ("def build", "def __init__(self, size): ...\n    def build", "TypeError"),
        ("def build", "def draw", "GameBoard.build() must be Grid"),
        ("return Grid", "Grid", "GameBoard.build() must be Grid"),
    ],
)
def test_a_board_that_fails_later(four, launch, old, new, cause):
    change(four / "view.py", old, new)
    driver = guarded(launch())
    reach_card(driver, GAME)
    driver.click(f"play-{GAME}")
    if "start" in driver.controls:
        driver.click("start")
        driver.wait(0)
    assert f"The game “{GAME}” is left out" in driver.reads()
    assert cause in driver.reads()
    driver.click("go-on")
    assert f"play-{GAME}" not in driver.controls
    driver.click("play-hangman")


@pytest.mark.parametrize("line", ["self.held_keys: set", "self.physics.step", "self.walls.draw"])
def test_a_real_time_view_that_fails(coins, launch, line):
    change(coins / "view.py", line, f"1 / 0; {line}")
    driver = guarded(launch())
    driver.window.paint_whole()
    driver.open_game("coin-roll")
    driver.click("start")
    driver.wait(0)
    driver.window.draw(0)  # This frame only loads the screen.
    while not driver.screen.dialogs and driver.window.drawing.is_unfinished:
        driver.window.draw(0)
    assert "ZeroDivisionError: division by zero (game_coin_roll/view.py:" in driver.reads()
    driver.click("go-on")
    assert driver.picture().getpixel((5, 5)) != (0, 0, 0)
    driver.click("play-hangman")


def test_rules_that_fail_in_sim_are_named(four, run):
    change(four / "rules.py", "return state.with_piece(move, state.turn)", "return 1 / 0")
    code, _out, errors = run("sim", GAME, "--games", 1)
    assert code == 1
    assert "division by zero (game_four_in_a_row/rules.py:" in errors


@pytest.mark.slow
def test_its_own_bot_that_hangs_is_named(four, run, monkeypatch):
    monkeypatch.setenv("SPACEWAR_ARCADE_BOT_SECONDS", "2")
    change(four / "rules.py", '"""Wins if it can, or else blocks."""', "while True: pass")
    status, _output, errors = run("sim", "four-in-a-row", "--games", 1)
    assert (status, "“normal”" in errors, "no move in 2 seconds" in errors) == (0, True, True)
