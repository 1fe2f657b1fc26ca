"""A player's matches at servers, as entries among those under way.

The network's modules are imported only for someone who has such a match, so that the launcher of
everyone else starts quickly.
"""

from contextlib import suppress
from typing import TYPE_CHECKING

from spacewar_arcade.engine.saved_games import SavedGame, SaveSummary, time_saved
from spacewar_arcade.games.registry import TURN_GAMES
from spacewar_arcade.storage import documents
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import ProblemError

if TYPE_CHECKING:
    from spacewar_arcade.net.joining.served_matches import ServedMatch
    from spacewar_arcade.net.joining.watcher import MatchWatcher


def _has_any(home: Home) -> bool:
    return bool(documents.listing(home.writes, home.folders.saves / "served", "*-*.json"))


def listed(home: Home) -> list[SavedGame]:
    if not _has_any(home):
        return []
    from spacewar_arcade.net.joining import served_matches

    found = []
    for path in served_matches.files(home):
        game_id = path.stem.rpartition("-")[0]
        is_listed = True  # A file that cannot be read is listed, and opening it tells why.
        is_calling = False
        with suppress(ProblemError):
            if served := served_matches.read(home, path):
                is_listed = served.is_listed
                is_calling = served.is_calling
        if is_listed and game_id in list(TURN_GAMES):
            saved_at = time_saved(home, path)
            found.append(
                SavedGame(game_id, "", path, saved_at, is_served=True, is_calling=is_calling)
            )
    return found


def seat_of(home: Home, saved: SavedGame) -> "ServedMatch | None":
    """Returns None if its file is gone. Raises ProblemError."""
    from spacewar_arcade.net.joining import served_matches

    return served_matches.read(home, saved.path)


def summary_of(home: Home, saved: SavedGame) -> SaveSummary | None:
    with suppress(ProblemError):
        if served := seat_of(home, saved):
            return served.summary()
    return None


def give_up(home: Home, saved: SavedGame) -> None:
    """The server is told when it is next asked for news. Raises ProblemError."""
    from spacewar_arcade.net.joining import served_matches

    served = seat_of(home, saved)
    if served and served.standing == "gone":
        served_matches.forget(home, served)
    elif served:
        served_matches.keep(home, served, is_given_up=True)


class ServedNews:
    """Keeps the stored matches fresh, for as long as a screen that lists them shows."""

    def __init__(self) -> None:
        self._watcher: MatchWatcher | None = None

    def start(self, home: Home) -> None:
        """Asks at once, and then from time to time."""
        self.stop()
        if _has_any(home):
            from spacewar_arcade.net.joining import watcher

            self._watcher = watcher.MatchWatcher(home)

    def tick(self) -> bool:
        """Returns whether any match has changed."""
        return bool(self._watcher and self._watcher.tick())

    def stop(self) -> None:
        if self._watcher:
            self._watcher.close()
        self._watcher = None
