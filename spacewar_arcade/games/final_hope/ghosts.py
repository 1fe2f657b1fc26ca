"""A run's trail as a file that a friend can race."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from spacewar_arcade.engine.stored import read_value, write_value
from spacewar_arcade.games.final_hope.rules.level_map import Site
from spacewar_arcade.storage.files import free_name, safe_name
from spacewar_arcade.storage.folders import Folders
from spacewar_arcade.storage.problems import ProblemError

SUFFIX, VERSION = ".ghost", 1
MAX_BYTES = 2_000_000
_Place = Annotated[int, Field(ge=0, le=4096)]


@dataclass(frozen=True)
class Ghost:
    level: Annotated[str, Field(max_length=300)]
    map: Annotated[str, Field(pattern="^[0-9a-f]{12}$")]  # the level's fingerprint
    name: Annotated[str, Field(max_length=16)]
    points: Annotated[int, Field(ge=0, le=10**10)]
    trail: tuple[tuple[_Place, _Place], ...]
    format: Literal["final-hope-ghost"] = "final-hope-ghost"
    version: int = VERSION


def read_ghost(path: Path) -> Ghost:
    """Raises ProblemError."""
    return read_value(path, Ghost, VERSION, MAX_BYTES)


def export(folders: Folders, ghost: Ghost) -> Path:
    """Raises InputError."""
    stem = safe_name(f"{ghost.level} {ghost.name}")
    write_value(path := free_name(folders.exports, f"{stem} ", SUFFIX), ghost)
    return path


def _kept_at(folders: Folders, fingerprint: str) -> Path:
    return folders.saves / "final-hope" / f"{fingerprint}{SUFFIX}"


def keep_rival(folders: Folders, ghost: Ghost) -> None:
    """A level has one. Raises InputError."""
    write_value(_kept_at(folders, ghost.map), ghost)


def rival_on(folders: Folders, site: Site) -> Ghost | None:
    try:
        return read_ghost(_kept_at(folders, site.fingerprint))
    except ProblemError:
        return None
