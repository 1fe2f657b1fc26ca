"""Final Hope's entry in the registry."""

from datetime import date

from spacewar_arcade.engine.daily import DailyChallenge, stored_day
from spacewar_arcade.engine.info import GameInfo
from spacewar_arcade.engine.tally import games_played
from spacewar_arcade.games.final_hope.options import FinalHopeOptions
from spacewar_arcade.i18n import Message, msg, nmsg, pmsg
from spacewar_arcade.storage.scores import Result, Scores

MODE_PREFIX = "mode/"  # The variant of a result starts with this, unless it is that of one level.
ENDLESS_VARIANT = f"{MODE_PREFIX}endless"
ACT_PREFIX = f"{MODE_PREFIX}act/"  # The act's number follows.
_DAILY_PREFIX = f"{MODE_PREFIX}daily/"  # The day follows.
# A lost attempt has no place in any list, so it is stored under a game id of its own.
LOSSES_SCORED_AS = "final-hope-lost"


def _attempts_made(scores: Scores) -> Message | None:
    count = len(scores.results_without_detail(LOSSES_SCORED_AS))
    return nmsg("{count} attempt so far", "{count} attempts so far", count) if count else None


def _levels_finished(scores: Scores, game_id: str) -> Message | None:
    """Counts the player's levels. Until the first, it counts their runs or their attempts."""
    everything = scores.results(game_id)
    results = [result for result in everything if not result.variant.startswith(MODE_PREFIX)]
    if not results:
        return games_played(everything) or _attempts_made(scores)
    finished = {result.variant for result in results}
    with_gold = {result.variant for result in results if result.detail.get("medal") == "gold"}
    if not with_gold:
        return nmsg("{count} level finished", "{count} levels finished", len(finished))
    return nmsg(
        "{count} level finished. Gold medals: {gold}",
        "{count} levels finished. Gold medals: {gold}",
        len(finished),
        gold=len(with_gold),
    )


def run_standing(levels_cleared: int, points: int) -> Message:
    return nmsg(
        "Level {number}, {count} point",
        "Level {number}, {count} points",
        points,
        number=levels_cleared + 1,
    )


class DailyEndlessRun(DailyChallenge[int]):
    scored_as = "final-hope"
    title = msg("Daily run")

    def seed(self, day: date) -> int:
        return day.toordinal()

    def variant(self, day: date) -> str:
        return f"{_DAILY_PREFIX}{day}"

    def day_of(self, result: Result) -> date | None:
        if not result.variant.startswith(_DAILY_PREFIX):
            return None
        return stored_day(result.variant.removeprefix(_DAILY_PREFIX))

    def describe(self, result: Result) -> Message:
        levels = result.detail.get("levels")
        standing = run_standing(levels if isinstance(levels, int) else 0, result.points)
        return msg("{result} (assisted)", result=standing) if result.assisted else standing


DAILY_RUN = DailyEndlessRun()

INFO = GameInfo(
    id="final-hope",
    title=pmsg("game", "Final Hope"),
    pitch=msg("Carry the last light through the dark."),
    picture="assets/images/cards/final-hope.jpg",
    options=FinalHopeOptions,
    record_line=_levels_finished,
    daily=DAILY_RUN,
)
