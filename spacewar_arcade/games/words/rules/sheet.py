"""Works out boards, totals and runs of passes from the turns of a score sheet."""

from collections.abc import Sequence
from dataclasses import dataclass

from spacewar_arcade.games.words.rules.board import Board
from spacewar_arcade.games.words.rules.rule_file import RuleFile
from spacewar_arcade.games.words.rules.state import Turn

CHOICES = ("place", "exchange", "pass")  # the turns at which a player had a choice


@dataclass(frozen=True)
class SheetLine:
    turn: Turn
    board: Board  # before it
    totals: tuple[int, ...]  # after it


def lines_of(rules: RuleFile, seats: int, turns: Sequence[Turn]) -> list[SheetLine]:
    """Returns each turn with the board before it and the totals after it."""
    boards = [Board.empty(rules.board_size)]
    totals = [0] * seats
    found = []
    for turn in turns:
        totals[turn.seat] = turn.total
        if turn.kind == "withdrawal":
            boards.pop()
        found.append(SheetLine(turn, boards[-1], tuple(totals)))
        if turn.kind == "place":
            boards.append(boards[-1].plus(turn.tiles))
    return found


def moves_on_board(turns: Sequence[Turn]) -> list[Turn]:
    """Returns the moves whose tiles are on the board, without those that were withdrawn."""
    found: list[Turn] = []
    for turn in turns:
        if turn.kind == "place":
            found.append(turn)
        elif turn.kind == "withdrawal":
            del found[-1:]
    return found


def word_turns(turns: Sequence[Turn], seat: int) -> list[Turn]:
    """Returns a seat's moves that made a word which is still on the board."""
    return [turn for turn in moves_on_board(turns) if turn.seat == seat and turn.words]


def board_after(rules: RuleFile, turns: Sequence[Turn]) -> Board:
    tiles = [tile for turn in moves_on_board(turns) for tile in turn.tiles]
    return Board.empty(rules.board_size).plus(tiles)


def totals(seats: int, turns: Sequence[Turn]) -> tuple[int, ...]:
    latest = {turn.seat: turn.total for turn in turns}
    return tuple(latest.get(seat, 0) for seat in range(seats))


def streaks(turns: Sequence[Turn]) -> tuple[int, int]:
    """Counts the passes, and the turns with no score, that come in a row at the sheet's end."""
    passes = 0
    scoreless = 0
    scoreless_before = 0  # before the last move, in case that is withdrawn
    for previous, turn in zip((None, *turns), turns, strict=False):
        if turn.kind == "withdrawal":
            scoreless = scoreless_before + 1
        elif turn.kind in (*CHOICES, "resign"):
            # A turn that a challenge cost is no offer to end the game.
            is_lost = previous and previous.kind == "challenge"
            passes = passes + 1 if turn.kind == "pass" and not is_lost else 0
            scoreless_before = scoreless
            is_set_up = turn.tiles and not turn.rack  # It was laid to set a position up.
            # A resignation changes the bag, so everyone gets another chance.
            if turn.score > 0 or turn.kind == "resign" or is_set_up:
                scoreless = 0
            else:
                scoreless += 1
    return passes, scoreless
