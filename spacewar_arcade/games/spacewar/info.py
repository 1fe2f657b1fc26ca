"""SpaceWar's entry in the registry."""

from datetime import date

from spacewar_arcade.engine.daily import DailyChallenge, stored_day
from spacewar_arcade.engine.info import GameInfo
from spacewar_arcade.games.spacewar.options import BattleOptions
from spacewar_arcade.i18n import msg, pmsg
from spacewar_arcade.storage.scores import Result

RUNS_SCORED_AS = "spacewar-campaign"  # The results of runs are stored under this game id.


class DailyCampaignRun(DailyChallenge[int]):
    scored_as = RUNS_SCORED_AS
    title = msg("Daily run")

    def seed(self, day: date) -> int:
        return int(day.strftime("%Y%m%d"))

    def day_of(self, result: Result) -> date | None:
        return stored_day(result.detail.get("daily"))


DAILY_RUN = DailyCampaignRun()


INFO = GameInfo(
    id="spacewar",
    title=pmsg("game", "SpaceWar"),
    pitch=msg("Everyone moves at once. Aim where they will be."),
    picture="assets/images/cards/spacewar.jpg",
    options=BattleOptions,
    sim_bots="normal,normal",
    daily=DAILY_RUN,
)
