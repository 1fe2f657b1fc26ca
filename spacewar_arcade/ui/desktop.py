"""Opens a folder in the system's file manager."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.files import reason
from spacewar_arcade.ui.screen import Window


def _show(folder: Path) -> bool:
    """Opens the folder, and returns whether that worked."""
    if sys.platform == "win32":  # Typer would run the shell's `start` there without a shell.
        with suppress(OSError):
            os.startfile(str(folder))
            return True
        return False
    from typer import launch

    exit_code = launch(str(folder))
    return exit_code == 0


def open_folder(window: Window, folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        window.notices.add(msg("The folder cannot be made: {reason}.", reason=reason(error)))
    else:
        if not _show(folder):
            window.notices.add(msg("Open this folder yourself: {path}", path=folder))
    window.redraw()
