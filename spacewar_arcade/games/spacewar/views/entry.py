"""Where the launcher and `play` enter SpaceWar."""

from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.spec import Options
from spacewar_arcade.engine.tables.local import Table
from spacewar_arcade.games.spacewar.career.reader import read_character
from spacewar_arcade.games.spacewar.career.saving import Career, character_files
from spacewar_arcade.games.spacewar.career.strays import reunite
from spacewar_arcade.games.spacewar.content.themes import load_shelf
from spacewar_arcade.games.spacewar.lineup import Slot
from spacewar_arcade.games.spacewar.spec import SPACEWAR
from spacewar_arcade.games.spacewar.views.career.enlist import Replacement
from spacewar_arcade.games.spacewar.views.career.sortie import CareerBattle
from spacewar_arcade.games.spacewar.views.home import Menu
from spacewar_arcade.games.spacewar.views.instant import Choices, InstantBattle, InstantSetup
from spacewar_arcade.games.spacewar.views.shared import SharedBattle
from spacewar_arcade.storage.problems import ProblemError
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.window import Window


def open_game(window: Window, options: Options, seed: int | None) -> Screen:
    """Flags describe an Instant Action battle, so with any of them the menu is passed over."""
    if options == SPACEWAR.with_defaults({}) and seed is None:
        return Menu()
    rival, *others = Choices().slots
    others[: options["sentries"]] = [Slot("sentry")] * options["sentries"]
    return InstantSetup(
        Choices(
            options["theme"],
            options["race"],
            (rival, *others),
            options["teams"],
            options["pixel_perfect"],
            seed,
        )
    )


def resume_game(window: Window, autosave: Autosave) -> Screen:
    """A battle whose character's file is gone is played out as Instant Action."""
    if renamed := reunite(window.home).get(autosave.slot):
        autosave = Autosave(window.home, SPACEWAR, renamed)
    for path in character_files(window.home):
        if path.stem == autosave.slot:
            found = read_character(window.library, path)
            career = Career(window.home, path, found.character)
            if found.theme and not found.needs_replacement:
                return CareerBattle(autosave.resume(), autosave, career, found.theme)
            if (shelf := load_shelf(window.library)).playable:
                return Replacement(shelf, career)
            raise ProblemError(*found.warnings)
    return InstantBattle(autosave.resume(), autosave)


def open_table(window: Window, table: Table) -> Screen:
    return SharedBattle(table, None)
