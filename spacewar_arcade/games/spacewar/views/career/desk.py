"""What each tab of a character's screen works with."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from spacewar_arcade.games.spacewar.career.character import Character
from spacewar_arcade.games.spacewar.career_files import Career
from spacewar_arcade.games.spacewar.rules.theme import Theme
from spacewar_arcade.ui.screen import Screen

if TYPE_CHECKING:
    from spacewar_arcade.games.spacewar.views.career.flow import CareerFlow


@dataclass(frozen=True)
class Desk:
    screen: Screen
    flow: "CareerFlow"
    career: Career
    theme: Theme
    change: Callable[[Character], None]  # saves it, and shows it

    @property
    def character(self) -> Character:
        return self.career.character
