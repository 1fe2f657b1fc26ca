"""What a level's start, win and loss lead to. This is the plain case: one level, for its score."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from spacewar_arcade.games.final_hope.ghosts import rival_on
from spacewar_arcade.games.final_hope.rules.attempt import Attempt, Trail
from spacewar_arcade.games.final_hope.rules.level_map import Site
from spacewar_arcade.games.final_hope.rules.scoring import score
from spacewar_arcade.games.final_hope.views.base import preferences_of
from spacewar_arcade.i18n import _, msg

if TYPE_CHECKING:
    from spacewar_arcade.games.final_hope.views.journey import Journey

Onward = Callable[[], None]


class Course:
    may_retry = True
    question = msg("Leave without saving?")
    unsaved = msg("A level is saved only once it is won.")  # what leaving would cost
    pause_note = unsaved

    def __init__(self, journey: "Journey") -> None:
        self.journey, self.window = journey, journey.window

    def latest(self, site: Site) -> Site:
        return self.journey.latest(site)

    def ghosts(self, site: Site) -> tuple[Trail, Trail]:
        """The player's own, and a friend's."""
        rival = rival_on(self.window.home, site)
        own = self.journey.progress.ghost(site, preferences_of(self.window).is_assisted)
        return own, rival.trail if rival else ()

    def brief(self, site: Site) -> object:
        rival = rival_on(self.window.home, site)
        return (
            _("You race {name}, who scored {points}.", name=rival.name, points=rival.points)
            if rival
            else site.level.brief
        )

    def has_more_to_lose(self) -> bool:
        """Than the level that is being played."""
        return False

    def attempt_ended(self, attempt: Attempt) -> None:
        """It is being tried again, or left."""

    def won(self, attempt: Attempt) -> Onward:
        """Stores it at once, so that nothing that follows can lose it."""
        site, points = attempt.world.site, score(attempt.world)
        initials = preferences_of(self.window).initials
        result = self.journey.progress.record(
            site, points, attempt.trail, initials, attempt.is_assisted
        )
        return partial(self.journey.finish, site, points, result)

    def lost(self, attempt: Attempt) -> Onward | None:
        """None offers a retry."""
        return None

    def leave(self, site: Site) -> None:
        self.journey.levels(site.id)

    def may_quit(self) -> bool:
        return True
