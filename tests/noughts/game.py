"""The parts that the shell asks for."""

from spacewar_arcade.engine.game import MatchRequest, TurnGame

from .info import INFO, NoughtsOptions
from .rules import RULES, Setup, State


class Noughts(TurnGame[NoughtsOptions, Setup, State, int, int, State]):
    info = INFO
    options = NoughtsOptions
    rules = RULES

    def setup(self, terms: MatchRequest[NoughtsOptions, Setup]) -> Setup:
        return Setup(terms.options.reverse)


GAME = Noughts()
