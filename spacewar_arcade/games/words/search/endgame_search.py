"""The Python side of the kernel's search of endgames. `kernel/endgames.py` explains it."""

from collections.abc import Sequence

import numpy as np

from spacewar_arcade.games.words.rules.state import SCORELESS_ROUNDS
from spacewar_arcade.games.words.search import dtypes
from spacewar_arcade.games.words.search.dtypes import Records
from spacewar_arcade.games.words.search.searcher import SLICE, Searcher

_ROOM_FOR_MOVES = 2**19  # on one line of play; with more, a value cannot be proved
_TABLE_SIZE = 2**18


class EndgameSearch:
    """Values one position at a time, and remembers what it learns for the next."""

    def __init__(self, searcher: Searcher) -> None:
        self._searcher = searcher
        # Memory is taken only as far as these are written to.
        self._tree = dtypes.EndgameTree(
            run=np.zeros(1, dtypes.ENDGAME_RUN),
            line=np.zeros(dtypes.DEEPEST, dtypes.POSITION),
            boards=np.empty(dtypes.DEEPEST, dtypes.BOARD),
            moves=np.empty(_ROOM_FOR_MOVES, dtypes.MOVE),
            known=np.zeros(_TABLE_SIZE, dtypes.KNOWN_POSITION),
        )
        self._run = self._tree.run[0]
        self._run["most_scoreless"] = 2 * SCORELESS_ROUNDS
        self._first = self._tree.line[0]

    def set_run(self, number: int, widths: Sequence[int]) -> None:
        """Says how many moves to try at each depth. Deeper than that, it is only the likeliest.

        A run trusts the estimates of runs with the same number or a higher one.
        """
        self._run["number"] = number
        self._run["widths"] = 1
        self._run["widths"][: len(widths)] = widths

    def begin(
        self, board: Records, rack: str, other_rack: str, passes: int, scoreless: int, beta: int
    ) -> None:
        """Starts on a position. A value of `beta` or more need only be known to be so high."""
        first = self._first
        self._tree.boards.view(np.uint8)[: board.nbytes] = board.view(np.uint8)
        self._run["depth"] = 0
        first["held"] = len(rack)
        first["rack"][: len(rack)] = sorted(self._searcher.encode_tiles(rack))
        first["other_held"] = len(other_rack)
        first["other_rack"][: len(other_rack)] = sorted(self._searcher.encode_tiles(other_rack))
        first["passes"] = passes
        first["scoreless"] = scoreless
        first["alpha"] = -dtypes.UNBOUNDED
        first["beta"] = beta
        first["is_listed"] = False

    def search_on(self) -> bool:
        """Searches for a few milliseconds. Returns whether the position has its value."""
        searcher = self._searcher
        is_done: bool = searcher.kernel.search_endgame(
            searcher.game, searcher.nodes, searcher.index, searcher.scratch, self._tree, SLICE
        )
        return is_done

    @property
    def value(self) -> int:
        return int(self._first["value"])

    @property
    def is_proved(self) -> bool:
        return bool(self._first["is_proved"])
