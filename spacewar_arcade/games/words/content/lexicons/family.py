"""The family filter finds the words of a list that bots and hints must not offer."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from pathlib import Path

from spacewar_arcade.games.words.content.lexicons.word_list import read_list_text
from spacewar_arcade.games.words.rules.letters import fold
from spacewar_arcade.storage.problems import Problem

_SAME_LANGUAGE = 0.3  # the share of a filter's entries that a full list of its language exceeds


def filtered(
    words: Sequence[str], filters: Sequence[Path], alphabet: str, warnings: list[Problem]
) -> set[str]:
    """Returns those of the sorted `words` that the filters catch.

    If the words are plainly in the language of some filters, only those apply.
    """
    text = "\n" + "\n".join(words) + "\n"
    caught_by_any: set[str] = set()
    caught_in_language: set[str] = set()
    is_language_known = False
    for path in filters:
        entries = fold(re.sub("#.*", "", read_list_text(path, warnings)), alphabet).split()
        hits = [set(_matches(entry, words, text)) for entry in entries if entry[0] != "!"]
        allowed = (_matches(entry[1:], words, text) for entry in entries if entry[0] == "!")
        caught = set[str]().union(*hits).difference(*allowed)
        caught_by_any |= caught
        entries_with_hits = [found for found in hits if found]
        if len(entries_with_hits) / max(1, len(hits)) > _SAME_LANGUAGE:
            is_language_known = True
            caught_in_language |= caught
    return caught_in_language if is_language_known else caught_by_any


def _matches(entry: str, words: Sequence[str], text: str) -> Iterator[str]:
    """Yields the words that an entry matches. A star at either end stands for any letters."""
    stem = entry.strip("*")
    if not stem:
        return
    if entry[0] == "*":
        for found in re.finditer(re.escape(stem) + (".*" if entry[-1] == "*" else "(?=\n)"), text):
            yield text[text.rindex("\n", 0, found.start()) + 1 : found.end()]
    else:
        end = stem + ("\U0010ffff" if entry[-1] == "*" else " ")
        yield from words[bisect_left(words, stem) : bisect_left(words, end)]
