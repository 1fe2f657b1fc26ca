"""The word game's names for other programs; see docs/api.md."""

from spacewar_arcade.games.words.content.setup import make_setup
from spacewar_arcade.games.words.rules.board import Tile
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.state import Exchange, Pass, Place, Resign


def legal_moves(seen: Observation) -> list[tuple[Place, int]]:
    """Every placement with its score, best first. The match's family filter applies."""
    moves = seen.search().every()
    order = (-moves.scores).argsort(kind="stable").tolist()
    return [(Place(moves.tiles(n)), moves.scores.item(n)) for n in order]


__all__ = [
    "Exchange",
    "Observation",
    "Pass",
    "Place",
    "Resign",
    "Tile",
    "legal_moves",
    "make_setup",
]
