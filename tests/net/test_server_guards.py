"""What a server turns away, and that one faulty table or peer harms no other."""

import base64
import json
import os
import signal
import socket
import sqlite3
import ssl
import time
import zlib
from contextlib import ExitStack, closing, contextmanager
from datetime import UTC, datetime, timedelta
from random import Random
from types import SimpleNamespace

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from spacewar_arcade.engine.bots import choice_of
from spacewar_arcade.games.registry import TURN_GAMES
from spacewar_arcade.net import certificates, limited_socket, rule_packs
from spacewar_arcade.net.addresses import Address
from spacewar_arcade.net.hosting import join_codes
from spacewar_arcade.net.hosting.fair_queue import FairQueue
from spacewar_arcade.net.hosting.referee import Referee
from spacewar_arcade.net.invitations import Invitation, read_invitation
from spacewar_arcade.net.serving import limits, tables_in_memory
from spacewar_arcade.net.serving.database import FILE_NAME, VERSION
from spacewar_arcade.net.serving.pool import JobFailed, Pool
from spacewar_arcade.storage.problems import InputError, ProblemError
from tests.net.test_server import QUICK, restarted, standings, under_way
from tests.net.test_table import move, seen_by
from tests.net.wires import dial, hello, replies
from tests.support.friends import CODE, LOOPBACK, SERVER_CODE, Friends

slow = pytest.mark.slow  # Such a test starts a worker process.


def opening(**changes):
    seats = [{"occupant": "local"}, {"occupant": "guest"}]
    table = {"game": "hangman", "seats": seats, "code": "MINE", "token": "a" * 32, "reads": 2}
    return {"type": "open", "protocol": 1, "server_code": SERVER_CODE} | table | changes


def packed(pack):
    return base64.b64encode(zlib.compress(json.dumps(pack).encode())).decode()


def answer_to(friends, server, *messages):
    """Returns the message with which the server hangs up."""
    with dial(server.addresses[0].port) as wire:
        for message in messages:
            wire.send(json.dumps(message))
        return replies(wire, friends)[-1]


def test_only_the_servers_code_opens_a_table_and_guesses_at_it_are_limited(friends, server):
    whys = [
        answer_to(friends, server, opening(server_code=f"GUESS{number}"))["why"]
        for number in range(join_codes.GUESSES_EACH)
    ]
    assert set(whys) == {"wrong-server-code"}
    assert answer_to(friends, server, opening())["why"] == "too-many-guesses"
    assert server.database.table_count == 0


def test_a_players_own_table_is_no_server(friends):
    host = friends.host("hangman", "local", "guest")
    assert "no server" in str(friends.open_at(host, "hangman", "local", "guest", name="Bo").failure)


@slow
def test_a_token_is_no_way_round_the_limit_on_guesses(friends, server):
    friends.open_at(server, "hangman", "local", "guest", code="SECRET")
    port = server.addresses[0].port
    with dial(port) as wire:
        wire.send(json.dumps(opening()))
        friends.until(lambda: server.database.table_count == 2)
    seated_at = []
    for code in [*(f"GUESS{number}" for number in range(join_codes.GUESSES_EACH)), "SECRET"]:
        with dial(port) as wire:
            wire.send(hello(code=code, tokens=["a" * 32], resuming=True))
            friends.until(lambda: server.tick(timeout=1))
            friends.until(lambda: not server.tick(timeout=0.05))
            seated_at.append(json.loads(wire.recv(5))["token"])
    assert set(seated_at) == {"a" * 32}


@slow
def test_the_servers_code_gives_no_seat_and_a_code_in_use_is_not_given_twice(friends, server):
    ada = friends.open_at(server, "hangman", "local", "guest")
    at_the_door = ada.invitation._replace(code=SERVER_CODE)
    assert "code is wrong" in str(friends.join_at(at_the_door).failure)
    again = friends.open_at(server, "hangman", "local", "guest", name="Cy")
    assert "has this code already" in str(again.failure)


