"""Battleships' entry in the registry."""

from datetime import date

from spacewar_arcade.engine.daily import DailyChallenge
from spacewar_arcade.engine.info import GameInfo
from spacewar_arcade.engine.tally import (
    Tally,
    contests_among,
    games_played,
    with_opponents,
    won_of_battles,
)
from spacewar_arcade.games.battleships.options import BattleshipsOptions
from spacewar_arcade.i18n import Message, msg, nmsg, pmsg
from spacewar_arcade.storage.scores import Result, Scores

DAILY = "daily"  # The results of the daily sea are stored under this variant.


def _battles_won(scores: Scores, game_id: str) -> Message | None:
    """Counts the player's wins. Until the first, it counts their games, with the daily seas."""
    games = with_opponents(scores.results_without_detail(game_id))
    tally = Tally.of([game for game in contests_among(games) if game.variant != DAILY])
    return won_of_battles(tally) if tally.won else games_played(games)


def against_the_coach(ahead: int) -> Message:
    if ahead > 0:
        return nmsg("{count} shot ahead", "{count} shots ahead", ahead)
    if ahead < 0:
        return nmsg("{count} shot behind", "{count} shots behind", -ahead)
    return msg("Level with the coach")


class DailySea(DailyChallenge[str]):
    scored_as = "battleships"
    title = msg("Daily sea")

    def seed(self, day: date) -> str:
        return day.isoformat()

    def day_of(self, result: Result) -> date | None:
        return result.day if result.variant == DAILY else None

    def describe(self, result: Result) -> Message:
        if result.assisted:
            return msg("Assisted, or given up")
        return against_the_coach(result.points)


DAILY_SEA = DailySea()

INFO = GameInfo(
    id="battleships",
    title=pmsg("game", "Battleships"),
    pitch=msg("Hide your fleet. Find theirs first."),
    picture="assets/images/cards/battleships.jpg",
    options=BattleshipsOptions,
    sim_bots="hard,normal",
    record_line=_battles_won,
    daily=DAILY_SEA,
)
