"""What a release stored must open whole in every later one."""

import re
import shutil
from dataclasses import replace

import pytest

from spacewar_arcade.api import Library, load_match
from spacewar_arcade.engine.tally import Tally
from spacewar_arcade.games.battleships import stored_results
from spacewar_arcade.games.battleships.api import Cell, Fire, load_fleet
from spacewar_arcade.games.battleships.game import GAME
from spacewar_arcade.games.battleships.game import GAME as BATTLESHIPS
from spacewar_arcade.games.battleships.options import BattleshipsOptions
from spacewar_arcade.games.battleships.rules.moves import Shot
from spacewar_arcade.household.record import GameRecord
from spacewar_arcade.storage.folders import Folders
from spacewar_arcade.storage.home import Home
from tests.helpers import FIXTURES, ROOT

LAYOUT = ((0, 2, "west"), (4, 7, "south"))


@pytest.fixture
def old(folder):
    shutil.copytree(FIXTURES / "battleships/v1", folder)
    return Home(Folders.under(folder))


def river(home):
    return load_fleet(Library.of(home.folders), "river")


def test_a_fleet(old):
    fleet = river(old)
    assert (str(fleet.name), fleet.sea()) == ("River patrol", (5, 8, (3, 1), False, (), ()))
    assert [(str(ship.name), ship.letter, ship.picture) for ship in fleet.ships] == [
        ("Gunboat", "G", "assets/images/battleships/destroyer.png"),
        ("Skiff", "S", None),
    ]


def test_settings_and_results(old):
    last = old.game_settings("battleships", BattleshipsOptions)
    assert (last.fleet, last.mode, last.close_pack, last.seat_2) == ("river", "blitz", True, "hard")
    [rivalry] = GameRecord(old, Library.of(old.folders), GAME).rivalries("river/blitz/close-pack")
    assert (str(rivalry.title), rivalry.tally, rivalry.best) == ("Hard bot", Tally(won=1), "4")
    assert stored_results.habits(old.scores, river(old).sea()) == (LAYOUT,)
    assert old.notices == []


def test_the_bot_studies_only_whoever_is_playing(old):
    (good,) = old.scores.results("battleships")
    ben = old.add_player("Ben", "fox")
    old.turn_to(ben)
    assert stored_results.habits(old.scores, river(old).sea()) == ()
    detail = good.detail | {"opponent": "human"}
    old.scores.record(
        [replace(good, match_id="b", player_id=ben.id, opponent="person:Ada", detail=detail)]
    )
    assert stored_results.habits(old.scores, river(old).sea()) == (LAYOUT,)


def test_results_that_do_not_suit_teach_nothing(old):
    (good,) = old.scores.results("battleships")
    wrong = [
        {"layout": [[0, 7, "east"], [3, 3, "east"]]},
        {"layout": 7},
        {"rows": 6},
        {"opponent": "human"},
    ]
    old.scores.record(
        [replace(good, match_id=str(n), detail=good.detail | one) for n, one in enumerate(wrong)]
    )
    assert stored_results.habits(old.scores, river(old).sea()) == (LAYOUT,)


def test_a_saved_match_plays_on(old):
    match = load_match(BATTLESHIPS, old.folders.saves / "battleships.json")
    seen = match.observe(0)
    assert (seen.mode, seen.layouts, seen.assisted) == ("blitz", (LAYOUT, None), (True, False))
    assert seen.target.marks[:8] == "....###."
    assert match.history(0)[-1] == Shot(0, (0, 4), True, 0, (0, 6, "west"))
    assert match.observe(1).enemy_habits == (LAYOUT,)
    match.play(0, Fire(Cell(4, 0)))
    assert match.outcome.scores == (36, 0)


def test_the_examples_on_the_players_page_work(write, library, capsys):
    page = (ROOT / "docs/battleships.md").read_text("utf-8")
    examples = dict(re.findall(r"```(yaml|python)\n(.*?)```", page, re.S))
    write("rules/battleships/river.yaml", examples["yaml"])
    assert load_fleet(library, "river").sea() == (6, 12, (4, 2, 1), False, (), ())
    exec(examples["python"], {})
    assert capsys.readouterr().out == "(1,)\n"
