"""Opens a folder in the system's file manager."""

from pathlib import Path
from typing import TYPE_CHECKING

from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.files import reason

if TYPE_CHECKING:
    from spacewar_arcade.ui.window import Window


def open_folder(window: "Window", folder: Path) -> None:
    from typer import launch

    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        window.notices.add(msg("The folder cannot be made: {reason}.", reason=reason(error)))
    else:
        if launch(str(folder)):
            window.notices.add(msg("Open this folder yourself: {path}", path=folder))
    window.redraw()
