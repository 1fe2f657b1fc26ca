"""What the author of a game writes. `spacewar_arcade.kit` offers these names, so they must last."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic

from pydantic import Field
from typing_extensions import TypeVar

from spacewar_arcade.content.fields import Words
from spacewar_arcade.content.models import Model
from spacewar_arcade.engine.options import Wording
from spacewar_arcade.engine.rules import MoveT, Outcome, StateT
from spacewar_arcade.i18n import Text

VisibleT = TypeVar("VisibleT", default=StateT)  # the part of a state that a seat may know


class Variant(Model):
    """The numbers of a game. Each field of a subclass is a key of its files, and has a default."""

    name: Words = Field(Text(""), description="What players call this variant.")


VariantT = TypeVar("VariantT", bound=Variant, default=Any)


class Rules(Generic[StateT, MoveT, VisibleT]):
    """Pure functions over frozen values. The types in the brackets say how those are saved."""

    def start(self, variant: Any, players: int, rng: Random) -> StateT:
        raise NotImplementedError

    def turn(self, state: StateT) -> int:
        """Returns the seat that is to move, from 0."""
        raise NotImplementedError

    def moves(self, state: StateT) -> Sequence[MoveT]:
        """Returns every move that is allowed now. Any other is refused."""
        raise NotImplementedError

    def play(self, state: StateT, move: MoveT, rng: Random) -> StateT:
        raise NotImplementedError

    def outcome(self, state: StateT) -> Outcome | None:
        raise NotImplementedError

    def observe(self, state: StateT, seat: int | None) -> VisibleT:
        """Returns what a seat may know. With None, it is what everyone may know."""
        return state  # type: ignore[return-value]

    def why_not(self, state: StateT, move: MoveT) -> Wording | None:
        """Tells the player why a move is not among `moves`."""
        return None


@dataclass(frozen=True)
class Seen(Generic[StateT, MoveT, VariantT]):
    """All that a board or a bot is told of a match."""

    state: StateT
    seat: int | None  # whose view this is; None for an onlooker's
    turn: int | None  # None once the match is over
    moves: tuple[MoveT, ...]  # none unless that seat is to move
    variant: VariantT
    variant_id: str


@dataclass(frozen=True, kw_only=True)
class GameDescription:
    title: Wording
    pitch: Wording
    # The view is named as `module:Class`, so that commands with no window never import Arcade.
    view: str
    variant: type[Variant] = Variant
    help: Wording = ""


@dataclass(frozen=True, kw_only=True)
class TurnBasedGame(GameDescription):
    rules: Rules[Any, Any, Any]
    players: tuple[int, int] = (2, 2)  # the least and the most
    bots: Mapping[str, Callable[[Seen, Random], Any]] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class RealTimeGame(GameDescription):
    """A game for one player, whose view is an ordinary `arcade.View`."""
