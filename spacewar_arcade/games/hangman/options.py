"""Defines the options that are chosen before a game of Hangman."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field

from spacewar_arcade.engine.bot_registry import BotRegistry
from spacewar_arcade.engine.options import (
    NOBODY,
    PERSON,
    Flag,
    Line,
    MatchOptions,
    SeatChoice,
    seat,
)
from spacewar_arcade.engine.rules import HUMAN, Player
from spacewar_arcade.i18n import _, msg

BOTS = BotRegistry(
    "spacewar_arcade.games.hangman.bots",
    easy=(msg("Easy robot"), "guessers:easy"),
    hard=(msg("Hard robot"), "guessers:hard"),
)
FIGURES = (
    msg("Fringe"),
    msg("Pigtails"),
    msg("Curls"),
    msg("Long hair"),
    msg("Cap"),
    msg("Glasses"),
    msg("Headscarf"),
    msg("Spiky hair"),
)


def _figure(default: int) -> Any:
    return Field(
        default, ge=0, lt=len(FIGURES), description="The figure of the player in that seat."
    )


def seat_name(name: str, seat: int, player: Player | None = HUMAN) -> str:
    if name:
        return name
    if player == HUMAN:
        return _("Player {number}", number=seat + 1)
    # Translators: a computer player with no name of its own; {number} is its place in the order.
    return _("Robot {number}", number=seat + 1)


class HangmanOptions(MatchOptions):
    bots = BOTS
    retired = ("name",)
    renamed: ClassVar[Mapping[str, str]] = {
        f"{key}{n}": f"{key}_{n}" for key in ("seat", "name") for n in "1234"
    }

    seat_2: str = seat(PERSON)
    words: Annotated[
        str, Flag(msg("A word list's file, or the id of an installed one.")), Line(msg("Word list"))
    ] = Field("", description="A word list's id or path.")
    rounds: Annotated[
        int,
        Flag(msg("The tournament's rounds; 0 is the usual number."), ("host", "sim")),
        Line(msg("Rounds")),
    ] = Field(0, ge=0, le=1000, description="A tournament's rounds; 0 is the usual.")
    picture: str = Field("snowman", description="The name of a file in rules/hangman/pictures/.")
    lesson_picture: str = Field("snowman", description="The same, for practice and classes.")
    small_letters: bool = Field(False, description="Whether those show words as they are written.")
    spelling: bool = Field(False, description="Whether practice asks for whole words.")
    figure_1: int = _figure(0)
    figure_2: int = _figure(1)
    figure_3: int = _figure(2)
    figure_4: int = _figure(3)
    is_solo: bool = Field(False, exclude=True)  # whether one plays alone, with no seats
    solo_name: str = Field("", exclude=True)

    @property
    def taken(self) -> list[SeatChoice]:
        return [SeatChoice(PERSON, self.solo_name)] if self.is_solo else super().taken

    def with_people(self, names: Sequence[str]) -> Self:
        return self.but(solo_name=names[0]) if self.is_solo else super().with_people(names)

    @property
    def figures(self) -> list[int]:
        """Returns the figure of each seat that is taken."""
        chosen = [self.figure_1, self.figure_2, self.figure_3, self.figure_4]
        if self.is_solo:
            return chosen[:1]
        return [chosen[index] for index, choice in enumerate(self.seats) if choice.who != NOBODY]

    @classmethod
    def seat_names(cls, players: Sequence[Player | None], names: Sequence[str]) -> list[str]:
        return list(map(seat_name, names, range(len(names)), players))
