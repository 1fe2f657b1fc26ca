import json
import os
import shutil
import subprocess
import sys
from datetime import date, timedelta

import pytest

from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.rules import HUMAN, Player
from spacewar_arcade.engine.saves import summary_of as summary_of_match
from spacewar_arcade.engine.tables.local import LocalTable
from spacewar_arcade.games.battleships.game import GAME
from spacewar_arcade.games.registry import TURN_GAMES
from spacewar_arcade.games.spacewar.content.setup import make_setup
from spacewar_arcade.games.spacewar.rules.state import Entrant
from spacewar_arcade.household.today import streak_of, today_of
from spacewar_arcade.household.under_way import all_under_way, give_up, summary_of
from spacewar_arcade.storage.scores import Result
from tests.helpers import FIXTURES
from tests.household.helpers import start_battle

DAY = date(2027, 3, 10)


def match_ids(home):
    return {Autosave.of(home, saved).load(GAME).id for saved in all_under_way(home)}


def test_every_match_has_its_own_save_and_each_player_their_own_list(home, library):
    firsts = {start_battle(home, library).id for _ in range(3)}
    first = home.player
    home.turn_to(home.add_player("Ben", "fox"))
    bens = {start_battle(home, library).id}
    assert match_ids(home) == bens
    home.turn_to(first)
    assert match_ids(home) == firsts


def test_the_command_lists_game_opponent_state_and_date(home, library, run):
    start_battle(home, library)
    start_battle(home, library, (HUMAN, HUMAN), ["Ann", "\x1b[2JBen"])
    last_year = 1_780_000_000
    os.utime(home.folders.saves / "battleships.json", (last_year, last_year))
    newer, older = json.loads(run("matches", "--json")[1])["matches"]
    assert (newer["game"], newer["opponents"]) == ("battleships", ["\x1b[2JBen"])
    assert (older["opponents"], older["date"]) == (["Easy bot"], str(date.fromtimestamp(last_year)))
    assert older["state"]
    table = run("matches")[1]
    assert "Easy bot" in table
    assert "\x1b" not in table


def test_a_player_in_the_second_seat_is_not_their_own_opponent(home, library, run):
    home.players.edit(1, "Ann", "owl")
    start_battle(home, library, (HUMAN, HUMAN), ["Gran", "Ann"])
    [listed] = json.loads(run("matches", "--json")[1])["matches"]
    assert listed["opponents"] == ["Gran"]


def test_a_summary_is_read_in_the_readers_language(home, library, run):
    start_battle(home, library)
    [listed] = json.loads(run("--language", "de", "matches", "--json")[1])["matches"]
    assert listed["opponents"] == ["Leichter Bot"]


