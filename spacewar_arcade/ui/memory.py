"""Hands freed memory back to the system."""

import ctypes
import sys


def give_back() -> None:
    """Only GNU's C library must be asked: it would keep tens of megabytes of old pictures."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
