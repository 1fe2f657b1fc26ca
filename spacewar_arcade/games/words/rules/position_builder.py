"""A position that a player sets up, with any tiles of the bag anywhere."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from spacewar_arcade.games.words.rules.board import ACROSS, DOWN, Board, words_made
from spacewar_arcade.games.words.rules.letters import BLANK
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.pending_move import MoveCheck, PendingMove, Piece
from spacewar_arcade.games.words.rules.state import Turn
from spacewar_arcade.i18n import Message, cmsg, msg


class PositionBuilder(PendingMove):
    """Lets any tile be laid anywhere, by treating the whole bag as the rack."""

    def __init__(self, empty: Observation) -> None:
        super().__init__(empty)
        rules = empty.rules
        self.pieces = []
        for tile, count in zip(rules.tiles, rules.distribution, strict=True):
            self.pieces += [Piece(tile) for _copy in range(min(count, rules.board_size**2))]

    @property
    def verdict(self) -> MoveCheck:
        return MoveCheck(fault=None)

    def lacks(self, tile: str) -> Message:
        return msg("The bag has no more of {letter}.", letter=self.seen.rules.spelt(tile))

    def rack_of(self, typed: str) -> str:
        written = typed.replace("?", BLANK).replace("[", " ").replace("]", " ")
        return "".join(map(self.seen.rules.tiles_for, written.split()))

    def fault(self, rack: str) -> Message | None:
        """Returns why the position cannot be played with that rack, or None if it can."""
        rules = self.seen.rules
        board = self.seen.board.plus(self.tiles)
        in_bag = Counter(rules.full_bag) - Counter(tile.on_rack for tile in self.tiles)
        for laid in self.tiles:
            if all(len(board.run_through(laid.square, step)) < 2 for step in (ACROSS, DOWN)):
                return msg("Every tile on the board must be part of a word.")
        if not 0 < len(rack) <= rules.rack_size:
            return cmsg(
                "Type a rack of 1 to {most} tiles, with ? for a blank.", most=rules.rack_size
            )
        for tile in rack:
            if tile not in rules.tiles:
                return msg("{letter} is not a letter of this game.", letter=tile)
        for tile in rack:
            if rack.count(tile) > in_bag[tile]:
                return self.lacks(tile.replace(BLANK, "?"))
        if in_bag.total() <= len(rack):
            return msg("No tile is left for the other player.")
        return None

    def turns(self, scores: Sequence[int]) -> tuple[Turn, ...]:
        """Makes up a score sheet that leads to this position, with the first seat to move."""
        return _with_seats_and_scores(self._placements(), scores)

    def _placements(self) -> list[Turn]:
        """Returns turns that lay the board a word at a time, with no seat or score as yet."""
        rules = self.seen.rules
        whole = self.seen.board.plus(self.tiles)
        runs = []
        for step in (ACROSS, DOWN):
            runs += [whole.run_through(tile.square, step) for tile in whole.tiles]
        board = Board.empty(rules.board_size)
        turns = []
        for run in dict.fromkeys(runs):
            new = tuple(tile for tile in run if not board.at(*tile.square))
            if len(run) > 1 and new:
                words = words_made(rules, board, new)
                turns.append(Turn(seat=0, kind="place", score=0, total=0, tiles=new, words=words))
                board = board.plus(new)
        return turns


def _with_seats_and_scores(placements: Sequence[Turn], scores: Sequence[int]) -> tuple[Turn, ...]:
    """Gives the turns to the two seats alternately, so that the second seat has moved last."""
    turns = list(placements)
    # Each seat's last turn carries its whole score, so with scores there must be two turns.
    while any(scores) and len(turns) < 2:
        turns.insert(0, Turn(seat=0, kind="exchange", score=0, total=0))
    for index, turn in enumerate(turns):
        turns_to_go = len(turns) - index
        seat = turns_to_go % 2
        score = scores[seat] if turns_to_go <= 2 else 0
        turns[index] = replace(turn, seat=seat, score=score, total=score)
    return tuple(turns)
