"""GCG writes a blank as a small letter. This module handles letters that have no small form."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from spacewar_arcade.games.words.rules.board import Tile, column_name
from spacewar_arcade.games.words.rules.letters import BLANK, LARGEST_RACK, fold_letter
from spacewar_arcade.games.words.rules.rule_file import RuleFile

_NOTE = "#note Blanks on"


def in_small_letters(tile: str, rules: RuleFile) -> str:
    """Spells a tile in small letters, unless those would be read back as another tile."""
    capitals = rules.spelt(tile)
    letters = rules.letters
    lower = capitals.replace("I", "ı") if "İ" in letters else capitals  # noqa: RUF001
    lower = "".join(letter.lower()[0] for letter in lower)
    is_read_back = "".join(fold_letter(letter, letters) for letter in lower) == capitals
    return lower if lower != "ß" and is_read_back else capitals


def _has_no_small(tile: Tile, rules: RuleFile) -> bool:
    return in_small_letters(tile.letter, rules) == rules.spelt(tile.letter)


def place_of(tile: Tile) -> str:
    return f"{tile.row + 1}{column_name(tile.column)}"


def note(tiles: Sequence[Tile], rules: RuleFile) -> list[str]:
    """Returns the note that must follow a move to say where its blanks are, if it needs one."""
    hidden = [tile for tile in tiles if tile.blank and _has_no_small(tile, rules)]
    return [f"{_NOTE} {' '.join(map(place_of, hidden))}"] if hidden else []


def readings(
    tiles: tuple[Tile, ...], rack: str, next_line: str, rules: RuleFile
) -> Iterator[tuple[Tile, ...]]:
    """Yields each way in which a move's tiles may be blanks, the fewest first. A note decides."""
    if next_line.startswith(_NOTE):
        squares = re.findall(r"\d+[A-Z]", next_line)
        yield _as_blanks(tiles, [tile for tile in tiles if place_of(tile) in squares])
        return
    if len(tiles) > LARGEST_RACK:
        return
    unsure = [tile for tile in tiles if not tile.blank and _has_no_small(tile, rules)]
    for count in range(min(len(unsure), rack.count(BLANK)) + 1):
        for chosen in combinations(unsure, count):
            reading = _as_blanks(tiles, chosen)
            if Counter(tile.on_rack for tile in reading) <= Counter(rack):
                yield reading


def _as_blanks(tiles: tuple[Tile, ...], chosen: Sequence[Tile]) -> tuple[Tile, ...]:
    return tuple(replace(tile, blank=True) if tile in chosen else tile for tile in tiles)
