"""Measures a server with many waiting tables, while hundreds of players move at others.

The server runs with its default limits, and each player calls from a loopback address of its own,
which takes Linux. A player waits one to three seconds, and then makes the next move of a script.
A move's time runs from its sending to the reading of its answer, in this one process, which
shares the machine with the server.
"""

import argparse
import asyncio
import gc
import json
import math
import os
import socket
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import Any

import psutil
from websockets.asyncio.client import ClientConnection

from scripts.benchmarks.server_tables import Filler, Sample, ScriptedSeat
from spacewar_arcade.games.registry import TURN_GAMES
from tests.support.friends import LOOPBACK
from tests.support.mock_guests import call, send, start_server, wait_until_up

PLAYERS = 510  # A few are always between two tables.
THINKING = (1, 3)  # seconds
LONG_TABLES = 6
LONG_MOVES = 3000  # that those have behind them
BOT_TABLES = 12  # at which one player meets the game's usual bot
VISITS_A_SECOND = 3  # to a waiting table, by a player who makes a move and goes
SPARE_SECONDS = 60  # The players need moves for the time that it takes to connect them, too.
_MEGABYTE = 1_000_000


def _tables_in_a_row(
    filler: Filler, sample: Sample, kind: str, seconds: int
) -> list[Sequence[ScriptedSeat]]:
    """Returns each player's seats: one whose match ends goes on to the next table.

    The first match is under way already, so that not all end together.
    """
    moves = filler.rng.randrange(len(sample.made.match.log))
    tables = [filler.add(sample, kind, moves)]
    seconds_a_match = statistics.mean(THINKING) * len(sample.scripts[0])
    further = math.ceil((seconds + SPARE_SECONDS) / seconds_a_match)
    tables += [filler.add(sample, kind) for _table in range(further)]
    return list(zip(*tables, strict=True))


