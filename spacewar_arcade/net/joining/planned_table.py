"""A table that is being planned, before a server is asked to open it."""

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.net.hosting.lobby import TableChoices
from spacewar_arcade.net.hosting.seating import HostedSeat, Seating
from spacewar_arcade.net.protocol import SeatStatus, plain_name
from spacewar_arcade.net.translations import TranslationFinder


class PlannedTable:
    """Offers a lobby the same methods as a `Host` does. They raise InputError or ProblemError."""

    def __init__(self, library: Library, game: TurnGame, plan: Seating) -> None:
        self.game = game
        self.plan = plan
        self.lobby = TableChoices(library, game, plan, TranslationFinder(library))
        self.choose()

    @property
    def seat_statuses(self) -> tuple[SeatStatus, ...]:
        return tuple(chair.status() for chair in self.plan.chairs)

    def choose(self, **changes: object) -> None:
        self.lobby.choose(**changes)
        self.plan.fit_picks(self.lobby.picks)

    def seat(self, seat: Seat, chair: HostedSeat | None) -> None:
        """Replaces, adds or removes a seat."""
        self.plan.replace_chair(seat, chair)
        self.plan.fit_picks(self.lobby.picks)

    def rename(self, seat: Seat, name: str) -> None:
        self.plan.chairs[seat].name = plain_name(name)

    def pick(self, seat: Seat, pick: str) -> None:
        self.plan.chairs[seat].pick = pick

    def put_on_side(self, seat: Seat, side: int) -> None:
        self.plan.chairs[seat].side = side

    def allow_hints(self, are_allowed: bool) -> None:
        self.plan.hints = are_allowed
