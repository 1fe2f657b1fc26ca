"""Target practice: `sim` with a single bot, which fires at random layouts."""

import math
import statistics
from collections.abc import Sequence
from random import Random

from spacewar_arcade.engine.bots import choice_of
from spacewar_arcade.engine.parts.simulation import SimReport, SimResult
from spacewar_arcade.engine.rules import Outcome
from spacewar_arcade.games.battleships.options import BOTS
from spacewar_arcade.games.battleships.rules.setup import Setup
from spacewar_arcade.games.battleships.rules.turns import RULES
from spacewar_arcade.i18n import _, number


def shortcut(setup: Setup, bots: Sequence[str], seed: int) -> Outcome | None:
    """Plays by the same rules and Observations as a Match, but skips its log and its JSON."""
    luck = Random(f"{seed}/start")
    rng = Random(f"{seed}/bot")
    bot = BOTS[bots[0]]
    state = RULES.start(setup, luck)
    seen = RULES.observe(state, seat=0)
    while seen.outcome is None:
        move = choice_of(bot, seen, rng)
        state, _events = RULES.play(state, seat=0, move=move, rng=luck)
        seen = RULES.observe(state, seat=0)
    return seen.outcome


def mean_and_error(shots: Sequence[float]) -> tuple[float, float | None]:
    """Returns the mean and its standard error, which a single game does not have."""
    mean = round(statistics.fmean(shots), 3)
    if len(shots) == 1:
        return mean, None
    return mean, round(statistics.stdev(shots) / math.sqrt(len(shots)), 3)


def report(setup: Setup, played: Sequence[SimResult]) -> SimReport:
    # A score is the squares of water that were not fired at.
    mean, error = mean_and_error([setup.sea.water - game.scores[0] for game in played])
    table = [
        (_("Mean shots"), _("Standard error")),
        (number(mean), "–" if error is None else number(error)),
    ]
    return SimReport({"mean_shots": mean, "standard_error": error}, table)
