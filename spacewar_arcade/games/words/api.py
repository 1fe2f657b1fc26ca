"""The word game's names for other programs; see docs/api.md."""

from spacewar_arcade.games.words.content.setup import make_setup
from spacewar_arcade.games.words.rules.board import Tile
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.state import Challenge, Club, Exchange, Pass, Place, Resign
from spacewar_arcade.games.words.search.searcher import Searcher


def legal_moves(seen: Observation) -> list[tuple[Place, int]]:
    """Returns every placement with its score, best first. The match's family filter applies."""
    searcher = Searcher.of(seen)
    searcher.set_rack(seen.rack)
    moves = searcher.all_moves(searcher.encode_board(seen.board))
    scores = moves.found["score"]
    order = (-scores).argsort(kind="stable").tolist()
    return [(Place(moves.tiles(n)), moves.score(n)) for n in order]


__all__ = [
    "Challenge",
    "Club",
    "Exchange",
    "Observation",
    "Pass",
    "Place",
    "Resign",
    "Tile",
    "legal_moves",
    "make_setup",
]
