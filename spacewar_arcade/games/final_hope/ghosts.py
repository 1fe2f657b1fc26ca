"""A run's trail as a file that a friend can race."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from spacewar_arcade.games.final_hope.rules.levels.level_map import LevelMap
from spacewar_arcade.storage.documents import Document
from spacewar_arcade.storage.files import cannot_write, free_name, safe_name, write_atomically
from spacewar_arcade.storage.folders import Folders
from spacewar_arcade.storage.formats import JsonFormat
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import ProblemError

SUFFIX = ".ghost"
LONGEST_NAME = 16
_Place = Annotated[int, Field(ge=0, le=4096)]


@dataclass(frozen=True)
class Ghost:
    level: Annotated[str, Field(max_length=300)]
    map: Annotated[str, Field(pattern="^[0-9a-f]{12}$")]  # This is the level's fingerprint.
    name: Annotated[str, Field(max_length=LONGEST_NAME)]
    points: Annotated[int, Field(ge=0, le=10**10)]
    trail: tuple[tuple[_Place, _Place], ...]
    format: Literal["final-hope-ghost"] = "final-hope-ghost"


FORMAT = JsonFormat(value_type=Ghost, max_bytes=2_000_000)


def read_ghost(path: Path) -> Ghost:
    """Reads a ghost's file. Raises ProblemError if it is faulty."""
    return FORMAT.read(path)


def export(folders: Folders, ghost: Ghost) -> Path:
    """Writes a ghost to the exports folder and returns its path. Raises InputError on failure."""
    stem = safe_name(f"{ghost.level} {ghost.name}")
    path = free_name(folders.exports, f"{stem} ", SUFFIX)
    try:
        write_atomically(path, FORMAT.encode(ghost))
    except OSError as error:
        raise cannot_write(path, error) from None
    return path


def _rival_document(home: Home, fingerprint: str) -> Document[Ghost]:
    path = home.folders.saves / "final-hope" / f"{fingerprint}{SUFFIX}"
    return Document(home.writes, path, FORMAT)


def keep_rival(home: Home, ghost: Ghost) -> None:
    """Stores a friend's ghost in place of the level's last one. Raises ProblemError."""
    document = _rival_document(home, ghost.map)
    document.read_or_set_aside()
    document.save(ghost)


def rival_on(home: Home, level_map: LevelMap) -> Ghost | None:
    try:
        return _rival_document(home, level_map.fingerprint).read()
    except ProblemError:
        return None
