"""What the search needs to know of each empty square, for words across and for words down."""

import numpy as np

from spacewar_arcade.games.words.rules.board import EMPTY, Board
from spacewar_arcade.games.words.rules.letters import BLANK, LONGEST_WORD
from spacewar_arcade.games.words.rules.lexicon import ROOT, Lexicon
from spacewar_arcade.games.words.rules.rule_file import HOLE, PREMIUMS, RuleFile

_PREMIUMS = np.array(PREMIUMS)
_PADDING = 8  # so that looking a rack ahead never leaves the arrays


class Lanes:
    """All rows, then all columns, end to end. A slot is a square with no tile, or a line's end.

    The slots of one move are consecutive, and each array here has an entry a slot.
    """

    def __init__(self, rules: RuleFile, lexicon: Lexicon, board: Board, up_to: int) -> None:
        size = rules.board_size
        width = size + 1
        lines = [*board.rows, *map("".join, zip(*board.rows, strict=True))]
        text = EMPTY.join(lines) + EMPTY * _PADDING
        # Splitting leaves the tiles before each slot, and so those after the one before it.
        runs = text.split(EMPTY)
        lengths = np.fromiter(map(len, runs), np.intp, len(runs))
        before, self.tiles_after = lengths[:-1], lengths[1:]
        self.place = place = np.cumsum(before + 1) - 1
        line, along = np.divmod(place, width)
        is_inside = (line < 2 * size) & (along < size)
        self.down = line >= size
        self.row = np.where(is_inside, np.where(self.down, along, line), 0)
        self.column = np.where(is_inside, np.where(self.down, line - size, along), 0)
        kinds = np.array(rules.board)[self.row, self.column] * is_inside
        self.letter_factor, self.word_factor = _PREMIUMS[kinds].T
        is_open = kinds != HOLE

        self.letters = np.fromiter((lexicon.index.get(c, 0) for c in text), np.intp, len(text))
        points = np.array(rules.values)[self.letters]
        for row, column in board.blanks:
            points[[row * width + column, (size + column) * width + row]] = rules.value_of[BLANK]
        points[place] = 0
        # The value of all the tiles before each slot; the first entry is for before the first.
        self.laid = np.concatenate([[0], np.cumsum(points)[place], [points.sum()]])

        slot_at = np.zeros(len(text), np.intp)
        slot_at[place] = np.arange(len(place))
        across, down = self.row * width + self.column, (size + self.column) * width + self.row
        twin = slot_at[np.where(self.down, across, down)]  # the same square, the other way
        touches = is_open & (before + self.tiles_after > 0)
        self.crossed = is_open & touches[twin]
        self.cross_points = self.laid[twin + 2] - self.laid[twin]
        self.allowed = np.where(is_open, np.uint64(2 ** len(rules.alphabet) - 1), np.uint64(0))
        self.allowed[self.crossed] = [
            lexicon.between(runs[slot], runs[slot + 1], up_to)
            for slot in twin[self.crossed].tolist()
        ]

        # Every move covers an anchor, and is found from the first one that it covers.
        is_anchor = touches | self.crossed
        if board.is_empty:
            is_anchor = is_open & (self.row == size // 2) & (self.column == size // 2)
        self.anchors = np.flatnonzero(is_anchor & (self.allowed != 0))
        slots = np.arange(len(place))
        last_stop = np.maximum.accumulate(np.where(is_anchor | ~is_open, slots, -1))
        free_before = slots - 1 - np.concatenate([[-1], last_stop[:-1]])
        self.room = np.minimum(free_before[self.anchors], LONGEST_WORD)
        self.starts = np.array(
            [lexicon.walk(runs[slot]) if runs[slot] else ROOT for slot in self.anchors.tolist()],
            np.int32,
        )
