import os
import shutil
import socket
import subprocess
import sys

import pytest

from spacewar_arcade.engine.replay_store import kept, summary_of
from spacewar_arcade.games.registry import TURN_GAMES
from spacewar_arcade.net.settings import network
from tests.helpers import QUICK_OPTIONS, ROOT
from tests.net.guest_window import fight
from tests.support.tour import pilot
from tests.support.tour.network import friends_of, join, open_table, play_on


@pytest.fixture
def driver(launch):
    return launch(width=800, height=480)


@pytest.fixture
def friends(driver):
    with friends_of(driver) as friends:
        yield friends


@pytest.mark.slow
def test_two_real_windows_finish_a_battle(driver, friends, tmp_path):
    host = open_table(driver, "spacewar", theme="pocket")
    shown = driver.reads().splitlines()
    address, code = (shown[shown.index(label) + 1] for label in ("Address", "Code"))
    script = [sys.executable, "-m", "tests.net.guest_window", tmp_path / "bo", address, code]
    paths = {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"}
    with subprocess.Popen(
        script, cwd=ROOT, env=os.environ | paths, stdout=subprocess.PIPE, encoding="utf-8"
    ) as other:
        try:
            friends.until(lambda: not host.why_not_start)
            driver.click("start")
            own = fight(driver)
            friends.until(lambda: other.poll() is not None)
        finally:
            other.kill()
        theirs = other.stdout.read()
    assert other.returncode == 0
    outcome = host.referee.match.outcome
    verdicts = [("Defeat", "Victory")[seat in outcome.winners] for seat in (0, 1)]
    for verdict, report in zip(verdicts, (own, theirs), strict=True):
        assert {verdict if outcome.winners else "Draw", "Rematch"} <= set(report.splitlines())
        assert all(word in report for word in ("Ada", "Bo", *map(str, outcome.scores)))
    assert len(list((tmp_path / "bo/replays").iterdir())) == 1


def test_nothing_listens_until_a_table_is_opened_or_after_it_is_closed(
    driver, friends, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.delattr(socket, "create_server")
        for way in ("friend", "replays"):
            driver.click(way)
            driver.press("ESCAPE")
    address = open_table(driver, "hangman").addresses[0]
    socket.create_connection(address).close()
    driver.press("ESCAPE")
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(address)


@pytest.mark.parametrize("game", TURN_GAMES)
@pytest.mark.slow
def test_a_guests_window_plays_to_the_end_and_on_into_a_rematch(driver, friends, game):
    host = friends.host(game, "easy", "guest", **QUICK_OPTIONS[game])
    join(driver, friends, host)
    host.start(1)
    friends.until(lambda: hasattr(driver.screen, "table"))
    play_on(driver, friends)
    friends.until(lambda: list(kept(driver.home)))
    assert [summary_of(path).outcome for path in kept(driver.home)] == [host.referee.match.outcome]
    driver.click("rematch")
    friends.until(lambda: host.seat_statuses[1].wants_rematch)
    host.start(2)
    friends.until(lambda: hasattr(driver.screen, "table"))
    assert driver.screen.table.match_id == host.referee.match.id


@pytest.mark.slow
def test_the_host_hands_a_lost_seat_to_a_bot_and_continues_after_a_restart(launch):
    driver = launch()
    with friends_of(driver) as friends:
        host = open_table(driver, "spacewar", theme="pocket")
        guest = friends.guest(host)
        driver.click("start")
        friends.send_away(guest)
        friends.until(lambda: "Wait or replace?" in driver.reads())
        driver.click("seats")
        driver.click("replace-1")
        pilot.enter_order(driver, pilot.charge(driver.screen.seen))
        pilot.finish_turn(driver)
        assert "Bot plays" in driver.reads()
    driver = launch()
    with friends_of(driver) as friends:
        driver.click("friend")
        driver.click("continue-0")
        back = friends.guest(host)
        friends.until(lambda: back.table)
        assert driver.screen.seen.turn == back.table.observe().turn == 2


@pytest.mark.slow
def test_a_guest_without_the_mod_sees_stand_ins(driver, friends):
    shutil.copytree(ROOT / "themes/lantern-deep", friends.home("Ada").folders.data / "themes/own")
    host = friends.host("spacewar", "easy", "guest", theme="own")
    join(driver, friends, host)
    host.start(1)
    friends.until(lambda: hasattr(driver.screen, "table"))
    theirs, theme = host.referee.match.setup.theme, driver.screen.seen.theme
    assert (theme.rules, theme.name, theme.board.backdrop) == (theirs.rules, theirs.name, None)
    pictures = {race.picture for race in theme.races.values()}
    assert len(pictures) == len(theirs.races)
    assert all(map(driver.window.library.find, [*pictures, *dict(theme.sounds).values()]))
    play_on(driver, friends)
    assert "rematch" in driver.controls


def test_keys_meant_for_the_match_do_not_leave_a_table_that_is_lost(driver, friends):
    host = friends.host("battleships", "easy", "guest")
    join(driver, friends, host)
    host.start(1)
    friends.until(lambda: hasattr(driver.screen, "table"))
    battle = driver.screen
    friends.send_away(host)
    friends.until(lambda: "The connection is lost" in driver.reads())
    driver.press(*["SPACE"] * 3, "ESCAPE", *["ENTER"] * 3, "ESCAPE", "ESCAPE")
    assert (driver.screen, driver.window.connection.guest.failure) == (battle, None)


@pytest.mark.parametrize("game", ["words", "battleships"])
@pytest.mark.slow
def test_a_rematch_waits_for_a_guest_who_is_in_the_review(driver, friends, game):
    host = friends.host(game, "easy", "guest", **QUICK_OPTIONS[game])
    join(driver, friends, host)
    host.start(1)
    friends.until(lambda: hasattr(driver.screen, "table"))
    play_on(driver, friends)
    driver.click("review")
    friends.until(lambda: "later" in driver.controls)
    review = driver.screen
    host.start(2)
    friends.until(lambda: driver.window.connection.guest.is_playing)
    driver.wait(1)
    assert driver.screen is review
    driver.press("ESCAPE")
    driver.wait(0.1)
    assert driver.screen.table.match_id == host.referee.match.id


def test_the_host_lets_in_another_computer_and_replaces_a_silent_guest(driver, friends):
    host = open_table(driver, "hangman")
    guest = friends.guest(host)
    driver.click("start")
    friends.send_away(guest)
    friends.until(lambda: host.kept_seats)
    moved = friends.guest(host, computer="laptop")
    friends.until(lambda: "Let them in?" in driver.reads())
    driver.click("seats")
    driver.click("admit-0-1")
    friends.until(lambda: moved.table)
    driver.click("seats")
    driver.click("replace-1")
    assert (host.seat_statuses[1].is_here, host.seat_statuses[1].bot) == (True, "easy")
    driver.click("seats")
    driver.click("return-1")
    assert host.seat_statuses[1].bot is None


def test_a_name_typed_for_a_table_becomes_the_players_and_is_not_asked_for_again(driver, friends):
    host = friends.host("hangman", "local", "guest")
    driver.click("friend")
    for key, text in (("address", host.addresses[0]), ("code", host.plan.code), ("name", "Inés")):
        driver.click(key)
        driver.paste(str(text))
    driver.click("join")
    friends.until(lambda: host.seat_statuses[1].is_here)
    assert host.seat_statuses[1].name == driver.home.player.name == "Inés"
    driver.window.go_home()
    driver.click("friend")
    assert "name" not in driver.controls


def test_the_hosts_own_seats_are_chosen_among_the_players(driver, friends):
    driver.home.players.edit(1, "Noor", "owl")
    bo = driver.home.add_player("Bo", "fox")
    host = open_table(driver, "battleships")
    assert (host.seat_statuses[0].name, "name-0" in driver.controls) == ("Noor", False)
    driver.choose("seat-1", "local")
    driver.click("name-0")
    driver.click(f"player-{bo.id}")
    driver.click("name-1")
    driver.click("player-1")
    assert [status.name for status in host.seat_statuses] == ["Bo", "Noor"]
    driver.choose("seat-1", "guest")
    assert host.seat_statuses[0].name == "Noor"


def test_the_port_is_a_step_behind_and_a_wrong_one_is_refused(driver, friends):
    driver.click("friend")
    assert "port" not in driver.controls
    driver.click("listen")
    driver.paste("70000")
    driver.press("ENTER")
    assert "A port is a number up to 65535." in driver.reads()
    assert network(driver.home).port == 0
    driver.paste("5001")
    driver.press("ENTER")
    assert (network(driver.home).port, driver.screen.dialogs) == (5001, [])
