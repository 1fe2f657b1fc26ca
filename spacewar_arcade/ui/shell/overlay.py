"""What the window needs of a tool that lies over every screen, as translating does."""

from typing import Protocol

from arcade.gui import UIEvent

from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.screen import Dialog


class Overlay(Protocol):
    @property
    def panel(self) -> Dialog | None:
        """Returns its open panel, which pauses the screen and takes the input."""

    def catch_event(self, event: UIEvent) -> bool:
        """Sees an event before anything else does. True keeps it from the rest."""

    def begin_frame(self, canvas: Canvas) -> None:
        """Is called before the screen is built and painted."""

    def paint(self, canvas: Canvas) -> None:
        """Is called after all else has been painted."""

    def language_loaded(self) -> None:
        """Is called when the catalogs have been read again, or another language is chosen."""

    def may_quit(self) -> bool: ...
