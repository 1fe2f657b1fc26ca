"""Saves a screenshot when F12 is pressed."""

import io

import arcade

from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.files import free_name, reason, write_atomically
from spacewar_arcade.ui.screen import Window


def save_screenshot(window: Window) -> None:
    """Saves what has just been painted."""
    picture = io.BytesIO()
    arcade.get_image().convert("RGB").save(picture, "PNG")
    try:
        path = free_name(window.home.folders.screenshots, "screenshot-", ".png", 4)
        write_atomically(path, picture.getvalue())
    except OSError as error:
        window.notices.add(msg("The screenshot cannot be saved: {reason}.", reason=reason(error)))
    else:
        window.speaker.interface("shutter")
        window.notices.add(msg("Screenshot saved as {path}", path=path))
    window.redraw()
