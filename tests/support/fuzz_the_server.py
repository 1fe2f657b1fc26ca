"""A mock guest sends a server mangled messages, while two others play at a table of their own.

`python -m tests.support.fuzz_the_server --calls 5000`

Each call opens a table, joins one or asks about one, and then sends messages of which some are
mangled. The server must never fail, and must never tell the mock guest of the other table.
"""

import argparse
import base64
import json
import logging
import os
import ssl
import tempfile
import zlib
from collections import Counter
from contextlib import closing, suppress
from logging.handlers import BufferingHandler
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection

from spacewar_arcade.net.hosting import join_codes
from spacewar_arcade.net.serving.faults import LOG
from spacewar_arcade.net.serving.service import Service
from tests.helpers import ROOT
from tests.net.wires import dial
from tests.support.friends import SERVER_CODE, Friends
from tests.support.kill_the_server import TABLES
from tests.support.mangling import mangled
from tests.support.mock_guests import move_for

_OWN_FILES = {
    "battleships": "rules/battleships/small.yaml",
    "words": "rules/words/quick.ini",
    "hangman": "rules/hangman/standard.yaml",
    "spacewar": "themes/pocket/theme.yaml",
}
_BYSTANDER = "Bystander"
_MESSAGES_A_CALL = 12


def _mangled_file(name: str, rng: Random) -> str:
    """Returns one of the game's own rule files, packed, with one word of it changed."""
    words = (ROOT / name).read_text("utf-8").split(" ")
    words[rng.randrange(len(words))] = rng.choice(["0", "-1", "1", "99", "1e9", "[", "null", ""])
    pack = json.dumps({"files": {name: " ".join(words)}})
    return base64.b64encode(zlib.compress(pack.encode())).decode()


class MockGuest:
    def __init__(self, friends: Friends, server: Service, seed: int) -> None:
        self.counts = Counter[str]()
        self._friends = friends
        self._server = server
        self._rng = Random(seed)
        self._seats: list[tuple[str, str]] = []  # a token, and its game
        self._codes: list[str] = []
        self._game = ""
        self._position: Any = None

    def _greeting(self) -> list[Any]:
        rng = self._rng
        if self._seats and rng.random() < 0.8:
            token, _game = rng.choice(self._seats[-6:])
            hello = {
                "type": "hello",
                "protocol": 1,
                "code": "",
                "tokens": [token],
                "resuming": True,
            }
            newcomer = {
                "type": "hello",
                "protocol": 1,
                "code": rng.choice(self._codes[-3:]),
                "name": "M",
            }
            ask = {
                "type": "ask",
                "protocol": 1,
                "tokens": [token],
                "giving_up": [token] * (rng.random() < 0.3),
            }
            return [rng.choice([hello] * 5 + [newcomer] * 2 + [ask])]
        game = rng.choice(list(TABLES))
        self._codes.append(f"T{len(self._codes)}")
        parts = [{"type": "part", "data": _mangled_file(_OWN_FILES[game], rng)}] * rng.randrange(2)
        opponent = rng.choice([{"occupant": "guest"}, {"occupant": "bot", "bot": "easy"}])
        seats = [{"occupant": "local", "pick": "", "side": 0}, opponent]
        table = {"game": game, "options": TABLES[game], "seats": seats, "patience": 0.01}
        secrets = {
            "server_code": SERVER_CODE,
            "code": self._codes[-1],
            "token": rng.randbytes(16).hex(),
        }
        return [
            {"type": "open", "protocol": 1, "reads": 2, "parts": len(parts)} | table | secrets,
            *parts,
        ]

    def _next_message(self) -> Any:
        rng = self._rng
        position = self._position
        if position and position["seat"] in position["to_act"] and rng.random() < 0.8:
            move = move_for(self._game, position, rng)
            if rng.random() < 0.5:
                move = mangled(move, rng)
            return {
                "type": "move",
                "match": position["match"],
                "number": position["moves"],
                "move": move,
            }
        return rng.choice(
            [
                {"type": "ready"},
                {"type": "again"},
                {"type": "pick", "pick": "blink"},
                {"type": "say", "phrase": "oops"},
                {"type": "claim", "what": rng.choice(["win", "bot", "bot", "bot"])},
            ]
        )

    def _listen(self, wire: ClientConnection) -> None:
        """Lets the server work until it has nothing more to say."""
        quiet_rounds = 0

        def is_done() -> bool:
            nonlocal quiet_rounds
            try:
                text = wire.recv(0.001)
            except TimeoutError:
                # It may rightly stay silent, as when it waits for a part of the rules.
                quiet_rounds = 0 if self._server.is_working else quiet_rounds + 1
                return quiet_rounds > 4
            assert _BYSTANDER not in str(text)
            message = json.loads(text)
            self.counts[message.get("why") or message["type"]] += 1
            quiet_rounds = 0
            self._note(message)
            return False

        self._friends.until(is_done)

    def _note(self, message: Any) -> None:
        if message["type"] == "welcome":
            self._game = message["game"]
            if (message["token"], self._game) not in self._seats:
                self._seats.append((message["token"], self._game))
        elif message["type"] == "position":
            self._position = message

    def _send(self, wire: ClientConnection, message: Any, odds: float) -> None:
        if self._rng.random() < odds:
            message = mangled(message, self._rng)
        wire.send(json.dumps(message))
        self.counts["sent"] += 1

    def call(self) -> None:
        self._position = None
        with (
            suppress(WebSocketException, ConnectionError, ssl.SSLError),
            dial(self._server.addresses[0].port) as wire,
        ):
            for message in self._greeting():
                self._send(wire, message, odds=0.3)
            for _message in range(_MESSAGES_A_CALL):
                self._listen(wire)
                self._send(wire, self._next_message(), odds=0.1)


def trial(friends: Friends, calls: int, seed: int) -> Counter[str]:
    """The limits for one address are lifted, since all calls come from the same."""
    faults = BufferingHandler(capacity=10**6)
    faults.setLevel(logging.WARNING)
    LOG.addHandler(faults)
    try:
        with patch.object(join_codes, "GUESSES_EACH", 10**9):
            server = friends.server(each_address=10**6)
            ada = friends.open_at(server, "battleships", "local", "guest", name=_BYSTANDER)
            bo = friends.join_at(ada.invitation)
            mock = MockGuest(friends, server, seed)
            for _call in range(calls):
                mock.call()
            friends.let_play(ada, "hard")
            friends.let_play(bo, "hard")
            friends.until(lambda: ada.has_record and bo.has_record, seconds=300)
    finally:
        LOG.removeHandler(faults)
    assert not faults.buffer, Counter(
        record.getMessage().split(": ", 1)[-1] for record in faults.buffer
    )
    return mock.counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, closing(Friends(Path(folder))) as friends:
        os.environ["SPACEWAR_ARCADE_HOME"] = folder
        print(dict(trial(friends, asked.calls, asked.seed).most_common()))


if __name__ == "__main__":
    main()
