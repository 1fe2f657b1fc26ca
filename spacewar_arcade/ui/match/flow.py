"""What surrounds a match that is hosted, joined or watched again."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from spacewar_arcade.i18n import Message
from spacewar_arcade.ui.widgets import Widget

if TYPE_CHECKING:
    from spacewar_arcade.ui.dialogs.help import Page
    from spacewar_arcade.ui.match.view import MatchView


class Company:
    """The window holds one until it shows the launcher again."""

    def tick(self) -> None:
        """On every update, whatever is showing."""

    def close(self) -> None:
        pass

    def above(self, view: "MatchView") -> Widget | None:
        return None

    def below(self, view: "MatchView", strip: Widget) -> Widget:
        return strip

    def handle_key(self, view: "MatchView", symbol: int) -> bool:
        """Before the game sees it."""
        return False

    def help_pages(self) -> Sequence["Page"]:
        return ()

    def note(self) -> Message | None:
        """For the pause menu."""
        return None

    def leave_match(self) -> None:
        raise NotImplementedError

    def leave_result(self) -> None:
        raise NotImplementedError

    def rematch(self) -> None:
        raise NotImplementedError
