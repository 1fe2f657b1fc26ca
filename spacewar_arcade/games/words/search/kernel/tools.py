"""How the kernel is compiled, and its steps through the lexicon.

numba cannot type a condition with `:=` in it.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias, TypeVar, cast

import numba
from numba.extending import intrinsic, register_jitable

from spacewar_arcade.games.words.search.compiling import compile_cached

Record: TypeAlias = Any  # of a type in dtypes.py
Array: TypeAlias = Any
F = TypeVar("F", bound=Callable[..., Any])

DEAD = 0
ROOT = 1
# Nothing is allocated in here, so no time need go into counting references.
_PLAIN: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def inner(function: F) -> F:
    """Marks a function that is compiled into its callers."""
    return register_jitable(**_PLAIN)(function)


def inlined(function: F) -> F:
    """Marks a function that runs so often that a call to it would cost more than its work."""
    return register_jitable(forceinline=True, **_PLAIN)(function)


def entry(*types: Any) -> Callable[[F], F]:
    """Compiles a function at once, so that Python can call it on any thread."""
    return cast(Callable[[F], F], partial(compile_cached, types=types, nogil=True, **_PLAIN))


def _count(_context: Any, _number: Any) -> Any:
    """Gives numba the processor's instruction that counts the bits of a number."""

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.ctpop(*arguments)

    return numba.int64(numba.int64), generate


count_bits = cast(Callable[[int], int], intrinsic(_count))


@inlined
def lowest_bit(mask: int) -> int:
    """Returns the number of the lowest bit that is set, by counting the zeros below it."""
    return count_bits(~mask & (mask - 1))


@inlined
def without_lowest_bit(mask: int) -> int:
    return mask & (mask - 1)


@inlined
def has_bit(mask: int, number: int) -> bool:
    return (mask >> number) & 1 != 0


@inlined
def child(nodes: Array, node: int, letter: int) -> int:
    """Returns the node that a letter leads to. Siblings lie in the order of their letters."""
    follows = nodes[node].follows
    if not has_bit(follows, letter):
        return DEAD
    earlier_letters = follows & ((1 << letter) - 1)
    return int(nodes[node].first + count_bits(earlier_letters))
