"""Checks a position that a host has sent, since a guest cannot trust it."""

from collections.abc import Sequence, Sized

from spacewar_arcade.games.words.options import MOST_MINUTES
from spacewar_arcade.games.words.rules.board import EMPTY, is_square
from spacewar_arcade.games.words.rules.letters import LARGEST_RACK, LONGEST_TILE, MOST_LETTERS
from spacewar_arcade.games.words.rules.lexicon import LexiconName
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.rule_file import MOST_PER_LETTER, PREMIUMS, RuleFile
from spacewar_arcade.games.words.rules.state import (
    SEATS,
    Turn,
)


def _has_size(rows: Sequence[Sized], size: int) -> bool:
    return len(rows) == size and all(len(row) == size for row in rows)


def _are_rules_sound(rules: RuleFile, lexicon: LexiconName) -> bool:
    if not _has_size(rules.board, rules.board_size):
        return False
    if not all(0 <= kind < len(PREMIUMS) for row in rules.board for kind in row):
        return False
    if (rules.alphabet, rules.long_tiles) != (lexicon.alphabet, lexicon.long_tiles):
        return False
    if not 2 <= len(set(rules.alphabet)) == len(rules.alphabet) <= MOST_LETTERS:
        return False
    if len(rules.long_tiles) > MOST_LETTERS:
        return False
    if not all(2 <= len(tile) <= LONGEST_TILE for tile in rules.long_tiles):
        return False
    if not len(rules.distribution) == len(rules.values) == len(rules.tiles):
        return False
    return all(0 <= amount <= MOST_PER_LETTER for amount in (*rules.distribution, *rules.values))


def _are_seats_sound(seen: Observation, seats: int) -> bool:
    by_seat = (seen.racks, seen.rack_sizes, seen.scores, seen.setup.names)
    if seats not in SEATS or any(len(values) != seats for values in by_seat):
        return False
    named_seats = {seen.to_move, seen.setup.first, *seen.playing, *seen.assisted}
    return named_seats <= set(range(seats))


def _are_club_rules_sound(seen: Observation, seats: int) -> bool:
    if seen.may_challenge and not (seen.turns and seen.turns[-1].words):
        return False
    if not 0 <= seen.setup.club.minutes <= MOST_MINUTES:
        return False
    return len(seen.seconds) in (0, seats) and all(0 <= used < 1e9 for used in seen.seconds)


def _are_racks_sound(seen: Observation) -> bool:
    rules = seen.rules
    if not 0 <= seen.bag_size <= sum(rules.distribution):
        return False
    if not all(0 <= size <= rules.rack_size for size in seen.rack_sizes):
        return False
    if any(len(turn.rack) > LARGEST_RACK for turn in seen.turns):
        return False
    if len(seen.rack) != seen.rack_sizes[seen.seat]:
        return False
    shown = [*filter(None, seen.racks), *(turn.rack + turn.returned for turn in seen.turns)]
    return set("".join(shown)) <= set(rules.tiles)


def _is_board_sound(seen: Observation, turns: Sequence[Turn]) -> bool:
    rules = seen.rules
    rows = seen.board.rows
    if not _has_size(rows, rules.board_size):
        return False
    laid = [tile for turn in turns for tile in turn.tiles]
    letters = set(rules.alphabet)
    if not set("".join(rows)) <= {*letters, EMPTY}:
        return False
    if not all(tile.letter in letters for tile in laid):
        return False
    squares = [*seen.board.blanks, *(tile.square for tile in laid)]
    for turn in turns:
        for word in turn.words:
            squares += word.squares
    return all(is_square(rules, *square) for square in squares)


def _can_move(seen: Observation) -> bool:
    return bool(seen.rack) and seen.to_move == seen.seat and seen.seat in seen.playing


def is_sound(seen: Observation, events: Sequence[Turn], seats: int, is_due: bool) -> bool:
    """Tells whether a position is safe to show and to play from. `is_due` asks for a move."""
    return (
        _are_seats_sound(seen, seats)
        and _are_rules_sound(seen.rules, seen.setup.lexicon)
        and _are_club_rules_sound(seen, seats)
        and _are_racks_sound(seen)
        and _is_board_sound(seen, (*seen.turns, *events))
        and (not is_due or _can_move(seen))
    )
