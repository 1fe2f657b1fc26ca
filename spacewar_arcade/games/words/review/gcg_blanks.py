"""GCG writes a blank in lower case. This is for the letters that have none."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from spacewar_arcade.games.words.rules.board import Tile
from spacewar_arcade.games.words.rules.letters import BLANK, fold_letter

_NOTE = "#note Blanks on"


def small(letter: str, alphabet: str) -> str:
    """The letter itself, where no small letter would be read back as it."""
    lower = "ı" if letter == "I" and "İ" in alphabet else letter.lower()[0]  # noqa: RUF001
    return lower if lower != "ß" and fold_letter(lower, alphabet) == letter else letter


def _square(tile: Tile) -> str:
    return f"{tile.row + 1}{chr(ord('A') + tile.column)}"


def note(tiles: Sequence[Tile], alphabet: str) -> list[str]:
    """The line to follow a move, if it needs one."""
    hidden = [t for t in tiles if t.blank and small(t.letter, alphabet) == t.letter]
    return [f"{_NOTE} {' '.join(map(_square, hidden))}"] if hidden else []


def readings(
    tiles: tuple[Tile, ...], rack: str, next_line: str, alphabet: str
) -> Iterator[tuple[Tile, ...]]:
    """What a note says; with none, each way that the rack allows, the fewest blanks first."""
    if next_line.startswith(_NOTE):
        squares = re.findall(r"\d+[A-Z]", next_line)
        yield _as_blanks(tiles, [tile for tile in tiles if _square(tile) in squares])
        return
    unsure = [t for t in tiles if not t.blank and small(t.letter, alphabet) == t.letter]
    for count in range(min(len(unsure), rack.count(BLANK)) + 1 if len(tiles) <= 8 else 0):
        for chosen in combinations(unsure, count):
            reading = _as_blanks(tiles, chosen)
            if Counter(BLANK if t.blank else t.letter for t in reading) <= Counter(rack):
                yield reading


def _as_blanks(tiles: tuple[Tile, ...], chosen: Sequence[Tile]) -> tuple[Tile, ...]:
    return tuple(replace(tile, blank=True) if tile in chosen else tile for tile in tiles)
