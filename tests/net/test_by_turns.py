"""Playing at a server through the window, with chat and hints."""

import json
import os
import time
from contextlib import closing
from random import Random

import pytest

from spacewar_arcade.engine.background import finish
from spacewar_arcade.engine.bots import choice_of
from spacewar_arcade.engine.replay_store import kept, summary_of
from spacewar_arcade.games.registry import TURN_GAMES
from spacewar_arcade.household import under_way
from spacewar_arcade.household.backup import write_backup
from spacewar_arcade.household.restore import restore_backup
from spacewar_arcade.i18n import signed
from spacewar_arcade.net import protocol
from spacewar_arcade.net.joining import served_matches, usual_server
from spacewar_arcade.net.settings import remember
from spacewar_arcade.storage.scores import PERSON_OPPONENT
from tests.helpers import QUICK_OPTIONS
from tests.net.test_server import standings
from tests.support.driver import Driver
from tests.support.friends import SERVER_CODE, Friends
from tests.support.tour.by_turns import (
    await_match,
    choose_server,
    move_for,
    name_server,
    open_planned_table,
    seat_window,
)
from tests.support.tour.network import friends_of, join, open_table


@pytest.fixture
def driver(launch):
    return launch(width=1280, height=800)


@pytest.fixture
def friends(driver):
    with friends_of(driver) as friends:
        yield friends


class TwoHomes:
    """One window at a time: opening a home closes the one that was open."""

    def __init__(self, folder, friends):
        self._folder = folder
        self._friends = friends
        self.driver = None

    def open(self, name):
        self.close()
        self.driver = Driver(self._folder / name, width=1280, height=800, animation_speed=400)
        remember(self.driver.home, name=name)
        self._friends.also = lambda: self.driver.wait(0.1)
        return self.driver

    def close(self):
        if self.driver:
            self.driver.close()
        self.driver = None


def fire_until_it_is_their_turn(driver, friends):
    """Clicks the squares that a bot would pick. Returns their names."""
    view = driver.screen
    guest = driver.window.connection.guest
    fired = []
    while view.table.seat in guest.to_act:
        cell = choice_of(guest.game.bot("hard"), view.table.observe(), Random(1)).cell
        moves = guest.position.moves
        view.build_if_stale()
        driver.click_at(*view.seas.grids[1 - view.table.seat].centre(cell))
        assert guest.awaits_answer or guest.position.moves > moves
        friends.until(lambda: not (guest.awaits_answer or view.table.is_due or view.animation))
        fired.append(str(cell))
    return fired


def place_fleet(driver, friends):
    guest = driver.window.connection.guest
    driver.click("random")
    driver.click("deploy")
    friends.until(lambda: guest.position.moves == 1)


