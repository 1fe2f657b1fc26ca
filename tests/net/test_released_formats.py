"""What the first release with network play stored and said. Never change a sample; add one."""

import json
import shutil
import sqlite3
from contextlib import closing, suppress
from dataclasses import replace
from types import SimpleNamespace

import pytest
from websockets.exceptions import ConnectionClosed

from spacewar_arcade.content import media
from spacewar_arcade.content.library import Library
from spacewar_arcade.engine import replay_store, replays
from spacewar_arcade.games.registry import GAMES, TURN_GAMES
from spacewar_arcade.net import rule_packs
from spacewar_arcade.net.hosting import seating
from spacewar_arcade.net.hosting.host import Host
from spacewar_arcade.net.invitations import is_invitation, read_invitation
from spacewar_arcade.net.joining import served_matches, usual_server
from spacewar_arcade.net.joining.guest import Guest
from spacewar_arcade.net.settings import network
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import InputError
from tests.helpers import FIXTURES
from tests.net.wires import dial, hello, serving

V1 = FIXTURES / "network/v1"


@pytest.fixture
def v1(folder):
    shutil.copytree(V1, folder)
    return Home()


def test_version_1_settings_and_replays(v1):
    assert (network(v1).name, network(v1).port, v1.problems) == ("Ada", 5000, [])
    listed = {path: replay_store.summary_of(path) for path in replay_store.kept(v1)}
    assert {summary.game for summary in listed.values()} == set(TURN_GAMES)
    for path, summary in listed.items():
        replay = replays.load_replay(TURN_GAMES, path)
        assert (summary.names, replay.match.outcome) == (("", "Bo"), summary.outcome)


def test_a_version_1_table_continues_for_a_version_1_guest(v1, friends):
    plan = seating.load_seating(*seating.under_way(v1))
    plan.port = 0
    plan.give_local_seats_to("easy")
    friends.ends.append(host := Host(v1, Library(), GAMES[plan.game], plan, resume=True))
    match = host.referee.match
    with dial(plan.port) as wire:
        greeting = {"type": "hello", "protocol": 1, "code": "", "tokens": [plan.chairs[1].token]}
        wire.send(json.dumps(greeting))
        friends.until(
            lambda: host.seat_statuses[1].is_here and host.to_act == {1} and match.log[1:]
        )
        shot = {"kind": "fire", "cell": [6, 2]}
        wire.send(json.dumps({"type": "move", "match": match.id, "number": 1, "move": shot}))
        friends.until(lambda: host.referee.moves[1] == 2)
        assert json.loads(wire.recv())["type"] == "welcome"
    assert match.observe(1).target.shots == ((6, 2),)


@pytest.mark.parametrize("game", TURN_GAMES)
def test_a_version_1_host_is_understood(friends, game):
    def talk(wire):
        with suppress(ConnectionClosed):
            wire.recv()
            for line in (V1 / f"heard/{game}.jsonl").read_text("utf-8").splitlines():
                wire.send(line)
            wire.send('{"type": "closed"}')
            wire.recv()

    with serving(talk) as address:
        guest = friends.guest(SimpleNamespace(addresses=[address], plan=SimpleNamespace(code="A")))
        friends.until(lambda: guest.failure)
    assert (str(guest.failure), len(guest.table.waiting)) == (
        "The host has closed the table.",
        3,
    )


def test_a_version_2_ticket_collects_a_kept_result(friends):
    for computer in ("Ada", "Bo"):
        shutil.copytree(FIXTURES / "network/v2/saves", friends.home(computer).folders.saves)
    guest = friends.guest(friends.host("hangman", "local", "guest"))
    friends.until(lambda: guest.has_record)
    assert (guest.game.id, guest.table.outcome.winners) == ("battleships", (1,))


@pytest.mark.parametrize(("game", "answer"), [("spacewar", "refused"), ("hangman", "welcome")])
def test_a_guest_of_that_release_is_turned_away_only_from_what_it_cannot_read(
    friends, game, answer
):
    host = friends.host(game, "easy", "guest")
    with dial(host.plan.port) as wire:
        wire.send(hello(games=list(TURN_GAMES)))
        friends.until(lambda: host.tick(timeout=1))
        assert json.loads(wire.recv())["type"] == answer


@pytest.mark.slow
def test_a_servers_version_1_database_and_a_seat_at_it_open_whole(friends):
    samples = FIXTURES / "network/server-v1"
    folder = friends.home("server").folders.data / "server"
    folder.mkdir(parents=True)
    with closing(sqlite3.connect(folder / "tables.db")) as database:
        database.executescript((samples / "tables.sql").read_text("utf-8"))
    server = friends.server()
    for name in ("Ada", "Bo"):
        home = friends.home(name)
        shutil.copytree(samples / name, home.folders.saves / "served")
        for served in served_matches.held(home):
            # The sample has no certificate, so that it holds no private key.
            ticket = replace(served.ticket, pin=server.fingerprint)
            served = served_matches.keep(home, served, ticket=ticket, address=server.addresses[0])
            guest = Guest(home, Library(), TURN_GAMES, served.address, served.code, served=served)
            friends.ends.append(guest)
            friends.until(lambda guest=guest: guest.table)
            assert (guest.position.match, guest.position.moves > 0) == (served.match, True)
            friends.let_play(guest, "hard")
    guests = list(friends.bots)
    assert {guest.game.id for guest in guests} == set(TURN_GAMES)
    friends.until(lambda: all(guest.has_record for guest in guests), 240)


def test_the_server_that_a_release_remembered_is_read(home):
    folder = home.folders.saves / "joined"
    folder.mkdir(parents=True)
    shutil.copy(FIXTURES / "network/server-v1/server.json", folder)
    server = usual_server.read(home)
    assert (str(server.address), server.code) == ("games.example:4000", "OPENSESAME")


def test_version_1_invitations_are_read_and_written_as_they_were():
    lines = (FIXTURES / "typed/invitations.txt").read_text("utf-8").splitlines()[:3]
    invitations = [read_invitation(line) for line in lines]
    assert [(str(address), code) for address, code, _fingerprint in invitations] == [
        ("192.0.2.20:47474", "K7M2P"),
        ("[2001:db8::1]:4000", "OPEN SESAME"),
        ("games.example:443", ""),
    ]
    assert {invitation.fingerprint for invitation in invitations} == {"0123456789abcdef" * 2}
    assert str(invitations[0]) == lines[0]


@pytest.mark.parametrize("later", ["spacewar2://anything", "Come: SPACEWAR\n10://a:1/B#c, now"])
def test_an_invitation_of_a_later_version_asks_for_a_newer_release(later):
    assert is_invitation(later)
    with pytest.raises(InputError, match="needs a newer release"):
        read_invitation(later)
    beside_it = f"{later} or spacewar://192.0.2.20:47474/K7M2P#{'0' * 32}"
    assert read_invitation(beside_it).code == "K7M2P"


def test_a_version_1_rule_pack_is_laid_out(tmp_path):
    part = json.loads((FIXTURES / "network/server-v1/rule-pack.jsonl").read_text("utf-8"))
    pack = rule_packs.unpacked(part["data"])
    rule_packs.lay_out(pack, tmp_path)
    assert (tmp_path / "themes/deep/theme.yaml").read_text("utf-8") == "name: Deep\n"
    assert pack.catalogs == {"de": (("themes/deep", "Deep", "Tiefe"),)}
    media.check_picture(tmp_path / "themes/deep/boat.png")
    media.check_sound(tmp_path / "themes/deep/sounds/PING.WAV")
