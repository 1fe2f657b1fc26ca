"""`serve`, `host --server` and `join` as separate processes, and a server under ill treatment."""

import asyncio
import json
import re
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from spacewar_arcade.cli.network import serve
from spacewar_arcade.games.registry import TURN_GAMES
from spacewar_arcade.net.certificates import fingerprint_of_pem, new_certificate
from tests.helpers import ROOT
from tests.net.test_processes import OPTIONS, SECRETS, SEED, replay, result
from tests.net.wires import Relay, free_port, wait_for
from tests.support import fuzz_the_server, kill_the_server
from tests.support.friends import SERVER_CODE
from tests.support.mock_guests import start_server

pytestmark = pytest.mark.slow


def log_of(home):
    return (home / "server.log").read_text("utf-8")


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    """A server's home and its port. It must stop cleanly, and must have logged no secret."""
    home = tmp_path_factory.mktemp("server")
    port = free_port()
    server = start_server(home, port)
    wait_for(lambda: "Invitation" in log_of(home))
    yield home, port
    server.terminate()
    assert server.wait() == 0 or sys.platform == "win32"
    assert not re.search(f"{SERVER_CODE}|SESAME|Ada|ERROR|Traceback", log_of(home))


def open_table(start, game, server, *more):
    place = ["--server", server, "--server-code", SERVER_CODE.lower(), "--name", "Ada"]
    return start("host", game, *place, "--bot", "hard", *OPTIONS[game], *more)


@pytest.mark.parametrize("game", TURN_GAMES)
def test_an_opener_is_told_no_more_than_any_guest_and_cannot_choose_the_luck(
    start, served, tmp_path, game
):
    _home, port = served
    code = f"sesame-{game}"
    with Relay(port) as relay:
        seats = ["--seats", "guest,local", "--code", code, "--seed", SEED]
        opener = open_table(start, game, relay.address, *seats)
        bot = "classic" if game == "spacewar" else "hard"
        wait_for(lambda: any(message["type"] == "welcome" for message in list(relay.heard)))
        guest = start("join", f"127.0.0.1:{port}", "--code", code, "--bot", bot)
        assert result(opener) | {"seat": 0} == result(guest)
    match = replay(tmp_path / "host").match
    assert (match.seed != SEED, match.log) == (True, replay(tmp_path / "join").match.log)
    end = next(n for n, message in enumerate(relay.heard) if message.get("outcome"))
    before = relay.heard[:end]
    keys = "seed|bag|orders|used" + "|runs" * (game != "spacewar")
    text = json.dumps(before)
    assert not re.search(rf'{match.seed}|"({keys})":|{re.escape(ROOT.name)}/', text)
    assert len(set(re.findall('"token": "(.*?)"', text))) == 1
    positions = [message for message in before if message["type"] == "position"]
    hidden = []
    for position in positions:
        events = [event for of_move in position["events"] for event in of_move]
        hidden += SECRETS[game](position["observation"], events)
    assert positions
    assert not any(hidden)


def test_the_invitations_that_are_printed_lead_to_the_table_and_wait_seats_a_bot(start, served):
    home, _port = served
    server = re.search(r"spacewar://\S+", log_of(home))[0]
    opener = open_table(start, "battleships", server, "--wait", 0)
    while "Invitation" not in (line := opener.stderr.readline()):
        assert line
    port = served[1]
    with Relay(port, lambda message: message["type"] == "move") as relay:
        silent = start(
            "join", relay.address, "--code", re.search(r"/(\w{10})#", line)[1], "--bot", "easy"
        )
        assert len(result(opener)["winners"]) == 1
        silent.kill()
    opener = open_table(start, "battleships", server)
    while "Invitation" not in (line := opener.stderr.readline()):
        assert line
    assert result(start("join", line.split()[-1], "--bot", "hard"))["seat"] == 1


def test_a_running_server_is_backed_up_whole_and_no_file_is_overwritten(run, served, tmp_path):
    flags = ["serve", "--data", served[0] / "server", "--backup", tmp_path / "copy.db"]
    assert run(*flags)[0] == 0
    with closing(sqlite3.connect(tmp_path / "copy.db")) as copy:
        assert copy.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert copy.execute(
            "SELECT count(*) FROM server WHERE name = 'certificate'"
        ).fetchone() == (1,)
    assert run(*flags)[0] == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_certificate_and_its_key_are_read_as_windows_saves_them(tmp_path, encoding):
    pem = new_certificate()
    key, certificate = re.findall("-----BEGIN.*?END[A-Z ]+-----", pem.decode(), re.S)
    for name, text in (("key.pem", key), ("chain.pem", certificate)):
        (tmp_path / name).write_text(text, encoding, newline="\r\n")
    read = serve._read_certificate(tmp_path / "chain.pem", tmp_path / "key.pem")
    assert fingerprint_of_pem(read) == fingerprint_of_pem(pem)


def test_a_server_needs_no_window_library():
    program = (
        "import sys; from spacewar_arcade.cli.commands import build;"
        "from spacewar_arcade.games.registry import TURN_GAMES; dict(TURN_GAMES);"
        "import spacewar_arcade.net.serving.service;"
        "sys.exit(bool({'arcade', 'pyglet', 'zeroconf'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=False).returncode == 0


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["serve"], 2, "--code"),
        (["serve", "--code", "A", "--key", "README.md"], 2, "--certificate"),
        (["serve", "--code", "A", "--certificate", ROOT / "README.md"], 1, "PEM certificate"),
        (["host", "words", "--server", "127.0.0.1"], 2, "--server-code"),
        (["host", "words", "--days", "3"], 2, "--server"),
        (
            ["host", "words", "--server", "127.0.0.1", "--server-code", "A", "--port", 1],
            2,
            "--port",
        ),
        (
            [
                "host",
                "hangman",
                "--server",
                "127.0.0.1",
                "--server-code",
                "A",
                "--words",
                "a/b.txt",
            ],
            1,
            "own word lists",
        ),
        (["join", "127.0.0.1"], 2, "--code"),
    ],
)
def test_bad_flags_are_told_before_any_socket_is_made(run, monkeypatch, arguments, status, words):
    monkeypatch.delattr("socket.create_server")
    monkeypatch.delattr("socket.create_connection")
    code, _out, errors = run(*arguments)
    assert (code, words in errors) == (status, True)


def test_no_answered_move_is_lost_or_doubled_when_the_server_is_killed(tmp_path):
    counts = asyncio.run(kill_the_server.trial(tmp_path, kills=3))
    assert counts["answered moves"] > counts["kills"] == 3


def test_a_mock_guest_that_mangles_its_messages_harms_nobody(friends):
    counts = fuzz_the_server.trial(friends, calls=120, seed=1)
    assert counts["position"] > 0 < counts["illegal"]
