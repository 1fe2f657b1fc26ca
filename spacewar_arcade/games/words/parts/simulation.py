"""Adds the bots' mean scores to the word game's report in `sim`."""

from collections.abc import Sequence

from spacewar_arcade.engine.parts.simulation import SimReport, SimResult, Simulation
from spacewar_arcade.games.words import best_results
from spacewar_arcade.games.words.options import WordOptions
from spacewar_arcade.games.words.rules.state import (
    Move,
    Setup,
    State,
)


class WordSimulation(Simulation[WordOptions, Setup, State, Move]):
    def report(
        self, setups: Sequence[Setup], played: Sequence[SimResult], options: WordOptions
    ) -> SimReport:
        return best_results.sim_report(setups[0], played)
