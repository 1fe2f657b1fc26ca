"""Lists and scores every move. Thousands of words grow at once, a letter at a time, in arrays."""

from collections import Counter
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from spacewar_arcade.games.words.rules.board import Board, Tile
from spacewar_arcade.games.words.rules.lanes import Lanes
from spacewar_arcade.games.words.rules.letters import BLANK
from spacewar_arcade.games.words.rules.lexicon import DEAD, ROOT, Grade, Lexicon, bits
from spacewar_arcade.games.words.rules.rule_file import RuleFile

Numbers = NDArray[Any]
_BATCH = 12_000  # words in the making at one time, which bounds memory and each step's time
_AS_BLANK = 64  # added to a letter's number; the tiles of a move are a byte each
_NO_TILE = 128
_PLACES = np.arange(7)


class Rack:
    """Each part of a rack that can be left has a number; `whole` is the rack itself, 0 nothing."""

    def __init__(self, tiles: str, alphabet: str) -> None:
        counts = Counter(tiles)
        self.kinds = sorted(counts)
        steps = np.cumprod([1, *(counts[kind] + 1 for kind in self.kinds)])
        self.whole = int(steps[-1]) - 1
        parts = np.arange(self.whole + 1)
        self.counts = parts[:, None] % steps[1:] // steps[:-1]
        self.used = len(tiles) - self.counts.sum(axis=1)
        self.letters = np.zeros(len(parts), np.uint64)
        self.has_blank = np.zeros(len(parts), np.bool_)
        self.step = np.zeros(len(alphabet), np.intp)
        self.blank_step = 0
        for kind, step, held in zip(self.kinds, steps, self.counts.T > 0, strict=False):
            if kind == BLANK:
                self.has_blank, self.blank_step = held, int(step)
            else:
                self.step[alphabet.index(kind)] = step
                self.letters[held] |= np.uint64(1 << alphabet.index(kind))
        self.reach = np.where(self.has_blank, np.uint64(2 ** len(alphabet) - 1), self.letters)

    def left(self, part: int) -> str:
        return "".join(map(str.__mul__, self.kinds, self.counts[part].tolist()))


class _Growing(NamedTuple):
    """Words in the making. `slot` is where the next tile goes."""

    slot: Numbers
    node: Numbers
    left: Numbers
    tiles: Numbers

    def pick(self, which: Numbers | slice) -> "_Growing":
        return _Growing(self.slot[which], self.node[which], self.left[which], self.tiles[which])


def _joined(parts: list[_Growing]) -> _Growing:
    return _Growing(*map(np.concatenate, zip(*parts, strict=True)))


@dataclass(frozen=True)
class Moves:
    """Many moves, an entry each in every array."""

    search: "Search"
    first: Numbers  # the slot of the first tile
    left: Numbers  # the part of the rack that is kept
    packed: Numbers
    scores: Numbers

    def __len__(self) -> int:
        return len(self.scores)

    @property
    def _arrays(self) -> tuple[Numbers, ...]:
        return self.first, self.left, self.packed, self.scores

    @property
    def lengths(self) -> Numbers:
        return np.asarray(self.search.rack.used[self.left])

    def pick(self, which: Numbers) -> "Moves":
        return Moves(self.search, *(array[which] for array in self._arrays))

    def plus(self, other: "Moves") -> "Moves":
        pairs = zip(self._arrays, other._arrays, strict=True)
        return Moves(self.search, *map(np.concatenate, pairs))

    def tiles(self, index: int) -> tuple[Tile, ...]:
        codes = self.packed.item(index).to_bytes(8, "little")
        count, first = self.search.rack.used.item(self.left.item(index)), self.first.item(index)
        return tuple(map(self.search.tile, range(first, first + count), codes))


