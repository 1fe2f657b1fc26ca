"""Finds the words that new tiles make on the board, scores them, and checks their placement."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass

from spacewar_arcade.games.words.rules.letters import BLANK
from spacewar_arcade.games.words.rules.rule_file import HOLE, PLAIN_SQUARE, PREMIUMS, RuleFile
from spacewar_arcade.i18n import Message, join, msg, nmsg

Square = tuple[int, int]  # row and column, from 0 at the top left
ACROSS = (0, 1)  # a step in rows and columns
DOWN = (1, 0)
EMPTY = "."


@dataclass(frozen=True, order=True)
class Tile:
    """A letter on a square."""

    row: int
    column: int
    letter: str
    blank: bool = False

    @property
    def square(self) -> Square:
        return self.row, self.column

    @property
    def on_rack(self) -> str:
        return BLANK if self.blank else self.letter


def rack_faces(tiles: Iterable[Tile]) -> str:
    """Returns the tiles as they were on a rack, where a blank has no letter."""
    return "".join(tile.on_rack for tile in tiles)


def text_of(tiles: Iterable[Tile]) -> str:
    return "".join(tile.letter for tile in tiles)


@dataclass(frozen=True)
class Board:
    rows: tuple[str, ...]  # a letter or a dot a square
    blanks: tuple[Square, ...] = ()

    @classmethod
    def empty(cls, size: int) -> "Board":
        return cls((EMPTY * size,) * size)

    def at(self, row: int, column: int) -> Tile | None:
        size = len(self.rows)
        if 0 <= row < size and 0 <= column < size and self.rows[row][column] != EMPTY:
            return Tile(row, column, self.rows[row][column], (row, column) in self.blanks)
        return None

    @property
    def tiles(self) -> Iterator[Tile]:
        for row, letters in enumerate(self.rows):
            for column, letter in enumerate(letters):
                if letter != EMPTY:
                    yield Tile(row, column, letter, (row, column) in self.blanks)

    @property
    def squares(self) -> set[Square]:
        return {tile.square for tile in self.tiles}

    @property
    def is_empty(self) -> bool:
        return not any(row.strip(EMPTY) for row in self.rows)

    def plus(self, tiles: Iterable[Tile]) -> "Board":
        rows = list(self.rows)
        blanks = list(self.blanks)
        for tile in tiles:
            row = rows[tile.row]
            rows[tile.row] = row[: tile.column] + tile.letter + row[tile.column + 1 :]
            if tile.blank:
                blanks.append(tile.square)
        return Board(tuple(rows), tuple(sorted(blanks)))

    def minus(self, tiles: Container[Tile]) -> "Board":
        return Board.empty(len(self.rows)).plus(tile for tile in self.tiles if tile not in tiles)

    def run_through(self, square: Square, step: Square) -> tuple[Tile, ...]:
        """Returns the unbroken line of tiles that passes through a square."""
        row, column = square
        down, right = step
        while self.at(row - down, column - right):
            row -= down
            column -= right
        run = []
        while tile := self.at(row, column):
            run.append(tile)
            row += down
            column += right
        return tuple(run)


@dataclass(frozen=True)
class BoardWord:
    text: str
    row: int
    column: int
    down: bool
    score: int  # with the bonus for a word, without that for a full rack

    @property
    def step(self) -> Square:
        return DOWN if self.down else ACROSS

    @property
    def squares(self) -> list[Square]:
        down, right = self.step
        return [(self.row + n * down, self.column + n * right) for n in range(len(self.text))]

    @property
    def place(self) -> str:
        """Names its start as players do: 8H runs across from there, and H8 down."""
        row = str(self.row + 1)
        column = column_name(self.column)
        return column + row if self.down else row + column


def column_name(column: int) -> str:
    return chr(ord("A") + column)


def square_name(square: Square) -> str:
    row, column = square
    return f"{column_name(column)}{row + 1}"


def is_square(rules: RuleFile, row: int, column: int) -> bool:
    size = rules.board_size
    return 0 <= row < size and 0 <= column < size and rules.board[row][column] != HOLE


def _scoring_parts(
    rules: RuleFile, run: Sequence[Tile], new: Container[Square]
) -> tuple[list[tuple[int, int]], int]:
    """Returns each tile's points with their multiplier, and the multiplier of the whole word."""
    letters = []
    word_factor = 1
    for tile in run:
        # A premium counts only under a new tile.
        kind = rules.board[tile.row][tile.column] if tile.square in new else PLAIN_SQUARE
        letter_times, word_times = PREMIUMS[kind]
        letters.append((rules.value_of[tile.on_rack], letter_times))
        word_factor *= word_times
    return letters, word_factor


