"""What is chosen before a game of Battleships."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from spacewar_arcade.engine.bot_registry import BotRegistry
from spacewar_arcade.engine.options import Flag, Line, MatchOptions, SeatChoice, seat
from spacewar_arcade.i18n import msg, pmsg

BOTS = BotRegistry(
    "spacewar_arcade.games.battleships.bots",
    easy=(pmsg("bot", "Easy bot"), "simple:easy"),
    normal=(pmsg("bot", "Normal bot"), "simple:normal"),
    hard=(pmsg("bot", "Hard bot"), "hard:hard"),
)
LEARNER = "hard"  # This bot can study a player's earlier layouts.


class BattleshipsOptions(MatchOptions):
    bots = BOTS
    flags_reset_others = True
    renamed: ClassVar[Mapping[str, str]] = {"opponent": "seat_2"}

    seat_2: str = seat("easy")
    fleet: Annotated[
        str, Flag(msg("The sea and its ships: a file in rules/battleships/.")), Line(msg("Fleet"))
    ] = Field("standard", description="A fleet's id.")
    mode: Annotated[
        Literal["classic", "blitz", "salvo"],
        Flag(msg("Shoot until you miss."), short="b", sets="blitz"),
        Flag(msg("One shot a turn for each of your ships afloat."), short="s", sets="salvo"),
        Line(msg("Mode")),
    ] = Field("classic", description="How many shots a turn has.")
    close_pack: Annotated[
        bool, Flag(msg("Ships may touch."), short="c"), Line(msg("Close-pack: ships may touch"))
    ] = Field(False, description="Whether ships may touch.")
    blind: Annotated[
        bool,
        Flag(msg("With --salvo: mark all shots, then fire them together.")),
        Line(msg("Blind: a salvo is marked, then fired")),
    ] = Field(False, description="Whether a salvo's shots are fired together.")
    sonar: Annotated[
        bool, Flag(msg("Each side has one sonar sweep.")), Line(msg("Sonar: one sweep a game"))
    ] = Field(False, description="Whether each side has a sonar sweep.")
    learning: bool = Field(True, description="Whether the hard bot studies your earlier layouts.")

    @property
    def taken(self) -> list[SeatChoice]:
        """Returns the two seats. A bot does not take a name that was left in its seat."""
        return [choice.without_bots_name() for choice in self.seats[:2]]
