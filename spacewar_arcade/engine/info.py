"""What the launcher and the command line know of a game without loading it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from spacewar_arcade.engine.daily import DailyChallenge
from spacewar_arcade.engine.options import MatchOptions, Options
from spacewar_arcade.engine.tally import games_won
from spacewar_arcade.i18n import Message
from spacewar_arcade.storage.scores import Scores


@dataclass(frozen=True)
class GameInfo:
    id: str
    title: Message
    pitch: Message
    picture: str
    options: type[Options]
    sim_bots: str = ""  # who plays in `sim` unless told otherwise
    # This gives the player's progress for the card, or None before their first game.
    record_line: Callable[[Scores, str], Message | None] = games_won
    daily: DailyChallenge[Any] | None = None
    # Saves whose slots begin with this belong to the computer, and every player sees them.
    shared_slots: str = ""
    # For a save that is part of another, as a battle is of a run, this gives the other's slot.
    whole_of_slot: Callable[[str], str] = lambda slot: slot

    def __post_init__(self) -> None:
        if issubclass(self.options, MatchOptions):
            self.options.bots.game_id = self.id

    def is_shared_slot(self, slot: str) -> bool:
        return bool(self.shared_slots) and slot.startswith(self.shared_slots)

    @property
    def is_turn_based(self) -> bool:
        return issubclass(self.options, MatchOptions)
