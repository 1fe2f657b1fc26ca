"""The Mods screen: all content with its source, preview and problems."""

import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from spacewar_arcade.app import mod_panel
from spacewar_arcade.app.new_dialog import NewDialog
from spacewar_arcade.app.previews import shared_preview
from spacewar_arcade.app.screens import SCREENS
from spacewar_arcade.content.kinds import MOD_KIND, Reading
from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.background import Job, in_worker
from spacewar_arcade.i18n import Text, _, msg, pgettext
from spacewar_arcade.storage.files import free_name
from spacewar_arcade.storage.folders import BUILT_IN
from spacewar_arcade.storage.problems import InputError, ProblemError
from spacewar_arcade.ui.content_preview import Painter
from spacewar_arcade.ui.desktop import open_folder
from spacewar_arcade.ui.dialogs.common import ProblemsDialog, attempt, enter, tell_failure
from spacewar_arcade.ui.dialogs.file_picker import FilePicker
from spacewar_arcade.ui.help_page import Page, Topic
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    Button,
    Choice,
    Column,
    Icon,
    Label,
    Painted,
    Panel,
    Row,
    Scroll,
    Space,
    Switch,
    Tile,
    Widget,
)
from spacewar_arcade.workshop import bundles, inventory, packing, scaffolding
from spacewar_arcade.workshop.inventory import ContentItem

_SLICE = 0.03
_MOST_PROBLEMS = 30
_READ_BETWEEN_REPAINTS = 12  # files
_PAGE = 150  # rows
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
    return f"item-{'' if item.root == BUILT_IN else item.root.name}/{item.name}"


