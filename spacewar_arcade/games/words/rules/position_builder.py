"""A position that a player sets up, with any tiles of the bag anywhere."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from spacewar_arcade.games.words.rules.board import ACROSS, DOWN, Board, Tile, Word, words_made
from spacewar_arcade.games.words.rules.letters import BLANK
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.pending_move import MoveCheck, PendingMove, Piece
from spacewar_arcade.games.words.rules.state import Turn
from spacewar_arcade.i18n import Message, cmsg, msg


class PositionBuilder(PendingMove):
    """Its rack is the whole bag."""

    def __init__(self, empty: Observation) -> None:
        super().__init__(empty)
        rules = empty.rules
        counts = (min(count, rules.board_size**2) for count in rules.distribution)
        self.pieces = list(map(Piece, "".join(map(str.__mul__, rules.tiles, counts))))

    @property
    def verdict(self) -> MoveCheck:
        return MoveCheck(None)

    def lacks(self, tile: str) -> Message:
        return msg("The bag has no more of {letter}.", letter=self.seen.rules.spelt(tile))

    def rack_of(self, typed: str) -> str:
        written = typed.replace("?", BLANK).replace("[", " ").replace("]", " ")
        return "".join(map(self.seen.rules.tiles_for, written.split()))

    def fault(self, rack: str) -> Message | None:
        rules, board = self.seen.rules, self.seen.board.plus(self.tiles)
        left = Counter(rules.full_bag) - Counter(tile.on_rack for tile in self.tiles)
        if not all(
            board.run_through(t.square, ACROSS)[1:] or board.run_through(t.square, DOWN)[1:]
            for t in self.tiles
        ):
            return msg("Every tile on the board must be part of a word.")
        if not 0 < len(rack) <= rules.rack_size:
            return cmsg(
                "Type a rack of 1 to {most} tiles, with ? for a blank.", most=rules.rack_size
            )
        if odd := next((tile for tile in rack if tile not in rules.tiles), None):
            return msg("{letter} is not a letter of this game.", letter=odd)
        if missing := Counter(rack) - left:
            return self.lacks(next(iter(missing)).replace(BLANK, "?"))
        return None if left.total() > len(rack) else msg("No tile is left for the other player.")

    def turns(self, scores: Sequence[int]) -> tuple[Turn, ...]:
        """A score sheet that leads here: a line for each word, and the first seat to move."""
        rules, whole = self.seen.rules, self.seen.board.plus(self.tiles)
        runs = (whole.run_through(t.square, way) for way in (ACROSS, DOWN) for t in whole.tiles)
        board, lines = (
            Board.empty(rules.board_size),
            list[tuple[tuple[Tile, ...], tuple[Word, ...]]](),
        )
        for run in dict.fromkeys(run for run in runs if run[1:]):
            if new := tuple(tile for tile in run if not board.at(*tile.square)):
                lines.append((new, words_made(rules, board, new)))
                board = board.plus(new)
        lines = [((), ())] * (2 - len(lines)) * any(scores) + lines
        turns = [
            Turn((n + len(lines)) % 2, "place" if new else "exchange", 0, 0, "", new, words)
            for n, (new, words) in enumerate(lines)
        ]
        scored = (replace(t, score=scores[t.seat], total=scores[t.seat]) for t in turns[-2:])
        return (*turns[:-2], *scored)
