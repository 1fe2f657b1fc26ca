"""What each tab of a character's screen works with."""

from collections.abc import Callable
from dataclasses import dataclass

from spacewar_arcade.games.spacewar.career.character import Character
from spacewar_arcade.games.spacewar.career.saving import Career
from spacewar_arcade.games.spacewar.rules.theme import Theme
from spacewar_arcade.ui.screen import Screen


@dataclass(frozen=True)
class Desk:
    screen: Screen
    career: Career
    theme: Theme
    change: Callable[[Character], None]  # saves it, and shows it

    @property
    def character(self) -> Character:
        return self.career.character
