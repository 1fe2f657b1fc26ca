"""Holds what a rule file says. A field's title is its key in the file."""

from functools import cached_property
from typing import Any

from pydantic import Field

from spacewar_arcade.content.models import Model
from spacewar_arcade.games.words.rules.letters import (
    BLANK,
    ENGLISH,
    LARGEST_BOARD,
    LARGEST_RACK,
    LongTiles,
    fold,
    letters_of,
    spelt,
    tiled,
)
from spacewar_arcade.i18n import Text

HOLE = 0
PLAIN_SQUARE = 1
# By square type: what it multiplies a letter by, and a word.
PREMIUMS = ((0, 0), (1, 1), (2, 1), (1, 2), (3, 1), (1, 3), (4, 1), (1, 4))
MOST_PER_LETTER = 999  # tiles, and points
# These are the values of `scoring_method`.
LOSES_RACK = 1
GAINS_RACKS = 2
DEFAULT_LEXICON = "english"
# A description may begin with these, which join it to the name.
DESCRIPTION_JOINERS = ",;:-– "


class RuleFile(Model):
    name: Text = Field(
        Text(""), title="Name", description="What the game is called; else the file's name."
    )
    desc: Text = Field(Text(""), title="Desc", description="A few words that follow the name.")
    help: tuple[Text, ...] = Field(
        (),
        title="Rule01…Rule20",
        description="Shown as help. A line that ends mid-sentence is joined to the next.",
    )
    board_size: int = Field(
        ge=5, le=LARGEST_BOARD, title="BoardSize", description="Squares a side; odd."
    )
    board: tuple[tuple[int, ...], ...] = Field(
        title=f"Row01…Row{LARGEST_BOARD}",
        description="A number a square: 0 hole, 1 plain, 2, 4, 6 double, triple, quadruple "
        "letter, and 3, 5, 7 the same for the word. The centre cannot be a hole.",
    )
    rack_size: int = Field(ge=2, le=LARGEST_RACK, title="RackSize", description="Tiles on a rack.")
    distribution: tuple[int, ...] = Field(
        title="Distribution",
        description=f"Tiles of each letter, then blanks; each 0 to {MOST_PER_LETTER}.",
    )
    values: tuple[int, ...] = Field(
        title="Value",
        description=f"Points for each letter, then a blank; each 0 to {MOST_PER_LETTER}.",
    )
    full_rack_bonus: int = Field(
        0, ge=0, le=200, title="FullRackBonus", description="For playing all of a full rack."
    )
    word_bonus: int = Field(
        0, ge=0, le=1000, title="WordBonus", description="For each new word, cross-words too."
    )
    exchange_penalty: int = Field(
        0,
        ge=0,
        le=1000,
        title="ExchangePenalty",
        description="Taken once an exchange, however many tiles.",
    )
    scoring_method: int = Field(
        1,
        ge=1,
        le=2,
        title="ScoringMethod",
        description="1: all lose what is left on their racks. 2: whoever played out also gains it.",
    )
    alphabet: str = Field(
        ENGLISH,
        title="Alphabet",
        description="The tiles, in the order of `Distribution` and `Value`. With spaces between "
        "them, a tile may have up to three letters.",
    )
    long_tiles: LongTiles = Field((), json_schema_extra={"derived": True})  # from `Alphabet`
    lexicon: str = Field(
        DEFAULT_LEXICON,
        title="Lexicon",
        description="A lexicon in `assets/lexicons/`, or a word list beside the rule file.",
    )
    gcg_lexicons: tuple[str, ...] = Field(
        (),
        title="GcgLexicons",
        description="A game record whose `#lexicon` begins with one of these is read by this file.",
    )

    @property
    def tiles(self) -> str:
        """Returns each kind of tile, in the order of `distribution` and `values`."""
        return self.alphabet + BLANK

    @property
    def centre(self) -> tuple[int, int]:
        return self.board_size // 2, self.board_size // 2

    @cached_property
    def value_of(self) -> dict[str, int]:
        return dict(zip(self.tiles, self.values, strict=True))

    @property
    def full_bag(self) -> str:
        return "".join(tile * n for tile, n in zip(self.tiles, self.distribution, strict=True))

    def rack_value(self, rack: str) -> int:
        return sum(self.value_of[tile] for tile in rack)

    def in_order(self, tiles: str) -> str:
        return "".join(sorted(tiles, key=self.tiles.index))

    @cached_property
    def letters(self) -> str:
        return letters_of(self.alphabet, self.long_tiles)

    def spelt(self, tiles: str) -> str:
        return spelt(tiles, self.long_tiles)

    def spelt_rack(self, tiles: str) -> str:
        """Spells tiles as players write them, with a question mark for a blank."""
        return self.spelt(tiles).replace(BLANK, "?")

    def spaced(self, tiles: str) -> str:
        return self.spelt(" ".join(tiles))

    def tiles_for(self, typed: str) -> str:
        return tiled(fold(typed, self.letters), self.long_tiles)

    @property
    def written_alphabet(self) -> str:
        return self.spaced(self.alphabet) if self.long_tiles else self.alphabet

    def shown(self) -> dict[str, Any]:
        names = list(map(self.spelt, self.tiles))
        return super().shown() | {
            "alphabet": self.written_alphabet,
            "name": self.name.source,
            "desc": self.desc.source,
            "help": [line.source for line in self.help],
            "distribution": dict(zip(names, self.distribution, strict=True)),
            "values": dict(zip(names, self.values, strict=True)),
        }
