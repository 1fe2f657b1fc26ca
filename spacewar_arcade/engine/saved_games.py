"""Finds a player's matches and runs under way, without loading any game.

Each such file begins with a summary of itself, so that a list reads only its first bytes.

A save is filed under a slot. Saves of one kind, such as the runs of one campaign, form a series:
the first has the series' name as its slot, and the others add a number to it.
"""

import json
import math
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any, TypeVar

from spacewar_arcade.engine.info import GameInfo
from spacewar_arcade.engine.phrase import Phrase
from spacewar_arcade.storage import documents
from spacewar_arcade.storage.codec import from_json, to_json
from spacewar_arcade.storage.files import cannot_write, move, name_to_keep
from spacewar_arcade.storage.formats import JsonFormat
from spacewar_arcade.storage.home import Home

T = TypeVar("T")

_SUMMARY_START = re.compile(r'\{"listed":\s*')
_LONGEST_SUMMARY = 16_384  # bytes
_NUMBER_IN_SERIES = re.compile(r"~\d+@$")


@dataclass(frozen=True)
class SaveSummary:
    """What a list says of a match or a run. Anyone at the computer may read it."""

    title: Phrase  # such as its rules, its mission or its campaign
    opponents: tuple[Phrase, ...]  # none in a game that is played alone
    state: Phrase
    daily: date | None = None  # the day whose challenge it is
    first_person: str = ""  # the name in the seat whose opponents those are
    is_calling: bool = False  # Another person has moved, and it now waits for this player.

    def as_member(self) -> dict[str, Any]:
        """Returns the member with which a file's JSON object has to begin."""
        return {"listed": to_json(SaveSummary, self)}


@dataclass(frozen=True, kw_only=True)
class RunFormat(JsonFormat[T]):
    """The format of a run, which is listed beside the matches."""

    summarize: Callable[[T], SaveSummary]

    def head(self, value: T) -> dict[str, Any]:
        return self.summarize(value).as_member()


@dataclass(frozen=True)
class SavedGame:
    game_id: str
    slot: str  # the name under which its game filed it
    path: Path
    saved_at: float  # seconds since 1970; infinite while the file waits to be written
    is_hosted: bool = False  # It is the match of a table on the network, and has no slot.
    is_served: bool = False  # It is at a server, and the file holds only the player's seat.
    is_calling: bool = False  # It is at a server, and waits for this player.

    @property
    def day(self) -> date:
        try:
            return date.fromtimestamp(self.saved_at)
        except (OverflowError, OSError, ValueError):
            return date.today()


def time_saved(home: Home, path: Path) -> float:
    """Returns when a file was written. One that waits to be written counts as the latest."""
    if home.writes.waiting_for(path) is None:
        with suppress(OSError):
            return path.stat().st_mtime
    return math.inf


def _slots_in(home: Home, folder: Path) -> dict[Path, str]:
    """Returns the saves in a game's folder, with those that wait in line, and each one's slot."""
    slots = {}
    for path in documents.listing(home.writes, folder, "*.json*"):
        name = documents.usual_name(path)
        if name.endswith(".json") and not name.startswith("."):
            slots[path] = name.removesuffix(".json")
    return slots


def _slots_of(home: Home, info: GameInfo) -> dict[Path, str]:
    folders = home.folders
    unnamed = documents.all_in_line(home.writes, folders.saves / f"{info.id}.json")
    slots = dict.fromkeys(unnamed, "") | _slots_in(home, folders.saves / info.id)
    if info.shared_slots:
        for path, slot in _slots_in(home, folders.all_saves / info.id).items():
            if info.is_shared_slot(slot):
                slots[path] = slot
    return slots


def saved_games(home: Home, info: GameInfo) -> list[SavedGame]:
    """Returns what the player has under way in that game, the latest first."""
    slots = _slots_of(home, info)
    # A run's battle is no entry of its own, but a move in it is a move in the run.
    latest_part: dict[str, float] = {}
    wholes = {}
    for path, slot in slots.items():
        whole = info.whole_of_slot(slot)
        if whole == slot:
            wholes[path] = slot
        else:
            latest_part[whole] = max(latest_part.get(whole, 0), time_saved(home, path))
    found = []
    for path, slot in wholes.items():
        saved_at = max(time_saved(home, path), latest_part.get(slot, 0))
        found.append(SavedGame(info.id, slot, path, saved_at))
    return sorted(found, key=lambda saved: saved.saved_at, reverse=True)


def series_of(slot: str) -> str:
    return _NUMBER_IN_SERIES.sub("", slot)


def saves_in_series(home: Home, info: GameInfo, series: str) -> list[SavedGame]:
    """Returns those under way, the latest first."""
    return [saved for saved in saved_games(home, info) if series_of(saved.slot) == series]


def unused_slot(home: Home, info: GameInfo, series: str) -> str:
    """Returns a slot of that series in which nothing is under way."""
    taken = set(_slots_of(home, info).values())
    slot = series
    number = 1
    while slot in taken:
        number += 1
        slot = f"{series}~{number}@"
    return slot


def set_save_aside(path: Path) -> None:
    """Takes an unreadable save off the list, but keeps it for a release that can read it.

    Raises InputError.
    """
    try:
        move(path, name_to_keep(path))
    except FileNotFoundError:  # Another window has finished it meanwhile.
        return
    except OSError as error:
        raise cannot_write(path, error) from None


def stored_summary(home: Home, saved: SavedGame) -> SaveSummary | None:
    """Reads the summary with which a save begins. One from an earlier release has none."""
    with suppress(OSError, ValueError, RecursionError):
        head = documents.first_bytes(home.writes, saved.path, _LONGEST_SUMMARY)
        text = head.decode(errors="replace")
        if start := _SUMMARY_START.match(text):
            fields, _end = json.JSONDecoder().raw_decode(text, start.end())
            summary: SaveSummary = from_json(SaveSummary, fields)
            return summary
    return None
