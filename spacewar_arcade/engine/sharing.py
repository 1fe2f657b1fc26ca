"""What a turn-based game adds to be hosted, joined and watched again."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeAlias

from spacewar_arcade.i18n import Message, Text

if TYPE_CHECKING:
    from spacewar_arcade.content.library import Library
    from spacewar_arcade.storage.scores import Scores

Value: TypeAlias = bool | int | str
Wording: TypeAlias = Message | Text | str  # plain text is not translated
Chosen: TypeAlias = Mapping[str, Value | None]


@dataclass(frozen=True)
class Setting:
    """A line of the lobby. One with no choices is a switch."""

    name: str
    label: Message
    value: Value
    choices: Mapping[Value, Wording] | None = None
    shapes_others: bool = False  # what they, or the picks, offer


@dataclass(frozen=True)
class Entry:
    """A seat of the match to be."""

    name: str
    pick: str


@dataclass(frozen=True)
class Terms:
    library: "Library"
    scores: "Scores"
    options: Chosen  # with a value for each setting
    entries: Sequence[Entry]
    played: int  # matches at this table so far


class Sharing:
    seats: range
    observation_type: Any
    bot_names: Mapping[str, Message]
    usual_bot: str

    def settings(self, library: "Library", options: Chosen) -> list[Setting]:
        """`options` are the flags and what was chosen so far. Raises InputError, ProblemError."""
        raise NotImplementedError

    def picks(self, library: "Library", options: Chosen) -> Mapping[str, Wording]:
        """What each player chooses among, such as a race. The first is the default."""
        return {}

    def setup(self, terms: Terms) -> tuple[Any, int]:
        """Also how many further seats the rules play."""
        raise NotImplementedError

    def title(self, setup: Any) -> Text:
        raise NotImplementedError

    def is_out(self, seen: Any, seat: int) -> bool:
        """Whether the match goes on without that seat."""
        return False

    def makes_sense(self, seen: Any, events: Sequence[Any], seats: int, is_due: bool) -> bool:
        """Whether a match could come to what a host has sent. `is_due` if the guest is to move."""
        return True

    def sent(self, seen: Any) -> Any:
        """An Observation as it leaves this computer, which names none of its paths."""
        return seen

    def sent_setup(self, setup: Any) -> Any:
        """The same for a replay."""
        return setup

    def received(self, library: "Library", seen: Any) -> Any:
        """An Observation from another computer, fitted to what this one has."""
        return seen

    def instead(self, seen: Any, refused: Sequence[Any]) -> Any:
        """What a guest's bot plays when the host refuses its move. None gives up."""
        return None
