"""Who gets a seat, who sees a token, and what a guest who was away gets later."""

import json
import ssl
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import connect

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine import replay_store
from spacewar_arcade.games.words.rules.state import AskForHint
from spacewar_arcade.net import headless
from spacewar_arcade.net.hosting import referee, seating
from spacewar_arcade.net.hosting.host import Host
from tests.net.wires import dial, hello, replies, serving
from tests.support.friends import LOOPBACK


def all_gone(friends, names, computer="shared"):
    """A word game whose guests have all left."""
    host = friends.host("words", *["guest"] * len(names), rules="quick")
    guests = [friends.guest(host, name, computer=computer or name) for name in names]
    host.start(1)
    friends.until(lambda: all(guest.table for guest in guests))
    for guest in guests:
        friends.send_away(guest)
    friends.until(lambda: len(host.kept_seats) == len(names))
    return host


def continued(friends, host):
    home = friends.home("Ada")
    plan = seating.load_seating(*seating.under_way(home))
    friends.ends.append(again := Host(home, Library(), host.game, plan, resume=True))
    return again


def test_two_guests_on_one_computer_each_get_their_own_seat(friends):
    host = all_gone(friends, ["Bo", "Cy"])
    assert [friends.guest(host, name, computer="shared").lobby.seat for name in ("cy", "Bo")] == [
        1,
        0,
    ]


@pytest.mark.parametrize("name", ["", "Bo"])
def test_namesakes_on_one_computer_are_asked_which_they_are(friends, name):
    host = all_gone(friends, [name, name])
    assert "number of yours: 1, 2" in str(friends.guest(host, name, computer="shared").failure)
    assert friends.guest(host, "2", computer="shared").lobby.seat == 1
    assert friends.guest(host, name, computer="shared").lobby.seat == 0


@pytest.mark.parametrize("name", ["Bo", ""])
def test_a_host_with_no_window_gives_a_kept_seat_to_no_other_computer(friends, name):
    host = all_gone(friends, [name, "Cy"])
    assert "kept for its own computer" in str(friends.guest(host, name, computer="new").failure)


def test_a_seat_goes_to_another_computer_once_the_host_agrees(friends):
    host = all_gone(friends, ["Bo", "Cy"], computer=None)
    host.has_window, old_token = True, host.plan.chairs[0].token
    refused = friends.guest(host, "Bo", computer="stranger")
    host.answer(*host.requests, None)
    friends.until(lambda: refused.failure)
    moved = friends.guest(host, "Bo", computer="laptop")
    assert (moved.is_waiting, moved.table, host.kept_seats) == (True, None, [0, 1])
    host.answer(*host.requests, 0)
    friends.until(lambda: moved.table)
    assert (moved.table.seat, refused.table) == (0, None)
    friends.send_away(moved)
    friends.send_away(host)
    host = continued(friends, host)
    with dial(host.plan.port) as wire:
        wire.send(hello(tokens=[old_token], resuming=True))
        assert [reply["why"] for reply in replies(wire, friends)] == ["seat-kept"]
    assert friends.guest(host, "Bo", computer="laptop").lobby.seat == 0


def test_a_table_speaks_only_tls_and_keeps_its_certificate(friends):
    host = all_gone(friends, ["Bo", "Cy"])
    with pytest.raises((WebSocketException, OSError, EOFError)):
        connect(f"ws://{LOOPBACK}:{host.plan.port}", proxy=None)
    before = ssl.get_server_certificate((LOOPBACK, host.plan.port))
    friends.send_away(host)
    assert ssl.get_server_certificate((LOOPBACK, continued(friends, host).plan.port)) == before


def test_whoever_takes_a_tables_place_is_shown_no_token(friends):
    host = friends.host("battleships", "easy", "guest", fleet="small")
    waiting = friends.guest(host)
    host.start(1)
    friends.until(lambda: waiting.table)
    friends.send_away(host)
    heard = []

    def listen(wire):
        with suppress(ConnectionClosed):
            heard.append(json.loads(wire.recv()))
            wire.send('{"type": "closed"}')

    with serving(listen, host.plan.port):
        friends.until(lambda: waiting.is_elsewhere)
        assert heard == []
        friends.guest(host)
    assert [greeting["tokens"] for greeting in heard] == [[]]
    host = continued(friends, host)
    friends.until(lambda: not waiting.is_cut)


