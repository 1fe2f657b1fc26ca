"""What a lexicon makes of some tiles."""

import math
from collections import Counter
from collections.abc import Generator, Iterator

import numpy as np

from spacewar_arcade.games.words.rules.letters import BLANK
from spacewar_arcade.games.words.rules.lexicon import DEAD, ROOT, Lexicon
from spacewar_arcade.games.words.rules.rule_file import RuleFile

MOST_BLANKS = 3  # with more, nearly every word would be an answer


def anagrams(lexicon: Lexicon, tiles: str, up_to: int) -> list[str]:
    def spell(node: int, left: Counter[str], word: str) -> Iterator[str]:
        if not left and lexicon.grades[node] <= up_to:
            yield word
        for letter in lexicon.alphabet if BLANK in left else left:
            if (onward := lexicon.walk(letter, node)) != DEAD:
                yield from spell(
                    onward, left - Counter(letter if letter in left else BLANK), word + letter
                )

    return sorted(spell(ROOT, Counter(tiles), ""), key=lambda w: list(map(lexicon.index.get, w)))


def hooks(lexicon: Lexicon, word: str, up_to: int) -> tuple[str, str]:
    """The tiles that make a word in front of it, and those that do behind it."""
    front = (tile for tile in lexicon.alphabet if lexicon.grade(tile + word) <= up_to)
    back = (tile for tile in lexicon.alphabet if lexicon.grade(word + tile) <= up_to)
    return "".join(front), "".join(back)


def likeliest_racks(
    rules: RuleFile, lexicon: Lexicon, length: int, up_to: int
) -> Generator[float, None, list[str]]:
    """Those that spell a word, by the ways to draw them from a full bag. Yields the share done."""
    nodes, words = np.array([ROOT]), np.zeros((1, 0), np.uint8)
    for done in range(length):
        which, letters = np.nonzero(lexicon.child[nodes])
        nodes = lexicon.child[nodes[which], letters]
        words = np.column_stack([words[which], letters.astype(np.uint8)])
        yield done / length
    rows = np.ascontiguousarray(np.sort(words[lexicon.grades[nodes] <= up_to], axis=1))
    racks = np.unique(rows.view(f"V{length}")).view(np.uint8).reshape(-1, length)
    # By the blanks among them: the ways to draw the rest.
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
