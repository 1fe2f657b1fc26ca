"""Finds anagrams, hooks, and the racks that are likeliest to be drawn.

A hook is a tile that makes another word when it is added at one end of a word. An argument `up_to`
is the highest grade of word that counts.
"""

import math
from collections import Counter
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from spacewar_arcade.engine.background import Steps
from spacewar_arcade.games.words.rules.letters import BLANK
from spacewar_arcade.games.words.rules.lexicon import DEAD, ROOT, Lexicon
from spacewar_arcade.games.words.rules.rule_file import RuleFile

MOST_BLANKS = 3  # with more, nearly every word would be an answer
_BLANKS_COUNTED = 2  # at most, in the draws that make a rack


def anagrams(lexicon: Lexicon, tiles: str, up_to: int) -> list[str]:
    def spell(node: int, left: Counter[str], word: str) -> Iterator[str]:
        if not left and lexicon.grades[node] <= up_to:
            yield word
        letters = lexicon.alphabet if BLANK in left else left
        for letter in letters:
            onward = lexicon.walk(letter, node)
            if onward != DEAD:
                tile = letter if letter in left else BLANK
                yield from spell(onward, left - Counter(tile), word + letter)

    words = spell(ROOT, Counter(tiles), "")
    return sorted(words, key=lambda word: [lexicon.index[letter] for letter in word])


def hooks(lexicon: Lexicon, word: str, up_to: int) -> tuple[str, str]:
    """Returns the tiles that make a word in front of this one, and those that do behind it."""
    front = (tile for tile in lexicon.alphabet if lexicon.grade(tile + word) <= up_to)
    back = (tile for tile in lexicon.alphabet if lexicon.grade(word + tile) <= up_to)
    return "".join(front), "".join(back)


def likeliest_racks(rules: RuleFile, lexicon: Lexicon, length: int, up_to: int) -> Steps[list[str]]:
    """Returns the racks that spell a word, with those first that a full bag gives most often."""
    words = yield from _words_of_length(lexicon, length, up_to)
    racks = _distinct_racks(words)
    draws = _draws_that_give(racks, rules)
    yield 1
    likeliest_first = np.argsort(-draws, kind="stable")
    possible = likeliest_first[: np.count_nonzero(draws)]
    letters = np.array(list(rules.alphabet))[racks[possible]]
    # Seen as one string, each row of letters is joined without a loop.
    found: list[str] = np.ascontiguousarray(letters).view(f"U{length}").ravel().tolist()
    return found


def _words_of_length(lexicon: Lexicon, length: int, up_to: int) -> Steps[NDArray[np.uint8]]:
    """Returns a row of letter numbers for each word of that length."""
    # `paths` has a row for each path from the root, and `nodes` says where that path ends.
    paths = np.zeros((1, 0), np.uint8)
    nodes = np.array([ROOT])
    for done in range(length):
        # Each path goes on by every letter that can follow it.
        path_indexes, letters = np.nonzero(lexicon.child[nodes])
        nodes = lexicon.child[nodes[path_indexes], letters]
        paths = np.column_stack([paths[path_indexes], letters.astype(np.uint8)])
        yield done / length
    is_word = lexicon.grades[nodes] <= up_to
    words: NDArray[np.uint8] = paths[is_word]
    return words


def _distinct_racks(words: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Sorts the letters of each row, and drops the rows that are then repeats."""
    length = words.shape[1]
    racks = np.ascontiguousarray(np.sort(words, axis=1))
    as_single_values = racks.view(f"V{length}")  # `unique` is much quicker on these than on rows.
    return np.unique(as_single_values).view(np.uint8).reshape(-1, length)


def _draws_that_give(racks: NDArray[np.uint8], rules: RuleFile) -> NDArray[np.float64]:
    """Counts for each rack the draws from a full bag that give it, with blanks or without."""
    *letter_counts, blank_count = rules.distribution
    blank_numbers = range(_BLANKS_COUNTED + 1)
    # `ways[blanks, rack]` counts the draws of the letters so far, if that many are left to blanks.
    ways = np.zeros((len(blank_numbers), len(racks)))
    ways[0] = 1
    for letter, in_bag in enumerate(letter_counts):
        needed = np.count_nonzero(racks == letter, axis=1)  # by rack
        choices = [math.comb(in_bag, drawn) for drawn in range(racks.shape[1] + 1)]
        # More blanks than are needed give a negative index, which finds one of these zeros.
        ways_to_draw = np.array(choices + [0] * _BLANKS_COUNTED, float)
        before = ways
        ways = np.zeros_like(before)
        for blanks in blank_numbers:
            for for_this_letter in range(blanks + 1):
                drawn = needed - for_this_letter
                ways[blanks] += before[blanks - for_this_letter] * ways_to_draw[drawn]
    ways_to_draw_blanks = np.array([math.comb(blank_count, blanks) for blanks in blank_numbers])
    draws: NDArray[np.float64] = ways_to_draw_blanks @ ways
    return draws
