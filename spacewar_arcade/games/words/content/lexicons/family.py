"""The family filter finds the words of a list that bots and hints must not offer."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from pathlib import Path

from spacewar_arcade.games.words.content.lexicons.word_list import read_list_text
from spacewar_arcade.games.words.rules.letters import fold
from spacewar_arcade.storage.problems import Problem

_SAME_LANGUAGE = 0.3  # the share of a filter's entries that a full list of its language exceeds
_AFTER_ALL_LETTERS = "\U0010ffff"


def caught_words(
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
        uncommented = re.sub("#.*", "", read_list_text(path, warnings))
        caught, share_matched = _apply_filter(fold(uncommented, alphabet).split(), words, text)
        caught_by_any |= caught
        if share_matched > _SAME_LANGUAGE:
            is_language_known = True
            caught_in_language |= caught
    return caught_in_language if is_language_known else caught_by_any


def _apply_filter(entries: list[str], words: Sequence[str], text: str) -> tuple[set[str], float]:
    """Returns the words that a filter catches, and the share of its entries that match any.

    An entry that starts with "!" allows words that the other entries catch.
    """
    caught: set[str] = set()
    allowed: set[str] = set()
    bans = 0
    bans_matched = 0
    for entry in entries:
        if entry.startswith("!"):
            allowed.update(_matches(entry[1:], words, text))
            continue
        bans += 1
        if matched := set(_matches(entry, words, text)):
            bans_matched += 1
            caught |= matched
    share_matched = bans_matched / bans if bans else 0
    return caught - allowed, share_matched


def _matches(entry: str, words: Sequence[str], text: str) -> Iterator[str]:
    """Yields the words that an entry matches. A star at either end stands for any letters.

    `text` holds the same words, each between two line breaks.
    """
    stem = entry.strip("*")
    if not stem:
        return
    has_open_end = entry.endswith("*")
    if entry.startswith("*"):
        rest_of_word = ".*" if has_open_end else "(?=\n)"
        for found in re.finditer(re.escape(stem) + rest_of_word, text):
            word_start = text.rindex("\n", 0, found.start()) + 1
            yield text[word_start : found.end()]
    else:
        # The words are sorted, and a space sorts before every letter.
        end = stem + (_AFTER_ALL_LETTERS if has_open_end else " ")
        yield from words[bisect_left(words, stem) : bisect_left(words, end)]
