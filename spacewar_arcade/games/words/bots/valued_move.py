"""A move with what it is thought to be worth."""

from dataclasses import dataclass

from spacewar_arcade.games.words.rules.board import rack_faces, score_of, words_made
from spacewar_arcade.games.words.rules.letters import without
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.state import Exchange, Pass, Place

TurnChoice = Place | Exchange | Pass


@dataclass(frozen=True)
class ValuedMove:
    """`equity` is the score and the leave's worth. In an endgame it is the gain to the end."""

    move: TurnChoice
    score: int
    leave: str  # the tiles that stay on the rack
    equity: float
    is_proved: bool = False  # whether a search of every line has shown that gain to be exact


def scored_move(seen: Observation, move: TurnChoice) -> ValuedMove:
    """Returns a move with its score and its leave. For now its equity is only its score."""
    rules = seen.rules
    gone = ""
    score = 0
    if isinstance(move, Place):
        gone = rack_faces(move.tiles)
        score = score_of(rules, move.tiles, words_made(rules, seen.board, move.tiles))
    elif isinstance(move, Exchange):
        gone = move.tiles
        score = -rules.exchange_penalty
    leave = rules.in_order(without(seen.rack, gone))
    return ValuedMove(move, score, leave, equity=score)
