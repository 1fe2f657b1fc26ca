"""Lists moves, or finds the best. Moves differ where only their blanks do."""

import copy
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from spacewar_arcade.games.words.rules.board import Board, Tile
from spacewar_arcade.games.words.rules.leaves import Leaves, estimated
from spacewar_arcade.games.words.rules.lexicon import Grade, Lexicon
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.rule_file import RuleFile
from spacewar_arcade.games.words.search import dtypes, loading, tables
from spacewar_arcade.games.words.search.tables import Records

IN_PLAY = -1.0
_SLICE = 150_000  # of effort between two yields: a few milliseconds


@dataclass(frozen=True)
class Moves:
    """Of one rack on one board. `found` holds `dtypes.MOVE`."""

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
        place, count, packed, *_ = self.found[index].item()
        letters, alphabet, tiles = self.board["letter"][0], self.searcher.rules.alphabet, []
        for n in range(count):
            while letters[place] != dtypes.EMPTY:
                place += 1
            tile = packed >> dtypes.TILE_BITS * n
            letter, is_blank = alphabet[tile & dtypes.BLANK], bool(tile & dtypes.AS_BLANK)
            tiles.append(Tile(*dtypes.square_of(place), letter, is_blank))
            place += 1
        return tuple(tiles)

    def kept(self, index: int) -> str:
        return self.searcher.part_of(self.rack, int(self.found["left"][index]))

    def laid_on(self, board: Records, index: int) -> Records:
        searcher, board = self.searcher, copy_of(board)
        searcher.kernel.lay(searcher.game, searcher.nodes, board, self.found, index)
        return board


def copy_of(own: Records) -> Records:
    """Many times quicker than `copy`, which goes field by field."""
    return np.frombuffer(bytearray(own.tobytes()), own.dtype)


class Searcher:
    """For one search at a time: `take` a rack, then ask for its moves. It waits for the kernel."""

    def __init__(
        self,
        rules: RuleFile,
        lexicon: Lexicon,
        vocabulary: int = Grade.FILTERED,
        leaves: Leaves | None = None,
        exchange_needs: int = 1,
    ) -> None:
        self.rules, self.kernel = rules, loading.kernel()
        self.nodes, prefixes = tables.graph_of(lexicon)
        self.game = tables.game_of(rules, leaves or Leaves("", {}), vocabulary, exchange_needs)
        self.numbers = tables.numbers_of(rules)
        self.work = np.zeros(1, dtypes.WORK)
        self.prefixes = np.empty(prefixes[rules.rack_size], dtypes.PREFIX)  # mostly untouched
        self.out = np.empty(4096, dtypes.MOVE)
        self._own, self._rack = self.work[0], ""

    @classmethod
    def of(cls, seen: Observation, up_to: int = Grade.FILTERED) -> "Searcher":
        """Within the match's family filter, and with its leave values."""
        leaves = seen.setup.leaves or estimated(seen.rules, seen.lexicon)
        vocabulary = min(up_to, seen.setup.vocabulary)
        return cls(seen.rules, seen.lexicon, vocabulary, leaves, seen.setup.exchange_needs)

    @classmethod
    def when_ready(
        cls, seen: Observation, up_to: int = Grade.FILTERED
    ) -> Generator[None, None, "Searcher"]:
        """For what a window may run: it yields while the kernel loads."""
        yield from loading.loaded()
        tables.graph_of(seen.lexicon)
        yield
        return cls.of(seen, up_to)

    def twin(self) -> "Searcher":
        """For another thread."""
        twin = copy.copy(self)
        twin.work, twin.prefixes, twin.out = map(
            np.empty_like, (self.work, self.prefixes, self.out)
        )
        twin._own = twin.work[0]
        return twin

    @property
    def effort(self) -> int:
        """So far, in steps through the lexicon or the like."""
        return int(self._own["effort"])

    def board(self, board: Board) -> Records:
        made = np.zeros(1, dtypes.BOARD)
        own, value_of = made[0], self.rules.value_of
        letters, points = own["letter"], own["points"]
        letters[:] = dtypes.EMPTY
        for tile in board.tiles:
            for place in (dtypes.place_of(*tile.square), dtypes.place_of(*tile.square, True)):
                letters[place], points[place] = self.numbers[tile.letter], value_of[tile.on_rack]
        own["tiles"] = len(board.squares)
        self.kernel.mend(self.game, self.nodes, made)
        return made

    def encoded(self, tiles: str) -> list[int]:
        return list(map(self.numbers.__getitem__, tiles))

    def take(self, rack: str, out_worth: float = IN_PLAY) -> Records:
        """Returns what each part of it is worth when kept, which the caller may change.

        With the bag empty, `out_worth` is what playing out gains.
        """
        own, self._rack = self._own, rack
        own["held"], own["rack"][: len(rack)] = len(rack), self.encoded(rack)
        self.kernel.take_rack(self.game, self.work, out_worth)
        worth: Records = own["worth"][: own["whole"] + 1]
        return worth

    def part_of(self, rack: str, part: int) -> str:
        kept = ""
        for tile in sorted(set(rack), key=self.numbers.__getitem__):
            part, count = divmod(part, rack.count(tile) + 1)
            kept += tile * count
        return kept

    def part_for(self, kept: str) -> int:
        """Of the rack that was taken."""
        return int(self._own["step"][self.encoded(kept)].sum())

    def _slices(self, board: Records, keep: int, bar: float) -> Iterator[None]:
        self._own["keep"], self._own["bar"], is_new = keep, bar, True
        while not self.kernel.search(
            self.game, self.nodes, board, self.work, self.prefixes, self.out, is_new, _SLICE
        ):
            is_new = False
            yield

    def _found(self, board: Records) -> Moves:
        return Moves(self, board, self._rack, copy_of(self.out[: self._own["found"]]))

    def best(
        self, board: Records, count: int, above: float = dtypes.NEVER
    ) -> Generator[None, None, Moves]:
        """Those of most equity, best first."""
        yield from self._slices(board, min(count, len(self.out)), above)
        moves = self._found(board)
        return moves.pick(np.argsort(-moves.found["equity"], kind="stable")) if count > 1 else moves

    def batches(self, board: Records) -> Iterator[Moves]:
        """All moves, a few milliseconds' worth at a time."""
        own, is_new, is_done = self._own, True, False
        own["keep"], own["bar"] = 0, dtypes.NEVER
        while not is_done:
            own["found"], before = 0, copy_of(self.work)
            is_done = self.kernel.search(
                self.game, self.nodes, board, self.work, self.prefixes, self.out, is_new, _SLICE
            )
            if own["found"] > len(self.out):  # once more, with room for them
                self.out = np.empty(2 * own["found"], dtypes.MOVE)
                self.work[:], is_done = before, False
            else:
                is_new = False
                yield self._found(board)

    def every(self, board: Records) -> Moves:
        found: Sequence[Records] = [batch.found for batch in self.batches(board)]
        return Moves(self, board, self._rack, np.concatenate(found) if found[1:] else found[0])

    def play_forward(
        self, boards: Records, future: Records, deals: Records, effort: int
    ) -> Records:
        """The outcomes of as many deals as that effort allows. `effort` then counts only these."""
        outcomes = np.zeros(len(deals), dtypes.OUTCOME)
        shared = self.game, self.nodes, boards, self.work, self.prefixes, self.out
        return outcomes[: self.kernel.play_forward(*shared, future, deals, outcomes, effort)]
