"""Puts the board, the rack and the moves into words, for a player who listens."""

from collections.abc import Iterable, Sequence

from spacewar_arcade.games.words import labels
from spacewar_arcade.games.words.rules.board import (
    Board,
    BoardWord,
    Square,
    Tile,
    square_name,
    words_made,
)
from spacewar_arcade.games.words.rules.letters import BLANK
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.pending_move import PendingMove
from spacewar_arcade.games.words.rules.rule_file import HOLE, PLAIN_SQUARE, RuleFile
from spacewar_arcade.games.words.rules.state import Turn
from spacewar_arcade.i18n import _, join, ngettext, pgettext
from spacewar_arcade.ui.access.outline import sentences


def premium_words(kind: int) -> str:
    """Names a type of square. A plain one has no name."""
    return {
        HOLE: pgettext("square", "hole"),
        PLAIN_SQUARE: "",
        2: pgettext("square", "double letter"),
        3: pgettext("square", "double word"),
        4: pgettext("square", "triple letter"),
        5: pgettext("square", "triple word"),
        6: pgettext("square", "quadruple letter"),
        7: pgettext("square", "quadruple word"),
    }[kind]


def face_words(rules: RuleFile, face: str) -> str:
    return pgettext("tile", "blank") if face == BLANK else rules.spelt(face)


def tile_words(rules: RuleFile, tile: Tile) -> str:
    letter = rules.spelt(tile.letter)
    return _("{letter} as a blank", letter=letter) if tile.blank else letter


def rack_words(rules: RuleFile, faces: Iterable[str]) -> str:
    return ", ".join(face_words(rules, face) for face in faces)


def points_words(points: int) -> str:
    return ngettext("{count} point", "{count} points", points)


def valued_face_words(rules: RuleFile, face: str) -> str:
    return f"{face_words(rules, face)}, {points_words(rules.value_of[face])}"


def square_words(rules: RuleFile, board: Board, square: Square, laid: Tile | None = None) -> str:
    """Reads a square, such as “H8, double word, empty”. `laid` is a tile that is not played yet."""
    row, column = square
    kind = rules.board[row][column]
    parts = [square_name(square)]
    if tile := board.at(*square):
        parts.append(tile_words(rules, tile))
    elif laid:
        parts += [premium_words(kind), tile_words(rules, laid), pgettext("square", "not played")]
    elif kind == HOLE:
        parts.append(premium_words(kind))
    else:
        parts += [premium_words(kind), pgettext("square", "empty")]
    return ", ".join(filter(None, parts))


def direction_words(is_down: bool) -> str:
    return pgettext("a word", "down") if is_down else pgettext("a word", "across")


def _word_with_place(rules: RuleFile, word: BoardWord) -> str:
    start = square_name((word.row, word.column))
    return f"{rules.spelt(word.text)}, {start} {direction_words(word.down)}"


def turn_words(rules: RuleFile, turn: Turn, name: str) -> str:
    if not turn.words:
        return _("{name}: {deed}", name=name, deed=labels.describe_turn(turn, rules))
    word, *crossing = turn.words
    parts = [
        _word_with_place(rules, word),
        points_words(turn.score),
        *(tile_words(rules, tile) for tile in turn.tiles if tile.blank),
    ]
    if crossing:
        parts.append(_("also {words}", words=join(rules.spelt(word.text) for word in crossing)))
    return _("{name}: {deed}", name=name, deed=", ".join(parts))


def last_turns_words(seen: Observation, names: Sequence[str]) -> str:
    """Reads a round of moves, the latest first."""
    latest = reversed(seen.turns[-len(names) :])
    told = [turn_words(seen.rules, turn, names[turn.seat]) for turn in latest]
    return sentences(told) or _("No move yet.")


def pending_words(pending: PendingMove) -> str:
    """Reads the word that is being laid, and what it would score or why it cannot be played."""
    if not pending.tiles:
        return _("You have no tiles on the board.")
    rules = pending.seen.rules
    verdict = pending.verdict
    if verdict.words:
        laid = _word_with_place(rules, verdict.main_word)
    else:
        laid = _tiles_with_squares(rules, pending.tiles)
    return sentences([laid, str(verdict.fault or points_words(verdict.score))])


def echo_words(pending: PendingMove) -> str:
    """Answers a tile that was just laid. Half a word is not yet worth a complaint."""
    verdict = pending.verdict
    if verdict.fault:
        return tile_words(pending.seen.rules, pending.tiles[-1])
    return pending_words(pending)


def _tiles_with_squares(rules: RuleFile, tiles: Iterable[Tile]) -> str:
    return ", ".join(f"{square_name(tile.square)} {tile_words(rules, tile)}" for tile in tiles)


def line_words(seen: Observation, through: Square, is_down: bool) -> str:
    """Reads the tiles and the free premiums in a square's row or column."""
    rules = seen.rules
    row, column = through
    told = []
    for step in range(rules.board_size):
        square = (step, column) if is_down else (row, step)
        kind = rules.board[square[0]][square[1]]
        if tile := seen.board.at(*square):
            told.append(f"{square_name(square)} {tile_words(rules, tile)}")
        elif kind != PLAIN_SQUARE:
            told.append(f"{square_name(square)} {premium_words(kind)}")
    return ", ".join(told) or pgettext("square", "empty")


def board_words(rules: RuleFile, board: Board) -> str:
    """Lists the words on the board, from its top."""
    words = words_made(rules, Board.empty(rules.board_size), list(board.tiles))
    in_order = sorted(words, key=lambda word: (word.row, word.column))
    told = [_word_with_place(rules, word) for word in in_order]
    return sentences(told) or _("The board is empty.")


def unusual_turn_words(seen: Observation) -> str:
    """Tells the seat that is to move of a challenge or an ending. Usually it returns nothing."""
    if seen.must_answer:
        return _("That move played out. Challenge it, or let it stand.")
    if seen.may_challenge:
        return _("Your turn. Challenge the last move first, if you doubt it.")
    if seen.passing_ends_it:
        return _("Your turn. If you pass, the game ends.")
    return ""
