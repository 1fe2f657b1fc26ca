"""The part of a match's screen that a package's author writes."""

from collections.abc import Sequence
from typing import Any, Protocol

from spacewar_arcade.engine.packaged.contract import Seen
from spacewar_arcade.ui.widgets import Widget


class BoardFrame(Protocol):
    """What a board needs of the screen around it."""

    seen: Seen

    @property
    def names(self) -> Sequence[str]: ...

    def play_if_due(self, move: Any) -> None: ...
    def refresh(self) -> None: ...


class Board:
    """It is no screen, so that an author's attributes cannot collide with a screen's."""

    frame_of_arcade: BoardFrame  # It is set before `__init__` runs.

    @property
    def seen(self) -> Seen:
        return self.frame_of_arcade.seen

    @property
    def names(self) -> Sequence[str]:
        return self.frame_of_arcade.names

    def play(self, move: Any) -> None:
        self.frame_of_arcade.play_if_due(move)

    def refresh(self) -> None:
        self.frame_of_arcade.refresh()

    def build(self) -> Widget | None:
        """Returns the widgets that show `seen`."""
        return None

    def prompt(self) -> object:
        """Says what to do, when it is this player's turn."""
        return None

    def on_change(self) -> None:
        """Is called at the start, after each move, and when the board shows another seat's view."""
