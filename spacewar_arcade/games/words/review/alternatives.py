"""Goes through a finished or recorded game, and finds what could have been played."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass

import numpy as np

from spacewar_arcade.games.words.rules.board import Board, words_made
from spacewar_arcade.games.words.rules.lexicon import Grade, Lexicon
from spacewar_arcade.games.words.rules.rule_file import RuleFile
from spacewar_arcade.games.words.rules.search import Search
from spacewar_arcade.games.words.rules.state import Turn

CHOICES = ("place", "exchange", "pass")  # the turns at which a player had a choice
_CANDIDATES = 200  # many differ only in where a blank goes


@dataclass(frozen=True)
class Step:
    turn: Turn
    board: Board  # before it
    totals: tuple[int, ...]  # after it


@dataclass(frozen=True)
class Choices:
    """`legal_moves` and `best_score` count every word. `best` obeys the family filter."""

    legal_moves: int
    best_score: int
    best: tuple[Turn, ...]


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


def has_choices(rules: RuleFile, turn: Turn) -> bool:
    return turn.kind in CHOICES and 0 < len(turn.rack) <= rules.rack_size


def is_partial(rules: RuleFile, step: Step) -> bool:
    """Whether the record leaves tiles of the rack out: it is short, though the bag is not empty."""
    elsewhere = sum(rules.distribution) - len(step.board.squares) - len(step.turn.rack)
    others_hold = (len(step.totals) - 1) * rules.rack_size
    return len(step.turn.rack) < rules.rack_size and elsewhere > others_hold


def choices(
    rules: RuleFile, lexicon: Lexicon, step: Step, family_filter: bool, count: int = 5
) -> Generator[None, None, Choices]:
    board, rack = step.board, step.turn.rack
    legal = top = 0
    for batch in Search(rules, lexicon, board, rack).batches():
        legal, top = legal + len(batch), max(top, int(np.max(batch.scores, initial=0)))
        yield
    search = Search(rules, lexicon, board, rack, Grade.RARE if family_filter else Grade.FILTERED)
    moves = yield from search.best(lambda moves: moves.scores, _CANDIDATES)
    best: dict[tuple[str, str], Turn] = {}
    for n in range(len(moves)):
        tiles = moves.tiles(n)
        words = words_made(rules, board, tiles)
        turn = Turn(step.turn.seat, "place", moves.scores.item(n), 0, rack, tiles, words)
        # On an empty board the same word down is the same idea.
        best.setdefault((words[0].text, "" if board.is_empty else words[0].place), turn)
        if len(best) == count:
            break
    return Choices(legal, top, tuple(best.values()))