@slow
@pytest.mark.parametrize(
    ("changes", "pack", "words"),
    [
        ({"options": {"words": "SECRET_FILE"}}, None, "its own word lists"),
        ({"options": {"words": "../server/tables.db"}}, None, "its own word lists"),
        ({"options": {"words": "pyproject.toml"}}, None, "there is no file or word list"),
        ({"options": {"rounds": 10**9}}, None, "rounds"),
        ({"seats": [{"occupant": "local"}]}, None, "at least two"),
        ({"seats": [{"occupant": "guest"}] * 2}, None, "exactly one seat"),
        (
            {"seats": [{"occupant": "local"}, {"occupant": "bot", "bot": "os:system"}]},
            None,
            "no bot",
        ),
        ({}, {"files": {"rules/../../x.yaml": ""}}, "outside the content"),
        ({}, {"files": {"/tmp/x.yaml": ""}}, "outside the content"),
        ({}, {"files": {"rules/x.py": ""}}, "damaged"),
        ({}, {"media": ["assets/wordlists/english.txt"]}, "outside the content"),
        ({}, {"files": {"rules/hangman/standard.yaml": "a: [1"}}, "standard.yaml:1"),
        ({}, {"files": {"rules/hangman/standard.yaml": "#" * 600_000}}, "standard.yaml:1"),
        ({}, {"files": {"rules/x.yaml": " " * rule_packs.MOST_BYTES}}, "too large"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_rules_that_reach_outside_or_past_a_limit_are_refused(
    shared_server, tmp_path, changes, pack, words
):
    friends, server = shared_server
    secret = tmp_path / "secret.txt"
    secret.write_text("password\n", "utf-8")
    changes = json.loads(json.dumps(changes).replace("SECRET_FILE", secret.as_posix()))
    parts = [{"type": "part", "data": packed(pack)}] if pack else []
    refusal = answer_to(friends, server, opening(parts=len(parts), **changes), *parts)
    assert (refusal["why"], words in json.dumps(refusal, ensure_ascii=False)) == ("bad-rules", True)
    assert server.database.table_count == 0


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    """One worker serves all the refusals, which leave nothing behind."""
    folder = tmp_path_factory.mktemp("shared")
    with pytest.MonkeyPatch.context() as patch, closing(Friends(folder)) as friends:
        patch.setenv("SPACEWAR_ARCADE_HOME", str(folder / "server"))
        yield friends, friends.server()


@slow
@pytest.mark.parametrize("limit", [{"each_address": 2}, {"tables": 2}])
def test_tables_are_limited_for_an_address_and_in_all(friends, limit):
    server = friends.server(**limit)
    failures = []
    for code in "ABC":
        opener = friends.open_at(server, "battleships", "local", "guest", code=code)
        failures.append(opener.failure)
        friends.send_away(opener)
    assert (failures[:2], "no room" in str(failures[2])) == ([None, None], True)


@slow
def test_a_full_store_refuses_moves_and_tables_and_loses_nothing(friends, server):
    ada, bo = under_way(friends, server)
    server = restarted(friends, server, storage_bytes=1000)
    friends.until(lambda: len(server.in_memory))
    move(friends, ada)
    assert "storage is full" in str(ada.table.take_refusal())
    assert "no room" in str(friends.open_at(server, "hangman", "local", "guest", code="B").failure)
    server = restarted(friends, server)
    friends.let_play(ada, "hard")
    friends.let_play(bo, "hard")
    friends.until(lambda: ada.has_record)


@slow
def test_a_match_cannot_grow_without_end(friends, server, monkeypatch):
    ada, bo = under_way(friends, server)
    move(friends, ada)
    monkeypatch.setattr(limits, "MOST_MOVES", 1)
    move(friends, bo)
    assert "too long" in str(bo.table.take_refusal())


def test_connections_are_limited_for_an_address_before_any_handshake(friends):
    server = friends.server(each_address=3)
    with ExitStack() as stack:
        silent = [
            stack.enter_context(socket.create_connection(server.addresses[0])) for _ in range(4)
        ]
        silent[3].settimeout(3)
        assert silent[3].recv(1) == b""
        silent[0].close()
        time.sleep(0.2)
        assert (
            answer_to(friends, server, {"type": "ask", "protocol": 1, "tokens": []})["tables"] == []
        )


def test_a_household_with_many_ipv6_addresses_counts_once():
    origins = map(
        limited_socket.origin_of, ["2001:db8:1:2::5", "2001:db8:1:2:ffff::9", "2001:db8:1:3::5"]
    )
    assert len(set(origins)) == 2
    assert limited_socket.origin_of("::ffff:192.0.2.7") == limited_socket.origin_of("192.0.2.7")


def test_addresses_take_turns_and_one_that_has_had_its_share_of_work_waits():
    cut = []
    busy, quiet = (
        SimpleNamespace(origin=name, cut=lambda: cut.append(1)) for name in ("busy", "quiet")
    )
    waiting = FairQueue(share=0.25)
    for number in range(300):
        waiting.put(busy, number)
    waiting.put(quiet, "move")
    assert [waiting.take()[1] for _turn in range(3)] == [0, "move", 1]
    waiting.charge("busy", seconds=60)
    waiting.put(quiet, "next")
    assert (waiting.take()[1], waiting.take(), len(cut)) == ("next", None, 44)


@slow
@pytest.mark.parametrize("fault", ["raises", "hangs"])
def test_a_table_whose_rules_fail_harms_no_other(friends, server, monkeypatch, caplog, fault):
    if fault == "hangs" and not hasattr(signal, "setitimer"):
        pytest.skip("This system has no timer that can interrupt a move.")
    ada, _bo = under_way(friends, server)
    cy = friends.open_at(
        server, "hangman", "local", "hard", name="Cy", code="B", **QUICK["hangman"]
    )

    def play(*_arguments):
        while fault == "hangs":
            pass
        raise KeyError("Ada's secret fleet")

    monkeypatch.setattr(limits, "MOVE_SECONDS", 0.2)
    monkeypatch.setattr(TURN_GAMES["battleships"].rules, "play", play)
    for _try in range(limits.MOST_OVERRUNS - 1):
        move(friends, ada)
        assert "cannot work this move out" in str(ada.table.take_refusal())
    assert (ada.position.moves, "secret" in caplog.text) == (0, False)
    if fault == "hangs":
        ada.table.play(choice_of(ada.game.bot("easy"), seen_by(ada), Random(1)))
        friends.until(lambda: ada.failure)
    monkeypatch.setattr(limits, "MOVE_SECONDS", 10)
    friends.let_play(cy, "hard")
    friends.until(lambda: cy.has_record)


@slow
def test_a_move_that_cannot_be_stored_is_not_answered_and_is_made_once_later(
    friends, server, monkeypatch
):
    monkeypatch.setattr(tables_in_memory, "_REST_AFTER_A_FAULT", 0)
    ada, _bo = under_way(friends, server)
    failing = "BEFORE UPDATE OF moved_at ON tables BEGIN SELECT RAISE(FAIL, 'disk full'); END"
    server.database.rows(f"CREATE TEMP TRIGGER full {failing}")
    ada.table.play(choice_of(ada.game.bot("easy"), seen_by(ada), Random(1)))
    friends.until(lambda: ada.lost_at)
    assert (ada.position.moves, server.database.rows("SELECT * FROM moves")) == (0, [])
    server.database.rows("DROP TRIGGER full")
    friends.until(lambda: not ada.awaits_answer)
    assert (ada.position.moves, server.database.value("SELECT count(*) FROM moves")) == (1, 1)


@slow
def test_no_answer_goes_out_before_the_disk_has_the_move(friends, server, monkeypatch):
    ada, _bo = under_way(friends, server)

    def flush():
        if server.database.value("SELECT count(*) FROM moves"):
            raise sqlite3.OperationalError("disk I/O error")

    with monkeypatch.context() as patch:
        patch.setattr(server.database, "flush", flush)
        ada.table.play(choice_of(ada.game.bot("easy"), seen_by(ada), Random(1)))
        friends.until(lambda: ada.lost_at)
        assert ada.position.moves == 0
    friends.until(lambda: not ada.awaits_answer)
    assert (ada.position.moves, server.database.value("SELECT count(*) FROM moves")) == (1, 1)


@slow
@pytest.mark.parametrize(
    "damage", ["UPDATE tables SET seating = '{'", "UPDATE parts SET packed = x'00'"]
)
def test_a_damaged_table_harms_no_other(friends, server, damage):
    friends.send_away(friends.open_at(server, "battleships", "local", "guest"))
    friends.until(lambda: len(server.in_memory) == 0)
    server.database.rows(damage)
    with dial(server.addresses[0].port) as wire:
        wire.send(hello())
        assert replies(wire, friends) == []
    friends.open_at(server, "hangman", "local", "guest", code="B")
    assert standings(friends, "Ada") == ["waiting", "waiting"]


def finished(pool, job):
    deadline = time.monotonic() + 60
    while not job.is_done and time.monotonic() < deadline:
        pool.tick()
        time.sleep(0.01)
    job.advance(0)
    return job.result


@slow
def test_a_job_that_hangs_dies_or_raises_is_ended_and_the_next_is_done(monkeypatch):
    with closing_pool() as pool:
        assert finished(pool, pool.start("", os.getpid)) != os.getpid()
        with pytest.raises(JobFailed, match="ValueError") as failure:
            finished(pool, pool.start("", int, "a secret"))
        assert "secret" not in str(failure.value)
        with pytest.raises(JobFailed, match="died"):
            finished(pool, pool.start("", os._exit, 1))
        monkeypatch.setattr(limits, "JOB_SECONDS", 0.5)
        with pytest.raises(JobFailed, match="time ran out"):
            finished(pool, pool.start("", time.sleep, 600))
        monkeypatch.setattr(limits, "JOB_SECONDS", 60)
        assert finished(pool, pool.start("", abs, -3)) == 3


@slow
def test_one_openers_many_jobs_do_not_keep_anothers_waiting():
    with closing_pool() as pool:
        many = [pool.start("greedy", abs, -number) for number in range(50)]
        finished(pool, pool.start("modest", abs, -1))
        assert sum(job.is_done for job in many) == 1


@contextmanager
def closing_pool():
    pool = Pool(1)
    try:
        yield pool
    finally:
        pool.stop()


def test_two_servers_cannot_share_a_folder_and_a_newer_one_is_left_alone(friends, server):
    with pytest.raises(InputError, match="Another server"):
        friends.server()
    friends.send_away(server)
    path = friends.home("server").folders.data / "server" / FILE_NAME
    with closing(sqlite3.connect(path)) as newer:
        newer.execute(f"PRAGMA user_version = {VERSION + 1}")
    with pytest.raises(ProblemError, match="newer release"):
        friends.server()
    path.write_text("no database " * 100, "utf-8")
    with pytest.raises(ProblemError, match="damaged"):
        friends.server()


def test_an_invitation_is_shown_to_no_other_computer(friends, server):
    stranger = Invitation(server.addresses[0], CODE, "0" * 32)
    assert "Another computer" in str(friends.join_at(stranger).failure)


def _certificate(subject, key, signer_name, signer_key, extension):
    def name(text):
        return x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, text)])

    now = datetime.now(UTC)
    builder = x509.CertificateBuilder(
        name(signer_name), name(subject), key.public_key(), x509.random_serial_number()
    )
    builder = builder.not_valid_before(now - timedelta(1)).not_valid_after(now + timedelta(9))
    signed = builder.add_extension(extension, critical=True).sign(signer_key, hashes.SHA256())
    return signed.public_bytes(serialization.Encoding.PEM)


