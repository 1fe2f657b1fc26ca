"""What the lines of a score sheet come to."""

from collections.abc import Sequence
from dataclasses import dataclass

from spacewar_arcade.games.words.rules.board import Board
from spacewar_arcade.games.words.rules.rule_file import RuleFile
from spacewar_arcade.games.words.rules.state import Turn

CHOICES = ("place", "exchange", "pass")  # the turns at which a player had a choice


@dataclass(frozen=True)
class Step:
    turn: Turn
    board: Board  # before it
    totals: tuple[int, ...]  # after it


def steps(rules: RuleFile, seats: int, turns: Sequence[Turn]) -> list[Step]:
    boards, totals, found = [Board.empty(rules.board_size)], [0] * seats, []
    for turn in turns:
        totals[turn.seat] = turn.total
        if turn.kind == "withdrawal":
            boards.pop()
        found.append(Step(turn, boards[-1], tuple(totals)))
        if turn.kind == "place":
            boards.append(boards[-1].plus(turn.tiles))
    return found


def standing(turns: Sequence[Turn]) -> list[Turn]:
    """The moves whose tiles are on the board."""
    found: list[Turn] = []
    for turn in turns:
        if turn.kind == "place":
            found.append(turn)
        elif turn.kind == "withdrawal":
            del found[-1:]
    return found


def board_after(rules: RuleFile, turns: Sequence[Turn]) -> Board:
    return Board.empty(rules.board_size).plus(t for turn in standing(turns) for t in turn.tiles)


def totals(seats: int, turns: Sequence[Turn]) -> tuple[int, ...]:
    latest = {turn.seat: turn.total for turn in turns}
    return tuple(latest.get(seat, 0) for seat in range(seats))


def streaks(turns: Sequence[Turn]) -> tuple[int, int]:
    """The passes in a row at its end, and the turns with no score."""
    passes = scoreless = before = 0
    for previous, turn in zip((None, *turns), turns, strict=False):
        if turn.kind == "withdrawal":
            scoreless = before + 1
        elif turn.kind in (*CHOICES, "resign"):
            # A turn that a challenge cost is no offer to end the game.
            is_lost = previous and previous.kind == "challenge"
            passes = passes + 1 if turn.kind == "pass" and not is_lost else 0
            # A resignation changes the bag, so everyone gets another chance.
            goes_on = turn.score <= 0 and turn.kind != "resign"
            goes_on &= bool(turn.rack or not turn.tiles)  # those of a set-up position have no rack
            before, scoreless = scoreless, (scoreless + 1) * goes_on
    return passes, scoreless