class Search:
    """A move is a set of tiles on squares, so a blank differs from the letter it stands for."""

    def __init__(
        self,
        rules: RuleFile,
        lexicon: Lexicon,
        board: Board,
        rack: str,
        up_to: int = Grade.FILTERED,
    ) -> None:
        self.rules = rules
        self.lanes = Lanes(rules, lexicon, board, up_to)
        self.rack = Rack(rack, rules.alphabet)
        self._lexicon = lexicon
        self._up_to = int(up_to)
        self._tiles: dict[tuple[int, int], Tile] = {}
        self._values = np.zeros(_NO_TILE + 1, np.int64)
        self._values[: len(rules.alphabet)] = rules.values[:-1]
        self._values[_AS_BLANK:_NO_TILE] = rules.values[-1]

    def tile(self, slot: int, code: int) -> Tile:
        if (slot, code) not in self._tiles:
            square = self.lanes.row.item(slot), self.lanes.column.item(slot)
            letter = self.rules.alphabet[code % _AS_BLANK]
            self._tiles[slot, code] = Tile(*square, letter, code >= _AS_BLANK)
        return self._tiles[slot, code]

    @property
    def nothing(self) -> Moves:
        return Moves(self, *[np.zeros(0, np.int64)] * 4)

    def batches(self) -> Iterator[Moves]:
        """Each takes a few milliseconds. Some are empty."""
        for start in self._beginnings():
            waiting, found, work = [start], [], 0
            while waiting:
                words = waiting.pop()
                if len(words.slot) > _BATCH:
                    waiting.append(words.pick(slice(_BATCH, None)))
                    words = words.pick(slice(_BATCH))
                words = self._past_tiles(self._grown(words, self.lanes.allowed[words.slot]))
                found.append(
                    words.pick(np.flatnonzero(self._lexicon.grades[words.node] <= self._up_to))
                )
                if len(words.slot):
                    waiting.append(words)
                work += len(words.slot)
                if work > _BATCH or not waiting:
                    yield self._scored(_joined(found))
                    found, work = [], 0

    def every(self) -> Moves:
        batches = [self.nothing._arrays, *(batch._arrays for batch in self.batches())]
        return Moves(self, *map(np.concatenate, zip(*batches, strict=True)))

    def best(self, worth: Callable[[Moves], Numbers], count: int) -> Generator[None, None, Moves]:
        """The moves of most worth, best first. Yields between batches."""
        kept = self.nothing
        for batch in self.batches():
            kept = kept.plus(batch)
            kept = kept.pick(np.argsort(-worth(kept), kind="stable")[:count])
            yield
        return kept

    def _grown(self, words: _Growing, allowed: Numbers | np.uint64) -> _Growing:
        """With one more tile, in every way that the lexicon and the rack allow."""
        rack, lexicon = self.rack, self._lexicon
        masks = lexicon.follows[words.node] & allowed & rack.reach[words.left]
        alive = np.flatnonzero(masks)
        masks, held, size = masks[alive], words.left[alive], len(self.rules.alphabet)
        which, letters = bits(masks & rack.letters[held], size)
        codes, steps = letters, rack.step[letters]
        if rack.blank_step:
            blanks = np.flatnonzero(rack.has_blank[held])
            more, wild = bits(masks[blanks], size)
            which, letters = np.concatenate([which, blanks[more]]), np.concatenate([letters, wild])
            steps = np.concatenate([steps, np.full(len(wild), rack.blank_step)])
            codes = np.concatenate([codes, wild + _AS_BLANK])
        slot, node, left, tiles = words.pick(alive[which])
        node = lexicon.child.ravel()[node * size + letters]
        return _Growing(slot + 1, node, left - steps, tiles | codes << 8 * rack.used[left])

    def _past_tiles(self, words: _Growing) -> _Growing:
        """Takes in the tiles on the board that follow the one just laid."""
        lanes, nodes = self.lanes, words.node
        which = np.flatnonzero(lanes.tiles_after[words.slot - 1])
        place, end = lanes.place[words.slot[which] - 1] + 1, lanes.place[words.slot[which]]
        while len(which):
            nodes[which] = reached = self._lexicon.child[nodes[which], lanes.letters[place]]
            going = np.flatnonzero((reached != DEAD) & (place + 1 < end))
            which, place, end = which[going], place[going] + 1, end[going]
        return words

    def _beginnings(self) -> Iterator[_Growing]:
        """What can stand before each anchor: tiles on the board, or any start of a word."""
        lanes, rack = self.lanes, self.rack
        if not len(lanes.anchors):
            return
        one = np.ones(1, np.int64)
        levels = [_Growing(0 * one, ROOT * one.astype(np.int32), rack.whole * one, 0 * one)]
        longest = min(lanes.room.max(), rack.used[0] - 1)
        while len(levels) <= longest:
            levels.append(self._grown(levels[-1], ~np.uint64(0)))
        parts = _joined(levels)
        onward = self._lexicon.follows[parts.node] & rack.reach[parts.left]
        ends = np.cumsum([len(level.slot) for level in levels]).tolist()
        bare = np.zeros(len(lanes.anchors), np.int64)
        found, size = [_Growing(lanes.anchors, lanes.starts, bare + rack.whole, bare)], 0
        for anchor, room in zip(lanes.anchors.tolist(), lanes.room.tolist(), strict=True):
            if room:
                fits = onward[1 : ends[min(room, len(ends) - 1)]] & lanes.allowed[anchor]
                which = np.flatnonzero(fits) + 1
                found.append(parts.pick(which)._replace(slot=np.full(len(which), anchor)))
                size += len(which)
            if size > _BATCH:
                yield _joined(found)
                found, size = [], 0
        if found:
            yield _joined(found)

    def _scored(self, words: _Growing) -> Moves:
        lanes, rules, counts = self.lanes, self.rules, self.rack.used[words.left]
        first = words.slot - counts
        # One tile that makes words both ways was found across already.
        once = np.flatnonzero(~((counts == 1) & lanes.down[first] & lanes.crossed[first]))
        words, counts, first = words.pick(once), counts[once], first[once]
        slots, is_laid = first[:, None] + _PLACES, counts[:, None] > _PLACES
        codes = np.where(is_laid, words.tiles[:, None] >> 8 * _PLACES & 255, _NO_TILE)
        points, factors = self._values[codes] * lanes.letter_factor[slots], lanes.word_factor[slots]
        main = points.sum(axis=1) + lanes.laid[words.slot + 1] - lanes.laid[first]
        crossing = (points + lanes.cross_points[slots]) * factors + rules.word_bonus
        scores = (
            main * np.where(is_laid, factors, 1).prod(axis=1)
            + (crossing * (is_laid & lanes.crossed[slots])).sum(axis=1)
            + rules.word_bonus
            + rules.full_rack_bonus * (counts == rules.rack_size)
        )
        return Moves(self, first, words.left, words.tiles, scores)
