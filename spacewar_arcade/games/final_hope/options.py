"""Final Hope's own settings."""

from typing import Annotated

from pydantic import Field

from spacewar_arcade.engine.options import Flag, Options
from spacewar_arcade.i18n import msg


class FinalHopeOptions(Options):
    retired = ("initials",)

    level: Annotated[str, Flag(msg("A level's file, or the id of an installed level."))] = Field(
        "", exclude=True
    )
    generated: Annotated[
        int, Flag(msg("Play that many generated levels, of rising difficulty."), ("sim",))
    ] = Field(0, ge=0, le=10_000, exclude=True)
    key_up: str = Field("W", description="A key for up, beside the arrow: W, NUM_8, SPACE…")
    key_left: str = Field("A", description="A key for left.")
    key_down: str = Field("S", description="A key for down.")
    key_right: str = Field("D", description="A key for right.")
    key_run: str = Field("LSHIFT", description="The key to hold for running.")
    key_retry: str = Field("R", description="The key that starts a level again.")
    key_dash: str = Field("SPACE", description="The key for a dash.")
    key_throw: str = Field("E", description="The key that throws a charge.")
    key_drop: str = Field("F", description="The key that drops a field relay.")
    double_tap: bool = Field(True, description="Whether a double tap starts a run.")
    run_toggles: bool = Field(
        False, description="Whether the key for running switches it on and off."
    )
    walks_on: bool = Field(False, description="Whether a tap keeps one walking, with no key held.")
    ghost: bool = Field(True, description="Whether the ghost of the best run is shown.")
    pace: int = Field(100, ge=50, le=100, description="An assist: how fast time runs, in percent.")
    timer: bool = Field(True, description="An assist when off: no timer or storm ends a level.")
    golden_suit: bool = Field(True, description="Whether it is worn, once it has been won.")

    @property
    def is_assisted(self) -> bool:
        return self.pace < 100 or not self.timer
