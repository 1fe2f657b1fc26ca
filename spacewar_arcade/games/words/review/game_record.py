"""A game to review, whether it was played here or read from a file."""

from dataclasses import dataclass, field
from typing import NamedTuple

from spacewar_arcade.games.words.rules.state import Club, Turn
from spacewar_arcade.i18n import Message


class RecordWarning(NamedTuple):
    """Something in a record that cannot be right."""

    turn: int  # its index
    line: int
    message: Message


@dataclass(frozen=True)
class GameRecord:
    """A game to review. The fields after `club` are filled only if it came from a file."""

    names: tuple[str, ...]
    turns: tuple[Turn, ...]
    club: Club = field(default_factory=Club)
    lines: tuple[int, ...] = ()  # where each turn stands
    unseen_tiles: tuple[int, ...] = ()  # how many each turn writes as “_”
    declared_players: int = 0
    warnings: tuple[RecordWarning, ...] = ()
