"""The list of characters."""

from functools import partial
from pathlib import Path

from spacewar_arcade.games.spacewar.career import progress
from spacewar_arcade.games.spacewar.career.reader import ImpossibleUpgrades, LoadedCharacter
from spacewar_arcade.games.spacewar.career_files import (
    Career,
    character_files,
    delete_character,
    load_character,
)
from spacewar_arcade.games.spacewar.content.themes import load_shelf
from spacewar_arcade.games.spacewar.drawing.sprites import portrait
from spacewar_arcade.games.spacewar.info import INFO
from spacewar_arcade.games.spacewar.stray_battles import reunite
from spacewar_arcade.games.spacewar.views.career.navigation import CareerNavigation
from spacewar_arcade.games.spacewar.views.career.profile import insignia
from spacewar_arcade.i18n import _, msg
from spacewar_arcade.storage.files import cannot_write
from spacewar_arcade.storage.problems import ProblemError
from spacewar_arcade.ui.dialogs.common import ProblemsDialog, Question
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    Button,
    Centre,
    Column,
    Icon,
    Label,
    Panel,
    Picture,
    Row,
    Scroll,
    Tile,
    Widget,
)


class Roster(Screen):
    game_id = INFO.id

    def __init__(self, flow: CareerNavigation) -> None:
        super().__init__()
        self.flow = flow
        self.content_changed()
        self.layer.focus_key = "character-0"

    def content_changed(self) -> None:
        self.shelf = load_shelf(self.window.library)
        reunite(self.window.home)
        self.found = {path: self._read(path) for path in character_files(self.window.home)}

    def _read(self, path: Path) -> LoadedCharacter | ProblemError:
        try:
            return load_character(self.window.home, self.window.library, path, self.shelf)
        except ProblemError as error:
            return error

    def back(self) -> None:
        self.flow.show_menu()

    def _load(self, path: Path) -> None:
        window = self.window
        found = self.found[path] = self._read(path)  # it may have been mended meanwhile
        if isinstance(found, ProblemError):
            remedy = None
            if isinstance(found, ImpossibleUpgrades):
                remedy = (
                    msg("Take back the upgrades that do not fit"),
                    partial(self._refit, path, found.dossier),
                )
            self.open(
                ProblemsDialog(msg("This character cannot be loaded"), found.problems, remedy)
            )
            return
        if self.flow.take_up(path, found):
            for warning in found.warnings[:2]:
                window.notices.add(msg("The character was loaded. {problem}", problem=warning))
            self.flow.show_hub()

    def _refit(self, path: Path, found: LoadedCharacter) -> None:
        old = found.character
        refitted = progress.moved_to(old, old.theme, self.shelf.playable[old.theme], old.race)
        Career(self.window.home, path, old).change(refitted)
        self.dialogs.clear()
        self._load(path)

    def _ask_to_delete(self, path: Path) -> None:
        title = msg("Delete {name}?", name=path.name)
        text = msg("It cannot be brought back.")
        self.open(Question(title, text, msg("Delete"), partial(self._delete, path)))

    def _delete(self, path: Path) -> None:
        try:
            delete_character(self.window.home, path)
        except OSError as error:
            self.window.notices.add(cannot_write(path, error).message)
        self.content_changed()

    def _entry(self, path: Path, found: LoadedCharacter | ProblemError) -> Widget:
        if isinstance(found, ProblemError):
            name, note = (
                Label(path.name, BODY.strong, verbatim=True),
                _("Cannot be loaded. Choose it to see why."),
            )
            return Row(
                Icon("warning", "danger", 48),
                Column(name, Label(note, SMALL, "danger"), gap=0).growing(),
            )
        character, rules, theme = found.character, found.rules, found.theme
        rank = progress.rank_of(rules, character.xp)
        facts = [rules.ranks[rank].name, character.ship, path.name]
        return Row(
            insignia(rules, rank, 48),
            Column(
                Label(character.name, HEADING, lines=2, verbatim=True),
                Label(" · ".join(map(str, facts)), SMALL, "muted", verbatim=True),
                Label(_("Its theme or race is gone."), SMALL, "warning")
                if found.needs_replacement
                else None,
                gap=0,
            ).growing(),
            portrait(theme, character.race, 48) if theme and not found.needs_replacement else None,
        )

    def build(self) -> Widget:
        tiles: list[Widget] = [
            Row(
                Tile(
                    f"character-{n}", partial(self._load, path), self._entry(path, found)
                ).growing(),
                Button(
                    f"delete-{n}",
                    "",
                    partial(self._ask_to_delete, path),
                    icon="cross",
                    small=True,
                    tip=_("Delete"),
                ),
            )
            for n, (path, found) in enumerate(self.found.items())
        ]
        nobody = Column(
            Label(_("No captains yet"), HEADING, align="centre"),
            Label(
                _("Every battle earns experience, and every rank brings upgrades."),
                BODY,
                "muted",
                "centre",
            ),
        )
        folder = str(self.window.home.folders.characters)
        where = _("Character files, the original game's too, go in {folder}", folder=folder)
        no_theme = None if self.shelf.playable else _("No theme with races is installed.")
        new = Button(
            "new",
            _("New character"),
            partial(self.flow.enlist, self.shelf),
            icon="plus",
            primary=True,
            why_not=no_theme,
        )
        listing = Panel(
            (Scroll("characters", *tiles) if tiles else Centre(nobody, 360)).growing(),
            Label(where, SMALL, "muted", verbatim=True),
            new,
        )
        poster = Panel(Picture("assets/images/spacewar/career.jpg", cover=True).growing(), pad=GAP)
        body = Row(poster.growing(1), listing.growing(2), gap=2 * GAP, align="fill")
        return page(self, _("Career"), body, _("Load a character, or create one."))
