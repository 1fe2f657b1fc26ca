"""What is chosen before an Instant Action battle, a hosted one, or `sim`."""

import re
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, ClassVar, Self
from urllib.parse import quote, unquote

from pydantic import Field, field_validator

from spacewar_arcade.engine.bot_registry import BotRegistry
from spacewar_arcade.engine.options import NOBODY, Flag, Line, MatchOptions, SeatChoice, seat
from spacewar_arcade.i18n import Message, msg, pmsg
from spacewar_arcade.storage.faults import Fault

BOTS = BotRegistry(
    "spacewar_arcade.games.spacewar.bots",
    ("classic", "easy", "normal", "hard"),
    easy=(pmsg("bot", "Easy bot"), "levels:EASY"),
    normal=(pmsg("bot", "Normal bot"), "levels:NORMAL"),
    hard=(pmsg("bot", "Hard bot"), "levels:HARD"),
    classic=(pmsg("bot", "Classic bot"), "classic:classic"),
)
PLANNER = "hard"  # the bot that spends bonus points with sense
BY_RANK = "bot"  # in a seat: the one that goes with the lowest rank
WING = "wing"  # in a seat: the player of the seat before commands it too
EVERY_MAP = "all"
_PLAIN_SEATS = 4  # These have keys of their own. The rest are written in `more_seats`.
_MOST_MORE_SEATS = 8
_SIM = ("sim",)  # the commands that take a flag
_SHAPES = msg("Shots must touch the very shape, not just its box.")


def _race() -> Any:
    return Field("random", description="The race or random group in that seat.")


def _more_seats(written: str) -> list[SeatChoice]:
    """Reads seats 5 to 12, each written as WHO:RACE:NAME, of which the last two are optional."""
    seats = []
    for entry in written.split(","):
        if entry.strip():
            who, race, name, *_rest = [*entry.strip().split(":"), "", ""]
            seats.append(SeatChoice(who.lower(), unquote(name), race))
    return seats[:_MOST_MORE_SEATS]


class BattleOptions(MatchOptions):
    bots = BOTS
    flags_reset_others = True
    others = (BY_RANK, "sentry", WING)
    followers: ClassVar[Mapping[str, Message]] = {WING: pmsg("seat", "Wingman")}
    most_sides = 6
    picks = ("race", "race_2", "race_3", "race_4")

    seat_2: str = seat(BY_RANK)
    seat_3: str = Field(NOBODY, description="The same. This and the fourth may hold a `sentry`.")
    theme: Annotated[str, Flag(msg("The theme's id.")), Line(msg("Theme"), shapes_others=True)] = (
        Field("", description="A theme's id; empty for the first.")
    )
    mission: Annotated[
        str, Flag(msg("A mission of the theme.")), Line(msg("Mission"), shapes_others=True)
    ] = Field("", exclude=True)
    campaign: Annotated[str, Flag(msg("A campaign of the theme."), ("play", "sim"))] = Field(
        "", exclude=True
    )
    difficulty: Annotated[
        str, Flag(msg("One of the campaign’s difficulties."), ("play", "sim"))
    ] = Field("", exclude=True)
    map: Annotated[str, Flag(msg("A map of the theme, or random.")), Line(msg("Map"))] = Field(
        "", description="A map's id, `random`, or empty for the open field."
    )
    race: Annotated[str, Flag(msg("A race or a random group of the theme."))] = Field(
        "", description="Your race; empty for the first."
    )
    race_2: str = _race()
    race_3: str = _race()
    race_4: str = _race()
    more_seats: str = Field("", description="Seats 5 to 12, such as `hard:dart, wing:random`.")
    sides: Annotated[str, Flag(msg("Each seat’s side, such as 1,1,2,2. 0 is none."))] = Field(
        "", description="Each seat's side, such as `1,1,2,2`. 0 is none."
    )
    captains: int = Field(1, ge=1, exclude=True)  # of a mission at this computer
    captain_names: str = Field("", exclude=True)  # theirs, one a line
    sentries: Annotated[
        int, Flag(msg("How many sentry guns join the battle.")), Line(msg("Sentry guns"))
    ] = Field(0, exclude=True)
    teams: Annotated[
        bool,
        Flag(msg("Ships of one race fight as a team.")),
        Line(
            msg("Teams of one kind"), msg("Those that are alike, and on no side, fight together.")
        ),
    ] = Field(False, description="Ships of one race fight as a team.")
    pixel_perfect: Annotated[
        bool,
        Flag(_SHAPES),
        Line(msg("Pixel-perfect hits"), _SHAPES),
    ] = Field(False, description="Weapons hit a ship's picture, not its box.")
    tutorial_done: bool = Field(False, description="Whether the tutorial's end was reached.")
    rank: Annotated[str, Flag(msg("Every captain's rank; the lowest by default."), _SIM)] = Field(
        "", exclude=True
    )
    balance: Annotated[
        bool, Flag(msg("Play each race against each other, and print their win rates."), _SIM)
    ] = Field(False, exclude=True)

    @field_validator("more_seats")
    @classmethod
    def _holds_known_players(cls, written: str) -> str:
        for choice in _more_seats(written):
            cls.known(choice.who)
        return written

    @field_validator("sides")
    @classmethod
    def _is_numbers(cls, written: str) -> str:
        # It has up to twelve numbers below 100, with commas, semicolons or spaces between.
        if not re.fullmatch(r"(\d\d?([,; ]+|$)){0,12}", written.strip(), re.ASCII):
            raise Fault(msg("sides are written as numbers, such as 1,1,2,2"))
        return written

    @property
    def seats(self) -> list[SeatChoice]:
        choices = super().seats + _more_seats(self.more_seats)
        sides = [int(side) for side in re.findall(r"\d+", self.sides)]
        # Whichever list is shorter is filled up.
        choices += [SeatChoice(NOBODY)] * (len(sides) - len(choices))
        sides += [0] * (len(choices) - len(sides))
        return [choice._replace(side=side) for choice, side in zip(choices, sides, strict=True)]

    @property
    def seats_in_flags(self) -> int:
        """How many seats the flags describe: two for a duel, or one for each of `sides`."""
        numbers_with_a_side = [n for n, choice in enumerate(self.seats, 1) if choice.side]
        return max([2, *numbers_with_a_side])

    @property
    def people(self) -> list[str]:
        if not self.mission:
            return super().people
        names = self.captain_names.split("\n") + [""] * self.captains
        return names[: self.captains]

    def with_people(self, names: Sequence[str]) -> Self:
        if self.mission:
            return self.but(captain_names="\n".join(names))
        return super().with_people(names)

    def seated(self, choices: Sequence[SeatChoice]) -> Self:
        more = [
            f"{seat.who}:{seat.pick}:{quote(seat.name)}".rstrip(":")
            for seat in choices[_PLAIN_SEATS:]
        ]
        sides = ""
        if any(choice.side for choice in choices):
            sides = ",".join(str(choice.side) for choice in choices)
        return super().seated(choices).but(more_seats=", ".join(more), sides=sides)
