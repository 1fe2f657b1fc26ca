"""What a game adds for saves that are more than one match, such as a campaign's run."""

from spacewar_arcade.engine.saved_games import SavedGame, SaveSummary
from spacewar_arcade.storage.home import Home


class Runs:
    def owns(self, saved: SavedGame) -> bool:
        """Says whether the save is one of these. Any other is a match of the game's own rules."""
        return False

    def summary(self, home: Home, saved: SavedGame) -> SaveSummary:
        """Reads the whole file, which has no summary of its own. Raises ProblemError."""
        raise NotImplementedError

    def give_up(self, home: Home, saved: SavedGame) -> None:
        """Stores what it has earned, and removes it. Raises ProblemError if it cannot be read."""
        raise NotImplementedError
