"""Where both programs of the stand-alone game begin."""

import io
import multiprocessing
import shutil
import subprocess
import sys
from contextlib import redirect_stderr
from pathlib import Path


def _show(text: str) -> None:
    """In a box of the system's own, since it is the game's window that failed."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, "Spacewar Arcade", 0x10)
    elif sys.platform == "darwin":
        script = "on run told\ndisplay alert (item 1 of told)\nend run"
        subprocess.run(["osascript", "-e", script, text], check=False)
    elif shutil.which("zenity"):
        subprocess.run(["zenity", "--error", "--no-markup", f"--text={text}"], check=False)


def start() -> None:
    multiprocessing.freeze_support()
    from spacewar_arcade.cli import main

    if Path(sys.executable).stem == "spacewar-arcade":
        main()
    told = io.StringIO()
    try:
        with redirect_stderr(told):
            main()
    except SystemExit as end:
        if end.code:
            print(told.getvalue(), end="", file=sys.stderr)
            _show(told.getvalue())
        raise


if __name__ == "__main__":
    start()
