"""SpaceWar's entry in the registry."""

import re
from datetime import date

from spacewar_arcade.engine.daily import DailyChallenge, stored_day
from spacewar_arcade.engine.info import GameInfo
from spacewar_arcade.engine.tally import (
    Tally,
    contests_among,
    games_played,
    with_opponents,
    won_of_battles,
)
from spacewar_arcade.games.spacewar.options import BattleOptions
from spacewar_arcade.i18n import Message, msg, nmsg, pmsg
from spacewar_arcade.storage.scores import Result, Scores

RUNS_SCORED_AS = "spacewar-campaign"  # The results of runs are stored under this game id.
DAILY_CAMPAIGN = "frontier/expedition"  # Its daily run is the launcher's challenge.
# A run's battle is saved in the run's slot with this ending.
_BATTLE_OF_RUN = re.compile(r"@battle@(\.also-\d+@)?$")


def _latest_progress(scores: Scores, game_id: str) -> Message | None:
    """Tells of the player's runs or of their battles, whichever they have finished later."""
    battles = with_opponents(scores.results_without_detail(game_id))
    runs = scores.results_without_detail(RUNS_SCORED_AS)
    if runs and not (battles and battles[-1].day > runs[-1].day):
        best = max(run.points for run in runs)
        return nmsg(
            "{count} run. Best: {points}", "{count} runs. Best: {points}", len(runs), points=best
        )
    tally = Tally.of(contests_among(battles))
    return won_of_battles(tally) if tally.won else games_played(battles)


class DailyCampaignRun(DailyChallenge[int]):
    scored_as = RUNS_SCORED_AS
    title = msg("Daily run")

    def seed(self, day: date) -> int:
        return int(day.strftime("%Y%m%d"))

    def day_of(self, result: Result) -> date | None:
        if result.variant != DAILY_CAMPAIGN:
            return None
        return stored_day(result.detail.get("daily"))

    def describe(self, result: Result) -> Message:
        if result.won:
            return nmsg("Victory, {count} point", "Victory, {count} points", result.points)
        return super().describe(result)


DAILY_RUN = DailyCampaignRun()


def _run_of_battle(slot: str) -> str:
    return _BATTLE_OF_RUN.sub("", slot)


INFO = GameInfo(
    id="spacewar",
    title=pmsg("game", "SpaceWar"),
    pitch=msg("Everyone moves at once. Aim where they will be."),
    picture="assets/images/cards/spacewar.jpg",
    options=BattleOptions,
    sim_bots="normal,normal",
    record_line=_latest_progress,
    daily=DAILY_RUN,
    whole_of_slot=_run_of_battle,
)
