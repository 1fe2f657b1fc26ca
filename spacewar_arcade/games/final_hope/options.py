"""Final Hope's own settings."""

from typing import Annotated

from pydantic import Field

from spacewar_arcade.engine.options import Flag, Options
from spacewar_arcade.i18n import msg


class Preferences(Options):
    level: Annotated[str, Flag(msg("A level's file, or the id of an installed level."))] = Field(
        "", exclude=True
    )
    key_up: str = Field("W", description="A key for up, beside the arrow: W, NUM_8, SPACE…")
    key_left: str = Field("A", description="A key for left.")
    key_down: str = Field("S", description="A key for down.")
    key_right: str = Field("D", description="A key for right.")
    key_run: str = Field("LSHIFT", description="The key to hold for running.")
    key_retry: str = Field("R", description="The key that starts a level again.")
    double_tap: bool = Field(True, description="Whether a double tap starts a run.")
    ghost: bool = Field(True, description="Whether the ghost of the best run is shown.")
    initials: str = Field("AAA", description="The initials last entered.")
