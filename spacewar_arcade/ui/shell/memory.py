"""Hands freed memory back to the system."""

import ctypes
import gc
import sys


def give_back(with_circles: bool) -> None:
    """A game that was left holds tens of megabytes in circles, which are slow to look for."""
    if with_circles:
        gc.collect()
    # Only GNU's C library must be asked: it would keep as much of old pictures.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
