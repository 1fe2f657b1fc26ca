"""Rules, leave values and a lexicon, as the kernel reads them."""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from spacewar_arcade.games.words.rules.leaves import Leaves, is_vowel
from spacewar_arcade.games.words.rules.letters import BLANK, LONGEST_WORD
from spacewar_arcade.games.words.rules.lexicon import NO_WORD, ROOT, Lexicon
from spacewar_arcade.games.words.rules.rule_file import PREMIUMS, RuleFile
from spacewar_arcade.games.words.search import dtypes

Records = NDArray[Any]


class Graph(NamedTuple):
    nodes: Records  # the dead one, the root, and a copy for each edge, so siblings lie together
    prefixes: list[int]  # how many beginnings of words there are, up to each length


@lru_cache(maxsize=2)
def graph_of(lexicon: Lexicon) -> Graph:
    """Converts a lexicon to the kernel's form. The arrays here have an entry for each node."""
    edges = lexicon.edges
    counts = np.bitwise_count(lexicon.follows).astype(np.intp)  # of the node's edges
    first = np.cumsum(counts) - counts  # the index of its first edge
    inner = np.flatnonzero(counts)
    # A node gets a bit for each distance at which a word ends, passed up a level at a time.
    lengths = (lexicon.grades != NO_WORD).astype(np.uint16)
    if len(edges):
        for _ in range(LONGEST_WORD):
            lengths[inner] |= np.bitwise_or.reduceat(lengths[edges], first[inner]) << 1
    # `ways` counts the paths of one length from the root to each node.
    parents = np.repeat(np.arange(len(counts)), counts)
    ways = np.eye(1, len(counts), ROOT)[0]
    prefixes = [1]
    for _ in range(dtypes.LENGTHS):
        ways = np.bincount(edges, ways[parents], len(counts)).astype(float)
        prefixes.append(prefixes[-1] + int(ways.sum()))
    copied = np.concatenate([[0, ROOT], edges])
    nodes = np.empty(len(copied), dtypes.NODE)
    nodes["follows"] = lexicon.follows[copied]
    nodes["grade"] = lexicon.grades[copied]
    nodes["first"] = first[copied] + 2  # The dead node and the root come before the edges.
    nodes["lengths"] = lengths[copied]
    return Graph(nodes, prefixes)


def numbers_of(rules: RuleFile) -> dict[str, int]:
    return {letter: n for n, letter in enumerate(rules.alphabet)} | {BLANK: dtypes.BLANK}


def game_of(rules: RuleFile, leaves: Leaves, vocabulary: int, exchange_needs: int) -> Records:
    made = np.zeros(1, dtypes.GAME)
    game = made[0]
    numbers = numbers_of(rules)
    for name in ("rack_size", "word_bonus", "scoring_method", "exchange_penalty"):
        game[name] = getattr(rules, name)
    game["size"] = rules.board_size
    game["rack_bonus"] = rules.full_rack_bonus
    game["every_letter"] = 2 ** len(rules.alphabet) - 1
    game["vocabulary"] = vocabulary
    game["exchange_needs"] = exchange_needs
    game["stuck_penalty"] = 5 * np.mean(rules.values)
    game["value"][list(numbers.values())] = rules.values
    game["is_vowel"][list(numbers.values())] = list(map(is_vowel, numbers))
    size = rules.board_size
    # `factors` is by row and column, and then has the letter's factor and the word's.
    factors = np.array(PREMIUMS)[np.array(rules.board)]
    for n, name in enumerate(("letter_factor", "word_factor")):
        lines = game[name].reshape(2, dtypes.LINE, dtypes.LINE)
        lines[:, 1 : size + 1, :size] = factors[..., n], factors[..., n].T
    for term, worth in leaves.terms.items():
        _set_term(game, term, worth, numbers)
    return made


def _set_term(game: Any, term: str, worth: float, numbers: dict[str, int]) -> None:
    """Puts one term of `Leaves` into its table. One that no leave can have is passed over."""
    tiles = [numbers[tile] for tile in term if tile in numbers]
    if len(term) == 3 and term[1] == "/" and term[::2].isdecimal():
        game["balance_term"][int(term[0]), int(term[2])] = worth
    elif term[1:] == "+" and tiles:
        game["company_term"][tiles[0]] = worth
    elif len(tiles) == len(term) < dtypes.LENGTHS and len(set(tiles)) == 1:
        game["copy_term"][tiles[0], len(tiles)] = worth
    elif len(tiles) == len(term) == 2 and term[0] < term[1]:
        game["pair_term"][tiles, tiles[::-1]] = worth
