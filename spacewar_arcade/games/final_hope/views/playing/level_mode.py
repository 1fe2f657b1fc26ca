"""The base class of the ways to play a level: for a score, in a run, or as an editor's trial."""

from collections.abc import Callable

from spacewar_arcade.games.final_hope.ghosts import rival_on
from spacewar_arcade.games.final_hope.rules.attempt import LevelAttempt, Trail
from spacewar_arcade.games.final_hope.rules.levels.level_map import LevelMap
from spacewar_arcade.games.final_hope.rules.scoring import score
from spacewar_arcade.games.final_hope.views.base import preferences_of
from spacewar_arcade.games.final_hope.views.catalog import LevelCatalog
from spacewar_arcade.i18n import _, msg
from spacewar_arcade.storage.scores import Result

NextStep = Callable[[], None]  # It shows the screen that comes after a win or a loss.


class LevelMode:
    """Tells the play screen what a level's start, win and loss lead to."""

    may_retry = True
    question = msg("Leave without saving?")
    unsaved = msg("A level is saved only once it is won.")  # This says what leaving would cost.
    pause_note = unsaved

    def __init__(self, catalog: LevelCatalog) -> None:
        self.catalog = catalog
        self.window = catalog.window

    def latest(self, level_map: LevelMap) -> LevelMap:
        """Returns the version of the level that the next attempt plays."""
        return self.catalog.latest(level_map)

    def ghosts(self, level_map: LevelMap) -> tuple[Trail, Trail]:
        """Returns the trail of the player's best run and that of a friend. Either may be empty."""
        rival = rival_on(self.window.home, level_map)
        best = self.catalog.progress.ghost(level_map, preferences_of(self.window).is_assisted)
        return best, rival.trail if rival else ()

    def brief(self, level_map: LevelMap) -> object:
        """Returns the text that is shown before the start."""
        if rival := rival_on(self.window.home, level_map):
            return _("You race {name}, who scored {points}.", name=rival.name, points=rival.points)
        return level_map.level.brief

    def has_more_to_lose(self) -> bool:
        """Says whether leaving would lose more than the level that is being played."""
        return False

    def attempt_ended(self, attempt: LevelAttempt) -> None:
        """Is called when the player leaves the level or starts it again."""

    def won(self, attempt: LevelAttempt) -> NextStep:
        """Stores the win at once, so that nothing that follows can lose it."""
        raise NotImplementedError

    def lost(self, attempt: LevelAttempt) -> NextStep | None:
        """Returns what follows a loss, or None to offer a retry."""
        return None

    def leave(self, level_map: LevelMap) -> None:
        raise NotImplementedError

    def may_quit(self) -> bool:
        return True

    def record_score(self, attempt: LevelAttempt) -> Result:
        """Enters a won attempt in its level's top ten."""
        return self.catalog.progress.record(
            attempt.world.level_map,
            score(attempt.world),
            attempt.trail,
            attempt.is_assisted,
        )
