"""What is chosen before an Instant Action battle, a hosted one, or `sim`."""

from typing import Annotated, Any

from pydantic import Field

from spacewar_arcade.engine.options import NOBODY, Flag, Line, MatchOptions, seat
from spacewar_arcade.i18n import msg, pmsg

BOT_NAMES = {
    "easy": pmsg("bot", "Easy bot"),
    "normal": pmsg("bot", "Normal bot"),
    "hard": pmsg("bot", "Hard bot"),
    "classic": pmsg("bot", "Classic bot"),
}
BY_RANK = "bot"  # in a seat: the one that goes with the lowest rank
_SIM = ("sim",)
_SHAPES = msg("Shots must touch a ship's shape, not just its box.")


def _race() -> Any:
    return Field("random", description="The race or random group in that seat.")


class BattleOptions(MatchOptions):
    bots = BOT_NAMES
    flags_say_all = True
    others = (BY_RANK, "sentry")
    picks = ("race", "race_2", "race_3", "race_4")

    seat_2: str = seat(BY_RANK)
    seat_3: str = Field(NOBODY, description="The same. This and the fourth may hold a `sentry`.")
    theme: Annotated[str, Flag(msg("The theme's id.")), Line(msg("Theme"), shapes_others=True)] = (
        Field("", description="A theme's id; empty for the first.")
    )
    race: Annotated[str, Flag(msg("A race or a random group of the theme."))] = Field(
        "", description="Your race; empty for the first."
    )
    race_2: str = _race()
    race_3: str = _race()
    race_4: str = _race()
    sentries: Annotated[
        int, Flag(msg("How many sentry guns join the battle.")), Line(msg("Sentry guns"))
    ] = Field(0, exclude=True)
    teams: Annotated[
        bool,
        Flag(msg("Ships of one race fight as a team.")),
        Line(msg("Teams by race"), msg("Ships of one race fight together.")),
    ] = Field(False, description="Ships of one race fight as a team.")
    pixel_perfect: Annotated[
        bool,
        Flag(_SHAPES),
        Line(msg("Pixel-perfect hits"), _SHAPES),
    ] = Field(False, description="Weapons hit a ship's picture, not its box.")
    rank: Annotated[str, Flag(msg("Every captain's rank; the lowest by default."), _SIM)] = Field(
        "", exclude=True
    )
    balance: Annotated[
        bool, Flag(msg("Play each race against each other, and print their win rates."), _SIM)
    ] = Field(False, exclude=True)
