"""The word game's record: each rule file has its own, with its best words."""

from collections.abc import Collection, Mapping, Sequence

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.options import Wording
from spacewar_arcade.engine.parts.record import Record, RecordFact, TopList, unassisted
from spacewar_arcade.games.words.best_results import best_games, best_words
from spacewar_arcade.games.words.content.variants import file_name, load_shelf
from spacewar_arcade.i18n import msg, number
from spacewar_arcade.storage.scores import Result


def _word_of(result: Result) -> str:
    return str(result.detail["word"])


class WordRecord(Record):
    def titles(self, library: Library, variants: Collection[str]) -> Mapping[str, Wording]:
        installed = load_shelf(library).playable
        titles: dict[str, Wording] = {rules_id: rules.name for rules_id, rules in installed.items()}
        for rules_id in variants:
            titles.setdefault(rules_id, file_name(rules_id))
        return titles

    def facts(self, games: Sequence[Result]) -> list[RecordFact]:
        words = best_words(unassisted(games))
        if not words:
            return []
        return [RecordFact(msg("Best word"), f"{_word_of(words[0])} {number(words[0].points)}")]

    def top_lists(self, library: Library, variant: str, results: Sequence[Result]) -> list[TopList]:
        played = unassisted(results)
        return [
            TopList(msg("Best games"), best_games(played)),
            TopList(msg("Best words"), best_words(played), _word_of),
        ]
