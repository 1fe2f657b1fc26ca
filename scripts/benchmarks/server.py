"""Measures a server with many waiting tables, while hundreds of players move at others.

The server runs with its default limits, and each player calls from a loopback address of its own,
which takes Linux. A player thinks for one to three seconds. A move's time runs from its sending to
the reading of its answer, in this one process, which shares the machine with the server.
"""

import argparse
import asyncio
import gc
import itertools
import json
import os
import socket
import statistics
import tempfile
import time
from collections import defaultdict
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

import psutil
from websockets.asyncio.client import ClientConnection

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.bots import choice_of
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.rules import HUMAN
from spacewar_arcade.games.registry import TURN_GAMES
from spacewar_arcade.games.spacewar.api import Order
from spacewar_arcade.games.spacewar.rules.geometry.field import distance
from spacewar_arcade.net import protocol
from spacewar_arcade.net.hosting.referee import told_of_move
from spacewar_arcade.net.hosting.seating import HostedSeat, Seating
from spacewar_arcade.net.hosting.table import new_token
from spacewar_arcade.net.serving import chores
from spacewar_arcade.net.serving.database import Database
from spacewar_arcade.net.serving.stored_table import StoredTable
from spacewar_arcade.storage.folders import Folders
from tests.support.friends import LOOPBACK
from tests.support.mock_guests import call, move_for, send, start_server, wait_until_up

THINKING = (1, 3)  # seconds
LONG_TABLES = 6
LONG_MOVES = 3000  # that those have behind them
BOT_TABLES = 12  # at which one player meets the game's usual bot
VISITS_A_SECOND = 3  # to a waiting table, by a player who makes a move and goes
_LONG_THEME = "version: 1\nextends: frontier\nname: Long\nrules: {turn: {limit: 2000}}\n"
_MEGABYTE = 1_000_000


@dataclass(frozen=True)
class Seat:
    game: str
    token: str
    kind: str  # the line of the report that its moves go to


class Filler:
    """Writes tables straight into the server's database, by the code that the server uses."""

    def __init__(self, home: Path) -> None:
        (home / "themes/long").mkdir(parents=True)
        (home / "themes/long/theme.yaml").write_text(_LONG_THEME, "utf-8")
        self._roots = Library.of(Folders.under(home)).roots
        self.database = Database(home / "server", keep_seconds=30 * protocol.DAY)
        self._made: dict[str, tuple[chores.CheckedRules, chores.NewMatch]] = {}

    def _sample(
        self, game: str, options: dict[str, Any], bot: str | None
    ) -> tuple[chores.CheckedRules, chores.NewMatch]:
        key = f"{game}/{options}/{bot}"
        if key not in self._made:
            second = HostedSeat("bot", bot=bot) if bot else HostedSeat("guest", "Bo", is_ready=True)
            plan = Seating(
                game, "", "", 0, [HostedSeat("guest", "Ada", is_ready=True), second], options
            )
            rules = chores.TableRules(TURN_GAMES[game], self._roots, pack="")
            checked = chores.check_rules(rules, plan)
            assert isinstance(checked, chores.CheckedRules), checked
            made = chores.make_match(rules, checked.plan, previous_setup=None)
            assert isinstance(made, chores.NewMatch), made
            self._made[key] = checked, made
        return self._made[key]

    def add(self, game_id: str, kind: str, bot: str | None = None, moves: int = 0) -> list[Seat]:
        options = {"theme": "long" if moves else "frontier"} if game_id == "spacewar" else {}
        checked, made = self._sample(game_id, options, bot)
        plan = deepcopy(checked.plan)
        plan.code = new_token().upper()
        guests = [chair for chair in plan.chairs if chair.occupant == "guest"]
        for chair in guests:
            chair.token = new_token()
        sample = made.match
        game = sample.game
        match = Match(game, sample.setup, sample.players, names=sample.names, state=sample.state)
        row = self.database.row(self.database.add_table(plan, address=plan.code))
        assert row
        stored = StoredTable(self.database, game, row)
        stored.save_rules(checked.offer, pack="")
        stored.begin(match, made.catalogs)
        for _move in range(moves):
            _circle(match)
            told = {seat: told_of_move(match, seat, len(match.log) - 1) for seat in (0, 1)}
            stored.save_move(match, {seat: text for seat, text in told.items() if text})
        return [Seat(game_id, chair.token, kind) for chair in guests]


def _circle(match: Match) -> None:
    """Moves a ship as little as it can, so that the battle lasts."""
    seat = min(match.to_act)
    seen = match.observe(seat)
    here = seen.ships[seat].position.at
    match.play(seat, Order(min(seen.helm("none").flights, key=lambda at: distance(here, at))))


