"""Endless and daily runs, as the launcher lists them and gives them up."""

from spacewar_arcade.engine.parts.runs import Runs
from spacewar_arcade.engine.saved_games import SavedGame, SaveSummary
from spacewar_arcade.games.final_hope.endless import run_store
from spacewar_arcade.storage.home import Home


class EndlessRuns(Runs):
    def owns(self, saved: SavedGame) -> bool:
        return True  # The game saves no single level.

    def summary(self, home: Home, saved: SavedGame) -> SaveSummary:
        return run_store.summarize(run_store.FORMAT.read(saved.path))

    def give_up(self, home: Home, saved: SavedGame) -> None:
        document = run_store.document_of(home, saved)
        run = document.read()
        if run and run.points:
            home.scores.record([run_store.result_of(run)])
        document.retire()
