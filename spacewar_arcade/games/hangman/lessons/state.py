"""The values of a lesson: its setup, state and moves."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from spacewar_arcade.games.hangman.rules.alphabet import Alphabet
from spacewar_arcade.games.hangman.rules.numbers import HangmanNumbers
from spacewar_arcade.games.hangman.rules.state import BuyHint, GoOn, Guess, Word
from spacewar_arcade.i18n import Text

# A pupil's turn is one letter, all the letters of a round, or the spelling of a word.
Rotation = Literal["letter", "word", "spelling"]
# The teams in the order of their next turns, each with its pupils' indexes in the same order.
TurnOrder = tuple[tuple[int, ...], ...]


class Pupil(NamedTuple):
    name: str
    team: str = ""
    figure: int = 0


@dataclass(frozen=True)
class Setup:
    numbers: HangmanNumbers
    list_id: str
    title: Text
    alphabet: Alphabet
    words: tuple[Word, ...]
    pupils: tuple[Pupil, ...] = ()  # none in practice
    rotation: Rotation = "letter"
    language: str = ""
    pictures: dict[str, str] = field(default_factory=dict)  # as in a game's setup
    absent: tuple[str, ...] = ()  # the names of those who are away at the start
    missed_before: int = 0  # This many of the first words are from earlier lessons, and come first.

    @property
    def is_spelling(self) -> bool:
        return self.rotation == "spelling"


@dataclass(frozen=True)
class Answer:
    """A whole word, as a pupil gave it."""

    text: str
    by: int
    after: int  # this many guessed letters


@dataclass(frozen=True)
class WordAttempt:
    word: Word
    guessed: str = ""
    by: tuple[int, ...] = ()  # the pupil of each guess
    has_seen_hint: bool = False
    answers: tuple[Answer, ...] = ()

    @property
    def is_begun(self) -> bool:
        return bool(self.guessed or self.answers)

    @property
    def ends_with_answer(self) -> bool:
        return bool(self.answers) and self.answers[-1].after == len(self.guessed)

    @property
    def last_pupil(self) -> int:
        return self.answers[-1].by if self.ends_with_answer else self.by[-1]


@dataclass(frozen=True)
class State:
    setup: Setup
    waiting: tuple[Word, ...]
    tries: tuple[WordAttempt, ...]
    order: TurnOrder = ()
    absent: tuple[str, ...] = ()
    skipped: tuple[int, ...] = ()
    spare: tuple[Word, ...] = ()  # These come again while a pupil has had no word to spell.
    is_ended: bool = False


@dataclass(frozen=True)
class Spell:
    """Gives the whole word, in a spelling turn or in an ordinary round."""

    word: str
    kind: Literal["spell"] = "spell"


@dataclass(frozen=True)
class Undo:
    """Takes back the last letter or answer of the word on the board."""

    kind: Literal["undo"] = "undo"


@dataclass(frozen=True)
class SkipPupil:
    kind: Literal["pass"] = "pass"


@dataclass(frozen=True)
class MarkAbsent:
    names: tuple[str, ...]  # of all who are away now
    kind: Literal["absent"] = "absent"


@dataclass(frozen=True)
class Secret:
    """Adds the teacher's own word, which comes next."""

    word: str
    kind: Literal["secret"] = "secret"


@dataclass(frozen=True)
class End:
    kind: Literal["end"] = "end"


Move = Annotated[
    Guess | Spell | Undo | BuyHint | GoOn | SkipPupil | MarkAbsent | Secret | End,
    Field(discriminator="kind"),
]