@pytest.mark.slow
def test_two_homes_that_are_never_open_together_play_a_whole_match(display, tmp_path):
    with closing(Friends(tmp_path)) as friends, closing(TwoHomes(tmp_path, friends)) as homes:
        server = friends.server()
        driver = homes.open("Ada")
        choose_server(driver, "battleships")
        name_server(driver, server.addresses[0])
        driver.choose("fleet", "small")
        driver.choose("days", 3)
        open_planned_table(driver, friends)
        driver.click("copy-invitation")
        invitation = driver.window.get_clipboard_text()
        driver.click("leave")
        assert "Waiting for the others" in driver.reads()

        driver = homes.open("Bo")
        driver.click("friend")
        driver.window.set_clipboard_text(f"Shall we play? {invitation}")
        driver.click("paste-invitation")
        friends.until(lambda: "ready" in driver.controls)
        assert "3 days" in driver.reads()
        driver.click("ready")
        await_match(driver, friends)
        place_fleet(driver, friends)
        driver.click("chat")
        driver.click("say-good-luck")
        friends.until(lambda: "Good luck!" in driver.reads())

        driver = homes.open("Ada")
        friends.until(lambda: "Your move" in driver.reads())
        driver.click("match-0")
        await_match(driver, friends)
        assert {"Bo", "Fleet placed", "Good luck!"} <= set(driver.reads().splitlines())
        driver.press("ENTER")
        place_fleet(driver, friends)
        name, other = ("Ada", "Bo") if 0 in driver.window.connection.guest.to_act else ("Bo", "Ada")

        fired = []
        outcome = None
        while not outcome:
            driver = homes.open(name)
            friends.until(lambda driver=driver: "Your move" in driver.reads())
            assert f"against {other}" in driver.reads()
            driver.click("match-0")
            await_match(driver, friends)
            if fired:
                card = driver.reads()
                assert [line.split(":")[0] for line in card.splitlines() if ":" in line] == fired
                assert "Good luck!" not in card
            if driver.screen.dialogs:  # If Bo has won the toss, even his first turn has a card.
                driver.press("ENTER")
            fired = fire_until_it_is_their_turn(driver, friends)
            outcome = driver.window.connection.guest.position.outcome
            name, other = other, name

        friends.until(lambda: "rematch" in driver.controls and list(kept(driver.home)))
        assert "Victory" in driver.reads()
        driver = homes.open(name)
        friends.until(lambda: "See how it ended" in driver.reads())
        driver.click("match-0")
        await_match(driver, friends)
        assert f"{fired[-1]}: " in driver.reads()
        driver.press("ENTER")
        friends.until(lambda: "rematch" in driver.controls and list(kept(driver.home)))
        assert "Defeat" in driver.reads()
        driver.click("watch")
        assert "replay-step" in driver.controls

        for name in ("Ada", "Bo"):
            driver = homes.open(name)
            assert [summary_of(path).outcome for path in kept(driver.home)] == [outcome]
            assert len(driver.home.scores.everyones_results(game=None)) >= 1
            assert "match-0" not in driver.controls


def start_with_opener(driver, friends, game, **options):
    """Returns the opener of a match in which the window has the second seat."""
    options = QUICK_OPTIONS[game] | options
    opener = friends.open_at(friends.server(), game, "local", "guest", name="Bo", **options)
    seat_window(driver, friends, opener)
    driver.click("ready")
    await_match(driver, friends)
    friends.until(lambda: opener.table)
    return opener


def come_back(driver, friends):
    driver.click("match-0")
    await_match(driver, friends)
    return driver.reads().splitlines()


@pytest.mark.slow
def test_the_card_tells_the_word_that_was_played_and_tells_it_once(driver, friends):
    opener = start_with_opener(driver, friends, "words")
    if 1 in opener.to_act:
        move_for(driver.window.connection.guest, friends)
    driver.window.go_home()
    friends.until(lambda: 0 in opener.to_act)
    move_for(opener, friends)
    while opener.table.poll():
        pass
    card = come_back(driver, friends)
    assert {"While you were away", "Bo"} <= set(card)
    assert signed(opener.table.history()[-1].score) in card
    driver.window.go_home()
    assert "While you were away" not in come_back(driver, friends)


@pytest.mark.slow
def test_the_card_tells_hangmans_letters(driver, friends):
    opener = start_with_opener(driver, friends, "hangman")
    driver.window.go_home()
    move_for(opener, friends)
    opener.table.poll()
    assert opener.table.observe().board.guessed in come_back(driver, friends)


@pytest.mark.slow
def test_spacewar_plays_the_turn_that_ran_meanwhile(driver, friends):
    opener = start_with_opener(driver, friends, "spacewar")
    move_for(driver.window.connection.guest, friends)
    driver.window.go_home()
    move_for(opener, friends)
    assert "Turn 1" in come_back(driver, friends)
    driver.press("ENTER")
    assert driver.screen.animation
    driver.until(lambda: not driver.screen.animation)
    assert driver.screen.seen.turn == 2


def make_opener_late(driver, friends):
    opener = start_with_opener(driver, friends, "battleships", patience=0.5)
    friends.send_away(opener)
    assert "late" not in driver.controls
    place_fleet(driver, friends)
    friends.until(lambda: "late" in driver.controls)
    assert "Away" not in driver.reads()
    driver.click("late")


