"""Meets an unexpected error: saves, logs, tells the player, and goes on from the launcher."""

import time
from contextlib import suppress

from spacewar_arcade.games.registry import installed
from spacewar_arcade.i18n import Message, _, msg
from spacewar_arcade.storage.logs import write_log
from spacewar_arcade.storage.problems import InputError
from spacewar_arcade.ui.desktop import open_folder
from spacewar_arcade.ui.dialogs.common import frame
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.screen import Dialog, Window
from spacewar_arcade.ui.widgets import Button, Label, Row, Scroll, Widget

_RELAPSE_SECONDS = 1.0  # An error this soon after another means that the launcher fails too.


class CrashDialog(Dialog):
    width = 560

    def __init__(self, cause: Message | None, rescued: Message | None, log: Message) -> None:
        super().__init__()
        self._cause = cause
        self._rescued = rescued
        self._log = log
        self.layer.focus_key = "go-on"

    def build(self) -> Widget:
        window = self.screen.window
        folder = Button(
            "folder",
            _("Open the folder"),
            lambda: open_folder(window, window.home.folders.logs),
            icon="folder",
        )
        go_on = Button("go-on", _("Continue"), self.close, primary=True)
        return frame(
            self,
            _("Something went wrong"),
            Scroll(
                "text",
                Label(self._cause, verbatim=True) if self._cause else None,
                Label(self._rescued, verbatim=True) if self._rescued else None,
                Label(self._log, SMALL, "muted", verbatim=True),
            ),
            Row(folder.growing(), go_on.growing()),
        )


class CrashHandler:
    """Is called with each unexpected error. It sets `fatal` if it had to close the window."""

    def __init__(self, window: Window) -> None:
        self.fatal: InputError | None = None
        self._window = window
        self._relapse_until = 0.0

    def __call__(self, error: Exception) -> None:
        window = self._window
        rescued = None
        where = ""
        with suppress(Exception):  # The screen's state may be what went wrong.
            where = f"On {type(window.showing).__name__}, under {type(window.showing.top).__name__}"
            rescued = window.showing.rescue()
        log = write_log(error, window.home.folders, where)
        cause = None
        if broken := installed().to_blame_for(error):
            installed().leave_out(broken)
            cause = broken.message
        is_relapse = not broken and time.monotonic() <= self._relapse_until
        if not (is_relapse or window.closed):
            with suppress(Exception):
                window.go_home()
                window.showing.open(CrashDialog(cause, rescued, log))
                self._relapse_until = time.monotonic() + _RELAPSE_SECONDS
                return
        self.fatal = InputError(msg("Something went wrong. {problem}", problem=log))
        window.close()
