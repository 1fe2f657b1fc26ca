"""Final Hope's record: each level, the endless and the daily runs, and each act's timed runs."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import PurePath

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine import daily
from spacewar_arcade.engine.options import Wording
from spacewar_arcade.engine.parts.record import Measure, MedalCount, Record, TopList
from spacewar_arcade.games.final_hope.content.levels import acts_in, load_shelf
from spacewar_arcade.games.final_hope.info import (
    ACT_PREFIX,
    DAILY_RUN,
    ENDLESS_VARIANT,
    MODE_PREFIX,
)
from spacewar_arcade.games.final_hope.progress import act_variant, best_medal, top_of
from spacewar_arcade.games.final_hope.result_words import clock, result_note, top_title
from spacewar_arcade.games.final_hope.rules.levels.model import MEDALS
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.scores import Result

# Each day is stored as a variant, but the record has them together.
_ALL_DAILIES = f"{MODE_PREFIX}daily"
# A timed run's points are its tenths of a second, below zero.
_TIME = Measure(
    msg("Time"),
    of=lambda result: -result.points,
    is_lower_better=True,
    shown=lambda tenths: clock(round(tenths)),
)


class HopeRecord(Record):
    def own_games(self, results: Sequence[Result]) -> list[Result]:
        return list(results)

    def variant_of(self, result: Result) -> str:
        return _ALL_DAILIES if DAILY_RUN.day_of(result) else result.variant

    def titles(self, library: Library, variants: Collection[str]) -> Mapping[str, Wording]:
        shelf = load_shelf(library)
        titles: dict[str, Wording] = {
            ENDLESS_VARIANT: msg("Endless"),
            _ALL_DAILIES: DAILY_RUN.title,
        }
        for level_id, level in shelf.playable.items():
            titles[level_id] = level.name
        for act in acts_in(shelf):
            act_name = msg("Act {number}", number=act)
            titles[act_variant(act)] = msg("{name}: {value}", name=act_name, value=msg("Timed run"))
        for variant in variants:  # These levels were played from a file, or are gone.
            titles.setdefault(variant, PurePath(variant).name)
        return titles

    def measure(self, variant: str) -> Measure:
        return _TIME if variant.startswith(ACT_PREFIX) else Measure()

    def notes(self, library: Library, variant: str) -> Callable[[Result], str]:
        return result_note

    def medals(self, games: Sequence[Result]) -> list[MedalCount]:
        """Counts the medals, each level with its best."""
        by_level: dict[str, list[Result]] = {}
        for game in games:
            by_level.setdefault(game.variant, []).append(game)
        counts = Counter(best_medal(results) for results in by_level.values())
        return [
            MedalCount(counts[medal], f"assets/images/final_hope/{medal}.png") for medal in MEDALS
        ]

    def top_lists(self, library: Library, variant: str, results: Sequence[Result]) -> list[TopList]:
        lists = [
            TopList(top_title(is_assisted), top_of(results, is_assisted))
            for is_assisted in (False, True)
        ]
        if variant != _ALL_DAILIES:
            return lists
        today = daily.today()
        of_today = [result for result in results if DAILY_RUN.day_of(result) == today]
        return [*lists, TopList(msg("Today"), top_of(of_today, assisted=False))]