@pytest.mark.slow
def test_claiming_the_win_ends_in_a_victory_and_takes_the_match_off_the_list(driver, friends):
    make_opener_late(driver, friends)
    driver.click("claim-win")
    friends.until(lambda: "Victory" in driver.reads())
    driver.click("leave")
    assert "match-0" not in driver.controls


@pytest.mark.slow
@pytest.mark.parametrize("game", QUICK_OPTIONS)
def test_a_match_that_the_other_gives_up_is_counted_and_can_be_watched(driver, friends, game):
    opener = start_with_opener(driver, friends, game)
    if 0 in opener.to_act:
        move_for(opener, friends)
    friends.send_away(opener)
    home = friends.home("Bo")
    served_matches.keep(home, *served_matches.held(home), is_given_up=True)
    standings(friends, "Bo")
    friends.until(lambda: "Victory" in driver.reads())
    driver.click("leave")
    (result,) = driver.home.scores.everyones_results(game)
    assert (result.won, result.assisted, result.opponent) == (True, True, PERSON_OPPONENT + "Bo")
    (replay,) = kept(driver.home)
    assert summary_of(replay).outcome.winners == (1,)
    assert TURN_GAMES[game].record.own_games([result]) == [result]
    driver.window.go_home()
    driver.click("replays")
    driver.click("replay-0")
    driver.until(lambda: "replay-step" in driver.controls)
    driver.press("END")
    assert "Bo" in driver.reads().splitlines()
    if game in ("spacewar", "words"):
        watched = driver.screen
        driver.click("review")
        driver.until(lambda: driver.screen is not watched or watched.dialogs)


@pytest.mark.slow
def test_a_bot_can_be_seated_for_one_who_is_late(driver, friends):
    make_opener_late(driver, friends)
    driver.click("claim-bot")
    friends.until(lambda: "Bot plays" in driver.reads())


@pytest.mark.slow
def test_one_who_was_late_learns_of_the_defeat_from_the_launcher(driver, friends):
    opener = start_with_opener(driver, friends, "battleships", patience=0.5)
    driver.window.go_home()
    move_for(opener, friends)
    friends.until(lambda: opener.late_seats)
    time.sleep(0.2)  # The server rounds the time that is left.
    opener.claim("win")
    friends.until(lambda: opener.failure)
    driver.window.go_home()
    friends.until(lambda: "See how it ended" in driver.reads())
    driver.click("match-0")
    friends.until(lambda: "Defeat" in driver.reads())
    driver.click("leave")
    assert "match-0" not in driver.controls


@pytest.mark.slow
def test_giving_up_in_the_list_asks_first_and_reaches_the_opponent(driver, friends):
    opener = start_with_opener(driver, friends, "battleships")
    driver.window.go_home()
    driver.click("matches")
    driver.click("give-up-0")
    assert "for good" in driver.reads()
    driver.click("yes")
    friends.until(lambda: opener.failure)
    assert ("You win" in str(opener.failure), "match-0" in driver.controls) == (True, False)


@pytest.mark.slow
def test_a_server_that_does_not_answer_leaves_the_match_in_the_list(driver, friends):
    start_with_opener(driver, friends, "battleships")
    driver.window.go_home()
    friends.close()
    driver.click("match-0")
    friends.until(lambda: "Nobody answers" in driver.reads())
    driver.press("ENTER")
    assert "match-0" in driver.controls


@pytest.mark.slow
def test_the_servers_code_is_remembered_in_private_with_its_certificate(driver, friends):
    server = friends.server()
    choose_server(driver, "hangman")
    name_server(driver, server.addresses[0])
    guest = open_planned_table(driver, friends)
    assert len(guest.code) == 10
    assert usual_server.read(driver.home).fingerprint == guest.invitation.fingerprint
    files = [path for path in driver.folder.rglob("*") if path.is_file()]
    own_files = [path for path in files if "friends" not in path.parts]
    (holder,) = [path for path in own_files if SERVER_CODE.encode() in path.read_bytes()]
    assert os.name == "nt" or holder.stat().st_mode & 0o077 == 0
    choose_server(driver, "hangman")
    assert "days" in driver.controls


