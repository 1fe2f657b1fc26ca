"""A virtual screen, so that real windows can open without showing on anyone's desktop."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def virtual_display(width: int = 1920, height: int = 1200, *options: str) -> Iterator[str]:
    """Yields a value for DISPLAY. Other systems than Linux use their own desktop."""
    if sys.platform != "linux":
        yield os.environ.get("DISPLAY", "")
        return
    if not shutil.which("Xvfb"):
        raise RuntimeError("Xvfb is needed to open windows here. Install it, or run scripts/test.")
    reading, writing = os.pipe()
    screen = ["-screen", "0", f"{width}x{height}x24"]
    command = [
        "Xvfb",
        "-displayfd",
        str(writing),
        "-nolisten",
        "tcp",
        "-noreset",
        *screen,
        *options,
    ]
    server = subprocess.Popen(command, pass_fds=[writing], stderr=subprocess.DEVNULL)
    try:
        os.close(writing)
        with os.fdopen(reading) as pipe:
            number = pipe.readline().strip()
        if not number:
            raise RuntimeError("Xvfb did not start.")
        yield f":{number}"
    finally:
        server.terminate()
        server.wait()
