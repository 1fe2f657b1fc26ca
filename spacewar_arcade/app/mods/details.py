"""The panel beside the Mods screen's list: one file's preview, its problems and its buttons."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from spacewar_arcade.app.mods import mod_panel
from spacewar_arcade.content.kinds import MOD_KIND
from spacewar_arcade.content.library import Library
from spacewar_arcade.i18n import Text, _, msg
from spacewar_arcade.storage.files import free_name
from spacewar_arcade.storage.folders import BUILT_IN
from spacewar_arcade.storage.problems import InputError, ProblemError
from spacewar_arcade.ui.content_preview import ContentPreview, Painter
from spacewar_arcade.ui.desktop import open_folder
from spacewar_arcade.ui.dialogs.common import ProblemsDialog, attempt, enter, tell_failure
from spacewar_arcade.ui.match.screens import Screens
from spacewar_arcade.ui.render.fonts import HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP, Ink
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    Button,
    Icon,
    Label,
    Painted,
    Panel,
    Row,
    Scroll,
    Switch,
    Widget,
)
from spacewar_arcade.workshop import bundles, packing
from spacewar_arcade.workshop.inventory import ContentItem

_MOST_PROBLEMS = 30


@dataclass(frozen=True)
class ItemDetails:
    screen: Screen
    library: Library  # It has the files as they are, with no last good versions standing in.
    item: ContentItem
    source_name: str
    painter: Painter | None
    game: tuple[Screens, ContentPreview] | None  # that can open this kind of file

    @property
    def _is_on(self) -> bool:
        return self.item.root in self.screen.window.library.roots

    @property
    def _is_played(self) -> bool:
        """Says whether no other file of its name hides it. Catalogs and manifests hide none."""
        if self.item.kind.name in ("catalog", "mod"):
            return True
        return self.library.find(self.item.name) == self.item.path

    def _switch(self, on: bool) -> None:
        window = self.screen.window
        window.home.switch_mod(self.item.root.name, on)
        window.workshop.reload()

    def _zip_path(self, name: str) -> Path:
        folder = self.screen.window.home.folders.data / "packed"
        path = folder / f"{name}.zip"
        return free_name(folder, f"{name}-", ".zip") if path.exists() else path

    def _pack(self) -> None:
        window = self.screen.window
        item = self.item
        try:
            if item.root == window.home.folders.data:
                bundle = bundles.gather(item.path, item.kind)
            else:
                bundle = bundles.gather(item.root)
            output = self._zip_path(bundle.name)
            warnings = packing.pack(bundle, output, self.library)
        except (ProblemError, InputError) as error:
            tell_failure(self.screen, error)
            return
        window.notices.add(msg("Packed as {path}. Send that file to a friend.", path=output))
        if warnings:
            self.screen.open(ProblemsDialog(msg("Packed, with warnings"), warnings))

    def _verdict(self) -> list[Widget]:
        """Returns the file's problems, or says that it has none."""
        if self.item.reading is None:  # A large file is still being checked.
            return [Label(_("One moment…"), SMALL, "muted")]
        if not self.item.problems:
            return [Row(Icon("check", "good", 14), Label(_("No problems"), SMALL, "good"), gap=5)]
        labels: list[Widget] = []
        for problem in self.item.problems[:_MOST_PROBLEMS]:
            ink: Ink = "danger" if problem.severity == "error" else "warning"
            labels.append(Label(problem, SMALL, ink, verbatim=True))
        return labels

    def _notes(self) -> list[Widget]:
        item = self.item
        notes: list[Widget] = []
        if self._is_on and not self._is_played:
            text = _("This is played in its place: {path}", path=self.library.find(item.name))
            notes.append(Label(text, SMALL, "warning", verbatim=True))
        notes += self._verdict()
        if item.kind is MOD_KIND:
            notes += mod_panel.about(self.screen, item)
            place = str(item.root)
        else:
            place = f"{self.source_name} · {item.name}"
        notes.append(Label(place, SMALL, "muted", verbatim=True))
        return notes

    def _game_buttons(self, screens: Screens, preview: ContentPreview) -> list[Widget]:
        """Returns the buttons that open the file in its game's editor, and in the game."""
        screen = self.screen
        item = self.item
        buttons: list[Widget] = []
        if preview.tool:
            make_tool = partial(preview.tool, screen.window.library, item.name, screen)
            open_tool = partial(enter, screen, make_tool)
            buttons.append(Button("tool", preview.tool_title, open_tool, icon="edit").growing())
        options = {}
        top_folder, second_folder, *_rest = item.name.split("/")
        if top_folder == "themes":
            options["theme"] = second_folder
        options[preview.option] = item.id
        try_it = partial(attempt, screen, partial(screens.open, screen.window, options))
        buttons.append(Button("try", _("Try it"), try_it, icon="play", primary=True).growing())
        return buttons

    def _buttons(self) -> list[Widget]:
        item = self.item
        show_folder = partial(open_folder, self.screen.window, item.path.parent)
        buttons: list[Widget] = [
            Button("folder", "", show_folder, icon="folder", tip=_("Open the folder"))
        ]
        if item.root != BUILT_IN:
            buttons.append(Button("pack", _("Pack"), self._pack, icon="save").growing())
        if item.kind is MOD_KIND:
            buttons.append(mod_panel.uninstall_button(self.screen, item))
        if self.game and self.painter and self._is_played:
            buttons += self._game_buttons(*self.game)
        return buttons

    def _mod_switch(self) -> Widget | None:
        if self.item.root in (BUILT_IN, self.screen.window.home.folders.data):
            return None
        return Switch("switch", self._is_on, self._switch, tip=_("Switches the whole mod."))

    def build(self) -> Widget:
        name = self.item.title
        title = Label(name, HEADING, "accent", lines=1, verbatim=not isinstance(name, Text))
        notes = Scroll("notes", *self._notes(), gap=4)
        if self.item.problems or not self.painter:
            notes.growing()
        return Panel(
            Row(title.growing(), self._mod_switch()),
            Painted(self.painter).growing(3) if self.painter else None,
            notes,
            Row(*self._buttons(), gap=6, align="fill"),
            pad=GAP if self.screen.is_compact else 1.5 * GAP,
        )
