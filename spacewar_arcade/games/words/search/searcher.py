"""Lists the moves of a rack, or finds the best. Two moves differ if only their blanks do.

This is the Python side of the compiled kernel. `dtypes` explains its records, and the terms place,
part and equity.
"""

import copy
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from spacewar_arcade.engine.background import Steps, finish
from spacewar_arcade.games.words.rules.board import EMPTY, Board, Tile
from spacewar_arcade.games.words.rules.leave_estimates import estimate_leaves
from spacewar_arcade.games.words.rules.leaves import Leaves
from spacewar_arcade.games.words.rules.lexicon import Grade, Lexicon
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.rule_file import RuleFile
from spacewar_arcade.games.words.search import dtypes, loading, tables
from spacewar_arcade.games.words.search.dtypes import IN_PLAY, Records
from spacewar_arcade.games.words.search.word_index import index_of

SLICE = 80_000  # of effort between two yields: a few milliseconds
_KEEP_ALL = 0  # in place of how many of the best moves are wanted
_FIRST_ROOM = 4096  # for found moves; `batches` makes more when it must


@dataclass(slots=True)
class Moves:
    """Holds moves of one rack on one board. `found` is an array of `dtypes.MOVE`."""

    searcher: "Searcher"
    board: Records
    rack: str
    found: Records

    def __len__(self) -> int:
        return len(self.found)

    def pick(self, which: Records) -> "Moves":
        return Moves(self.searcher, self.board, self.rack, self.found.take(which))

    def plus(self, other: "Moves") -> "Moves":
        both = np.concatenate([self.found, other.found])
        return Moves(self.searcher, self.board, self.rack, both)

    def score(self, index: int) -> int:
        return int(self.found["score"][index])

    def tiles(self, index: int) -> tuple[Tile, ...]:
        """Unpacks a move's tiles, each onto the next empty place of its line."""
        move = self.found[index]
        place = int(move["place"])
        packed = int(move["tiles"])
        letters = self.board["letter"][0]
        alphabet = self.searcher.rules.alphabet
        tiles = []
        for n in range(move["count"]):
            while letters[place] != dtypes.EMPTY:
                place += 1
            tile = packed >> (dtypes.TILE_BITS * n)
            letter = alphabet[tile & dtypes.LETTER_MASK]
            is_blank = bool(tile & dtypes.AS_BLANK)
            tiles.append(Tile(*dtypes.square_of(place), letter, is_blank))
            place += 1
        return tuple(tiles)

    def kept(self, index: int) -> str:
        return self.searcher.part_of(self.rack, int(self.found["left"][index]))

    def laid_on(self, board: Records, index: int) -> Records:
        """Returns a copy of the board with that move on it."""
        searcher = self.searcher
        board = copy_of(board)
        searcher.kernel.lay(searcher.game, searcher.nodes, board, self.found, index)
        return board


def copy_of(records: Records) -> Records:
    """Copies records many times quicker than numpy's `copy`, which goes field by field."""
    return np.frombuffer(bytearray(records.tobytes()), records.dtype)


