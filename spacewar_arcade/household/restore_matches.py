"""Recognises a backup's matches among those that this computer has had."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from spacewar_arcade.engine.saves import MAX_BYTES
from spacewar_arcade.games.registry import INFOS
from spacewar_arcade.storage import documents
from spacewar_arcade.storage.folders import Folders
from spacewar_arcade.storage.scores import Result


@dataclass(frozen=True)
class StoredMatch:
    id: str
    moves: list[object] | None  # A run keeps none.
    saved_at: float

    def has_passed(self, other: "StoredMatch") -> bool:
        """Says whether this is the other match or run, as it is or as it was played on."""
        if self.id != other.id:
            return False
        if self.moves is None or other.moves is None:
            return self.saved_at >= other.saved_at
        return self.moves[: len(other.moves)] == other.moves


def stored_match(path: Path) -> StoredMatch | None:
    """Reads a match or a run without loading its game. Returns None for any other file."""
    try:
        status = path.stat()
        if status.st_size > MAX_BYTES:
            return None
        stored = json.loads(path.read_bytes())
        if "match" in stored:
            match = stored["match"]
            return StoredMatch(str(match["id"]), list(match["moves"]), status.st_mtime)
        run = stored.get("run", stored)  # SpaceWar wraps its run, to put a checksum beside it.
        return StoredMatch(str(run["id"]), None, status.st_mtime)
    except (OSError, AttributeError, LookupError, TypeError, ValueError, RecursionError):
        return None


def stored_matches(folders: Folders) -> list[StoredMatch]:
    """Returns the matches and runs that one player has under way."""
    paths: list[Path] = []
    for game_id in INFOS:
        paths += folders.saves.glob(f"{game_id}.json*")
        paths += folders.saves.glob(f"{game_id}/*.json*")
    saves = [path for path in paths if documents.usual_name(path).endswith(".json")]
    return [match for match in map(stored_match, saves) if match]


def match_ids_of(folders: Folders, results: Iterable[Result]) -> set[str]:
    """Returns the ids of one player's matches, finished or not."""
    finished = {result.match_id for result in results if result.player_id == folders.player_id}
    return finished | {match.id for match in stored_matches(folders)}
