"""Checks a rule file's entries, and reports all of its faults at once."""

import re
from collections import Counter
from pathlib import Path
from typing import Any

from spacewar_arcade.games.words.content import rule_lines
from spacewar_arcade.games.words.content.board_edits import limits
from spacewar_arcade.games.words.rules.letters import (
    BLANK,
    ENGLISH,
    LONGEST_TILE,
    MOST_LETTERS,
    capital,
    long_tile,
)
from spacewar_arcade.games.words.rules.rule_file import (
    DEFAULT_LEXICON,
    HOLE,
    MOST_PER_LETTER,
    PREMIUMS,
    RuleFile,
)
from spacewar_arcade.i18n import Message, Text, cmsg, msg, nmsg
from spacewar_arcade.storage.problems import Problem, ProblemError, newer_release
from spacewar_arcade.storage.text import read_text

VERSION = 1
MAX_BYTES = 100_000
_LONGEST_QUOTE = 40  # characters of the file in a message
_SMALLEST_BOARD = limits("board_size")[0]
_SEPARATORS = re.compile(r"[\s,;]+")
# The fields that hold one number are those with limits, which pydantic keeps as `metadata`.
_NUMBERS = {name: field for name, field in RuleFile.model_fields.items() if field.metadata}


def read_rule_file(path: Path, warnings: list[Problem]) -> tuple[RuleFile, int]:
    """Returns the rules, and the number of the line that names their lexicon."""
    return parse_rules(read_text(path, warnings, MAX_BYTES), path, warnings)


def parse_rules(text: str, path: Path, warnings: list[Problem]) -> tuple[RuleFile, int]:
    reader = _Reader(text, path, warnings)
    lexicon = reader.entries.get("Lexicon")
    return reader.rules(), lexicon.line if lexicon else 1


def _whole_number(text: str) -> int | None:
    return int(text) if re.fullmatch(r"[+-]?[0-9]{1,9}", text) else None


def _is_letters(tile: str) -> bool:
    without_inner_dot = tile[0] + tile[1:].replace("·", "")  # Catalan has the tile L·L.
    return without_inner_dot.isalpha()


def _split_alphabet(written: list[str]) -> list[str]:
    """Finds the tiles. “A CH E” has one of two letters, but “ABCD EFGH” is only spaced out."""
    parts = ["".join(map(capital, part)) for part in written] or [ENGLISH]
    parts[-1] = parts[-1].removesuffix(BLANK)
    parts = [part for part in parts if part]
    letters = "".join(parts)
    single_letters = [part for part in parts if len(part) == 1]
    are_mostly_single = len(single_letters) > len(parts) / 2
    has_repeats = len(set(letters)) < len(letters) and max(map(len, parts)) <= LONGEST_TILE
    if not (are_mostly_single or has_repeats or "[" in letters):
        return list(letters)
    tiles = []
    for part in parts:
        # With brackets, as in “AB[CH]”, each letter outside them is a tile.
        pieces = re.findall(r"\[[^][]+\]|.", part) if "[" in part else [part]
        # A stray bracket stays, so that it is reported.
        tiles += [piece.strip("[]") or piece for piece in pieces]
    return tiles


def _alphabet_fault(tiles: list[str]) -> Message | None:
    for tile in tiles:
        if len(tile) > LONGEST_TILE:
            return msg("a tile holds up to three letters, so “{name}” cannot be one", name=tile)
    for tile in tiles:
        if not _is_letters(tile):
            return msg("“{name}” is not a letter", name=tile)
    for tile, count in Counter(tiles).items():
        if count > 1:
            return msg("“{name}” is in the alphabet twice", name=tile)
    if not 2 <= len(tiles) <= MOST_LETTERS:
        return cmsg("an alphabet has from 2 to {most} letters", most=MOST_LETTERS)
    return None


