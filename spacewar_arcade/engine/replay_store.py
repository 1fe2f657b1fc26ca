"""The folder of replays: keeping the latest ones, and listing any number of them quickly."""

import json
import mmap
import re
from contextlib import suppress
from datetime import date
from pathlib import Path

from spacewar_arcade.engine import replays
from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.replays import Replay, ReplaySummary
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage import documents
from spacewar_arcade.storage.codec import from_json
from spacewar_arcade.storage.documents import Document
from spacewar_arcade.storage.files import free_name, keep_latest, latest_first, move
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import InputError

KEPT = 100
_SHORT_ID_LENGTH = 8  # A replay's file name ends in this much of its match's id.
_OUR_NAME = re.compile(r"\d{4}-\d\d-\d\d-[a-z0-9-]+-[0-9a-f]{8}\.json")

# A replay can be very large, so the list picks what it needs out of the bytes. Neither pattern can
# match a player's text, in which every quotation mark is escaped.
_GAME = re.compile(rb'"match":\s*\{\s*"game":\s*"(?P<game>[\w-]+)"')
_SUMMARY = re.compile(rb'"summary":\s*(?P<brace>\{)\s*"game":')
_BYTES_TO_GAME = 512
_LONGEST_SUMMARY = 65_536


def kept(home: Home) -> list[Path]:
    """Returns every replay's file, the latest first. None of them is opened."""
    with suppress(OSError):
        return latest_first(home.folders.replays.glob("*.json"))
    return []


def game_of(path: Path) -> str | None:
    """Returns the id of the game, from the first bytes of the file."""
    with suppress(OSError), path.open("rb") as file:
        if found := _GAME.search(file.read(_BYTES_TO_GAME)):
            return found["game"].decode()
    return None


def summary_of(path: Path) -> ReplaySummary | None:
    """Reads only a replay's summary. Returns None if it has none; opening it tells why."""
    with (
        suppress(OSError, ValueError, RecursionError),
        path.open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data,
    ):
        if found := _SUMMARY.search(data):
            start = found.start("brace")
            text = data[start : start + _LONGEST_SUMMARY].decode(errors="replace")
            fields, _end = json.JSONDecoder().raw_decode(text)
            summary: ReplaySummary = from_json(ReplaySummary, fields)
            return summary
    return None


def _name_ending(game_id: str, match_id: str) -> str:
    return f"-{game_id}-{match_id[:_SHORT_ID_LENGTH]}.json"


def short_match_id(path: Path) -> str:
    return path.stem[-_SHORT_ID_LENGTH:]


def find(home: Home, game_id: str, match_id: str) -> Path | None:
    pattern = "*" + _name_ending(game_id, match_id)
    return next(iter(documents.listing(home.writes, home.folders.replays, pattern)), None)


def load(home: Home, game: TurnGame, match_id: str) -> Replay:
    """Returns the replay of a finished match. Raises InputError or ProblemError."""
    if path := find(home, game.id, match_id):
        text = Document(home.writes, path, replays.FORMAT).read()
        if text is not None:
            return replays.parse_replay({game.id: game}, text, path)
    raise InputError(msg("no replay of this match was kept"))


def keep(home: Home, game_id: str, match_id: str, record: str | None) -> None:
    """Keeps a match's record once, and drops the oldest of those that are not kept for good."""
    if record is None or find(home, game_id, match_id):
        return
    folder = home.folders.replays
    path = folder / f"{date.today()}{_name_ending(game_id, match_id)}"
    if Document(home.writes, path, replays.FORMAT).save(record):
        droppable = (other for other in folder.glob("*.json") if not is_kept_for_good(other))
        keep_latest(path, droppable, KEPT)


def is_kept_for_good(path: Path) -> bool:
    """A file that was renamed, or brought in under another name, is never dropped."""
    return not _OUR_NAME.fullmatch(path.name)


def keep_for_good(path: Path) -> Path:
    """Renames a replay so that it is never dropped, and returns its new path. Raises OSError."""
    return move(path, free_name(path.parent, "kept-", f"-{path.name}"))
