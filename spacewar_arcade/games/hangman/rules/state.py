"""The values of a match: its setup, state, moves and events."""

import re
from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from spacewar_arcade.games.hangman.rules.alphabet import Alphabet
from spacewar_arcade.games.hangman.rules.numbers import HangmanNumbers
from spacewar_arcade.i18n import Text

# The hints that are pictures, as names in the library, by their words. Most lists have none, and
# are saved without this.
HintPictures = Annotated[dict[str, str], Field(exclude_if=lambda pictures: not pictures)]


LONGEST_WORD = 48  # in a list, or as it is typed


class Word(NamedTuple):
    text: str
    hint: str = ""

    @property
    def clue(self) -> str:
        """Returns the hint with the word blanked out, since an example sentence holds it."""
        return re.sub(rf"(?i)\b{re.escape(self.text)}(?=(e?s|ed|ing)?\b)", "___", self.hint)


@dataclass(frozen=True)
class Setup:
    """Sets a match up. It copies the words, so that editing a list cannot strand a saved game."""

    numbers: HangmanNumbers
    list_id: str
    title: Text
    alphabet: Alphabet
    words: tuple[Word, ...]  # the easiest first
    used: tuple[int, ...]  # those played in earlier games, as indexes
    names: tuple[str, ...]  # by seat; an empty one is left to the view
    rounds: int | None  # a tournament's; a plain game has no last round
    figures: tuple[int, ...] = ()  # by seat; with none, each seat has its own
    pictures: HintPictures = field(default_factory=dict)


@dataclass(frozen=True)
class Round:
    word: int  # an index into the setup's words
    guessed: str = ""
    hint_bought: bool = False


@dataclass(frozen=True)
class PlayerGame:
    """One player's game."""

    score: int = 0
    rounds: tuple[Round, ...] = ()


@dataclass(frozen=True)
class State:
    setup: Setup
    runs: tuple[PlayerGame, ...]  # by seat; each plays all its rounds before the next begins
    playing: int  # the seat
    used: tuple[int, ...]  # since the list was last used up


@dataclass(frozen=True)
class Guess:
    letter: str
    kind: Literal["guess"] = "guess"


@dataclass(frozen=True)
class BuyHint:
    kind: Literal["hint"] = "hint"


@dataclass(frozen=True)
class GoOn:
    """Leaves a finished round, for the next word or the next player."""

    kind: Literal["go-on"] = "go-on"


Move = Annotated[Guess | BuyHint | GoOn, Field(discriminator="kind")]


@dataclass(frozen=True)
class Guessed:
    seat: int
    letter: str  # In a lesson it may be a whole word.
    places: tuple[int, ...]  # none for a wrong guess
    points: int
    kind: Literal["guessed"] = "guessed"


@dataclass(frozen=True)
class HintBought:
    seat: int
    hint: str
    kind: Literal["hint"] = "hint"


@dataclass(frozen=True)
class Solved:
    seat: int
    word: str
    bonus: int
    kind: Literal["solved"] = "solved"


@dataclass(frozen=True)
class Hanged:
    seat: int
    word: str
    kind: Literal["hanged"] = "hanged"


@dataclass(frozen=True)
class Dealt:
    seat: int
    round: int
    kind: Literal["dealt"] = "dealt"


Event = Annotated[Guessed | HintBought | Solved | Hanged | Dealt, Field(discriminator="kind")]
