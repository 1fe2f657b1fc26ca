"""Hangman's record: each word list has its own."""

from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import PurePath

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.options import Wording
from spacewar_arcade.engine.parts.record import (
    TOP,
    Record,
    RecordFact,
    TopList,
    unassisted,
    whole_number,
)
from spacewar_arcade.games.hangman.content.lists.shelf import load_shelf
from spacewar_arcade.games.hangman.content.numbers_file import read_numbers
from spacewar_arcade.games.hangman.info import PRACTICE_SCORED_AS, finished_games, words_solved
from spacewar_arcade.i18n import msg, ngettext, number
from spacewar_arcade.storage.problems import ProblemError
from spacewar_arcade.storage.scores import Result


def words_note(result: Result) -> str:
    solved = whole_number(result, "solved")
    return "" if solved is None else ngettext("{count} word", "{count} words", solved)


def _places_in_a_list(library: Library) -> int:
    try:
        return read_numbers(library).top_scores
    except ProblemError:  # Hangman's own menu tells of the fault.
        return TOP


class HangmanRecord(Record):
    also_stored_as = (PRACTICE_SCORED_AS,)

    def own_games(self, results: Sequence[Result]) -> list[Result]:
        return finished_games(results)

    def titles(self, library: Library, variants: Collection[str]) -> Mapping[str, Wording]:
        installed = load_shelf(library).playable
        titles: dict[str, Wording] = {list_id: words.title for list_id, words in installed.items()}
        for list_id in variants:  # A list that is not installed has its path for an id.
            titles.setdefault(list_id, PurePath(list_id).stem)
        return titles

    def notes(self, library: Library, variant: str) -> Callable[[Result], str]:
        return words_note

    def facts(self, games: Sequence[Result]) -> list[RecordFact]:
        return [RecordFact(msg("Words solved"), number(words_solved(games)))]

    def top_lists(self, library: Library, variant: str, results: Sequence[Result]) -> list[TopList]:
        best = self.measure(variant).best_first(unassisted(results))
        return [TopList(msg("Best scores"), best[: _places_in_a_list(library)])]
