"""What a player can do, and what comes of it."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.games.battleships.rules.sea import Berth, Cell, Layout


@dataclass(frozen=True)
class Deploy:
    layout: Layout
    kind: Literal["deploy"] = "deploy"


@dataclass(frozen=True)
class Fire:
    cell: Cell
    kind: Literal["fire"] = "fire"


@dataclass(frozen=True)
class Volley:
    """Fires all the shots of a turn together, in blind salvo."""

    cells: tuple[Cell, ...]
    kind: Literal["volley"] = "volley"


@dataclass(frozen=True)
class Sonar:
    """Sweeps nine squares. It costs no shot."""

    cell: Cell
    kind: Literal["sonar"] = "sonar"


@dataclass(frozen=True)
class Consult:
    """Calls the coach in. It is a move so that a saved match still knows that it was assisted."""

    kind: Literal["consult"] = "consult"


@dataclass(frozen=True)
class Deployed:
    seat: Seat
    layout: Layout | None  # It is None to those who may not know it.
    kind: Literal["deployed"] = "deployed"


@dataclass(frozen=True)
class Toss:
    seat: Seat  # This seat starts.
    kind: Literal["toss"] = "toss"


@dataclass(frozen=True)
class Shot:
    seat: Seat  # This seat fired.
    cell: Cell
    hit: bool
    sunk: int | None = None  # This is the index of the ship that it sank.
    wreck: Berth | None = None
    kind: Literal["shot"] = "shot"


@dataclass(frozen=True)
class Echo:
    seat: Seat  # This seat swept.
    cell: Cell
    echoes: int
    kind: Literal["echo"] = "echo"


Move: TypeAlias = Annotated[Deploy | Fire | Volley | Sonar | Consult, Field(discriminator="kind")]
Event: TypeAlias = Annotated[Deployed | Toss | Shot | Echo, Field(discriminator="kind")]
