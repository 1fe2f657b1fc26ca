"""What a player chooses before a match, declared once.

A game's flags, its settings file, its lobby and its setup form all come from one model.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, Self, TypeAlias

from pydantic import Field, ValidationError, field_validator

from spacewar_arcade.engine.rules import HUMAN, Player
from spacewar_arcade.i18n import Message, Text, _, msg
from spacewar_arcade.storage.faults import Fault, explain
from spacewar_arcade.storage.problems import InputError, suggest
from spacewar_arcade.storage.settings import Settings

Value: TypeAlias = bool | int | str
Wording: TypeAlias = Message | Text | str  # plain text is not translated
Offer: TypeAlias = Mapping[str, Mapping[Any, Wording]]  # what each field can be, with names

PERSON, NOBODY = "human", "nobody"
PICK = "pick"  # in an Offer: what each player chooses among, such as a race
LONGEST_NAME = 16


@dataclass(frozen=True)
class Flag:
    """Marks a field as a flag. With `sets`, it is a switch of that name, which gives that value."""

    help: Message
    commands: tuple[str, ...] = ("play", "host", "sim")
    short: str = ""  # the letter of its one-dash form
    sets: str = ""


@dataclass(frozen=True)
class Line:
    """Marks a field as a line of the lobby and of the setup form."""

    label: Message
    tip: Message | None = None
    shapes_others: bool = False  # what they, or the picks, offer


class Options(Settings):
    """A field with `exclude=True` is not remembered."""

    flags_say_all: ClassVar[bool] = False  # so that a flag which is left out is its default

    @classmethod
    def flags(cls) -> dict[str, tuple[str, Flag]]:
        """By name, each with its field."""
        fields = cls.model_fields.items()
        marks = ((name, mark) for name, field in fields for mark in field.metadata)
        return {mark.sets or name: (name, mark) for name, mark in marks if isinstance(mark, Flag)}

    @classmethod
    def lines(cls) -> dict[str, Line]:
        fields = cls.model_fields.items()
        return {name: m for name, field in fields for m in field.metadata if isinstance(m, Line)}

    @classmethod
    def of(cls, given: Mapping[str, object]) -> Self:
        """From flags or fields by name; None is the default. Raises InputError."""
        flags, values = cls.flags(), dict[str, object]()
        for name, value in given.items():
            field, flag = flags.get(name, (cls.renamed.get(name, name), None))
            if field not in cls.model_fields:
                raise InputError(
                    suggest(msg("there is no option “{name}”", name=name), name, flags)
                )
            if not (flag and flag.sets):
                values |= {} if value is None else {field: value}
            elif value and values.setdefault(field, flag.sets) != flag.sets:
                raise InputError(
                    msg("{name} and {value} cannot be combined", name=values[field], value=name)
                )
        return cls().but(**values)

    def but(self, **changes: object) -> Self:
        """Raises InputError."""
        try:
            return self.model_validate(dict(self) | changes)
        except ValidationError as error:
            first = error.errors()[0]
            raise InputError(explain(first, str(first["loc"][0]))) from None

    def with_flags(self, given: Mapping[str, object]) -> Self:
        """What was chosen last stays, unless it went with something that a flag changes."""
        flagged, flags, lines = self.of(given), self.flags(), self.lines()
        fields = {flags[name][0] for name in given}
        if self.flags_say_all or any(lines[own].shapes_others for own in fields & lines.keys()):
            fields = {field for field, flag in flags.values() if "play" in flag.commands}
        return self.but(**{field: getattr(flagged, field) for field in fields})


class Sitter(NamedTuple):
    who: str  # a bot's name, PERSON, NOBODY, or a word of the game's own
    name: str = ""
    pick: str = ""
    side: int = 0  # 0 is none

    @classmethod
    def of(cls, player: Player | None, name: str = "", pick: str = "") -> "Sitter":
        return cls((player.bot or PERSON) if player else NOBODY, name, pick)

    @property
    def player(self) -> Player:
        return HUMAN if self.who == PERSON else Player(self.who)


def seat(default: str) -> Any:
    return Field(default, description="Who takes that seat: `human`, `nobody` or a bot.")


def _name() -> Any:
    return Field("", description="The name of the player in that seat.")


class MatchOptions(Options):
    """Of a turn-based game, with its seats."""

    bots: ClassVar[Mapping[str, Message]] = {}  # with what players call them
    others: ClassVar[tuple[str, ...]] = ()  # what else a seat may hold
    followers: ClassVar[Mapping[str, Message]] = {}  # of those, seats that the one before plays too
    most_sides: ClassVar[int] = 0  # that seats can be put on
    picks: ClassVar[tuple[str, ...]] = ()  # the field of each seat's pick

    version: int = Field(2, ge=1, description="The version of this format.")
    seat_1: str = seat(PERSON)
    seat_2: str = seat("normal")
    seat_3: str = seat(NOBODY)
    seat_4: str = seat(NOBODY)
    name_1: str = _name()
    name_2: str = _name()
    name_3: str = _name()
    name_4: str = _name()

    @field_validator("seat_1", "seat_2", "seat_3", "seat_4")
    @classmethod
    def _is_known(cls, written: str) -> str:
        return cls.known(written)

    @classmethod
    def known(cls, written: str) -> str:
        who = NOBODY if written.lower() == "empty" else written.lower()
        if who not in (known := (PERSON, NOBODY, *cls.bots, *cls.others)):
            raise Fault(suggest(msg("there is no bot “{name}”", name=written), who, known))
        return who

    @property
    def seats(self) -> list[Sitter]:
        picks = [getattr(self, field) for field in self.picks] or [""] * 4
        return [
            Sitter(getattr(self, f"seat_{n}"), getattr(self, f"name_{n}")[:LONGEST_NAME], pick)
            for n, pick in enumerate(picks, 1)
        ]

    @property
    def taken(self) -> list[Sitter]:
        return [sitter for sitter in self.seats if sitter.who != NOBODY]

    def seated(self, sitters: Sequence[Sitter]) -> Self:
        """With these in the first seats, and nobody in the rest."""
        changes: dict[str, str] = {}
        for n, sitter in enumerate([*sitters, *[Sitter(NOBODY)] * 4][:4], 1):
            changes |= {f"seat_{n}": sitter.who, f"name_{n}": sitter.name}
            changes |= {self.picks[n - 1]: sitter.pick} if self.picks and sitter.pick else {}
        return self.but(**changes)

    @classmethod
    def seat_names(cls, players: Sequence[Player | None], names: Sequence[str]) -> list[str]:
        bots, found = [player.bot if player else None for player in players], []
        for number, (name, bot) in enumerate(zip(names, bots, strict=True), 1):
            title = str(cls.bots.get(bot, bot)) if bot else _("Player {number}", number=number)
            found.append(name or (f"{title} {number}" if bot and bots.count(bot) > 1 else title))
        return found