class Searcher:
    """Does one search at a time: call `set_rack`, and then ask for the rack's moves.

    Making the first one loads the kernel, which may have to be compiled.
    """

    def __init__(
        self,
        rules: RuleFile,
        lexicon: Lexicon,
        vocabulary: int = Grade.FILTERED,
        leaves: Leaves | None = None,
        exchange_needs: int = 1,
    ) -> None:
        self.rules = rules
        self.kernel = loading.kernel()
        self.nodes = tables.graph_nodes(lexicon)
        self.index = finish(index_of(lexicon))
        if leaves is None:
            leaves = Leaves(fits="", terms={})
        self.game = tables.game_record(rules, leaves, vocabulary, exchange_needs)
        self.numbers = tables.tile_numbers(rules)
        self._bytes_of_squares = str.maketrans(self.numbers | {EMPTY: dtypes.NO_TILE})
        self._rack = ""
        self._make_scratch()

    def _make_scratch(self) -> None:
        most_words = self.index.sections["words"].max() + dtypes.ROOM_FOR_MEMOS
        # Most of this room is never written to, so it is not cleared.
        self.scratch = dtypes.Scratch(
            work=np.zeros(1, dtypes.WORK),
            spans=np.empty(dtypes.MOST_SPANS, dtypes.SPAN),
            words=np.empty(most_words, np.int32),
            out=np.empty(_FIRST_ROOM, dtypes.MOVE),
        )
        # The kernel takes a record as an array of one. `_work_record` is the record itself.
        self._work_record = self.scratch.work[0]
        self._worth = self._work_record["worth"]

    @classmethod
    def of(cls, seen: Observation, up_to: int = Grade.FILTERED) -> "Searcher":
        """Makes a searcher with the match's family filter and its leave values."""
        leaves = seen.setup.leaves or estimate_leaves(seen.rules, seen.lexicon)
        vocabulary = min(up_to, seen.setup.vocabulary)
        return cls(seen.rules, seen.lexicon, vocabulary, leaves, seen.setup.exchange_needs)

    @classmethod
    def when_ready(cls, seen: Observation, up_to: int = Grade.FILTERED) -> Steps["Searcher"]:
        """Does what `of` does in steps, since a lexicon's index takes a while to make."""
        yield from index_of(seen.lexicon)
        tables.graph_nodes(seen.lexicon)
        yield
        return cls.of(seen, up_to)

    def twin(self) -> "Searcher":
        """Returns a copy with scratch space of its own, for another thread."""
        twin = copy.copy(self)
        twin._make_scratch()
        return twin

    @property
    def effort(self) -> int:
        """Returns the work done so far, counted in steps through the lexicon or the like."""
        return int(self._work_record["effort"])

    def encode_board(self, board: Board) -> Records:
        """Converts a board to the kernel's form."""
        squares = bytearray("".join(board.rows).translate(self._bytes_of_squares), "ascii")
        for row, column in board.blanks:
            squares[row * len(board.rows) + column] |= dtypes.AS_BLANK
        made = np.empty(1, dtypes.BOARD)
        self.kernel.set_up(self.game, self.nodes, made, squares)
        return made

    def encode_tiles(self, tiles: str) -> list[int]:
        return [self.numbers[tile] for tile in tiles]

    def set_rack(self, rack: str, out_worth: float = IN_PLAY) -> Records:
        """Sets the rack. Returns what each part of it is worth when kept; the caller may edit that.

        With the bag empty, `out_worth` is what playing out gains.
        """
        self._rack = rack
        tiles = bytearray(self.encode_tiles(rack))
        parts = self.kernel.set_rack(self.game, self.scratch.work, tiles, out_worth)
        worth: Records = self._worth[:parts]
        return worth

    def part_of(self, rack: str, part: int) -> str:
        """Returns the tiles that a part's number stands for.

        The number has a digit for each kind of tile on the rack, which says how many are kept. A
        digit's base is one more than the rack has of that kind.
        """
        kept = ""
        for tile in sorted(set(rack), key=self.numbers.__getitem__):
            part, count = divmod(part, rack.count(tile) + 1)
            kept += tile * count
        return kept

    def part_for(self, kept: str) -> int:
        """Returns the number of that part of the rack that was set."""
        return int(self._work_record["step"][self.encode_tiles(kept)].sum())

    def _search(self, board: Records, is_new: bool, keep: int, bar: float) -> bool:
        """Searches for one slice. Returns whether the search is done."""
        is_done: bool = self.kernel.search(
            self.game, self.index, board, self.scratch, is_new, keep, bar, SLICE
        )
        return is_done

    def _found(self, board: Records) -> Moves:
        return Moves(
            self, board, self._rack, copy_of(self.scratch.out[: self._work_record["found"]])
        )

    def best_moves(self, board: Records, count: int, above: float = dtypes.NEVER) -> Steps[Moves]:
        """Finds the moves of most equity, best first."""
        keep = min(count, len(self.scratch.out))
        is_new = True
        while not self._search(board, is_new, keep, above):
            is_new = False
            yield
        moves = self._found(board)
        if count <= 1:
            return moves
        best_first = np.argsort(-moves.found["equity"], kind="stable")
        return moves.pick(best_first)

    def batches(self, board: Records) -> Iterator[Moves]:
        """Yields all moves, a few milliseconds' worth at a time."""
        fields = self._work_record
        is_new = True
        is_done = False
        while not is_done:
            fields["found"] = 0
            before = copy_of(self.scratch.work)
            is_done = self._search(board, is_new, _KEEP_ALL, dtypes.NEVER)
            if fields["found"] > len(self.scratch.out):
                # The slice is searched again, with more room.
                out = np.empty(2 * fields["found"], dtypes.MOVE)
                self.scratch = self.scratch._replace(out=out)
                self.scratch.work[:] = before
                is_done = False
            else:
                is_new = False
                yield self._found(board)

    def all_moves(self, board: Records) -> Moves:
        batches = [batch.found for batch in self.batches(board)]
        found = np.concatenate(batches) if len(batches) > 1 else batches[0]
        return Moves(self, board, self._rack, found)

    def play_forward(
        self, boards: Records, playout: Records, deals: Records, effort: int
    ) -> Records:
        """Plays as many deals as that effort allows. `self.effort` then counts only these games."""
        outcomes = np.zeros(len(deals), dtypes.OUTCOME)
        played = self.kernel.play_forward(
            self.game,
            self.nodes,
            self.index,
            boards,
            self.scratch,
            playout,
            deals,
            outcomes,
            effort,
        )
        return outcomes[:played]
