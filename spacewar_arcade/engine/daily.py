"""The daily challenge: a game that is the same for everyone on one date.

What a date gives is a promise to players who compare their results. So a game never changes its
`seed`, and makes its challenge from `shipped_library` alone.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from datetime import date
from typing import Generic, TypeVar

from spacewar_arcade.content.library import Library
from spacewar_arcade.i18n import Message, nmsg
from spacewar_arcade.storage.scores import Result, Scores

T = TypeVar("T")
SeedT = TypeVar("SeedT", int, str)


def today() -> date:
    """Returns the day whose challenges are on offer. It changes at the player's own midnight."""
    return date.today()


def shipped_library() -> Library:
    """Returns the content without any mod, since a mod would make a challenge differ."""
    return Library()


def pick_for(day: date, choices: Sequence[T]) -> T:
    """Returns one of the choices, which take turns from day to day."""
    return choices[day.toordinal() % len(choices)]


class DailyChallenge(ABC, Generic[SeedT]):
    """Says how one game seeds its challenge, and which of its stored results belong to it."""

    scored_as: str  # This is the game id under which its results are stored.
    title: Message

    @abstractmethod
    def seed(self, day: date) -> SeedT:
        """Returns the seed from which that day's challenge is made."""

    @abstractmethod
    def day_of(self, result: Result) -> date | None:
        """Returns the day whose challenge gave this result, or None if it is an ordinary one."""

    def describe(self, result: Result) -> Message:
        """Says in a few words how a challenge went. Friends are sent this, so it spoils nothing."""
        return nmsg("{count} point", "{count} points", result.points)

    def results_by_day(self, scores: Scores) -> dict[date, list[Result]]:
        """Returns the player's results of each day that was played, the oldest first."""
        days: dict[date, list[Result]] = {}
        for result in scores.results(self.scored_as):
            if day := self.day_of(result):
                days.setdefault(day, []).append(result)
        return days


def stored_day(text: object) -> date | None:
    """Reads a day that a result holds as text. Returns None if it is missing or damaged."""
    try:
        return date.fromisoformat(str(text))
    except ValueError:
        return None
