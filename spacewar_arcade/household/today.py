"""How far a player is with today's challenges, and for how many days they have played one."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from spacewar_arcade.engine.daily import DailyChallenge
from spacewar_arcade.engine.info import GameInfo
from spacewar_arcade.engine.saved_games import SavedGame
from spacewar_arcade.games.registry import INFOS
from spacewar_arcade.household.under_way import summary_of
from spacewar_arcade.i18n import _, ngettext
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.scores import Result

_ONE_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Challenge:
    info: GameInfo
    daily: DailyChallenge[Any]
    result: Result | None  # The first try is the one that counts.
    under_way: SavedGame | None


@dataclass(frozen=True)
class Today:
    day: date
    challenges: tuple[Challenge, ...]
    streak: int

    @property
    def streak_text(self) -> str | None:
        """Says how long the streak is. Below two days it is None, so a miss goes unremarked."""
        if self.streak < 2:
            return None
        return ngettext("{count} day in a row", "{count} days in a row", self.streak)

    @property
    def text_to_share(self) -> str | None:
        """Returns a few lines to send to a friend, or None if no challenge is done yet."""
        lines = []
        for challenge in self.challenges:
            if challenge.result:
                result = challenge.daily.describe(challenge.result)
                lines.append(_("{name}: {value}", name=challenge.info.title, value=result))
        if not lines:
            return None
        if self.streak_text:
            lines.append(self.streak_text)
        return "\n".join([_("Spacewar Arcade, {date}", date=self.day), *lines])


def streak_of(days_played: Collection[date], today: date) -> int:
    """Counts the days in a row up to today. Today does not break the row until it is over."""
    day = today if today in days_played else today - _ONE_DAY
    streak = 0
    while day in days_played:
        streak += 1
        day -= _ONE_DAY
    return streak


def _save_of_day(
    home: Home, game_id: str, day: date, under_way: Sequence[SavedGame]
) -> SavedGame | None:
    for saved in under_way:
        # A day's challenge cannot have been saved before that day.
        if saved.game_id == game_id and saved.day >= day:
            summary = summary_of(home, saved)
            if summary and summary.daily == day:
                return saved
    return None


def today_of(home: Home, day: date, under_way: Sequence[SavedGame]) -> Today:
    challenges = []
    days_played: set[date] = set()
    for info in INFOS.values():
        if info.daily is None:
            continue
        results = info.daily.results_by_day(home.scores)
        days_played.update(results)
        first_try = results[day][0] if day in results else None
        saved = _save_of_day(home, info.id, day, under_way)
        challenges.append(Challenge(info, info.daily, first_try, saved))
    return Today(day, tuple(challenges), streak_of(days_played, day))