class Mods(Screen):
    def __init__(self) -> None:
        super().__init__()
        self._exhibits = {own.kind: (one, own) for one in SCREENS.values() for own in one.exhibits}
        self.source: Path | None = None  # all of them
        self.chosen: ContentItem | None = None
        self.items: list[ContentItem] = []
        self.content_changed()

    def content_changed(self) -> None:
        folders, before = self.window.home.folders, {item.path: item for item in self.items}
        self.items = inventory.items(folders)
        self._read: set[Path] = set()
        self._large_readings: dict[Path, Job[Reading]] = {}
        self._sources = {
            root: inventory.source_name(root, folders) for root in inventory.sources(folders)
        }
        # As the files are now, with no last good versions standing in.
        self._library = Library.of(folders)
        for item in self.items:  # shown as it was until it has been read again
            item.reading = before[item.path].reading if item.path in before else None
        self.source = self.source if self.source in self._sources else None
        added = [item for item in self.items if before and item.path not in before]
        added.sort(key=lambda item: item.kind is MOD_KIND)  # what can be tried comes first
        if added and self.source not in (None, added[0].root):
            self.source = added[0].root
        shown = added[0] if added else self.chosen
        self._choose(shown.path if shown else None)
        if added:
            self.layer.reveal_key = _key(added[0])

    @property
    def _listed(self) -> list[ContentItem]:
        return [item for item in self.items if self.source in (None, item.root)]

    @property
    def _page(self) -> list[ContentItem]:
        """Only these rows are built and checked, however many there are."""
        return self._listed[self._first : self._first + _PAGE]

    def _is_on(self, item: ContentItem) -> bool:
        return item.root in self.window.library.roots

    def _choose(self, path: Path | None) -> None:
        listed = self._listed
        self.chosen = item = next(
            (one for one in listed if one.path == path), listed[0] if listed else None
        )
        self._preview: Painter | None = None
        self._first = listed.index(item) // _PAGE * _PAGE if item else 0
        if item:
            if not item.is_large:
                item.read(self._library)
            if self._is_on(item) and item.reading and item.reading.content:
                library = self._library.with_root(item.root)
                own = self._exhibits.get(item.kind.name)
                try:
                    self._preview = (
                        own[1].preview(library, item.name) if own else shared_preview(library, item)
                    )
                except ProblemError:  # it was saved again just now
                    self._preview = None
        self.refresh()

    def _show_source(self, source: Path | None) -> None:
        self.source = source
        self._choose(None)

    def _pager(self) -> Widget | None:
        listed = self._listed
        if len(listed) <= _PAGE:
            return None
        firsts = range(0, len(listed), _PAGE)
        pages = {
            first: _("Page {page} of {pages}", page=number, pages=len(firsts))
            for number, first in enumerate(firsts, 1)
        }
        return Choice("page", pages, self._first, lambda first: self._choose(listed[first].path))

    def advance(self, seconds: float) -> None:
        unread = [item for item in self._page if item.path not in self._read]
        if not unread:
            return
        self.window.wake()
        deadline = time.perf_counter() + _SLICE
        for item in unread:
            if time.perf_counter() > deadline:
                return
            if not item.is_large:
                item.read(self._library)
            elif not self._has_read_large(item):
                continue
            self._read.add(item.path)
            if item is unread[-1] or len(self._read) % _READ_BETWEEN_REPAINTS == 0:
                self.refresh()

    def _has_read_large(self, item: ContentItem) -> bool:
        if item.path not in self._large_readings:
            library = Library(self._library.roots)
            job = in_worker(inventory.read_in_brief, item.path, item.kind.name, library)
            self._large_readings[item.path] = job
        job = self._large_readings[item.path]
        if job.advance(_SLICE):
            item.reading = job.result
            if item is self.chosen:
                self._choose(item.path)  # Its preview can be made now.
            self.refresh()
        return job.is_done

    def _switch(self, mod: Path, on: bool) -> None:
        self.window.home.switch_mod(mod.name, on)
        self.window.workshop.reload()

    def _pack(self, item: ContentItem) -> None:
        folders = self.window.home.folders
        try:
            is_own = item.root == folders.data
            bundle = bundles.gather(item.path, item.kind) if is_own else bundles.gather(item.root)
            folder, stem = folders.data / "packed", bundle.name
            output = folder / f"{stem}.zip"
            output = free_name(folder, f"{stem}-", ".zip") if output.exists() else output
            warnings = packing.pack(bundle, output, self._library)
        except (ProblemError, InputError) as error:
            tell_failure(self, error)
        else:
            self.window.notices.add(
                msg("Packed as {path}. Send that file to a friend.", path=output)
            )
            if warnings:
                self.open(ProblemsDialog(msg("Packed, with warnings"), warnings))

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

    def _source_name(self, root: Path) -> str:
        return self._sources[root]

    def _kind_name(self, item: ContentItem) -> str:
        names = {
            scaffold.kind: str(scaffold.title) for scaffold in scaffolding.scaffolds().values()
        }
        return (names | {"catalog": _("Translation"), "font": _("Font"), "mod": _("Mod")}).get(
            item.kind.name, item.kind.name
        )

    def _row(self, item: ContentItem) -> Widget:
        severities = (
            {problem.severity for problem in item.reading.problems} if item.reading else set()
        )
        mark: Widget | None = None
        if not self._is_on(item):
            mark = Label(pgettext("switch", "Off"), SMALL, "muted")
        elif severities:
            mark = Icon(*(("cross", "danger") if "error" in severities else ("warning", "warning")))
        names_source = not (self.source or item.kind is MOD_KIND)
        about = " · ".join(
            [self._kind_name(item), *([self._source_name(item.root)] if names_source else [])]
        )
        words = Column(
            Label(item.title, BODY.strong, lines=2, verbatim=not isinstance(item.title, Text)),
            Label(about, SMALL, "muted", verbatim=True),
            gap=0,
        )
        return Tile(
            _key(item),
            partial(self._choose, item.path),
            Row(words.growing(), mark),
            selected=item is self.chosen,
            pad=6,
        )

    def _details(self, item: ContentItem) -> Widget:
        window, folders = self.window, self.window.home.folders
        problems = item.reading.problems if item.reading else ()
        winner = self._library.find(item.name)
        is_played = winner == item.path or item.kind.name in ("catalog", "mod")
        notes: list[Widget] = [
            Label(
                problem,
                SMALL,
                "danger" if problem.severity == "error" else "warning",
                verbatim=True,
            )
            for problem in problems[:_MOST_PROBLEMS]
        ] or [Row(Icon("check", "good", 14), Label(_("No problems"), SMALL, "good"), gap=5)]
        if self._is_on(item) and not is_played:
            notes.insert(
                0,
                Label(
                    _("This is played in its place: {path}", path=winner),
                    SMALL,
                    "warning",
                    verbatim=True,
                ),
            )
        actions: list[Widget] = [
            Button(
                "folder",
                "",
                partial(open_folder, window, item.path.parent),
                icon="folder",
                tip=_("Open the folder"),
            )
        ]
        if item.root != BUILT_IN:
            actions.append(
                Button("pack", _("Pack"), partial(self._pack, item), icon="save").growing()
            )
        if item.kind is MOD_KIND:
            notes += mod_panel.about(self, item)
            actions.append(mod_panel.uninstall_button(self, item))
        if self._preview and is_played and item.kind.name in self._exhibits:
            screens, exhibit = self._exhibits[item.kind.name]
            if exhibit.tool:
                tool = partial(exhibit.tool, window.library, item.name, self)
                actions.append(
                    Button(
                        "tool", exhibit.tool_title, partial(enter, self, tool), icon="edit"
                    ).growing()
                )
            top, folder, *_rest = item.name.split("/")
            theme = {"theme": folder} if top == "themes" else {}
            game = partial(screens.open, window, theme | {exhibit.option: item.id})
            actions.append(
                Button(
                    "try", _("Try it"), partial(attempt, self, game), icon="play", primary=True
                ).growing()
            )
        is_mod = item.root not in (BUILT_IN, folders.data)
        switch = Switch(
            "switch",
            self._is_on(item),
            partial(self._switch, item.root),
            tip=_("Switches the whole mod."),
        )
        return Panel(
            Row(
                Label(
                    item.title,
                    HEADING,
                    "accent",
                    lines=1,
                    verbatim=not isinstance(item.title, Text),
                ).growing(),
                switch if is_mod else None,
            ),
            Painted(self._preview).growing(3) if self._preview else None,
            Scroll(
                "notes",
                *notes,
                Label(
                    item.root
                    if item.kind is MOD_KIND
                    else f"{self._source_name(item.root)} · {item.name}",
                    SMALL,
                    "muted",
                    verbatim=True,
                ),
                gap=4,
            ).growing(1 if problems or not self._preview else 0),
            Row(*actions, gap=6, align="fill"),
            pad=GAP if self.is_compact else 1.5 * GAP,
        )

    def _nothing_here(self) -> Widget:
        return Panel(Label(_("There is nothing here yet. Start with New."), ink="muted"), Space())

    def build(self) -> Widget:
        folders = self.window.home.folders
        names: dict[Path | None, str] = {None: _("Everything")}
        names.update(self._sources.items())
        listing = Panel(
            Choice("source", names, self.source, self._show_source, verbatim=True),
            Scroll(
                f"items-{self.source}-{self._first}", *map(self._row, self._page), gap=4
            ).growing(),
            self._pager(),
            pad=GAP,
        )
        details = self._details(self.chosen) if self.chosen else self._nothing_here()
        own = partial(open_folder, self.window, folders.mods)
        return page(
            self,
            _("Mods"),
            Row(listing.growing(2), details.growing(3), gap=1.5 * GAP, align="fill"),
            _("Drop a mod on this window to install it."),
            Button("new", pgettext("content", "New"), lambda: self.open(NewDialog()), icon="plus"),
            Button("install", _("Install"), self._install, icon="save"),
            Button("mods-folder", "", own, icon="folder", tip=_("Open the folder of mods")),
        )
