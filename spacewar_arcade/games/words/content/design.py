"""A rule file in the making: what the board editor changes."""

from typing import Any, Literal

from spacewar_arcade.content.history import History
from spacewar_arcade.games.words.rules.board import Square
from spacewar_arcade.games.words.rules.rule_file import HOLE, MOST_PER_LETTER, RuleFile
from spacewar_arcade.i18n import Message, msg

Symmetry = Literal["none", "mirror", "half_turn", "four", "eight"]


def mirrored(square: Square, size: int, symmetry: Symmetry) -> set[Square]:
    (row, column), last = square, size - 1
    four = {(r, c) for r in (row, last - row) for c in (column, last - column)}
    return {
        "none": {square},
        "mirror": {square, (row, last - column)},
        "half_turn": {square, (last - row, last - column)},
        "four": four,
        "eight": four | {(c, r) for r, c in four},
    }[symmetry]


def limits(name: str) -> tuple[int, int]:
    least, most = RuleFile.model_fields[name].metadata
    return least.ge, most.le


def altered(rules: RuleFile, **changes: Any) -> RuleFile:
    # Not `model_copy`, which would keep what was worked out from the old values.
    return RuleFile(**{name: getattr(rules, name) for name in RuleFile.model_fields} | changes)


class Design:
    def __init__(self, rules: RuleFile) -> None:
        self.rules = rules
        self.history = History[RuleFile]()
        self._from_centre: dict[Square, int] = {}  # also the squares that shrinking cut off

    def change(self, as_one_with_last: bool = False, **changes: Any) -> bool:
        """Returns whether anything changed."""
        changed = altered(self.rules, **changes)
        if changed == self.rules:
            return False
        self.history.record(self.rules, as_one_with_last)
        self.rules = changed
        return True

    def paint_fault(self, square: Square, kind: int) -> Message | None:
        is_centre = square == self.rules.centre
        return msg("The centre cannot be a hole.") if is_centre and kind == HOLE else None

    def paint(self, square: Square, kind: int, symmetry: Symmetry, in_stroke: bool = False) -> bool:
        squares = mirrored(square, self.rules.board_size, symmetry)
        board = tuple(
            tuple(kind if (r, c) in squares else old for c, old in enumerate(row))
            for r, row in enumerate(self.rules.board)
        )
        return not self.paint_fault(square, kind) and self.change(in_stroke, board=board)

    def resize(self, size: int) -> None:
        """About the centre. Squares that were never there are plain."""
        for row, kinds in enumerate(self.rules.board, -self.rules.centre[0]):
            for column, kind in enumerate(kinds, -self.rules.centre[1]):
                self._from_centre[row, column] = kind
        span = range(-(size // 2), size // 2 + 1)
        board = tuple(tuple(self._from_centre.get((r, c), 1) for c in span) for r in span)
        self.change(board_size=size, board=board)

    def set_tile(self, name: Literal["distribution", "values"], tile: str, number: int) -> None:
        numbers = list(getattr(self.rules, name))
        numbers[self.rules.tiles.index(tile)] = max(0, min(MOST_PER_LETTER, number))
        self.change(False, **{name: tuple(numbers)})

    @property
    def fault(self) -> Message | None:
        """Why it cannot be played yet."""
        if sum(self.rules.distribution) < 2 * self.rules.rack_size:
            return msg("The bag needs enough tiles for two racks.")
        (row, column), board = self.rules.centre, self.rules.board
        if not any(board[row + r][column + c] for r, c in ((0, 1), (1, 0), (0, -1), (-1, 0))):
            return msg("The centre needs a square beside it.")
        return None
