"""Reads a move as a player types it: 8H QUIZ runs across, H8 QUIZ down, and -QZ exchanges."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from spacewar_arcade.engine.rules import IllegalMove
from spacewar_arcade.games.words.rules.board import (
    ACROSS,
    DOWN,
    Square,
    Tile,
    is_square,
    score_of,
    square_name,
    words_made,
)
from spacewar_arcade.games.words.rules.letters import BLANK, without
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.pending_move import PendingMove
from spacewar_arcade.games.words.rules.rule_file import RuleFile
from spacewar_arcade.games.words.rules.state import Exchange, Pass, Place
from spacewar_arcade.games.words.rules.turns import exchange_fault
from spacewar_arcade.i18n import _, msg

_ROW_FIRST = re.compile(r"(?P<row>[0-9]{1,2})[ -]?(?P<column>[A-Za-z])\b[ ,:]*(?P<word>.+)")
_COLUMN_FIRST = re.compile(r"(?P<column>[A-Za-z])[ -]?(?P<row>[0-9]{1,2}+)[ ,:]*(?P<word>.+)")
_DASHES = ("-", "–", "−")
_BLANK_SIGNS = re.compile(r"[?/]")  # On many keyboards, these are one key with and without Shift.
_IGNORED = re.compile(r"[ ,()]")  # Clubs put the letters that were on the board in parentheses.
_LYING_THERE = "."  # It stands for whatever is on that square already.


def read_move(text: str, seen: Observation) -> Place | Exchange | Pass:
    """Raises IllegalMove if the text is no move, or one that this seat cannot make."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    command, _space, rest = text.partition(" ")
    if text in _DASHES or text.casefold() in ("pass", _("Pass").casefold()):
        return Pass()
    if seen.must_answer:
        raise IllegalMove(msg("That move played out. Challenge it, or let it stand."))
    if text.startswith(_DASHES):
        return _exchange(text[1:], seen)
    if command.casefold() in ("exchange", _("Exchange").casefold()):
        return _exchange(rest, seen)
    found = _ROW_FIRST.fullmatch(text) or _COLUMN_FIRST.fullmatch(text)
    if found is None:
        raise IllegalMove(msg("Type a square and a word: 8H WORD runs across, and H8 WORD down."))
    start = int(found["row"]) - 1, ord(found["column"].upper()) - ord("A")
    step = ACROSS if found.re is _ROW_FIRST else DOWN
    tiles = _with_blanks(_new_tiles(found["word"], start, step, seen), seen)
    trial = PendingMove(seen)
    trial.lay_all(tiles)
    if fault := trial.verdict.fault:
        raise IllegalMove(fault)
    return Place(tiles)


def _tiles_in(text: str, rules: RuleFile) -> str:
    return rules.tiles_for(_BLANK_SIGNS.sub(BLANK, text))


def _missing_tile_error(tile: str, seen: Observation) -> IllegalMove:
    letter = seen.rules.spelt(tile)
    if tile not in seen.rules.tiles:
        return IllegalMove(msg("{letter} is not a letter of this game.", letter=letter))
    if tile == BLANK and BLANK not in seen.rack:
        return IllegalMove(msg("There is no blank on your rack."))
    if tile in seen.rack:
        letter = letter.replace(BLANK, "?")
        return IllegalMove(msg("Your rack has too few of {letter}.", letter=letter))
    return IllegalMove(msg("There is no {letter} on your rack.", letter=letter))


def _exchange(text: str, seen: Observation) -> Exchange:
    # Spaces are dropped last, since they keep C H from being read as CH.
    tiles = _IGNORED.sub("", _tiles_in(text, seen.rules))
    missing = without(tiles, seen.rack)
    if missing:
        raise _missing_tile_error(missing[0], seen)
    if fault := exchange_fault(seen.setup, len(tiles), seen.bag_size):
        raise IllegalMove(fault)
    return Exchange(tiles)


def _new_tiles(word: str, start: Square, step: Square, seen: Observation) -> list[Tile]:
    """Returns the word's tiles that are not on the board yet. Only those marked are blanks."""
    rules = seen.rules
    row, column = start
    down, right = step
    tiles = []
    is_blank = False
    for letter in _IGNORED.sub("", _tiles_in(word, rules)):
        if letter == BLANK:
            is_blank = True
            continue
        if not is_square(rules, row, column):
            raise IllegalMove(msg("The word does not fit on the board there."))
        lying = seen.board.at(row, column)
        if lying is None:
            if letter not in rules.alphabet:
                raise _missing_tile_error(letter, seen)
            tiles.append(Tile(row, column, letter, is_blank))
        elif letter not in (lying.letter, _LYING_THERE):
            square = square_name(lying.square)
            there = rules.spelt(lying.letter)
            raise IllegalMove(msg("{square} holds {letter} already.", square=square, letter=there))
        is_blank = False
        row += down
        column += right
    if is_blank:
        raise IllegalMove(msg("After a question mark, type the letter that the blank is to be."))
    return tiles


def _with_blanks(tiles: Sequence[Tile], seen: Observation) -> tuple[Tile, ...]:
    """Uses blanks for the letters that the rack lacks, where they cost the fewest points."""

    def score(laid: Sequence[Tile]) -> int:
        return score_of(seen.rules, laid, words_made(seen.rules, seen.board, laid))

    laid = tuple(tiles)
    rack = Counter(seen.rack)
    while lacking := Counter(tile.on_rack for tile in laid) - rack:
        letter = next(iter(lacking))
        blanks_used = [tile for tile in laid if tile.blank]
        if letter == BLANK or len(blanks_used) >= rack[BLANK]:
            raise _missing_tile_error(letter, seen)
        choices = [
            (*laid[:index], replace(tile, blank=True), *laid[index + 1 :])
            for index, tile in enumerate(laid)
            if tile.on_rack == letter
        ]
        laid = max(choices, key=score)
    return laid