@slow
def test_a_seat_survives_the_renewal_of_a_real_certificate_but_not_a_forged_one(
    friends, monkeypatch
):
    authority = ec.generate_private_key(ec.SECP256R1())
    root = _certificate("Root", authority, "Root", authority, x509.BasicConstraints(True, None))

    def trusting_the_root():
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.load_verify_locations(cadata=root.decode())
        return context

    def issued():
        key = ec.generate_private_key(ec.SECP256R1())
        names = x509.SubjectAlternativeName([x509.DNSName("localhost")])
        secret = key.private_bytes(
            serialization.Encoding.PEM,
            serialization.PrivateFormat.PKCS8,
            serialization.NoEncryption(),
        )
        return _certificate("localhost", key, "Root", authority, names) + secret

    monkeypatch.setattr(certificates, "checking_context", trusting_the_root)
    server = friends.server(certificate=issued())
    port = server.addresses[0].port
    by_name = SimpleNamespace(addresses=[Address("localhost", port)])
    ada = friends.open_at(by_name, "hangman", "local", "guest", "guest")
    friends.send_away(ada)
    server = restarted(friends, server, certificate=issued())
    assert friends.join_at(ada.invitation).lobby.seat == 1
    friends.send_away(back := friends.come_back("Ada"))
    assert back.lobby.seat == 0
    restarted(friends, server)  # It now shows a certificate of its own making.
    assert "Another computer" in str(friends.come_back("Ada").failure)


