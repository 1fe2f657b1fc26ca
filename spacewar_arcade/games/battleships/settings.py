"""What Battleships remembers between games."""

from typing import Literal

from pydantic import Field

from spacewar_arcade.games.battleships.content.fleets import STANDARD
from spacewar_arcade.storage.settings import Settings


class Battleships(Settings):
    fleet: str = Field(STANDARD, description="The fleet that was played last.")
    mode: Literal["classic", "blitz", "salvo"] = Field("classic", description="The last mode.")
    close_pack: bool = Field(False, description="Whether ships could touch.")
    opponent: Literal["easy", "normal", "hard", "human"] = Field(
        "normal", description="The last opponent."
    )
    learning: bool = Field(True, description="Whether the hard bot studies your earlier layouts.")
