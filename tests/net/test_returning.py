"""Coming back to a table: to the right seat, and with the right time on the clock."""

import pytest

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.words.rules.state import Pass
from spacewar_arcade.net.hosting import host as hosting
from spacewar_arcade.net.hosting import seating
from spacewar_arcade.net.settings import remember
from tests.support.tour.network import friends_of, join


@pytest.fixture
def driver(launch):
    return launch(width=800, height=480)


def sit_and_leave(driver, friends, names):
    """Each of them has a seat in a word game from this computer, and has quit."""
    host = friends.host("words", *["guest"] * len(names), "local", rules="quick")
    guests = [friends.guest(host, name, computer=driver.folder) for name in names]
    host.start(1)
    friends.until(lambda: all(guest.table for guest in guests))
    for guest in guests:
        friends.send_away(guest)
    friends.until(lambda: len(host.kept_seats) == len(names))
    remember(driver.home, name=names[-1])
    return host


@pytest.mark.parametrize("names", [("Bo", "Cy"), ("", "")])
def test_two_guests_of_one_computer_are_asked_who_they_are(driver, names):
    with friends_of(driver) as friends:
        host = sit_and_leave(driver, friends, names)
        join(driver, friends, host)
        assert "Who is joining?" in driver.reads()
        driver.press("ENTER")
        assert host.kept_seats == [0, 1]
        join(driver, friends, host)
        driver.click("holder-0")
        friends.until(lambda: hasattr(driver.screen, "table"))
        assert (driver.screen.table.seat, host.kept_seats) == (0, [1])


def test_another_name_does_not_get_the_only_seat_unasked(driver):
    with friends_of(driver) as friends:
        host = sit_and_leave(driver, friends, ["Bo"])
        remember(driver.home, name="Cy")
        join(driver, friends, host)
        assert ("Who is joining?" in driver.reads(), host.kept_seats) == (True, [0])
        player = driver.home.player
        driver.home.players.edit(player.id, "Bo", player.figure)
        join(driver, friends, host)
        friends.until(lambda: hasattr(driver.screen, "table"))
        assert host.kept_seats == []


def test_a_guest_is_not_told_of_bots_at_a_table_with_none(driver, monkeypatch):
    monkeypatch.setattr("spacewar_arcade.games.words.search.loading.is_loading", lambda: True)
    with friends_of(driver) as friends:
        host = friends.host("words", "local", "guest", rules="quick", name="Noor")
        join(driver, friends, host)
        host.start(1)
        if host.to_act == {1}:
            host.play(1, Pass())
        friends.until(lambda: hasattr(driver.screen, "table") and not driver.screen.table.awaited)
        driver.until(lambda: not driver.screen.animation)
        assert "Noor is thinking…" in driver.reads()


def test_a_guest_is_not_told_that_the_hosts_bots_are_getting_ready(driver, monkeypatch):
    monkeypatch.setattr("spacewar_arcade.games.words.search.loading.is_loading", lambda: True)
    with friends_of(driver) as friends:
        host = friends.host("words", "easy", "guest", rules="quick")
        join(driver, friends, host)
        monkeypatch.setattr("spacewar_arcade.engine.bots.BotRunner.move_one", lambda *_: None)
        host.start(1)
        if host.to_act == {1}:
            host.play(1, Pass())
        friends.until(lambda: hasattr(driver.screen, "table") and not driver.screen.table.awaited)
        driver.until(lambda: not driver.screen.animation)
        assert "is thinking…" in driver.reads()
        assert host.table.runs_its_bots


def timed_table(friends, seconds):
    """The move now due has taken that long."""
    host = friends.host("words", "guest", "guest", rules="quick", clock=25)
    guests = [friends.guest(host, name) for name in ("Bo", "Cy")]
    host.start(1)
    friends.until(lambda: all(guest.table for guest in guests))
    for guest in guests:
        friends.send_away(guest)
    host.referee.moved_at -= seconds
    return host


def test_a_guest_who_rejoins_sees_the_time_that_the_host_charges(friends):
    host = timed_table(friends, 600)
    friends.until(lambda: len(host.kept_seats) == 2)
    guest = friends.guest(host, "Bo")
    friends.until(lambda: guest.table)
    assert 600 <= guest.table.seconds < 660


@pytest.mark.parametrize("end", ["quit", "crash"])
def test_restarting_the_host_does_not_refund_the_turn(friends, monkeypatch, end):
    host = timed_table(friends, 600)
    if end == "crash":
        monkeypatch.setattr(hosting, "_CLOCK_SAVED_EVERY", -1)
        host.tick()
        monkeypatch.setattr(host, "_save_seats", lambda: None)
    friends.send_away(host)
    home = friends.home("Ada")
    plan = seating.load_seating(*seating.under_way(home))
    friends.ends.append(again := hosting.Host(home, Library(), host.game, plan, resume=True))
    [seat] = again.to_act
    again.play(seat, Pass())
    assert 600 <= again.referee.match.state.seconds[seat] < 660
    assert again.referee.clock.seconds < 60