class _Reader:
    def __init__(self, text: str, path: Path, warnings: list[Problem]) -> None:
        self._path = path
        self._warnings = warnings
        self._errors: list[Problem] = []
        self.entries = rule_lines.entries(text, path, warnings)

    def _text(self, key: str) -> str:
        return self.entries[key].value if key in self.entries else ""

    def _line(self, key: str) -> int:
        return self.entries[key].line if key in self.entries else 1

    def _fault(self, key: str, why: Message) -> None:
        self._errors.append(Problem(self._path, self._line(key), why))

    def _warn(self, key: str, why: Message) -> None:
        self._warnings.append(Problem(self._path, self._line(key), why, "warning"))

    def rules(self) -> RuleFile:
        version = _whole_number(self._text("FormatVersion"))
        if version is not None and version > VERSION:
            raise ProblemError(newer_release(self._path, self._line("FormatVersion")))
        found: dict[str, Any] = {name: self._setting(name) for name in _NUMBERS}
        found["board"] = self._board(found["board_size"])
        alphabet = self._alphabet()
        found["distribution"] = self._by_letter("Distribution", alphabet)
        found["values"] = self._by_letter("Value", alphabet)
        if self._errors:
            raise ProblemError(*self._errors)
        self._check_bag(sum(found["distribution"]), found["rack_size"])
        assert alphabet
        long_tiles = tuple(tile for tile in alphabet if len(tile) > 1)
        stand_ins = {tile: long_tile(index) for index, tile in enumerate(long_tiles)}
        characters = [stand_ins.get(tile, tile) for tile in alphabet]
        return RuleFile(
            alphabet="".join(characters),
            long_tiles=long_tiles,
            gcg_lexicons=tuple(name.upper() for name in self._parts("GcgLexicons")),
            name=Text(self._text("Name") or self._path.stem),
            desc=Text(self._text("Desc")),
            help=self._help(),
            lexicon=self._text("Lexicon") or DEFAULT_LEXICON,
            **found,
        )

    def _check_bag(self, tiles: int, rack_size: int) -> None:
        needed = 2 * rack_size
        if tiles < 2:
            why = msg("the bag needs at least 2 tiles, one for each player")
            raise ProblemError(Problem(self._path, self._line("Distribution"), why))
        if tiles < needed:
            why = cmsg(
                "two racks hold {needed} tiles, but there are {tiles}", needed=needed, tiles=tiles
            )
            self._warn("Distribution", why)

    def _setting(self, name: str) -> int | None:
        field = _NUMBERS[name]
        key = str(field.title)
        least, most = limits(name)
        text = self._text(key)
        if not text and not field.is_required():
            return int(field.default)
        value = _whole_number(text)
        if name == "board_size":
            allowed_values = range(least, most + 1, 2)  # The least size is odd too.
            allowed = msg("an odd number from {least} to {most}", least=least, most=most)
        else:
            allowed_values = range(least, most + 1)
            allowed = msg("a whole number from {least} to {most}", least=least, most=most)
        if value is not None and value in allowed_values:
            return value
        # Translators: {allowed} is "a whole number from 2 to 7" or the like.
        why = msg(
            "“{key}” must be {allowed}, not “{value}”",
            key=key,
            allowed=allowed,
            value=text[:_LONGEST_QUOTE],
        )
        # Translators: {allowed} is "a whole number from 2 to 7" or the like.
        missing = msg("“{key}” is missing; it must be {allowed}", key=key, allowed=allowed)
        self._fault(key, why if text else missing)
        return None

    def _numbers(self, key: str, parts: list[str], most: int) -> tuple[int, ...] | None:
        numbers = []
        for place, part in enumerate(parts, 1):
            value = _whole_number(part)
            if value is None or not 0 <= value <= most:
                why = msg(
                    "number {place} of “{key}” must be from 0 to {most}, not “{value}”",
                    place=place,
                    key=key,
                    most=most,
                    value=part[:_LONGEST_QUOTE],
                )
                self._fault(key, why)
                return None
            numbers.append(value)
        return tuple(numbers)

    def _parts(self, key: str) -> list[str]:
        return [part for part in _SEPARATORS.split(self._text(key)) if part]

    def _board(self, size: int | None) -> tuple[tuple[int, ...], ...]:
        rows = []
        for index, key in enumerate(rule_lines.ROW_KEYS):
            parts = self._parts(key)
            if size and index >= size:
                if parts:
                    why = msg("“{key}” is past the board’s edge, so it is ignored", key=key)
                    self._warn(key, why)
                continue
            if len(parts) == 1 and len(parts[0]) >= _SMALLEST_BOARD and parts[0].isdigit():
                parts = list(parts[0])  # The row is written without spaces.
            row = self._numbers(key, parts, most=len(PREMIUMS) - 1) or ()
            if size:  # Without a valid size, there is nothing to hold the row against.
                self._check_row(index, row, written_squares=len(parts), size=size)
            rows.append(row)
        return tuple(rows)

    def _check_row(self, index: int, row: tuple[int, ...], written_squares: int, size: int) -> None:
        key = rule_lines.ROW_KEYS[index]
        if key not in self.entries:
            why = cmsg("“{key}” is missing: the board has {size} rows", size=size, key=key)
            self._fault("BoardSize", why)
        elif written_squares != size:
            why = nmsg(
                "“{key}” has {count} square, but needs {size}, each from 0 to 7",
                "“{key}” has {count} squares, but needs {size}, each from 0 to 7",
                written_squares,
                key=key,
                size=size,
            )
            self._fault(key, why)
        elif row and index == size // 2 and row[index] == HOLE:
            self._fault(key, msg("the centre square cannot be a hole (0); use 1 to 7"))

    def _alphabet(self) -> list[str] | None:
        """Returns the tiles as they are spelt, or None after noting a fault."""
        tiles = _split_alphabet(self._parts("Alphabet"))
        if why := _alphabet_fault(tiles):
            self._fault("Alphabet", why)
            return None
        return tiles

    def _by_letter(self, key: str, alphabet: list[str] | None) -> tuple[int, ...] | None:
        parts = self._parts(key)
        if alphabet and len(parts) != len(alphabet) + 1:
            needs = cmsg(
                "{needed} numbers from 0 to {most}: for {first} to {last}, then the blank",
                needed=len(alphabet) + 1,
                most=MOST_PER_LETTER,
                first=alphabet[0],
                last=alphabet[-1],
            )
            # Translators: {needs} is "27 numbers from 0 to 999: for A to Z, then the blank".
            why = msg(
                "“{key}” has {found}, but needs {needs}", key=key, found=len(parts), needs=needs
            )
            # Translators: {needs} is "27 numbers from 0 to 999: for A to Z, then the blank".
            missing = msg("“{key}” is missing; it needs {needs}", key=key, needs=needs)
            self._fault(key, why if key in self.entries else missing)
        return self._numbers(key, parts, MOST_PER_LETTER)

    def _help(self) -> tuple[Text, ...]:
        """Joins the help's lines into sentences, which the window wraps to fit."""
        sentences = [""]
        is_open = False  # whether the last line ended in mid-sentence
        for line in map(self._text, rule_lines.RULE_KEYS):
            is_list_item = re.match(r"[-*•]|\d+[.)] ", line)
            if is_open and line and not is_list_item:
                sentences[-1] += f" {line}"
            else:
                sentences.append(line)
            is_open = bool(line) and line[-1] not in ".!?:"
        return tuple(map(Text, filter(None, sentences)))
