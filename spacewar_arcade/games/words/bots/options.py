"""A move with what it is thought to be worth."""

from collections import Counter
from dataclasses import dataclass

from spacewar_arcade.games.words.rules.board import score_of, words_made
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.state import Exchange, Pass, Place

Choice = Place | Exchange | Pass


@dataclass(frozen=True)
class Option:
    """`equity` is the score and the leave's worth. In an endgame it is the gain to the end."""

    move: Choice
    score: int
    leave: str
    equity: float


def unvalued(seen: Observation, move: Choice) -> Option:
    rules, gone, score = seen.rules, "", 0
    if isinstance(move, Place):
        gone = "".join(tile.on_rack for tile in move.tiles)
        score = score_of(rules, move.tiles, words_made(rules, seen.board, move.tiles))
    elif isinstance(move, Exchange):
        gone, score = move.tiles, -rules.exchange_penalty
    leave = rules.in_order("".join((Counter(seen.rack) - Counter(gone)).elements()))
    return Option(move, score, leave, score)