@pytest.mark.slow
def test_a_match_is_listed_with_its_bots_and_moves_house_without_the_server(tmp_path, run, home):
    with closing(Friends(tmp_path / "friends")) as friends:
        opener = friends.open_at(friends.server(), "words", "local", "guest", "easy")
        friends.join_at(opener.invitation, name="")
        friends.until(lambda: opener.table)
        old_home = friends.home("Ada")
        (old_home.folders.data / "server").mkdir()
        (old_home.folders.data / "server/tables.db").write_text("other people's")
        finish(write_backup(old_home, tmp_path / "backup.zip"))
    finish(restore_backup(home, tmp_path / "backup.zip"))
    assert served_matches.held(home) == served_matches.held(old_home)
    assert not (home.folders.data / "server").exists()
    (listed,) = json.loads(run("matches", "--json")[1])["matches"]
    assert listed["opponents"] == ["Player 2", str(opener.game.bots.title("easy"))]
    assert listed["at_server"]
    assert under_way.latest_of(under_way.all_under_way(home), "words") is None


def test_a_host_and_a_guest_chat_and_unknown_phrases_are_ignored(driver, friends):
    host = open_table(driver, "battleships")
    guest = friends.guest(host)
    driver.click("chat")
    driver.click("say-hello")
    friends.until(lambda: guest.lobby.chat)
    assert [(said.seat, said.phrase) for said in guest.lobby.chat] == [(0, "hello")]
    driver.click("start")
    guest.say("good-luck")
    friends.until(lambda: "Good luck!" in driver.reads())
    host.plan.chat += (protocol.Said(3, 1, "from-a-later-release"),)
    host.changes += 1
    driver.wait(0)
    assert "Good luck!" in driver.reads()


@pytest.mark.parametrize(("game", "button"), [("words", "hint"), ("spacewar", "best-aim")])
@pytest.mark.parametrize("are_allowed", [False, True])
@pytest.mark.slow
def test_hints_are_off_between_people_unless_the_lobby_allows_them(
    driver, friends, game, button, are_allowed
):
    host = open_table(driver, game)
    friends.guest(host)
    if are_allowed:
        driver.click("hints")
    driver.click("start")
    await_match(driver, friends)
    while driver.screen.dialogs:
        driver.press("ESCAPE")
    assert ("Hints are off" in str(driver.controls[button].tip)) is not are_allowed
    if game == "spacewar":
        assert ("y" in driver.screen.button_commands()) is are_allowed


def test_a_guest_reads_that_hints_are_off_and_the_coach_says_so(driver, friends):
    host = friends.host("battleships", "local", "guest")
    join(driver, friends, host)
    lines = driver.reads().splitlines()
    assert lines[lines.index("Hints") + 1] == "Off"
    host.start(1)
    await_match(driver, friends)
    host.table.play(choice_of(host.game.bot("easy"), host.table.observe(), Random(1)))
    place_fleet(driver, friends)
    friends.until(lambda: "coach" in driver.controls and not driver.screen.animation)
    assert driver.reads().splitlines().count("Coach") == 1  # Only the button names it.
    assert "lefttrigger" not in driver.screen.button_commands()
    driver.type("c")
    assert ("Hints are off" in driver.reads(), driver.screen.dialogs) == (True, [])


@pytest.mark.parametrize(
    ("seconds", "words"),
    [
        (1, "1 minute"),
        (119 * 60, "119 minutes"),
        (protocol.DAY - 5, "1 day"),
        (2 * protocol.DAY - 3600, "47 hours"),
        (3 * protocol.DAY - 3600, "2 days"),
    ],
)
def test_the_time_left_is_rounded_down_but_for_its_last_minute(display, seconds, words):
    from spacewar_arcade.app.network.deadline import duration_words

    assert duration_words(seconds) == words
