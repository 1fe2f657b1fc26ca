"""A dialog for choosing a file anywhere on the computer."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from spacewar_arcade.i18n import Message, _, msg
from spacewar_arcade.storage.files import reason
from spacewar_arcade.ui.dialogs.common import frame
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.screen import Dialog
from spacewar_arcade.ui.widgets import (
    Button,
    CardButton,
    Icon,
    Label,
    Row,
    Scroll,
    TextBuffer,
    TextField,
    Widget,
)

_MOST_SHOWN = 200
_LONGEST_PATH = 1000


def _nearest_existing(folder: Path) -> Path:
    for candidate in (folder, *folder.parents):
        if os.path.isdir(candidate):
            return candidate
    return Path.cwd()


class FilePicker(Dialog):
    """Starts in `folder`, or in the nearest one above it that exists."""

    width = 640
    height = 480

    def __init__(
        self, title: object, folder: Path, suffixes: Sequence[str], choose: Callable[[Path], object]
    ) -> None:
        super().__init__()
        self._title = title
        self._suffixes = tuple(suffixes)
        self._choose = choose
        self.layer.focus_key = "path"
        self._enter(_nearest_existing(folder))

    def _enter(self, folder: Path) -> None:
        self._folder = folder
        self._entries: list[Path] = []
        self._note: Message | None = None
        self.typed = TextBuffer(most=_LONGEST_PATH)
        try:
            visible = [path for path in folder.iterdir() if not path.name.startswith(".")]
        except OSError as error:
            self._note = msg("This folder cannot be read: {reason}.", reason=reason(error))
            return
        visible.sort(key=lambda path: path.name.casefold())
        files = [
            path
            for path in visible
            if path.suffix.lower() in self._suffixes and os.path.isfile(path)
        ]
        folders = [path for path in visible if os.path.isdir(path)]
        self._entries = files + folders
        if not files:
            self._note = msg("No file here ends in {endings}.", endings=", ".join(self._suffixes))
        if len(self._entries) > _MOST_SHOWN:
            self._note = msg("Not all files are shown. Type a path to open any of them.")

    def _open(self, path: Path) -> None:
        if os.path.isdir(path):
            self._enter(Path(os.path.normpath(path)))
        elif os.path.isfile(path):
            self.close()
            self._choose(path)
        else:
            self._note = msg("There is no such file or folder.")
            self.screen.window.speaker.interface("refuse")
        self.screen.refresh()

    def _open_typed(self) -> None:
        typed = self.typed.text.strip().strip('"')  # Windows copies a path in quotation marks.
        self._open(self._folder / os.path.expanduser(typed))  # noqa: PTH111

    def _row(self, index: int, path: Path) -> Widget:
        icon = Icon("folder") if os.path.isdir(path) else Icon("list", "accent")
        name = Label(path.name, lines=1, verbatim=True)
        return CardButton(
            f"entry-{index}", partial(self._open, path), Row(icon, name.growing()), pad=6
        )

    def build(self) -> Widget:
        up = partial(self._open, self._folder.parent)
        home = partial(self._open, Path.home())
        rows = [self._row(index, path) for index, path in enumerate(self._entries[:_MOST_SHOWN])]
        return frame(
            self,
            self._title,
            Row(
                Button("up", "", up, icon="left", tip=_("The folder above")),
                Button("home", "", home, icon="person", tip=_("Your home folder")),
                Label(self._folder, SMALL, "muted", verbatim=True).growing(),
            ),
            Label(self._note, SMALL, "warning", verbatim=True) if self._note else None,
            Scroll(f"files-{self._folder}", *rows, gap=4).growing(),
            Row(
                Label(_("Or type a path:"), SMALL, "muted"),
                TextField("path", self.typed, self._open_typed).growing(),
                Button("open", _("Open"), self._open_typed),
            ),
        )
