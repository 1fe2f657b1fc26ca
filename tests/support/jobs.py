"""Work for the tests of the worker, in a module that it can import."""

import os
import sys
import time
from collections.abc import Generator
from pathlib import Path


def wait_for(path: Path) -> Generator[float, None, int]:
    """Returns the id of the process in which it ran, and leaves a mark however it ends."""
    try:
        while not path.exists():
            time.sleep(0.001)
            yield 0.5
    finally:
        path.with_name("stopped").touch()
    return os.getpid()


def die_unless_in(process_id: int) -> str:
    if os.getpid() != process_id:
        os._exit(1)
    return "survived"


def loaded(module: str) -> bool:
    return module in sys.modules
