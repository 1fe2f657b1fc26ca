"""Kills a server again and again in mid-play, and checks that no answered move is lost or doubled.

`python -m tests.support.kill_the_server --kills 200`

Two guests at each of several tables play as fast as they can, and ask for rematches. After a break
each sends its unanswered move again. A guest checks every position against what it was told before,
and the replay of every match against the moves that it was answered.
"""

import argparse
import asyncio
import json
import secrets
import socket
import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import WebSocketException

from tests.support.friends import LOOPBACK, SERVER_CODE
from tests.support.mock_guests import call, move_for, send, start_server, wait_until_up

TABLES = {
    "spacewar": {"theme": "pocket"},
    "words": {"rules": "quick"},
    "battleships": {"fleet": "small"},
    "hangman": {"words": "animals", "rounds": 2},
}
_LONG_LIFE_EVERY = 4  # Some servers must live long enough for a worker to start a match.


class CheckingGuest:
    def __init__(self, game: str, is_opener: bool, port: int, counts: Counter[str]) -> None:
        self._game = game
        self._is_opener = is_opener
        self._port = port
        self._counts = counts
        self._rng = Random(f"{game}/{is_opener}")
        self._token = ""
        self._opening_token = secrets.token_hex(16)
        self._match = ""
        self._checked = ""  # the id of the last match whose replay has been checked
        self._position: Any = None
        self._answered: list[Any] = []  # its own moves in this match
        self._unanswered: Any = None
        self._heard: list[Any] = []  # the events of each move

    async def play(self) -> None:
        while True:
            with suppress(OSError, WebSocketException):
                async with await call(self._port) as wire:
                    await self._greet(wire)
                    is_first = True
                    async for text in wire:
                        message = json.loads(text)
                        await self._hear(wire, message, is_first)
                        is_first = is_first and message["type"] != "position"
            await asyncio.sleep(0.05)

    async def _greet(self, wire: ClientConnection) -> None:
        common = {"protocol": 1, "code": self._game, "reads": 2}
        if self._is_opener and not self._token:
            seats = [{"occupant": "local"}, {"occupant": "guest"}]
            table = {"game": self._game, "seats": seats, "options": TABLES[self._game]}
            await send(
                wire, "open", server_code=SERVER_CODE, token=self._opening_token, **table, **common
            )
        else:
            tokens = [self._token] if self._token else []
            await send(wire, "hello", tokens=tokens, resuming=True, confirms=True, **common)

    async def _hear(self, wire: ClientConnection, message: Any, is_first: bool) -> None:
        kind = message["type"]
        if kind == "welcome":
            assert not self._match or message["token"] == self._token, "The seat was lost."
            self._token = message["token"]
            await send(wire, "ready")
        elif kind == "position":
            self._check(message)
            self._position = message
            # Only a new connection sends an unanswered move again.
            if self._unanswered is None or is_first:
                await self._move(wire)
        elif kind == "illegal":
            self._unanswered = None
            await self._move(wire)
        elif kind == "record":
            self._check_record(json.loads(message["text"])["match"])
            await send(wire, "again")
        else:
            is_early = kind == "refused" and not self._match  # Its table is not open yet.
            assert is_early or kind in ("waiting", "texts", "lobby"), message

    def _check(self, position: Any) -> None:
        if position["match"] != self._match:
            assert not self._match or self._checked == self._match, "A match has vanished."
            self._match = position["match"]
            self._answered = []
            self._unanswered = None
            self._heard = []
        if self._unanswered is not None and position["moves"] == len(self._answered) + 1:
            self._answered.append(self._unanswered)
            self._unanswered = None
            self._counts["answered moves"] += 1
        assert position["moves"] == len(self._answered), "A move was lost or doubled."
        heard = self._heard[: position["since"]] + position["events"]
        assert heard[: len(self._heard)] == self._heard, "The past has changed."
        self._heard = heard

    def _check_record(self, match: Any) -> None:
        seat = self._position["seat"]
        stored = [entry["move"] for entry in match["moves"] if entry["seat"] == seat]
        assert stored == self._answered, "The replay has other moves."
        if self._checked != match["id"] and self._is_opener:
            self._counts["finished matches"] += 1
        self._checked = match["id"]

    async def _move(self, wire: ClientConnection) -> None:
        position = self._position
        if position["seat"] not in position["to_act"]:
            return
        if self._unanswered is None:
            self._unanswered = move_for(self._game, position, self._rng)
        else:
            self._counts["moves sent again"] += 1
        number = len(self._answered)
        if number:  # An answered move is repeated too, as by a guest who has missed the answer.
            await send(wire, "move", match=self._match, number=number - 1, move=self._answered[-1])
            await asyncio.sleep(0.05)  # Such a move counts against the guest's rate.
        await send(wire, "move", match=self._match, number=number, move=self._unanswered)


async def _until_moves_are_made(counts: Counter[str], moves: int, seconds: float) -> None:
    wanted = counts["answered moves"] + moves
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while counts["answered moves"] < wanted:
                await asyncio.sleep(0.002)


async def _kill(home: Path, port: int, kills: int, counts: Counter[str]) -> None:
    """Only a kill that comes while moves are being answered is counted."""
    rng = Random(1)
    while counts["kills"] < kills:
        server = start_server(home, port)
        try:
            await wait_until_up(port)
            answered_before = counts["answered moves"]
            await _until_moves_are_made(counts, rng.randint(1, 8), seconds=60)
            assert counts["answered moves"] > answered_before, "The tables have stopped."
            is_long = counts["kills"] % _LONG_LIFE_EVERY == 0
            await asyncio.sleep(rng.uniform(0, 5 if is_long else 0.1))
        finally:
            server.kill()
            server.wait()
        counts["kills"] += 1


async def trial(home: Path, kills: int) -> Counter[str]:
    counts = Counter[str]()
    with socket.create_server((LOOPBACK, 0)) as probe:
        port = probe.getsockname()[1]
    guests = [
        CheckingGuest(game, opens, port, counts) for game in TABLES for opens in (True, False)
    ]
    async with asyncio.TaskGroup() as group:
        playing = [group.create_task(guest.play()) for guest in guests]
        await _kill(home, port, kills, counts)
        for task in playing:
            task.cancel()
    assert "ERROR" not in (home / "server.log").read_text("utf-8")
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    with tempfile.TemporaryDirectory() as home:
        print(dict(asyncio.run(trial(Path(home), parser.parse_args().kills))))


if __name__ == "__main__":
    main()
