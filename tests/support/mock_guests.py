"""A server in a process of its own, and light guests that speak to it as docs/protocol.md says."""

import asyncio
import json
import os
import subprocess
import sys
from pathlib import Path
from random import Random
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

from spacewar_arcade.engine.bots import choice_of
from spacewar_arcade.games.registry import TURN_GAMES
from spacewar_arcade.games.spacewar.api import Observation, Order
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE
from spacewar_arcade.net.certificates import guest_context
from spacewar_arcade.storage.codec import from_json, to_json
from tests.helpers import ROOT
from tests.support.friends import LOOPBACK, SERVER_CODE

_TLS = guest_context()


def start_server(home: Path, port: int, *flags: object) -> subprocess.Popen[bytes]:
    """Its log goes to `server.log` in that home."""
    home.mkdir(parents=True, exist_ok=True)
    place = ["--bind", LOOPBACK, "--port", port, "--code", SERVER_CODE, *flags]
    with (home / "server.log").open("ab") as log:
        return subprocess.Popen(
            [sys.executable, "-m", "spacewar_arcade", "serve", *map(str, place)],
            cwd=ROOT,
            env=os.environ | {"SPACEWAR_ARCADE_HOME": str(home)},
            stderr=log,
        )


async def call(port: int, source: str = LOOPBACK) -> ClientConnection:
    """`source` is one of the loopback addresses."""
    return await connect(
        f"wss://{LOOPBACK}:{port}",
        ssl=_TLS,
        proxy=None,
        max_size=None,
        compression=None,
        close_timeout=0,
        local_addr=(source, 0),
    )


async def wait_until_up(port: int) -> None:
    for _try in range(3000):
        try:
            await (await call(port)).close()
        except OSError:
            await asyncio.sleep(0.02)
        else:
            return
    raise TimeoutError("The server has not come up.")


async def send(wire: ClientConnection, kind: str, **keys: object) -> None:
    await wire.send(json.dumps({"type": kind, **keys}))


def _seen_in(game_id: str, position: dict[str, Any]) -> Any:
    game = TURN_GAMES[game_id]
    return game.loaded(from_json(game.rules.seen_type, position["observation"]))


def aimless_order(seen: Observation, rng: Random) -> Order:
    """SpaceWar's bots think for too long to fly hundreds of ships beside the server."""
    for action in (rng.choice([*seen.ready(), HOLD_FIRE]), HOLD_FIRE):
        destinations = sorted(seen.helm(action).flights)
        if not destinations:
            continue
        destination = rng.choice(destinations)
        if action == HOLD_FIRE or not seen.weapons()[action].is_aimed:
            return Order(destination, action)
        return Order(destination, action, rng.choice(list(seen.field.hexes)))
    raise ValueError("The ship has nowhere to go.")


def move_for(game_id: str, position: dict[str, Any], rng: Random) -> Any:
    """Returns a move as JSON data. It is legal, but for a SpaceWar shot outside its arc."""
    game = TURN_GAMES[game_id]
    seen = _seen_in(game_id, position)
    if game_id == "spacewar":
        move = aimless_order(seen, rng)
    else:
        move = choice_of(game.bot("easy"), seen, rng)
    return to_json(game.rules.move_type, move)
