"""Whom a table turns away, and what a guest will not take from a host."""

import json
import socket
from contextlib import ExitStack, suppress
from functools import reduce
from operator import getitem
from types import SimpleNamespace

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from spacewar_arcade.net import links
from spacewar_arcade.net.addresses import Address
from spacewar_arcade.net.hosting import join_codes
from tests.helpers import FIXTURES
from tests.net.wires import Relay, dial, free_port, hello, replies, serving
from tests.support.friends import CODE, LOOPBACK


@pytest.fixture
def host(friends):
    return friends.host("battleships", "easy", "guest", fleet="small")


def test_a_wrong_code_and_a_full_table(friends, host):
    assert "code is wrong" in str(friends.guest(host, code="AAAAA").failure)
    assert friends.guest(host, code=f" {CODE.lower()} ").failure is None
    assert str(friends.guest(host, "Cy").failure) == "The table is full."


def test_guesses_at_the_code_are_limited_for_a_while(friends, host, monkeypatch):
    for guess in range(join_codes.GUESSES_EACH):
        assert "code is wrong" in str(friends.guest(host, code=f"X{guess}").failure)
    assert "Too many" in str(friends.guest(host).failure)
    monkeypatch.setattr(join_codes, "GUESS_MEMORY_SECONDS", 0)
    assert friends.guest(host).failure is None


def test_many_addresses_share_a_limit():
    at_a_table, at_a_server = join_codes.GuessLimit(), join_codes.GuessLimit(in_all=None)
    for number in range(join_codes.GUESSES_IN_ALL):
        assert not at_a_table.is_reached_by("newcomer")
        at_a_table.note_wrong(f"guest {number}")
        at_a_server.note_wrong(f"guest {number}")
    assert (at_a_table.is_reached_by("newcomer"), at_a_server.is_reached_by("newcomer")) == (
        True,
        False,
    )


def test_a_guest_that_is_too_new_is_told_so_whatever_its_shape(friends, host):
    with dial(host.plan.port) as wire:
        wire.send(json.dumps({"type": "greeting", "protocol": 2}))
        assert [reply["why"] for reply in replies(wire, friends)] == ["too-new"]


def test_a_busy_port_and_an_unreachable_host(run, host):
    place = ["--bind", LOOPBACK, "--port", host.plan.port]
    code, out, _ = run("host", "hangman", *place, "--bot", "easy", "--json")
    assert code == 1
    assert f"Port {host.plan.port} is in use" in json.loads(out)["problems"][0]["message"]
    nowhere = f"{LOOPBACK}:{free_port()}"
    code, out, errors = run("join", nowhere, "--code", "A", "--bot", "easy", "--wait", 0)
    assert (code, out) == (1, "")
    assert f"Nobody answers at {nowhere}" in errors


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["host", "final-hope"], 2, "final-hope"),
        (["host", "words", "--json"], 2, "--bot"),
        (["host", "words", "--bot", "hrad"], 1, "hard"),
        (["host", "battleships", "--seats", "local,guest,guest"], 1, "2 players"),
        (["host", "words", "--code", " "], 1, "A code has"),
        (["join", "den:port", "--code", "A"], 1, "is no address"),
        (["join", LOOPBACK, "--code", "A", "--bot", "hrad"], 1, "hard"),
    ],
)
def test_bad_flags_are_told_before_anything_listens(run, monkeypatch, arguments, status, words):
    monkeypatch.delattr(socket, "create_server")
    monkeypatch.delattr(socket, "create_connection")
    code, _, errors = run(*arguments)
    assert (code, words in errors) == (status, True)


MALFORMED = {
    "not JSON": "{",
    "binary": b"{}",
    "a list": "[]",
    "unknown": '{"type": "cheat"}',
    "a missing field": '{"type": "move"}',
    "deep": "[" * 7000,
    "large": json.dumps({"type": "again", "more": "x" * links.GUEST_BYTES}),
    "a second hello": hello(),
    "no move of this game": '{"type": "move", "match": "MATCH", "number": 0, "move": [1]}',
}


@pytest.mark.parametrize("text", MALFORMED.values(), ids=MALFORMED)
@pytest.mark.slow
def test_a_malformed_guest_is_dropped_and_the_others_play_on(friends, text):
    host = friends.host("hangman", "guest", "guest", words="animals", rounds=1)
    good = friends.guest(host)
    with dial(host.plan.port) as wire:
        wire.send(hello())
        friends.until(lambda: not host.why_not_start)
        host.start(1)
        wire.send(text if isinstance(text, bytes) else text.replace("MATCH", host.table.match_id))
        replies(wire, friends)
    friends.until(lambda: not host.seat_statuses[1].is_here)
    host.stand_in(1, "hard")
    friends.let_play(good, "hard")
    friends.until(lambda: good.has_record)


def test_a_flood_is_dropped(friends, host):
    with dial(host.plan.port) as wire:
        wire.send(hello())
        friends.until(lambda: host.seat_statuses[1].is_here)
        with suppress(ConnectionClosed):
            for _ in range(50 * links.GUEST_RATE):
                wire.send('{"type": "pick", "pick": ""}')
        replies(wire, friends)
    friends.until(lambda: not host.seat_statuses[1].is_here)