def test_listing_loads_no_game(home, library):
    start_battle(home, library)
    program = """
import sys
from spacewar_arcade.household.under_way import all_under_way, summary_of
from spacewar_arcade.storage.home import Home
home = Home()
assert summary_of(home, all_under_way(home)[0])
assert "spacewar_arcade.games.battleships.game" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_a_save_of_an_earlier_release_is_listed_too(folder, run):
    shutil.copytree(FIXTURES / "v1", folder)
    [listed] = json.loads(run("matches", "--json")[1])["matches"]
    assert (listed["game"], listed["title"]) == ("spacewar", "Comets")
    assert listed["opponents"]


@pytest.mark.parametrize(
    ("game_id", "state"),
    [
        ("spacewar", "Turn 1, 2 still fight"),
        ("words", "0 : 0, 86 tiles in the bag"),
        ("battleships", "Placing the ships"),
        ("hangman", "Round 1, 0 points"),
    ],
)
def test_each_game_says_how_its_match_stands(library, game_id, state):
    game = TURN_GAMES[game_id]
    match = Match(game, game.setups(library, 2)[0], (HUMAN, Player(next(iter(game.bots)))))
    assert str(summary_of_match(match).state.wording) == state


@pytest.mark.parametrize(
    "sample", ["hangman/v1", "battleships/v1", "words/v1", "final_hope/v1", "network/v1"]
)
def test_every_released_save_is_listed_and_can_be_given_up(folder, home, sample):
    shutil.copytree(FIXTURES / sample / "saves", folder / "saves")
    under_way = all_under_way(home)
    assert under_way
    for saved in under_way:
        assert summary_of(home, saved)
        give_up(home, saved)
    assert all_under_way(home) == []
    assert list(folder.rglob("*.kept-*")) == []


def test_a_hosted_table_is_reopened_from_the_launcher(folder, launch):
    shutil.copytree(FIXTURES / "network/v1/saves", folder / "saves")
    [table] = folder.glob("saves/hosted/*/table.json")
    on_any_port = json.loads(table.read_text("utf-8")) | {"bind": "127.0.0.1", "port": 0}
    table.write_text(json.dumps(on_any_port), "utf-8")
    driver = launch()
    [saved] = all_under_way(driver.home)
    match = Autosave.of(driver.home, saved).load(GAME)
    assert "Battleships on the network" in driver.reads()
    assert "continue-battleships" not in driver.controls
    driver.click("match-0")
    driver.until(lambda: hasattr(driver.screen, "table"), frames=300)
    assert driver.screen.table.match_id == match.id
    driver.screen.flow.leave_match()


def test_an_ally_is_no_opponent(library):
    game = TURN_GAMES["spacewar"]
    race = game.setups(library, 2)[0].entrants[0].race
    theme_id = game.setups(library, 2)[0].theme_id
    entrants = [Entrant(race, side=side) for side in (1, 1, 2)]
    players = (HUMAN, Player("hard"), Player("easy"))
    match = Match(game, make_setup(library, theme_id, entrants), players)
    assert game.scoring.opponents(LocalTable(match), 0) == [2]
    assert [str(name.wording) for name in summary_of_match(match).opponents] == ["Easy bot"]


def test_giving_up_ends_that_match_alone(home, library):
    kept = start_battle(home, library)
    start_battle(home, library)
    give_up(home, next(saved for saved in all_under_way(home) if saved.slot))
    assert match_ids(home) == {kept.id}


def test_a_file_that_cannot_be_read_is_listed_and_kept_when_given_up(home, write):
    path = write("saves/battleships/match-2@.json", '{"listed": {"title": 7')
    [saved] = all_under_way(home)
    assert summary_of(home, saved) is None
    give_up(home, saved)
    assert all_under_way(home) == []
    assert path.with_name(f"{path.name}.kept-1").exists()


def test_a_match_that_waits_for_a_full_disk_is_listed(home, library, disk):
    disk.is_full = True
    start_battle(home, library)
    start_battle(home, library)
    assert [bool(summary_of(home, saved)) for saved in all_under_way(home)] == [True, True]


@pytest.mark.parametrize(
    ("days_ago", "streak"), [([], 0), ([0], 1), ([1, 2], 2), ([0, 1, 3], 2), ([2, 3], 0)]
)
def test_a_streak_lasts_until_a_whole_day_is_missed(days_ago, streak):
    assert streak_of({DAY - timedelta(days) for days in days_ago}, DAY) == streak


def test_any_challenge_keeps_the_streak_and_the_first_try_is_shared(home):
    yesterday = DAY - timedelta(1)
    home.scores.record(
        [
            Result("a", 0, "battleships", "daily", 4, True, yesterday),
            Result("b", 0, "final-hope", f"mode/daily/{DAY}", 120, True, DAY),
            Result("c", 0, "final-hope", f"mode/daily/{DAY}", 900, True, DAY),
        ]
    )
    lines = today_of(home, DAY, []).text_to_share.split("\n")
    assert lines[0] == "Spacewar Arcade, Mar 10, 2027"
    assert lines[1].startswith("Final Hope: ")
    assert "120" in lines[1]
    assert lines[2:] == ["2 days in a row"]

    a_week_later = today_of(home, DAY + timedelta(7), [])
    assert (a_week_later.streak_text, a_week_later.text_to_share) == (None, None)
    home.turn_to(home.add_player("Ben", "fox"))
    assert today_of(home, DAY, []).streak == 0
