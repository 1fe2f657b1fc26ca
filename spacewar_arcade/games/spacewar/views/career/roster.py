"""The list of characters."""

from collections.abc import Sequence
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
from spacewar_arcade.games.spacewar.drawing.portraits import portrait
from spacewar_arcade.games.spacewar.info import INFO
from spacewar_arcade.games.spacewar.stray_battles import reunite
from spacewar_arcade.games.spacewar.views.career.navigation import CareerNavigation
from spacewar_arcade.games.spacewar.views.career.profile import insignia
from spacewar_arcade.i18n import _, msg
from spacewar_arcade.storage.files import cannot_write
from spacewar_arcade.storage.problems import ProblemError
from spacewar_arcade.ui.desktop import open_folder
from spacewar_arcade.ui.dialogs.common import ProblemsDialog
from spacewar_arcade.ui.list_screen import ListScreen
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.widgets import (
    Button,
    CardButton,
    Column,
    Icon,
    Label,
    Panel,
    Picture,
    Row,
    Widget,
)

_MOST_WARNINGS_SHOWN = 2


class CharacterList(ListScreen[Path]):
    game_id = INFO.id
    list_share = 0.67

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
        found = self._read(path)  # It may have been mended meanwhile.
        self.found[path] = found
        if isinstance(found, ProblemError):
            self._show_problems(path, found)
        elif self.flow.take_up(path, found):
            for warning in found.warnings[:_MOST_WARNINGS_SHOWN]:
                window.notices.add(msg("The character was loaded. {problem}", problem=warning))
            self.flow.show_character()

    def _show_problems(self, path: Path, error: ProblemError) -> None:
        remedy = None
        if isinstance(error, ImpossibleUpgrades):
            refit = partial(self._refit, path, error.loaded)
            remedy = (msg("Take back the upgrades that do not fit"), refit)
        self.open(ProblemsDialog(msg("This character cannot be loaded"), error.problems, remedy))

    def _refit(self, path: Path, found: LoadedCharacter) -> None:
        old = found.character
        refitted = progress.moved_to(old, old.theme, self.shelf.playable[old.theme], old.race)
        Career(self.window.home, path, old).change(refitted)
        self.dialogs.clear()
        self._load(path)

    def _delete(self, path: Path) -> None:
        try:
            delete_character(self.window.home, path)
        except OSError as error:
            self.window.notices.add(cannot_write(path, error).message)
        self.content_changed()

    def list_title(self) -> str:
        return _("Career")

    def prompt(self) -> str:
        return _("Load a character, or create one.")

    def entries(self) -> Sequence[Path]:
        return list(self.found)

    def row(self, index: int, path: Path) -> Widget:
        found = self.found[path]
        face = _broken_face(path) if isinstance(found, ProblemError) else _face(path, found)
        tile = CardButton(f"character-{index}", partial(self._load, path), face)
        question = msg("Delete {name}?", name=path.name)
        delete = self.delete_button(index, question, partial(self._delete, path))
        return Row(tile.growing(), delete.acting_on(tile.own_name()))

    def when_empty(self) -> Widget:
        invitation = _("Every battle earns experience, and every rank brings upgrades.")
        return Column(
            Label(_("No characters yet"), HEADING, align="centre"),
            Label(invitation, BODY, "muted", "centre"),
        )

    def heading_buttons(self) -> Sequence[Widget]:
        show_folder = partial(open_folder, self.window, self.window.home.folders.characters)
        tip = _("Open the folder of character files. The original game’s files go there too.")
        return [Button("folder", "", show_folder, icon="folder", tip=tip)]

    def below_list(self) -> Sequence[Widget]:
        new = Button(
            "new",
            _("New character"),
            partial(self.flow.enlist, self.shelf),
            icon="plus",
            primary=True,
            why_not=None if self.shelf.playable else _("No theme with races is installed."),
        )
        return [new]

    def beside_list(self) -> Widget:
        return Panel(Picture("assets/images/spacewar/career.jpg", cover=True).growing(), pad=GAP)


def _broken_face(path: Path) -> Widget:
    text = Column(
        Label(path.name, BODY.strong, verbatim=True),
        Label(_("Cannot be loaded. Choose it to see why."), SMALL, "danger"),
        gap=0,
    )
    return Row(Icon("warning", "danger", 48), text.growing())


def _face(path: Path, loaded: LoadedCharacter) -> Widget:
    character = loaded.character
    rank = progress.rank_of(loaded.rules, character.xp)
    facts = [loaded.rules.ranks[rank].name, character.ship, path.name]
    lines = [
        Label(character.name, HEADING, lines=2, verbatim=True),
        Label(" · ".join(map(str, facts)), SMALL, "muted", verbatim=True),
    ]
    ship = None
    if loaded.needs_replacement:
        lines.append(Label(_("Its theme or race is gone."), SMALL, "warning"))
    elif loaded.theme:
        ship = portrait(loaded.theme, character.race, 48)
    return Row(insignia(loaded.rules, rank, 48), Column(*lines, gap=0).growing(), ship)