def test_a_table_and_a_ticket_from_before_tls_find_each_other(friends):
    host = all_gone(friends, ["Bo", "Cy"], computer=None)
    friends.send_away(host)
    (host.plan.folder(friends.home("Ada")) / "table.pem").unlink()
    [ticket] = (friends.home("Cy").folders.saves / "joined").iterdir()
    ticket.write_bytes(b"")
    assert friends.guest(continued(friends, host), "Cy").lobby.seat == 1


@pytest.mark.parametrize("since", ["lobby", "restart", "another game and code"])
@pytest.mark.slow
def test_a_guest_who_missed_the_end_gets_the_result_and_the_replay(friends, since):
    host = friends.host("battleships", "easy", "guest", fleet="small")
    guest = friends.guest(host)
    host.start(1)
    friends.send_away(guest)  # before it has seen the match
    host.stand_in(1, "hard")
    friends.until(lambda: not host.is_playing)
    outcome = host.referee.match.outcome
    if since == "lobby":
        host.to_lobby()
    else:
        friends.send_away(host)
        host = friends.host("battleships" if since == "restart" else "hangman", "easy", "guest")
    back = friends.guest(host, **({"code": "OLD"} if "code" in since else {}))
    friends.until(lambda: back.has_record)
    assert back.table.outcome == outcome
    assert [
        replay_store.summary_of(path).outcome for path in replay_store.kept(friends.home("Bo"))
    ] == [outcome]
    friends.until(lambda: host.seat_statuses[1].is_here or back.failure)
    assert (back.failure is None) == ("code" not in since)


def test_a_result_that_was_seen_does_not_come_again(friends):
    host = friends.host("battleships", "easy", "guest", fleet="small")
    guest = friends.guest(host, bot="hard")
    host.start(1)
    friends.until(lambda: guest.has_record)
    friends.send_away(host)
    friends.send_away(guest)
    host = friends.host("battleships", "easy", "guest")
    assert (friends.guest(host).table, host.seat_statuses[1].is_here) == (None, True)


def test_moves_that_change_nothing_are_limited(friends):
    host = friends.host("words", "guest", "easy", rules="quick")
    guest = friends.guest(host)
    host.start(1)
    friends.until(lambda: guest.table)
    for _ in range(10):
        while guest.table.poll(0):
            pass
        guest.table.play(AskForHint())
        friends.until(lambda: not guest.awaits_answer)
    assert len(host.referee.match.log) == 1 + referee.MOST_IDLE
    friends.let_play(guest, "easy")
    friends.until(lambda: host.referee.moves[1])


def test_with_wait_a_bot_takes_over_from_a_silent_guest(friends, monkeypatch):
    monkeypatch.setattr(headless, "LEAST_MOVE_SECONDS", 0)
    host = friends.host("battleships", "easy", "guest", fleet="small")
    with dial(host.plan.port, max_queue=None) as wire:
        wire.send(hello())
        assert len(headless.host_to_the_end(host, 1, 0.1, print).winners) == 1
        assert (host.seat_statuses[1].is_here, host.seat_statuses[1].bot) == (True, "normal")


def test_the_events_of_a_long_match_come_in_parts(friends, monkeypatch):
    monkeypatch.setattr(referee, "_EVENT_LENGTH", 300)
    host = friends.host("battleships", "easy", "guest", fleet="small")
    guest = friends.guest(host)
    host.start(1)
    friends.send_away(guest)
    host.stand_in(1, "hard")
    friends.until(lambda: not host.is_playing)
    back = friends.guest(host)
    friends.until(lambda: back.has_record)
    assert back.table.waiting
    while back.table.poll(0):
        pass
    assert back.table.history() == host.referee.match.history(1)