def fill(home: Path, waiting: int, players: int) -> tuple[list[Seat], list[list[Seat]]]:
    """Returns the seats of those who stay connected, and of each waiting table."""
    filler = Filler(home)
    games = list(TURN_GAMES)
    seats: list[Seat] = []
    with filler.database.transaction():
        for _table in range(LONG_TABLES):
            seats += filler.add("spacewar", f"spacewar, after {LONG_MOVES} moves", moves=LONG_MOVES)
        for game in itertools.islice(itertools.cycle(games), BOT_TABLES):
            seats += filler.add(game, game, bot=TURN_GAMES[game].usual_bot)
        for game in itertools.islice(itertools.cycle(games), (players - len(seats)) // 2):
            seats += filler.add(game, game)
        in_turn = itertools.islice(itertools.cycle(games), waiting)
        tables = [filler.add(game, "at a table that was waiting") for game in in_turn]
    filler.database.close()
    return seats, tables


class Crowd:
    def __init__(self, port: int) -> None:
        self.times: dict[str, list[float]] = defaultdict(list)  # in milliseconds, by kind
        self.connected = 0
        self._port = port
        self._rng = Random(1)
        self._addresses = (f"127.1.{high}.{low}" for high in range(255) for low in range(1, 255))

    async def _sit(self, seat: Seat) -> ClientConnection:
        wire = await call(self._port, next(self._addresses))
        await send(wire, "hello", protocol=1, code="", tokens=[seat.token], resuming=True)
        return wire

    async def _next_of(self, wire: ClientConnection, *kinds: str) -> Any:
        while (message := json.loads(await wire.recv()))["type"] not in kinds:
            pass
        return message

    async def _move(self, wire: ClientConnection, seat: Seat, position: Any) -> Any:
        """Returns the position that answers the move, or the same one if it was illegal."""
        move = move_for(seat.game, position, self._rng)
        began = time.perf_counter()
        await send(wire, "move", match=position["match"], number=position["moves"], move=move)
        while True:
            answer = await self._next_of(wire, "position", "illegal")
            if answer["type"] == "illegal":
                return position
            if answer["moves"] > position["moves"]:
                self.times[seat.kind].append(1000 * (time.perf_counter() - began))
                return answer

    async def stay(self, seat: Seat) -> None:
        async with await self._sit(seat) as wire:
            position = await self._next_of(wire, "position")
            self.connected += 1
            while True:
                if position["seat"] in position["to_act"]:
                    await asyncio.sleep(self._rng.uniform(*THINKING))
                    position = await self._move(wire, seat, position)
                    continue
                if position["outcome"]:
                    await send(wire, "again")
                position = await self._next_of(wire, "position")

    async def visit(self, seat: Seat) -> None:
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
    port: int, server: psutil.Process, seats: list[Seat], waiting: list[list[Seat]], seconds: int
) -> None:
    await wait_until_up(port)
    crowd = Crowd(port)
    peak = (0, 0)
    async with asyncio.TaskGroup() as group:
        staying = []
        for seat in seats:
            staying.append(group.create_task(crowd.stay(seat)))
            await asyncio.sleep(0.03)
        while crowd.connected < len(seats):
            await asyncio.sleep(0.1)
        crowd.times.clear()
        used_before = sum(server.cpu_times()[:2])
        began = time.monotonic()
        while time.monotonic() < began + seconds:
            group.create_task(crowd.visit(waiting.pop()[0]))
            peak = max(peak, _memory(server), key=sum)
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
    print(f"peak memory: {own + workers:.0f} MB, of which {workers:.0f} are the workers'")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--waiting", type=int, default=10_000)
    parser.add_argument("--players", type=int, default=500)
    parser.add_argument("--seconds", type=int, default=120)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, socket.create_server((LOOPBACK, 0)) as probe:
        home = Path(folder)
        port = probe.getsockname()[1]
        probe.close()
        os.environ["SPACEWAR_ARCADE_HOME"] = folder
        seats, waiting = fill(home, asked.waiting, asked.players)
        size = (home / "server/tables.db").stat().st_size / _MEGABYTE
        print(f"{len(waiting)} waiting tables and {len(seats)} players; {size:.0f} MB on disk")
        # This loads the word search now, and keeps this process's own pauses out of the times.
        match = Match(TURN_GAMES["words"], TURN_GAMES["words"].setups(Library(), 2)[0], [HUMAN] * 2)
        choice_of(match.game.bot("easy"), match.observe(0), Random(1))
        gc.freeze()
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