def fill(
    home: Path, waiting: int, players: int, seconds: int
) -> tuple[list[Sequence[ScriptedSeat]], list[ScriptedSeat]]:
    """Returns the seats of each player who stays connected, and one seat of each waiting table."""
    filler = Filler(home)
    samples = [(game, filler.sample(game)) for game in TURN_GAMES]
    with_bots = [(game, filler.sample(game, has_bot=True)) for game in TURN_GAMES]
    long_battle = filler.sample("spacewar", is_long=True)
    staying: list[Sequence[ScriptedSeat]] = []
    with filler.database.transaction():
        for _table in range(LONG_TABLES):
            seats = filler.add(long_battle, f"spacewar, after {LONG_MOVES} moves", LONG_MOVES)
            staying += [[seat] for seat in seats]
        for game, sample in islice(cycle(with_bots), BOT_TABLES):
            staying += _tables_in_a_row(filler, sample, game, seconds)
        for game, sample in islice(cycle(samples), (players - len(staying)) // 2):
            staying += _tables_in_a_row(filler, sample, game, seconds)
        in_turn = islice(cycle(samples), waiting)
        visitors = [
            filler.add(sample, "at a table that was waiting")[0] for _game, sample in in_turn
        ]
    filler.database.close()
    return staying, visitors


class Crowd:
    def __init__(self, port: int) -> None:
        self.times: dict[str, list[float]] = defaultdict(list)  # in milliseconds, by kind
        self.connected = 0
        self._port = port
        self._rng = Random(1)
        self._addresses = (f"127.1.{high}.{low}" for high in range(255) for low in range(1, 255))

    async def _sit(self, seat: ScriptedSeat) -> ClientConnection:
        wire = await call(self._port, next(self._addresses))
        as_our_guests_do = {"resuming": True, "remembers": True}
        await send(wire, "hello", protocol=1, code="", tokens=[seat.token], **as_our_guests_do)
        return wire

    async def _next_of(self, wire: ClientConnection, *kinds: str) -> Any:
        while (message := json.loads(await wire.recv()))["type"] not in kinds:
            pass
        return message

    async def _move(self, wire: ClientConnection, seat: ScriptedSeat, position: Any) -> Any:
        """Returns the position that answers the move."""
        move = seat.script[position["moves"]]
        began = time.perf_counter()
        await send(wire, "move", match=position["match"], number=position["moves"], move=move)
        while True:
            answer = await self._next_of(wire, "position", "illegal")
            assert answer["type"] == "position", answer
            if answer["moves"] > position["moves"]:
                self.times[seat.kind].append(1000 * (time.perf_counter() - began))
                return answer

    async def _play_out(self, wire: ClientConnection, seat: ScriptedSeat) -> None:
        position = await self._next_of(wire, "position")
        while not position["outcome"]:
            if position["seat"] in position["to_act"]:
                await asyncio.sleep(self._rng.uniform(*THINKING))
                position = await self._move(wire, seat, position)
            else:
                position = await self._next_of(wire, "position")
        await self._next_of(wire, "record")

    async def stay(self, seats: Sequence[ScriptedSeat]) -> None:
        for seat in seats:
            async with await self._sit(seat) as wire:
                self.connected += 1
                await self._play_out(wire, seat)
                self.connected -= 1

    async def visit(self, seat: ScriptedSeat) -> None:
        began = time.perf_counter()
        async with await self._sit(seat) as wire:
            position = await self._next_of(wire, "position")
            self.times["(connecting to one, which is no move)"].append(
                1000 * (time.perf_counter() - began)
            )
            await self._move(wire, seat, position)


def _memory(server: psutil.Process) -> tuple[int, int]:
    """Returns the resident bytes of the server, and of its workers."""
    workers = 0
    for child in server.children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            workers += child.memory_info().rss
    return server.memory_info().rss, workers


def _report_times(name: str, times: list[float]) -> None:
    slow = statistics.quantiles(times, n=100)[-1]
    median = statistics.median(times)
    figures = f"median {median:.1f} ms, 99th percentile {slow:.1f}, most {max(times):.0f}"
    print(f"{name}: {len(times)}, {figures}")


async def measure(
    port: int,
    server: psutil.Process,
    seats: list[Sequence[ScriptedSeat]],
    waiting: list[ScriptedSeat],
    seconds: int,
) -> None:
    await wait_until_up(port)
    crowd = Crowd(port)
    peak = (0, 0)
    connected = []
    async with asyncio.TaskGroup() as group:
        staying = []
        for seat in seats:
            staying.append(group.create_task(crowd.stay(seat)))
            await asyncio.sleep(0.03)
        await asyncio.sleep(max(THINKING))
        crowd.times.clear()
        used_before = sum(server.cpu_times()[:2])
        began = time.monotonic()
        while time.monotonic() < began + seconds:
            group.create_task(crowd.visit(waiting.pop()))
            peak = max(peak, _memory(server), key=sum)
            connected.append(crowd.connected)
            await asyncio.sleep(1 / VISITS_A_SECOND)
        load = (sum(server.cpu_times()[:2]) - used_before) / seconds
        for task in staying:
            task.cancel()
    moves = [
        one for kind, times in crowd.times.items() if not kind.startswith("(") for one in times
    ]
    _report_times("all moves", moves)
    for kind, times in sorted(crowd.times.items()):
        _report_times(f"  {kind}", times)
    own, workers = (size / _MEGABYTE for size in peak)
    print(f"{len(moves) / seconds:.0f} moves a second take {load:.0%} of a core")
    print(f"players connected: {min(connected)} to {max(connected)}")
    print(f"peak memory: {own + workers:.0f} MB, of which {workers:.0f} are the workers'")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--waiting", type=int, default=10_000)
    parser.add_argument("--players", type=int, default=PLAYERS)
    parser.add_argument("--seconds", type=int, default=120)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, socket.create_server((LOOPBACK, 0)) as probe:
        home = Path(folder)
        port = probe.getsockname()[1]
        probe.close()
        os.environ["SPACEWAR_ARCADE_HOME"] = folder
        seats, waiting = fill(home, asked.waiting, asked.players, asked.seconds)
        size = (home / "server/tables.db").stat().st_size / _MEGABYTE
        print(f"{len(waiting)} waiting tables and {len(seats)} players; {size:.0f} MB on disk")
        gc.disable()  # This keeps this process's own pauses out of the times.
        server = start_server(home, port)
        try:
            asyncio.run(measure(port, psutil.Process(server.pid), seats, waiting, asked.seconds))
        finally:
            server.terminate()
            server.wait()
        errors = (home / "server.log").read_text("utf-8").count("ERROR")
        print(f"errors in the server's log: {errors}")


if __name__ == "__main__":
    main()
