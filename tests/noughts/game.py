"""The parts that the shell asks for."""

from collections.abc import Mapping
from random import Random

from spacewar_arcade.engine.game import Terms, TurnGame
from spacewar_arcade.engine.rules import Bot

from .info import INFO, NoughtsOptions
from .rules import RULES, Setup, State


def easy(seen: State, rng: Random) -> int:
    return rng.choice(seen.free)


def normal(seen: State, rng: Random) -> int:
    """Wins if it can, or else takes the square on which the other would."""

    def gain(square: int, seat: int) -> int:
        outcome = RULES.outcome(seen.marked(square, seat))
        return outcome.scores[seat] - outcome.scores[1 - seat] if outcome else 0

    squares = rng.sample(seen.free, len(seen.free))
    return max(squares, key=lambda square: (gain(square, seen.turn), gain(square, 1 - seen.turn)))


BOTS: Mapping[str, Bot[State, int]] = {"easy": easy, "normal": normal}


class Noughts(TurnGame[NoughtsOptions, Setup, State, int, int, State]):
    info, options, rules, bots = INFO, NoughtsOptions, RULES, BOTS

    def setup(self, terms: Terms[NoughtsOptions, Setup]) -> Setup:
        return Setup(terms.options.reverse)


GAME = Noughts()
