"""Works on the bits of a number, which in the kernel stand for letters or squares."""

from collections.abc import Callable
from typing import Any, cast

import numba
from numba.extending import intrinsic

from spacewar_arcade.games.words.search.kernel.jit import inlined


def _population_count(_context: Any, _number: Any) -> Any:
    """Gives numba the processor's instruction that counts the bits of a number."""

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.ctpop(*arguments)

    return numba.int64(numba.int64), generate


count_bits = cast(Callable[[int], int], intrinsic(_population_count))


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
