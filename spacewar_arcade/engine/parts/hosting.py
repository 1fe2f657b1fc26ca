"""What a game adds to play between computers, and to replays that come from another."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.noting_library import NotingLibrary
from spacewar_arcade.engine.options import MatchOptionsT, Wording
from spacewar_arcade.engine.rules import EventT, MoveT, SeenT, SetupT


@dataclass(frozen=True)
class PickCard:
    """Shows something that a seat can pick in a lobby, such as a race."""

    picture: str  # its name in the library
    traits: tuple[Wording, ...]


class Hosting(Generic[MatchOptionsT, SetupT, MoveT, EventT, SeenT]):
    def first_options(self, library: Library) -> MatchOptionsT | None:
        """Returns what a new table in the window starts with, if that is not the defaults."""
        return None

    def pick_cards(self, library: Library, options: MatchOptionsT) -> dict[str, PickCard]:
        return {}

    def note_rule_files(self, library: NotingLibrary, options: MatchOptionsT) -> MatchOptionsT:
        """Reads the files that a server needs for these rules, so that the library notes them.

        Returns the options that name those files there. Raises InputError or ProblemError.
        """
        return options

    def is_hint(self, move: MoveT) -> bool:
        """Whether the move asks the computer for help."""
        return False

    def is_out(self, seen: SeenT, seat: int) -> bool:
        """Whether the match goes on without that seat."""
        return False

    def is_valid_position(
        self, seen: SeenT, events: Sequence[EventT], seats: int, is_due: bool
    ) -> bool:
        """Whether a match could come to what a host has sent. `is_due` if the guest is to move."""
        return True

    def sent(self, seen: SeenT) -> SeenT:
        """Returns an Observation as it leaves this computer, naming none of its paths."""
        return seen

    def sent_setup(self, setup: SetupT) -> SetupT:
        """Does the same to the setup in a replay."""
        return setup

    def received(self, library: Library, seen: SeenT) -> SeenT:
        """Fits an Observation from another computer to the content that this one has."""
        return seen

    def fallback_move(self, seen: SeenT, refused: Sequence[MoveT]) -> MoveT | None:
        """Returns what a guest's bot plays when the host refuses its move. None gives up."""
        return None
