"""The family filter: which words of a list bots and hints keep to themselves."""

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
    """`words` are sorted. Unless they are plainly in one filter's language, all filters apply."""
    text = "\n" + "\n".join(words) + "\n"
    caught = []
    for path in filters:
        entries = fold(re.sub("#.*", "", read_list_text(path, warnings)), alphabet).split()
        hits = [set(_matches(entry, words, text)) for entry in entries if entry[0] != "!"]
        rescued = (_matches(entry[1:], words, text) for entry in entries if entry[0] == "!")
        share = sum(map(bool, hits)) / max(1, len(hits))
        caught.append((share > _SAME_LANGUAGE, set[str]().union(*hits).difference(*rescued)))
    fitting = [found for fits, found in caught if fits] or [found for _, found in caught]
    return set[str]().union(*fitting)


def _matches(entry: str, words: Sequence[str], text: str) -> Iterator[str]:
    stem = entry.strip("*")
    if not stem:
        return
    if entry[0] == "*":
        for found in re.finditer(re.escape(stem) + (".*" if entry[-1] == "*" else "(?=\n)"), text):
            yield text[text.rindex("\n", 0, found.start()) + 1 : found.end()]
    else:
        end = stem + ("\U0010ffff" if entry[-1] == "*" else " ")
        yield from words[bisect_left(words, stem) : bisect_left(words, end)]
