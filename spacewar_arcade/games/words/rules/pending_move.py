"""The move that a player is putting together: the rack's order, tiles laid, and the cursor."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from spacewar_arcade.games.words.rules.board import (
    Square,
    Tile,
    Word,
    is_square,
    placement_fault,
    rack_bonus,
    score_of,
    spelling_fault,
    words_made,
)
from spacewar_arcade.games.words.rules.letters import BLANK
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.i18n import Message, msg


@dataclass(eq=False)
class Piece:
    """One of the player's tiles. `laid` is where it lies, when it is off the rack."""

    face: str
    laid: Tile | None = None


@dataclass(frozen=True)
class MoveCheck:
    fault: Message | None
    words: tuple[tuple[Word, bool | None], ...] = ()  # with whether each is valid, if known
    score: int = 0
    bonus: int = 0


class _Typed(NamedTuple):
    """Letters that may be the beginning of a long tile."""

    letters: str
    before: tuple[Square | None, int]  # the cursor, and how many tiles were laid
    after: tuple[Square | None, int]


class PendingMove:
    def __init__(self, seen: Observation) -> None:
        self.seen = seen
        self.pieces = [Piece(face) for face in seen.rack]
        self.cursor: Square | None = seen.rules.centre if seen.board.is_empty else None
        self.down = False
        self._rested = seen.rules.centre  # where the cursor was when a move put it away
        self._order: list[Piece] = []  # in which they were laid
        self._typed: _Typed | None = None

    def follow(self, seen: Observation) -> None:
        """Keeps the rack's order, and a word in the making unless its squares were taken."""
        played = [p for p in self._order if p.laid and seen.board.at(*p.laid.square) == p.laid]
        has_played = any(
            t.tiles and t.seat == seen.seat for t in seen.turns[len(self.seen.turns) :]
        )
        is_taken = any(seen.board.at(*tile.square) for tile in self.tiles)
        if has_played or is_taken or seen.rack != self.seen.rack:
            self.recall()
        if seen.board != self.seen.board and not self._order:
            self._rested, self.cursor = self.cursor or self._rested, None
        self.seen, unplaced, kept = seen, Counter(seen.rack), []
        for piece in sorted(self.pieces, key=played.__contains__):
            if unplaced[piece.face]:
                unplaced[piece.face] -= 1
                kept.append(piece)
        self.pieces = kept + [Piece(face) for face in unplaced.elements()]

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return tuple(piece.laid for piece in self._order if piece.laid)

    def piece_at(self, square: Square | None) -> Piece | None:
        return next((p for p in self._order if p.laid and p.laid.square == square), None)

    def is_free(self, square: Square) -> bool:
        taken = self.seen.board.at(*square) or self.piece_at(square)
        return is_square(self.seen.rules, *square) and not taken

    def spare(self, face: str) -> Piece | None:
        return next((p for p in self.pieces if p.face == face and not p.laid), None)

    def lay(self, piece: Piece, square: Square, letter: str) -> None:
        self.lift(piece)
        piece.laid = Tile(*square, letter, piece.face == BLANK)
        self._order.append(piece)
        rows, columns = ({tile.square[axis] for tile in self.tiles} for axis in (0, 1))
        if len(self._order) > 1 and 1 in (len(rows), len(columns)):
            self.down = len(columns) == 1
        self.cursor = self._step(square)

    def lay_all(self, tiles: Sequence[Tile]) -> None:
        self.recall()
        for tile in tiles:
            if piece := self.spare(tile.on_rack):
                self.lay(piece, tile.square, tile.letter)

    def lift(self, piece: Piece) -> None:
        if piece.laid:
            self._order.remove(piece)
            piece.laid = None

    def take_back(self) -> bool:
        """The tile laid last."""
        if not self._order:
            return False
        self.cursor = self.tiles[-1].square
        self.lift(self._order[-1])
        return True

    def recall(self) -> None:
        while self.take_back():
            pass

    def shuffle(self, rng: Random) -> None:
        rng.shuffle(self.pieces)

    def reorder(self, piece: Piece, index: int) -> None:
        self.lift(piece)
        self.pieces.remove(piece)
        self.pieces.insert(index, piece)

    def point_at(self, square: Square) -> None:
        """Pointing at the cursor's own square turns it."""
        self.down ^= square == self.cursor
        self.cursor = square

    def move_cursor(self, down: int, right: int) -> None:
        """Over holes, and no further than the edge."""
        rules = self.seen.rules
        if self.cursor is None:
            self.cursor = self._rested if is_square(rules, *self._rested) else rules.centre
            return
        steps = range(1, rules.board_size + 1)
        onward = ((self.cursor[0] + n * down, self.cursor[1] + n * right) for n in steps)
        self.cursor = next((s for s in onward if is_square(rules, *s)), self.cursor)

    def _step(self, square: Square) -> Square:
        return square[0] + self.down, square[1] + (not self.down)

    def next_square(self) -> Square | Message:
        """Where the next tile goes, or why it cannot."""
        square = self.cursor
        if square is None:
            return msg("Choose a square first: click one, or use the arrows.")
        while is_square(self.seen.rules, *square) and not self.is_free(square):
            square = self._step(square)
        return square if self.is_free(square) else msg("There is no room for another tile there.")

    def type(self, letter: str, as_blank: bool = False) -> Message | None:
        """A letter that makes a long tile of those before it takes their place."""
        rules, now, typed = self.seen.rules, (self.cursor, len(self._order)), self._typed
        faces = (
            {piece.face for piece in self.pieces if piece not in self._order[: typed.before[1]]}
            if typed
            else set()
        )
        there = typed and typed.before[0] and self.seen.board.at(*typed.before[0])
        faces |= {there.letter} if there else set()
        at_hand = rules.long_tiles if BLANK in faces else list(map(rules.spelt, faces))
        begun = at_hand if typed and typed.after == now else ()
        if typed and any(own.startswith(typed.letters + letter) for own in begun):
            letters, before = typed.letters + letter, typed.before
        else:
            letters, before = letter, now
        tile, fault = rules.tiles_for(letters), None
        if letters[1:] and not tile[1:]:
            while len(self._order) > before[1]:
                self.take_back()
            self.cursor = before[0]
        if not tile[1:]:
            fault = self._type_tile(tile, as_blank)
        may_grow = any(own.startswith(letters) and own != letters for own in rules.long_tiles)
        self._typed = _Typed(letters, before, (self.cursor, len(self._order))) if may_grow else None
        return None if may_grow else fault

    def end_tile(self) -> None:
        """The next letter that is typed starts a new tile."""
        self._typed = None

    def _type_tile(self, letter: str, as_blank: bool) -> Message | None:
        """A letter that is on the board already may be typed or left out."""
        there = self.cursor and self.seen.board.at(*self.cursor)
        if there and there.letter == letter:
            self.cursor = self._step(there.square)
            return None
        square = self.next_square()
        if isinstance(square, Message):
            return square
        piece = (
            (None if as_blank else self.spare(letter)) or self.spare(BLANK) or self.spare(letter)
        )
        if piece is None or letter not in self.seen.rules.alphabet:
            return self.lacks(letter)
        self.lay(piece, square, letter)
        return None

    def lacks(self, tile: str) -> Message:
        return msg("There is no {letter} on your rack.", letter=self.seen.rules.spelt(tile))

    @property
    def verdict(self) -> MoveCheck:
        rules, board, tiles = self.seen.rules, self.seen.board, self.tiles
        if fault := placement_fault(rules, board, tiles):
            return MoveCheck(fault)
        words, lexicon = words_made(rules, board, tiles), self.seen.lexicon
        is_advice = self.seen.setup.lexicon.stands_in
        is_told = self.seen.setup.club.challenge == "void"
        known = {True: True, False: None if is_advice else False} if is_told else {}
        return MoveCheck(
            spelling_fault(rules, words, lexicon) if is_told and not is_advice else None,
            tuple((word, known.get(word.text in lexicon)) for word in words),
            score_of(rules, tiles, words),
            rack_bonus(rules, tiles),
        )
