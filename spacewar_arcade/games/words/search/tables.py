"""Rules, leave values and a lexicon, as the compiled search reads them. See `dtypes`."""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from spacewar_arcade.games.words.rules.leaves import Leaves, is_vowel
from spacewar_arcade.games.words.rules.letters import BLANK, LONGEST_WORD
from spacewar_arcade.games.words.rules.lexicon import DEAD, NO_WORD, ROOT, Lexicon
from spacewar_arcade.games.words.rules.rule_file import PREMIUMS, RuleFile
from spacewar_arcade.games.words.search import dtypes

Records = NDArray[Any]
_STUCK_TILES = 5  # With the bag empty, not playing out costs the points of this many average tiles.


class Graph(NamedTuple):
    nodes: Records  # the dead one, the root, and a copy for each edge, so siblings lie together
    prefixes: list[int]  # how many beginnings of words there are, up to each length


@lru_cache(maxsize=2)
def graph_of(lexicon: Lexicon) -> Graph:
    """Converts a lexicon to the kernel's form."""
    edges = lexicon.edges  # the node that each edge leads to, in the order of their parents
    # These have an entry for each node.
    edge_counts = np.bitwise_count(lexicon.follows).astype(np.intp)
    first_edges = np.cumsum(edge_counts) - edge_counts
    lengths = _ending_lengths(lexicon, edges, first_edges)

    copied = np.concatenate([[DEAD, ROOT], edges])
    nodes = np.empty(len(copied), dtypes.NODE)
    nodes["follows"] = lexicon.follows[copied]
    nodes["grade"] = lexicon.grades[copied]
    nodes["first"] = first_edges[copied] + 2  # The dead node and the root come before the edges.
    nodes["lengths"] = lengths[copied]
    return Graph(nodes, _prefix_counts(edges, edge_counts))


def _ending_lengths(lexicon: Lexicon, edges: Records, first_edges: Records) -> Records:
    """Returns a mask for each node, with a bit for each distance at which a word ends."""
    lengths: Records = (lexicon.grades != NO_WORD).astype(np.uint16)
    parents = np.flatnonzero(lexicon.follows)
    if len(edges):
        # Each round passes the bits up by one level.
        for _ in range(LONGEST_WORD):
            of_all_children = np.bitwise_or.reduceat(lengths[edges], first_edges[parents])
            lengths[parents] |= of_all_children << 1
    return lengths


def _prefix_counts(edges: Records, edge_counts: Records) -> list[int]:
    """Counts the beginnings of words, up to each length that a rack can lay."""
    node_count = len(edge_counts)
    parents = np.repeat(np.arange(node_count), edge_counts)  # of each edge
    ways = np.zeros(node_count)  # the paths of one length from the root to each node
    ways[ROOT] = 1
    counts = [1]
    for _ in range(dtypes.LENGTHS):
        ways = np.bincount(edges, weights=ways[parents], minlength=node_count).astype(float)
        counts.append(counts[-1] + int(ways.sum()))
    return counts


def numbers_of(rules: RuleFile) -> dict[str, int]:
    """Returns the number that stands for each tile in the kernel."""
    return {letter: n for n, letter in enumerate(rules.alphabet)} | {BLANK: dtypes.BLANK}


def game_of(rules: RuleFile, leaves: Leaves, vocabulary: int, exchange_needs: int) -> Records:
    """Returns an array of one `dtypes.GAME`."""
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
    game["stuck_penalty"] = _STUCK_TILES * np.mean(rules.values)
    game["value"][list(numbers.values())] = rules.values
    game["is_vowel"][list(numbers.values())] = list(map(is_vowel, numbers))
    size = rules.board_size
    # `factors` is by row and column, and then has the letter's factor and the word's.
    factors = np.array(PREMIUMS)[np.array(rules.board)]
    for n, name in enumerate(("letter_factor", "word_factor")):
        rows, columns = game[name].reshape(2, dtypes.LINE, dtypes.LINE)
        rows[1 : size + 1, :size] = factors[..., n]
        columns[1 : size + 1, :size] = factors[..., n].T
    for term, worth in leaves.terms.items():
        _set_term(game, term, worth, numbers)
    return made


def _set_term(game: Any, term: str, worth: float, numbers: dict[str, int]) -> None:
    """Puts one term of `Leaves` into its table. One that no leave can have is passed over."""
    tiles = [numbers[tile] for tile in term if tile in numbers]
    if len(term) == 3 and term[1] == "/" and term[::2].isdecimal():  # such as 2/3
        game["balance_term"][int(term[0]), int(term[2])] = worth
    elif term[1:] == "+" and tiles:  # such as E+
        game["company_term"][tiles[0]] = worth
    elif len(tiles) == len(term) < dtypes.LENGTHS and len(set(tiles)) == 1:  # such as EE
        game["copy_term"][tiles[0], len(tiles)] = worth
    elif len(tiles) == len(term) == 2 and term[0] < term[1]:  # such as QU
        game["pair_term"][tiles, tiles[::-1]] = worth
