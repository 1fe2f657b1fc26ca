"""Finds anagrams, hooks, and the racks that are likeliest to be drawn."""

import math
from collections import Counter
from collections.abc import Iterator

import numpy as np

from spacewar_arcade.engine.background import Steps
from spacewar_arcade.games.words.rules.letters import BLANK
from spacewar_arcade.games.words.rules.lexicon import DEAD, ROOT, Lexicon
from spacewar_arcade.games.words.rules.rule_file import RuleFile

MOST_BLANKS = 3  # with more, nearly every word would be an answer


def anagrams(lexicon: Lexicon, tiles: str, up_to: int) -> list[str]:
    def spell(node: int, left: Counter[str], word: str) -> Iterator[str]:
        if not left and lexicon.grades[node] <= up_to:
            yield word
        for letter in lexicon.alphabet if BLANK in left else left:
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
    # `words` has a row of letters for each path from the root, and `nodes` says where it ends.
    nodes = np.array([ROOT])
    words = np.zeros((1, 0), np.uint8)
    for done in range(length):
        which, letters = np.nonzero(lexicon.child[nodes])
        nodes = lexicon.child[nodes[which], letters]
        words = np.column_stack([words[which], letters.astype(np.uint8)])
        yield done / length
    rows = np.ascontiguousarray(np.sort(words[lexicon.grades[nodes] <= up_to], axis=1))
    racks = np.unique(rows.view(f"V{length}")).view(np.uint8).reshape(-1, length)
    # `ways[blanks, rack]` counts the draws of a rack's real tiles, if that many are left to blanks.
    ways = np.zeros((3, len(racks)))
    ways[0] = 1
    for letter, count in enumerate(rules.distribution[:-1]):
        needed = np.count_nonzero(racks == letter, axis=1)
        draws = np.array([*(math.comb(count, n) for n in range(length + 1)), 0, 0], float)
        ways = np.array(
            [sum(ways[b - n] * draws[needed - n] for n in range(b + 1)) for b in range(3)]
        )
    total = np.array([math.comb(rules.distribution[-1], n) for n in range(3)]) @ ways
    yield 1
    order = np.argsort(-total, kind="stable")[: np.count_nonzero(total)]
    spelt = np.array(list(rules.alphabet))[racks[order]]
    found: list[str] = np.ascontiguousarray(spelt).view(f"U{length}").ravel().tolist()
    return found
