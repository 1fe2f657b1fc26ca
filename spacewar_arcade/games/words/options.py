"""Defines the options that are chosen before a word game."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Self

from pydantic import Field, field_validator, model_validator

from spacewar_arcade.engine.bot_registry import BotRegistry
from spacewar_arcade.engine.options import Flag, Line, MatchOptions, SeatChoice, seat
from spacewar_arcade.i18n import msg, pmsg
from spacewar_arcade.storage.faults import Fault
from spacewar_arcade.storage.problems import suggest

BOTS = BotRegistry(
    "spacewar_arcade.games.words.bots",
    easy=(pmsg("bot", "Easy bot"), "casual:easy"),
    normal=(pmsg("bot", "Normal bot"), "casual:normal"),
    greedy=(pmsg("bot", "Greedy bot"), "casual:greedy"),
    hard=(pmsg("bot", "Hard bot"), "expert:hard"),
    master=(pmsg("bot", "Master bot"), "master:master"),
)
RULES_FLAG = Flag(msg("A rule file's id or path; classic by default."))
WORDS_FLAG = Flag(msg("A word list's id or path, in place of the rules' own."))
CHALLENGES = {
    "void": msg("No challenges"),
    "free": msg("Free challenges"),
    "five": msg("5-point challenges"),
    "turn": msg("Challenges risk a turn"),
}
MOST_MINUTES = 120
_CLUB = {"challenge": "five", "clock": 25, "full_bag": True}
_CASUAL = {"challenge": "void", "clock": 0, "full_bag": False}


class WordOptions(MatchOptions):
    bots = BOTS
    renamed: ClassVar[Mapping[str, str]] = {"filter": "family_filter"} | {
        f"player_{n}": f"seat_{n}" for n in "1234"
    }

    seat_2: str = seat("easy")
    rules: Annotated[str, RULES_FLAG, Line(msg("Board"), shapes_others=True)] = Field(
        "classic", description="A rule file's id or path."
    )
    words: Annotated[str, WORDS_FLAG, Line(msg("Word list"))] = Field(
        "", description="A word list's id or path; empty for the rules' own."
    )
    family_filter: Annotated[
        bool, Line(msg("Family filter"), msg("Bots and hints leave out slurs and obscenities."))
    ] = Field(True, description="Keeps unfit words out of bots' moves, hints and reviews.")

    club: Annotated[
        bool,
        Flag(msg("Club rules: challenges, clocks, and no exchange from a low bag.")),
        Line(msg("Club rules"), msg("Challenges, clocks, and no exchange from a low bag.")),
    ] = Field(False, exclude=True)
    challenge: Annotated[
        str,
        Flag(
            msg("What a wrong challenge costs: free, five or turn. With void, words are checked.")
        ),
        Line(msg("Challenges")),
    ] = Field(
        "void",
        description="What a wrong challenge costs: `free`, `five` or `turn`; `void` is none.",
    )
    clock: Annotated[int, Flag(msg("Minutes for each player.")), Line(msg("Clock"))] = Field(
        0, ge=0, le=MOST_MINUTES, description="Minutes for each player; 0 is no clock."
    )
    full_bag: Annotated[
        bool,
        Flag(msg("An exchange needs a full rack of tiles in the bag.")),
        Line(msg("Strict exchanges"), msg("An exchange needs a full rack of tiles in the bag.")),
    ] = Field(False, description="Whether an exchange needs a full rack of tiles in the bag.")

    @field_validator("challenge")
    @classmethod
    def _is_a_rule(cls, written: str) -> str:
        if (rule := written.lower()) not in CHALLENGES:
            why = msg("a challenge is void, free, five or turn, not “{name}”", name=written)
            raise Fault(suggest(why, rule, CHALLENGES))
        return rule

    @model_validator(mode="after")
    def _club_follows_its_rules(self) -> Self:
        """Turns `club` on exactly when all the club rules are on."""
        is_club = all(getattr(self, name) != casual for name, casual in _CASUAL.items())
        self.__dict__["club"] = is_club  # The model is frozen, so it cannot be assigned.
        return self

    @property
    def has_club_rule(self) -> bool:
        return any(getattr(self, name) != casual for name, casual in _CASUAL.items())

    def but(self, **changes: object) -> Self:
        """Returns a changed copy. Changing `club` also sets the club rules that are not given."""
        if "club" in changes:
            changes = (_CLUB if changes["club"] else _CASUAL) | changes
        return super().but(**changes)

    @property
    def taken(self) -> list[SeatChoice]:
        """Returns the seats in use. A bot does not take a name that was left in its seat."""
        return [choice.without_bots_name() for choice in super().taken]
