"""The numbers and the scoring, which need no window."""

from pydantic import Field

from spacewar_arcade.kit import Variant


class Numbers(Variant):
    """A file in data/rules/example-id/, or in a mod, can change these."""

    seconds: int = Field(30, ge=1, le=600)
    coins: int = Field(12, ge=1, le=100)
    gravity: int = Field(1400, ge=100, le=5000)


def points_for(coins: int, seconds_left: float) -> int:
    return 100 * coins + 10 * int(seconds_left)
