"""GCG writes a blank in lower case. This is for the letters that have none."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from spacewar_arcade.games.words.rules.board import Tile
from spacewar_arcade.games.words.rules.letters import BLANK, LARGEST_RACK, fold_letter
from spacewar_arcade.games.words.rules.rule_file import RuleFile

_NOTE = "#note Blanks on"


def small(tile: str, rules: RuleFile) -> str:
    """As it is spelt, if no small letters would be read back as it."""
    own, letters = rules.spelt(tile), rules.letters
    lower = "".join("ı" if one == "I" and "İ" in letters else one.lower()[0] for one in own)  # noqa: RUF001
    is_read_back = "".join(fold_letter(one, letters) for one in lower) == own
    return lower if lower != "ß" and is_read_back else own


def _has_no_small(tile: Tile, rules: RuleFile) -> bool:
    return small(tile.letter, rules) == rules.spelt(tile.letter)


def square(tile: Tile) -> str:
    return f"{tile.row + 1}{chr(ord('A') + tile.column)}"


def note(tiles: Sequence[Tile], rules: RuleFile) -> list[str]:
    """The line to follow a move, if it needs one."""
    hidden = [t for t in tiles if t.blank and _has_no_small(t, rules)]
    return [f"{_NOTE} {' '.join(map(square, hidden))}"] if hidden else []


def readings(
    tiles: tuple[Tile, ...], rack: str, next_line: str, rules: RuleFile
) -> Iterator[tuple[Tile, ...]]:
    """What a note says; with none, each way that the rack allows, the fewest blanks first."""
    if next_line.startswith(_NOTE):
        squares = re.findall(r"\d+[A-Z]", next_line)
        yield _as_blanks(tiles, [tile for tile in tiles if square(tile) in squares])
        return
    unsure = [t for t in tiles if not t.blank and _has_no_small(t, rules)]
    for count in range(
        min(len(unsure), rack.count(BLANK)) + 1 if len(tiles) <= LARGEST_RACK else 0
    ):
        for chosen in combinations(unsure, count):
            reading = _as_blanks(tiles, chosen)
            if Counter(BLANK if t.blank else t.letter for t in reading) <= Counter(rack):
                yield reading


def _as_blanks(tiles: tuple[Tile, ...], chosen: Sequence[Tile]) -> tuple[Tile, ...]:
    return tuple(replace(tile, blank=True) if tile in chosen else tile for tile in tiles)
