"""What the launcher shows, and what a player chooses."""

from typing import Annotated

from pydantic import Field

from spacewar_arcade.engine.bot_registry import BotRegistry
from spacewar_arcade.engine.info import GameInfo
from spacewar_arcade.engine.options import Flag, Line, MatchOptions
from spacewar_arcade.i18n import msg


class NoughtsOptions(MatchOptions):
    bots = BotRegistry(
        __package__,
        easy=(msg("Easy bot"), "bots:easy"),
        normal=(msg("Normal bot"), "bots:normal"),
    )

    # This one field is a flag, a remembered choice, and a line of the setup form and of the lobby.
    reverse: Annotated[bool, Flag(msg("Three in a row loses.")), Line(msg("Reverse"))] = Field(
        False, description="Whether three in a row loses."
    )


INFO = GameInfo(
    id="noughts",
    title=msg("Noughts and crosses"),
    pitch=msg("Make three in a row."),
    picture="assets/images/icon.png",
    options=NoughtsOptions,
    sim_bots="normal,easy",
)
