"""What each tab of a character's screen works with."""

from collections.abc import Callable
from dataclasses import dataclass

from spacewar_arcade.content.shelf import Shelf
from spacewar_arcade.games.spacewar.career.character import Character
from spacewar_arcade.games.spacewar.career_files import Career
from spacewar_arcade.games.spacewar.content.maps import Map
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.views.career.navigation import CareerNavigation
from spacewar_arcade.games.spacewar.wording.labels import map_names
from spacewar_arcade.ui.screen import Screen


@dataclass(frozen=True)
class CareerContext:
    screen: Screen
    flow: CareerNavigation
    career: Career
    theme: Theme
    maps: Shelf[Map]
    change: Callable[[Character], None]  # saves it, and shows it

    @property
    def character(self) -> Character:
        return self.career.character

    @property
    def map_id(self) -> str:
        """The character's map, or "" for the open field if that map is gone."""
        chosen = self.character.map
        return chosen if chosen in map_names(self.theme, self.maps.playable) else ""
