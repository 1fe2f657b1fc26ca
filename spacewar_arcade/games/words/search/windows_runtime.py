"""Lets numba find Microsoft's C++ library, which a newly installed Windows lacks."""

import os
import site
import sys
from functools import cache
from pathlib import Path


@cache
def add_to_search_path() -> None:
    """Call this before numba is imported."""
    if sys.platform != "win32":
        return
    # The package msvc-runtime puts it at the top of the environment, or of `pip --user`'s folder.
    for folder in (sys.prefix, site.getuserbase()):
        if Path(folder, "msvcp140.dll").is_file():
            os.add_dll_directory(folder)
