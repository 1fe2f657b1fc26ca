"""Hands freed memory back to the system."""

import ctypes
import gc
import sys


def give_back(collect_cycles: bool) -> None:
    """Returns free memory to the system.

    A game that was left holds tens of megabytes in reference cycles. Looking for those is slow, so
    it is done only on request.
    """
    if collect_cycles:
        gc.collect()
    # Only GNU's C library must be asked: it would keep as much of old pictures.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
