"""Steps through the lexicon's graph, whose nodes are `dtypes.NODE` records."""

from spacewar_arcade.games.words.search.kernel.bit_masks import count_bits, has_bit
from spacewar_arcade.games.words.search.kernel.jit import Array, inlined

DEAD = 0
ROOT = 1


@inlined
def child(nodes: Array, node: int, letter: int) -> int:
    """Returns the node that a letter leads to. Siblings lie in the order of their letters."""
    follows = nodes[node].follows
    if not has_bit(follows, letter):
        return DEAD
    earlier_letters = follows & ((1 << letter) - 1)
    return int(nodes[node].first + count_bits(earlier_letters))
