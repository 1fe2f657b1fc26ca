"""Adds the bots' mean scores to the word game's report in `sim`."""

from collections.abc import Sequence
from statistics import fmean

from spacewar_arcade.engine.parts.simulation import SimReport, SimResult, Simulation
from spacewar_arcade.games.words.content import variants
from spacewar_arcade.games.words.options import WordOptions
from spacewar_arcade.games.words.rules.state import (
    Move,
    Setup,
    State,
)
from spacewar_arcade.i18n import _, number


class WordSimulation(Simulation[WordOptions, Setup, State, Move]):
    def report(
        self, setups: Sequence[Setup], played: Sequence[SimResult], options: WordOptions
    ) -> SimReport:
        return _mean_scores(setups[0], played)


def _mean_scores(setup: Setup, played: Sequence[SimResult]) -> SimReport:
    scores_by_bot = zip(*(game.scores for game in played), strict=True)
    means = [round(fmean(scores), 1) for scores in scores_by_bot]
    table = [[_("Mean scores, in the order of the bots")], [", ".join(map(number, means))]]
    return SimReport({"rules": variants.file_name(setup.rules_id), "mean_scores": means}, table)
