"""Discovery and play between computers that are network namespaces, with no way out."""

import json
import signal
import socket
import sys
import time
from contextlib import closing

import pytest

from spacewar_arcade.engine.replays import load_replay
from spacewar_arcade.games.registry import TURN_GAMES

pytestmark = pytest.mark.slow

CODE = "SESAME"
NEIGHBOURS = "tests.net.neighbours"


@pytest.fixture
def hub(tmp_path):
    if sys.platform != "linux":
        pytest.skip("Only Linux has network namespaces.")
    from tests.net.namespaces import Hub, NoNamespacesError

    with closing(Hub(tmp_path)) as hub:
        try:
            hub.computer("probe", "10.7.0.1/24")
        except NoNamespacesError as error:
            pytest.skip(f"Network namespaces cannot be made here: {error}")
        yield hub


def said(process, start):
    """Waits for the program's next line that starts so, and returns the rest of it."""
    before = []
    for line in process.stdout:
        if line.startswith(start):
            return line.removeprefix(start).strip()
        before.append(line)
    pytest.fail(f"It ended without saying {start!r}:\n{''.join(before)}")


def result_of(process):
    said(process, "{")
    return json.loads("{" + process.stdout.read())


def go_on(process):
    print(file=process.stdin, flush=True)


def host(computer, game, *flags, **switch):
    flags = ("--code", CODE, "--name", "Adalind", "--bot", "hard", "--json", *flags)
    return computer.start("spacewar_arcade", "host", game, *flags, **switch)


def look_from(computer):
    watcher = computer.start(NEIGHBOURS, "look")
    assert said(watcher, "tables:") == "none"
    return watcher


def moves_kept_on(computer):
    [path] = (computer.home / "replays").iterdir()
    return [(entry.seat, entry.move) for entry in load_replay(TURN_GAMES, path).match.log]


def test_three_computers_find_a_table_and_finish_a_match_over_a_bad_network(hub, display):
    hub.delay = 0.150  # each way
    hub.loss = 0.02
    ada, bo, cy = (hub.computer(f"home-{number}", f"10.7.1.{number}/24") for number in (1, 2, 3))
    rules = ("--seats", "local,guest,guest", "--words", "animals", "--rounds", 2, "--seed", 1)
    table = host(ada, "hangman", *rules)
    window = bo.start(NEIGHBOURS, "play_in_the_window", CODE.lower())
    watcher = look_from(cy)
    game, address = said(watcher, "tables:").split()
    assert (game, address) == ("hangman", "10.7.1.1:47474")
    guest = cy.start("spacewar_arcade", "join", address, "--code", CODE, "--bot", "easy", "--json")

    assert said(window, "launcher:") == "zeroconf not loaded"
    assert not bo.cables[0].mdns
    go_on(window)
    assert said(window, "picked:") == f"nearby-{address}"
    said(window, "playing")
    assert said(watcher, "tables:") == "none"  # A full table is not announced.
    questions = len(bo.cables[0].mdns)

    bo.cables[0].is_cut = True
    go_on(window)
    assert said(window, "dialog:") == "ReconnectingDialog"
    bo.cables[0].is_cut = False

    scores = json.loads(said(window, "scores:"))
    for process in (table, guest):
        assert result_of(process)["scores"] == scores
    assert [process.wait() for process in (table, window, guest)] == [0, 0, 0]
    moves = moves_kept_on(ada)
    assert moves == moves_kept_on(bo) == moves_kept_on(cy)
    assert {seat for seat, _move in moves} >= {0, 1, 2}
    assert len(bo.cables[0].mdns) == questions > 0  # Once seated, it has stopped asking.
    assert hub.lost > 0
    announced = b"".join(ada.cables[0].mdns).lower()
    assert b"game=hangman" in announced
    for secret in (CODE, "Adalind", f"{socket.gethostname()}\x05local"):
        assert secret.lower().encode() not in announced


def test_a_table_is_announced_only_where_it_listens(hub):
    ada = hub.computer("ada", "10.7.1.1/24", "10.7.2.1/24")
    at_home = hub.computer("home", "10.7.1.2/24")
    at_cafe = hub.computer("cafe", "10.7.2.2/24")
    home_list = look_from(at_home)
    cafe_list = look_from(at_cafe)

    one = host(ada, "hangman", "--bind", "10.7.1.1", "--port", 5001)
    assert said(home_list, "tables:") == "hangman 10.7.1.1:5001"
    assert said(at_home.start(NEIGHBOURS, "ask", "10.7.1.1"), "answer:") == "yes"
    assert said(at_cafe.start(NEIGHBOURS, "ask", "10.7.2.1"), "answer:") == "no"
    assert not ada.cables[1].mdns
    one.send_signal(signal.SIGINT)
    assert said(home_list, "tables:") == "none"

    everywhere = host(ada, "battleships", "--port", 5002)
    assert said(home_list, "tables:") == "battleships 10.7.1.1:5002"
    assert said(cafe_list, "tables:") == "battleships 10.7.2.1:5002"
    assert socket.inet_aton("10.7.1.1") not in b"".join(ada.cables[1].mdns)
    everywhere.kill()  # It says no goodbye, and is forgotten all the same.
    assert said(home_list, "tables:") == "none"


def test_loopback_the_switch_and_a_server_send_nothing(hub):
    ada = hub.computer("ada", "10.7.1.1/24")
    bo = hub.computer("bo", "10.7.1.2/24")
    server = ada.start(
        "spacewar_arcade", "serve", "--bind", "10.7.1.1", "--port", 5003, "--code", "OPENSESAME"
    )
    quiet = [
        host(ada, "hangman", "--bind", "127.0.0.1", "--port", 5001),
        host(ada, "battleships", "--port", 5002, discovery="off"),
    ]
    said(ada.start(NEIGHBOURS, "look", discovery="off"), "tables:")
    said(server, "")
    quiet.append(host(bo, "hangman", "--server", "10.7.1.1:5003", "--server-code", "OPENSESAME"))
    for table in quiet:
        said(table, "Guests join at")
    look_from(bo)
    while len(bo.cables[0].mdns) < 3:  # Its questions go unanswered.
        assert server.poll() is None
        time.sleep(0.1)
    assert not ada.cables[0].mdns
    assert b"game=" not in b"".join(bo.cables[0].mdns)


def test_only_a_known_game_at_a_neighbour_is_listed(hub):
    stranger = hub.computer("stranger", "10.7.1.1/24")
    said(stranger.start(NEIGHBOURS, "announce_nonsense"), "announced")
    watcher = look_from(hub.computer("bo", "10.7.1.2/24"))
    assert said(watcher, "tables:") == "hangman 10.7.1.1:4"
