"""Collects garbage at moments when nothing moves, and hands freed memory back to the system.

A full collection takes as long as several frames, and Python would begin one at any time.
"""

import ctypes
import gc
import sys

# A full collection is due after this many partial ones, and Python forces it after the second.
_DUE_AFTER = 40
_FORCED_AFTER = 400


def put_off_full_collections() -> None:
    young, middle, _old = gc.get_threshold()
    gc.set_threshold(young, middle, _FORCED_AFTER)


def collect_if_due() -> None:
    _young, _middle, partial_collections = gc.get_count()
    if partial_collections >= _DUE_AFTER:
        gc.collect()


def give_back(collect_cycles: bool) -> None:
    """Returns free memory to the system.

    A game that was left holds tens of megabytes in reference cycles. Looking for those is slow, so
    it is done only on request, or when it is due.
    """
    if collect_cycles:
        gc.collect()
    else:
        collect_if_due()
    # Only GNU's C library must be asked: it would keep as much of old pictures.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
