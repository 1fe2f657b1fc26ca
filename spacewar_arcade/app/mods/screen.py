"""The Mods screen: all content with its source, preview and problems."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from spacewar_arcade.app.mods.details import ItemDetails
from spacewar_arcade.app.mods.new_dialog import NewDialog
from spacewar_arcade.app.mods.previews import shared_preview
from spacewar_arcade.app.screens import SCREENS
from spacewar_arcade.content.kinds import MOD_KIND, Reading
from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.background import Job, Steps, in_slices, in_worker
from spacewar_arcade.i18n import Text, _, msg, pgettext
from spacewar_arcade.storage.folders import BUILT_IN
from spacewar_arcade.storage.problems import ProblemError
from spacewar_arcade.ui.content_preview import Painter
from spacewar_arcade.ui.desktop import open_folder
from spacewar_arcade.ui.dialogs.file_picker import FilePicker
from spacewar_arcade.ui.help_page import Page, Topic
from spacewar_arcade.ui.list_screen import ListScreen
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.widgets import (
    Button,
    CardButton,
    Choice,
    Column,
    Icon,
    Label,
    Row,
    Widget,
)
from spacewar_arcade.workshop import inventory, scaffolding
from spacewar_arcade.workshop.inventory import ContentItem

_SLICE = 0.03  # seconds of a frame, for checking files
_FILES_BETWEEN_REPAINTS = 12
_INSTALLABLE = (
    ".zip",
    ".yaml",
    ".yml",
    ".ini",
    ".rul",
    ".txt",
    ".csv",
    ".tsv",
    ".kvtml",
    ".xlsx",
    ".xls",
    ".ods",
    ".po",
    ".ttf",
    ".otf",
    ".ttc",
)


def _key(item: ContentItem) -> str:
    source = "" if item.root == BUILT_IN else item.root.name
    return f"item-{source}/{item.name}"


class Mods(ListScreen[ContentItem]):
    def __init__(self) -> None:
        super().__init__()
        self._previews = {  # by the kind of content, each with the screens of its game
            preview.kind: (screens, preview)
            for screens in SCREENS.values()
            for preview in screens.previews
        }
        self.source: Path | None = None  # the folder whose files are listed; None for all
        self.chosen: ContentItem | None = None
        self.items: list[ContentItem] = []
        self.content_changed()

    def content_changed(self) -> None:
        folders = self.window.home.folders
        before = {item.path: item for item in self.items}
        self.items = inventory.items(folders)
        self._sources = {
            root: inventory.source_name(root, folders) for root in inventory.sources(folders)
        }
        if self.source not in self._sources:
            self.source = None
        # The files are checked as they are now, with no last good versions standing in.
        self._library = Library.of(folders)
        self._checked: set[Path] = set()
        self._large_readings: dict[Path, Job[Reading]] = {}
        for item in self.items:
            if item.path in before:  # It is shown as it was until it has been read again.
                item.reading = before[item.path].reading

        added = [item for item in self.items if item.path not in before]
        if before and added:
            # A file that can be tried says more than a mod's manifest does.
            content = [item for item in added if item.kind is not MOD_KIND]
            self._reveal((content or added)[0])
        else:
            self._choose(self.chosen.path if self.chosen else None)

    def _reveal(self, item: ContentItem) -> None:
        if self.source is not None:
            self.source = item.root
        self._choose(item.path)
        self.layer.reveal_key = _key(item)

    def entries(self) -> Sequence[ContentItem]:
        return [item for item in self.items if self.source in (None, item.root)]

    def _is_on(self, item: ContentItem) -> bool:
        return item.root in self.window.library.roots

    def _choose(self, path: Path | None) -> None:
        """Chooses that file if it is listed, and otherwise the first."""
        listed = self.entries()
        index = next((index for index, item in enumerate(listed) if item.path == path), 0)
        self.chosen = listed[index] if listed else None
        if self.chosen and not self.chosen.is_large:
            self.chosen.read(self._library)
        self._preview = self._preview_of(self.chosen) if self.chosen else None
        self.show_page_of(index)
        self._checking = in_slices(self._check_page())

    def _preview_of(self, item: ContentItem) -> Painter | None:
        if not (self._is_on(item) and item.reading and item.reading.content):
            return None
        library = self._library.with_root(item.root)
        try:
            if item.kind.name in self._previews:
                _screens, preview = self._previews[item.kind.name]
                return preview.preview(library, item.name)
            return shared_preview(library, item)
        except ProblemError:  # It was saved again just now.
            return None

    def _show_source(self, source: Path | None) -> None:
        self.source = source
        self._choose(None)

    def turn_page(self, first: int) -> None:
        self._choose(self.entries()[first].path)

    def _check_page(self) -> Steps[None]:
        """Reads the files on this page, and no others, however many there are."""
        for item in self.entries_on_page():
            if item.path in self._checked:
                continue
            self._checked.add(item.path)
            if item.is_large:
                library = Library(self._library.roots)
                job = in_worker(inventory.read_in_brief, item.path, item.kind.name, library)
                self._large_readings[item.path] = job
            else:
                item.read(self._library)
            if len(self._checked) % _FILES_BETWEEN_REPAINTS == 0:
                self.refresh()
            yield
        self.refresh()

    def advance(self, seconds: float) -> None:
        if self._checking.is_done and not self._large_readings:
            return
        self.window.wake()
        self._checking.advance(_SLICE)
        for path, job in list(self._large_readings.items()):
            if job.advance(_SLICE):
                self._take_reading(path, self._large_readings.pop(path).result)

    def _take_reading(self, path: Path, reading: Reading) -> None:
        item = next(item for item in self.items if item.path == path)
        item.reading = reading
        if item is self.chosen:
            self._preview = self._preview_of(item)
        self.refresh()

    def _install(self) -> None:
        def chosen(path: Path) -> None:
            self.window.workshop.install([path])

        self.open(FilePicker(msg("Install a mod"), Path.home() / "Downloads", _INSTALLABLE, chosen))

    def help_pages(self) -> Sequence[Page]:
        make = _(
            "New writes a working example into your own folder. Change it in any text editor or "
            "paint program; what you save shows up in the running game."
        )
        share = _(
            "Pack makes a zip file to pass on. To install one, or any single content file, drop "
            "it on this window."
        )
        order = _(
            "Where two files have the same name, a mod wins over what is built in, a later mod "
            "over an earlier one, and your own folder over all."
        )
        topics = (
            Topic("edit", _("Make something"), make),
            Topic("save", _("Share it"), share),
            Topic("list", _("Which file is played"), order),
        )
        return [Page(_("Mods"), topics)]

    def list_title(self) -> str:
        return _("Mods")

    def prompt(self) -> str:
        return _("Drop a mod on this window to install it.")

    def filter_key(self) -> object:
        return self.source

    def _status_mark(self, item: ContentItem) -> Widget | None:
        if not self._is_on(item):
            return Label(pgettext("switch", "Off"), SMALL, "muted")
        if any(problem.severity == "error" for problem in item.problems):
            return Icon("cross", "danger")
        if item.problems:
            return Icon("warning", "warning")
        return None

    def row(self, index: int, item: ContentItem) -> Widget:
        about = [_kind_name(item)]
        if self.source is None and item.kind is not MOD_KIND:
            about.append(self._sources[item.root])
        title = item.title
        text = Column(
            Label(title, BODY.strong, lines=2, verbatim=not isinstance(title, Text)),
            Label(" · ".join(about), SMALL, "muted", verbatim=True),
            gap=0,
        )
        return CardButton(
            _key(item),
            partial(self._choose, item.path),
            Row(text.growing(), self._status_mark(item)),
            selected=item is self.chosen,
            pad=6,
        )

    def when_empty(self) -> Widget:
        return Label(_("There is nothing here yet. Start with New."), ink="muted")

    def above_list(self) -> Sequence[Widget]:
        names: dict[Path | None, str] = {None: _("Everything")}
        names.update(self._sources.items())
        return [Choice("source", names, self.source, self._show_source, verbatim=True)]

    def heading_buttons(self) -> Sequence[Widget]:
        show_folder = partial(open_folder, self.window, self.window.home.folders.mods)
        return [
            Button("new", pgettext("content", "New"), lambda: self.open(NewDialog()), icon="plus"),
            Button("install", _("Install"), self._install, icon="save"),
            Button("mods-folder", "", show_folder, icon="folder", tip=_("Open the folder of mods")),
        ]

    def beside_list(self) -> Widget | None:
        item = self.chosen
        if item is None:
            return None
        details = ItemDetails(
            screen=self,
            library=self._library,
            item=item,
            source_name=self._sources[item.root],
            painter=self._preview,
            game=self._previews.get(item.kind.name),
        )
        return details.build()


def _kind_name(item: ContentItem) -> str:
    names = {scaffold.kind: str(scaffold.title) for scaffold in scaffolding.scaffolds().values()}
    names |= {"catalog": _("Translation"), "font": _("Font"), "mod": _("Mod")}
    return names.get(item.kind.name, item.kind.name)