def score_breakdown(rules: RuleFile, board: Board, tiles: Sequence[Tile], word: BoardWord) -> str:
    """Writes out how a word's score comes about, such as (3+1×2+1)×2."""
    run = board.plus(tiles).run_through(word.squares[0], word.step)
    letters, factor = _scoring_parts(rules, run, {tile.square for tile in tiles})
    text = "+".join(f"{points}×{times}" if times > 1 else str(points) for points, times in letters)
    if factor > 1:
        text = f"({text})×{factor}"
    if rules.word_bonus:
        text += f" +{rules.word_bonus}"
    return text


def words_made(rules: RuleFile, board: Board, tiles: Sequence[Tile]) -> tuple[BoardWord, ...]:
    """Returns every word that holds a new tile. The one along the tiles comes first."""
    after = board.plus(tiles)
    new = {tile.square for tile in tiles}
    is_down: dict[tuple[Tile, ...], bool] = {}  # by each run of tiles that is a word
    for step in (ACROSS, DOWN):
        for square in sorted(new):
            run = after.run_through(square, step)
            if len(run) > 1:
                is_down[run] = step == DOWN

    def main_word_first(run: tuple[Tile, ...]) -> tuple[int, int]:
        new_tiles = [tile for tile in run if tile.square in new]
        return -len(new_tiles), -len(run)

    words = []
    for run in sorted(is_down, key=main_word_first):
        letters, factor = _scoring_parts(rules, run, new)
        text = text_of(run)
        score = sum(points * times for points, times in letters) * factor + rules.word_bonus
        words.append(BoardWord(text, run[0].row, run[0].column, is_down[run], score))
    return tuple(words)


def rack_bonus(rules: RuleFile, tiles: Sequence[Tile]) -> int:
    return rules.full_rack_bonus if len(tiles) == rules.rack_size else 0


def score_of(rules: RuleFile, tiles: Sequence[Tile], words: Sequence[BoardWord]) -> int:
    return sum(word.score for word in words) + rack_bonus(rules, tiles)


def neighbours(square: Square) -> list[Square]:
    row, column = square
    return [(row, column + 1), (row + 1, column), (row, column - 1), (row - 1, column)]


def _touches_a_tile(board: Board, square: Square) -> bool:
    return any(board.at(*neighbour) for neighbour in neighbours(square))


def placement_fault(rules: RuleFile, board: Board, tiles: Sequence[Tile]) -> Message | None:
    """Returns why the tiles cannot lie there, whatever they spell, or None if they can."""
    squares = sorted({tile.square for tile in tiles})
    if not tiles:
        return msg("Put some tiles on the board first.")
    if not all(is_square(rules, *square) for square in squares):
        return msg("There is no square there.")
    if len(squares) < len(tiles) or any(board.at(*square) for square in squares):
        return msg("That square is taken.")
    top, left = squares[0]
    bottom, right = squares[-1]
    is_one_row = all(row == top for row, _column in squares)
    is_one_column = all(column == left for _row, column in squares)
    if not (is_one_row or is_one_column):
        return msg("The tiles must be in one row or one column.")
    line = [(row, column) for row in range(top, bottom + 1) for column in range(left, right + 1)]
    if not all(is_square(rules, *square) for square in line):
        return msg("A word cannot cross a hole.")
    if not all(square in squares or board.at(*square) for square in line):
        return msg("The word has a gap in it.")
    if board.is_empty:
        if rules.centre not in squares:
            return msg("The first word must cover the centre square.")
        if len(tiles) < 2:
            return msg("A word needs at least two letters.")
        return None
    if not any(_touches_a_tile(board, square) for square in squares):
        return msg("The word must touch a tile that is already on the board.")
    return None


def spelling_fault(
    rules: RuleFile, words: Sequence[BoardWord], lexicon: Container[str]
) -> Message | None:
    unknown = list(dict.fromkeys(word.text for word in words if word.text not in lexicon))
    if not unknown:
        return None
    return nmsg(
        "{words} is not in the word list.",
        "{words} are not in the word list.",
        len(unknown),
        words=join(list(map(rules.spelt, unknown))),
    )
