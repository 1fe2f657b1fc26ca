"""The decorators that have numba compile the kernel's functions.

numba cannot type a condition with `:=` in it.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias, TypeVar, cast

from numba.extending import register_jitable

from spacewar_arcade.games.words.search.compiling import compile_cached

Record: TypeAlias = Any  # of a type in dtypes.py
Array: TypeAlias = Any
F = TypeVar("F", bound=Callable[..., Any])

# Nothing is allocated in here, so no time need go into counting references.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def inner(function: F) -> F:
    """Marks a function that is compiled into its callers."""
    return register_jitable(**_OPTIONS)(function)


def inlined(function: F) -> F:
    """Marks a function that runs so often that a call to it would cost more than its work."""
    return register_jitable(forceinline=True, **_OPTIONS)(function)


def entry(*types: Any) -> Callable[[F], F]:
    """Compiles a function at once, so that Python can call it on any thread."""
    return cast(Callable[[F], F], partial(compile_cached, types=types, nogil=True, **_OPTIONS))
