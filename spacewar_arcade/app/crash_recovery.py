"""After an error that nobody expected: save, log, tell, and go on from the launcher."""

import time
from contextlib import suppress

from spacewar_arcade.i18n import Message, _, msg
from spacewar_arcade.storage.logs import write_log
from spacewar_arcade.storage.problems import InputError
from spacewar_arcade.ui.desktop import open_folder
from spacewar_arcade.ui.dialogs.common import frame
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.screen import Dialog, Window
from spacewar_arcade.ui.widgets import Button, Label, Row, Scroll, Widget

_RELAPSE = 1.0  # seconds: an error that soon after another means that the launcher fails too


class CrashDialog(Dialog):
    width = 560

    def __init__(self, rescued: Message | None, log: Message) -> None:
        super().__init__()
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
        return frame(
            self,
            _("Something went wrong"),
            Scroll(
                "text",
                Label(self._rescued, verbatim=True) if self._rescued else None,
                Label(self._log, SMALL, "muted", verbatim=True),
            ),
            Row(
                folder.growing(), Button("go-on", _("Continue"), self.close, primary=True).growing()
            ),
        )


class Rescue:
    """`fatal` is set once the window had to be closed."""

    def __init__(self, window: Window) -> None:
        self.fatal: InputError | None = None
        self._window = window
        self._calm_at = 0.0

    def __call__(self, error: Exception) -> None:
        window, rescued, where = self._window, None, ""
        with suppress(Exception):  # its state may be what went wrong
            where = f"On {type(window.showing).__name__}, under {type(window.showing.top).__name__}"
            rescued = window.showing.rescue()
        log = write_log(error, window.home.folders, where)
        if time.monotonic() > self._calm_at and not window.closed:
            with suppress(Exception):
                window.go_home()
                window.showing.open(CrashDialog(rescued, log))
                self._calm_at = time.monotonic() + _RELAPSE
                return
        self.fatal = InputError(msg("Something went wrong. {problem}", problem=log))
        window.close()
