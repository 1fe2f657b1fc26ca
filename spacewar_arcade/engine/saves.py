"""A match as a JSON file. Loading re-runs nothing, so a changed mod or rule cannot strand it."""

import errno
import json
import os
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from spacewar_arcade.engine.codec import from_json, to_json
from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.match import LoggedMove, Match
from spacewar_arcade.engine.rules import Player
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.files import write_atomically
from spacewar_arcade.storage.problems import Problem, ProblemError, newer_release
from spacewar_arcade.storage.text import read_text

FORMAT = "spacewar-arcade-match"
MAX_BYTES = 400_000_000  # SpaceWar's longest battle comes to about half of it

_Players = tuple[Player | None, ...]


def _compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def write_match_file(path: Path, text: str) -> None:
    """Raises OSError, also for a file that would be too large to be read again."""
    if len(text) > MAX_BYTES:  # it is all ASCII
        raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
    write_atomically(path, text.encode())


class MatchWriter:
    """Saves one match again and again, encoding each move only once."""

    def __init__(self) -> None:
        self._moves: list[str] = []

    def write(self, match: Match, path: Path) -> None:
        write_match_file(path, self.text(match))

    def text(self, match: Match, extra: Mapping[str, Any] | None = None) -> str:
        rules = match.game.rules
        for entry in match.log[len(self._moves) :]:
            move = to_json(rules.move_type, entry.move)
            events = [to_json(rules.event_type, event) for event in entry.events]
            self._moves.append(_compact({"seat": entry.seat, "move": move, "events": events}))
        head = {
            "game": match.game.id,
            "id": match.id,
            "seed": match.seed,
            "players": to_json(_Players, match.players),
            "setup": to_json(rules.setup_type, match.setup),
            "state": to_json(rules.state_type, match.state),
            **({"names": match.names} if any(match.names) else {}),
            **(extra or {}),
        }
        body = f'{_compact(head)[:-1]},"moves":[{",".join(self._moves)}]}}'
        label = {
            "format": FORMAT,
            "version": match.game.version,
            "checksum": zlib.crc32(body.encode()),
        }
        return f'{_compact(label)[:-1]},"match":{body}}}\n'


def save_match(match: Match, path: Path) -> None:
    MatchWriter().write(match, Path(path))


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turns any fault in a file's shape into a Problem."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        line = getattr(error, "lineno", 1)
        raise ProblemError(Problem(path, line, msg("this saved match is damaged"))) from error


def unpack(games: Mapping[str, TurnGame], text: str, path: Path) -> tuple[TurnGame, Any]:
    file = json.loads(text)
    game = games.get(file.get("match", {}).get("game"))
    if file["format"] == FORMAT and file["version"] > max(
        own.version for own in ([game] if game else games.values())
    ):
        raise ProblemError(newer_release(path))
    # Valid JSON can still be a battle that makes no sense; the checksum catches that.
    if file["checksum"] != zlib.crc32(_compact(file["match"]).encode()):
        raise ValueError("checksum")
    if game is None:
        raise ProblemError(Problem(path, 1, msg("this match belongs to another game")))
    return game, file["match"] | {"version": file["version"]}


def load_match(game: TurnGame, path: Path) -> Match:
    path = Path(path)
    text = read_text(path, [], MAX_BYTES)
    with reading(path):
        return match_of(*unpack({game.id: game}, text, path))


def match_of(game: TurnGame, data: Any) -> Match:
    rules, today = game.rules, partial(game.upgraded, version=data["version"])
    log = [
        LoggedMove(
            entry["seat"],
            from_json(rules.move_type, entry["move"]),
            tuple(from_json(rules.event_type, today("event", event)) for event in entry["events"]),
        )
        for entry in data["moves"]
    ]
    return Match(
        game,
        from_json(rules.setup_type, today("setup", data["setup"])),
        from_json(_Players, data["players"]),
        data["seed"],
        match_id=data["id"],
        state=from_json(rules.state_type, today("state", data["state"])),
        log=log,
        names=from_json(tuple[str, ...], data.get("names", ())),
    )
