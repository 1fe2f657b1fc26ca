"""What a form shows when it refuses what was entered."""

from spacewar_arcade.i18n import Message
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import Label, Widget


class FormFault:
    """Remembers why the last try was refused. The form keeps what the player had entered."""

    def __init__(self) -> None:
        self._why: Message | None = None

    def tell(self, screen: Screen, why: Message) -> None:
        self._why = why
        screen.window.speaker.interface("refuse")
        screen.refresh()

    def clear(self) -> None:
        self._why = None

    def label(self, lines: int | None = None) -> Widget | None:
        """Returns the reason, if there is one, cut to that many lines."""
        if self._why is None:
            return None
        return Label(self._why, SMALL, "danger", lines=lines, verbatim=True)
