"""Whole matches between separate processes."""

import json
import re

import pytest

from spacewar_arcade.engine.replays import load_replay
from spacewar_arcade.games.registry import TURN_GAMES
from tests.helpers import ROOT
from tests.net.wires import Relay, free_port, wait_for

pytestmark = pytest.mark.slow

SEED = 918273645547
OPTIONS = {
    "spacewar": ["--race", "psiloth", "--bot", "classic"],  # it holds fire at times, and cloaks
    "battleships": ["--fleet", "small"],
    "hangman": ["--words", "animals", "--rounds", "2"],
    "words": ["--rules", "quick"],
}


def host(start, game, port, *more):
    place = ["--bind", "127.0.0.1", "--port", port, "--code", "sesame"]
    process = start("host", game, *place, "--bot", "hard", "--seed", SEED, *OPTIONS[game], *more)
    while "Guests join at" not in (line := process.stderr.readline()):
        assert line, "the host has ended"
    return process


def join(start, relay):
    return start("join", relay.address, "--code", "SESAME", "--bot", "easy", "--seed", 2)


def result(process):
    out, errors = process.communicate(timeout=120)
    assert process.returncode == 0, errors
    return json.loads(out)


def replay(folder):
    [path] = (folder / "replays").iterdir()
    return load_replay(TURN_GAMES, path)


def moves(match, seat):
    return [entry.move for entry in match.log if entry.seat == seat]


def spacewar_secrets(seen, events):
    other = seen["ships"][0]
    if other["cloaked"] and other["shields"] >= 0 and seen["ships"][1]["shields"] >= 0:
        yield other["position"]
    for flight in (turn["flights"][0] for turn in events):
        if flight["cloaked"]:
            yield flight["end"] or flight["heading"]


def battleships_secrets(seen, events):
    yield seen["layouts"][0]
    yield from (event.get("layout") for event in events if event.get("seat") == 0)


def hangman_secrets(seen, events):
    board = seen["board"]
    if None in board["pattern"] and len(board["wrong"]) < board["limit"]:
        yield board["word"] or board["hint"]
    yield seen["vocabulary"] != sorted(seen["vocabulary"])


def words_secrets(seen, events):
    yield seen["racks"][0]
    yield from (t["rack"] or t["returned"] for t in (*seen["turns"], *events) if t["seat"] == 0)


SECRETS = {
    "spacewar": spacewar_secrets,
    "battleships": battleships_secrets,
    "hangman": hangman_secrets,
    "words": words_secrets,
}


@pytest.mark.parametrize("game", TURN_GAMES)
def test_two_processes_play_and_the_guest_is_told_no_secret(start, tmp_path, game):
    port = free_port()
    with Relay(port) as relay:
        hosting = host(start, game, port)
        guest = result(join(start, relay))
        assert guest == result(hosting) | {"seat": 1}
    own, theirs = replay(tmp_path / "join").match, replay(tmp_path / "host").match
    assert (own.log, own.seed) == (theirs.log, SEED)
    assert (guest["scores"], guest["winners"]) == (
        list(own.outcome.scores),
        list(own.outcome.winners),
    )

    end = next(n for n, message in enumerate(relay.heard) if message.get("outcome"))
    before = relay.heard[:end]
    assert {message["type"] for message in before} == {"welcome", "texts", "lobby", "position"}
    text = json.dumps(before)
    keys = "seed|bag|orders|used" + "|runs" * (game != "spacewar")
    assert not re.search(rf'{SEED}|"({keys})":|{re.escape(ROOT.name)}/', text)
    hidden = [
        secret
        for message in before
        if message["type"] == "position"
        for secret in SECRETS[game](
            message["observation"], [event for own in message["events"] for event in own]
        )
    ]
    assert hidden
    assert not any(hidden)
    assert not any(m["observation"].get("order") for m in before if 1 in m.get("to_act", ()))


@pytest.mark.parametrize(
    "lost",
    [
        pytest.param(lambda m: m["type"] == "move" and m["number"] == 3, id="the move"),
        pytest.param(lambda m: m["type"] == "position" and m["moves"] == 4, id="its answer"),
    ],
)
def test_a_connection_is_cut_in_the_middle_of_a_turn_and_restored(start, tmp_path, lost):
    port = free_port()
    with Relay(port, lost) as relay:
        hosting, guest = host(start, "battleships", port), join(start, relay)
        while "Waiting for player 2" not in (line := hosting.stderr.readline()):
            assert line
        relay.mend()
        assert result(guest)["scores"] == result(hosting)["scores"]
    shots = moves(replay(tmp_path / "join").match, 1)
    assert len(shots) == len(set(shots)) > 10
    assert [m["type"] for m in relay.heard].count("welcome") == 2
    assert "illegal" not in [m["type"] for m in relay.heard]


def test_a_host_is_killed_and_continues_from_its_autosave(start, tmp_path):
    port = free_port()
    with Relay(port, lambda m: m["type"] == "move" and m["number"] == 2) as relay:
        hosting, guest = host(start, "spacewar", port), join(start, relay)
        wait_for(lambda: relay.is_broken)
        hosting.kill()
        hosting.wait()
        [saved] = (tmp_path / "host/saves/hosted").glob("*/match.json")
        before = json.loads(saved.read_text("utf-8"))["match"]
        relay.mend()
        hosting = host(start, "spacewar", port)
        assert result(guest)["scores"] == result(hosting)["scores"]
    [path] = (tmp_path / "join/replays").iterdir()
    after = json.loads(path.read_text("utf-8"))["match"]
    assert len(after["moves"]) > len(before["moves"]) >= 4
    assert (after["id"], after["moves"][: len(before["moves"])]) == (before["id"], before["moves"])
    assert not saved.exists()


def test_a_host_lets_a_bot_finish_for_a_guest_who_stays_away(start):
    port = free_port()
    with Relay(port, lambda m: m["type"] == "move" and m["number"] == 2) as relay:
        hosting = host(start, "battleships", port, "--wait", 0)
        join(start, relay)
        assert len(result(hosting)["winners"]) == 1
