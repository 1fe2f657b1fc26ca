"""Rules, leave values and a lexicon, as the compiled search reads them. See `dtypes`."""

from functools import lru_cache
from typing import Any

import numpy as np

from spacewar_arcade.games.words.rules.leaves import Leaves, is_vowel
from spacewar_arcade.games.words.rules.letters import BLANK
from spacewar_arcade.games.words.rules.lexicon import DEAD, ROOT, Lexicon
from spacewar_arcade.games.words.rules.rule_file import PREMIUMS, RuleFile
from spacewar_arcade.games.words.search import dtypes
from spacewar_arcade.games.words.search.dtypes import Records

_STUCK_TILES = 5  # With the bag empty, not playing out costs the points of this many average tiles.


@lru_cache(maxsize=2)
def graph_nodes(lexicon: Lexicon) -> Records:
    """Returns the dead node, the root, and a node for each edge, so that siblings lie together."""
    edge_counts = np.bitwise_count(lexicon.follows).astype(np.intp)
    first_edges = np.cumsum(edge_counts) - edge_counts
    copied = np.concatenate([[DEAD, ROOT], lexicon.edges])
    nodes = np.empty(len(copied), dtypes.NODE)
    nodes["follows"] = lexicon.follows[copied]
    nodes["grade"] = lexicon.grades[copied]
    nodes["first"] = first_edges[copied] + 2  # The dead node and the root come before the edges.
    return nodes


def tile_numbers(rules: RuleFile) -> dict[str, int]:
    """Returns the number that stands for each tile in the kernel."""
    return {letter: n for n, letter in enumerate(rules.alphabet)} | {BLANK: dtypes.BLANK}


def game_record(rules: RuleFile, leaves: Leaves, vocabulary: int, exchange_needs: int) -> Records:
    """Returns an array of one `dtypes.GAME`."""
    made = np.zeros(1, dtypes.GAME)
    game = made[0]
    numbers = tile_numbers(rules)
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
    is_all_tiles = len(tiles) == len(term)
    if len(term) == 3 and term[1] == "/" and term[::2].isdecimal():  # such as 2/3
        game["balance_term"][int(term[0]), int(term[2])] = worth
    elif term[1:] == "+" and tiles:  # such as E+
        game["company_term"][tiles[0]] = worth
    elif is_all_tiles and len(term) < dtypes.LENGTHS and len(set(tiles)) == 1:  # such as EE
        game["copy_term"][tiles[0], len(tiles)] = worth
    elif is_all_tiles and len(term) == 2 and term[0] < term[1]:  # such as QU
        game["pair_term"][tiles, tiles[::-1]] = worth
