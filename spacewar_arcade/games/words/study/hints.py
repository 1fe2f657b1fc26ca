"""Finds the moves that hints offer. It runs in the worker, and so imports no screen."""

from spacewar_arcade.engine.background import Steps
from spacewar_arcade.games.words.bots.expert import rank_moves
from spacewar_arcade.games.words.bots.valued_move import ValuedMove
from spacewar_arcade.games.words.game import GAME
from spacewar_arcade.games.words.rules.observation import Observation


def best_moves(seen: Observation) -> Steps[list[ValuedMove]]:
    """Returns the moves that the review would rank first, best first."""
    best, _played = yield from rank_moves(GAME.loaded(seen))
    return best
