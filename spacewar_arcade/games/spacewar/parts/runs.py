"""A campaign's runs, as the launcher lists them and gives them up."""

from spacewar_arcade.engine.parts.runs import Runs
from spacewar_arcade.engine.saved_games import SavedGame, SaveSummary
from spacewar_arcade.games.spacewar.campaign.run_store import FORMAT, RunFile, summarize
from spacewar_arcade.storage.home import Home


class CampaignRuns(Runs):
    def owns(self, saved: SavedGame) -> bool:
        return RunFile.owns(saved.slot)

    def summary(self, home: Home, saved: SavedGame) -> SaveSummary:
        return summarize(FORMAT.read(saved.path))

    def give_up(self, home: Home, saved: SavedGame) -> None:
        RunFile.of(home, saved).give_up()
