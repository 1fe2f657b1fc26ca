"""The size of the sea, and the ships that each side hides in it."""

from functools import cached_property
from typing import Annotated, NamedTuple, Self

from pydantic import AfterValidator, Field, model_validator

from spacewar_arcade.content.fields import Drawn, Picture, Words
from spacewar_arcade.content.models import Model
from spacewar_arcade.games.battleships.rules.drawn_shapes import (
    check_spaces,
    filled_cells,
    rows_of,
    shape_of,
)
from spacewar_arcade.games.battleships.rules.packing import fits
from spacewar_arcade.games.battleships.rules.sea import Sea, Shape, straight
from spacewar_arcade.i18n import cmsg, msg
from spacewar_arcade.storage.faults import Fault

_MOST_SQUARES = 8


def _checked_letter(letter: str) -> str:
    if len(letter) != 1 or not letter.isupper():
        raise Fault(
            msg("a ship’s letter must be one capital letter, not “{text}”", text=letter[:9])
        )
    if letter == "R":
        raise Fault(msg("“R” places ships at random, so it cannot be a ship’s letter"))
    return letter


def _checked_shape(drawn: str) -> str:
    check_spaces(drawn)
    if len(shape_of(drawn)) > _MOST_SQUARES:
        raise Fault(cmsg("a ship may cover at most {limit} squares", limit=_MOST_SQUARES))
    return "/".join(rows_of(drawn))


def _checked_islands(drawn: str) -> str:
    return "\n".join(rows_of(drawn))


class Extent(NamedTuple):
    """The size of a ship that points east, in squares."""

    width: int
    height: int


class FleetShip(Model):
    name: Words = Field(description="What it is called.")
    letter: Annotated[str, AfterValidator(_checked_letter)] = Field(
        description="The capital letter that selects it. Not R."
    )
    length: int = Field(
        0,
        ge=0,
        le=_MOST_SQUARES,
        description="How many squares it covers. Not needed with `shape`.",
    )
    shape: Annotated[str, Drawn, AfterValidator(_checked_shape)] | None = Field(
        None,
        max_length=200,
        description="If it is not straight: rows of `X` and `.`, such as `XXX/X..`.",
    )
    picture: Picture | None = Field(
        None,
        description="Seen from above, bow to the right, as many squares high and wide as the ship. "
        "Without one, a stock picture is used.",
    )

    @cached_property
    def squares(self) -> Shape:
        return shape_of(self.shape) if self.shape else straight(self.length)

    @property
    def extent(self) -> Extent:
        rows = {row for row, _column in self.squares}
        columns = {column for _row, column in self.squares}
        return Extent(width=len(columns), height=len(rows))

    @property
    def is_one_row(self) -> bool:
        """Says whether it is straight and drawn lengthwise, so that a stock picture fits it."""
        return self.extent.height == 1

    @model_validator(mode="after")
    def _check_length(self) -> Self:
        if not self.squares:
            raise Fault(msg("a ship needs a “length” of at least 1, or a “shape”"), "length")
        if self.length not in (0, len(self.squares)):
            raise Fault(msg("“length” is not the number of squares in “shape”"), "length")
        # The model is frozen, so a length that was left out is filled in behind its back.
        self.__dict__["length"] = len(self.squares)
        return self


class Fleet(Model):
    name: Words = Field(description="Its name on the setup screen.")
    rows: int = Field(10, ge=4, le=20, description="The height of the sea, lettered from A.")
    columns: int = Field(10, ge=4, le=20, description="The width of the sea, numbered from 0.")
    islands: Annotated[str, Drawn, AfterValidator(_checked_islands)] | None = Field(
        None, max_length=2000, description="The whole sea, a row a line: `X` is land and `.` water."
    )
    ships: tuple[FleetShip, ...] = Field(
        min_length=1, max_length=12, description="The ships of each side."
    )

    def sea(self, close_pack: bool = False) -> Sea:
        lengths = tuple(ship.length for ship in self.ships)
        land = filled_cells(self.islands or "")
        shapes = tuple(ship.squares for ship in self.ships)
        bent = () if shapes == tuple(map(straight, lengths)) else shapes
        return Sea(self.rows, self.columns, lengths, close_pack, land, bent)

    @model_validator(mode="after")
    def _check_playable(self) -> Self:
        row_lengths = [len(row) for row in rows_of(self.islands or "")]
        if self.islands and row_lengths != [self.columns] * self.rows:
            why = msg(
                "draw the whole sea of {rows}×{columns}", rows=self.rows, columns=self.columns
            )
            raise Fault(why, "islands")
        for index, ship in enumerate(self.ships):
            earlier_letters = [other.letter for other in self.ships[:index]]
            if ship.letter in earlier_letters:
                why = msg("two ships have the letter “{letter}”", letter=ship.letter)
                raise Fault(why, "ships", index, "letter")
            if max(ship.extent) > max(self.rows, self.columns):
                raise Fault(msg("this ship is longer than the sea"), "ships", index, "length")
        if not fits(self.sea(close_pack=True)):
            why = msg(
                "these ships do not fit in a sea of {rows}×{columns}",
                rows=self.rows,
                columns=self.columns,
            )
            raise Fault(why, "ships")
        return self
