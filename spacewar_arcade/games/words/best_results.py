"""Picks the best games and the best words from the stored results of a rule file."""

import heapq
from collections.abc import Sequence
from dataclasses import replace

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.parts.record import TOP
from spacewar_arcade.games.words.content import variants
from spacewar_arcade.games.words.info import INFO
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.sheet import word_turns
from spacewar_arcade.storage.scores import Result, Scores


def with_details(result: Result, seen: Observation, name: str) -> Result:
    """Returns the result with the player's name and best words added."""
    best = sorted(word_turns(seen.turns, result.seat), key=lambda turn: -turn.score)[:TOP]
    detail = {"words": [[seen.rules.spelt(turn.words[0].text), turn.score] for turn in best]}
    return replace(result, name=name, assisted=result.seat in seen.assisted, detail=detail)


def results_for_rules(library: Library, scores: Scores, rules_id: str) -> list[Result]:
    """Returns everyone's unassisted results of a rule file.

    Those stored under its bare name count too, unless an installed file has that name.
    """
    names = {rules_id}
    bare_name = variants.file_name(rules_id)
    if bare_name not in variants.installed(library):
        names.add(bare_name)
    results: list[Result] = []
    for name in sorted(names):
        results += scores.everyones_results(INFO.id, name)
    return [result for result in results if not result.assisted]


def best_games(played: Sequence[Result]) -> list[Result]:
    return sorted(played, key=lambda result: -result.points)[:TOP]


def best_words(played: Sequence[Result]) -> list[Result]:
    """Returns the best words as results, each with its points and `detail["word"]` set."""
    found: list[tuple[int, str, Result]] = []
    for result in played:
        words = result.detail.get("words")
        if not isinstance(words, list):
            continue
        for entry in words:
            match entry:
                case [str(word), int(points)]:
                    found.append((points, word, result))
    best = heapq.nlargest(TOP, found, key=lambda entry: entry[0])
    return [replace(result, points=points, detail={"word": word}) for points, word, result in best]
