"""The size of the sea, and the ships that each side hides in it."""

from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from spacewar_arcade.content.fields import Picture, Words
from spacewar_arcade.content.models import Model
from spacewar_arcade.games.battleships.rules.packing import fits
from spacewar_arcade.games.battleships.rules.sea import Sea
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.faults import Fault


def _letter(letter: str) -> str:
    if len(letter) != 1 or not letter.isupper():
        raise Fault(
            msg("a ship’s letter must be one capital letter, not “{text}”", text=letter[:9])
        )
    if letter == "R":
        raise Fault(msg("“R” places ships at random, so it cannot be a ship’s letter"))
    return letter


class Ship(Model):
    name: Words = Field(description="What it is called.")
    letter: Annotated[str, AfterValidator(_letter)] = Field(
        description="The capital letter that selects it. Not R."
    )
    length: int = Field(ge=1, le=8, description="How many squares it covers.")
    picture: Picture | None = Field(
        None,
        description="Seen from above, bow to the right, a square high and its length wide. "
        "Without one, a stock picture is used.",
    )


class Fleet(Model):
    name: Words = Field(description="Its name on the setup screen.")
    rows: int = Field(10, ge=4, le=20, description="The height of the sea, lettered from A.")
    columns: int = Field(10, ge=4, le=20, description="The width of the sea, numbered from 0.")
    ships: tuple[Ship, ...] = Field(
        min_length=1, max_length=12, description="The ships of each side."
    )

    def sea(self, close_pack: bool = False) -> Sea:
        return Sea(self.rows, self.columns, tuple(ship.length for ship in self.ships), close_pack)

    @model_validator(mode="after")
    def _playable(self) -> Self:
        for index, ship in enumerate(self.ships):
            if ship.letter in (other.letter for other in self.ships[:index]):
                why = msg("two ships have the letter “{letter}”", letter=ship.letter)
                raise Fault(why, "ships", index, "letter")
            if ship.length > max(self.rows, self.columns):
                raise Fault(msg("this ship is longer than the sea"), "ships", index, "length")
        if not fits(self.sea(close_pack=True)):
            why = msg(
                "these ships do not fit in a sea of {rows}×{columns}",
                rows=self.rows,
                columns=self.columns,
            )
            raise Fault(why, "ships")
        return self
