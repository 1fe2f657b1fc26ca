"""SpaceWar's own settings: the choices of the last Instant Action battle."""

from typing import Literal, cast

from pydantic import Field

from spacewar_arcade.games.spacewar.lineup import Occupant, Slot
from spacewar_arcade.games.spacewar.rules.theme import ANY_RACE
from spacewar_arcade.storage.settings import Settings

Rival = Literal["bot", "easy", "normal", "hard", "classic", "human"]
Seated = Literal[Rival, "sentry", "empty"]
_OTHERS = (2, 3, 4)


class InstantAction(Settings):
    theme: str = Field("", description="A theme's id; empty for the first.")
    race: str = Field("", description="Your race; empty for the first.")
    seat_2: Rival = Field("bot", description="Who takes the second seat. `bot` goes by the theme.")
    seat_3: Seated = Field("empty", description="Who takes the third.")
    seat_4: Seated = Field("empty", description="Who takes the fourth.")
    race_2: str = Field(ANY_RACE, description="The race in the second seat.")
    race_3: str = Field(ANY_RACE, description="The same for the third.")
    race_4: str = Field(ANY_RACE, description="The same for the fourth.")
    teams: bool = Field(False, description="Ships of one race fight as a team.")
    pixel_perfect: bool = Field(False, description="Weapons hit a ship's picture, not its box.")

    @property
    def slots(self) -> tuple[Slot, ...]:
        return tuple(_slot(getattr(self, f"seat_{n}"), getattr(self, f"race_{n}")) for n in _OTHERS)


def _slot(seated: str, race: str) -> Slot:
    if seated in ("empty", "bot", "human", "sentry"):
        return Slot(cast(Occupant, seated), race)
    return Slot("bot", race, bot=seated)


def settings_for(slots: tuple[Slot, ...]) -> dict[str, str]:
    made: dict[str, str] = {}
    for n, slot in zip(_OTHERS, slots, strict=True):
        made |= {f"seat_{n}": slot.bot or slot.occupant, f"race_{n}": slot.race}
    return made
