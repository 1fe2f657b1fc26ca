"""The move that a player is putting together: the rack's order, tiles laid, and the cursor.

A long tile is one with several letters, such as CH. It is typed a letter at a time.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from spacewar_arcade.games.words.rules.board import (
    BoardWord,
    Square,
    Tile,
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
    """Says what is wrong with the tiles that are laid, or what they would score."""

    fault: Message | None
    words: tuple[tuple[BoardWord, bool | None], ...] = ()  # with whether each is valid, if known
    score: int = 0
    bonus: int = 0

    @property
    def main_word(self) -> BoardWord:
        """Returns the word that runs along the tiles. There must be words."""
        word, _is_word = self.words[0]
        return word


class _Checkpoint(NamedTuple):
    """Records how far the laying of tiles had come."""

    cursor: Square | None
    tiles_laid: int


class _LongTileStart(NamedTuple):
    """Holds the last letters typed, while they may be the beginning of a long tile."""

    letters: str
    before: _Checkpoint
    after: _Checkpoint


class PendingMove:
    def __init__(self, seen: Observation) -> None:
        self.seen = seen
        self.pieces = [Piece(face) for face in seen.rack]
        self.cursor: Square | None = seen.rules.centre if seen.board.is_empty else None
        self.down = False
        self._last_cursor = seen.rules.centre  # where the cursor was when a move put it away
        self._laid_pieces: list[Piece] = []  # the pieces on the board, as they were laid
        self._long_tile_start: _LongTileStart | None = None

    def follow(self, seen: Observation) -> None:
        """Takes up a new position, and keeps the rack's order and any tiles that can stay laid."""
        played = []
        for piece in self._laid_pieces:
            if piece.laid and seen.board.at(*piece.laid.square) == piece.laid:
                played.append(piece)
        new_turns = seen.turns[len(self.seen.turns) :]
        has_played = any(turn.tiles and turn.seat == seen.seat for turn in new_turns)
        is_taken = any(seen.board.at(*tile.square) for tile in self.tiles)
        if has_played or is_taken or seen.rack != self.seen.rack:
            self.recall()
        if seen.board != self.seen.board and not self._laid_pieces:
            if self.cursor:
                self._last_cursor = self.cursor
            self.cursor = None
        self.seen = seen
        self._match_pieces_to_rack(played)

    def _match_pieces_to_rack(self, played: list[Piece]) -> None:
        """Drops the pieces that have left the rack, and puts the new ones at the end."""
        unmatched = Counter(self.seen.rack)
        kept = []
        # Of two alike, the piece that was played is the one to go.
        for piece in sorted(self.pieces, key=lambda piece: piece in played):
            if unmatched[piece.face]:
                unmatched[piece.face] -= 1
                kept.append(piece)
        self.pieces = kept + [Piece(face) for face in unmatched.elements()]

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return tuple(piece.laid for piece in self._laid_pieces if piece.laid)

    def piece_at(self, square: Square | None) -> Piece | None:
        for piece in self._laid_pieces:
            if piece.laid and piece.laid.square == square:
                return piece
        return None

    def is_free(self, square: Square) -> bool:
        taken = self.seen.board.at(*square) or self.piece_at(square)
        return is_square(self.seen.rules, *square) and not taken

    def spare(self, face: str) -> Piece | None:
        """Returns a piece with that face that is still on the rack, if there is one."""
        for piece in self.pieces:
            if piece.face == face and not piece.laid:
                return piece
        return None

    def lay(self, piece: Piece, square: Square, letter: str) -> None:
        self.lift(piece)
        piece.laid = Tile(*square, letter, blank=piece.face == BLANK)
        self._laid_pieces.append(piece)
        rows = {tile.row for tile in self.tiles}
        columns = {tile.column for tile in self.tiles}
        is_one_line = len(rows) == 1 or len(columns) == 1
        if len(self._laid_pieces) > 1 and is_one_line:
            self.down = len(columns) == 1
        self.cursor = self._square_after(square)

    def lay_all(self, tiles: Sequence[Tile]) -> None:
        self.recall()
        for tile in tiles:
            if piece := self.spare(tile.on_rack):
                self.lay(piece, tile.square, tile.letter)

    def lift(self, piece: Piece) -> None:
        if piece.laid:
            self._laid_pieces.remove(piece)
            piece.laid = None

    def take_back(self) -> bool:
        """Takes back the tile that was laid last. Returns whether there was one."""
        if not self._laid_pieces:
            return False
        self.cursor = self.tiles[-1].square
        self.lift(self._laid_pieces[-1])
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
        """Puts the cursor on a square. Pointing at its own square turns it."""
        if square == self.cursor:
            self.down = not self.down
        self.cursor = square

    def move_cursor(self, down: int, right: int) -> None:
        """Moves the cursor one square, jumping over holes and stopping at the edge."""
        rules = self.seen.rules
        if self.cursor is None:
            can_come_back = is_square(rules, *self._last_cursor)
            self.cursor = self._last_cursor if can_come_back else rules.centre
            return
        row, column = self.cursor
        for steps in range(1, rules.board_size + 1):
            square = (row + steps * down, column + steps * right)
            if is_square(rules, *square):
                self.cursor = square
                return

    def _square_after(self, square: Square) -> Square:
        row, column = square
        return (row + 1, column) if self.down else (row, column + 1)

    def next_square(self) -> Square | Message:
        """Returns the square that the next tile goes on, or why there is none."""
        square = self.cursor
        if square is None:
            return msg("Choose a square first: click one, or use the arrows.")
        while is_square(self.seen.rules, *square) and not self.is_free(square):
            square = self._square_after(square)
        if not self.is_free(square):
            return msg("There is no room for another tile there.")
        return square

    def _checkpoint(self) -> _Checkpoint:
        return _Checkpoint(self.cursor, len(self._laid_pieces))

    def type(self, letter: str, as_blank: bool = False) -> Message | None:
        """Lays the tile for a typed letter, or returns why it cannot.

        If the letter makes a long tile with those typed before it, that tile takes their place.
        """
        rules = self.seen.rules
        letters = letter
        before = self._checkpoint()
        if self._long_tile_start and self._continues(self._long_tile_start, letter):
            letters = self._long_tile_start.letters + letter
            before = self._long_tile_start.before
        tile = rules.tiles_for(letters)
        fault = None
        if len(tile) <= 1:
            if len(letters) > 1:
                self._go_back_to(before)
            fault = self._type_tile(tile, as_blank)
        if any(long.startswith(letters) and long != letters for long in rules.long_tiles):
            # The next letter may complete a long tile, so it is too early to complain.
            self._long_tile_start = _LongTileStart(letters, before, self._checkpoint())
            return None
        self._long_tile_start = None
        return fault

    def _continues(self, typed: _LongTileStart, letter: str) -> bool:
        """Tells whether the letter carries on a long tile that the player could lay."""
        if typed.after != self._checkpoint():
            return False
        rules = self.seen.rules
        laid_before = self._laid_pieces[: typed.before.tiles_laid]
        faces = {piece.face for piece in self.pieces if piece not in laid_before}
        there = self._played_tile_at(typed.before.cursor)
        if there:
            faces.add(there.letter)
        spellings = rules.long_tiles if BLANK in faces else [rules.spelt(face) for face in faces]
        return any(spelling.startswith(typed.letters + letter) for spelling in spellings)

    def _played_tile_at(self, square: Square | None) -> Tile | None:
        return self.seen.board.at(*square) if square else None

    def _go_back_to(self, checkpoint: _Checkpoint) -> None:
        while len(self._laid_pieces) > checkpoint.tiles_laid:
            self.take_back()
        self.cursor = checkpoint.cursor

    def end_tile(self) -> None:
        """Makes the next typed letter start a new tile."""
        self._long_tile_start = None

    def _type_tile(self, letter: str, as_blank: bool) -> Message | None:
        """Lays one tile. A letter that is on the board already may be typed or left out."""
        there = self._played_tile_at(self.cursor)
        if there and there.letter == letter:
            self.cursor = self._square_after(there.square)
            return None
        square = self.next_square()
        if isinstance(square, Message):
            return square
        if as_blank:
            piece = self.spare(BLANK) or self.spare(letter)
        else:
            piece = self.spare(letter) or self.spare(BLANK)
        if piece is None or letter not in self.seen.rules.alphabet:
            return self.lacks(letter)
        self.lay(piece, square, letter)
        return None

    def lacks(self, tile: str) -> Message:
        return msg("There is no {letter} on your rack.", letter=self.seen.rules.spelt(tile))

    def _is_word(self, word: BoardWord) -> bool | None:
        """Returns None where a challenge or the host's list is to decide."""
        setup = self.seen.setup
        if setup.club.challenge != "void":
            return None
        if word.text in self.seen.lexicon:
            return True
        return None if setup.lexicon.stands_in else False

    @property
    def verdict(self) -> MoveCheck:
        rules = self.seen.rules
        tiles = self.tiles
        if fault := placement_fault(rules, self.seen.board, tiles):
            return MoveCheck(fault)
        words = words_made(rules, self.seen.board, tiles)
        checked = tuple((word, self._is_word(word)) for word in words)
        invalid = [word for word, is_word in checked if is_word is False]
        fault = spelling_fault(rules, invalid, self.seen.lexicon)
        return MoveCheck(fault, checked, score_of(rules, tiles, words), rack_bonus(rules, tiles))
