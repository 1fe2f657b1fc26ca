"""What is chosen before a word game."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from pydantic import Field

from spacewar_arcade.engine.options import PERSON, Flag, Line, MatchOptions, Sitter
from spacewar_arcade.i18n import Message, msg, pmsg

RULES_FLAG = Flag(msg("A rule file's id or path; classic by default."))
WORDS_FLAG = Flag(msg("A word list's id or path, in place of the rules' own."))


class WordOptions(MatchOptions):
    bots: ClassVar[Mapping[str, Message]] = {
        "easy": pmsg("bot", "Easy bot"),
        "normal": pmsg("bot", "Normal bot"),
        "greedy": pmsg("bot", "Greedy bot"),
        "hard": pmsg("bot", "Hard bot"),
    }
    renamed: ClassVar[Mapping[str, str]] = {"filter": "family_filter"} | {
        f"player_{n}": f"seat_{n}" for n in "1234"
    }

    rules: Annotated[str, RULES_FLAG, Line(msg("Board"), shapes_others=True)] = Field(
        "classic", description="A rule file's id or path."
    )
    words: Annotated[str, WORDS_FLAG, Line(msg("Word list"))] = Field(
        "", description="A word list's id or path; empty for the rules' own."
    )
    family_filter: Annotated[
        bool, Line(msg("Family filter"), msg("Bots and hints leave out slurs and obscenities."))
    ] = Field(True, description="Keeps unfit words out of bots' moves, hints and reviews.")

    @property
    def taken(self) -> list[Sitter]:
        """A name that was left in a seat is not its bot's."""
        return [one if one.who == PERSON else Sitter(one.who) for one in super().taken]
