"""What a player chooses before a match, declared once.

A game's flags, its settings file, its lobby and its setup form all come from one model.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, Self, TypeAlias

from pydantic import Field, ValidationError, field_validator
from typing_extensions import TypeVar

from spacewar_arcade.engine.bot_registry import BotRegistry, no_such_bot
from spacewar_arcade.engine.rules import HUMAN, Player
from spacewar_arcade.i18n import Message, Text, _, msg
from spacewar_arcade.storage.faults import Fault, explain
from spacewar_arcade.storage.players import LONGEST_NAME
from spacewar_arcade.storage.problems import InputError, suggest
from spacewar_arcade.storage.settings import Settings

Value: TypeAlias = bool | int | str
Wording: TypeAlias = Message | Text | str  # plain text is not translated
Offer: TypeAlias = Mapping[str, Mapping[Any, Wording]]  # what each field can be, with names

PERSON = "human"
NOBODY = "nobody"
PICK = "pick"  # in an Offer: what each player chooses among, such as a race
_SEAT_NUMBERS = (1, 2, 3, 4)  # of the seats that have fields of their own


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

    # If so, a start with flags takes the default for each one left out, not the remembered value.
    flags_reset_others: ClassVar[bool] = False

    @classmethod
    def flags(cls) -> dict[str, tuple[str, Flag]]:
        """Returns each flag by its name, together with the name of the field that it sets."""
        flags = {}
        for name, field in cls.model_fields.items():
            for mark in field.metadata:
                if isinstance(mark, Flag):
                    flags[mark.sets or name] = (name, mark)
        return flags

    @classmethod
    def lines(cls) -> dict[str, Line]:
        """Returns the lines of the setup form, by the name of their field."""
        lines = {}
        for name, field in cls.model_fields.items():
            for mark in field.metadata:
                if isinstance(mark, Line):
                    lines[name] = mark
        return lines

    @classmethod
    def of(cls, given: Mapping[str, object]) -> Self:
        """Makes options from flags or fields by name. None is the default. Raises InputError."""
        flags = cls.flags()
        values: dict[str, object] = {}
        flag: Flag | None
        for name, value in given.items():
            if name in flags:
                field, flag = flags[name]
            else:
                field = cls.renamed.get(name, name)
                flag = None
            if field not in cls.model_fields:
                why = msg("there is no option “{name}”", name=name)
                raise InputError(suggest(why, name, flags))
            if flag and flag.sets:
                if not value:
                    continue
                if values.get(field, flag.sets) != flag.sets:
                    raise InputError(
                        msg("{name} and {value} cannot be combined", name=values[field], value=name)
                    )
                values[field] = flag.sets
            elif value is not None:
                values[field] = value
        return cls().but(**values)

    def but(self, **changes: object) -> Self:
        """Returns a copy with those changes. Raises InputError."""
        try:
            return self.model_validate(dict(self) | changes)
        except ValidationError as error:
            first = error.errors()[0]
            raise InputError(explain(first, str(first["loc"][0]))) from None

    def with_flags(self, given: Mapping[str, object]) -> Self:
        """Applies the flags of `play` to the options that were chosen last.

        If a flag changes what other options can be, all that have flags go back to their defaults.
        """
        flagged = self.of(given)
        flags = self.flags()
        field_of_flag = {name: field for name, (field, _flag) in flags.items()}
        fields = {field_of_flag[name] for name in given}
        shaping = {name for name, line in self.lines().items() if line.shapes_others}
        if self.flags_reset_others or fields & shaping:
            fields = {field for field, flag in flags.values() if "play" in flag.commands}
        return self.but(**{field: getattr(flagged, field) for field in fields})


class SeatChoice(NamedTuple):
    """What was chosen for one seat."""

    who: str  # a bot's name, PERSON, NOBODY, or a word of the game's own
    name: str = ""
    pick: str = ""
    side: int = 0  # 0 is none

    @classmethod
    def of(cls, player: Player | None, name: str = "", pick: str = "") -> "SeatChoice":
        if player is None:
            return cls(NOBODY, name, pick)
        return cls(player.bot or PERSON, name, pick)

    @property
    def player(self) -> Player:
        return HUMAN if self.who == PERSON else Player(self.who)

    def without_bots_name(self) -> "SeatChoice":
        return self if self.who == PERSON else self._replace(name="")


def seat(default: str) -> Any:
    """Declares the field of one seat."""
    return Field(default, description="Who takes that seat: `human`, `nobody` or a bot.")


def _seat_name() -> Any:
    return Field("", description="The name of the player in that seat.")


class MatchOptions(Options):
    """The options of a turn-based game, which include who sits in each seat."""

    bots: ClassVar[BotRegistry] = BotRegistry()
    # A seat may hold one of these words in place of a bot, a person or nobody.
    others: ClassVar[tuple[str, ...]] = ()
    # Some of those words mean that the player of the seat before plays this one too.
    followers: ClassVar[Mapping[str, Message]] = {}
    most_sides: ClassVar[int] = 0  # Seats can be put on this many teams.
    # These name the field in which each seat has what it picked, such as a race.
    picks: ClassVar[tuple[str, ...]] = ()

    version: int = Field(2, ge=1, description="The version of this format.")
    seat_1: str = seat(PERSON)
    seat_2: str = seat("normal")
    seat_3: str = seat(NOBODY)
    seat_4: str = seat(NOBODY)
    name_1: str = _seat_name()
    name_2: str = _seat_name()
    name_3: str = _seat_name()
    name_4: str = _seat_name()

    @field_validator("seat_1", "seat_2", "seat_3", "seat_4")
    @classmethod
    def _is_known(cls, written: str) -> str:
        return cls.known(written)

    @classmethod
    def known(cls, written: str) -> str:
        """Returns who is meant by what a file says of a seat. Raises Fault."""
        who = written.lower()
        if who == "empty":
            who = NOBODY
        known = (PERSON, NOBODY, *cls.bots, *cls.others)
        if who not in known:
            raise Fault(no_such_bot(written, known))
        return who

    @property
    def seats(self) -> list[SeatChoice]:
        seats = []
        for number in _SEAT_NUMBERS:
            who = getattr(self, f"seat_{number}")
            name = getattr(self, f"name_{number}")[:LONGEST_NAME]
            pick = getattr(self, self.picks[number - 1]) if self.picks else ""
            seats.append(SeatChoice(who, name, pick))
        return seats

    @property
    def taken(self) -> list[SeatChoice]:
        return [choice for choice in self.seats if choice.who != NOBODY]

    @property
    def people(self) -> list[str]:
        """Returns the name of each person who plays, in the order of their seats."""
        return [choice.name for choice in self.taken if choice.who == PERSON]

    def with_people(self, names: Sequence[str]) -> Self:
        """Returns a copy in which the people have these names."""
        unused = iter(names)
        choices = []
        for choice in self.seats:
            if choice.who == PERSON:
                choice = choice._replace(name=next(unused, ""))
            choices.append(choice)
        return self.seated(choices)

    def seated(self, choices: Sequence[SeatChoice]) -> Self:
        """Returns a copy with these in the first seats, and nobody in the rest."""
        changes: dict[str, str] = {}
        for index, number in enumerate(_SEAT_NUMBERS):
            choice = choices[index] if index < len(choices) else SeatChoice(NOBODY)
            changes[f"seat_{number}"] = choice.who
            changes[f"name_{number}"] = choice.name
            if self.picks and choice.pick:
                changes[self.picks[index]] = choice.pick
        return self.but(**changes)

    @classmethod
    def bot_title(cls, who: str) -> Wording:
        """Returns what players call a bot, or a seat that follows the one before."""
        return cls.followers.get(who) or cls.bots.title(who)

    @classmethod
    def seat_names(cls, players: Sequence[Player | None], names: Sequence[str]) -> list[str]:
        """Returns what each seat is called. Several bots of one kind are numbered."""
        bots = [player.bot if player else None for player in players]
        shown = []
        for number, (name, bot) in enumerate(zip(names, bots, strict=True), 1):
            if name:
                shown.append(name)
            elif not bot:
                shown.append(_("Player {number}", number=number))
            elif bots.count(bot) > 1:
                shown.append(f"{cls.bots.title(bot)} {number}")
            else:
                shown.append(str(cls.bots.title(bot)))
        return shown


OptionsT = TypeVar("OptionsT", bound=Options, default=Any)
MatchOptionsT = TypeVar("MatchOptionsT", bound=MatchOptions, default=Any)