def test_silent_peers_hold_nobody_up_and_are_dropped(friends, monkeypatch):
    monkeypatch.setattr(links, "TIMEOUT", 0.5)
    host = friends.host("battleships", "easy", "guest")
    with socket.create_connection(host.addresses[0]) as mute, dial(host.plan.port) as shy:
        assert friends.guest(host).failure is None
        assert replies(shy, friends) == []
        mute.settimeout(30)
        assert mute.recv(1) == b""


@pytest.mark.slow
def test_a_guest_that_stops_reading_is_dropped(friends, monkeypatch):
    monkeypatch.setattr(links, "TIMEOUT", 0.3)
    host = friends.host("hangman", "hard", "guest")
    with dial(host.plan.port, max_queue=1) as wire:
        wire.send(hello())
        friends.until(lambda: host.seat_statuses[1].is_here)
        host.start(1)
        friends.until(lambda: not host.seat_statuses[1].is_here)
    friends.until(lambda: host.to_act == {1})


def test_a_web_page_cannot_knock(host):
    with pytest.raises(InvalidStatus):
        dial(host.plan.port, origin="http://localhost")


def test_names_stay_text(friends, host):
    with dial(host.plan.port) as wire:
        wire.send(hello(name="\x1b[2J{x}\n<b>\u202e" + "y" * 99))
        friends.until(lambda: host.seat_statuses[1].is_here)
        assert host.seat_statuses[1].name == "[2J{x} <b> yyyyy"


def told(friends, messages):
    """A guest that has heard these messages from a host."""

    def talk(wire):
        with suppress(ConnectionClosed):
            wire.recv()
            for message in messages:
                wire.send(message if isinstance(message, str) else json.dumps(message))
            wire.recv()

    with serving(talk) as address:
        guest = friends.guest(SimpleNamespace(addresses=[address], plan=SimpleNamespace(code="A")))
        friends.until(lambda: guest.failure)
    return str(guest.failure)


def test_a_host_that_is_too_new_or_makes_no_sense(friends, host):
    with ExitStack() as stack:
        relay = stack.enter_context(Relay(host.plan.port))
        guest = friends.guest(host, address=relay.address)
        host.start(1)
        friends.until(lambda: guest.table)
        friends.send_away(guest)
    welcome, _, lobby, *_ = relay.heard
    position = next(message for message in relay.heard if message["type"] == "position")
    assert "closed" in told(friends, [welcome, lobby, position, {"type": "closed"}])
    assert "You need to update" in told(friends, [welcome | {"protocol": 2}])
    assert "“chess”" in told(friends, [welcome | {"game": "chess"}])
    for nonsense in (
        ["<html>"],
        [position],
        [welcome, lobby | {"seat": 5}],
        [welcome, lobby, position | {"to_act": [4]}],
        [welcome, lobby, position | {"observation": {}}],
        [welcome, lobby, position | {"since": 3}],
        [welcome, lobby, position, {"type": "record", "text": "{}"}],
    ):
        assert "makes no sense" in told(friends, nonsense)


def test_a_port_that_speaks_something_else_is_unreachable(friends, host, monkeypatch):
    monkeypatch.setattr(links, "TIMEOUT", 0.2)
    with socket.create_server((LOOPBACK, 0)) as deaf:
        guest = friends.guest(host, address=Address(*deaf.getsockname()))
    assert "Nobody answers" in str(guest.failure)


def heard_from(game):
    lines = (FIXTURES / f"network/v1/heard/{game}.jsonl").read_text("utf-8").splitlines()
    messages = list(map(json.loads, lines))
    first = next(n for n, message in enumerate(messages) if message["type"] == "position")
    return messages[:first], messages[first]


def test_records_of_other_matches_are_not_kept(friends):
    opening, position = heard_from("battleships")
    files = (FIXTURES / "network/v1/replays").iterdir()
    records = [{"type": "record", "text": path.read_text("utf-8")} for path in files]
    assert "closed" in told(friends, [*opening, *records, position, *records, {"type": "closed"}])
    assert not friends.home("Bo").folders.replays.exists()


@pytest.mark.parametrize(
    ("game", "keys", "value"),
    [
        ("words", ["racks"], []),
        ("words", ["racks"], ["", ""]),
        ("words", ["board", "rows"], ["..."]),
        ("words", ["setup", "rules", "values"], [1]),
        ("spacewar", ["ships", 0, "identity", "race"], "nobody"),
        ("spacewar", ["ships"], []),
        ("spacewar", ["ships", 1, "position", "at"], [99, 99]),
        ("battleships", ["charts"], []),
        ("battleships", ["charts", 0, "sea", 0], 10**6),
        ("hangman", ["standings"], []),
        ("hangman", ["board", "pattern"], []),
    ],
)
def test_a_well_typed_position_that_no_match_comes_to(friends, game, keys, value):
    opening, position = heard_from(game)
    reduce(getitem, keys[:-1], position["observation"])[keys[-1]] = value
    assert "makes no sense" in told(friends, [*opening, position, {"type": "closed"}])