def test_a_named_host_with_no_authority_behind_it_is_still_reached(friends):
    host = friends.host("hangman", "local", "guest")
    assert friends.guest(host, address=Address("localhost", host.plan.port)).lobby.seat == 1


INVITATION = Invitation(Address("den.example", 5000), "K7/M 2#É", "0123456789abcdef" * 2)


@pytest.mark.parametrize(
    "pasted",
    [
        "{}",
        "Play with me! {}. See you",
        "<{}>\r\n",
        str(INVITATION)[:30] + "\n  " + str(INVITATION)[30:],
        str(INVITATION).replace("spacewar", "Spacewar").replace("abcdef", "ABCDEF"),
    ],
)
def test_an_invitation_is_read_as_people_paste_it(pasted):
    assert read_invitation(pasted.replace("{}", str(INVITATION))) == INVITATION


def test_an_invitation_that_is_cut_short_is_not_taken_for_an_address():
    with pytest.raises(InputError, match="cut short"):
        read_invitation(str(INVITATION)[:-1])
    in_ipv6 = INVITATION._replace(address=Address("2001:db8::1", 9))
    assert read_invitation(str(in_ipv6)) == in_ipv6


@slow
def test_an_opening_that_is_abandoned_in_any_way_leaves_room_for_the_next(
    friends, server, monkeypatch
):
    monkeypatch.setattr(limits, "OPENINGS_AT_ONCE", 1)
    friends.open_at(server, "battleships", "local", "guest")
    for second in (hello(), json.dumps(opening()), '{"protocol": 2}'):
        with dial(server.addresses[0].port) as wire:
            wire.send(json.dumps(opening(parts=1)))
            wire.send(second)
            assert "welcome" not in [reply["type"] for reply in replies(wire, friends)]
    assert friends.open_at(server, "hangman", "local", "guest", code="B").failure is None


@slow
def test_a_bots_move_that_fails_is_tried_again_with_nobody_there(friends, server, monkeypatch):
    monkeypatch.setattr(tables_in_memory, "_REST_AFTER_A_FAULT", 0.1)
    failures = [JobFailed("its worker has died")] * 2
    bots_move = Referee.move_a_bot

    def failing_twice(*arguments):
        if failures:
            raise failures.pop()
        return bots_move(*arguments)

    monkeypatch.setattr(Referee, "move_a_bot", failing_twice)
    friends.send_away(friends.open_at(server, "hangman", "hard", "local", **QUICK["hangman"]))
    friends.until(lambda: server.database.row(1).to_act == {1})
    assert failures == []


def test_the_last_of_the_room_goes_to_addresses_that_have_little():
    with (
        limited_socket.LimitedSocket(
            LOOPBACK, 0, limited_socket.ConnectionLimits(in_all=10)
        ) as door,
        ExitStack() as stack,
    ):
        for _call in range(7):
            stack.enter_context(socket.create_connection(door.getsockname()))
            stack.enter_context(door.accept()[0])
        assert (door._has_room_for(LOOPBACK), door._has_room_for("192.0.2.7")) == (False, True)
