"""The word game's own settings: the choices of the last game."""

from typing import Literal

from pydantic import Field

from spacewar_arcade.games.words.spec import WORDS
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.settings import Settings

Seated = Literal["human", "easy", "normal", "greedy", "hard", "nobody"]


class WordSettings(Settings):
    rules: str = Field("classic", description="A rule file's id or path.")
    words: str = Field("", description="A word list's id or path; empty for the rules' own.")
    family_filter: bool = Field(
        True, description="Keeps slurs and obscenities out of bots' moves, hints and reviews."
    )
    player_1: Seated = Field("human", description="Who takes the first seat.")
    player_2: Seated = Field("normal", description="Who takes the second.")
    player_3: Seated = Field("nobody", description="Who takes the third.")
    player_4: Seated = Field("nobody", description="Who takes the fourth.")
    name_1: str = Field("", description="The name of a human in the first seat.")
    name_2: str = Field("", description="The same for the second.")
    name_3: str = Field("", description="The same for the third.")
    name_4: str = Field("", description="The same for the fourth.")

    @property
    def seats(self) -> list[tuple[Seated, str]]:
        return [(getattr(self, f"player_{n}"), getattr(self, f"name_{n}")) for n in range(1, 5)]


def settings_of(home: Home) -> WordSettings:
    return home.game_settings(WORDS.id, WordSettings)
