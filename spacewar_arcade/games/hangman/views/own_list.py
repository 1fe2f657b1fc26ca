"""Tells a teacher where a word list goes."""

from collections.abc import Callable
from pathlib import Path

from spacewar_arcade.games.hangman.content.lists.shelf import FOLDER
from spacewar_arcade.i18n import _
from spacewar_arcade.ui.desktop import open_folder
from spacewar_arcade.ui.dialogs.common import frame
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.screen import Dialog
from spacewar_arcade.ui.widgets import Button, Label, Panel, Row, Scroll, Widget


class OwnListDialog(Dialog):
    width = 620

    def __init__(self, look_again: Callable[[], None]) -> None:
        super().__init__()
        self._look_again = look_again

    @property
    def _folder(self) -> Path:
        return self.screen.window.home.folders.data / FOLDER

    def _open_folder(self) -> None:
        open_folder(self.screen.window, self._folder)

    def close(self) -> None:
        super().close()
        self._look_again()

    def build(self) -> Widget:
        how = _(
            "Write one word on each line of a text file. A hint may follow a semicolon. A "
            "spreadsheet saved as CSV works too, and so does a KHangMan file."
        )
        example = _("cat; It says meow\nrainbow\nice cream; A frozen treat")
        return frame(
            self,
            _("Add your own words"),
            Scroll(
                "how",
                Label(how),
                Panel(Label(example, ink="accent")),
                Label(_("Save the file in this folder:")),
                Label(self._folder, SMALL.strong, "muted", verbatim=True),
            ),
            Row(
                Button("folder", _("Open the folder"), self._open_folder).growing(),
                Button("done", _("Look for new lists"), self.close, primary=True).growing(),
                align="fill",
            ),
        )
